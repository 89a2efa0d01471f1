// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/paperpane.h"

#include "core/text/strings.h"
#include "ui/figures/style.h"

#include <QDesktopServices>

namespace tagscope {

PaperPane::PaperPane(Workbench& workbench)
    : TextPane(u"paperPane"_s, tr("The selected paper"))
    , m_workbench(workbench)
    , m_lane(workbench.tasks(), TaskKind::Lookup)
{
    connect(this, &QTextBrowser::anchorClicked, &QDesktopServices::openUrl);
    connect(&m_lane, &TaskLane::failed, this,
            [this](const Failure& failure) { showHtml(htmlParagraph(failure.message())); });
    showPaper({});
}

void PaperPane::showPaper(std::optional<Paper> paper)
{
    if (!paper) {
        m_lane.abandon();
        return showHtml(htmlParagraph(tr("Select a paper to see its authors, abstract and tags.")));
    }
    m_lane.start(
        [corpus = m_workbench.corpus(), number = *paper](const Job& job) { return paperDetails(*corpus, number, job); },
        [this](const PaperDetails& details) { showHtml(describe(details)); });
}

QString PaperPane::describe(const PaperDetails& paper) const
{
    // Laying out a whole book, pasted as an abstract, would stall the window.
    constexpr int longestText = 20000;
    QStringList source{paper.heading.journal, toQString(paper.heading.date.iso()), paper.heading.id};
    source.removeAll(QString());
    QStringList links;
    if (!paper.doi.isEmpty())
        links << htmlLink(paper.doiUrl(), tr("DOI %1").arg(paper.doi));
    if (!paper.pmid.isEmpty())
        links << htmlLink(paper.pubMedUrl(), tr("PubMed %1").arg(paper.pmid));
    QString html = u"<p><b>%1</b></p>"_s.arg(excerpt(paper.heading.name(), longestText).toHtmlEscaped())
                   + htmlParagraph(paper.synthetic ? syntheticNotice() : QString())
                   + htmlParagraph(excerpt(paper.authors, 600)) + htmlParagraph(source.join(u" · "))
                   + (links.isEmpty() ? QString() : u"<p>%1</p>"_s.arg(links.join(u" · ")))
                   + htmlParagraph(excerpt(paper.abstract, longestText));
    for (const PaperDetails::Tags& tags : paper.tagsBySource) {
        QStringList labels;
        for (const PaperDetails::Tag& tag : tags.tags)
            labels << (tag.score ? tr("%1 (%2)").arg(tag.label, formatScore(*tag.score)) : tag.label);
        html += uR"(<p><span style="color:%1">■</span> <b>%2</b><br>%3</p>)"_s.arg(
            sourceColour(m_workbench.colourOrder(), tags.source).name(), tags.source.toHtmlEscaped(),
            labels.isEmpty() ? tr("No tags") : excerpt(labels.join(u"; "), longestText).toHtmlEscaped());
    }
    if (!paper.fullTextStart.isEmpty())
        html += u"<p><b>%1</b></p>"_s.arg(tr("The full text begins").toHtmlEscaped())
                + htmlParagraph(excerpt(paper.fullTextStart, 1500));
    return html;
}

} // namespace tagscope
