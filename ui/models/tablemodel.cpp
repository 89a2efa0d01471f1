// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/models/tablemodel.h"

#include "core/text/strings.h"
#include "ui/widgets/labels.h"

#include <numeric>

namespace tagscope {

Cell Cell::count(size_t value)
{
    return {formatCount(value), static_cast<double>(value)};
}

Cell Cell::score(std::optional<double> value, int decimals)
{
    return {value ? formatScore(*value, decimals) : u"–"_s, value};
}

Cell Cell::percent(std::optional<double> share)
{
    return {share ? formatPercent(*share) : u"–"_s, share};
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows);
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto content = [&] { return cell(static_cast<size_t>(index.row()), static_cast<size_t>(index.column())); };
    const bool isNumber = m_headings[static_cast<size_t>(index.column())].kind == Heading::Kind::Number;
    switch (role) {
    case Qt::DisplayRole:
        return content().text;
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::DecorationRole: {
        const QColor swatch = index.column() == 0 ? content().swatch : QColor();
        return swatch.isValid() ? swatchIcon(swatch) : QVariant();
    }
    case Qt::ToolTipRole: {
        const Cell shown = content();
        const QString tip = shown.tip.isEmpty() && !isNumber ? shown.text : shown.tip;
        return tip.isEmpty() ? QVariant() : plainToolTip(tip);
    }
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Heading& heading = m_headings[static_cast<size_t>(section)];
    if (role == Qt::DisplayRole)
        return heading.title;
    if (role == Qt::ToolTipRole)
        return plainToolTip(heading.tip);
    if (role == Qt::TextAlignmentRole)
        return ((heading.kind == Heading::Kind::Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return {};
}

void TableModel::replace(std::vector<Heading> headings, size_t rows, const std::function<void()>& change)
{
    if (headings == m_headings && rows == m_rows) {
        change();
        return announceCells();
    }
    beginResetModel();
    m_headings = std::move(headings);
    m_rows = rows;
    change();
    endResetModel();
}

void TableModel::announceCells()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void GridModel::setRows(std::vector<Heading> headings, std::vector<Row> rows)
{
    replace(std::move(headings), rows.size(), [&] {
        m_cells = std::move(rows);
        applyOrder();
    });
}

Cell GridModel::cell(size_t row, size_t column) const
{
    const Row& cells = m_cells[m_order[row]];
    return column < cells.size() ? cells[column] : Cell();
}

int GridModel::sortedRow(size_t original) const
{
    return static_cast<int>(std::ranges::find(m_order, original) - m_order.begin());
}

void GridModel::sort(int column, Qt::SortOrder order)
{
    emit layoutAboutToBeChanged();
    const std::vector<size_t> before = m_order;
    m_sortColumn = column;
    m_sortOrder = order;
    applyOrder();
    for (const QModelIndex& kept : persistentIndexList())
        changePersistentIndex(kept, index(sortedRow(before[static_cast<size_t>(kept.row())]), kept.column()));
    emit layoutChanged();
}

void GridModel::applyOrder()
{
    m_order.resize(m_cells.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    const auto column = static_cast<size_t>(m_sortColumn);
    const auto key = [&](size_t row) {
        const Cell sorted = column < m_cells[row].size() ? m_cells[row][column] : Cell();
        return std::pair(sorted.number, sorted.text.toCaseFolded());
    };
    if (m_sortColumn >= 0)
        std::ranges::stable_sort(m_order, [&](size_t a, size_t b) {
            return m_sortOrder == Qt::AscendingOrder ? key(a) < key(b) : key(b) < key(a);
        });
}

} // namespace tagscope
