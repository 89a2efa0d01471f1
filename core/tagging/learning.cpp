// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/learning.h"

#include "core/tagging/estimate.h"
#include "core/tagging/networks/networkmodel.h"
#include "core/tagging/tree/labeltree.h"
#include "core/text/strings.h"
#include "core/text/tagkey.h"

#include <unordered_map>

namespace tagscope {

std::vector<Suggestions> Fit::suggest(Texts texts, const Job& job) const
{
    std::vector<Suggestions> found = learned.model->suggest(texts, job);
    for (Suggestions& suggestions : found) {
        for (Suggestion& suggestion : suggestions)
            suggestion.label = tags[suggestion.label];
    }
    return found;
}

std::vector<std::string_view> textsOf(const Examples& examples, Numbers some)
{
    std::vector<std::string_view> texts;
    for (const uint32_t example : some)
        texts.emplace_back(examples.texts[example]);
    return texts;
}

OwnedRows tagsOf(const Examples& examples, Numbers some)
{
    OwnedRows tags;
    for (const uint32_t example : some) {
        std::ranges::copy(examples.tags.view()[example], std::back_inserter(tags.values));
        tags.closeRow();
    }
    return tags;
}

std::vector<std::vector<uint32_t>> holdOut(const Examples& examples, const std::vector<uint32_t>& among,
                                           const Recipe& recipe)
{
    const double share =
        std::clamp(recipe.number("validation_share"), fractionOf(1, among.size()),
                   std::max(fractionOf(recipe.count("validation_papers"), among.size()), fractionOf(1, among.size())));
    auto parts = partExamples(examples, among, {share}, recipe.randomSeed);
    if (parts[0].empty() || parts[1].size() < 2)
        throw Failure(
            Text::tr("There are too few tagged papers with different titles to train on some and hold others out."));
    return parts;
}

Fit fitModel(const Examples& examples, Numbers training, Numbers validation, const Recipe& recipe,
             const TrainingControl& control, bool needsThreshold, const Job& job)
{
    Fit fit;
    Lesson lesson{recipe, {}, {}, {}, needsThreshold};
    std::unordered_map<uint32_t, uint32_t> labelOfTag;
    const auto take = [&](Numbers some, LabelledTexts& papers) {
        papers.texts = textsOf(examples, some);
        for (const uint32_t example : some) {
            // Keys depend on the order of import, and the result must not.
            std::vector<uint32_t> tags(examples.tags.view()[example].begin(), examples.tags.view()[example].end());
            std::ranges::sort(tags, {}, [&](uint32_t tag) -> const std::string& { return examples.terms.at(tag).tag; });
            for (const uint32_t tag : tags) {
                const auto [known, isNew] = labelOfTag.try_emplace(tag, fit.tags.size());
                if (isNew)
                    fit.tags.push_back(tag);
                papers.labels.values.push_back(known->second);
            }
            papers.labels.closeRow();
        }
    };
    take(training, lesson.training);
    const size_t trainedLabels = fit.tags.size();
    take(validation, lesson.validation);
    for (const uint32_t tag : std::span(fit.tags).first(recipe.count("refit") != 0 ? fit.tags.size() : trainedLabels)) {
        const Term& term = examples.terms.at(tag);
        lesson.labelNames.emplace_back(!term.label.empty() || canonicalTagId(term.tag) ? term.label : term.tag);
    }
    fit.frequency.resize(lesson.labelNames.size());
    for (const uint32_t label : lesson.training.labels.values)
        ++fit.frequency[label];

    Workload workload{training.size() + validation.size(), fit.frequency.size(), lesson.training.labels.values.size(),
                      0};
    for (const std::string_view text : lesson.training.texts)
        workload.textBytes += text.size();
    requireFeasible(recipe, workload, job.threads());
    fit.learned = recipe.model == ModelKind::Tree ? learnLabelTree(lesson, job) : learnNetwork(lesson, control, job);
    return fit;
}

ModelPtr loadModel(const ModelFile& file, const Recipe& recipe, size_t labelCount)
{
    return recipe.model == ModelKind::Tree ? LabelTree::load(file, recipe, labelCount)
                                           : loadNetworkModel(file, recipe, labelCount);
}

} // namespace tagscope
