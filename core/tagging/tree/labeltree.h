// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/tagging/model.h"
#include "core/tagging/tree/nodetrainer.h"

namespace tagscope {

/// A few trees of linear classifiers, in which a text finds its labels by following the likeliest branches.
class LabelTree : public Model
{
public:
    /// All leaves of a tree lie equally deep.
    struct Node {
        bool isLeaf = false;
        std::vector<uint32_t> children; ///< Labels, or later nodes.
        NodeWeights weights;
    };

    /// The first nodes are the roots.
    LabelTree(Recipe recipe, size_t labelCount, Vectoriser vectoriser, std::vector<Node> nodes);
    /// Throws DamagedModel.
    static ModelPtr load(const ModelFile& file, const Recipe& recipe, size_t labelCount);

    std::vector<Suggestions> suggest(Texts texts, const Job& job) const override;
    void save(ModelFile& file) const override;

private:
    class Search;

    Recipe m_recipe;
    size_t m_labelCount;
    Vectoriser m_vectoriser;
    std::vector<Node> m_nodes;
};

Learned learnLabelTree(const Lesson& lesson, const Job& job);

} // namespace tagscope
