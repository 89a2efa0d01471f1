// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/answers/answer.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/measure/tables.h"
#include "core/text/strings.h"
#include "ui/answers/differences.h"
#include "ui/figures/resultfigures.h"

namespace tagscope {
namespace {

QString nameOf(const Measurement& measurement, size_t column)
{
    return measurement.plan->columns[column].pair.name();
}

QString verdictSentence(const Difference& difference, const QString& first, const QString& second, size_t eligibleSeeds)
{
    const QString figures = describeDifference(difference);
    if (difference.verdict() == Verdict::Better)
        return Text::tr("%1 is better than %2, by %3.").arg(first, second, figures);
    if (difference.verdict() == Verdict::SlightlyHigher)
        return Text::tr("%1 is slightly higher than %2, by %3, which is too little to matter.")
            .arg(first, second, figures);
    return Text::tr("There is no clear difference between %1 and %2: %3.").arg(first, second, figures) + u' '
           + whatWouldSettle(difference, eligibleSeeds);
}

void drawScatter(Canvas& canvas, const Measurement& measurement, const Difference& difference)
{
    constexpr double margin = 0.03;
    const Result& first = measurement.results[difference.first];
    const Result& second = measurement.results[difference.second];
    const double side = std::min(canvas.size().width(), 36 * canvas.lineHeight());
    canvas.wantHeight(side);
    canvas.addArea(
        {canvas.fitted(nameOf(measurement, difference.second), 0.8 * canvas.size().width()), -margin, 1 + margin},
        {canvas.fitted(nameOf(measurement, difference.first), 0.75 * std::min(side, canvas.size().height())), -margin,
         1 + margin});
    canvas.addLine({0, 0}, {1, 1}, QPen(canvas.style().faint(), 1, Qt::DashLine));
    std::array<std::vector<QPointF>, 3> points;
    for (const uint32_t seed : first.plottedSeeds) {
        const QPointF at(second.aucs[seed], first.aucs[seed]);
        points[std::abs(at.y() - at.x()) < 1e-12 ? 2 : (at.y() > at.x() ? 0 : 1)].push_back(at);
        canvas.addMark({{at, at}, {}, static_cast<int>(difference.first), measurement.seeds[seed], at.y()});
    }
    const std::array sources{nameOf(measurement, difference.first), nameOf(measurement, difference.second), QString()};
    for (size_t half = 0; half < points.size(); ++half) {
        QColor colour = canvas.style().colourOf(sources[half]);
        colour.setAlpha(first.plottedSeeds.size() > 400 ? 90 : 160);
        canvas.addPoints(points[half], {Shape::Circle, first.plottedSeeds.size() > 400 ? 4.0 : 6.0, Qt::NoPen, colour});
    }
    const QString note = Text::tr("Each point is a seed; above the line, %1 scores it higher").arg(sources[0]);
    canvas.addFootnote(measurement.plan->corpus->isSynthetic() ? Text::tr("Synthetic data") + u"   "_s + note : note);
}

Table seedPairTable(const Measurement& measurement, const Difference& difference, const Job& job)
{
    Table table{u"seeds"_s,
                Text::tr("Seeds"),
                {{u"seed"_s, {}, {}, Heading::Kind::Words},
                 {nameOf(measurement, difference.first), {}, {}},
                 {nameOf(measurement, difference.second), {}, {}}}};
    for (const PaperHeading& heading : paperHeadings(*measurement.plan->corpus, measurement.seeds, job)) {
        const size_t seed = table.rows.size();
        table.rows.push_back({{heading.id},
                              {{}, measurement.results[difference.first].aucs[seed]},
                              {{}, measurement.results[difference.second].aucs[seed]}});
    }
    return table;
}

QString describeSet(const Measurement& measurement)
{
    const QStringList& where = measurement.plan->parameters().where;
    return where.isEmpty() ? Text::tr("all other papers") : describeConditions(where);
}

} // namespace

Answer comparisonAnswer(const MeasurementPtr& measurement, const std::vector<Difference>& differences, size_t shown)
{
    Answer answer = Answer::about(
        measurement, Text::tr("Fewer than two of these sources have a score, so there is nothing to compare."));
    Table table{
        u"differences"_s,
        Text::tr("Differences"),
        {{u"first"_s, Text::tr("Higher"), Text::tr("The source with the higher mean."), Heading::Kind::LongWords},
         {u"second"_s, Text::tr("Lower"), Text::tr("The source with the lower mean."), Heading::Kind::Words}}};
    appendDifferenceHeadings(
        table.headings,
        Text::tr("Wilcoxon's signed-rank test over the seeds, adjusted by Holm's method for the number of rows."));
    QStringList rows;
    Panel panel{{}, Text::tr("Difference in consistency"), {}, 0};
    panel.series.emplace_back();
    for (const Difference& difference : differences) {
        const QString first = nameOf(*measurement, difference.first);
        const QString second = nameOf(*measurement, difference.second);
        const QString sentence =
            verdictSentence(difference, first, second, measurement->plan->frame->count(Eligibility::Eligible));
        const bool isShown = table.rows.size() == std::min(shown, differences.size() - 1);
        panel.series[0].estimates.push_back({static_cast<double>(rows.size()), difference.mean, difference.interval,
                                             sentence, static_cast<int>(rows.size()), false,
                                             isShown && differences.size() > 1});
        rows << Text::tr("%1 − %2").arg(first, second);
        table.rows.push_back({Cell::ofSource(first), Cell::ofSource(second)});
        appendDifferenceCells(table.rows.back(), difference, Text::tr("better"), Text::tr("slightly higher"));
        if (isShown)
            answer.headline = sentence;
    }
    answer.tables.push_back(table);
    if (!differences.empty()) {
        answer.addFigure(
            u"differences"_s, Text::tr("Differences between sources"),
            Text::tr("Mean differences in consistency between sources, paired by seed, with 95% intervals."),
            [rows, panel](Canvas& canvas) { drawRowChart(canvas, rows, {panel}); });
        const Difference difference = differences[std::min(shown, differences.size() - 1)];
        answer.figures.push_back(
            {u"scatter"_s, Text::tr("One source against another, by seed"),
             Text::tr("Each seed's score under %1 against its score under %2; at most 2,000 seeds are drawn.")
                     .arg(nameOf(*measurement, difference.first), nameOf(*measurement, difference.second))
                 + u' ' + describeMethod(*measurement),
             [=](const Job& job) { return seedPairTable(*measurement, difference, job); },
             [=](Canvas& canvas) { drawScatter(canvas, *measurement, difference); }, true});
    }
    answer.figures.push_back(boxFigure(measurement));
    answer.tables.push_back(scoreTable(*measurement));
    return answer;
}

Answer setComparisonAnswer(const SetComparison& comparison)
{
    const Measurement& watched = *comparison.watched;
    const Measurement& other = *comparison.other;
    Answer answer = Answer::about(comparison.watched, {});
    answer.notes.insert(1, Text::tr("The other set: %1").arg(describeSample(other)));
    answer.cautions.push_back({Text::tr("The sets hold different papers, so a difference may come from their subjects, "
                                        "dates or references, and not from the tagging.")});
    Table table{u"differences"_s,
                Text::tr("Differences"),
                {sourceHeading(),
                 {u"mean"_s, Text::tr("These"), describeSet(watched)},
                 {u"other_mean"_s, Text::tr("Others"), describeSet(other)}}};
    appendDifferenceHeadings(table.headings,
                             Text::tr("The Mann-Whitney test, adjusted by Holm's method for the number of rows."));
    QStringList rows;
    QStringList sentences;
    Panel means{
        {}, Text::tr("Consistency"), {{describeSet(watched), {}}, {describeSet(other), {}, {}, Shape::Square, true}}};
    Panel changes{{}, Text::tr("Difference"), {{}}, 0};
    for (const Difference& difference : comparison.differences) {
        const QString source = nameOf(watched, difference.first);
        const auto at = static_cast<double>(rows.size());
        rows << source;
        table.rows.push_back({Cell::ofSource(source)});
        for (const Measurement* set : {&watched, &other}) {
            const Summary summary = set->results[difference.first].summary.value_or(Summary());
            table.rows.back().push_back(Cell::score(summary.mean, 3));
            means.series[set == &watched ? 0 : 1].estimates.push_back(
                {at, summary.mean, summary.interval,
                 Text::tr("%1, %2: %3").arg(source, describeSet(*set), formatScore(summary.mean, 3))});
        }
        changes.series[0].estimates.push_back(
            {at, difference.mean, difference.interval, describeDifference(difference)});
        const bool isLower = difference.mean < 0;
        const QString much = isLower ? Text::tr("worse") : Text::tr("better");
        const QString little = isLower ? Text::tr("slightly lower") : Text::tr("slightly higher");
        appendDifferenceCells(table.rows.back(), difference, much, little);
        if (difference.verdict() != Verdict::Unclear)
            sentences << Text::tr("%1 is %2, by %3")
                             .arg(source, difference.verdict() == Verdict::Better ? much : little,
                                  describeDifference(difference));
    }
    const QString sets =
        Text::tr("In the seeds chosen (%1), against %2,").arg(describeSet(watched), describeSet(other)) + u' ';
    if (comparison.differences.empty())
        answer.headline = Text::tr("None of these sources has a score.");
    else if (sentences.isEmpty())
        answer.headline =
            sets + Text::tr("there is no clear difference.") + u' '
            + whatWouldSettle(comparison.differences.front(), watched.plan->frame->count(Eligibility::Eligible));
    else
        answer.headline = sets + Text::tr("%1.").arg(listOf(sentences));
    answer.tables.push_back(table);
    answer.addFigure(
        u"differences"_s, Text::tr("Two sets of seeds"),
        Text::tr(
            "Mean consistency of two sets of seeds (%1, and %2) and their unpaired difference, with 95% intervals.")
            .arg(describeSet(watched), describeSet(other)),
        [rows, means, changes](Canvas& canvas) {
            drawRowChart(canvas, rows, {means, changes});
        });
    answer.tables.push_back(scoreTable(watched));
    return answer;
}

} // namespace tagscope
