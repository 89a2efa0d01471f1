// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/pages/convergencepage.h"

#include "core/text/strings.h"

namespace tagscope {

ConvergencePage::ConvergencePage(Workbench& workbench)
    : AnswerPage(workbench, u"convergencePage"_s)
{
}

void ConvergencePage::refresh()
{
    if (requireSources(1))
        answer([](const Planner& planner, const Choices& choices, const Job& job) {
            return convergenceAnswer(convergenceOf(planner, {ownPairs(choices.sources), choices.parameters}, job));
        });
}

} // namespace tagscope
