// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/labels.h"

#include "core/text/strings.h"

#include <QPainter>

namespace tagscope {

QString plainToolTip(const QString& text)
{
    constexpr int longestUnwrapped = 80;
    QStringList lines = text.split(u'\n');
    const bool wraps = std::ranges::any_of(lines, [](const QString& line) { return line.size() > longestUnwrapped; });
    for (QString& line : lines)
        line = excerpt(line, 600).toHtmlEscaped();
    return (wraps ? u"<table width=420><tr><td>%1</td></tr></table>"_s : u"<p style='white-space:pre'>%1</p>"_s)
        .arg(lines.join(u"<br>"));
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QLabel* makeLabel(const QString& name, const QString& text)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long word in a title must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

void scaleFont(QWidget& widget, double factor, QFont::Weight weight)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    widget.setFont(font);
}

QIcon swatchIcon(const QColor& colour)
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(5, 5, 22, 22, 5, 5);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

TextPane::TextPane(const QString& name, const QString& accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    document()->setDefaultStyleSheet(u"p { margin-top: 0; margin-bottom: 6px }"_s);
}

void TextPane::showHtml(const QString& html)
{
    if (std::exchange(m_html, html) != html)
        setHtml(html);
}

QString htmlParagraph(const QString& text)
{
    return text.isEmpty() ? QString() : u"<p>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString htmlLink(const QUrl& url, const QString& text)
{
    return uR"(<a href="%1">%2</a>)"_s.arg(url.toString(QUrl::FullyEncoded).toHtmlEscaped(), text.toHtmlEscaped());
}

} // namespace tagscope
