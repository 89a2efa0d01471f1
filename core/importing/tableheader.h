// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/importing/reader.h"

#include <array>

namespace tagscope {

enum class TableKind { Papers, Citations, Tags, Broader };

enum class Role {
    Id,
    Title,
    Issued,
    Abstract,
    Journal,
    Authors,
    Doi,
    Pmid,
    Pmcid,
    Synthetic,
    Citing,
    Cited,
    TaggedPaper,
    SourceName,
    TagName,
    Label,
    Score,
    Broader,
    BroaderLabel,
    FromCitations
};

/// In the order of Role: the plain tables' headers.
inline constexpr std::array roleNames{"id",      "title", "date",    "abstract",      "journal",
                                      "authors", "doi",   "pmid",    "pmcid",         "synthetic",
                                      "citing",  "cited", "paper",   "source",        "tag",
                                      "label",   "score", "broader", "broader_label", "from_citations"};

/// Which table a file holds, and how it is laid out.
struct TableHeader {
    static constexpr size_t absent = SIZE_MAX;

    TableKind kind = TableKind::Papers;
    char separator = ',';
    size_t line = 0;
    std::vector<std::string> cells;
    std::array<size_t, roleNames.size()> columns{}; ///< By role.
    size_t leastCells = 0;                          ///< What a row needs to reach every required column.
    size_t foundRoles = 0;
    QStringList missingRoles;
    QStringList repeatedRoles;

    size_t column(Role role) const { return columns[static_cast<size_t>(role)]; }
};

/// The row near the start that is most like a table's header, whatever the separator and letter case. It may lack
/// columns. Throws Failure if the options name a role that does not exist.
std::optional<TableHeader> findTableHeader(std::string_view start, const ReadOptions& options);

/// In a table of papers, every other headed column is an attribute: its index, and its name.
std::vector<std::pair<size_t, std::string>> attributeColumns(const TableHeader& header);

/// Why the table cannot be read; empty if it can.
QString headerProblem(const TableHeader& header);

} // namespace tagscope
