// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/pages/answerpage.h"

namespace tagscope {

/// Have I sampled enough?
class ConvergencePage : public AnswerPage
{
    Q_OBJECT

public:
    explicit ConvergencePage(Workbench& workbench);

private:
    void refresh() override;
};

} // namespace tagscope
