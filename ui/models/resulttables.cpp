// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/models/resulttables.h"

#include "core/jobs/failure.h"
#include "core/measure/findings.h"
#include "ui/figures/style.h"

namespace tagscope {
namespace {

Cell sourceCell(const Plan& plan, size_t column, const QStringList& colourOrder)
{
    const Column& sources = plan.columns[column];
    return {sources.pair.name(), {}, sourceColour(colourOrder, sources.pair.sample), legendOf(plan, column)};
}

Heading sourceHeading()
{
    return {Text::tr("Source"),
            Text::tr("Whose tags are compared. In a>b, the seeds have a's tags and their samples b's."),
            Heading::Kind::LongWords};
}

} // namespace

void showScores(GridModel& model, const Measurement& measurement, const QStringList& colourOrder)
{
    std::vector<GridModel::Row> rows;
    for (size_t column = 0; column < measurement.results.size(); ++column) {
        const Result& result = measurement.results[column];
        const Cell name = sourceCell(*measurement.plan, column, colourOrder);
        if (const auto& summary = result.summary)
            rows.push_back({name,
                            Cell::score(summary->mean, 3),
                            {describeInterval(summary->interval), summary->interval.value_or(Interval()).low},
                            Cell::score(summary->box.q1),
                            Cell::score(summary->box.median),
                            Cell::score(summary->box.q3),
                            Cell::percent(result.positiveCoverage),
                            Cell::percent(result.negativeCoverage)});
        else
            rows.push_back({name, {Text::tr("none"), {}, {}, measurement.plan->columns[column].whyUndefined}});
    }
    model.setRows(
        {sourceHeading(),
         {Text::tr("Mean"), Text::tr("The consistency: how often a cited paper is more like the seed than an uncited "
                                     "one. Chance gives a half.")},
         {Text::tr("95% interval"), Text::tr("Where the mean would likely fall with other seeds of this corpus.")},
         {Text::tr("Q1"), Text::tr("A quarter of the seeds score lower.")},
         {Text::tr("Median"), Text::tr("Half of the seeds score lower.")},
         {Text::tr("Q3"), Text::tr("A quarter of the seeds score higher.")},
         {Text::tr("Cited\ntagged"),
          Text::tr("Coverage: the share of the cited papers that have any tag from this source.")},
         {Text::tr("Uncited\ntagged"),
          Text::tr("Coverage: the share of the uncited papers that have any tag from this source.")}},
        std::move(rows));
}

void showThresholds(GridModel& model, const Measurement& measurement, const QStringList& colourOrder)
{
    std::vector<GridModel::Row> rows;
    for (size_t column = 0; column < measurement.results.size(); ++column) {
        for (const RocPoint& point : measurement.results[column].thresholds)
            rows.push_back({sourceCell(*measurement.plan, column, colourOrder),
                            {describeThreshold(measurement.plan->parameters(), point.threshold), point.threshold},
                            Cell::percent(point.trueRate),
                            Cell::percent(point.falseRate)});
    }
    model.setRows(
        {sourceHeading(),
         {Text::tr("Threshold"), Text::tr("How much a paper must have in common with the seed.")},
         {Text::tr("Cited"), Text::tr("The share of cited papers that reach it: the true-positive rate.")},
         {Text::tr("Uncited"), Text::tr("The share of uncited papers that reach it: the false-positive rate.")}},
        std::move(rows));
}

} // namespace tagscope
