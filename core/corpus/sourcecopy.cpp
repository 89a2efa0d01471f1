// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/corpus/sourcecopy.h"

#include "core/corpus/database.h"
#include "core/corpus/record.h"
#include "core/corpus/recordwriter.h"
#include "core/jobs/failure.h"
#include "core/text/csvwriter.h"

#include <unordered_map>

namespace tagscope {
namespace {

class SourceCopier
{
public:
    SourceCopier(SQLite::Database& database, const Source& original, const QString& name, const SourceEdit& edit)
        : m_database(database)
        , m_original(original)
        , m_edit(edit)
        , m_insert(database, "INSERT INTO tag_lists VALUES (?, ?, ?, ?, ?, ?)")
        , m_insertName(database,
                       "INSERT INTO names (scheme, value) SELECT ?, min(record) FROM record_papers WHERE paper = ?")
        , m_linkName(database, "INSERT INTO name_papers VALUES (?, ?, 0)")
    {
        SQLite::Statement source(
            database, "INSERT INTO sources (name, from_citations, has_scores, revision) VALUES (?, ?, ?, random())");
        source.bind(3, original.hasScores ? 1 : 0);
        source.bind(1, name.toStdString());
        source.bind(2, original.fromCitations || edit.usesCitations ? 1 : 0);
        source.exec();
        m_insert.bind(1, database.getLastInsertRowid());
        SQLite::Statement import(database, "INSERT INTO imports (file, format, fingerprint, batch) SELECT ?, 'copy', "
                                           "hex(randomblob(16)), max(batch) + 1 FROM imports");
        import.bind(1, edit.description.toStdString());
        import.exec();
        m_insert.bind(3, database.getLastInsertRowid());
        m_insertName.bindNoCopy(1, paperScheme);
    }

    void copy(const Job& job)
    {
        const std::vector<Paper> namePapers = loadNamePapers(m_database);
        const std::vector<uint32_t> termKeys = loadTermKeys(m_database);
        SQLite::Statement lists(m_database, "SELECT name, terms, scores FROM tag_lists WHERE source = ?");
        lists.bind(1, m_original.id);
        for (size_t done = 0; lists.executeStep(); ++done) {
            const uint32_t name = lists.getColumn(0).getUInt();
            if (done % 4096 == 0)
                job.report(Text::tr("Copying tags"), fractionOf(name, namePapers.size()));
            if (name >= namePapers.size() || namePapers[name] == noPaper)
                continue;
            std::vector<uint32_t> terms;
            readIdList(textOf(lists, 1), termKeys.size(), terms);
            const auto scores = readScoreList(textOf(lists, 2), terms.size());
            for (size_t i = 0; i < terms.size(); ++i) {
                m_termOfKey.try_emplace(termKeys[terms[i]], terms[i]);
                if (m_edit.keeps(namePapers[name], termKeys[terms[i]]))
                    append(terms[i], scores[i]);
            }
            store(namePapers[name], !textOf(lists, 2).empty());
        }
        for (const auto& [paper, tag] : m_edit.additions) {
            append(m_termOfKey.at(tag), {});
            store(paper, false);
        }
        m_database.exec("UPDATE imports SET records = " + std::to_string(m_position)
                        + " WHERE id = (SELECT max(id) FROM imports)");
        m_database.exec("UPDATE state SET revision = random()");
    }

private:
    void append(uint32_t term, std::optional<double> score)
    {
        m_terms += (m_terms.empty() ? '[' : ',') + std::to_string(term);
        m_scores += m_scores.empty() ? '[' : ',';
        if (score)
            appendNumber(m_scores, *score);
        else
            m_scores += "null";
    }

    void store(Paper paper, bool hasScores)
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
        hasScores ? m_insert.bind(6, scores) : m_insert.bind(6);
        runAndReset(m_insert);
    }

    SQLite::Database& m_database;
    const Source& m_original;
    const SourceEdit& m_edit;
    SQLite::Statement m_insert;
    SQLite::Statement m_insertName;
    SQLite::Statement m_linkName;
    std::unordered_map<uint32_t, uint32_t> m_termOfKey;
    std::string m_terms;
    std::string m_scores;
    int64_t m_position = 0;
};

} // namespace

void copySource(const Corpus& corpus, size_t source, const QString& name, const SourceEdit& edit, const Job& job)
{
    if (const QString problem = sourceNameProblem(name); !problem.isEmpty())
        throw Failure(problem, Failure::Remedy::FixCall);
    if (corpus.findSource(name.trimmed()))
        throw Failure(
            Text::tr("There is already a source “%1”. Choose another name for the copy.").arg(name.trimmed()));
    if (corpus.sources().size() >= RecordWriter::mostSources)
        throw Failure(Text::tr("The corpus already has as many sources as it can hold."));
    corpus.write(job, [&](SQLite::Database& database) {
        SourceCopier(database, corpus.sources()[source], name.trimmed(), edit).copy(job);
    });
}

} // namespace tagscope
