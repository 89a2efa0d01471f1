// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/measure/measurement.h"
#include "ui/models/tablemodel.h"

namespace tagscope {

/// The table of the box plot: a row for each column.
void showScores(GridModel& model, const Measurement& measurement, const QStringList& colourOrder);
/// The table of the ROC plot.
void showThresholds(GridModel& model, const Measurement& measurement, const QStringList& colourOrder);

} // namespace tagscope
