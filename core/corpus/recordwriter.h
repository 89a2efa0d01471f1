// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/corpus/database.h"
#include "core/corpus/record.h"
#include "core/text/interner.h"

#include <map>

namespace tagscope {

/// Stores records as they were read. It lives inside one writeCorpus() call, and derivePapers() must follow it.
class RecordWriter
{
public:
    static constexpr size_t mostSources = 500;
    static constexpr size_t mostAttributes = 200;

    explicit RecordWriter(SQLite::Database& database);

    bool hasImported(const std::string& fingerprint);
    bool hasImportedAny();
    /// Records added from here on belong to this file. With `onlySource`, all their tags go there.
    void beginImport(const QString& file, const QString& format, const std::string& fingerprint,
                     const QString& onlySource = {});
    void add(const Record& record);
    /// Marks what has changed, so that the snapshot's stale parts are rebuilt.
    void finish();
    /// Adds the new records to the full-text index.
    void indexForSearch(const Job& job);

    bool addedDescriptions() const { return m_nextRecord > m_firstRecord; }

private:
    int64_t addDescription(const Description& description);
    void addReferences(uint32_t citing, const std::vector<Identifier>& references);
    void addTags(uint32_t paperName, const TagList& list);
    uint32_t nameId(const Identifier& identifier);
    uint32_t insertName(const char* scheme, const std::string& value);
    uint32_t termId(const Term& term);
    int64_t keyId(const std::string& key);
    int64_t sourceId(const TagList& list, bool hasScores);
    int64_t attributeId(const std::string& name);

    SQLite::Database& m_database;
    SQLite::Statement m_insertRecord;
    SQLite::Statement m_insertAttribute;
    SQLite::Statement m_insertName;
    SQLite::Statement m_insertReferences;
    SQLite::Statement m_insertTags;
    SQLite::Statement m_insertBroader;
    SQLite::Statement m_upsertKey;
    SQLite::Statement m_upsertTerm;

    Interner m_names;
    std::vector<uint32_t> m_nameIds;
    Interner m_terms;
    std::vector<uint32_t> m_termIds;
    std::map<std::tuple<std::string, bool, bool>, int64_t> m_sourceIds; ///< By name, and the flags that came with it.
    std::map<std::string, int64_t> m_attributeIds;
    std::string m_onlySource;
    std::string m_list;
    std::string m_termKey;
    int64_t m_import = 0;
    int64_t m_position = 0;
    int64_t m_firstRecord;
    int64_t m_nextRecord;
    bool m_addedReferences = false;
};

/// In `names.scheme`: the value is the number of the record that the lists came with.
constexpr const char* recordScheme = "record";

} // namespace tagscope
