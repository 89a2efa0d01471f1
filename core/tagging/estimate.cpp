// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/estimate.h"

#include "core/tagging/learning.h"
#include "core/text/strings.h"

#include <QLocale>

#include <cmath>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tagscope {
namespace {

constexpr double bytesPerWord = 7;

std::optional<double> installedMemory()
{
#ifdef Q_OS_UNIX
    return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
#else
    return std::nullopt;
#endif
}

QString formatBytes(double bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), bytes < 1e9 ? 0 : 1, QLocale::DataSizeSIFormat);
}

Cost treeCost(const Recipe& recipe, const Workload& workload, unsigned threads)
{
    constexpr double secondsPerEntry = 1.3e-8;
    constexpr double weightsPerEntry = 0.5;
    const double entries =
        static_cast<double>(workload.textBytes) * (recipe.count("pieces") > 0 ? 2.5 : 1 / bytesPerWord);
    const double reached = std::pow(fractionOf(workload.assignments, workload.papers), 0.9);
    const double passes = recipe.number("passes") + 4;
    const double work = recipe.number("trees") * entries * (1 + reached);
    return {secondsPerEntry * work * passes * (1 + recipe.number("refit")) / threads,
            16 * weightsPerEntry * work + entries * 8 * (1 + threads)};
}

Cost autoCost(const Recipe& recipe, const Workload& workload, unsigned threads)
{
    constexpr double secondsPerCandidate = 1e-6;
    const auto papers = static_cast<double>(workload.papers);
    const double judged = std::min(papers, recipe.number("judged_papers") + recipe.number("validation_papers"));
    const double candidates = judged * recipe.number("candidates");
    const Cost tree = treeCost(recipe, workload, threads);
    return {1.5 * tree.seconds * (2 + std::ceil(4 * std::min(1.0, recipe.number("judged_papers") / papers)))
                + secondsPerCandidate * candidates * (4 + recipe.number("judges") * recipe.number("judge_epochs"))
                      / threads,
            1.5 * tree.bytes + 200 * candidates + 1e8};
}

Cost networkCost(const Recipe& recipe, const Workload& workload, unsigned threads)
{
    constexpr double operationsPerSecond = 2e10;
    constexpr double secondsPerUpdate = 2e-9;
    // Weights, two moments, the best weights, and a checkpoint of all four.
    constexpr double copies = 8;
    const auto papers = static_cast<double>(workload.papers);
    const auto labels = static_cast<double>(workload.labels);
    const double allWords = static_cast<double>(workload.textBytes) / bytesPerWord;
    const double length = std::min(allWords / papers, recipe.readsSequences() ? recipe.number("tokens") : HUGE_VAL);
    const double inputs =
        std::min(recipe.number("words"), 40 * std::sqrt(allWords)) + std::min(recipe.number("bigrams"), allWords);
    const double hidden = recipe.number("hidden");
    const double width = recipe.readsSequences() ? recipe.number("embedding") : hidden;
    const double cells = recipe.number("cells");
    const double windows = recipe.number("windows");
    const double perWord = windows * (windows + 3) / 2 * width * recipe.number("filters") + 8 * cells * (cells + width);
    const double perPaper = std::max(recipe.number("layers") - 1, 0.0) * hidden * hidden
                            + windows * recipe.number("filters") * recipe.number("chunks") * hidden;
    const double last = std::max(hidden, 2 * cells);
    const double batch = recipe.number("batch");
    const double scored =
        recipe.count("sampled_labels") == 0
            ? labels
            : std::min(labels, recipe.number("sampled_labels") + batch * fractionOf(workload.assignments, papers) / 2);
    const double perStep =
        6 * batch * (length * perWord + perPaper + scored * last) / operationsPerSecond / 2
        + secondsPerUpdate * (std::min(inputs, batch * length / 2) * width + perWord + perPaper + scored * last);
    const double steps = std::min(recipe.number("epochs") * papers, std::max(25 * papers, 800 * batch)) / batch;
    const double activations =
        batch
        * (length * (windows * (windows + 3) / 2 * width + 3 * windows * recipe.number("filters") + 40 * cells)
           + 4 * scored);
    return {steps * perStep / threads,
            4 * (copies * (inputs * width + perWord + perPaper + labels * last) + activations) + 3e8};
}

} // namespace

Workload workloadOf(const Corpus& corpus, size_t source, TextKind text, const Job& job)
{
    const Rows tags = corpus.tags(source, {}, job).rows();
    const std::pair<Paper, Paper> everything(0, corpus.paperCount());
    Workload workload;
    std::vector<bool> isUsed;
    forEachText(corpus, text, false, everything, job, [&](Paper paper, std::string_view, std::string&& whole) {
        workload.papers += tags[paper].empty() ? 0 : 1;
        workload.textBytes += tags[paper].empty() ? 0 : whole.size();
        workload.assignments += tags[paper].size();
        for (const uint32_t tag : tags[paper]) {
            isUsed.resize(std::max<size_t>(isUsed.size(), tag + 1));
            isUsed[tag] = true;
        }
    });
    workload.labels = static_cast<size_t>(std::count(isUsed.begin(), isUsed.end(), true));
    if (text == TextKind::Title)
        workload.papersWithWholeText = workload.papers;
    else
        forEachText(corpus, text, true, everything, job, [&](Paper paper, std::string_view, std::string&&) {
            workload.papersWithWholeText += tags[paper].empty() ? 0 : 1;
        });
    return workload;
}

Cost costOf(const Recipe& recipe, const Workload& workload, unsigned threads)
{
    return (recipe.isNetwork()                ? networkCost
            : recipe.model == ModelKind::Auto ? autoCost
                                              : treeCost)(recipe, workload, threads);
}

void requireEnough(const Recipe& recipe, const Workload& workload)
{
    if (workload.papers < leastExamples)
        throw Failure(Text::tr("Too few papers have both a text and tags from this source: %1. Training needs at least "
                               "%2, and learns well from thousands.")
                          .arg(formatCount(workload.papers), formatCount(leastExamples)));
    if (workload.papersWithWholeText == 0)
        throw Failure(
            recipe.text == TextKind::Full
                ? Text::tr(
                    "No tagged paper has a full text. Import JATS, PDF or text files, or train on titles or abstracts.")
                : Text::tr("No tagged paper has an abstract. Import records with abstracts, or train on titles."));
}

void requireFeasible(const Recipe& recipe, const Workload& workload, unsigned threads)
{
    const double needed = costOf(recipe, workload, threads).bytes;
    if (const auto installed = installedMemory(); installed && needed > *installed)
        throw Failure(Text::tr("With %1 labels this needs about %2 of memory, and the computer has %3. Choose the "
                               "label tree, or smaller settings.")
                          .arg(formatCount(workload.labels), formatBytes(needed), formatBytes(*installed)));
}

QString describeWork(const Recipe& recipe, const Workload& workload, unsigned threads)
{
    const Cost cost = costOf(recipe, workload, threads);
    QStringList sentences{Text::tr("Usable papers: %1, with %2 different labels.")
                              .arg(formatCount(workload.papers), formatCount(workload.labels))};
    if (workload.papersWithWholeText < workload.papers)
        sentences << Text::tr("%1 of them have all of this text; the others give what they have.")
                         .arg(formatCount(workload.papersWithWholeText));
    sentences
        << Text::tr("Expect roughly %1, and %2 of memory.").arg(formatDuration(cost.seconds), formatBytes(cost.bytes));
    return sentences.join(u' ');
}

} // namespace tagscope
