// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/state/choices.h"

#include "core/jobs/failure.h"
#include "core/measure/sourcespec.h"
#include "core/text/strings.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

#include <algorithm>

namespace tagscope {
namespace {

QString settingsKey(const Corpus& corpus)
{
    const QByteArray path = QFileInfo(corpus.path()).absoluteFilePath().toUtf8();
    return u"corpora/"_s + QString::fromLatin1(QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex());
}

bool isSourceOf(const Corpus& corpus, const QString& written)
{
    try {
        return !SourceSpec::parse(corpus, written).sources().empty();
    } catch (const Failure&) {
        return false;
    }
}

template <typename Enum, size_t Count>
void readChoice(const QVariant& saved, const std::array<const char*, Count>& names, Enum& value)
{
    const auto* const found = std::ranges::find(names, saved.toString(), toQString);
    if (found != names.end())
        value = static_cast<Enum>(found - names.begin());
}

} // namespace

Choices Choices::load(const Corpus& corpus)
{
    constexpr qsizetype sourcesAtFirst = 4;
    const QVariantMap saved = QSettings().value(settingsKey(corpus)).toMap();
    Choices choices{saved[u"unions"_s].toStringList(), saved[u"sources"_s].toStringList(), {}};
    QStringList stored;
    for (const Source& source : corpus.sources())
        stored << source.name;
    choices.unions.removeIf([&](const QString& name) { return !isSourceOf(corpus, name); });
    choices.sources.removeIf(
        [&](const QString& name) { return !stored.contains(name) && !choices.unions.contains(name); });
    // A source that has just been imported is what the user wants to see.
    const QStringList seen = choices.sources.isEmpty() ? QStringList() : saved[u"stored"_s].toStringList();
    for (qsizetype i = 0, added = 0; i < stored.size() && added < sourcesAtFirst; ++i) {
        if (!seen.contains(stored[i]) && !choices.sources.contains(stored[i])) {
            choices.sources << stored[i];
            ++added;
        }
    }

    Parameters& parameters = choices.parameters;
    for (const auto& [key, count] : {std::pair(u"n"_s, &parameters.seeds),
                                     {u"k"_s, &parameters.positives},
                                     {u"m"_s, &parameters.negatives},
                                     {u"minReferences"_s, &parameters.minReferences}})
        *count = std::max(saved.value(key, *count).toUInt(), 1U);
    parameters.randomSeed = saved.value(u"randomSeed"_s, 1).toUInt();
    parameters.taggedOnly = saved[u"taggedOnly"_s].toBool();
    readChoice(saved[u"granularity"_s], granularityNames, parameters.granularity);
    readChoice(saved[u"similarity"_s], similarityNames, parameters.similarity);
    readChoice(saved[u"match"_s], matchNames, parameters.match);
    return choices;
}

void Choices::save(const Corpus& corpus) const
{
    QStringList stored;
    for (const Source& source : corpus.sources())
        stored << source.name;
    QSettings().setValue(
        settingsKey(corpus),
        QVariantMap{{u"stored"_s, stored},
                    {u"unions"_s, unions},
                    {u"sources"_s, sources},
                    {u"n"_s, parameters.seeds},
                    {u"k"_s, parameters.positives},
                    {u"m"_s, parameters.negatives},
                    {u"minReferences"_s, parameters.minReferences},
                    {u"randomSeed"_s, static_cast<qulonglong>(parameters.randomSeed)},
                    {u"taggedOnly"_s, parameters.taggedOnly},
                    {u"granularity"_s, toQString(granularityNames[static_cast<size_t>(parameters.granularity)])},
                    {u"similarity"_s, toQString(similarityNames[static_cast<size_t>(parameters.similarity)])},
                    {u"match"_s, toQString(matchNames[static_cast<size_t>(parameters.match)])}});
}

} // namespace tagscope
