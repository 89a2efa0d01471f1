// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/measuring.h"

#include "app/cli/console.h"
#include "core/jobs/failure.h"
#include "core/measure/findings.h"
#include "core/text/strings.h"

#include <QFileInfo>
#include <QJsonArray>

namespace tagscope::cli {
namespace {

QJsonValue jsonLimit(uint32_t count)
{
    return count == all ? QJsonValue(u"all"_s) : jsonCount(count);
}

QJsonObject resultJson(const Plan& plan, size_t index, const Result& result)
{
    const Column& column = plan.columns[index];
    const Summary summary = result.summary.value_or(Summary());
    const auto number = [&](double value) { return result.summary ? QJsonValue(value) : QJsonValue(); };
    QJsonObject json{{u"seed_source"_s, column.pair.seed},
                     {u"sample_source"_s, column.pair.sample},
                     {u"legend"_s, legendOf(plan, index)},
                     {u"mean"_s, number(summary.mean)},
                     {u"ci_low"_s, summary.interval ? summary.interval->low : QJsonValue()},
                     {u"ci_high"_s, summary.interval ? summary.interval->high : QJsonValue()},
                     {u"q1"_s, number(summary.box.q1)},
                     {u"median"_s, number(summary.box.median)},
                     {u"q3"_s, number(summary.box.q3)},
                     {u"whisker_low"_s, number(summary.box.whiskers.low)},
                     {u"whisker_high"_s, number(summary.box.whiskers.high)},
                     {u"outliers"_s, number(static_cast<double>(summary.box.outliers))},
                     {u"seed_coverage"_s, number(result.seedCoverage)},
                     {u"positive_coverage"_s, number(result.positiveCoverage)},
                     {u"negative_coverage"_s, number(result.negativeCoverage)},
                     {u"m"_s, jsonLimit(column.negatives)}};
    if (!result.summary)
        json[u"undefined_because"] = column.whyUndefined;
    if (!result.meanRoc.empty()) {
        QJsonArray curve;
        for (const RocPoint& point : result.meanRoc)
            curve << QJsonObject{{u"fpr"_s, point.falseRate}, {u"tpr"_s, point.trueRate}};
        QJsonArray thresholds;
        for (const RocPoint& point : result.thresholds)
            thresholds << QJsonObject{
                {u"t"_s, point.threshold}, {u"fpr"_s, point.falseRate}, {u"tpr"_s, point.trueRate}};
        json[u"roc"] = curve;
        json[u"thresholds"] = thresholds;
    }
    return json;
}

QJsonObject measurementJson(const Measurement& measurement)
{
    static constexpr std::array<const char*, eligibilityCount> reasons{"",
                                                                       "outside_seed_set",
                                                                       "untagged",
                                                                       "no_references",
                                                                       "untagged_references",
                                                                       "undated_references",
                                                                       "no_candidates",
                                                                       "too_few_references"};
    const Plan& plan = *measurement.plan;
    QJsonArray results;
    for (size_t column = 0; column < plan.columns.size(); ++column)
        results << resultJson(plan, column, measurement.results[column]);
    QJsonObject ineligible;
    for (size_t reason = 1; reason < reasons.size(); ++reason)
        ineligible[toQString(reasons[reason])] = jsonCount(plan.frame->count(static_cast<Eligibility>(reason)));
    return {{u"seeds"_s, jsonCount(measurement.seeds.size())},
            {u"eligible_seeds"_s, jsonCount(plan.frame->count(Eligibility::Eligible))},
            {u"not_eligible"_s, ineligible},
            {u"positives"_s, jsonCount(measurement.positives)},
            {u"positives_with_coarser_date"_s, jsonCount(measurement.coarserPositives)},
            {u"positives_short_of_candidates"_s, jsonCount(measurement.shortPositives)},
            {u"parameters"_s, parametersJson(plan.parameters())},
            {u"synthetic"_s, plan.corpus->isSynthetic()},
            {u"compute_seconds"_s, measurement.computeSeconds},
            {u"results"_s, results}};
}

QString scoreTable(const Measurement& measurement)
{
    std::vector<QStringList> rows{{Text::tr("Source"), Text::tr("Mean"), Text::tr("95% interval"), Text::tr("Q1"),
                                   Text::tr("Median"), Text::tr("Q3"), Text::tr("Cited tagged"),
                                   Text::tr("Uncited tagged")}};
    for (size_t column = 0; column < measurement.results.size(); ++column) {
        const Result& result = measurement.results[column];
        rows.push_back({legendOf(*measurement.plan, column)});
        if (const auto& summary = result.summary)
            rows.back() << formatScore(summary->mean, 3) << describeInterval(summary->interval, 3)
                        << formatScore(summary->box.q1, 3) << formatScore(summary->box.median, 3)
                        << formatScore(summary->box.q3, 3) << formatPercent(result.positiveCoverage)
                        << formatPercent(result.negativeCoverage);
        else
            rows.back() << Text::tr("undefined");
    }
    return formatTable(rows);
}

QString thresholdTable(const Measurement& measurement)
{
    std::vector<QStringList> rows{{Text::tr("Source"), Text::tr("Threshold"), Text::tr("Cited"), Text::tr("Uncited")}};
    for (size_t column = 0; column < measurement.results.size(); ++column) {
        for (const RocPoint& point : measurement.results[column].thresholds)
            rows.push_back({measurement.plan->columns[column].pair.name(),
                            describeThreshold(measurement.plan->parameters(), point.threshold),
                            formatPercent(point.trueRate), formatPercent(point.falseRate)});
    }
    return formatTable(rows, 2);
}

QJsonArray warnOf(const Measurement& measurement)
{
    QJsonArray warnings;
    for (const Caution& caution : cautions(measurement)) {
        QString text = caution.text;
        if (caution.remedy != Caution::Remedy::None)
            text += u' '
                    + Text::tr("Try %1.").arg(caution.remedy == Caution::Remedy::TaggedOnly ? u"--tagged-only"_s
                                                                                            : u"--match label"_s);
        printWarning(wrapped(Text::tr("Caution: %1").arg(text)));
        warnings << text;
    }
    return warnings;
}

} // namespace

void declareParameters(Arguments& arguments, Parameters& parameters)
{
    arguments.countOrAll("-k", parameters.positives, Text::tr("Cited papers for each seed (10)."));
    arguments.countOrAll("-m", parameters.negatives, Text::tr("Uncited papers for each cited one (2)."));
    arguments.choice("-g,--granularity", parameters.granularity, granularityNames,
                     Text::tr("How close in time an uncited paper must be (month)."));
    arguments.custom("--random-seed", u"0…"_s, Text::tr("The same number gives the same draws (1)."),
                     [&parameters](const QString& text) {
                         bool isNumber = false;
                         parameters.randomSeed = static_cast<uint64_t>(text.toLongLong(&isNumber));
                         return isNumber && !text.contains(u'-');
                     });
    arguments.count("--min-references", parameters.minReferences, Text::tr("Usable references that a seed needs (1)."));
    arguments.flag("--tagged-only", parameters.taggedOnly,
                   Text::tr("Leave out papers that lack tags from a source named."));
    arguments.choice("--similarity", parameters.similarity, similarityNames,
                     Text::tr("How two papers' tags are compared (overlap)."));
    arguments.choice("--match", parameters.match, matchNames, Text::tr("What makes two tags the same (id)."));
}

QJsonObject parametersJson(const Parameters& parameters)
{
    return {{u"n"_s, jsonLimit(parameters.seeds)},
            {u"k"_s, jsonLimit(parameters.positives)},
            {u"m"_s, jsonLimit(parameters.negatives)},
            {u"granularity"_s, toQString(granularityNames[static_cast<size_t>(parameters.granularity)])},
            {u"random_seed"_s, jsonCount(parameters.randomSeed)},
            {u"min_references"_s, jsonCount(parameters.minReferences)},
            {u"tagged_only"_s, parameters.taggedOnly},
            {u"similarity"_s, toQString(similarityNames[static_cast<size_t>(parameters.similarity)])},
            {u"match"_s, toQString(matchNames[static_cast<size_t>(parameters.match)])}};
}

void MeasuringCommand::declare(Arguments& arguments)
{
    arguments.texts("--source", m_sources, Text::tr("Once for each source: a, a+b, random, a+random:b."));
    arguments.countOrAll("-n", m_parameters.seeds, Text::tr("Seed papers (100)."));
    declareParameters(arguments, m_parameters);
    arguments.text("--samples", m_samplesFile, Text::tr("Write every drawn paper and its t to this CSV file."));
    arguments.text("--seed-scores", m_seedsFile, Text::tr("Write every seed's scores to this CSV file."));
    arguments.flag("--roc", m_withRoc, Text::tr("Also give the thresholds, and in JSON the mean ROC curves."));
}

Output MeasuringCommand::run(const QString& corpusPath, const Job& job)
{
    const Request request{pairsOf(m_sources), m_parameters};
    if (request.pairs.empty())
        throw Failure(Text::tr("Name at least one --source. The info command lists them."), Failure::Remedy::FixCall);
    if (!m_samplesFile.isEmpty() && m_parameters.negatives == all)
        throw Failure(Text::tr("--samples cannot be used with -m all, which draws no negatives."),
                      Failure::Remedy::FixCall);
    for (const QString& file : {m_samplesFile, m_seedsFile}) {
        if (QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(corpusPath))
            throw Failure(Text::tr("%1 is the corpus itself. Name another file for the table.").arg(file),
                          Failure::Remedy::FixCall);
    }
    const CorpusPtr corpus = Corpus::open(corpusPath, job);
    const MeasurementPtr measurement =
        measure(Planner(corpus).plan(request, job), m_withRoc ? Detail::Plots : Detail::Scores, job);
    if (!m_samplesFile.isEmpty())
        writeSamples(*measurement, m_naming, m_samplesFile, job);
    if (!m_seedsFile.isEmpty())
        writeSeeds(*measurement, m_naming, m_seedsFile, job);

    Output output{measurementJson(*measurement),
                  {corpus->isSynthetic() ? syntheticNotice() : QString(), wrapped(headline(*measurement)),
                   scoreTable(*measurement), m_withRoc ? thresholdTable(*measurement) : QString(),
                   wrapped(describeSample(*measurement) + u' ' + generalCaution())}};
    if (std::ranges::none_of(measurement->plan->columns, &Column::isBaseline) && m_naming == ColumnNaming::Source)
        output.paragraphs << Text::tr("Add --source random to see the baseline on the same sample.");
    output.json[u"cautions"] = warnOf(*measurement);
    return output;
}

} // namespace tagscope::cli
