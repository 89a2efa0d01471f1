// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/importoutput.h"

#include "app/cli/console.h"
#include "core/corpus/corpus.h"
#include "core/jobs/failure.h"
#include "core/jobs/stopwatch.h"
#include "core/text/strings.h"

#include <QJsonArray>

namespace tagscope::cli {

Output finishImport(const QString& corpusPath, const ImportReport& report, const Job& job)
{
    QJsonArray problems;
    for (const Problem& problem : report.problems.all()) {
        printWarning(Text::tr("Warning: %1").arg(problem.details()));
        problems << QJsonObject{{u"file"_s, problem.file},
                                {u"cause"_s, problem.cause},
                                {u"count"_s, problem.count},
                                {u"skipped"_s, problem.severity == Problem::Severity::Skipped},
                                {u"places"_s, QJsonArray::fromStringList(problem.places)}};
    }
    const Stopwatch snapshot;
    const CorpusPtr corpus = Corpus::open(corpusPath, job);
    corpus->prepareSnapshot(job);

    QJsonArray files;
    std::vector<QStringList> rows{{Text::tr("File"), Text::tr("Format"), Text::tr("Records")}};
    for (const ImportReport::File& file : report.files) {
        files << QJsonObject{{u"path"_s, file.path},
                             {u"format"_s, file.format},
                             {u"records"_s, jsonCount(file.records)},
                             {u"imported_before"_s, file.wasImportedBefore}};
        rows.push_back(
            {file.path, file.format, file.wasImportedBefore ? Text::tr("imported before") : formatCount(file.records)});
    }
    Output output{{{u"files"_s, files},
                   {u"problems"_s, problems},
                   {u"skipped"_s, report.problems.skipped()},
                   {u"papers"_s, jsonCount(report.papersAfter)},
                   {u"synthetic"_s, corpus->isSynthetic()},
                   {u"import_seconds"_s, report.importSeconds},
                   {u"search_index_seconds"_s, report.searchIndexSeconds},
                   {u"snapshot_seconds"_s, snapshot.seconds()}},
                  {formatTable(rows, 2), report.summary()}};
    if (corpus->isSynthetic())
        output.paragraphs << syntheticNotice();
    return output;
}

} // namespace tagscope::cli
