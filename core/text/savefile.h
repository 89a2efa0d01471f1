// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>

namespace tagscope {

/// Replaces the file only once the new one is whole. Throws Failure.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace tagscope
