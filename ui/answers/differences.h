// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/comparison.h"
#include "core/text/table.h"
#include "ui/figures/charts.h"

/// The words and columns that all comparisons share.
namespace tagscope {

/// "0.11 (95% interval 0.08 to 0.14)", turned round if the mean is below 0.
QString describeDifference(const Difference& difference);
/// For an unclear difference.
QString whatWouldSettle(const Difference& difference, size_t eligibleSeeds);

void appendDifferenceHeadings(std::vector<Heading>& headings, const QString& testTip);
/// `much` and `little` name a clear difference that matters, and one that does not.
void appendDifferenceCells(Table::Row& row, const Difference& difference, const QString& much, const QString& little);

} // namespace tagscope
