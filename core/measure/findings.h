// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/measure/measurement.h"
#include "core/text/table.h"

/// A measurement in a librarian's words. The window and the command line say the same.
namespace tagscope {

/// Something that could mislead the reader of a score.
struct Caution {
    /// The change of settings that the text suggests.
    enum class Remedy { None, TaggedOnly, MatchByLabel, MoreSeeds, FetchMore };
    /// What MoreSeeds asks for.
    static constexpr uint32_t manySeeds = 10000;

    QString text;
    Remedy remedy = Remedy::None;
};

/// A column's name; that of a plain `random` says whose tags it borrows.
QString legendOf(const Plan& plan, size_t column);
/// The finding in a sentence or two.
QString headline(const Measurement& measurement);
std::vector<Caution> cautions(const Measurement& measurement);
/// The limits of any score, whatever its numbers.
QString generalCaution();
/// What was drawn, and what could not be.
QString describeSample(const Measurement& measurement);
/// "month", "at least 3 shared tags", "0.74 to 0.80".
QString describeGranularity(Granularity granularity);
QString describeThreshold(const Parameters& parameters, double threshold);
QString describeInterval(const std::optional<Interval>& interval, int decimals = 2);
Cell intervalCell(const std::optional<Interval>& interval, int decimals = 2);
/// "n = 100, k = 10, m = 2, by month", and whatever else is not the default.
QString describeSettings(const Parameters& parameters);
/// How the scores were found, for a caption.
QString describeMethod(const Measurement& measurement);
QString explainNoSeeds(const Plan& plan);

} // namespace tagscope
