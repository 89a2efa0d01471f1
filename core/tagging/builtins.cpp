// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/builtins.h"

#include "core/tagging/storing.h"
#include "core/tagging/syllabus.h"
#include "core/text/strings.h"

namespace tagscope {
namespace {

QString describeBuiltIn(const TaggerFacts& facts)
{
    if (facts.papers > 0)
        return Text::tr("It uses %1, and learned from %Ln annotated paper(s).", nullptr, static_cast<int>(facts.papers))
            .arg(listOf(facts.vocabularies));
    return (facts.recipe.model == ModelKind::Dictionary ? Text::tr("It uses %1.")
                                                        : Text::tr("It uses %1 alone, without annotated mentions."))
        .arg(listOf(facts.vocabularies));
}

} // namespace

BuiltIn planBuiltIn(const Corpus& corpus, ModelKind model, const QStringList& taggerPaths, const Job& job)
{
    BuiltIn builtIn{
        model, model == ModelKind::Dictionary ? u"auto-concepts"_s : u"auto-%1s"_s.arg(modelName(model)), true, {}};
    if (corpus.findSource(builtIn.source)) {
        builtIn.note = Text::tr("Its tags are in the corpus already. Delete that source to tag anew.");
        return builtIn;
    }
    std::vector<TaggerFacts> known;
    for (const QString& path : taggerPaths)
        known.push_back(taggerFacts(path));
    std::ranges::copy(taggersOf(corpus), std::back_inserter(known));
    const auto trained = std::ranges::find_if(known, [&](const TaggerFacts& facts) {
        return facts.recipe.model == model && facts.recipe.text != TextKind::Title;
    });
    TaggerFacts facts = trained == known.end() ? TaggerFacts() : *trained;
    try {
        if (trained == known.end()) {
            facts.recipe = Recipe::preset(model, usualText(model));
            std::ranges::transform(vocabulariesFor(corpus, facts.recipe, job), std::back_inserter(facts.vocabularies),
                                   &VocabularyFile::name);
            const auto teacher = teacherFor(corpus, facts.recipe, {}, job);
            facts.papers = teacher ? examplesFor(corpus, facts.recipe, teacher, job).size() : 0;
        }
        builtIn.note = describeBuiltIn(facts);
        builtIn.taggerPath = facts.path;
    } catch (const Failure& failure) {
        builtIn.canRun = false;
        builtIn.note = failure.message();
    }
    return builtIn;
}

CorpusPtr runBuiltIns(CorpusPtr corpus, std::vector<BuiltIn>& builtIns, const Job& job)
{
    for (BuiltIn& builtIn : builtIns) {
        if (!builtIn.canRun || corpus->findSource(builtIn.source))
            continue;
        const Recipe recipe = Recipe::preset(builtIn.model, usualText(builtIn.model));
        const auto teacher = teacherFor(*corpus, recipe, {}, job);
        try {
            const TaggerPtr tagger =
                builtIn.taggerPath.isEmpty()
                    ? trainTagger(*corpus, teacher, recipe, newTaggerPath(*corpus, teacher, recipe), {}, job)
                    : loadTagger(builtIn.taggerPath);
            builtIn.note =
                (builtIn.note + u' ' + tagCorpus(*corpus, *tagger, builtIn.source, {}, job).describeTrained())
                    .trimmed();
        } catch (const Failure& failure) {
            builtIn.canRun = false;
            builtIn.note = failure.message();
        }
        corpus = Corpus::open(corpus->path(), job);
    }
    return corpus;
}

} // namespace tagscope
