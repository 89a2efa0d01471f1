// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/measure/measurement.h"

namespace tagscope {

/// A measurement's seeds, grouped by their year, journal or an attribute.
struct Trends {
    /// A smaller group is shown, but not ranked.
    static constexpr size_t leastSeeds = 20;

    struct Score {
        std::optional<double> mean; ///< Nothing if the column is undefined.
        std::optional<Interval> interval;
        double coverage = 0; ///< The share of the group's seeds that are tagged.
        Interval coverageInterval;
    };
    struct Group {
        QString value; ///< Empty for the seeds that have none.
        size_t seeds = 0;
        std::vector<Score> scores; ///< By column.

        bool isRanked() const { return seeds >= leastSeeds && !value.isEmpty(); }
    };

    MeasurementPtr measurement;
    QString field;
    /// Years in order. Otherwise the ranked groups, weakest first in the first column, then the rest by size.
    std::vector<Group> groups;
};

Trends trendsOf(const MeasurementPtr& measurement, const QString& field, const Job& job);

} // namespace tagscope
