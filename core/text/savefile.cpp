// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text/savefile.h"

#include "core/jobs/failure.h"

#include <QSaveFile>

namespace tagscope {

void saveFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice that its own last flush failed.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw Failure(Text::tr("%1 could not be written: %2.").arg(path, file.errorString()));
}

} // namespace tagscope
