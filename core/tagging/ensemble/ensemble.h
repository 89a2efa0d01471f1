// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/tagging/ensemble/namematcher.h"
#include "core/tagging/ensemble/neighbours.h"
#include "core/tagging/reranking.h"
#include "core/tagging/tree/labeltree.h"

namespace tagscope {

/// The first stage of `auto`: candidates from a label tree, from similar training papers, and from names in the text.
class Ensemble : public Proposer
{
public:
    /// What it has learned.
    struct Knowledge {
        std::shared_ptr<const NameMatcher> names;
        std::shared_ptr<const LabelTree> tree;
        std::vector<uint32_t> labelsOfTree; ///< The tree knows only labels that its papers have.
        std::optional<PaperIndex> papers;
        std::vector<std::string> titles;
        OwnedRows labelsOfPaper;
        OwnedRows papersOfLabel;
        std::vector<uint32_t> matches;      ///< By label: the papers whose text has its name,
        std::vector<uint32_t> rightMatches; ///< and those of them that have the label.
    };

    static Learned learn(Lesson lesson, const Job& job);
    /// Throws DamagedModel.
    static ProposerPtr load(const ModelFile& file, const Recipe& recipe, Lexicon lexicon);

    Ensemble(Knowledge knowledge, const Recipe& recipe);
    size_t width() const override;
    std::vector<Candidates> propose(Texts texts, const Job& job) const override;
    void explain(std::string_view text, std::span<Reasoned> suggestions) const override;
    void save(ModelFile& file) const override;

private:
    Knowledge m_knowledge;
    size_t m_candidates;
};

} // namespace tagscope
