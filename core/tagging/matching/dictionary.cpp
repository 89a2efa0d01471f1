// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/matching/matchers.h"
#include "core/tagging/matching/phraseindex.h"

namespace tagscope {
namespace {

class Dictionary : public Proposer
{
public:
    Dictionary(Lexicon lexicon, const Recipe& recipe, const Job& job)
        : m_lexicon(std::move(lexicon))
        , m_index(m_lexicon, job)
        , m_withInner(recipe.count("inner_matches") != 0)
    {
    }

    size_t width() const override { return 0; }
    void save(ModelFile& file) const override { m_lexicon.save(file); }

    std::vector<Candidates> propose(Texts texts, const Job& job) const override
    {
        std::vector<Candidates> found;
        for (const std::string_view text : texts) {
            job.check();
            found.push_back(read(Passage(text)));
        }
        return found;
    }

private:
    /// A concept scores 0.6 when it is mentioned once, and more with each mention. One in the title counts twice.
    Candidates read(const Passage& passage) const
    {
        Candidates candidates;
        Suggestions mentions;
        for (const PhraseMatch& match : m_index.matches(passage, m_withInner)) {
            candidates.spots.push_back({passage.tokens()[match.stretch.first].start,
                                        passage.tokens()[match.stretch.end - 1].end, match.label});
            mentions.push_back({match.label, passage.isInTitle(match.stretch.first) ? 2.0F : 1.0F});
        }
        std::ranges::sort(mentions, {}, &Suggestion::label);
        for (const Suggestion& mention : mentions) {
            if (candidates.guesses.empty() || candidates.guesses.back().label != mention.label)
                candidates.guesses.push_back({mention.label, 0});
            candidates.guesses.back().score += mention.score;
        }
        for (Suggestion& guess : candidates.guesses)
            guess.score = 1 - 0.8F / (1 + guess.score);
        return candidates;
    }

    Lexicon m_lexicon;
    PhraseIndex m_index;
    bool m_withInner;
};

} // namespace

ProposerPtr makeDictionary(Lexicon lexicon, const Recipe& recipe, const Job& job)
{
    return std::make_shared<Dictionary>(std::move(lexicon), recipe, job);
}

} // namespace tagscope
