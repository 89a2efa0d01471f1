// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/measure/findings.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tagscope {
namespace {

constexpr double lowCoverage = 0.8;
constexpr double unevenCoverage = 0.05;
constexpr size_t namedInHeadline = 4;

struct Scored {
    SourcePair pair;
    Summary summary;
};

/// Highest first.
std::vector<Scored> scoredColumns(const Measurement& measurement, const std::function<bool(const Column&)>& isWanted)
{
    std::vector<Scored> scored;
    for (size_t i = 0; i < measurement.results.size(); ++i) {
        const auto& summary = measurement.results[i].summary;
        if (summary && isWanted(measurement.plan->columns[i]))
            scored.push_back({measurement.plan->columns[i].pair, *summary});
    }
    std::ranges::stable_sort(scored, std::greater(), [](const Scored& column) { return column.summary.mean; });
    return scored;
}

QString ownHeadline(const std::vector<Scored>& scored)
{
    const Scored& best = scored.front();
    QString text = Text::tr("%1 scores %2: that is how often a cited paper looks more like the seed than an uncited "
                            "one does, where chance gives %3.")
                       .arg(best.pair.name(), formatScore(best.summary.mean), formatScore(0.5));
    QStringList others;
    QStringList atChance;
    for (size_t i = 0; i < std::min(scored.size(), namedInHeadline); ++i) {
        if (i > 0)
            others << Text::tr("%1 scores %2").arg(scored[i].pair.name(), formatScore(scored[i].summary.mean));
        if (const auto& interval = scored[i].summary.interval; interval && interval->contains(0.5))
            atChance << scored[i].pair.name();
    }
    if (!others.isEmpty())
        text += u' ' + Text::tr("%1.").arg(listOf(others));
    if (!atChance.isEmpty())
        text += u' ' + Text::tr("With these seeds, %1 cannot be told from chance.").arg(listOf(atChance));
    return text;
}

QString crossHeadline(const std::vector<Scored>& scored)
{
    const auto sentence = [](const QString& pattern, const Scored& column) {
        return pattern.arg(column.pair.seed, column.pair.sample, formatScore(column.summary.mean));
    };
    const QString chance = Text::tr("Chance gives %1.").arg(formatScore(0.5));
    if (scored.size() == 1)
        return sentence(
                   Text::tr("Seeds tagged by %1 find their references among papers tagged by %2 with a score of %3."),
                   scored.front())
               + u' ' + chance;
    return sentence(Text::tr("The sources fit best with %1 on the seeds and %2 on their samples (%3),"), scored.front())
           + u' ' + sentence(Text::tr("and least with %1 on the seeds and %2 on their samples (%3)."), scored.back())
           + u' ' + chance;
}

void addCoverageCautions(const Measurement& measurement, std::vector<Caution>& found)
{
    QStringList low;
    QStringList uneven;
    for (size_t i = 0; i < measurement.results.size(); ++i) {
        const Result& result = measurement.results[i];
        const Column& column = measurement.plan->columns[i];
        if (!result.summary || column.isRandom())
            continue;
        const auto isLow = [&](const QString& source, double coverage, const QString& pattern) {
            const bool isNamed =
                std::ranges::any_of(low, [&](const QString& entry) { return entry.startsWith(source + u' '); });
            if (coverage < lowCoverage && !isNamed)
                low << source + u' ' + pattern.arg(formatPercent(coverage));
        };
        isLow(column.pair.seed, result.seedCoverage, Text::tr("tags %1 of the seeds"));
        isLow(column.pair.sample, result.positiveCoverage, Text::tr("tags %1 of the cited papers"));
        if (std::abs(result.positiveCoverage - result.negativeCoverage) >= unevenCoverage)
            uneven << Text::tr("%1 tags %2 of the cited papers but %3 of the uncited")
                          .arg(column.pair.sample, formatPercent(result.positiveCoverage),
                               formatPercent(result.negativeCoverage));
    }
    uneven.removeDuplicates();
    if (!low.isEmpty())
        found.push_back(
            {Text::tr("Low coverage pulls a score towards chance: %1.").arg(listOf(low)), Caution::Remedy::TaggedOnly});
    if (!uneven.isEmpty())
        found.push_back({Text::tr("Uneven coverage shifts a score, whatever the tags say: %1.").arg(listOf(uneven)),
                         Caution::Remedy::TaggedOnly});
}

/// docs/validity.md: fifty tags a paper, most of them wrong, outscore ten good ones.
void addTagCountCaution(const Measurement& measurement, std::vector<Caution>& found)
{
    constexpr double manyMore = 1.5;
    std::vector<std::tuple<double, double, QString>> sources;
    for (size_t column = 0; column < measurement.results.size(); ++column) {
        const Column& own = measurement.plan->columns[column];
        const Result& result = measurement.results[column];
        const auto tagged = std::ranges::count_if(result.seedTagCounts, [](uint32_t count) { return count > 0; });
        if (result.summary && tagged > 0 && !own.isRandom() && own.pair.seed == own.pair.sample
            && own.seed.spec.own.size() == 1)
            sources.emplace_back(
                result.summary->mean,
                fractionOf(std::accumulate(result.seedTagCounts.begin(), result.seedTagCounts.end(), 0.0), tagged),
                own.pair.seed);
    }
    std::ranges::sort(sources, std::greater());
    if (sources.size() > 1 && std::get<1>(sources[0]) >= manyMore * std::get<1>(sources[1]))
        found.push_back({Text::tr("%1 gives %2 tags to a paper, and %3 gives %4. More tags tend to score higher even "
                                  "if many are wrong, so this is no proof that %1 is more accurate.")
                             .arg(std::get<2>(sources[0]), formatScore(std::get<1>(sources[0]), 0),
                                  std::get<2>(sources[1]), formatScore(std::get<1>(sources[1]), 0))});
}

void addSourceCautions(const Measurement& measurement, std::vector<Caution>& found)
{
    const Plan& plan = *measurement.plan;
    SourceSet fromCitations;
    QStringList withoutAncestors;
    QStringList neverShared;
    for (size_t i = 0; i < plan.columns.size(); ++i) {
        const Column& column = plan.columns[i];
        std::ranges::copy_if(united(column.seed.spec.own, column.sample.spec.own), std::back_inserter(fromCitations),
                             [&](uint32_t source) { return plan.corpus->sources()[source].fromCitations; });
        if (column.isBaseline() || !column.whyUndefined.isEmpty())
            continue;
        if (plan.parameters().similarity == Similarity::Ancestors && !column.hasAncestors)
            withoutAncestors << column.pair.name();
        if (!measurement.results[i].anySharedTag)
            neverShared << column.pair.name();
    }
    sortUnique(fromCitations);
    if (!fromCitations.empty())
        found.push_back(
            {Text::tr("Tags made from citations are scored here on their own input, which flatters them: %1.")
                 .arg(listOf(sourceNames(*plan.corpus, fromCitations)))});
    if (!withoutAncestors.isEmpty())
        found.push_back({Text::tr("The corpus knows no broader terms for %1, so its score is that of plain overlap.")
                             .arg(listOf(withoutAncestors))});
    if (!neverShared.isEmpty())
        found.push_back({Text::tr("No sample shares a tag with its seed under %1, so every comparison is a tie and the "
                                  "score says nothing.")
                             .arg(listOf(neverShared))});
}

void addUndefinedCautions(const Plan& plan, std::vector<Caution>& found)
{
    for (size_t i = 0; i < plan.columns.size(); ++i) {
        const Column& column = plan.columns[i];
        const bool wasSaid = std::any_of(
            plan.columns.begin(), plan.columns.begin() + static_cast<ptrdiff_t>(i), [&](const Column& earlier) {
                return earlier.whyUndefined == column.whyUndefined
                       || (earlier.pair == SourcePair{column.pair.sample, column.pair.seed});
            });
        if (!column.whyUndefined.isEmpty() && !wasSaid)
            found.push_back({Text::tr("There is no score: %1").arg(column.whyUndefined),
                             column.mayMatchByLabel ? Caution::Remedy::MatchByLabel : Caution::Remedy::None});
    }
}

} // namespace

QString legendOf(const Plan& plan, size_t column)
{
    const Column& named = plan.columns[column];
    const SourceSpec& spec = named.seed.spec.borrowsAll ? named.seed.spec : named.sample.spec;
    if (!spec.borrowsAll)
        return named.pair.name();
    return Text::tr("%1 (from %2)").arg(named.pair.name(), sourceNames(*plan.corpus, spec.borrowed).join(u", "));
}

QString headline(const Measurement& measurement)
{
    const auto isCross = [](const Column& column) { return column.pair.seed != column.pair.sample; };
    if (std::ranges::any_of(measurement.plan->columns, isCross)) {
        const auto scored =
            scoredColumns(measurement, [&](const Column& column) { return isCross(column) && !column.isBaseline(); });
        return scored.empty() ? Text::tr("No two of these sources can be set against each other.")
                              : crossHeadline(scored);
    }
    auto scored = scoredColumns(measurement, [](const Column& column) { return !column.isBaseline(); });
    if (scored.empty())
        scored = scoredColumns(measurement, [](const Column&) { return true; });
    return scored.empty() ? Text::tr("None of these sources has a score.") : ownHeadline(scored);
}

std::vector<Caution> cautions(const Measurement& measurement)
{
    constexpr double manyThinSeeds = 0.25;
    std::vector<Caution> found;
    if (const auto& sample = measurement.plan->frame->key().sample) {
        const Parameters& asked = measurement.plan->parameters();
        Parameters fetched;
        fetched.takeSampling(*sample);
        if ((asked.seeds > fetched.seeds && asked.seeds != all && !sample->hasAllSeeds)
            || asked.positives > fetched.positives || asked.negatives > fetched.negatives
            || asked.granularity > fetched.granularity)
            found.push_back(
                {Text::tr("These settings ask for more than was fetched (%1), so the scores rest on what there is.")
                     .arg(describeSettings(fetched).section(u';', 0, 0)),
                 Caution::Remedy::FetchMore});
    }
    addUndefinedCautions(*measurement.plan, found);
    addCoverageCautions(measurement, found);
    addSourceCautions(measurement, found);
    addTagCountCaution(measurement, found);
    const double thinSeeds =
        fractionOf(std::ranges::count_if(measurement.positiveCounts, [](uint32_t count) { return count <= 2; }),
                   measurement.seeds.size());
    if (measurement.seeds.size() == 1)
        found.push_back(
            {Text::tr("There is only one seed, so there is no interval, and the score may be far from typical.")});
    else if (thinSeeds >= manyThinSeeds)
        found.push_back(
            {Text::tr("%1 of the seeds have only one or two cited papers, and can only score near 0, a half or 1.")
                 .arg(formatPercent(thinSeeds))});
    return found;
}

QString generalCaution()
{
    return Text::tr("Scores compare within one corpus only. They rank taggers of one kind well, but favour machines "
                    "over people, and consistent tags can still be wrong.");
}

QString describeSample(const Measurement& measurement)
{
    const Plan& plan = *measurement.plan;
    const Parameters& parameters = plan.parameters();
    const auto count = [](size_t number) { return static_cast<int>(number); };
    const QString negatives =
        parameters.negatives == all
            ? Text::tr("all uncited papers")
            : Text::tr("%Ln uncited paper(s)", nullptr, count(std::min<uint32_t>(parameters.negatives, INT_MAX)));
    QStringList sentences{Text::tr("%Ln seed(s) of %1 eligible, with %2, each against %3 of its %4.", nullptr,
                                   count(measurement.seeds.size()))
                              .arg(formatCount(plan.frame->count(Eligibility::Eligible)),
                                   Text::tr("%Ln cited paper(s)", nullptr, count(measurement.positives)), negatives,
                                   describeGranularity(parameters.granularity))};
    if (!parameters.where.isEmpty())
        sentences << Text::tr("Seeds are limited to: %1.").arg(describeConditions(parameters.where));
    if (measurement.coarserPositives > 0)
        sentences << Text::tr("%Ln cited paper(s) fell back to a coarser date.", nullptr,
                              count(measurement.coarserPositives));
    if (measurement.shortPositives > 0)
        sentences << Text::tr("%Ln cited paper(s) had fewer candidates than that.", nullptr,
                              count(measurement.shortPositives));
    if (const auto random = std::ranges::find_if(plan.columns, &Column::isRandom);
        random != plan.columns.end() && parameters.negatives == all)
        sentences << Text::tr("Random tags are scored at m = %1.").arg(formatCount(random->negatives));
    if (const QStringList reasons = plan.frame->describeIneligible(); !reasons.isEmpty())
        sentences << Text::tr("Not eligible: %1.").arg(reasons.join(u"; "));
    return sentences.join(u' ');
}

QString describeGranularity(Granularity granularity)
{
    return std::array{Text::tr("year"), Text::tr("quarter"), Text::tr("month"),
                      Text::tr("day")}[static_cast<size_t>(granularity)];
}

QString describeThreshold(const Parameters& parameters, double threshold)
{
    return parameters.countsTags() ? Text::tr("at least %Ln shared tag(s)", nullptr, static_cast<int>(threshold))
                                   : Text::tr("a similarity of at least %1").arg(formatScore(threshold));
}

QString describeInterval(const std::optional<Interval>& interval, int decimals)
{
    return interval
               ? Text::tr("%1 to %2").arg(formatScore(interval->low, decimals), formatScore(interval->high, decimals))
               : Text::tr("none");
}

Cell intervalCell(const std::optional<Interval>& interval, int decimals)
{
    return interval ? Cell{describeInterval(interval, decimals), interval->low, {}, {}, interval->high}
                    : Cell::score({});
}

QString describeSettings(const Parameters& parameters)
{
    const auto count = [](uint32_t number) { return number == all ? Text::tr("all") : formatCount(number); };
    QStringList parts{Text::tr("n = %1, k = %2, m = %3, by %4")
                          .arg(count(parameters.seeds), count(parameters.positives), count(parameters.negatives),
                               describeGranularity(parameters.granularity))};
    if (!parameters.where.isEmpty())
        parts << Text::tr("seeds: %1").arg(describeConditions(parameters.where));
    if (parameters.minReferences > 1)
        parts << Text::tr("at least %1 references").arg(formatCount(parameters.minReferences));
    if (parameters.wholeCorpus)
        parts << Text::tr("not only the fetched sample");
    if (parameters.taggedOnly)
        parts << Text::tr("tagged papers only");
    if (parameters.similarity != Similarity::Overlap)
        parts << std::array{Text::tr("Jaccard similarity"), Text::tr("IDF-weighted cosine"),
                            Text::tr("with broader terms")}[static_cast<size_t>(parameters.similarity) - 1];
    if (parameters.match == Match::Label)
        parts << Text::tr("tags matched by label");
    parts << Text::tr("random seed %1").arg(parameters.randomSeed);
    return parts.join(u"; ");
}

QString describeMethod(const Measurement& measurement)
{
    const Plan& plan = *measurement.plan;
    const QString text = Text::tr("A seed's score is the AUC with which its tags tell the papers that it cites from "
                                  "uncited papers of the same time (%Ln seed(s); %1).",
                                  nullptr, static_cast<int>(measurement.seeds.size()))
                             .arg(describeSettings(plan.parameters()));
    return plan.corpus->isSynthetic() ? text + u' ' + syntheticNotice() : text;
}

QString explainNoSeeds(const Plan& plan)
{
    if (plan.frame->key().seedSet && plan.frame->key().seedSet->empty())
        return Text::tr("There is no eligible seed: no paper fits the filter (%1).")
            .arg(describeConditions(plan.parameters().where));
    const Frame& frame = *plan.frame;
    const Links& links = frame.links();
    if (links.paperCount() == 0)
        return Text::tr(
            "There is no eligible seed: the corpus has no papers. Import an export of records, or a table of papers.");
    if (links.references().values.empty())
        return Text::tr("There is no eligible seed: no paper cites another paper of this corpus. Import a table of "
                        "citing,cited, or the works that these papers cite.");
    if (!links.date(links.byDate().back()).isKnown())
        return Text::tr("There is no eligible seed: no paper has a date, so there are no periods to draw uncited "
                        "papers from. Import the papers with their dates.");
    QStringList sentences{Text::tr("There is no eligible seed among %1.").arg(listOf(frame.describeIneligible()))};
    if (frame.count(Eligibility::TooFewReferences) > 0)
        sentences << Text::tr("Lower the minimum number of references.");
    if (frame.count(Eligibility::NoCandidates) > 0)
        sentences << Text::tr("Choose a coarser granularity, or import more papers.");
    if (plan.parameters().taggedOnly)
        sentences << Text::tr("Allow untagged papers, or choose fewer sources.");
    return sentences.join(u' ');
}

} // namespace tagscope
