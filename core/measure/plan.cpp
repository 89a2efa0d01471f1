// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/measure/plan.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/jobs/stopwatch.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace tagscope {
namespace {

constexpr uint32_t negativesForRandom = 20;

bool shareAny(Numbers a, Numbers b)
{
    for (size_t i = 0, j = 0; i < a.size() && j < b.size(); ++(a[i] < b[j] ? i : j)) {
        if (a[i] == b[j])
            return true;
    }
    return false;
}

void loadColumn(Column& column, const Corpus& corpus, TagView view, const Job& job)
{
    std::array<std::vector<Numbers>, 2> vocabularies;
    for (Column::Side* side : {&column.seed, &column.sample}) {
        side->own = rowsOf(corpus, side->spec.own, view, job);
        side->borrowed = rowsOf(corpus, side->spec.borrowed, view, job);
        for (const uint32_t source : side->spec.sources()) {
            const SourceTags& tags = corpus.tags(source, view, job);
            column.hasAncestors |= tags.hasAncestors();
            if (!tags.vocabulary().empty()) {
                column.tagLimit = std::max<size_t>(column.tagLimit, tags.vocabulary().back() + 1);
                vocabularies[side == &column.seed ? 0 : 1].push_back(tags.vocabulary());
            }
        }
    }
    const auto sharesWithSample = [&](Numbers tags) {
        return std::ranges::any_of(vocabularies[1], [&](Numbers other) { return shareAny(tags, other); });
    };
    if (vocabularies[0].empty() || vocabularies[1].empty()) {
        column.whyUndefined = Text::tr("%1 has no tag on any paper of the corpus.")
                                  .arg(vocabularies[0].empty() ? column.pair.seed : column.pair.sample);
    } else if (std::ranges::none_of(vocabularies[0], sharesWithSample)) {
        column.whyUndefined = Text::tr("%1 and %2 share no tag at all.").arg(column.pair.seed, column.pair.sample);
        column.mayMatchByLabel = view.match == Match::Id;
    }
}

TagWeights weighTags(const std::vector<Rows>& sources, size_t tagLimit, const Cut& papers, const Job& job)
{
    constexpr size_t papersInTask = 1 << 16;
    constexpr double unitsInOne = 0x1p22;
    std::vector<std::vector<uint32_t>> counts(job.threads());
    job.forRanges(papers.size(), papersInTask, [&](size_t begin, size_t end, unsigned worker) {
        counts[worker].resize(tagLimit);
        TagUnion joined(tagLimit);
        for (size_t i = begin; i < end; ++i) {
            for (const uint32_t tag : joined.of(sources, papers[i]))
                ++counts[worker][tag];
        }
    });
    TagWeights weights(tagLimit);
    for (size_t tag = 0; tag < tagLimit; ++tag) {
        size_t count = 0;
        for (const auto& part : counts)
            count += part.empty() ? 0 : part[tag];
        const double idf = std::log(fractionOf(std::max<size_t>(papers.size(), 1), std::max<size_t>(count, 1)));
        weights[tag] = static_cast<uint32_t>(std::llround(idf * idf * unitsInOne));
    }
    return weights;
}

/// Fills in what a plain `random` borrows, and returns the frame that the sources ask for.
FrameKey resolveSources(Plan& plan)
{
    const Parameters& parameters = plan.parameters();
    FrameKey key{parameters.granularity, std::max(parameters.minReferences, 1U), {}, {}, parameters.seedSet,
                 parameters.pool};
    if (const auto& sample = plan.corpus->sample(); sample && !parameters.wholeCorpus) {
        key.sample = sample;
        key.pool = key.pool ? key.pool : PaperSet(sample, &sample->pool);
    }
    for (const SourcePair& pair : plan.request.pairs) {
        Column& column = plan.columns.emplace_back();
        column.pair = pair;
        column.seed.spec = SourceSpec::parse(*plan.corpus, pair.seed);
        column.sample.spec = SourceSpec::parse(*plan.corpus, pair.sample);
        key.seedsNeed = united(key.seedsNeed, column.seed.spec.sources());
        key.samplesNeed = united(key.samplesNeed, column.sample.spec.sources());
    }
    const SourceSet named = united(key.seedsNeed, key.samplesNeed);
    if (named.empty())
        throw Failure(Text::tr("“random” borrows the tags of the other sources, so name at least one stored source."),
                      Failure::Remedy::FixCall);
    for (Column& column : plan.columns) {
        for (SourceSpec* spec : {&column.seed.spec, &column.sample.spec})
            spec->borrowed = spec->borrowsAll ? named : spec->borrowed;
    }
    if (!parameters.taggedOnly)
        key.seedsNeed = key.samplesNeed = {};
    return key;
}

} // namespace

template <typename Key, typename Value, typename Make>
std::shared_ptr<const Value> Planner::remembered(Recent<Key, Value>& recent, size_t capacity, const Key& key,
                                                 Make make) const
{
    std::unique_lock lock(m_mutex);
    if (const auto known = std::ranges::find(recent, key, [](const auto& entry) -> const Key& { return entry.first; });
        known != recent.end()) {
        recent.splice(recent.begin(), recent, known);
        return known->second;
    }
    lock.unlock();
    const std::shared_ptr<const Value> value = make();
    lock.lock();
    recent.emplace_front(key, value);
    if (recent.size() > capacity)
        recent.pop_back();
    return value;
}

PlanPtr withOtherTags(const Plan& plan, const Rows& tags, const Job& job)
{
    auto changed = std::make_shared<Plan>(plan);
    Column& column = changed->columns.at(0);
    column.seed.own = column.sample.own = {tags};
    column.hasOtherTags = true;
    if (column.weights)
        column.weights = std::make_shared<TagWeights>(weighTags({tags}, column.tagLimit, plan.frame->sampleCut(), job));
    return changed;
}

PaperSet Planner::papersOf(const QStringList& conditions, const Job& job) const
{
    constexpr size_t keptSets = 4;
    return remembered(m_seedSets, keptSets, conditions,
                      [&] { return std::make_shared<std::vector<Paper>>(papersWhere(*m_corpus, conditions, job)); });
}

PlanPtr Planner::plan(const Request& request, const Job& job) const
{
    constexpr size_t keptFrames = 8;
    constexpr size_t keptWeights = 64;
    const Parameters& parameters = request.parameters;
    auto plan = std::make_shared<Plan>(Plan{m_corpus, request, {}, {}, 0});
    FrameKey key = resolveSources(*plan);
    if (!key.seedSet && !parameters.where.isEmpty())
        key.seedSet = papersOf(parameters.where, job);
    job.forEach(plan->columns.size(), [&](size_t column, unsigned) {
        loadColumn(plan->columns[column], *m_corpus, parameters.tagView(), job);
    });

    const Stopwatch planning;
    plan->frame = remembered(m_frames, keptFrames, key, [&] { return std::make_shared<Frame>(m_corpus, key, job); });
    const bool takesAll = parameters.negatives >= plan->frame->periods().largestSize();
    for (Column& column : plan->columns) {
        column.isExact = takesAll && !column.isRandom();
        column.negatives = column.isRandom() && parameters.negatives == all ? negativesForRandom : parameters.negatives;
        if (parameters.similarity != Similarity::Cosine)
            continue;
        column.weights = remembered(m_weights, keptWeights, {column.sources(), key.samplesNeed, parameters.match}, [&] {
            return std::make_shared<TagWeights>(
                weighTags(rowsOf(*m_corpus, column.sources(), parameters.tagView(), job), column.tagLimit,
                          plan->frame->sampleCut(), job));
        });
    }
    plan->seconds = planning.seconds();
    return plan;
}

} // namespace tagscope
