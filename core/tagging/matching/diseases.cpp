// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/matching/evidence.h"
#include "core/tagging/matching/matchers.h"
#include "core/tagging/matching/nameranker.h"
#include "core/tagging/matching/phraseindex.h"
#include "core/tagging/matching/spanfinder.h"

#include <set>

namespace tagscope {
namespace {

/// "breast and ovarian cancer" as "breast cancer" and "ovarian cancer". Empty if it lists nothing.
std::vector<std::vector<Token>> conjunctsOf(const std::vector<Token>& mention)
{
    std::vector<std::vector<Token>> parts(1);
    for (const Token& token : mention) {
        const bool isConjunction = token.word == "and" || token.word == "or";
        if ((isConjunction || token.gap == Gap::Pause) && !parts.back().empty())
            parts.emplace_back();
        if (!isConjunction)
            parts.back().push_back(token);
    }
    if (parts.size() < 2 || parts.back().empty())
        return {};
    const std::vector<Token> front = parts.front();
    const std::vector<Token> back = parts.back();
    for (size_t part = 0; part < parts.size(); ++part) {
        // The last part has the words that all share, unless it is one word, as in "cleft lip and palate".
        if (back.size() > 1 && part + 1 < parts.size())
            parts[part].insert(parts[part].end(), back.begin() + 1, back.end());
        else if (back.size() == 1 && part > 0)
            parts[part].insert(parts[part].begin(), front.begin(), front.end() - 1);
    }
    return parts;
}

class DiseaseProposer : public Proposer
{
public:
    DiseaseProposer(Lexicon lexicon, const Job& job)
        : m_lexicon(std::move(lexicon))
        , m_phrases(m_lexicon, job)
        , m_ranker(m_lexicon)
        , m_papersOfLabel(annotatedPapersByLabel(m_lexicon))
    {
    }

    void learn(const LabelledTexts& papers, const Recipe& recipe, const Job& job)
    {
        m_finder = SpanFinder::learn(
            papers, [this](const Passage& passage) { return hintsOf(passage, m_phrases.matches(passage, false)); },
            recipe, job);
        m_ranker.learn(recipe.count("ranking_epochs"), recipe.randomSeed, job);
    }

    void load(const ModelFile& file)
    {
        m_finder = SpanFinder::load(file);
        m_ranker.load(file);
    }

    void save(ModelFile& file) const override
    {
        m_lexicon.save(file);
        m_finder.save(file);
        m_ranker.save(file);
    }

    size_t width() const override { return Evidence::widthFor(readingWidth, 0); }

    std::vector<Candidates> propose(Texts texts, const Job& job) const override
    {
        NameRanker::Query query(m_ranker);
        std::vector<Candidates> found;
        for (const std::string_view text : texts) {
            job.check();
            found.push_back(read(Passage(text), query));
        }
        return found;
    }

private:
    static constexpr size_t readingWidth = 17;

    struct Place {
        Stretch stretch;
        float probability;
        float rival;
        bool isListed;
        bool isDefined; ///< It holds an abbreviation that the text explains.
        bool isAcronym; ///< It is one that the text does not.
    };

    static bool isAcronym(const Passage& passage, Stretch stretch)
    {
        return passage.abbreviationAt(stretch.first) == nullptr && passage.spelling(stretch).size() <= 5
               && std::ranges::none_of(passage.tokens(stretch), &Token::hasLower);
    }

    std::vector<Hints> hintsOf(const Passage& passage, const std::vector<PhraseMatch>& matches) const
    {
        std::vector<Hints> hints(passage.size());
        for (const PhraseMatch& match : matches)
            hintAt(hints, match.stretch,
                   match.isAbbreviated                      ? 1
                   : isAcronym(passage, match.stretch)      ? 2
                   : match.kind == Lexicon::Kind::Preferred ? 3
                                                            : 4);
        for (uint32_t token = 0; token < passage.size(); ++token)
            std::tie(hints[token][2], hints[token][3]) = m_ranker.commonnessOf(passage.tokens()[token]);
        return hints;
    }

    /// In place of a trained finder's probability.
    float plausibility(const Passage& passage, const PhraseMatch& match) const
    {
        // "Disease" and "syndrome" are names too, and stand in thousands of others.
        constexpr uint8_t generic = 7;
        const Token& first = passage.tokens()[match.stretch.first];
        if (match.isAbbreviated || match.stretch.size() > 1)
            return isAcronym(passage, match.stretch) ? 0.3F : 0.9F;
        return !first.hasLower || first.word.size() < 4 || m_ranker.commonnessOf(first).first >= generic ? 0.3F : 0.8F;
    }

    Candidates read(const Passage& passage, NameRanker::Query& query) const
    {
        const std::vector<PhraseMatch> matches = m_phrases.matches(passage, false);
        std::map<Stretch, float> spans = m_finder.find(passage, hintsOf(passage, matches));
        std::set<Stretch> listed;
        for (const PhraseMatch& match : matches) {
            spans.try_emplace(match.stretch, m_finder.isTrained() ? 0.01F : plausibility(passage, match));
            listed.insert(match.stretch);
        }
        Evidence evidence(passage);
        for (const auto& [stretch, probability] : spans) {
            bool isDefined = false;
            for (uint32_t token = stretch.first; token < stretch.end; ++token)
                isDefined |= passage.abbreviationAt(token) != nullptr;
            const Place place{stretch,
                              probability,
                              strongestRival(spans, stretch),
                              listed.contains(stretch),
                              isDefined,
                              isAcronym(passage, stretch)};
            const std::vector<Token> mention = passage.expanded(stretch);
            const std::vector<NameRanker::Ranked>& whole = query.rank(mention);
            addReadings(evidence, place, whole, mention.size(), std::nullopt);
            const float wholeCosine =
                whole.empty() ? 0 : std::ranges::max(whole, {}, &NameRanker::Ranked::cosine).cosine;
            for (const std::vector<Token>& part :
                 m_finder.isTrained() ? conjunctsOf(mention) : std::vector<std::vector<Token>>())
                addReadings(evidence, place, query.rank(part), part.size(), wholeCosine);
        }
        return evidence.finish({});
    }

    void addReadings(Evidence& evidence, const Place& place, const std::vector<NameRanker::Ranked>& ranking,
                     size_t words, std::optional<float> wholeCosine) const
    {
        uint32_t mostPapers = 0;
        float bestCosine = 0;
        for (const NameRanker::Ranked& each : ranking) {
            mostPapers = std::max(mostPapers, each.papers);
            bestCosine = std::max(bestCosine, each.cosine);
        }
        for (size_t rank = 0; rank < ranking.size(); ++rank) {
            const NameRanker::Ranked& each = ranking[rank];
            const float lead = each.similarity
                               - (rank > 0             ? ranking[0].similarity
                                  : ranking.size() > 1 ? ranking[1].similarity
                                                       : 0.7F * each.similarity);
            const bool isChoice = mostPapers > 0 ? each.papers == mostPapers : rank == 0;
            const float strength = place.probability * each.cosine * (isChoice ? 1 : 0.25F)
                                   * (wholeCosine.value_or(0) > each.cosine ? 0.5F : 1);
            const std::array<float, readingWidth> features{place.probability,
                                                           place.rival,
                                                           asFeature(place.isListed),
                                                           asFeature(place.isDefined),
                                                           asFeature(place.isAcronym),
                                                           logCount(words),
                                                           each.similarity,
                                                           lead,
                                                           each.cosine,
                                                           each.cosine - bestCosine,
                                                           asFeature(each.isPreferred),
                                                           asFeature(each.isSynonym),
                                                           logCount(each.papers),
                                                           logCount(each.papers) - logCount(mostPapers),
                                                           logCount(m_papersOfLabel[each.label]),
                                                           asFeature(isChoice),
                                                           wholeCosine.value_or(0)};
            evidence.add(place.stretch, each.label, strength, features);
        }
    }

    Lexicon m_lexicon;
    PhraseIndex m_phrases;
    NameRanker m_ranker;
    std::vector<uint32_t> m_papersOfLabel;
    SpanFinder m_finder;
};

} // namespace

ProposerPtr learnDiseases(const Lesson& lesson, const LabelledTexts& papers, const Job& job)
{
    auto proposer = std::make_shared<DiseaseProposer>(withAnnotatedNames(lesson, papers), job);
    proposer->learn(papers, lesson.recipe, job);
    return proposer;
}

ProposerPtr loadDiseases(const ModelFile& file, Lexicon lexicon)
{
    auto proposer = std::make_shared<DiseaseProposer>(std::move(lexicon), Job());
    proposer->load(file);
    return proposer;
}

} // namespace tagscope
