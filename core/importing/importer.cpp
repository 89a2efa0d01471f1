// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/importing/importer.h"

#include "core/corpus/database.h"
#include "core/corpus/derivation.h"
#include "core/corpus/links.h"
#include "core/corpus/recordwriter.h"
#include "core/importing/openalexreader.h"
#include "core/importing/tableheader.h"
#include "core/importing/tablereader.h"
#include "core/jobs/failure.h"
#include "core/jobs/stopwatch.h"
#include "core/text/strings.h"

#include <QDirIterator>

#include <xxhash.h>

#include <algorithm>

namespace tagscope {
namespace {

std::array<Format, 2> allFormats()
{
    return {openAlexFormat(), tableFormat()};
}

struct Input {
    QString path;
    bool wasNamed; ///< Else it was found in a folder.
};

std::vector<Input> listInputs(const QStringList& paths, const Job& job)
{
    std::vector<Input> inputs;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (file.isFile()) {
            inputs.push_back({path, true});
            continue;
        }
        if (!file.isDir())
            throw Failure(
                (file.exists() ? Text::tr("%1 is neither a file nor a folder.") : Text::tr("%1 does not exist."))
                    .arg(path));
        QStringList found;
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext(); job.check())
            found << entries.next();
        found.sort();
        for (const QString& entry : found) {
            if (!QFileInfo(entry).path().endsWith(u".snapshot"))
                inputs.push_back({entry, false});
        }
    }
    return inputs;
}

/// The same bytes read in the same way are the same import, whatever the file is called.
std::string fingerprint(const QString& path, const ReadOptions& options, const Job& job)
{
    constexpr qint64 chunkBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(Text::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    QStringList manner{options.onlySource, options.encoding.toLower(),
                       QString::number(static_cast<int>(options.dateOrder))};
    for (const auto& [role, header] : options.columns)
        manner << role << header;
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    for (QByteArray bytes = manner.join(u'\n').toUtf8(); !bytes.isEmpty(); bytes = file.read(chunkBytes)) {
        job.check();
        XXH3_128bits_update(&state, bytes.constData(), static_cast<size_t>(bytes.size()));
    }
    const XXH128_hash_t hash = XXH3_128bits_digest(&state);
    return u"%1%2"_s.arg(hash.high64, 16, 16, QChar(u'0')).arg(hash.low64, 16, 16, QChar(u'0')).toStdString();
}

Format formatOf(const InputFile& file, const ReadOptions& options)
{
    for (const Format& format : allFormats()) {
        if (options.format.isEmpty() ? format.recognises(file.text(), options)
                                     : options.format == QLatin1String(format.name))
            return format;
    }
    failAt(file.path(), linePlace(1),
           Text::tr("This is neither OpenAlex JSON nor a table with a header such as “id,title,date”, “citing,cited” "
                    "or “paper,source,tag”."));
}

class FileImporter
{
public:
    FileImporter(RecordWriter& writer, ImportReport& report, const ReadOptions& options, const Job& job)
        : m_writer(writer)
        , m_report(report)
        , m_options(options)
        , m_job(job)
    {
    }

    void import(const Input& input)
    {
        // A folder may hold notes and the corpus itself; a file that was named, or is plainly data, must be read.
        if (!input.wasNamed && !isData(input.path))
            return note(input.path, Text::tr("The file is in no format that Tagscope reads, and was left out."));
        if (isSqliteFile(input.path))
            throw Failure(
                Text::tr("%1 is a SQLite database, which cannot be imported. If it is a Tagscope corpus, open it.")
                    .arg(input.path));
        InputFile file(input.path, m_options.encoding, m_job);
        if (trimmed(file.text()).empty() && file.readMore() && !file.readMore())
            return note(input.path, Text::tr("The file is empty."));
        const Format format = formatOf(file, m_options);
        const std::string print = fingerprint(input.path, m_options, m_job);
        ImportReport::File& entry = m_report.files.emplace_back(
            ImportReport::File{input.path, toQString(format.name), 0, m_writer.hasImported(print)});
        if (entry.wasImportedBefore)
            return;
        format.read({file, m_options, m_job, m_report.problems, [&](const Record& record) {
                         if (entry.records++ == 0)
                             m_writer.beginImport(QFileInfo(input.path).fileName(), entry.format, print,
                                                  m_options.onlySource);
                         m_writer.add(record);
                     }});
        if (entry.records == 0)
            note(input.path, Text::tr("The file holds no record."));
    }

private:
    static bool isData(const QString& path)
    {
        static const QStringList suffixes{u"csv"_s, u"tsv"_s, u"json"_s, u"jsonl"_s, u"ndjson"_s, u"gz"_s};
        return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    }

    void note(const QString& path, const QString& cause)
    {
        m_report.problems.add(Problem::Severity::Kept, path, cause, {});
    }

    RecordWriter& m_writer;
    ImportReport& m_report;
    const ReadOptions& m_options;
    const Job& m_job;
};

void checkOptions(const ReadOptions& options)
{
    if (const QString problem = sourceNameProblem(options.onlySource);
        !options.onlySource.isEmpty() && !problem.isEmpty())
        throw Failure(problem, Failure::Remedy::FixCall);
    if (!options.format.isEmpty() && !formatNames().contains(options.format))
        throw Failure(
            Text::tr("“%1” is not a format. The formats are: %2.").arg(options.format, formatNames().join(u", ")),
            Failure::Remedy::FixCall);
}

[[noreturn]] void failForNoRecords(const Problems& problems)
{
    constexpr int listedProblems = 10;
    QStringList lines{Text::tr("No record could be read.")};
    for (const Problem& problem : problems.all()) {
        if (lines.size() <= listedProblems)
            lines << problem.details();
    }
    throw Failure(lines.join(u'\n'));
}

} // namespace

QString ImportReport::summary() const
{
    if (std::ranges::none_of(files, [](const File& file) { return file.records > 0; }))
        return Text::tr("Nothing changed: all of this was imported before.");
    QString text = Text::tr("The corpus now has %Ln paper(s), %1 of them new.", nullptr, static_cast<int>(papersAfter))
                       .arg(formatCount(papersAfter - std::min(papersBefore, papersAfter)));
    if (problems.skipped() > 0)
        text += u' ' + Text::tr("%Ln bad row(s) had to be skipped.", nullptr, static_cast<int>(problems.skipped()));
    return text;
}

QStringList formatNames()
{
    QStringList names;
    for (const Format& format : allFormats())
        names << toQString(format.name);
    return names;
}

ImportReport importRecords(const QString& corpusPath, const Job& job,
                           const std::function<bool(RecordWriter&, ImportReport&)>& write)
{
    const Stopwatch whole;
    ImportReport report;
    writeCorpus(corpusPath, job, [&](SQLite::Database& database) {
        report.papersBefore = report.papersAfter = countPapers(database);
        RecordWriter writer(database);
        if (!write(writer, report))
            return;
        derivePapers(database, writer.addedDescriptions(), report.problems, job);
        writer.finish();
        report.papersAfter = countPapers(database);
        const Stopwatch indexing;
        writer.indexForSearch(job);
        report.searchIndexSeconds = indexing.seconds();
        job.report(Text::tr("Saving"));
    });
    report.importSeconds = whole.seconds() - report.searchIndexSeconds;
    return report;
}

ImportReport importFiles(const QString& corpusPath, const QStringList& paths, const ReadOptions& options,
                         const Job& job)
{
    checkOptions(options);
    const std::vector<Input> inputs = listInputs(paths, job);
    return importRecords(corpusPath, job, [&](RecordWriter& writer, ImportReport& report) {
        FileImporter importer(writer, report, options, job);
        for (const Input& input : inputs)
            importer.import(input);
        const bool readAny = std::ranges::any_of(report.files, [](const auto& file) { return file.records > 0; });
        if (!readAny && std::ranges::none_of(report.files, &ImportReport::File::wasImportedBefore))
            failForNoRecords(report.problems);
        return readAny;
    });
}

} // namespace tagscope
