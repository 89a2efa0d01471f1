// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/tagging/model.h"

#include <cmath>

/// Taggers in two stages: one proposes labels with the evidence for each, and a learned judge weighs it.
namespace tagscope {

/// For one text.
struct Candidates {
    Suggestions guesses;         ///< In any order. Without a judge, their scores stand.
    std::vector<float> features; ///< A row for each guess.
    std::vector<Spot> spots = {};
};

inline float asFeature(bool isSo)
{
    return isSo ? 1 : 0;
}

inline float logCount(size_t count)
{
    return std::log1p(static_cast<float>(count));
}

class Proposer
{
public:
    Proposer() = default;
    Q_DISABLE_COPY_MOVE(Proposer)
    virtual ~Proposer() = default;

    /// Of a row of features. Tagger files hold weights for them, so a released model's features may not change.
    virtual size_t width() const = 0;
    /// Works on the calling thread alone.
    virtual std::vector<Candidates> propose(Texts texts, const Job& job) const = 0;
    virtual void explain(std::string_view /*text*/, std::span<Reasoned> /*suggestions*/) const {}
    virtual void save(ModelFile& file) const = 0;
};

using ProposerPtr = std::shared_ptr<const Proposer>;
using ProposerMaker = std::function<ProposerPtr(const LabelledTexts& papers, const Job& job)>;

/// The judge learns from what proposers make of papers that they have not seen. The last proposer learns from all.
/// Without papers, there is no judge.
Learned learnReranking(const Lesson& lesson, const ProposerMaker& makeProposer, const Job& job);
/// Throws DamagedModel.
ModelPtr loadReranking(const ModelFile& file, const Recipe& recipe, ProposerPtr proposer);

} // namespace tagscope
