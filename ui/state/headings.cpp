// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/state/headings.h"

#include <algorithm>

namespace tagscope {

Headings::Headings(Tasks& tasks)
    : m_lane(tasks, TaskKind::Lookup)
{
}

void Headings::setCorpus(CorpusPtr corpus)
{
    m_corpus = std::move(corpus);
    m_lane.abandon();
    m_cache.clear();
    m_wanted.clear();
}

const PaperHeading* Headings::find(Paper paper)
{
    // Rows that were scrolled past long ago are no longer worth a query.
    constexpr size_t mostWanted = 300;
    if (const PaperHeading* heading = m_cache.object(paper))
        return heading;
    if (!m_corpus || paper >= m_corpus->paperCount() || std::ranges::count(m_wanted, paper) > 0)
        return nullptr;
    m_wanted.push_back(paper);
    if (m_wanted.size() > mostWanted)
        m_wanted.pop_front();
    if (m_wanted.size() == 1)
        QMetaObject::invokeMethod(this, &Headings::loadWanted, Qt::QueuedConnection);
    return nullptr;
}

void Headings::loadWanted()
{
    if (m_wanted.empty() || m_lane.isBusy())
        return;
    const std::vector papers(m_wanted.begin(), m_wanted.end());
    m_wanted.clear();
    m_lane.start([corpus = m_corpus, papers](const Job& job) { return paperHeadings(*corpus, papers, job); },
                 [this](const std::vector<PaperHeading>& headings) {
                     for (const PaperHeading& heading : headings)
                         m_cache.insert(heading.number, new PaperHeading(heading));
                     loadWanted();
                     emit loaded();
                 });
}

} // namespace tagscope
