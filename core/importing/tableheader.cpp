// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/importing/tableheader.h"

#include "core/corpus/attributes.h"
#include "core/importing/csvreader.h"
#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <algorithm>

namespace tagscope {
namespace {

using RoleHeaders = std::array<QString, roleNames.size()>;

QString comparable(const QString& header)
{
    return header.simplified().toCaseFolded().replace(u' ', u'_');
}

RoleHeaders headersOfRoles(const ReadOptions& options)
{
    RoleHeaders names;
    std::ranges::transform(roleNames, names.begin(), toQString);
    RoleHeaders headers = names;
    for (const auto& [role, header] : options.columns) {
        const auto* const known = std::ranges::find(names, comparable(role));
        if (known == names.end())
            throw Failure(Text::tr("“%1” is not the role of a column. The roles are: %2.")
                              .arg(role, QStringList(names.begin(), names.end()).join(u", ")),
                          Failure::Remedy::FixCall);
        headers[static_cast<size_t>(known - names.begin())] = comparable(header);
    }
    return headers;
}

std::vector<Role> requiredRoles(const TableHeader& header, const ReadOptions& options)
{
    switch (header.kind) {
    case TableKind::Papers:
        return {Role::Id, Role::Title, Role::Issued};
    case TableKind::Citations:
        return {Role::Citing, Role::Cited};
    case TableKind::Broader:
        return {Role::TagName, Role::Broader};
    case TableKind::Tags:
        break;
    }
    std::vector roles{Role::TaggedPaper, Role::TagName};
    for (const Role name : {Role::Doi, Role::Pmid, Role::TaggedPaper})
        roles[0] = header.column(name) != TableHeader::absent ? name : roles[0];
    if (options.onlySource.isEmpty())
        roles.push_back(Role::SourceName);
    return roles;
}

TableHeader matchRoles(const std::vector<std::string_view>& cells, const RoleHeaders& headers,
                       const ReadOptions& options)
{
    TableHeader header;
    header.cells.assign(cells.begin(), cells.end());
    header.columns.fill(TableHeader::absent);
    for (size_t column = 0; column < cells.size(); ++column) {
        const QString cell = comparable(toQString(cells[column]));
        for (size_t role = 0; role < headers.size(); ++role) {
            // A column with the role's own name serves in files that lack the one named in the options.
            const bool standsIn = cell == QLatin1String(roleNames[role]) && header.columns[role] == TableHeader::absent
                                  && std::ranges::none_of(options.columns, [&](const auto& named) {
                                         return comparable(named.second) == cell;
                                     });
            if (cell != headers[role] && !standsIn)
                continue;
            const size_t earlier = std::exchange(header.columns[role], column);
            if (earlier != TableHeader::absent && comparable(toQString(cells[earlier])) == cell)
                header.repeatedRoles << cell;
        }
    }
    return header;
}

TableHeader readAs(TableKind kind, TableHeader header, const ReadOptions& options)
{
    header.kind = kind;
    for (const Role role : requiredRoles(header, options)) {
        if (header.column(role) == TableHeader::absent) {
            header.missingRoles << toQString(roleNames[static_cast<size_t>(role)]);
        } else {
            ++header.foundRoles;
            header.leastCells = std::max(header.leastCells, header.column(role) + 1);
        }
    }
    return header;
}

} // namespace

std::optional<TableHeader> findTableHeader(std::string_view start, const ReadOptions& options)
{
    constexpr size_t searchedLines = 100;
    const RoleHeaders headers = headersOfRoles(options);
    const auto rank = [](const TableHeader& header) {
        return std::tuple(header.missingRoles.isEmpty(), header.foundRoles, -static_cast<int>(header.line));
    };
    std::optional<TableHeader> best;
    // Room for the last row's ending, in a file that has none.
    const std::string text = std::string(start) + "\n\n";
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvRow row;
        std::string_view rest = text;
        for (size_t line = 1; line <= searchedLines && row.parse(rest, separator); line += row.lines()) {
            rest.remove_prefix(row.bytes());
            TableHeader matched = matchRoles(row.cells(), headers, options);
            matched.separator = separator;
            matched.line = line;
            for (const TableKind kind :
                 {TableKind::Papers, TableKind::Citations, TableKind::Tags, TableKind::Broader}) {
                TableHeader header = readAs(kind, matched, options);
                if (header.foundRoles > 0 && (!best || rank(header) > rank(*best)))
                    best = std::move(header);
            }
        }
    }
    return best;
}

std::vector<std::pair<size_t, std::string>> attributeColumns(const TableHeader& header)
{
    // The roles up to Synthetic are those of a paper.
    const auto roles = std::span(header.columns).first(static_cast<size_t>(Role::Synthetic) + 1);
    std::vector<std::pair<size_t, std::string>> attributes;
    for (size_t column = 0; column < header.cells.size(); ++column) {
        const QString name = comparable(toQString(header.cells[column])).replace(u'=', u'_');
        const bool isTaken = name == yearField || name == searchField
                             || std::ranges::count(std::span(roleNames).first(roles.size()), name, toQString) > 0;
        if (!name.isEmpty() && std::ranges::count(roles, column) == 0)
            attributes.emplace_back(column, (isTaken ? u"own_"_s + name : name).toStdString());
    }
    return attributes;
}

QString headerProblem(const TableHeader& header)
{
    if (!header.repeatedRoles.isEmpty())
        return Text::tr("Two columns are headed “%1”, so it is not clear which to read.")
            .arg(header.repeatedRoles.first());
    if (header.missingRoles.isEmpty())
        return {};
    const std::array needs{Text::tr("A table of papers needs id, title and date."),
                           Text::tr("A table of citations needs citing and cited."),
                           Text::tr("A table of tags needs paper (or pmid or doi), source and tag."),
                           Text::tr("A table of broader terms needs tag and broader.")};
    return Text::tr("The header has no column “%1”. %2")
        .arg(header.missingRoles.join(u"”, “"), needs[static_cast<size_t>(header.kind)]);
}

} // namespace tagscope
