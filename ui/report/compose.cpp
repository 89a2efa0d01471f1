// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/report/report.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/measure/commandline.h"
#include "core/text/strings.h"
#include "ui/answers/answer.h"
#include "ui/widgets/labels.h"

#include <QDate>
#include <QFileInfo>

namespace tagscope {
namespace {

QString htmlTable(const Table& table)
{
    const auto align = [&](size_t column) { return table.headings[column].isNumeric() ? u"right"_s : u"left"_s; };
    QString html = uR"(<table width="100%" cellspacing="0" cellpadding="3"><tr>)"_s;
    for (size_t column = 0; column < table.headings.size(); ++column)
        html += uR"(<th align="%1">%2</th>)"_s.arg(align(column),
                                                   table.headings[column].title.simplified().toHtmlEscaped());
    html += u"</tr>"_s;
    for (size_t row = 0; row < table.rows.size(); ++row) {
        html += row % 2 == 1 ? uR"(<tr bgcolor="#f5f7f9">)"_s : u"<tr>"_s;
        for (size_t column = 0; column < table.headings.size(); ++column) {
            const Cell cell = table.cell(row, column);
            QString text = excerpt(cell.text, 160).toHtmlEscaped();
            if (table.headings[column].isNumeric())
                text.replace(u' ', u"&nbsp;"_s);
            html += uR"(<td align="%1"%2>%3</td>)"_s.arg(align(column),
                                                         cell.isFaint ? uR"( class="faint")"_s : QString(), text);
        }
        html += u"</tr>"_s;
    }
    return html + u"</table>"_s;
}

QString htmlList(const QStringList& items)
{
    QString html = u"<ul>"_s;
    for (const QString& item : items)
        html += u"<li>%1</li>"_s.arg(item);
    return html + u"</ul>"_s;
}

class Composer
{
public:
    Composer(const Planner& planner, const ReportRequest& request, const Job& job)
        : m_planner(planner)
        , m_request(request)
        , m_job(job)
    {
        for (const QString& source : request.sources) {
            if (!SourceSpec::parse(*planner.corpus(), source).isRandom())
                m_real << source;
        }
        QStringList withBaseline = request.sources;
        if (!withBaseline.contains(randomBaseline))
            withBaseline << randomBaseline;
        m_main = measured(ownPairs(withBaseline));
        m_real.removeDuplicates();
        // Those without a score are named in the cautions, and would leave the later sections empty.
        m_real.removeIf([&](const QString& source) {
            return !m_main->results[static_cast<size_t>(withBaseline.indexOf(source))].summary;
        });
        m_cautions = cautionTexts(cautions(*m_main));
    }

    std::vector<Report::Block> compose(const QString& title)
    {
        const std::vector<std::pair<QString, void (Composer::*)()>> parts{
            {u"corpus"_s, &Composer::addCorpus},        {u"consistency"_s, &Composer::addConsistency},
            {u"compare"_s, &Composer::addComparison},   {u"augment"_s, &Composer::addAugmentation},
            {u"cross"_s, &Composer::addCross},          {u"trends"_s, &Composer::addTrends},
            {u"converge"_s, &Composer::addConvergence}, {u"review"_s, &Composer::addReview},
            {u"cautions"_s, &Composer::addCautions},    {u"methods"_s, &Composer::addMethods}};
        for (const auto& [name, add] : parts) {
            m_section = name;
            m_isHeaded = false;
            if (wants(name))
                (this->*add)();
        }
        const Corpus& corpus = *m_planner.corpus();
        QString front = u"<h1>%1</h1>"_s.arg(title.toHtmlEscaped())
                        + uR"(<p class="faint">%1</p>)"_s.arg(
                            Text::tr("Made with Tagscope on %1").arg(QDate::currentDate().toString(Qt::ISODate)));
        if (corpus.isSynthetic())
            front += u"<p><b>%1</b></p>"_s.arg(syntheticNotice());
        if (wants(u"findings"_s)) {
            // A reader of the first page alone must not take missing tags for bad ones.
            if (const auto found = cautions(*m_main);
                !found.empty() && found.front().remedy == Caution::Remedy::TaggedOnly && !m_findings.isEmpty())
                m_findings << u"<b>%1</b> %2"_s.arg(Text::tr("Read with care."), found.front().text.toHtmlEscaped());
            front += htmlParagraph(Text::tr("Good subject tags make a paper look more like the papers that it cites "
                                            "than like other papers of the same time. This report measures how "
                                            "often they do, and calls that their consistency: 0.5 is no better than "
                                            "chance, and 1 is perfect. A source is one indexer's or one "
                                            "program's tags, and a seed is a paper that was tested."))
                     + u"<h2>%1</h2>"_s.arg(sectionTitle(u"findings"_s))
                     + htmlList(m_findings.isEmpty() ? QStringList{headline(*m_main).toHtmlEscaped()} : m_findings);
        }
        m_blocks.insert(m_blocks.begin(), {front});
        return m_blocks;
    }

private:
    bool wants(const QString& section) const
    {
        return m_request.sections.isEmpty() || m_request.sections.contains(section);
    }
    MeasurementPtr measured(const std::vector<SourcePair>& pairs) const
    {
        return measure(m_planner.plan({pairs, m_request.parameters}, m_job), Detail::Plots, m_job);
    }

    static QStringList cautionTexts(const std::vector<Caution>& cautions)
    {
        QStringList texts;
        for (const Caution& caution : cautions)
            texts << caution.text.toHtmlEscaped();
        return texts;
    }

    void addText(const QString& html)
    {
        if (!std::exchange(m_isHeaded, true))
            m_blocks.push_back({u"<h2>%1</h2>"_s.arg(sectionTitle(m_section).toHtmlEscaped()), {}, {}, true});
        m_blocks.push_back({html});
    }

    void addFinding(const Answer& answer, bool isForFirstPage = true)
    {
        addText(htmlParagraph(answer.headline));
        m_blocks.back().keepsWithNext = true;
        if (isForFirstPage)
            m_findings << u"<b>%1</b> %2"_s.arg(sectionTitle(m_section).toHtmlEscaped(),
                                                answer.headline.toHtmlEscaped());
    }

    void addFigure(const Figure& figure)
    {
        // The methods section states once what each exported caption repeats.
        const QString caption =
            wants(u"methods"_s) ? QString(figure.caption).remove(describeMethod(*m_main)).trimmed() : figure.caption;
        m_blocks.push_back({uR"(<p class="caption"><b>%1</b> %2</p>)"_s.arg(Text::tr("Figure %1.").arg(++m_figures),
                                                                            caption.toHtmlEscaped()),
                            figure});
    }

    void addTable(const Table& table, const QString& caption)
    {
        if (!table.rows.empty())
            addText(uR"(<p class="caption"><b>%1</b> %2</p>)"_s.arg(Text::tr("Table %1.").arg(++m_tables),
                                                                    caption.toHtmlEscaped())
                    + htmlTable(table));
    }

    void addCorpus()
    {
        const Corpus& corpus = *m_planner.corpus();
        Overview overview = overviewOf(corpus, m_real, m_job, m_main->plan->frame->key().seedSet);
        std::erase_if(overview.sources, [&](const SourceFacts& source) {
            return !m_request.sources.contains(source.name, Qt::CaseInsensitive);
        });
        const Answer answer = overviewAnswer(overview, corpus.isSynthetic());
        addFinding(answer, false);
        addTable(answer.tables[0], Text::tr("How many papers each source has tagged, and with how many tags."));
        addFigure(answer.figures[0]);
    }

    void addConsistency()
    {
        const Answer answer = consistencyAnswer(m_main);
        addFinding(answer);
        addFigure(answer.figures[0]);
        addTable(answer.tables[0], Text::tr("Consistency of each source, with the quartiles of the seeds' scores and "
                                            "the share of the compared papers that have tags."));
        addFigure(answer.figures[1]);
    }

    void addComparison()
    {
        if (m_real.size() < 2)
            return;
        const MeasurementPtr measurement = measured(ownPairs(m_real));
        const Answer answer =
            comparisonAnswer(measurement, allDifferences(*measurement, measurement->results.size(), m_job));
        addFinding(answer);
        addTable(answer.tables[0].excerpt(
                     SIZE_MAX, {u"first"_s, u"second"_s, u"difference"_s, u"ci"_s, u"p_adjusted"_s, u"verdict"_s}),
                 Text::tr("Differences between sources on the same seeds. One is called better only if the interval "
                          "leaves out 0 and the difference is at least 0.02."));
        addFigure(answer.figures[1]);
    }

    void addAugmentation()
    {
        const auto sourcesOf = [&](const QString& name) { return SourceSpec::parse(*m_planner.corpus(), name).own; };
        if (m_real.isEmpty() || sourcesOf(m_real.join(u'+')) == sourcesOf(m_real.first()))
            return;
        const Answer answer =
            augmentationAnswer(augment(m_planner, m_real.first(), m_real.mid(1), m_request.parameters, m_job));
        addFinding(answer);
        addFigure(answer.figures[1]);
        addTable(answer.tables[0].excerpt(
                     SIZE_MAX, {u"addition"_s, u"kind"_s, u"mean"_s, u"difference"_s, u"ci"_s, u"verdict"_s}),
                 Text::tr("Consistency after each addition to %1.").arg(m_real.first()));
    }

    void addCross()
    {
        if (m_real.size() < 2)
            return;
        const MeasurementPtr measurement = measured(crossPairs(m_real));
        std::vector<Agreement> agreements = agreementsOf(*measurement->plan, m_job);
        std::erase_if(agreements, [&](const Agreement& agreement) {
            return !agreement.f1 || m_real.indexOf(agreement.pair.seed) > m_real.indexOf(agreement.pair.sample);
        });
        const Answer direct = agreementAnswer(*measurement->plan, agreements);
        addFinding(direct);
        addTable(direct.tables[0],
                 Text::tr("Direct agreement on the papers that both sources have tagged; 1 is full agreement."));
        if (std::ranges::any_of(measurement->plan->columns, &Column::mayMatchByLabel))
            addText(htmlParagraph(Text::tr("Sources with different vocabularies share no tag, and have no score "
                                           "against each other unless their tags are matched by label.")));
        if (!agreements.empty())
            addFigure(crossAnswer(measurement, static_cast<size_t>(m_real.size())).figures[0]);
    }

    void addTrends()
    {
        if (m_real.isEmpty())
            return;
        const MeasurementPtr measurement = measured(ownPairs(m_real));
        for (const QString& field : fieldNames(*m_planner.corpus()).mid(0, 6)) {
            const Trends trends = trendsOf(measurement, field, m_job);
            if (std::ranges::count_if(trends.groups, &Trends::Group::isRanked) < 2)
                continue;
            const Answer answer = trendsAnswer(trends);
            const bool isFirst = !m_isHeaded;
            addFinding(answer, isFirst);
            addFigure(answer.figures[0]);
            if (isFirst)
                m_cautions += cautionTexts({answer.cautions.back()});
        }
        if (!m_isHeaded)
            addText(htmlParagraph(Text::tr("There are too few seeds to compare years or journals: a group needs %1.")
                                      .arg(formatCount(Trends::leastSeeds))));
    }

    void addConvergence()
    {
        if (m_real.isEmpty())
            return;
        const Answer answer =
            convergenceAnswer(convergenceOf(m_planner, {ownPairs(m_real), m_request.parameters}, m_job));
        addFinding(answer);
        addFigure(answer.figures[0]);
    }

    void addReview()
    {
        constexpr size_t listed = 5;
        const auto source = std::ranges::find_if(
            m_real, [&](const QString& name) { return m_planner.corpus()->findSource(name).has_value(); });
        if (source == m_real.end())
            return;
        const Answer answer = reviewAnswer(reviewOf(m_planner, *source, m_request.parameters, listed, m_job));
        addFinding(answer);
        addTable(answer.tables[0].excerpt(2 * listed, {u"tag"_s, u"effect"_s, u"change"_s, u"ci"_s, u"seeds"_s}),
                 Text::tr("The tags of %1 that mislead most, and those that help most.").arg(*source));
        const QStringList columns{u"tag"_s, u"title"_s, u"supporters"_s, u"neighbours"_s, u"paper"_s};
        addTable(answer.tables[1].excerpt(listed, columns),
                 Text::tr("Papers that lack a tag which most of the papers linked to them by citations have."));
        addTable(answer.tables[2].excerpt(listed, columns),
                 Text::tr("Papers with a tag that none of the papers linked to them by citations has."));
        m_cautions += cautionTexts(answer.cautions);
    }

    void addCautions() { addText(htmlList(m_cautions + QStringList{generalCaution().toHtmlEscaped()})); }

    void addMethods()
    {
        addText(htmlParagraph(
                    describeMethod(*m_main) + u' '
                    + Text::tr("The AUC is the share of pairs of a cited and an uncited paper in which the cited one "
                               "is more like the seed, a tie counting half; consistency is its "
                               "mean over the seeds. For each of n seeds, up to k cited papers were drawn, and m "
                               "uncited ones for each of those. Intervals are 95% percentile "
                               "bootstraps over seeds (normal above 5,000 seeds). Differences are paired by seed and "
                               "tested with Wilcoxon's signed-rank test, adjusted by Holm's "
                               "method. The random baseline gives each paper the tags of another, drawn by chance."))
                + htmlParagraph(describeSample(*m_main)));
        QStringList words{u"tagscope-cli"_s, u"report"_s, QFileInfo(m_planner.corpus()->path()).fileName(),
                          QFileInfo(m_request.path).fileName()};
        words += commandLineOptions(m_request.sources, m_request.parameters);
        for (const QString& section : m_request.sections)
            words << u"--section"_s << section;
        if (!m_request.title.isEmpty())
            words << u"--title"_s << m_request.title;
        addText(htmlParagraph(Text::tr("This command makes the report again, with Tagscope %1:")
                                  .arg(QStringLiteral(TAGSCOPE_VERSION)))
                + u"<pre>%1</pre>"_s.arg(shellCommand(words).toHtmlEscaped()));
    }

    const Planner& m_planner;
    const ReportRequest& m_request;
    const Job& m_job;
    QStringList m_real; ///< The sources that are not random, and have a score.
    MeasurementPtr m_main;
    std::vector<Report::Block> m_blocks;
    QStringList m_findings;
    QStringList m_cautions;
    QString m_section;
    bool m_isHeaded = false;
    int m_figures = 0;
    int m_tables = 0;
};

} // namespace

QString sectionTitle(const QString& name)
{
    const std::array<QString, sectionNames.size()> titles{Text::tr("Findings"),
                                                          Text::tr("The corpus"),
                                                          Text::tr("How consistent are the tags?"),
                                                          Text::tr("Is one source better?"),
                                                          Text::tr("Do added tags help?"),
                                                          Text::tr("Do the sources agree?"),
                                                          Text::tr("Where is tagging weak?"),
                                                          Text::tr("Is the sample large enough?"),
                                                          Text::tr("What should be checked?"),
                                                          Text::tr("Cautions"),
                                                          Text::tr("Methods")};
    const auto* const found = std::ranges::find(sectionNames, name, toQString);
    if (found == sectionNames.end())
        throw Failure(Text::tr("“%1” is not a section of the report.").arg(name), Failure::Remedy::FixCall);
    return titles[static_cast<size_t>(found - sectionNames.begin())];
}

Report composeReport(const Planner& planner, const ReportRequest& request, const Job& job)
{
    for (const QString& section : request.sections)
        sectionTitle(section);
    Report report{
        request.title.isEmpty()
            ? Text::tr("The quality of subject tags in %1").arg(QFileInfo(planner.corpus()->path()).completeBaseName())
            : request.title,
        reportFormatOf(request.path),
        colourOrderOf(*planner.corpus(), request.sources),
        {}};
    report.blocks = Composer(planner, request, job).compose(report.title);
    return report;
}

} // namespace tagscope
