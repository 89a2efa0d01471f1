// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/corpus/record.h"
#include "core/importing/datespelling.h"
#include "core/importing/inputfile.h"
#include "core/jobs/problems.h"

#include <functional>
#include <map>

namespace tagscope {

struct ReadOptions {
    QString format;     ///< Empty: taken from each file's content.
    QString onlySource; ///< If given, every tag goes into this source.
    QString encoding;
    std::map<QString, QString> columns; ///< The header that plays each role, where it is not the role's own name.
    DateOrder dateOrder = DateOrder::Unknown;
};

/// What a reader is handed. It skips what is bad in one row or record, and throws Failure for the rest.
struct Reading {
    InputFile& file;
    const ReadOptions& options;
    const Job& job;
    Problems& problems;
    std::function<void(const Record&)> yield;

    void skip(const QString& cause, const QString& place) const
    {
        problems.add(Problem::Severity::Skipped, file.path(), cause, place);
    }
    void warn(const QString& cause, const QString& place) const
    {
        problems.add(Problem::Severity::Kept, file.path(), cause, place);
    }
};

struct Format {
    const char* name;
    /// Judges by the start of the file.
    bool (*recognises)(std::string_view start, const ReadOptions& options);
    void (*read)(const Reading& reading);
};

} // namespace tagscope
