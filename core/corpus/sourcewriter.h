// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/database.h"

namespace tagscope {

/// Stores a source that was made in Tagscope, paper by paper. It lives inside one Corpus::write() call.
class SourceWriter
{
public:
    /// Throws Failure if the name is taken or not allowed.
    static void checkName(const Corpus& corpus, const QString& name);

    /// `format` and `description` are for the history of imports.
    SourceWriter(SQLite::Database& database, const Source& source, const char* format, const QString& description);

    void add(uint32_t term, std::optional<double> score);
    /// Gives the paper what was added since the last one.
    void closePaper(Paper paper);
    void finish();

private:
    SQLite::Database& m_database;
    SQLite::Statement m_insert;
    SQLite::Statement m_insertName;
    SQLite::Statement m_linkName;
    std::string m_terms;
    std::string m_scores;
    bool m_hasScores = false;
    int64_t m_position = 0;
};

} // namespace tagscope
