// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/figures/style.h"

#include <QWidget>

#include <array>

namespace tagscope {
namespace {

constexpr std::array<QRgb, 7> okabeIto{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0xf0e442};

} // namespace

QColor sourceColour(const QStringList& order, const QString& source)
{
    const qsizetype index = order.indexOf(source);
    return index < 0 ? QColor(0x8c8c8c) : QColor(okabeIto[static_cast<size_t>(index) % okabeIto.size()]);
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int a, int b) { return qRound(a + share * (b - a)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

FigureStyle FigureStyle::of(const QWidget& widget, const QStringList& colourOrder)
{
    const QPalette& palette = widget.palette();
    return {widget.font(), palette.color(QPalette::Active, QPalette::Base),
            palette.color(QPalette::Active, QPalette::Text), colourOrder};
}

QPen FigureStyle::lineOf(const QString& source) const
{
    return {colourOf(source), 2, colourOrder.indexOf(source) < std::ssize(okabeIto) ? Qt::SolidLine : Qt::DashLine};
}

QColor FigureStyle::inkOn(const QColor& fill)
{
    constexpr int darkestForBlack = 135;
    return qGray(fill.rgb()) < darkestForBlack ? Qt::white : Qt::black;
}

} // namespace tagscope
