// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/importing/openalexreader.h"

#include "core/importing/openalexwork.h"
#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <QJsonDocument>

#include <algorithm>

namespace tagscope {
namespace {

constexpr size_t mostDocumentMegabytes = 256;

class OpenAlexReader
{
public:
    explicit OpenAlexReader(const Reading& reading)
        : m_reading(reading)
        , m_file(reading.file)
    {
    }

    void readAll()
    {
        if (holdsLines())
            readLines();
        else
            readDocument();
    }

private:
    bool readMore()
    {
        if (m_file.text().size() > mostDocumentMegabytes << 20U)
            failAt(m_file.path(), linePlace(m_line),
                   Text::tr("One JSON value is larger than %1 MB. Save the works as JSON Lines, one on each line.")
                       .arg(formatCount(mostDocumentMegabytes)));
        return m_file.readMore();
    }

    /// Where the line that starts at `start` ends, reading on as needed; npos past the last line.
    size_t endOfLine(size_t start)
    {
        size_t end = m_file.text().find('\n', start);
        for (size_t searched = m_file.text().size(); end == std::string_view::npos && readMore();
             searched = m_file.text().size())
            end = m_file.text().find('\n', searched);
        return end;
    }

    bool holdsLines()
    {
        std::vector<std::string> lines;
        for (size_t start = 0, end = endOfLine(0); lines.size() < 2 && end != std::string_view::npos;
             end = endOfLine(start = end + 1)) {
            if (const std::string_view line = trimmed(m_file.text().substr(start, end - start)); !line.empty())
                lines.emplace_back(line);
        }
        if (lines.size() < 2 || !lines[0].starts_with('{'))
            return false;
        // The first line may be the broken one.
        return (lines[1].starts_with('{') && !lines[0].ends_with('[') && !lines[0].ends_with(','))
               || m_parser.parse(lines[0]).error() == simdjson::SUCCESS;
    }

    void readLines()
    {
        for (size_t end = endOfLine(0); end != std::string_view::npos; end = endOfLine(0), ++m_line) {
            const std::string_view line = trimmed(m_file.text().substr(0, end));
            m_file.consume(end + 1);
            if (line.empty())
                continue;
            if (simdjson::dom::element value; m_parser.parse(line.data(), line.size()).get(value) == simdjson::SUCCESS)
                readValue(value);
            else
                m_reading.skip(Text::tr("The line is not valid JSON, or is cut off."), linePlace(m_line));
        }
    }

    void readDocument()
    {
        while (readMore()) {
        }
        const std::string_view text = m_file.text();
        simdjson::dom::element value;
        const simdjson::error_code error = m_parser.parse(text.data(), text.size()).get(value);
        if (error == simdjson::SUCCESS)
            return readValue(value);
        // simdjson does not say where.
        QJsonParseError located{};
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &located);
        const std::string_view before =
            text.substr(0, std::min(static_cast<size_t>(located.offset), text.find_last_not_of(" \t\r\n") + 1));
        const auto line = static_cast<size_t>(std::ranges::count(before, '\n')) + 1;
        const auto column = static_cast<size_t>(toQString(before.substr(before.rfind('\n') + 1)).size());
        failAt(m_file.path(), Text::tr("%1, column %2").arg(linePlace(line), formatCount(std::max<size_t>(column, 1))),
               Text::tr("The JSON is malformed or cut off (%1).")
                   .arg(located.error == QJsonParseError::NoError ? toQString(simdjson::error_message(error))
                                                                  : located.errorString()));
    }

    void readValue(simdjson::dom::element value)
    {
        simdjson::dom::array works;
        if (value.get(works) != simdjson::SUCCESS && value["results"].get(works) != simdjson::SUCCESS)
            return readWork(value, 0);
        size_t item = 0;
        for (const simdjson::dom::element work : works) {
            m_reading.job.check();
            readWork(work, ++item);
        }
    }

    void readWork(simdjson::dom::element work, size_t item)
    {

        const QString place = item == 0
                                  ? linePlace(m_line)
                                  : Text::tr("item %1 of the list from %2").arg(formatCount(item), linePlace(m_line));
        if (const auto record = readOpenAlexWork(work)) {
            if (hasUnreadableDate(work))
                m_reading.warn(Text::tr("The date is unreadable or ambiguous; the work keeps only its year."), place);
            m_reading.yield(*record);
        } else if (std::string_view error; work["error"].get(error) == simdjson::SUCCESS)
            m_reading.skip(Text::tr("This is an error message from OpenAlex, not a work."),
                           Text::tr("%1: “%2”").arg(place, excerpt(toQString(error))));
        else
            m_reading.skip(Text::tr("This is not an OpenAlex work: it has no id such as W2090107195."), place);
    }

    const Reading& m_reading;
    InputFile& m_file;
    simdjson::dom::parser m_parser;
    size_t m_line = 1;
};

bool looksLikeJson(std::string_view start, const ReadOptions& /*options*/)
{
    start = trimmed(start);
    // A table's title may open with a bracket too.
    return start.starts_with('{') || (start.starts_with('[') && trimmed(start.substr(1)).find_first_of("{[]") == 0);
}

} // namespace

Format openAlexFormat()
{
    return {"openalex-json", looksLikeJson, [](const Reading& reading) { OpenAlexReader(reading).readAll(); }};
}

} // namespace tagscope
