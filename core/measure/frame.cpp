// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/measure/frame.h"

#include "core/jobs/failure.h"
#include "core/jobs/random.h"
#include "core/text/strings.h"

#include <algorithm>

namespace tagscope {
namespace {

std::vector<bool> poolMask(size_t paperCount, const PaperSet& pool, const Cut& cut)
{
    if (!pool && cut.size() == paperCount)
        return {};
    std::vector<bool> mask(paperCount);
    for (size_t i = 0; i < (pool ? pool->size() : cut.size()); ++i) {
        const Paper paper = pool ? (*pool)[i] : cut[i];
        mask[paper] = cut.contains(paper);
    }
    return mask;
}

Eligibility judgeSeed(const Frame& frame, Paper paper, CandidateCounter& candidates)
{
    if ((frame.key().seedSet && !std::ranges::binary_search(*frame.key().seedSet, paper))
        || (frame.key().sample && !frame.key().sample->positivesOf(paper)))
        return Eligibility::OutsideSeedSet;
    if (!frame.seedCut().contains(paper))
        return Eligibility::Untagged;
    candidates.setSeed(paper);
    // The reasons are in the order of how far a reference gets.
    Eligibility reason = Eligibility::NoReferences;
    uint32_t usable = 0;
    for (const Paper reference : frame.citable(paper)) {
        const Date date = frame.links().date(reference);
        if (!frame.sampleCut().contains(reference))
            reason = std::max(reason, Eligibility::UntaggedReferences);
        else if (!date.isKnown())
            reason = std::max(reason, Eligibility::UndatedReferences);
        else if (candidates.upTo(1, frame.periods().of(date)) == 0)
            reason = std::max(reason, Eligibility::NoCandidates);
        else if (++usable >= frame.key().minReferences)
            return Eligibility::Eligible;
    }
    return usable > 0 ? Eligibility::TooFewReferences : reason;
}

} // namespace

QString describePapers(Eligibility reason, size_t count)
{
    const int n = static_cast<int>(count);
    switch (reason) {
    case Eligibility::Eligible:
        return Text::tr("%Ln paper(s) can be a seed", nullptr, n);
    case Eligibility::OutsideSeedSet:
        return Text::tr("%Ln paper(s) outside the seed set", nullptr, n);
    case Eligibility::Untagged:
        return Text::tr("%Ln paper(s) without tags from every source", nullptr, n);
    case Eligibility::NoReferences:
        return Text::tr("%Ln paper(s) with no reference in the corpus", nullptr, n);
    case Eligibility::UntaggedReferences:
        return Text::tr("%Ln paper(s) with only untagged references", nullptr, n);
    case Eligibility::UndatedReferences:
        return Text::tr("%Ln paper(s) whose references have no date", nullptr, n);
    case Eligibility::NoCandidates:
        return Text::tr("%Ln paper(s) whose references have no uncited paper in their period", nullptr, n);
    case Eligibility::TooFewReferences:
        break;
    }
    return Text::tr("%Ln paper(s) with fewer usable references than the minimum", nullptr, n);
}

Cut::Cut(const Corpus& corpus, const SourceSet& sources, const Job& job)
    : m_size(corpus.paperCount())
{
    if (sources.empty())
        return;
    const std::vector<Rows> rows = rowsOf(corpus, sources, {}, job);
    m_mask.resize(m_size);
    for (Paper paper = 0; paper < m_size; ++paper) {
        if (std::ranges::none_of(rows, [&](const Rows& tags) { return tags[paper].empty(); })) {
            m_mask[paper] = true;
            m_papers.push_back(paper);
        }
    }
    m_size = m_papers.size();
}

Frame::Frame(CorpusPtr corpus, FrameKey key, const Job& job)
    : m_corpus(std::move(corpus))
    , m_key(std::move(key))
    , m_seedCut(*m_corpus, m_key.seedsNeed, job)
    , m_sampleCut(*m_corpus, m_key.samplesNeed, job)
    , m_inPool(poolMask(m_corpus->paperCount(), m_key.pool, m_sampleCut))
    , m_periods(links(), m_key.granularity, m_inPool)
{
    // The usual frame of a large corpus is kept in the snapshot, so that opening it does not visit every paper.
    constexpr size_t manyPapers = 100000;
    if (m_corpus->paperCount() >= manyPapers && m_key == FrameKey{m_key.granularity, 1, {}, {}, {}, {}})
        m_kept.emplace(m_corpus->linksPart(u'-' + toQString(granularityNames[static_cast<size_t>(m_key.granularity)]),
                                           [&] { return judgeSeeds(job); }));
    else
        m_judged = judgeSeeds(job);
    m_counts = m_kept ? m_kept->array(0) : m_judged[0];
    m_eligibility = {reinterpret_cast<const Eligibility*>(m_kept ? m_kept->array(1).data() : m_judged[1].data()),
                     m_corpus->paperCount()};
}

SnapshotPart::Arrays Frame::judgeSeeds(const Job& job) const
{
    constexpr size_t papersInTask = 1 << 15;
    const size_t papers = m_corpus->paperCount();
    SnapshotPart::Arrays arrays{std::vector<uint32_t>(eligibilityCount),
                                std::vector<uint32_t>(papers / sizeof(uint32_t) + 1)};
    auto* const reasons = reinterpret_cast<uint8_t*>(arrays[1].data());
    job.forRanges(papers, papersInTask, [&](size_t begin, size_t end, unsigned) {
        CandidateCounter candidates(*this);
        for (size_t paper = begin; paper < end; ++paper)
            reasons[paper] = static_cast<uint8_t>(judgeSeed(*this, static_cast<Paper>(paper), candidates));
    });
    for (const uint8_t reason : std::span(reasons, papers))
        ++arrays[0][reason];
    return arrays;
}

QStringList Frame::describeIneligible() const
{
    QStringList reasons;
    for (size_t reason = 1; reason < eligibilityCount; ++reason) {
        if (m_counts[reason] > 0)
            reasons << describePapers(static_cast<Eligibility>(reason), m_counts[reason]);
    }
    return reasons;
}

std::vector<Paper> Frame::drawSeeds(uint32_t count, uint64_t randomSeed) const
{
    std::vector<Paper> seeds;
    if (count >= this->count(Eligibility::Eligible)) {
        for (Paper paper = 0; paper < m_eligibility.size(); ++paper) {
            if (m_eligibility[paper] == Eligibility::Eligible)
                seeds.push_back(paper);
        }
        return seeds;
    }
    // Drawn among all papers, so that a change of granularity keeps the seeds that stay eligible.
    Random random = Random(randomSeed).keyed(SeedStream);
    std::vector<bool> isDrawn(m_eligibility.size());
    while (seeds.size() < count) {
        const Paper paper = random.below(m_eligibility.size());
        if (m_eligibility[paper] == Eligibility::Eligible && !isDrawn[paper]) {
            isDrawn[paper] = true;
            seeds.push_back(paper);
        }
    }
    std::ranges::sort(seeds);
    return seeds;
}

void CandidateCounter::setSeed(Paper seed)
{
    m_seed = seed;
    m_references = m_frame.links().references()[seed];
    m_knowsBarredDates = false;
}

uint32_t CandidateCounter::count(const Period& period)
{
    if (!std::exchange(m_knowsBarredDates, true)) {
        m_barredDates.clear();
        for (const Numbers barred : {m_references, Numbers(&m_seed, 1)}) {
            for (const Paper paper : barred) {
                if (m_frame.isInPool(paper) && m_frame.links().date(paper).isKnown())
                    m_barredDates.push_back(m_frame.links().date(paper).code());
            }
        }
        std::ranges::sort(m_barredDates);
    }
    return period.size()
           - static_cast<uint32_t>(std::ranges::upper_bound(m_barredDates, period.lastDate)
                                   - std::ranges::lower_bound(m_barredDates, period.firstDate));
}

} // namespace tagscope
