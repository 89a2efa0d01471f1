// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/tagging/tagger.h"

/// A tagger at work on a corpus or a text. All of this throws Failure.
namespace tagscope {

/// What becomes of the papers that a tagger learned from, since it knows their answers.
enum class TrainedPapers { OutOfFold, Skip };
inline constexpr std::array trainedPapersNames{"folds", "skip"};

struct TaggingOptions {
    TrainedPapers trained = TrainedPapers::OutOfFold;
    uint32_t folds = 5;
    std::optional<double> threshold; ///< In place of the tagger's.
    uint32_t limit = mostSuggestions;
};

struct TaggingCounts {
    size_t papers = 0; ///< That got at least one tag.
    size_t tags = 0;
    size_t outOfFold = 0;
    size_t skipped = 0;

    /// What became of the papers that it learned from; empty if there were none.
    QString describeTrained() const;
};

/// Stores a new source in one transaction. The corpus must then be opened again.
TaggingCounts tagCorpus(const Corpus& corpus, const Tagger& tagger, const QString& name, const TaggingOptions& options,
                        const Job& job);
QString describeTagging(const QString& name, const TaggingCounts& counts);

struct Evaluation {
    Accuracy scores;
    TaggingCounts counts;
};

/// Scores the very tags that tagCorpus() would store, on the papers that have tags from `source`.
Evaluation evaluateTagger(const Corpus& corpus, const Tagger& tagger, size_t source, const TaggingOptions& options,
                          const Job& job);

struct Reasoned {
    Suggestion suggestion;
    QStringList words; ///< Those without which its score would fall most.
};

std::vector<Reasoned> suggestWithReasons(const Tagger& tagger, const QString& text, size_t most, const Job& job);

} // namespace tagscope
