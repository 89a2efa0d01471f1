// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/ensemble/ensemble.h"

namespace tagscope {
namespace {

constexpr size_t ensembleWidth = 48;

/// What has been gathered about one label for the text at hand.
struct Testimony {
    bool isTouched = false;
    bool isCandidate = false;
    float tree = 0;
    float treeRank = mostSuggestions;
    float nearVote = 0; ///< The share of similar papers that have it, weighted steeply by similarity,
    float wideVote = 0; ///< and mildly.
    float nearest = 0;
    float count = 0;         ///< Scratch.
    float wordPeak = 0;      ///< The share of the papers with one of the text's words that have it: the highest,
    float wordSum = 0;       ///< and the weighted mean.
    float companionPeak = 0; ///< The same for the papers that have one of the likeliest labels.
    float companionSum = 0;
    float guess = 0;
    float share = 0;     ///< As NameFit.
    float bestChild = 0; ///< The guesses of its narrower labels.
    float otherChild = 0;
    float childShare = 0;
};

float logOf(float share)
{
    return std::log(share + 1e-3F);
}

class Hearing
{
public:
    Hearing(const Ensemble::Knowledge& knowledge, size_t candidates)
        : m_knowledge(knowledge)
        , m_most(candidates)
        , m_scan(*knowledge.names)
        , m_testimonies(knowledge.matches.size())
        , m_sums(knowledge.titles.size())
    {
    }

    Candidates hear(std::string_view text, const SparseRows::Row& vector, const Suggestions& ofTree)
    {
        for (const uint32_t label : std::exchange(m_touched, {}))
            m_testimonies[label] = {};
        m_labels.clear();
        const Passage passage(text);
        m_words = passage.size();
        hearTree(ofTree);
        hearNeighbours(vector);
        hearWords(vector);
        nominate(m_most, &Testimony::guess, [](const Testimony& each) {
            return 0.4F * each.tree + 0.15F * std::sqrt(each.tree) + 0.3F * each.wideVote + 0.15F * each.wordPeak;
        });
        hearNames(passage);
        hearCompanions();
        hearHierarchy();
        Candidates candidates;
        candidates.features.reserve(m_labels.size() * ensembleWidth);
        for (size_t index = 0; index < m_labels.size(); ++index) {
            candidates.guesses.push_back({m_labels[index], m_testimonies[m_labels[index]].guess});
            describe(index, candidates.features);
        }
        return candidates;
    }

private:
    Testimony& about(uint32_t label)
    {
        if (!std::exchange(m_testimonies[label].isTouched, true))
            m_touched.push_back(label);
        return m_testimonies[label];
    }

    void admit(uint32_t label)
    {
        if (!std::exchange(about(label).isCandidate, true))
            m_labels.push_back(label);
    }

    template <typename Merit>
    void nominate(size_t most, float Testimony::*kept, Merit merit)
    {
        Suggestions ranking;
        float best = 0;
        for (const uint32_t label : m_touched)
            best = std::max(best, m_testimonies[label].*kept = merit(m_testimonies[label]));
        for (const uint32_t label : m_touched) {
            if (m_testimonies[label].*kept > 0.03F * best)
                ranking.push_back({label, m_testimonies[label].*kept});
        }
        keepBest(ranking, most);
        for (const Suggestion& each : ranking)
            admit(each.label);
    }

    void hearTree(const Suggestions& ofTree)
    {
        m_bestOfTree = ofTree.empty() ? 0 : ofTree[0].score;
        m_treeSum = 0;
        for (size_t rank = 0; rank < ofTree.size(); ++rank) {
            Testimony& testimony = about(m_knowledge.labelsOfTree[ofTree[rank].label]);
            testimony.tree = ofTree[rank].score / m_bestOfTree;
            testimony.treeRank = static_cast<float>(rank);
            m_treeSum += ofTree[rank].score;
        }
    }

    void hearNeighbours(const SparseRows::Row& vector)
    {
        const Suggestions near = m_knowledge.papers->nearest(vector, 40, m_sums);
        m_bestSimilarity = near.empty() ? 0 : near[0].score;
        const auto steep = [&](const Suggestion& paper) { return std::pow(paper.score / m_bestSimilarity, 5.0F); };
        const auto mild = [&](const Suggestion& paper) { return paper.score / m_bestSimilarity; };
        m_steepTotal = 0;
        float mildTotal = 0;
        for (const Suggestion& paper : near) {
            m_steepTotal += steep(paper);
            mildTotal += mild(paper);
        }
        m_usualTags = 0;
        for (const Suggestion& paper : near) {
            const Numbers labels = m_knowledge.labelsOfPaper.view()[paper.label];
            m_usualTags += mild(paper) / mildTotal * static_cast<float>(labels.size());
            for (const float nearShare = steep(paper) / m_steepTotal; const uint32_t label : labels) {
                Testimony& testimony = about(label);
                testimony.nearVote += nearShare;
                testimony.wideVote += mild(paper) / mildTotal;
                testimony.nearest = std::max(testimony.nearest, paper.score);
            }
        }
    }

    /// Calls `take(label, testimony, share)` for the labels of some papers. Two more papers without any temper the
    /// share.
    template <typename Take>
    void poll(Numbers papers, Take take)
    {
        constexpr size_t mostPolled = 120;
        const size_t polled = std::min(papers.size(), mostPolled);
        m_polled.clear();
        for (size_t i = 0; i < polled; ++i) {
            for (const uint32_t label : m_knowledge.labelsOfPaper.view()[papers[i * papers.size() / polled]]) {
                if (++m_testimonies[label].count == 1)
                    m_polled.push_back(label);
            }
        }
        for (const uint32_t label : m_polled)
            take(label, about(label), std::exchange(m_testimonies[label].count, 0.0F) / static_cast<float>(polled + 2));
    }

    void hearWords(const SparseRows::Row& vector)
    {
        const Vectoriser& vectoriser = m_knowledge.tree->vectoriser();
        Suggestions words;
        for (size_t i = 0; i < vector.columns.size() && !vectoriser.isPiece(vector.columns[i]); ++i) {
            if (vector.columns[i] < vectoriser.wordCount()
                || m_knowledge.papers->papersWith(vector.columns[i]).size() > 1)
                words.push_back({vector.columns[i], vector.values[i]});
        }
        keepBest(words, 16);
        float total = 0;
        for (const Suggestion& word : words)
            total += word.score;
        for (const Suggestion& word : words)
            poll(m_knowledge.papers->papersWith(word.label), [&](uint32_t, Testimony& testimony, float share) {
                testimony.wordPeak = std::max(testimony.wordPeak, share);
                testimony.wordSum += share * word.score / total;
            });
    }

    void hearNames(const Passage& passage)
    {
        m_scan.read(passage);
        m_wholeFits.clear();
        for (size_t admitted = 0; const NameFit& fit : m_scan.fits(0.6F)) {
            // A label that only held-out papers have is not yet known.
            if (m_knowledge.papersOfLabel.view()[fit.label].empty() && !m_knowledge.names->isListed(fit.label))
                continue;
            if (fit.isWhole())
                m_wholeFits.push_back(fit);
            if (admitted < m_most / 4 || (fit.isWhole() && admitted < m_most)) {
                admitted += about(fit.label).isCandidate ? 0 : 1;
                admit(fit.label);
            }
        }
        m_fits.clear();
        for (const uint32_t label : m_labels) {
            Testimony& testimony = m_testimonies[label];
            testimony.share = m_fits.emplace_back(m_scan.fitOf(label)).share;
            if (testimony.share > 0.85F)
                testimony.guess += (1 - testimony.guess) * precisionOfMatch(label) * 0.7F;
        }
    }

    float precisionOfMatch(uint32_t label) const
    {
        return (static_cast<float>(m_knowledge.rightMatches[label]) + 0.3F)
               / (static_cast<float>(m_knowledge.matches[label]) + 1);
    }

    void hearCompanions()
    {
        Suggestions likeliest;
        for (const uint32_t label : m_labels) {
            // A label that half of all papers have says little of the others.
            const double commonness =
                fractionOf(m_knowledge.papersOfLabel.view()[label].size(), m_knowledge.titles.size());
            likeliest.push_back({label, m_testimonies[label].guess * static_cast<float>(1 - std::sqrt(commonness))});
        }
        keepBest(likeliest, 6);
        float total = 1e-6F;
        for (const Suggestion& each : likeliest)
            total += each.score;
        for (const Suggestion& each : likeliest)
            poll(m_knowledge.papersOfLabel.view()[each.label], [&](uint32_t label, Testimony& testimony, float share) {
                if (label != each.label) {
                    testimony.companionPeak = std::max(testimony.companionPeak, share * each.score);
                    testimony.companionSum += share * each.score / total;
                }
            });
    }

    void hearHierarchy()
    {
        for (const uint32_t label : m_labels) {
            const Testimony& child = m_testimonies[label];
            for (const uint32_t broader : m_knowledge.names->lexicon().broader.view()[label]) {
                Testimony& parent = about(broader);
                parent.otherChild = std::max(parent.otherChild, std::min(parent.bestChild, child.guess));
                parent.bestChild = std::max(parent.bestChild, child.guess);
                parent.childShare = std::max(parent.childShare, child.share);
            }
        }
    }

    void describe(size_t index, std::vector<float>& row) const
    {
        const uint32_t label = m_labels[index];
        const Testimony& own = m_testimonies[label];
        const NameFit& fit = m_fits[index];
        const Lexicon& lexicon = m_knowledge.names->lexicon();
        const size_t papers = m_knowledge.papersOfLabel.view()[label].size();
        const auto prior = static_cast<float>(fractionOf(papers, m_knowledge.titles.size()));
        row.insert(row.end(), {own.tree * m_bestOfTree,
                               logOf(own.tree * m_bestOfTree),
                               own.tree,
                               std::log1p(own.treeRank),
                               own.nearVote,
                               logOf(own.nearVote),
                               own.wideVote,
                               logOf(own.wideVote),
                               own.nearest,
                               own.nearest / (m_bestSimilarity + 1e-6F),
                               own.wordPeak,
                               own.wordSum,
                               logOf(own.wordSum),
                               own.companionPeak,
                               own.companionSum,
                               logOf(own.companionSum),
                               own.guess,
                               logCount(papers),
                               asFeature(papers == 0),
                               prior});
        float parentGuess = 0;
        float parentShare = 0;
        float siblingGuess = 0;
        for (const uint32_t broader : lexicon.broader.view()[label]) {
            const Testimony& parent = m_testimonies[broader];
            parentGuess = std::max(parentGuess, parent.guess);
            parentShare = std::max(parentShare, parent.share);
            siblingGuess = std::max(siblingGuess, parent.bestChild == own.guess ? parent.otherChild : parent.bestChild);
        }
        row.insert(row.end(), {parentGuess, parentShare, siblingGuess, own.bestChild, own.childShare});
        float longerGuess = 0;
        float equalGuess = 0;
        for (const NameFit& other : fit.share > 0 ? std::span(m_wholeFits) : std::span<const NameFit>()) {
            float& guess =
                other.rarity > fit.rarity && other.words >= fit.words && fit.isWhole() ? longerGuess : equalGuess;
            if (other.label != label && other.stretch.covers(fit.stretch) && other.stretch.size() <= other.words + 2)
                guess = std::max(guess, m_testimonies[other.label].guess);
        }
        const bool isMatched = fit.share > 0.85F;
        const auto rightMatches = static_cast<float>(m_knowledge.rightMatches[label]);
        row.insert(row.end(),
                   {fit.share, asFeature(fit.isWhole()), std::log1p(fit.rarity), isMatched ? logCount(fit.words) : 0,
                    asFeature(isMatched && lexicon.names[fit.name].kind != Lexicon::Kind::Synonym),
                    isMatched ? logCount(fit.stretch.size() - std::min(fit.stretch.size(), fit.words)) : 0,
                    isMatched ? logCount(fit.stretch.first) : 0, isMatched ? precisionOfMatch(label) : 0,
                    isMatched ? logCount(m_knowledge.matches[label]) : 0, precisionOfMatch(label),
                    (rightMatches + 0.5F) / (static_cast<float>(papers) + 1), longerGuess, equalGuess,
                    m_scan.letterShare(label), fit.share > 0 ? logCount(lexicon.names[fit.name].text.size()) : 0,
                    fit.share > 0 ? static_cast<float>(fractionOf(fit.words, m_words + fit.words)) : 0});
        row.insert(row.end(), {m_bestOfTree, std::log1p(m_treeSum), m_bestSimilarity, std::log1p(m_steepTotal),
                               std::log1p(m_usualTags), logCount(m_words), logCount(m_wholeFits.size())});
    }

    const Ensemble::Knowledge& m_knowledge;
    size_t m_most;
    NameMatcher::Scan m_scan;
    std::vector<Testimony> m_testimonies; ///< By label.
    std::vector<float> m_sums;
    std::vector<uint32_t> m_touched;
    std::vector<uint32_t> m_polled;
    std::vector<uint32_t> m_labels; ///< The candidates,
    std::vector<NameFit> m_fits;    ///< and how their names fit.
    std::vector<NameFit> m_wholeFits;
    size_t m_words = 0;
    float m_bestOfTree = 0;
    float m_treeSum = 0;
    float m_bestSimilarity = 0;
    float m_steepTotal = 0;
    float m_usualTags = 0;
};

} // namespace

size_t Ensemble::width() const
{
    return ensembleWidth;
}

std::vector<Candidates> Ensemble::propose(Texts texts, const Job& job) const
{
    const SparseRows vectors = m_knowledge.tree->vectorsOf(texts);
    const std::vector<Suggestions> ofTree = m_knowledge.tree->search(vectors, job);
    Hearing hearing(m_knowledge, m_candidates);
    std::vector<Candidates> found;
    for (size_t text = 0; text < texts.size(); ++text, job.check())
        found.push_back(hearing.hear(texts[text], vectors[text], ofTree[text]));
    return found;
}

} // namespace tagscope
