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
        workbench.changeChoices([&](Choices& choices) {
            if (url == remedyUrl(Caution::Remedy::TaggedOnly))
                choices.parameters.taggedOnly = true;
            else
                choices.parameters.match = Match::Label;
        });
    });
}

void NotesPane::showNotes(const Measurement& measurement)
{
    QString html;
    for (const Caution& caution : cautions(measurement)) {
        const QString remedy =
            caution.remedy == Caution::Remedy::TaggedOnly ? tr("Use tagged papers only") : tr("Match tags by label");
        html += uR"(<p><b style="color:#d55e00">⚠</b> %1 %2</p>)"_s.arg(
            caution.text.toHtmlEscaped(),
            caution.remedy == Caution::Remedy::None ? QString() : htmlLink(remedyUrl(caution.remedy), remedy));
    }
    showHtml(html + htmlParagraph(describeSample(measurement)) + htmlParagraph(generalCaution()));
}

} // namespace tagscope
