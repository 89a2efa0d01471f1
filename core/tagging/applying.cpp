// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/applying.h"

#include "core/corpus/sourcewriter.h"
#include "core/corpus/termstore.h"
#include "core/text/strings.h"
#include "core/text/tagkey.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <unordered_map>

namespace tagscope {
namespace {

/// Gets suggestions for a corpus's papers, never from a model that has seen their tags.
class CorpusTagger
{
public:
    using Visitor = std::function<void(Paper, Suggestions&&)>;

    CorpusTagger(const Corpus& corpus, const Tagger& tagger, const TaggingOptions& options, const Job& job)
        : m_corpus(corpus)
        , m_tagger(tagger)
        , m_options(options)
        , m_job(job)
        , m_isTrained(corpus.paperCount())
    {
        for (const Tagger::Label& label : tagger.labels)
            numberOf(label.term, true);
        forEachPaperMark(corpus, job, [&](Paper paper, uint64_t mark) {
            if (std::ranges::binary_search(tagger.paperMarks, mark))
                m_isTrained.at(paper) = true;
        });
    }

    Cutoff cut() const { return {m_options.threshold.value_or(m_tagger.facts.threshold), m_options.limit}; }
    /// What the suggestions' labels stand for.
    const std::vector<Term>& terms() const { return m_terms; }

    uint32_t numberOf(const Term& term, bool isOwnLabel = false)
    {
        const auto [known, isNew] = m_numbers.try_emplace(tagKey(term.tag), m_terms.size());
        if (isNew || isOwnLabel)
            m_terms.push_back(term);
        return known->second;
    }

    TaggingCounts run(const std::function<bool(Paper)>& isWanted, const Visitor& visit)
    {
        const Visitor counted = [&](Paper paper, Suggestions&& suggestions) {
            m_counts.papers += cut().kept(suggestions) > 0 ? 1 : 0;
            m_counts.tags += cut().kept(suggestions);
            visit(paper, std::move(suggestions));
        };
        if (m_options.trained == TrainedPapers::OutOfFold && std::ranges::find(m_isTrained, true) != m_isTrained.end())
            tagOutOfFold(isWanted, counted);
        tagUnseen(isWanted, counted);
        return m_counts;
    }

private:
    void tagUnseen(const std::function<bool(Paper)>& isWanted, const Visitor& visit)
    {
        const Paper step = m_tagger.facts.recipe.text == TextKind::Full ? 2048 : 32768;
        for (Paper first = 0; first < m_corpus.paperCount(); first += step) {
            m_job.report(Text::tr("Tagging"), fractionOf(first, m_corpus.paperCount()));
            std::vector<Paper> papers;
            std::vector<std::string> texts;
            forEachText(m_corpus, m_tagger.facts.recipe.text, false, {first, first + step}, m_job,
                        [&](Paper paper, std::string_view, std::string&& text) {
                            if (isWanted(paper) && !m_isTrained[paper]) {
                                papers.push_back(paper);
                                texts.push_back(std::move(text));
                            } else if (isWanted(paper)) {
                                ++m_counts.skipped;
                            }
                        });
            std::vector<Suggestions> found =
                m_tagger.model->suggest(std::vector<std::string_view>(texts.begin(), texts.end()), m_job);
            for (size_t i = 0; i < papers.size(); ++i)
                visit(papers[i], std::move(found[i]));
        }
        m_counts.skipped -= m_counts.outOfFold;
    }

    void tagOutOfFold(const std::function<bool(Paper)>& isWanted, const Visitor& visit)
    {
        const Recipe& recipe = m_tagger.facts.recipe;
        const auto source = m_corpus.findSource(m_tagger.facts.source);
        const Examples examples = source ? loadExamples(m_corpus, *source, recipe.text, false, m_job) : Examples();
        std::vector<uint32_t> trained = allOf(examples);
        std::erase_if(trained, [&](uint32_t example) { return !m_isTrained[examples.papers[example]]; });
        // A few papers in common are no ground for a model like this one, and are left out.
        if (2 * trained.size() < m_tagger.facts.papers)
            return;
        const auto folds = partExamples(examples, trained, std::vector(m_options.folds - 1, 1.0 / m_options.folds),
                                        recipe.randomSeed + 1);
        for (size_t fold = 0; fold < folds.size(); ++fold) {
            const Job job = m_job.part(Text::tr("Tagging out of fold"), fractionOf(fold, folds.size()),
                                       fractionOf(1, folds.size()));
            std::vector<uint32_t> others;
            for (size_t other = 0; other < folds.size(); ++other)
                others.insert(others.end(), folds[other].begin(),
                              other == fold ? folds[other].begin() : folds[other].end());
            const auto parts = holdOut(examples, others, recipe);
            const Fit fit = fitModel(examples, parts[1], parts[0], recipe, {}, false, job);
            std::vector<uint32_t> numbers;
            for (const uint32_t tag : fit.tags)
                numbers.push_back(numberOf(examples.terms.at(tag)));
            std::vector<Suggestions> found = fit.learned.model->suggest(textsOf(examples, folds[fold]), job);
            for (size_t i = 0; i < found.size(); ++i) {
                for (Suggestion& suggestion : found[i])
                    suggestion.label = numbers[suggestion.label];
                if (const Paper paper = examples.papers[folds[fold][i]]; isWanted(paper)) {
                    ++m_counts.outOfFold;
                    visit(paper, std::move(found[i]));
                }
            }
        }
    }

    const Corpus& m_corpus;
    const Tagger& m_tagger;
    const TaggingOptions& m_options;
    const Job& m_job;
    std::vector<bool> m_isTrained;
    std::vector<Term> m_terms;
    std::unordered_map<std::string, uint32_t> m_numbers; ///< By the tag's key.
    TaggingCounts m_counts;
};

} // namespace

QString TaggingCounts::describeTrained() const
{
    QStringList sentences;
    if (outOfFold > 0)
        sentences << Text::tr("Papers that it learned from, tagged out of fold by models that had not seen them: %1.")
                         .arg(formatCount(outOfFold));
    if (skipped > 0)
        sentences << Text::tr("Papers that it learned from, left out: %1.").arg(formatCount(skipped));
    return sentences.join(u' ');
}

QString describeTagging(const QString& name, const TaggingCounts& counts)
{
    return (Text::tr("The source “%1” has %2 tags on %Ln paper(s).", nullptr, static_cast<int>(counts.papers))
                .arg(name, formatCount(counts.tags))
            + u' ' + counts.describeTrained())
        .trimmed();
}

TaggingCounts tagCorpus(const Corpus& corpus, const Tagger& tagger, const QString& name, const TaggingOptions& options,
                        const Job& job)
{
    SourceWriter::checkName(corpus, name);
    CorpusTagger run(corpus, tagger, options, job);
    std::vector<Suggestions> tags(corpus.paperCount());
    const TaggingCounts counts =
        run.run([](Paper) { return true; },
                [&](Paper paper, Suggestions&& suggestions) {
                    tags[paper].assign(suggestions.begin(),
                                       suggestions.begin() + static_cast<ptrdiff_t>(run.cut().kept(suggestions)));
                });
    if (counts.tags == 0)
        throw Failure(
            (Text::tr("No paper got a tag, so no source was made.") + u' ' + counts.describeTrained()).trimmed());
    corpus.write(job, [&](SQLite::Database& database) {
        constexpr double digits = 1e6;
        SourceWriter writer(database, {0, name, tagger.facts.fromCitations, 0, true}, "tagger",
                            QFileInfo(tagger.facts.path).fileName());
        TermStore terms(database);
        for (Paper paper = 0; paper < tags.size(); ++paper) {
            if (paper % 4096 == 0)
                job.report(Text::tr("Storing the tags"), fractionOf(paper, tags.size()));
            for (const Suggestion& tag : tags[paper])
                writer.add(terms.idOf(run.terms()[tag.label]), std::ceil(tag.score * digits) / digits);
            writer.closePaper(paper);
        }
        writer.finish();
    });
    return counts;
}

Evaluation evaluateTagger(const Corpus& corpus, const Tagger& tagger, size_t source, const TaggingOptions& options,
                          const Job& job)
{
    CorpusTagger run(corpus, tagger, options, job);
    const SourceTags& truth = corpus.tags(source, {}, job);
    std::unordered_map<uint32_t, uint32_t> numberOfTag;
    for (const auto& [tag, term] : loadTerms(corpus, truth.vocabulary(), job))
        numberOfTag[tag] = run.numberOf(term);
    Judged judged;
    const TaggingCounts counts = run.run([&](Paper paper) { return !truth.rows()[paper].empty(); },
                                         [&](Paper paper, Suggestions&& suggestions) {
                                             judged.suggestions.push_back(std::move(suggestions));
                                             for (const uint32_t tag : truth.rows()[paper])
                                                 judged.truth.values.push_back(numberOfTag.at(tag));
                                             judged.truth.closeRow();
                                         });
    if (judged.suggestions.empty())
        throw Failure(
            (Text::tr("No paper is left that has a text and tags from this source.") + u' ' + counts.describeTrained())
                .trimmed());
    return {judged.scores(run.cut()), counts};
}

std::vector<Reasoned> suggestWithReasons(const Tagger& tagger, const QString& text, size_t most, const Job& job)
{
    constexpr qsizetype mostWordsTried = 60;
    constexpr qsizetype longestText = 20000;
    constexpr size_t shownWords = 3;
    constexpr float leastShare = 0.1F;
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}\p{M}]+)"_s);
    const QStringList words = text.left(longestText).split(gaps, Qt::SkipEmptyParts);
    QStringList tried = words;
    tried.removeDuplicates();
    tried = tried.mid(0, mostWordsTried);
    std::vector<std::string> texts{text.toStdString()};
    for (const QString& word : tried) {
        QStringList others = words;
        others.removeAll(word);
        texts.push_back(others.join(u' ').toStdString());
    }
    const std::vector<Suggestions> found =
        tagger.model->suggest(std::vector<std::string_view>(texts.begin(), texts.end()), job);

    std::vector<Reasoned> reasoned;
    for (const Suggestion& suggestion :
         std::span(found[0]).first(words.isEmpty() ? 0 : std::min(most, found[0].size()))) {
        Suggestions losses;
        for (uint32_t word = 0; word + 1 < found.size(); ++word) {
            const auto without = std::ranges::find(found[word + 1], suggestion.label, &Suggestion::label);
            losses.push_back({word, suggestion.score - (without == found[word + 1].end() ? 0 : without->score)});
        }
        keepBest(losses, shownWords);
        reasoned.push_back({suggestion, {}});
        for (const Suggestion& loss : losses) {
            if (loss.score > leastShare * suggestion.score)
                reasoned.back().words << tried[loss.label];
        }
    }
    return reasoned;
}

} // namespace tagscope
