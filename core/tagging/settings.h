// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/stats/summary.h"

#include <QJsonObject>

#include <array>

namespace tagscope {

enum class ModelKind { Auto, Tree, BaseMlp, Mlp, Cnn, Lstm, Dictionary, Disease, Gene, Annif };
inline constexpr std::array modelNames{"auto", "tree",       "base-mlp", "mlp",  "cnn",
                                       "lstm", "dictionary", "disease",  "gene", "annif"};
/// The first so many learn from tagged papers.
constexpr size_t learnerCount = 6;
/// Each includes those before it.
enum class TextKind { Title, Abstract, Full };
inline constexpr std::array textNames{"title", "abstract", "full"};
enum class Preset { Laptop, Published };
inline constexpr std::array presetNames{"laptop", "paper"};

QString modelName(ModelKind model);
QString modelTitle(ModelKind model);
QString textTitle(TextKind text);
/// What it reads unless told otherwise.
TextKind usualText(ModelKind model);

/// From NAME=VALUE. Throws Failure.
std::map<QString, double> settingsFrom(const QStringList& arguments);

struct SettingRule {
    const char* name;
    QString title;
    Interval range;
    bool isWhole = true;
};

/// All that decides what a tagger learns, besides its papers.
struct Recipe {
    ModelKind model = ModelKind::Auto;
    TextKind text = TextKind::Title;
    uint64_t randomSeed = 1;
    std::map<std::string, double, std::less<>> settings;
    QString wordVectors;           ///< A GloVe or word2vec text file, for the networks that read sequences.
    QStringList vocabularies = {}; ///< By their files' names. With none, those that suit the model.
    QString server = {};           ///< Annif's address,
    QString project = {};          ///< and its project's id.

    /// Titles and longer texts have presets of their own.
    static Recipe preset(ModelKind model, TextKind text, Preset preset = Preset::Laptop);
    /// Throws Failure for anything that set() would refuse.
    static Recipe fromJson(const QJsonObject& json);
    QJsonObject json() const;

    /// Those that this model has, in the order in which to show them.
    std::vector<SettingRule> rules() const;
    /// Throws Failure for a setting that this model lacks, or a value out of range.
    void set(const QString& name, double value);
    /// 0 for a setting that this model lacks.
    double number(std::string_view name) const;
    size_t count(std::string_view name) const { return static_cast<size_t>(number(name)); }
    bool learnsFromTags() const { return static_cast<size_t>(model) < learnerCount; }
    bool isNetwork() const { return learnsFromTags() && model >= ModelKind::BaseMlp; }
    bool findsMentions() const { return !learnsFromTags() && model != ModelKind::Annif; }
    bool readsSequences() const { return model == ModelKind::Cnn || model == ModelKind::Lstm; }

    bool operator==(const Recipe&) const = default;
};

} // namespace tagscope
