// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tagging/settings.h"

#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace tagscope {
namespace {

using Numbered = std::map<std::string, double, std::less<>>;

std::vector<SettingRule> allRules()
{
    return {{"words", Text::tr("Words"), {1, 1e7}},
            {"bigrams", Text::tr("Pairs of words"), {0, 1e7}},
            {"pieces", Text::tr("Pieces of words"), {0, 1e7}},
            {"piece_share", Text::tr("Weight of the pieces"), {0, 1}, false},
            {"least_papers", Text::tr("Papers that a word needs"), {1, 1000}},
            {"tokens", Text::tr("Words read of a text"), {1, 5000}},
            {"trees", Text::tr("Trees"), {1, 20}},
            {"branches", Text::tr("Branches of a node"), {2, 1024}},
            {"leaf_labels", Text::tr("Labels in a leaf"), {2, 1024}},
            {"cost", Text::tr("Cost of an error"), {0.001, 1000}, false},
            {"passes", Text::tr("Passes over a node"), {1, 200}},
            {"least_weight", Text::tr("Smallest weight kept"), {0, 1}, false},
            {"beam", Text::tr("Paths followed"), {1, 1000}},
            {"levelling", Text::tr("Levelling of scores"), {0, 1}, false},
            {"label_texts", Text::tr("Learn from labels' names (0, 1)"), {0, 1}},
            {"refit", Text::tr("Refit on all papers (0, 1)"), {0, 1}},
            {"embedding", Text::tr("Width of a word vector"), {2, 2048}},
            {"word_dropout", Text::tr("Dropout on the input"), {0, 0.9}, false},
            {"windows", Text::tr("Windows, of 2, 3, 4, 5, 8"), {1, 5}},
            {"filters", Text::tr("Filters of a window"), {1, 4096}},
            {"chunks", Text::tr("Pooled chunks"), {1, 16}},
            {"cells", Text::tr("Cells"), {1, 4096}},
            {"attention", Text::tr("Attention units"), {1, 2048}},
            {"layers", Text::tr("Hidden layers"), {1, 8}},
            {"hidden", Text::tr("Hidden units"), {1, 16384}},
            {"batch_norm", Text::tr("Batch normalisation (0, 1)"), {0, 1}},
            {"dropout", Text::tr("Dropout"), {0, 0.9}, false},
            {"learning_rate", Text::tr("Learning rate"), {1e-6, 1}, false},
            {"batch", Text::tr("Papers in a batch"), {2, 8192}},
            {"sampled_labels", Text::tr("Negative labels (0: all)"), {0, 1e6}},
            {"epochs", Text::tr("Epochs at most"), {1, 10000}},
            {"patience", Text::tr("Patience, in validations"), {1, 1000}},
            {"patience_steps", Text::tr("Patience, in batches"), {0, 1e6}},
            {"ranking_epochs", Text::tr("Epochs of name ranking"), {0, 100}},
            {"inner_matches", Text::tr("Names inside longer ones (0, 1)"), {0, 1}},
            {"candidates", Text::tr("Candidates for a paper"), {4, 400}},
            {"judges", Text::tr("Re-ranking networks"), {1, 32}},
            {"judge_epochs", Text::tr("Epochs of re-ranking"), {1, 1000}},
            {"judged_papers", Text::tr("Papers that teach re-ranking"), {10, 1e6}},
            {"suggestions", Text::tr("Suggestions asked for"), {1, 100}},
            {"timeout_seconds", Text::tr("Seconds to wait for an answer"), {0.1, 3600}, false},
            {"retries", Text::tr("Retries"), {0, 20}},
            {"pause_seconds", Text::tr("Seconds before the first retry"), {0, 60}, false},
            {"validation_share", Text::tr("Share held out"), {0.01, 0.5}, false},
            {"validation_papers", Text::tr("Papers held out at most"), {1, 1e7}}};
}

/// The later ones win.
Numbered layered(std::initializer_list<Numbered> layers)
{
    Numbered settings;
    for (const Numbered& layer : layers) {
        for (const auto& [name, value] : layer)
            settings[name] = value;
    }
    return settings;
}

Numbered treeSettings(bool isLong)
{
    const Numbered titles{{"words", 500000},
                          {"bigrams", 500000},
                          {"pieces", 500000},
                          {"piece_share", 0.7},
                          {"least_papers", 1},
                          {"trees", 2},
                          {"branches", 64},
                          {"leaf_labels", 96},
                          {"cost", 1},
                          {"passes", 6},
                          {"least_weight", 0.1},
                          {"beam", 10},
                          {"levelling", 0.8},
                          {"label_texts", 1},
                          {"refit", 1},
                          {"validation_share", 0.2},
                          {"validation_papers", 10000}};
    return isLong ? layered(
               {titles, {{"bigrams", 100000}, {"pieces", 0}, {"least_papers", 2}, {"cost", 2}, {"least_weight", 0.03}}})
                  : titles;
}

Numbered autoSettings(bool isLong)
{
    Numbered settings =
        layered({treeSettings(isLong),
                 {{"trees", 1}, {"candidates", 45}, {"judges", 2}, {"judge_epochs", 4}, {"judged_papers", 10000}}});
    settings.erase("refit");
    settings.erase("levelling");
    return settings;
}

Numbered mentionSettings(ModelKind model)
{
    const Numbered shared{{"epochs", 12},
                          {"dropout", 0.3},
                          {"judges", 8},
                          {"judge_epochs", 10},
                          {"judged_papers", 10000},
                          {"validation_share", 0.2},
                          {"validation_papers", 2000}};
    return model == ModelKind::Dictionary ? Numbered{{"inner_matches", 0}}
           : model == ModelKind::Disease  ? layered({shared, {{"ranking_epochs", 5}}})
                                          : shared;
}

/// As published by Mai, Galke and Scherp, with the larger of two sizes where their data sets differed.
Numbered paperSettings(ModelKind model, bool isLong)
{
    const Numbered shared{{"least_papers", 1},     {"learning_rate", 0.001},  {"batch", 256},
                          {"sampled_labels", 0},   {"epochs", 200},           {"patience", 10},
                          {"patience_steps", 200}, {"validation_share", 0.2}, {"validation_papers", 1e7}};
    const Numbered sequences{
        {"words", 200000}, {"tokens", 250}, {"embedding", 300}, {"word_dropout", 0}, {"dropout", 0.25}};
    const Numbered bags{{"words", 25000},  {"bigrams", 0},      {"layers", 1},   {"hidden", 1000},
                        {"batch_norm", 0}, {"word_dropout", 0}, {"dropout", 0.5}};
    switch (model) {
    case ModelKind::Mlp:
        return layered({shared, bags, {{"bigrams", 25000}, {"hidden", 2000}}});
    case ModelKind::Cnn:
        return layered(
            {shared,
             sequences,
             {{"windows", 5}, {"filters", 400}, {"chunks", isLong ? 3 : 1}, {"hidden", isLong ? 1000 : 500}}});
    case ModelKind::Lstm:
        return layered({shared,
                        sequences,
                        {{"cells", isLong ? 1024 : 1536}, {"attention", 100}, {"dropout", isLong ? 0.25 : 0.5}}});
    default:
        return layered({shared, bags});
    }
}

Numbered laptopChanges(ModelKind model, bool isLong)
{
    const Numbered shared{{"sampled_labels", 1000},
                          {"validation_papers", 4000},
                          {"learning_rate", 0.002},
                          {"patience", 5},
                          {"word_dropout", 0.4}};
    const Numbered sequences{{"words", 50000}, {"least_papers", 2},      {"embedding", 200}, {"word_dropout", 0.5},
                             {"batch", 64},    {"learning_rate", 0.003}, {"dropout", 0.5}};
    switch (model) {
    case ModelKind::Mlp:
        return layered({shared, {{"hidden", 1000}}});
    case ModelKind::Cnn:
        return layered(
            {shared, sequences, {{"windows", 2}, {"filters", isLong ? 100 : 200}, {"hidden", 500}, {"dropout", 0.4}}});
    case ModelKind::Lstm:
        return layered({shared, sequences, {{"cells", 128}}});
    default:
        return shared;
    }
}

template <typename Enum>
Enum named(std::span<const char* const> names, const QString& name)
{
    const auto found = std::ranges::find(names, name, toQString);
    if (found == names.end())
        throw Failure(Text::tr("“%1” is not a known model or kind of text.").arg(excerpt(name)));
    return static_cast<Enum>(found - names.begin());
}

} // namespace

QString modelName(ModelKind model)
{
    return toQString(modelNames[static_cast<size_t>(model)]);
}

QString modelTitle(ModelKind model)
{
    const std::array titles{Text::tr("Automatic (most accurate)"),
                            Text::tr("Label tree (quick)"),
                            Text::tr("Base-MLP"),
                            Text::tr("MLP"),
                            Text::tr("CNN"),
                            Text::tr("LSTM"),
                            Text::tr("Concepts of a vocabulary"),
                            Text::tr("Diseases"),
                            Text::tr("Genes"),
                            Text::tr("Annif server")};
    return titles[static_cast<size_t>(model)];
}

QString textTitle(TextKind text)
{
    const std::array titles{Text::tr("Title"), Text::tr("Title and abstract"), Text::tr("Full text")};
    return titles[static_cast<size_t>(text)];
}

TextKind usualText(ModelKind model)
{
    return static_cast<size_t>(model) < learnerCount ? TextKind::Title : TextKind::Abstract;
}

std::map<QString, double> settingsFrom(const QStringList& arguments)
{
    std::map<QString, double> settings;
    for (const QString& argument : arguments) {
        const auto value = readScore(argument.section(u'=', 1).trimmed().toStdString());
        if (!value)
            throw Failure(Text::tr("“%1” is not of the form %2.").arg(argument, u"NAME=NUMBER"_s),
                          Failure::Remedy::FixCall);
        settings[argument.section(u'=', 0, 0).trimmed().toLower().replace(u'-', u'_')] = *value;
    }
    return settings;
}

Recipe Recipe::preset(ModelKind model, TextKind text, Preset preset)
{
    const bool isLong = text != TextKind::Title;
    Recipe recipe{model, text, 1, {}, {}};
    if (recipe.isNetwork())
        recipe.settings = layered(
            {paperSettings(model, isLong), preset == Preset::Laptop ? laptopChanges(model, isLong) : Numbered()});
    else if (recipe.findsMentions())
        recipe.settings = mentionSettings(model);
    else if (model == ModelKind::Annif)
        recipe.settings = {{"suggestions", 20}, {"timeout_seconds", 120}, {"retries", 4}, {"pause_seconds", 1}};
    else
        recipe.settings = model == ModelKind::Auto ? autoSettings(isLong) : treeSettings(isLong);
    return recipe;
}

Recipe Recipe::fromJson(const QJsonObject& json)
{
    Recipe recipe = preset(named<ModelKind>(modelNames, json[u"model"].toString()),
                           named<TextKind>(textNames, json[u"text"].toString()));
    recipe.randomSeed = static_cast<uint64_t>(json[u"random_seed"].toInteger());
    recipe.wordVectors = json[u"word_vectors"].toString();
    recipe.vocabularies = json[u"vocabularies"].toVariant().toStringList();
    recipe.server = json[u"server"].toString();
    recipe.project = json[u"project"].toString();
    const QJsonObject settings = json[u"settings"].toObject();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        recipe.set(setting.key(), setting->toDouble(NAN));
    return recipe;
}

QJsonObject Recipe::json() const
{
    QJsonObject values;
    for (const auto& [name, value] : settings)
        values[toQString(name)] = value;
    return {{u"model"_s, modelName(model)},
            {u"text"_s, toQString(textNames[static_cast<size_t>(text)])},
            {u"random_seed"_s, static_cast<qint64>(randomSeed)},
            {u"word_vectors"_s, wordVectors},
            {u"vocabularies"_s, QJsonArray::fromStringList(vocabularies)},
            {u"server"_s, server},
            {u"project"_s, project},
            {u"settings"_s, values}};
}

std::vector<SettingRule> Recipe::rules() const
{
    std::vector<SettingRule> rules = allRules();
    std::erase_if(rules, [&](const SettingRule& rule) { return !settings.contains(rule.name); });
    return rules;
}

void Recipe::set(const QString& name, double value)
{
    QStringList names;
    for (const SettingRule& rule : rules()) {
        names << toQString(rule.name);
        if (names.last() != name)
            continue;
        if (!rule.range.contains(value) || (rule.isWhole && value != std::floor(value)))
            throw Failure(
                (rule.isWhole ? Text::tr("The setting %1 takes a whole number from %2 to %3.")
                              : Text::tr("The setting %1 takes a number from %2 to %3."))
                    .arg(name, QString::number(rule.range.low, 'g', 10), QString::number(rule.range.high, 'g', 10)),
                Failure::Remedy::FixCall);
        settings[rule.name] = value;
        return;
    }
    throw Failure(Text::tr("The model %1 has no setting “%2”. It has: %3.")
                      .arg(modelName(model), excerpt(name), names.join(u", ")),
                  Failure::Remedy::FixCall);
}

double Recipe::number(std::string_view name) const
{
    const auto found = settings.find(name);
    return found == settings.end() ? 0 : found->second;
}

} // namespace tagscope
