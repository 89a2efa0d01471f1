// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/importing/inputfile.h"

#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <QFile>
#include <QFileInfo>

#include <zlib.h>

#include <algorithm>

namespace tagscope {

QString linePlace(size_t line)
{
    return Text::tr("line %1").arg(formatCount(line));
}

void failAt(const QString& path, const QString& place, const QString& cause)
{
    throw Failure(Text::tr("%1, %2: %3").arg(path, place, cause));
}

InputFile::InputFile(QString path, const QString& encoding, Job job)
    : m_path(std::move(path))
    , m_job(std::move(job))
    , m_size(QFileInfo(m_path).size())
    , m_file(gzopen(QFile::encodeName(m_path).constData(), "rb"), gzclose)
    , m_decoder(encoding.isEmpty() ? "UTF-8" : encoding.toLatin1().constData())
{
    if (!m_file)
        throw Failure(Text::tr("%1 cannot be read: %2.").arg(m_path, qt_error_string()));
    if (!m_decoder.isValid())
        throw Failure(Text::tr("“%1” is not a known encoding. Try UTF-8, UTF-16 or windows-1252.").arg(encoding),
                      Failure::Remedy::FixCall);
    const QByteArray start = readBytes();
    if (const auto marked = QStringConverter::encodingForData(start))
        m_decoder = QStringDecoder(*marked);
    append(start);
}

bool InputFile::readMore()
{
    if (m_ended)
        return false;
    m_job.report(Text::tr("Reading %1").arg(QFileInfo(m_path).fileName()), fractionOf(gzoffset(m_file.get()), m_size));
    m_text.erase(0, std::exchange(m_consumed, 0));
    const QByteArray bytes = readBytes();
    m_ended = bytes.isEmpty();
    // The closing line break also shows up a character that the file's end cut in two.
    append(m_ended ? QByteArray(QStringEncoder(m_decoder.name())(u"\n")) : bytes);
    return true;
}

QByteArray InputFile::readBytes()
{
    constexpr int chunkBytes = 1 << 18;
    QByteArray bytes(chunkBytes, Qt::Uninitialized);
    const int size = gzread(m_file.get(), bytes.data(), chunkBytes);
    bytes.truncate(std::max(size, 0));
    int error = Z_OK;
    gzerror(m_file.get(), &error);
    if (error == Z_OK)
        return bytes;
    const QString place = linePlace(m_lineBreaks + static_cast<size_t>(bytes.count('\n')) + 1);
    if (error == Z_ERRNO)
        failAt(m_path, place, qt_error_string());
    failAt(m_path, place,
           error == Z_BUF_ERROR ? Text::tr("The gzip data is cut off. Download or copy the file again.")
                                : Text::tr("The gzip data is damaged. Download or copy the file again."));
}

void InputFile::append(const QByteArray& bytes)
{
    const QString decoded = m_decoder(bytes);
    if (const qsizetype zero = decoded.indexOf(QChar(0)); zero >= 0 || m_decoder.hasError()) {
        const QStringView before =
            QStringView(decoded).left(m_decoder.hasError() ? decoded.indexOf(QChar::ReplacementCharacter) : zero);
        const QString place = linePlace(m_lineBreaks + static_cast<size_t>(before.count(u'\n')) + 1);
        if (zero >= 0)
            failAt(m_path, place,
                   Text::tr("This is not text: it holds zero bytes. Save a spreadsheet as CSV (UTF-8), and unpack a "
                            "zip file."));
        throw Failure(
            Text::tr("%1, %2: The text is not valid %3. Save it as UTF-8, or name its encoding, such as windows-1252.")
                .arg(m_path, place, QString::fromLatin1(m_decoder.name())),
            Failure::Remedy::ChooseEncoding);
    }
    const QByteArray utf8 = m_toUtf8(decoded);
    m_lineBreaks += static_cast<size_t>(std::ranges::count(utf8, '\n'));
    m_text.append(utf8.constData(), static_cast<size_t>(utf8.size()));
}

} // namespace tagscope
