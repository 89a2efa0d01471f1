// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/tagging/estimate.h"
#include "core/tagging/examples.h"

/// What each kind of tagger takes from a corpus. All of this throws Failure.
namespace tagscope {

/// Those that the recipe names by file or format, or else those that suit its model. Fails, saying where to get one, if
/// the model cannot do without.
std::vector<VocabularyFile> vocabulariesFor(const Corpus& corpus, const Recipe& recipe, const Job& job);
/// Empty for a model that needs no vocabulary.
QString whereToGetVocabulary(ModelKind model);
/// The source of that name, or with none the likeliest. Nothing for a model that is to learn from no papers.
std::optional<size_t> teacherFor(const Corpus& corpus, const Recipe& recipe, const QString& name, const Job& job);
/// The sources whose mentions were imported.
QStringList annotatedSources(const Corpus& corpus, const Job& job);

/// With the vocabulary, and with mentions for a model that finds them.
Examples examplesFor(const Corpus& corpus, const Recipe& recipe, std::optional<size_t> source, const Job& job);
/// What training will do, in a sentence or three. Fails if it cannot be done.
QString describeSyllabus(const Corpus& corpus, const Recipe& recipe, std::optional<size_t> source, const Job& job);

/// Fails if nearly all papers are in other languages than these, and returns a caution if many are.
QString checkLanguages(const Corpus& corpus, const QStringList& languages, const Job& job);

} // namespace tagscope
