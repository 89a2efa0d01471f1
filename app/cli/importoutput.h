// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"
#include "core/importing/importer.h"

namespace tagscope::cli {

/// Prints the report's problems as warnings, builds the snapshot, and describes what was imported.
Output finishImport(const QString& corpusPath, const ImportReport& report, const Job& job);

} // namespace tagscope::cli
