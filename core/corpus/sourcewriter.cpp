// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/corpus/sourcewriter.h"

#include "core/corpus/recordwriter.h"
#include "core/text/csvwriter.h"

namespace tagscope {

void SourceWriter::checkName(const Corpus& corpus, const QString& name)
{
    if (const QString problem = sourceNameProblem(name); !problem.isEmpty())
        throw Failure(problem, Failure::Remedy::FixCall);
    if (corpus.findSource(name.trimmed()))
        throw Failure(Text::tr("There is already a source “%1”. Choose another name.").arg(name.trimmed()));
    if (corpus.sources().size() >= RecordWriter::mostSources)
        throw Failure(Text::tr("The corpus already has as many sources as it can hold."));
}

SourceWriter::SourceWriter(SQLite::Database& database, const Source& source, const char* format,
                           const QString& description)
    : m_database(database)
    , m_insert(database, "INSERT INTO tag_lists VALUES (?, ?, ?, ?, ?, ?)")
    , m_insertName(database,
                   "INSERT INTO names (scheme, value) SELECT ?, min(record) FROM record_papers WHERE paper = ?")
    , m_linkName(database, "INSERT INTO name_papers VALUES (?, ?, 0)")
{
    SQLite::Statement insert(
        database, "INSERT INTO sources (name, from_citations, has_scores, revision) VALUES (?, ?, ?, random())");
    insert.bind(1, source.name.trimmed().toStdString());
    insert.bind(2, source.fromCitations ? 1 : 0);
    insert.bind(3, source.hasScores ? 1 : 0);
    insert.exec();
    m_insert.bind(1, database.getLastInsertRowid());
    SQLite::Statement import(database, "INSERT INTO imports (file, format, fingerprint, batch) SELECT ?, ?, "
                                       "hex(randomblob(16)), max(batch) + 1 FROM imports");
    import.bind(1, description.toStdString());
    import.bind(2, format);
    import.exec();
    m_insert.bind(3, database.getLastInsertRowid());
    m_insertName.bindNoCopy(1, paperScheme);
}

void SourceWriter::add(uint32_t term, std::optional<double> score)
{
    m_terms += (m_terms.empty() ? '[' : ',') + std::to_string(term);
    m_scores += m_scores.empty() ? '[' : ',';
    m_hasScores |= score.has_value();
    if (score)
        appendNumber(m_scores, *score);
    else
        m_scores += "null";
}

void SourceWriter::closePaper(Paper paper)
{
    if (m_terms.empty())
        return;
    m_insertName.bind(2, paper);
    runAndReset(m_insertName);
    const int64_t name = m_database.getLastInsertRowid();
    m_linkName.bind(1, name);
    m_linkName.bind(2, paper);
    runAndReset(m_linkName);
    const std::string terms = std::exchange(m_terms, {}) + ']';
    const std::string scores = std::exchange(m_scores, {}) + ']';
    m_insert.bind(2, name);
    m_insert.bind(4, ++m_position);
    m_insert.bind(5, terms);
    std::exchange(m_hasScores, false) ? m_insert.bind(6, scores) : m_insert.bind(6);
    runAndReset(m_insert);
}

void SourceWriter::finish()
{
    m_database.exec("UPDATE imports SET records = " + std::to_string(m_position)
                    + " WHERE id = (SELECT max(id) FROM imports)");
    m_database.exec("UPDATE state SET revision = random()");
}

} // namespace tagscope
