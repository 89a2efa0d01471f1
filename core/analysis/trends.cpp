// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/trends.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/stats/inference.h"

#include <algorithm>

namespace tagscope {
namespace {

void scoreGroup(Trends::Group& group, const Measurement& measurement, const std::vector<size_t>& seeds, const Job& job)
{
    std::vector<std::vector<double>> aucs(measurement.results.size());
    group.scores.resize(aucs.size());
    for (size_t column = 0; column < aucs.size(); ++column) {
        const Result& result = measurement.results[column];
        if (!result.summary)
            continue;
        size_t tagged = 0;
        for (const size_t seed : seeds) {
            aucs[column].push_back(result.aucs[seed]);
            tagged += result.seedTagCounts[seed] > 0 ? 1 : 0;
        }
        group.scores[column] = {
            meanOf(aucs[column]), {}, fractionOf(tagged, seeds.size()), shareInterval(tagged, seeds.size())};
    }
    const auto intervals = meanIntervals({aucs.begin(), aucs.end()}, measurement.plan->parameters().randomSeed, job);
    for (size_t column = 0; column < aucs.size(); ++column)
        group.scores[column].interval = intervals[column];
}

} // namespace

Trends trendsOf(const MeasurementPtr& measurement, const QString& field, const Job& job)
{
    job.report(Text::tr("Grouping seeds"));
    Trends trends{measurement, field.trimmed().toCaseFolded(), {}};
    const QStringList values = fieldValues(*measurement->plan->corpus, trends.field, measurement->seeds, job);
    // Spellings that differ in letter case are one group, as they are to a filter.
    std::map<QString, std::vector<size_t>> seedsByValue;
    for (qsizetype seed = 0; seed < values.size(); ++seed)
        seedsByValue[values[seed].toCaseFolded()].push_back(static_cast<size_t>(seed));
    std::vector<std::vector<size_t>> members;
    for (auto& [value, seeds] : seedsByValue) {
        trends.groups.push_back({values[static_cast<qsizetype>(seeds.front())], seeds.size(), {}});
        members.push_back(std::move(seeds));
    }
    job.forEach(members.size(), [&](size_t group, unsigned) {
        scoreGroup(trends.groups[group], *measurement, members[group], job.withThreads(1));
    });
    if (trends.field != yearField) {
        std::ranges::stable_sort(trends.groups, {}, [](const Trends::Group& group) {
            return std::pair(!group.isRanked(),
                             group.isRanked() ? group.scores[0].mean.value_or(0) : -static_cast<double>(group.seeds));
        });
    }
    return trends;
}

} // namespace tagscope
