// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace tagscope {

struct Interval {
    double low = 0;
    double high = 0;

    bool contains(double value) const { return low <= value && value <= high; }
};

/// Quartiles are R's type 7. The whiskers reach the furthest values within 1.5 IQR of the box.
struct TukeyBox {
    double q1 = 0;
    double median = 0;
    double q3 = 0;
    Interval whiskers;
    size_t outliers = 0;
};

struct Summary {
    double mean = 0;
    std::optional<Interval> interval;
    TukeyBox box;
};

/// All of these need at least one value.
double meanOf(std::span<const double> values);
TukeyBox tukeyBox(std::span<const double> values);
/// The mean's 95% interval: a percentile bootstrap, the normal interval above 5,000 values, and none for one.
std::optional<Interval> meanInterval(std::span<const double> values, uint64_t randomSeed);
Summary summarise(std::span<const double> values, uint64_t randomSeed);

} // namespace tagscope
