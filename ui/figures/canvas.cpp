// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/figures/canvas.h"

#include <qcustomplot.h>

namespace tagscope {
namespace {

/// Many equal markers. On screen one is drawn and then stamped, which is several times faster than QCPGraph's scatter.
class PointCloud : public QCPAbstractItem
{
public:
    PointCloud(QCPAxisRect& area, std::vector<QPointF> points, Marker marker)
        : QCPAbstractItem(area.parentPlot())
        , m_points(std::move(points))
        , m_marker(std::move(marker))
    {
        setClipAxisRect(&area);
    }

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/, QVariant* /*details*/) const override
    {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override
    {
        constexpr size_t fewPoints = 40;
        const bool stamps = m_points.size() > fewPoints && !painter->modes().testFlag(QCPPainter::pmNoCaching);
        const QImage image = stamps ? stamp(parentPlot()->bufferDevicePixelRatio()) : QImage();
        const QCPAxis& x = *clipAxisRect()->axis(QCPAxis::atBottom);
        const QCPAxis& y = *clipAxisRect()->axis(QCPAxis::atLeft);
        painter->setAntialiasing(!stamps);
        for (const QPointF& point : m_points) {
            const QPointF centre(x.coordToPixel(point.x()), y.coordToPixel(point.y()));
            if (stamps)
                painter->drawImage((centre - QPointF(reach(), reach())).toPoint(), image);
            else
                drawMarker(*painter, centre);
        }
    }

private:
    int reach() const
    {
        return qCeil(m_marker.size * (m_marker.shape == Shape::Triangle ? 0.65 : 0.5) + m_marker.pen.widthF());
    }

    QImage stamp(double pixelRatio) const
    {
        QImage image(QSize(2 * reach() + 1, 2 * reach() + 1) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        drawMarker(painter, {reach() + 0.5, reach() + 0.5});
        return image;
    }

    void drawMarker(QPainter& painter, QPointF centre) const
    {
        const double r = m_marker.size / 2;
        painter.setPen(m_marker.pen);
        painter.setBrush(m_marker.fill);
        switch (m_marker.shape) {
        case Shape::Circle:
            return painter.drawEllipse(centre, r, r);
        case Shape::Square:
            return painter.drawRect(QRectF(-0.85 * r, -0.85 * r, 1.7 * r, 1.7 * r).translated(centre));
        case Shape::Diamond:
            return painter.drawPolygon(QPolygonF({{-r, 0}, {0, -r}, {r, 0}, {0, r}}).translated(centre));
        case Shape::Triangle:
            return painter.drawPolygon(
                QPolygonF({{-1.15 * r, 0.8 * r}, {0, -1.3 * r}, {1.15 * r, 0.8 * r}}).translated(centre));
        }
    }

    std::vector<QPointF> m_points;
    Marker m_marker;
};

/// Whole numbers only; years without a thousands separator.
class WholeTicker : public QCPAxisTicker
{
public:
    explicit WholeTicker(bool showsYears)
        : m_showsYears(showsYears)
    {
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        const double step = std::max(1.0, QCPAxisTicker::getTickStep(range));
        return step == 2.5 ? 2 : step;
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return m_showsYears ? QString::number(qRound(tick)) : QLocale().toString(qRound64(tick));
    }

private:
    bool m_showsYears;
};

void setUpAxis(QCPAxis& axis, const Axis& wanted, const FigureStyle& style)
{
    axis.setRange(wanted.from, wanted.to);
    axis.setRangeReversed(wanted.from > wanted.to);
    axis.setLabel(wanted.label);
    axis.setLabelFont(style.font);
    axis.setLabelColor(style.ink);
    axis.setTickLabelFont(style.font);
    axis.setTickLabelColor(style.ink);
    axis.setBasePen(wanted.names ? QPen(Qt::NoPen) : QPen(style.faint()));
    axis.setTickPen(axis.basePen());
    axis.setTickLength(0, wanted.names ? 0 : 3);
    axis.setSubTicks(false);
    axis.grid()->setVisible(!wanted.names);
    axis.grid()->setPen(QPen(style.grid(), 0));
    axis.grid()->setZeroLinePen(Qt::NoPen);
    if (wanted.names) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        ticker->setTicks(QMap(*wanted.names));
        axis.setTicker(ticker);
    } else if (wanted.numbers != Axis::Numbers::Any) {
        axis.setTicker(QSharedPointer<WholeTicker>::create(wanted.numbers == Axis::Numbers::Years));
    } else {
        axis.ticker()->setTickCount(4);
    }
}

void place(QCPItemPosition& position, QCPAxisRect& area, QPointF at)
{
    position.setAxes(area.axis(QCPAxis::atBottom), area.axis(QCPAxis::atLeft));
    position.setAxisRect(&area);
    position.setType(QCPItemPosition::ptPlotCoords);
    position.setCoords(at);
}

} // namespace

Canvas::Canvas(QCustomPlot& plot, QSize size, FigureStyle style)
    : m_plot(plot)
    , m_size(size)
    , m_style(std::move(style))
    , m_metrics(m_style.font)
    , m_areas(new QCPLayoutGrid)
{
    plot.clearPlottables();
    plot.clearItems();
    plot.plotLayout()->clear();
    plot.setAutoAddPlottableToLegend(false);
    plot.setBackground(m_style.ground);
    plot.plotLayout()->setRowSpacing(0);
    plot.plotLayout()->addElement(0, 0, m_areas);
    m_areas->setRowSpacing(0);
}

QFont Canvas::fontFor(const Lettering& lettering) const
{
    QFont font = m_style.font;
    font.setBold(lettering.isBold);
    if (lettering.isSmall)
        font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

void Canvas::addArea(const Axis& x, const Axis& y, const QString& title)
{
    m_area = new QCPAxisRect(&m_plot);
    m_area->setMinimumMargins({6, 6, 12, 6});
    m_areas->addElement(0, m_areas->columnCount(), m_area);
    for (QCPAxis* axis : m_area->axes()) {
        axis->setLayer(QStringLiteral("axes"));
        axis->grid()->setLayer(QStringLiteral("grid"));
    }
    setUpAxis(*m_area->axis(QCPAxis::atBottom), x, m_style);
    setUpAxis(*m_area->axis(QCPAxis::atLeft), y, m_style);
    double labelWidth = y.names ? 0 : widthOf(QStringLiteral("0.00"));
    for (const auto& [place, name] : y.names.value_or(std::map<double, QString>()))
        labelWidth = std::max(labelWidth, widthOf(name));
    m_labelWidths.push_back(labelWidth + (y.label.isEmpty() ? 0 : 1.5 * lineHeight()));
    if (!title.isEmpty()) {
        // As an axis, it is centred over the data and not over the labels at the left.
        setUpAxis(*m_area->axis(QCPAxis::atTop), {title, 0, 1, std::map<double, QString>()}, m_style);
        m_area->axis(QCPAxis::atTop)->setVisible(true);
    }
    const Qt::Orientations free =
        (x.names ? Qt::Orientations() : Qt::Horizontal) | (y.names ? Qt::Orientations() : Qt::Vertical);
    m_area->setRangeZoom(free);
    m_area->setRangeDrag(free);
}

void Canvas::addCurve(const std::vector<QPointF>& points, const QPen& pen)
{
    // Not a QCPGraph, which would reorder points of equal x.
    auto* curve = new QCPCurve(m_area->axis(QCPAxis::atBottom), m_area->axis(QCPAxis::atLeft));
    curve->setPen(pen);
    for (size_t i = 0; i < points.size(); ++i) {
        // Wide lines cost by the segment, and a mean curve is mostly straight runs.
        const bool isInner = i > 0 && i + 1 < points.size();
        const QPointF before = isInner ? points[i] - points[i - 1] : QPointF();
        const QPointF after = isInner ? points[i + 1] - points[i] : QPointF();
        if (!isInner || std::abs(before.x() * after.y() - before.y() * after.x()) > 1e-10)
            curve->addData(points[i].x(), points[i].y());
    }
}

void Canvas::addLine(QPointF from, QPointF to, const QPen& pen)
{
    auto* line = new QCPItemLine(&m_plot);
    line->setClipAxisRect(m_area);
    place(*line->start, *m_area, from);
    place(*line->end, *m_area, to);
    line->setPen(pen);
    line->setAntialiased(from.x() != to.x() && from.y() != to.y());
}

void Canvas::addPoints(std::vector<QPointF> points, const Marker& marker)
{
    new PointCloud(*m_area, std::move(points), marker);
}

void Canvas::addRectangle(const QRectF& where, const QColor& fill, const QPen& pen)
{
    auto* rectangle = new QCPItemRect(&m_plot);
    rectangle->setClipAxisRect(m_area);
    place(*rectangle->topLeft, *m_area, where.topLeft());
    place(*rectangle->bottomRight, *m_area, where.bottomRight());
    rectangle->setBrush(fill);
    rectangle->setPen(pen);
    rectangle->setAntialiased(false);
}

void Canvas::addBox(const TukeyBox& box, double y, double height, const QColor& colour)
{
    auto* plotted = new QCPStatisticalBox(m_area->axis(QCPAxis::atLeft), m_area->axis(QCPAxis::atBottom));
    // With few seeds a whisker's value can lie inside the box, where no whisker is drawn.
    plotted->addData(y, std::min(box.whiskers.low, box.q1), box.q1, box.median, box.q3,
                     std::max(box.whiskers.high, box.q3));
    plotted->setWidth(height);
    plotted->setWhiskerWidth(height / 2);
    const QPen outline(blend(colour, m_style.ink, 0.35), 1);
    plotted->setPen(outline);
    plotted->setWhiskerPen(outline);
    plotted->setWhiskerBarPen(outline);
    plotted->setMedianPen(QPen(outline.color(), 3, Qt::SolidLine, Qt::FlatCap));
    plotted->setBrush(QColor(colour.red(), colour.green(), colour.blue(), 36));
    plotted->setAntialiased(false);
}

void Canvas::addText(QPointF at, const QString& text, const Lettering& lettering)
{
    auto* label = new QCPItemText(&m_plot);
    label->setClipAxisRect(m_area);
    place(*label->position, *m_area, at);
    // A label at the left edge names a row, and stays there while the axis pans.
    if (lettering.anchor.testFlag(Qt::AlignLeft) && at.x() == m_area->axis(QCPAxis::atBottom)->range().lower) {
        label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(0, at.y());
    }
    label->setText(text);
    label->setFont(fontFor(lettering));
    label->setColor(lettering.colour.isValid() ? lettering.colour : m_style.ink);
    label->setPositionAlignment(lettering.anchor);
    label->setTextAlignment(lettering.anchor & Qt::AlignHorizontal_Mask);
    label->setPadding({3, 0, 3, 0});
    if (lettering.hasGround)
        label->setBrush(m_style.ground);
}

void Canvas::addLegend(const std::vector<std::pair<QString, QPen>>& entries)
{
    auto* legend = new QCPLegend;
    m_area->insetLayout()->addElement(legend, Qt::AlignBottom | Qt::AlignRight);
    m_area->insetLayout()->setMargins({2, 2, 2, 4});
    legend->setLayer(QStringLiteral("legend"));
    legend->setFont(fontFor({.isSmall = true}));
    legend->setTextColor(m_style.ink);
    legend->setBrush(QColor(m_style.ground.red(), m_style.ground.green(), m_style.ground.blue(), 200));
    legend->setBorderPen(Qt::NoPen);
    legend->setIconSize(16, 8);
    legend->setRowSpacing(0);
    legend->setMargins({4, 2, 2, 2});
    for (const auto& [name, pen] : entries) {
        auto* sample = new QCPCurve(m_area->axis(QCPAxis::atBottom), m_area->axis(QCPAxis::atLeft));
        sample->setName(name);
        sample->setPen(pen);
        sample->addToLegend(legend);
    }
}

void Canvas::addFootnote(const QString& text)
{
    auto* note = new QCPTextElement(&m_plot, fitted(text, m_size.width() / 0.88 - 20), fontFor({.isSmall = true}));
    note->setTextColor(m_style.faint());
    note->setTextFlags(Qt::AlignLeft);
    note->setMargins({8, 0, 8, 3});
    m_plot.plotLayout()->addElement(m_plot.plotLayout()->rowCount(), 0, note);
}

std::vector<Mark> Canvas::finish()
{
    const double forData = m_size.width() - std::accumulate(m_labelWidths.begin(), m_labelWidths.end(), 0.0);
    for (int area = 0; area < m_areas->columnCount(); ++area)
        m_areas->setColumnStretchFactor(
            area, std::max(1.0, forData / m_areas->columnCount() + m_labelWidths[static_cast<size_t>(area)]));
    return std::move(m_marks);
}

void Canvas::addMark(Mark mark)
{
    mark.area = m_area;
    m_marks.push_back(std::move(mark));
}

} // namespace tagscope
