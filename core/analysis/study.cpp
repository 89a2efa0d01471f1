// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/study.h"

#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <cmath>

namespace tagscope {
namespace {

constexpr double chanceScore = 0.5;

Overview studiedSources(const Corpus& corpus, const QString& human, const QStringList& automatic, const Job& job,
                        const PaperSet& among)
{
    QStringList unions;
    for (const QString& source : automatic)
        unions << human + u'+' + source;
    if (automatic.size() > 1)
        unions << human + u'+' + automatic.join(u'+') << automatic.join(u'+');
    Overview overview = overviewOf(corpus, unions, job, among);
    std::vector<SourceFacts> rows;
    for (const QString& name : QStringList{human} + automatic + unions)
        rows.push_back(*std::ranges::find(overview.sources, name, &SourceFacts::name));
    overview.sources = rows;
    return overview;
}

/// A seed with a middling score, drawn as the paper draws its example.
std::shared_ptr<const Neighbourhood> typicalSeed(const Planner& planner, const Measurement& measurement, const Job& job)
{
    constexpr uint32_t positives = 3;
    const Result& result = measurement.results[0];
    const auto oddness = [&](size_t seed) {
        return std::tuple(measurement.positiveCounts[seed] < positives, result.seedTagCounts[seed] == 0,
                          std::abs(result.aucs[seed] - result.summary.value_or(Summary()).box.median));
    };
    size_t best = 0;
    for (size_t seed = 1; seed < result.aucs.size(); ++seed)
        best = oddness(seed) < oddness(best) ? seed : best;
    Request request{{measurement.plan->request.pairs[0]}, measurement.plan->parameters()};
    request.parameters.positives = positives;
    request.parameters.negatives = 2;
    return std::make_shared<Neighbourhood>(neighbourhoodOf(planner.plan(request, job), measurement.seeds[best], job));
}

void studyBroadSource(Study& study, size_t broad, const Planner& planner, const Job& job)
{
    Parameters parameters = study.consistency->plan->parameters();
    const QStringList both{study.human, study.automatic[static_cast<qsizetype>(broad) - 1]};
    const auto measured = [&](const std::vector<SourcePair>& pairs, const Parameters& chosen) {
        return measure(planner.plan({pairs, chosen}, job), Detail::Plots, job);
    };
    study.broadLessHuman = pairedDifferences(*study.consistency, {{broad, 0}}, job).at(0);
    Parameters tagged = parameters;
    tagged.taggedOnly = true;
    if (!parameters.taggedOnly
        && std::min(study.overview.sources[0].coverage, study.overview.sources[broad].coverage) < 0.95
        && planner.plan({ownPairs(both), tagged}, job)->frame->count(Eligibility::Eligible) > 1) {
        for (const Difference& difference : pairedDifferences(*measured(ownPairs(both), tagged), {{1, 0}}, job))
            study.broadLessHumanWhereTagged = difference;
    }
    const std::vector<SourcePair> pairs = crossPairs(both + QStringList{randomBaseline});
    if (std::ranges::any_of(planner.plan({pairs, parameters}, job)->columns, &Column::mayMatchByLabel))
        parameters.match = Match::Label;
    study.cross = measured(pairs, parameters);
}

Study::Outcome crossOutcome(const Measurement& cross)
{
    std::array<Summary, 4> cells;
    for (size_t cell = 0; cell < cells.size(); ++cell) {
        const std::optional<Summary>& summary = cross.results[cell / 2 * 3 + cell % 2].summary;
        if (!summary || !summary->interval)
            return Study::Outcome::Untested;
        cells[cell] = *summary;
    }
    const double lesserOwn = std::min(cells[0].mean, cells[3].mean);
    bool holds = true;
    for (const Summary& summary : {cells[1], cells[2]}) {
        const Interval interval = summary.interval.value_or(Interval());
        if (interval.low > lesserOwn || summary.mean <= chanceScore)
            return Study::Outcome::Failed;
        holds &= interval.low > chanceScore && summary.mean <= lesserOwn;
    }
    return holds ? Study::Outcome::Held : Study::Outcome::Unclear;
}

/// Held if the mean lies in the range, and failed if its whole interval lies outside.
Study::Outcome outcomeWithin(double mean, const std::optional<Interval>& interval, Interval range)
{
    return range.contains(mean)                                                     ? Study::Outcome::Held
           : interval && (interval->low > range.high || interval->high < range.low) ? Study::Outcome::Failed
                                                                                    : Study::Outcome::Unclear;
}

} // namespace

Study::Outcome Study::outcomeOf(Claim claim) const
{
    switch (claim) {
    case Claim::RandomIsChance: {
        const std::optional<Summary>& random = consistency->results.back().summary;
        if (!random || !random->interval)
            return Outcome::Untested;
        return random->interval->contains(chanceScore)
                   ? Outcome::Held
                   : outcomeWithin(random->mean - chanceScore,
                                   Interval{random->interval->low - chanceScore, random->interval->high - chanceScore},
                                   {-leastDifferenceThatMatters, leastDifferenceThatMatters});
    }
    case Claim::SparseIsNearChance: {
        Outcome worst = sparse.empty() ? Outcome::Untested : Outcome::Held;
        for (const size_t column : sparse) {
            const Summary summary = consistency->results[column].summary.value_or(Summary());
            const Outcome own =
                outcomeWithin(summary.mean, summary.interval, {chanceScore - nearChance, chanceScore + nearChance});
            worst = worst == Outcome::Failed || own == Outcome::Held ? worst : own;
        }
        return worst;
    }
    case Claim::BroadIsOnAPar:
        return broadLessHuman ? outcomeWithin(broadLessHuman->mean, broadLessHuman->interval, {-onAPar, onAPar})
                              : Outcome::Untested;
    case Claim::OnlyRealAdditionsHelp: {
        const auto& [name, gain, control] = wholeAddition();
        if (!gain || !gain->interval || !control || !control->interval)
            return Outcome::Untested;
        return gain->interval->high <= 0 || control->interval->low > 0 ? Outcome::Failed
               : gain->interval->low > 0                               ? Outcome::Held
                                                                       : Outcome::Unclear;
    }
    case Claim::CrossLiesBetween:
        return cross ? crossOutcome(*cross) : Outcome::Untested;
    }
    return Outcome::Untested;
}

Study studyOf(const Planner& planner, const QString& human, const QStringList& automatic, const Parameters& parameters,
              const Job& job)
{
    const Corpus& corpus = *planner.corpus();
    const auto stored = [&](const QString& name) { return corpus.sources()[storedSourceNamed(corpus, name)].name; };
    Study study;
    study.human = stored(human);
    std::ranges::transform(automatic, std::back_inserter(study.automatic), stored);
    study.automatic.removeDuplicates();
    study.automatic.removeAll(study.human);
    if (study.automatic.isEmpty())
        throw Failure(Text::tr("The study needs an automatic source beside the human one."));

    QStringList sources = QStringList{study.human} + study.automatic;
    if (study.automatic.size() > 1)
        sources << study.automatic.join(u'+');
    study.consistency =
        measure(planner.plan({ownPairs(sources << randomBaseline), parameters}, job), Detail::Plots, job);
    if (!study.consistency->results[0].summary)
        throw Failure(study.consistency->plan->columns[0].whyUndefined);
    // Over the papers that negatives are drawn from, where those are a sample of a wider literature.
    study.overview =
        studiedSources(corpus, study.human, study.automatic, job, study.consistency->plan->frame->key().pool);
    study.sample = typicalSeed(planner, *study.consistency, job);
    study.augmentation = augment(planner, study.human, study.automatic, parameters, job);
    const auto breadth = [&](size_t column) {
        // A source that was made from citations has seen the answers.
        const SourceFacts& facts = study.overview.sources[column];
        return std::tuple(!facts.fromCitations, std::round(10 * facts.coverage.value_or(0)), facts.mean);
    };
    for (size_t column = 1; column <= static_cast<size_t>(study.automatic.size()); ++column) {
        const double coverage = study.overview.sources[column].coverage.value_or(0);
        if (!study.consistency->results[column].summary)
            continue;
        if (coverage < Study::sparseCoverage)
            study.sparse.push_back(column);
        if (coverage >= Study::broadCoverage && (!study.broad || breadth(column) > breadth(*study.broad)))
            study.broad = column;
    }
    if (study.broad)
        studyBroadSource(study, *study.broad, planner, job);
    return study;
}

} // namespace tagscope
