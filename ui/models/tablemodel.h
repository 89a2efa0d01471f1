// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QAbstractTableModel>
#include <QColor>

#include <optional>
#include <vector>

namespace tagscope {

struct Cell {
    QString text;
    std::optional<double> number = {}; ///< What it sorts by, if not its text.
    QColor swatch = {};
    QString tip = {}; ///< In place of the text.

    static Cell count(size_t value);
    /// A dash for nothing.
    static Cell score(std::optional<double> value, int decimals = 2);
    static Cell percent(std::optional<double> share);
};

struct Heading {
    enum class Kind { Words, LongWords, Number };

    QString title;
    QString tip;
    Kind kind = Kind::Number;

    bool operator==(const Heading&) const = default;
};

/// The index arithmetic of every table. A model supplies only its headings, its number of rows and its cells.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    const std::vector<Heading>& headings() const { return m_headings; }
    virtual Cell cell(size_t row, size_t column) const = 0;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// `change` swaps the contents. Views keep their place if the shape stays the same.
    void replace(std::vector<Heading> headings, size_t rows, const std::function<void()>& change);
    void announceCells();

private:
    std::vector<Heading> m_headings;
    size_t m_rows = 0;
};

/// A small table that holds its cells.
class GridModel : public TableModel
{
    Q_OBJECT

public:
    using Row = std::vector<Cell>;

    void setRows(std::vector<Heading> headings, std::vector<Row> rows);
    Cell cell(size_t row, size_t column) const override;
    void sort(int column, Qt::SortOrder order) override;
    /// Where a row stood before sorting, and back.
    size_t originalRow(int row) const { return m_order[static_cast<size_t>(row)]; }
    int sortedRow(size_t original) const;

private:
    void applyOrder();

    std::vector<Row> m_cells;
    std::vector<size_t> m_order;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tagscope
