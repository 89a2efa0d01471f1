// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/measure/measurement.h"

namespace tagscope {

/// What a difference between two means amounts to.
enum class Verdict { Unclear, SlightlyHigher, Better };

/// A clear difference below this is only "slightly higher".
constexpr double leastDifferenceThatMatters = 0.02;

struct Difference {
    size_t first = 0; ///< Columns. The difference is the first's mean less the second's.
    size_t second = 0;
    double mean = 0;
    std::optional<Interval> interval;
    double p = 1;
    double adjustedP = 1; ///< By Holm, over the differences that were asked for together.
    /// Roughly how many seeds would show a difference of this size, or of the least that matters, four times in five.
    std::optional<size_t> seedsToSettle;

    Verdict verdict() const;
    /// The whole interval lies below the least difference that matters.
    bool isNegligible() const;
};

/// Paired by seed. Pairs with an undefined column are left out.
std::vector<Difference> pairedDifferences(const Measurement& measurement,
                                          const std::vector<std::pair<size_t, size_t>>& pairs, const Job& job);
/// Every pair of the first `columnCount` columns, the one with the higher mean first.
std::vector<Difference> allDifferences(const Measurement& measurement, size_t columnCount, const Job& job);

/// The same sources on two sets of seeds, which share none.
struct SetComparison {
    MeasurementPtr watched;
    MeasurementPtr other;
    std::vector<Difference> differences; ///< Watched less other, unpaired; `first` is the column.
};

/// The other set is that of the conditions `against`, or with none the whole corpus, less the request's seed set.
SetComparison compareSeedSets(const Planner& planner, const Request& request, const QStringList& against,
                              const Job& job);

/// The columns, other than baselines, whose mean's whole interval lies below `limit`.
std::vector<size_t> columnsBelow(const Measurement& measurement, double limit);

/// One base source with each addition, and with all together, each beside its random control.
struct Augmentation {
    struct Addition {
        QString name;
        std::optional<Difference> gain; ///< Against the base, which is column 0.
        std::optional<Difference> controlGain;
    };

    MeasurementPtr measurement;
    std::vector<Addition> additions;
};

/// Throws Failure if there is no addition, or a source is random.
Augmentation augment(const Planner& planner, const QString& base, QStringList additions, const Parameters& parameters,
                     const Job& job);

} // namespace tagscope
