// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/comparison.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/stats/inference.h"

#include <algorithm>
#include <cmath>

namespace tagscope {
namespace {

/// Rounded up to two significant digits, as it is only a guide.
size_t seedsToShow(double difference, double variance)
{
    constexpr double z80 = 0.8416;
    const double seeds = std::max(
        2.0, variance * std::pow((z975 + z80) / std::max(std::abs(difference), leastDifferenceThatMatters), 2));
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(seeds)) - 1));
    return static_cast<size_t>(std::ceil(seeds / unit) * unit);
}

void adjustTogether(std::vector<Difference>& differences)
{
    std::vector<double> p;
    std::ranges::transform(differences, std::back_inserter(p), &Difference::p);
    p = holmAdjusted(p);
    for (size_t i = 0; i < differences.size(); ++i)
        differences[i].adjustedP = p[i];
}

} // namespace

Verdict Difference::verdict() const
{
    // Two sources that tie on every seed can differ in the last bits.
    constexpr double roundingError = 1e-12;
    if (!interval || (interval->low <= roundingError && interval->high >= -roundingError))
        return Verdict::Unclear;
    return std::abs(mean) >= leastDifferenceThatMatters - roundingError ? Verdict::Better : Verdict::SlightlyHigher;
}

bool Difference::isNegligible() const
{
    return interval && std::max(-interval->low, interval->high) < leastDifferenceThatMatters;
}

std::vector<Difference> pairedDifferences(const Measurement& measurement,
                                          const std::vector<std::pair<size_t, size_t>>& pairs, const Job& job)
{
    std::vector<Difference> differences;
    for (const auto& [first, second] : pairs) {
        if (measurement.results[first].summary && measurement.results[second].summary)
            differences.push_back({first, second, 0, {}, 1, 1, {}});
    }
    job.forEach(differences.size(), [&](size_t index, unsigned) {
        Difference& difference = differences[index];
        std::vector<double> bySeed(measurement.seeds.size());
        std::ranges::transform(measurement.results[difference.first].aucs, measurement.results[difference.second].aucs,
                               bySeed.begin(), std::minus());
        difference.mean = meanOf(bySeed);
        difference.interval = meanInterval(bySeed, measurement.plan->parameters().randomSeed);
        difference.p = signedRankP(bySeed);
        if (difference.interval && difference.verdict() == Verdict::Unclear && !difference.isNegligible())
            difference.seedsToSettle = std::max(seedsToShow(difference.mean, varianceOf(bySeed)), bySeed.size() + 1);
    });
    adjustTogether(differences);
    return differences;
}

std::vector<Difference> allDifferences(const Measurement& measurement, size_t columnCount, const Job& job)
{
    const auto scoreOf = [&](size_t column) { return measurement.results[column].summary.value_or(Summary()).mean; };
    std::vector<std::pair<size_t, size_t>> pairs;
    for (size_t a = 0; a < columnCount; ++a) {
        for (size_t b = a + 1; b < columnCount; ++b)
            pairs.push_back(scoreOf(a) > scoreOf(b) ? std::pair(a, b) : std::pair(b, a));
    }
    std::ranges::stable_sort(pairs, std::greater(),
                             [&](const auto& pair) { return std::pair(scoreOf(pair.first), scoreOf(pair.second)); });
    return pairedDifferences(measurement, pairs, job);
}

SetComparison compareSeedSets(const Planner& planner, const Request& request, const QStringList& against,
                              const Job& job)
{
    const PlanPtr watched = planner.plan(request, job);
    const PaperSet& own = watched->frame->key().seedSet;
    if (!own)
        throw Failure(Text::tr("Choose the seeds to watch first, such as one year's, to set them against others."),
                      Failure::Remedy::FixCall);
    auto others = std::make_shared<std::vector<Paper>>();
    std::ranges::set_difference(*planner.papersOf(against, job), *own, std::back_inserter(*others));
    if (others->empty())
        throw Failure(Text::tr("No paper is left to compare with: the other set holds none outside the first."));
    Request otherRequest = request;
    otherRequest.parameters.where = against;
    otherRequest.parameters.seedSet = others;

    SetComparison comparison{
        measure(watched, Detail::Plots, job), measure(planner.plan(otherRequest, job), Detail::Plots, job), {}};
    for (size_t column = 0; column < request.pairs.size(); ++column) {
        const std::vector<double>& a = comparison.watched->results[column].aucs;
        const std::vector<double>& b = comparison.other->results[column].aucs;
        if (a.empty() || b.empty() || watched->columns[column].isBaseline())
            continue;
        Difference& difference =
            comparison.differences.emplace_back(Difference{column,
                                                           column,
                                                           meanOf(a) - meanOf(b),
                                                           differenceInterval(a, b, request.parameters.randomSeed),
                                                           rankSumP(a, b),
                                                           1,
                                                           {}});
        if (difference.interval && difference.verdict() == Verdict::Unclear && !difference.isNegligible())
            difference.seedsToSettle = seedsToShow(difference.mean, varianceOf(a) + varianceOf(b));
    }
    adjustTogether(comparison.differences);
    return comparison;
}

std::vector<size_t> columnsBelow(const Measurement& measurement, double limit)
{
    std::vector<size_t> columns;
    for (size_t column = 0; column < measurement.results.size(); ++column) {
        const auto& summary = measurement.results[column].summary;
        if (summary && summary->interval && summary->interval->high < limit
            && !measurement.plan->columns[column].isBaseline())
            columns.push_back(column);
    }
    return columns;
}

Augmentation augment(const Planner& planner, const QString& base, QStringList additions, const Parameters& parameters,
                     const Job& job)
{
    const Corpus& corpus = *planner.corpus();
    const SourceSet ofBase = SourceSpec::parse(corpus, base).own;
    std::vector<SourceSet> added;
    SourceSet together;
    additions.prepend(base);
    for (const QString& name : additions) {
        SourceSpec spec = SourceSpec::parse(corpus, name);
        if (spec.isRandom())
            throw Failure(
                Text::tr("“%1” is random. Name only real sources: each addition gets its random control.").arg(name),
                Failure::Remedy::FixCall);
        std::erase_if(spec.own, [&](uint32_t source) { return std::ranges::binary_search(ofBase, source); });
        if (!spec.own.empty() && std::ranges::count(added, spec.own) == 0)
            added.push_back(spec.own);
        together = united(together, spec.own);
    }
    if (added.empty())
        throw Failure(Text::tr("There is nothing to add to %1. Choose another source besides it.").arg(base),
                      Failure::Remedy::FixCall);
    if (std::ranges::count(added, together) == 0)
        added.push_back(together);

    Augmentation result;
    QStringList columns{base};
    std::vector<std::pair<size_t, size_t>> pairs;
    for (const SourceSet& sources : added) {
        const QStringList names = sourceNames(corpus, sources);
        result.additions.push_back({names.join(u'+'), {}, {}});
        for (const QString& joint : {QStringLiteral("+"), u'+' + randomBaseline + u':'}) {
            pairs.emplace_back(columns.size(), 0);
            columns << base + joint + names.join(joint);
        }
    }
    result.measurement = measure(planner.plan({ownPairs(columns), parameters}, job), Detail::Plots, job);
    for (const Difference& difference : pairedDifferences(*result.measurement, pairs, job)) {
        Augmentation::Addition& addition = result.additions[(difference.first - 1) / 2];
        (difference.first % 2 == 1 ? addition.gain : addition.controlGain) = difference;
    }
    return result;
}

} // namespace tagscope
