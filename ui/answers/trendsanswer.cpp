// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/answers/answer.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/measure/tables.h"
#include "core/text/strings.h"
#include "ui/figures/charts.h"

namespace tagscope {
namespace {

QString fieldTitle(const QString& field)
{
    return field == yearField ? Text::tr("year") : (field == journalField ? Text::tr("journal") : field);
}

QString groupName(const Trends::Group& group)
{
    return group.value.isEmpty() ? Text::tr("(not known)") : group.value;
}

/// Of the first column. The weakest of many groups is low by chance alone, so the words are careful.
QString trendsHeadline(const Trends& trends)
{
    std::vector<const Trends::Group*> ranked;
    for (const Trends::Group& group : trends.groups) {
        if (group.isRanked() && group.scores[0].mean)
            ranked.push_back(&group);
    }
    const QString source = trends.measurement->plan->columns[0].pair.name();
    if (!trends.measurement->results[0].summary)
        return trends.measurement->plan->columns[0].whyUndefined;
    if (ranked.size() < 2)
        return Text::tr("By %1, fewer than two groups have the %2 seeds that it takes to rank them. More seeds, or a "
                        "wider filter, would help.")
            .arg(fieldTitle(trends.field), formatCount(Trends::leastSeeds));
    const auto [lowest, highest] =
        std::ranges::minmax(ranked, {}, [](const Trends::Group* group) { return group->scores[0].mean; });
    const auto facts = [](const Trends::Group& group) {
        return Text::tr("%1 (%2, with %3 of %Ln seed(s) tagged)", nullptr, static_cast<int>(group.seeds))
            .arg(excerpt(group.value), formatScore(group.scores[0].mean.value_or(0)),
                 formatPercent(group.scores[0].coverage));
    };
    const bool overlaps =
        lowest->scores[0].interval.value_or(Interval()).high >= highest->scores[0].interval.value_or(Interval()).low;
    return Text::tr("By %1, %2 is weakest in %3 and strongest in %4.")
               .arg(fieldTitle(trends.field), source, facts(*lowest), facts(*highest))
           + (overlaps ? u' ' + Text::tr("Their intervals overlap, so this may be chance.") : QString());
}

Table trendsTable(const Trends& trends)
{
    Table table{
        u"groups"_s,
        Text::tr("Groups"),
        {{u"group"_s, Text::tr("Group"), Text::tr("Press Enter to limit the seeds to this group."),
          Heading::Kind::LongWords},
         {u"source"_s, Text::tr("Source"), {}, Heading::Kind::Words},
         {u"seeds"_s, Text::tr("Seeds"), Text::tr("Groups under 20 are grey, and not ranked.")},
         meanHeading(),
         intervalHeading(),
         {u"coverage"_s, Text::tr("Tagged"), Text::tr("Coverage: the share of the group's seeds that have any tag.")},
         {u"coverage_ci"_s, Text::tr("Its interval"), Text::tr("Wilson's 95% interval."), Heading::Kind::Interval},
         {u"rank"_s, Text::tr("Rank"), Text::tr("1 is this source's weakest group.")}}};
    const Plan& plan = *trends.measurement->plan;
    for (const Trends::Group& group : trends.groups) {
        for (size_t column = 0; column < plan.columns.size(); ++column) {
            const Trends::Score& score = group.scores[column];
            Table::Row row{{group.value, {}, {}, groupName(group)},
                           sourceCell(plan, column),
                           Cell::count(group.seeds),
                           Cell::score(score.mean, 3),
                           intervalCell(score.interval)};
            if (score.mean)
                row.insert(row.end(), {Cell::percent(score.coverage),
                                       {Text::tr("%1 to %2")
                                            .arg(formatPercent(score.coverageInterval.low),
                                                 formatPercent(score.coverageInterval.high)),
                                        score.coverageInterval.low,
                                        {},
                                        {},
                                        score.coverageInterval.high}});
            if (score.mean && group.isRanked())
                row.push_back(Cell::count(
                    1 + static_cast<size_t>(std::ranges::count_if(trends.groups, [&](const Trends::Group& other) {
                        return other.isRanked() && other.scores[column].mean < score.mean;
                    }))));
            for (Cell& cell : row)
                cell.isFaint = !group.isRanked();
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

/// Consistency and coverage of the groups at `positions`, which gives nothing for a group that is left out.
std::vector<Panel> trendPanels(const Trends& trends,
                               const std::function<std::optional<double>(size_t group)>& positions)
{
    const Plan& plan = *trends.measurement->plan;
    const Axis years{Text::tr("The seed's year"), 0, 1, {}, Axis::Numbers::Years};
    std::vector<Panel> panels{{years, Text::tr("Consistency"), {}, 0.5}, {years, Text::tr("Seeds tagged (%)")}};
    for (size_t column = 0; column < plan.columns.size(); ++column) {
        const QString source = plan.columns[column].pair.name();
        for (Panel& panel : panels)
            panel.series.push_back({source, source});
        for (size_t index = 0; index < trends.groups.size(); ++index) {
            const Trends::Group& group = trends.groups[index];
            const Trends::Score& score = group.scores[column];
            const auto at = positions(index);
            if (!at || !score.mean)
                continue;
            const QString tip = Text::tr("%1\n%2: %3, 95% interval %4\n%5 of %Ln seed(s) tagged", nullptr,
                                         static_cast<int>(group.seeds))
                                    .arg(groupName(group), source, formatScore(*score.mean),
                                         describeInterval(score.interval), formatPercent(score.coverage));
            const auto row = static_cast<int>(index * plan.columns.size() + column);
            panels[0].series.back().estimates.push_back(
                {*at, *score.mean, score.interval, tip, row, !group.isRanked()});
            panels[1].series.back().estimates.push_back(
                {*at, 100 * score.coverage,
                 Interval{100 * score.coverageInterval.low, 100 * score.coverageInterval.high}, tip, row,
                 !group.isRanked()});
        }
    }
    return panels;
}

} // namespace

Answer trendsAnswer(const Trends& trends)
{
    const Measurement& measurement = *trends.measurement;
    Answer answer = Answer::about(trends.measurement, trendsHeadline(trends));
    const auto ranked = static_cast<size_t>(std::ranges::count_if(trends.groups, &Trends::Group::isRanked));
    const bool hasMoreSeeds = measurement.seeds.size() < std::min<size_t>(
                                  Caution::manySeeds, measurement.plan->frame->count(Eligibility::Eligible));
    if (ranked < trends.groups.size())
        answer.cautions.insert(answer.cautions.begin(),
                               {Text::tr("Groups with fewer than %1 seeds are grey and not ranked: %2 of %3 by %4.")
                                    .arg(formatCount(Trends::leastSeeds), formatCount(trends.groups.size() - ranked),
                                         formatCount(trends.groups.size()), fieldTitle(trends.field)),
                                hasMoreSeeds ? Caution::Remedy::MoreSeeds : Caution::Remedy::None});
    answer.cautions.push_back({Text::tr("Among many groups, some are extreme by chance, and a group's subject or its "
                                        "kind of references can lower its score too.")});
    answer.tables.push_back(trendsTable(trends));
    const QString name = Text::tr("Consistency and coverage by %1").arg(fieldTitle(trends.field));
    const QString caption = Text::tr("%1: means with 95% intervals. Groups with fewer than %2 seeds are grey.")
                                .arg(name, formatCount(Trends::leastSeeds));
    if (trends.field == yearField) {
        const auto panels = trendPanels(trends, [&](size_t group) {
            return trends.groups[group].value.isEmpty() ? std::nullopt
                                                        : std::optional(trends.groups[group].value.toDouble());
        });
        answer.addFigure(u"trends"_s, name, caption, [panels](Canvas& canvas) { drawLineChart(canvas, panels); });
        return answer;
    }
    const size_t shown = std::min(trends.groups.size(), std::clamp<size_t>(36 / measurement.results.size(), 4, 12));
    QStringList rows;
    for (size_t group = 0; group < shown; ++group)
        rows << Text::tr("%1 (%2)").arg(groupName(trends.groups[group]), formatCount(trends.groups[group].seeds));
    const auto panels = trendPanels(
        trends, [&](size_t group) { return group < shown ? std::optional(static_cast<double>(group)) : std::nullopt; });
    const QString note = shown < trends.groups.size()
                             ? Text::tr("The first %1 of %2 groups, weakest first; their seeds in brackets")
                                   .arg(formatCount(shown), formatCount(trends.groups.size()))
                             : Text::tr("Weakest first; their seeds in brackets");
    answer.addFigure(u"trends"_s, name, caption, [rows, panels, note](Canvas& canvas) {
        drawRowChart(canvas, rows, panels);
        canvas.addFootnote(note);
    });
    return answer;
}

} // namespace tagscope
