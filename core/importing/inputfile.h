// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/jobs/job.h"

#include <QStringConverter>

#include <memory>
#include <string>
#include <string_view>

struct gzFile_s;

namespace tagscope {

/// A file, gzipped or not, as a stream of UTF-8 that always ends in a line break. Throws Failure.
class InputFile
{
public:
    /// With no `encoding`, the file is UTF-8 or has a byte-order mark.
    InputFile(QString path, const QString& encoding, Job job);

    const QString& path() const { return m_path; }
    /// What has been read and not yet consumed. Valid until the next readMore().
    std::string_view text() const { return std::string_view(m_text).substr(m_consumed); }
    /// False at the end of the file. Reports progress.
    bool readMore();
    void consume(size_t bytes) { m_consumed += bytes; }

private:
    QByteArray readBytes();
    void append(const QByteArray& bytes);

    QString m_path;
    Job m_job;
    qint64 m_size;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_file;
    QStringDecoder m_decoder;
    QStringEncoder m_toUtf8{QStringEncoder::Utf8};
    std::string m_text;
    size_t m_consumed = 0;
    size_t m_lineBreaks = 0;
    bool m_ended = false;
};

/// "line 1,204"
QString linePlace(size_t line);
/// Throws a Failure that names the file, the place and the cause.
[[noreturn]] void failAt(const QString& path, const QString& place, const QString& cause);

} // namespace tagscope
