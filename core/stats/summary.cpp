// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/stats/summary.h"

#include "core/jobs/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace tagscope {
namespace {

constexpr size_t resamples = 2000;
constexpr size_t mostBootstrapped = 5000;

/// Reorders `values`.
double quantileOf(std::vector<double>& values, double share)
{
    const double position = share * static_cast<double>(values.size() - 1);
    const auto lower = values.begin() + static_cast<ptrdiff_t>(position);
    std::nth_element(values.begin(), lower, values.end());
    const double upper = lower + 1 == values.end() ? *lower : *std::min_element(lower + 1, values.end());
    return *lower + (position - std::floor(position)) * (upper - *lower);
}

Interval normalInterval(std::span<const double> values)
{
    constexpr double z975 = 1.959963984540054;
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const auto count = static_cast<double>(values.size());
    const double halfWidth = z975 * std::sqrt(squares / (count - 1) / count);
    return {mean - halfWidth, mean + halfWidth};
}

double resampledMean(std::span<const double> values, Random& random)
{
    // Each half of a random number makes one draw; among 5,000 values its bias is about one in a million.
    const uint64_t count = values.size();
    double even = 0;
    double odd = count % 2 == 1 ? values[random.below(count)] : 0;
    for (size_t pair = 0; pair < count / 2; ++pair) {
        const uint64_t bits = random.next();
        even += values[(bits >> 32U) * count >> 32U];
        odd += values[(bits & UINT32_MAX) * count >> 32U];
    }
    return (even + odd) / static_cast<double>(count);
}

} // namespace

double meanOf(std::span<const double> values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

TukeyBox tukeyBox(std::span<const double> values)
{
    std::vector<double> order(values.begin(), values.end());
    TukeyBox box{quantileOf(order, 0.25), quantileOf(order, 0.5), quantileOf(order, 0.75), {}, 0};
    // A score that lies on a fence must not fall off it by rounding.
    const double reach = 1.5 * (box.q3 - box.q1) + 1e-12;
    const Interval fences{box.q1 - reach, box.q3 + reach};
    box.whiskers = {fences.high, fences.low};
    for (const double value : values) {
        if (fences.contains(value))
            box.whiskers = {std::min(box.whiskers.low, value), std::max(box.whiskers.high, value)};
        else
            ++box.outliers;
    }
    return box;
}

std::optional<Interval> meanInterval(std::span<const double> values, uint64_t randomSeed)
{
    if (values.size() < 2)
        return std::nullopt;
    if (values.size() > mostBootstrapped)
        return normalInterval(values);
    Random random(randomSeed);
    std::vector<double> means(resamples);
    for (double& mean : means)
        mean = resampledMean(values, random);
    return Interval{quantileOf(means, 0.025), quantileOf(means, 0.975)};
}

Summary summarise(std::span<const double> values, uint64_t randomSeed)
{
    return {meanOf(values), meanInterval(values, randomSeed), tukeyBox(values)};
}

} // namespace tagscope
