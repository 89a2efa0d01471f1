// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/notespane.h"

#include "core/measure/findings.h"
#include "core/text/strings.h"
#include "ui/state/workbench.h"

namespace tagscope {
namespace {

QUrl remedyUrl(Caution::Remedy remedy)
{
    return {u"remedy:%1"_s.arg(static_cast<int>(remedy))};
}

} // namespace

NotesPane::NotesPane(Workbench& workbench)
    : TextPane(u"notes"_s, tr("Cautions and the sample"))
{
    connect(this, &QTextBrowser::anchorClicked, &workbench, [&workbench](const QUrl& url) {
        if (url == remedyUrl(Caution::Remedy::FetchMore))
            return emit workbench.fetchingMoreRequested();
        workbench.changeChoices([&](Choices& choices) {
            if (url == remedyUrl(Caution::Remedy::TaggedOnly))
                choices.parameters.taggedOnly = true;
            else if (url == remedyUrl(Caution::Remedy::MatchByLabel))
                choices.parameters.match = Match::Label;
            else
                choices.parameters.seeds = Caution::manySeeds;
        });
    });
}

void NotesPane::showNotes(const Measurement& measurement)
{
    showNotes(cautions(measurement), {describeSample(measurement), generalCaution()});
}

void NotesPane::showNotes(const std::vector<Caution>& cautions, const QStringList& notes)
{
    const std::array remedies{QString(), tr("Use tagged papers only"), tr("Match tags by label"),
                              tr("Use %1 seeds").arg(formatCount(Caution::manySeeds)), tr("Fetch the rest")};
    QString html;
    for (const Caution& caution : cautions) {
        const QString& remedy = remedies[static_cast<size_t>(caution.remedy)];
        html += uR"(<p><b style="color:#d55e00">⚠</b> %1 %2</p>)"_s.arg(
            caution.text.toHtmlEscaped(), remedy.isEmpty() ? QString() : htmlLink(remedyUrl(caution.remedy), remedy));
    }
    for (const QString& note : notes)
        html += htmlParagraph(note);
    showHtml(html);
}

} // namespace tagscope
