// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/tagging/reranking.h"

/// The taggers that find mentions. The loading ones throw DamagedModel.
namespace tagscope {

ProposerPtr makeDictionary(Lexicon lexicon, const Recipe& recipe, const Job& job);
/// Without papers, these two work from the lexicon alone.
ProposerPtr learnDiseases(const Lesson& lesson, const LabelledTexts& papers, const Job& job);
ProposerPtr learnGenes(const Lesson& lesson, const LabelledTexts& papers, const Job& job);
ProposerPtr loadDiseases(const ModelFile& file, Lexicon lexicon);
ProposerPtr loadGenes(const ModelFile& file, Lexicon lexicon);

} // namespace tagscope
