// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/console.h"
#include "app/cli/tagging.h"
#include "core/tagging/estimate.h"
#include "core/tagging/networks/wordvectors.h"
#include "core/text/strings.h"

#include <cmath>

namespace tagscope::cli {
namespace {

class TrainCommand : public Command
{
public:
    const char* name() const override { return "train"; }
    QString description() const override { return Text::tr("Train a tagger on one source's tags."); }

    void declare(Arguments& arguments) override
    {
        arguments.text("--out", m_path, Text::tr("The tagger's file (one among the corpus's taggers)."));
        arguments.choice("--model", m_model, modelNames, Text::tr("What kind of tagger (tree)."));
        arguments.text("--source", m_source, Text::tr("Whose tags to learn (the only source, or one such as mesh)."));
        arguments.choice("--text", m_text, textNames, Text::tr("What it reads; each includes those before (title)."));
        arguments.choice("--preset", m_preset, presetNames, Text::tr("A network's sizes (laptop)."));
        arguments.texts("--set", m_settings, Text::tr("NAME=NUMBER: change a setting. --estimate lists them."));
        arguments.text("--word-vectors", m_wordVectors, Text::tr("A GloVe or word2vec text file, for cnn and lstm."));
        declareRandomSeed(arguments, m_randomSeed);
        arguments.flag("--estimate", m_onlyEstimates,
                       Text::tr("Do not train; give the settings, and the time and memory to expect."));
        arguments.flag("--resume", m_control.resumes, Text::tr("Go on from a network's last checkpoint."));
        arguments.number("--checkpoint-seconds", {0, HUGE_VAL}, Text::tr("The least time between checkpoints (30)."),
                         [this](double value) { m_control.checkpointSeconds = value; });
        m_figure.declare(arguments, u"precision-recall|learning"_s);
    }

    Output run(const QString& corpusPath, const Job& job) override
    {
        m_figure.check();
        protectCorpus(corpusPath, {m_path});
        Recipe recipe = Recipe::preset(m_model, m_text, m_preset);
        recipe.randomSeed = m_randomSeed;
        for (const auto& [setting, value] : settingsFrom(m_settings))
            recipe.set(setting, value);
        if (!m_wordVectors.isEmpty())
            useWordVectors(recipe, m_wordVectors, job);
        const CorpusPtr corpus = Corpus::open(corpusPath, job);
        const size_t source = sourceToLearn(*corpus, m_source);
        if (m_onlyEstimates)
            return estimate(recipe, workloadOf(*corpus, source, m_text, job), job);

        const TaggerPtr tagger =
            trainTagger(*corpus, source, recipe, m_path.isEmpty() ? newTaggerPath(*corpus, source, recipe) : m_path,
                        m_control, job);
        const Answer answer = taggerAnswer(*tagger, tagger->facts.threshold);
        m_figure.write(answer.figures, colourOrderOf(*corpus, {}), job);
        Output output = taggerOutput(*tagger, answer);
        output.paragraphs << Text::tr("Saved as %1.").arg(tagger->facts.path);
        return output;
    }

private:
    static Output estimate(const Recipe& recipe, const Workload& workload, const Job& job)
    {
        requireEnough(recipe, workload);
        requireFeasible(recipe, workload, job.threads());
        const Cost cost = costOf(recipe, workload, job.threads());
        std::vector<QStringList> rows{{Text::tr("Setting"), Text::tr("Meaning"), Text::tr("Value")}};
        for (const SettingRule& rule : recipe.rules())
            rows.push_back({toQString(rule.name), rule.title, QString::number(recipe.number(rule.name), 'g', 10)});
        Output output{recipe.json(), {wrapped(describeWork(recipe, workload, job.threads())), formatTable(rows, 2)}};
        output.json[u"papers"] = jsonCount(workload.papers);
        output.json[u"labels"] = jsonCount(workload.labels);
        output.json[u"expected_seconds"] = cost.seconds;
        output.json[u"expected_bytes"] = cost.bytes;
        return output;
    }

    QString m_path;
    QString m_source;
    ModelKind m_model = ModelKind::Tree;
    TextKind m_text = TextKind::Title;
    Preset m_preset = Preset::Laptop;
    QStringList m_settings;
    QString m_wordVectors;
    uint64_t m_randomSeed = 1;
    bool m_onlyEstimates = false;
    TrainingControl m_control;
    FigureOptions m_figure;
};

} // namespace

CommandPtr trainCommand()
{
    return std::make_unique<TrainCommand>();
}

} // namespace tagscope::cli
