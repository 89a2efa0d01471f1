// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/importing/tablereader.h"

#include "core/importing/csvreader.h"
#include "core/importing/tableheader.h"
#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tagscope {
namespace {

/// R and databases write these for a missing value.
bool isMissingValue(std::string_view cell)
{
    return cell.empty() || cell == "NA" || cell == "N/A" || cell == "NaN" || cell == "NULL" || cell == "\\N";
}

std::optional<double> readScore(std::string_view cell)
{
    std::string text(cell);
    std::ranges::replace(text, ',', '.');
    const bool isPercentage = text.ends_with('%');
    const std::string_view digits = trimmed(std::string_view(text).substr(0, text.size() - (isPercentage ? 1 : 0)));
    double score = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), score);
    if (error != std::errc() || end != digits.data() + digits.size() || !std::isfinite(score))
        return std::nullopt;
    return isPercentage ? score / 100 : score;
}

class TableReader
{
public:
    TableReader(const Reading& reading, TableHeader header)
        : m_reading(reading)
        , m_header(std::move(header))
        , m_rows(reading.file, m_header.separator)
        , m_dateOrder(reading.options.dateOrder)
    {
    }

    void readAll()
    {
        constexpr std::array readers{&TableReader::readPaper, &TableReader::readCitation, &TableReader::readTag,
                                     &TableReader::readBroader};
        while (m_rows.next()) {
            if (holdsData())
                (this->*readers[static_cast<size_t>(m_header.kind)])();
        }
        flush();
    }

private:
    std::string_view cell(Role role) const
    {
        const size_t column = m_header.column(role);
        return column < m_rows.cells().size() ? trimmed(m_rows.cells()[column]) : std::string_view();
    }

    QString place() const { return linePlace(m_rows.line()); }
    QString placeOf(Role role) const { return Text::tr("%1: “%2”").arg(place(), excerpt(toQString(cell(role)), 30)); }

    bool holdsData() const
    {
        const auto& cells = m_rows.cells();
        const auto isBlank = [](std::string_view text) { return trimmed(text).empty(); };
        // Files that were joined repeat their header.
        if (m_rows.line() <= m_header.line || std::ranges::all_of(cells, isBlank)
            || std::ranges::equal(cells, m_header.cells))
            return false;
        if (cells.size() < m_header.leastCells)
            m_reading.skip(Text::tr("The row has too few cells."), place());
        else if (cells.size() > m_header.cells.size()
                 && !std::all_of(cells.begin() + std::ssize(m_header.cells), cells.end(), isBlank))
            m_reading.skip(Text::tr("The row has more cells than the header. Does a text lack its quotation marks?"),
                           place());
        else
            return true;
        return false;
    }

    void readPaper()
    {
        if (cell(Role::Id).empty())
            return m_reading.skip(Text::tr("The row has no id."), place());
        if (const std::string id = asciiLower(cell(Role::Id));
            (id == "total" || id == "sum") && cell(Role::Title).empty())
            return m_reading.skip(Text::tr("The row is a spreadsheet's total, not a paper."), place());
        Description& paper = m_record.description.emplace();
        const Identifier id = Identifier::recognise(cell(Role::Id));
        paper.id = id.spelling();
        paper.setIdentifier(id);
        for (const auto& [role, scheme] :
             {std::pair(Role::Doi, Scheme::Doi), {Role::Pmid, Scheme::Pmid}, {Role::Pmcid, Scheme::Pmcid}}) {
            if (isMissingValue(cell(role)))
                continue;
            if (const auto identifier = Identifier::parse(scheme, cell(role)))
                paper.setIdentifier(*identifier);
            else
                m_reading.warn(Text::tr("A DOI, PMID or PMCID is malformed; the paper is kept without it."),
                               placeOf(role));
        }
        paper.issued = paperDate();
        paper.title = cell(Role::Title);
        paper.abstract = cell(Role::Abstract);
        paper.journal = cell(Role::Journal);
        paper.authors = cell(Role::Authors);
        paper.synthetic = cell(Role::Synthetic) == "1";
        for (const auto& [column, name] : m_attributes) {
            if (column < m_rows.cells().size() && !trimmed(m_rows.cells()[column]).empty())
                paper.attributes.emplace_back(name, trimmed(m_rows.cells()[column]));
        }
        flush();
    }

    Date paperDate()
    {
        if (isMissingValue(cell(Role::Issued)))
            return {};
        const DateReadings readings = readDate(cell(Role::Issued));
        if (readings.isAmbiguous() && m_dateOrder == DateOrder::Unknown)
            m_dateOrder = dateOrderOfColumn();
        const auto date = readings.read(m_dateOrder);
        if (!date)
            m_reading.warn(
                Text::tr("The date cannot be read, or has no four-digit year; the paper is kept without one."),
                placeOf(Role::Issued));
        return date.value_or(Date());
    }

    /// One date such as 25/3/2019 settles how to read the rest, so the file is read a second time to look for one.
    DateOrder dateOrderOfColumn() const
    {
        InputFile file(m_reading.file.path(), m_reading.options.encoding, m_reading.job);
        CsvReader rows(file, m_header.separator);
        bool anyDayFirst = false;
        bool anyMonthFirst = false;
        while (rows.next()) {
            if (const size_t column = m_header.column(Role::Issued); column < rows.cells().size()) {
                const DateOrder order = readDate(trimmed(rows.cells()[column])).impliedOrder();
                anyDayFirst |= order == DateOrder::DayFirst;
                anyMonthFirst |= order == DateOrder::MonthFirst;
            }
        }
        if (anyDayFirst == anyMonthFirst)
            throw Failure(Text::tr("%1, %2 is ambiguous: the day or the month could come first. Give the date order, "
                                   "or write dates as 2019-03-14.")
                              .arg(file.path(), placeOf(Role::Issued)),
                          Failure::Remedy::ChooseDateOrder);
        return anyDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }

    void readCitation()
    {
        if (cell(Role::Cited).empty() || !turnTo(Role::Citing))
            return m_reading.skip(Text::tr("The row lacks the citing or the cited paper."), place());
        m_record.references.push_back(Identifier::recognise(cell(Role::Cited)));
    }

    void readTag()
    {
        const std::string_view source = m_reading.options.onlySource.isEmpty() ? cell(Role::SourceName) : "tags";
        if (source != m_goodSource || source.empty()) {
            if (const QString problem = sourceNameProblem(toQString(source)); !problem.isEmpty())
                return m_reading.skip(problem, place());
            m_goodSource = source;
        }
        if (cell(Role::TagName).empty())
            return m_reading.skip(Text::tr("The row has no tag."), place());
        if (!turnTo(Role::TaggedPaper) && !turnTo(Role::Pmid, Scheme::Pmid) && !turnTo(Role::Doi, Scheme::Doi))
            return m_reading.skip(Text::tr("The row names no paper."), place());
        std::optional<double> score;
        if (!isMissingValue(cell(Role::Score))) {
            score = readScore(cell(Role::Score));
            if (!score)
                m_reading.warn(Text::tr("The score is not a number; the tag is kept without one."),
                               placeOf(Role::Score));
        }
        TagList& list = m_record.listFrom(source);
        list.fromCitations |= cell(Role::FromCitations) == "1";
        list.tags.push_back({{std::string(cell(Role::TagName)), std::string(cell(Role::Label))}, score});
    }

    void readBroader()
    {
        if (cell(Role::TagName).empty() || cell(Role::Broader).empty())
            return m_reading.skip(Text::tr("The row lacks the tag or its broader term."), place());
        m_record.broaderLinks.push_back({{std::string(cell(Role::TagName)), std::string(cell(Role::Label))},
                                         {std::string(cell(Role::Broader)), std::string(cell(Role::BroaderLabel))}});
        flush();
    }

    /// Neighbouring rows about one paper make one record. False if the cell names no paper.
    bool turnTo(Role role, std::optional<Scheme> scheme = {})
    {
        constexpr size_t mostRows = 10000;
        const std::string_view name = cell(role);
        if (name.empty())
            return false;
        if (name == m_aboutCell && ++m_rowsInRecord < mostRows)
            return true;
        const auto about = scheme ? Identifier::parse(*scheme, name) : Identifier::recognise(name);
        if (!about)
            return false;
        flush();
        m_record.about = *about;
        m_aboutCell = name;
        return true;
    }

    void flush()
    {
        if (m_record.description || !m_record.references.empty() || !m_record.tagLists.empty()
            || !m_record.broaderLinks.empty())
            m_reading.yield(m_record);
        m_record.description.reset();
        m_record.references.clear();
        m_record.tagLists.clear();
        m_record.broaderLinks.clear();
        m_rowsInRecord = 0;
    }

    const Reading& m_reading;
    TableHeader m_header;
    std::vector<std::pair<size_t, std::string>> m_attributes = attributeColumns(m_header);
    CsvReader m_rows;
    DateOrder m_dateOrder;
    Record m_record;
    std::string m_aboutCell;
    std::string m_goodSource;
    size_t m_rowsInRecord = 0;
};

void readTable(const Reading& reading)
{
    const auto header = findTableHeader(reading.file.text(), reading.options);
    if (!header)
        failAt(reading.file.path(), linePlace(1),
               Text::tr("No header was found, such as “id,title,date”, “citing,cited” or “paper,source,tag”."));
    if (const QString problem = headerProblem(*header); !problem.isEmpty())
        failAt(reading.file.path(), linePlace(header->line), problem);
    TableReader(reading, *header).readAll();
}

} // namespace

Format tableFormat()
{
    return {
        "table",
        [](std::string_view start, const ReadOptions& options) { return findTableHeader(start, options).has_value(); },
        readTable};
}

} // namespace tagscope
