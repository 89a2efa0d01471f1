// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/answers/answer.h"

#include "core/jobs/failure.h"
#include "core/measure/tables.h"
#include "core/text/strings.h"
#include "ui/answers/differences.h"
#include "ui/figures/resultfigures.h"

namespace tagscope {
namespace {

QString gainSentence(const Augmentation::Addition& addition, const Difference& gain, const QString& base,
                     size_t eligibleSeeds)
{
    const bool helps = gain.mean > 0;
    const bool matters = gain.verdict() == Verdict::Better;
    QString sentence = helps ? (matters ? Text::tr("Adding %1 to %2 helps: consistency rises by %3.")
                                        : Text::tr("Adding %1 to %2 helps only slightly, by %3."))
                             : (matters ? Text::tr("Adding %1 to %2 does harm: consistency falls by %3.")
                                        : Text::tr("Adding %1 to %2 lowers consistency slightly, by %3."));
    sentence = sentence.arg(addition.name, base, describeDifference(gain));
    if (gain.verdict() == Verdict::Unclear)
        sentence = Text::tr("Adding %1 to %2 makes no clear difference.").arg(addition.name, base) + u' '
                   + whatWouldSettle(gain, eligibleSeeds);
    if (addition.controlGain)
        sentence +=
            u' ' + Text::tr("As many random tags change it by %1.").arg(formatChange(addition.controlGain->mean, 3));
    return sentence;
}

QString sweepHeadline(const Sweep& sweep, const QString& source)
{
    const auto facts = [&](const QString& pattern, size_t index) {
        const Sweep::Point& point = sweep.points[index];
        return pattern.arg(describeCut(point.cut), formatScore(point.summary.value_or(Summary()).mean, 3),
                           formatScore(point.tagsPerPaper, 1));
    };
    QString text = facts(Text::tr("The best cut for %4 is “%1”, which scores %2 at %3 tags per paper."), sweep.best)
                       .replace(u"%4"_s, source);
    if (sweep.best != 0)
        text += u' ' + facts(Text::tr("With %1 it scores %2 at %3."), 0);
    if (sweep.leanest != sweep.best)
        text += u' ' + facts(Text::tr("With “%1” it does nearly as well on fewer: %2 at %3."), sweep.leanest);
    return text;
}

} // namespace

Answer augmentationAnswer(const Augmentation& augmentation)
{
    const Measurement& measurement = *augmentation.measurement;
    const QString base = measurement.plan->columns[0].pair.name();
    Answer answer =
        Answer::about(augmentation.measurement, Text::tr("%1 has no score, so no gain can be measured.").arg(base));
    Table table{u"gains"_s,
                Text::tr("Gains"),
                {{u"addition"_s, Text::tr("Added"), Text::tr("What is added to the base."), Heading::Kind::LongWords},
                 {u"kind"_s, Text::tr("Tags"), Text::tr("The control adds as many tags, from papers drawn by chance."),
                  Heading::Kind::Words},
                 meanHeading()}};
    appendDifferenceHeadings(
        table.headings,
        Text::tr("Wilcoxon's signed-rank test against the base, adjusted by Holm's method for the number of rows."));
    QStringList rows;
    Panel panel{{},
                Text::tr("Gain over the base"),
                {{Text::tr("real tags"), base}, {Text::tr("random control"), {}, {}, Shape::Square, true}},
                0};
    double bestGain = -1;
    for (const Augmentation::Addition& addition : augmentation.additions) {
        for (const bool isControl : {false, true}) {
            const std::optional<Difference>& gain = isControl ? addition.controlGain : addition.gain;
            if (!gain)
                continue;
            table.rows.push_back({Cell::ofSource(addition.name),
                                  {isControl ? Text::tr("random") : Text::tr("real")},
                                  Cell::score(measurement.results[gain->first].summary.value_or(Summary()).mean, 3)});
            appendDifferenceCells(table.rows.back(), *gain, gain->mean > 0 ? Text::tr("helps") : Text::tr("harms"),
                                  gain->mean > 0 ? Text::tr("slightly higher") : Text::tr("slightly lower"));
            const QString sentence = gainSentence(addition, isControl ? addition.gain.value_or(*gain) : *gain, base,
                                                  measurement.plan->frame->count(Eligibility::Eligible));
            panel.series[isControl ? 1 : 0].estimates.push_back(
                {static_cast<double>(rows.size()), gain->mean, gain->interval, sentence});
            // Of equal gains the first stays, which is the smaller addition.
            if (!isControl && gain->mean > bestGain + 1e-9) {
                bestGain = gain->mean;
                answer.headline = sentence;
            }
        }
        rows << u'+' + addition.name;
    }
    answer.tables.push_back(table);
    answer.figures.push_back(boxFigure(augmentation.measurement));
    answer.addFigure(u"gains"_s, Text::tr("Gains from added tags"),
                     Text::tr("The change in consistency when tags are added to %1, and when as many random tags are, "
                              "paired by seed, with 95% intervals.")
                         .arg(base),
                     [rows, panel](Canvas& canvas) { drawRowChart(canvas, rows, {panel}); });
    answer.tables.push_back(scoreTable(measurement));
    return answer;
}

Answer sweepAnswer(const Sweep& sweep, std::optional<size_t> picked)
{
    const QString source = sweep.uncut->plan->columns[0].pair.name();
    Answer answer =
        Answer::about(sweep.uncut, sweep.uncut->results[0].summary ? sweepHeadline(sweep, source)
                                                                   : sweep.uncut->plan->columns[0].whyUndefined);
    answer.cautions.push_back({Text::tr("The best of many cuts is flattered by the seeds that it was chosen on. Save "
                                        "it, draw again, and compare it with the whole source.")});
    Table table{
        u"cuts"_s,
        Text::tr("Cuts"),
        {{u"cut"_s, Text::tr("Cut"), Text::tr("Which of each paper's tags are kept."), Heading::Kind::LongWords},
         {u"threshold"_s, Text::tr("Threshold"), Text::tr("The least score that is kept.")},
         {u"top"_s, Text::tr("Top N"), Text::tr("The most tags that a paper keeps.")},
         {u"tags_per_paper"_s, Text::tr("Tags per\npaper"), Text::tr("The mean over all papers of the corpus.")},
         {u"coverage"_s, Text::tr("Coverage"), Text::tr("The share of papers that keep any tag.")},
         meanHeading(),
         intervalHeading()}};
    Panel panel{{Text::tr("Tags per paper")},
                Text::tr("Consistency"),
                {{Text::tr("by score threshold"), source}, {Text::tr("by top N"), {}, {}, Shape::Square, true}}};
    for (const Sweep::Point& point : sweep.points) {
        const size_t index = table.rows.size();
        const Summary summary = point.summary.value_or(Summary());
        table.rows.push_back(
            {{describeCut(point.cut)},
             point.cut.leastScore ? Cell{QLocale().toString(*point.cut.leastScore), point.cut.leastScore} : Cell(),
             point.cut.most ? Cell::count(*point.cut.most) : Cell(),
             Cell::score(point.tagsPerPaper, 1),
             Cell::percent(point.coverage),
             Cell::score(point.summary ? std::optional(summary.mean) : std::nullopt, 3),
             intervalCell(summary.interval, 3)});
        if (point.summary)
            panel.series[point.cut.most ? 1 : 0].estimates.push_back(
                {point.tagsPerPaper, summary.mean, summary.interval,
                 Text::tr("%1\n%2 at %3 tags per paper")
                     .arg(describeCut(point.cut), formatScore(summary.mean, 3), formatScore(point.tagsPerPaper, 1)),
                 static_cast<int>(index), false, index == picked.value_or(sweep.leanest)});
    }
    answer.tables.push_back(table);
    answer.addFigure(u"cuts"_s, Text::tr("Consistency against tags per paper"),
                     Text::tr("Mean consistency of %1, with 95% intervals, as its tags are cut by score and by rank. "
                              "Tags are compared by id, without broader terms.")
                         .arg(source),
                     [panel](Canvas& canvas) { drawLineChart(canvas, {panel}); });
    return answer;
}

} // namespace tagscope
