// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/jobbar.h"

#include "core/text/strings.h"
#include "ui/widgets/layouts.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace tagscope {

JobBar::JobBar(Tasks& tasks)
    : m_tasks(tasks)
    , m_stage(new QLabel)
    , m_bar(new QProgressBar)
{
    m_stage->setTextFormat(Qt::PlainText);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(160, 12);
    auto* cancel = new QToolButton;
    cancel->setObjectName(u"cancelJob"_s);
    cancel->setText(tr("Cancel"));
    fillWith(*this, inRow({m_stage, m_bar, cancel}));
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    m_ticks.setInterval(100);
    connect(cancel, &QToolButton::clicked, this, &JobBar::cancelShownJob);
    connect(&m_ticks, &QTimer::timeout, this, &JobBar::showProgress);
    connect(&tasks, &Tasks::runningChanged, this, [this] {
        if (!m_ticks.isActive())
            m_ticks.start();
    });
}

void JobBar::cancelShownJob() const
{
    if (const auto task = m_shown.lock())
        task->job().cancel();
}

void JobBar::showProgress()
{
    constexpr int millisecondsBeforeShowing = 200;
    constexpr int barSteps = 1000;
    std::shared_ptr<RunningTask> shown;
    for (const auto& task : m_tasks.running()) {
        const bool isWorthShowing =
            task->kind() == TaskKind::Lasting
            || (task->kind() == TaskKind::Live && task->milliseconds() > millisecondsBeforeShowing);
        if (isWorthShowing && (!shown || task->kind() > shown->kind()))
            shown = task;
    }
    m_shown = shown;
    setVisible(shown != nullptr);
    if (m_tasks.running().empty())
        m_ticks.stop();
    if (!shown)
        return;
    const Progress progress = shown->progress();
    m_stage->setText(shown->job().isCancelled() ? tr("Stopping…") : progress.describe());
    m_bar->setRange(0, progress.fraction < 0 ? 0 : barSteps);
    m_bar->setValue(qRound(progress.fraction * barSteps));
}

} // namespace tagscope
