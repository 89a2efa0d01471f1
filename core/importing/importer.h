// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/importing/reader.h"

namespace tagscope {

class RecordWriter;

struct ImportReport {
    struct File {
        QString path;
        QString format;
        size_t records = 0;
        bool wasImportedBefore = false;
    };

    std::vector<File> files;
    Problems problems;
    size_t papersBefore = 0;
    size_t papersAfter = 0;
    double importSeconds = 0;
    double searchIndexSeconds = 0;

    /// One or two sentences on what came of it.
    QString summary() const;
};

QStringList formatNames();

/// Reads files, and the files in folders, into the corpus, which is made if need be. It is one transaction: after a
/// Failure or a cancel the corpus is as before.
ImportReport importFiles(const QString& corpusPath, const QStringList& paths, const ReadOptions& options,
                         const Job& job);

/// The same for records from anywhere. `write` returns whether it wrote any.
ImportReport importRecords(const QString& corpusPath, const Job& job,
                           const std::function<bool(RecordWriter&, ImportReport&)>& write);

} // namespace tagscope
