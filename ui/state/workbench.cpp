// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/state/workbench.h"

#include "ui/figures/style.h"

namespace tagscope {

void Workbench::setCorpus(CorpusPtr corpus)
{
    saveChoices();
    m_corpus = std::move(corpus);
    m_planner = m_corpus ? std::make_shared<Planner>(m_corpus) : nullptr;
    m_choices = m_corpus ? Choices::load(*m_corpus) : Choices();
    m_headings.setCorpus(m_corpus);
    // Papers are numbered anew by every import.
    m_selection.reset();
    emit corpusChanged();
}

void Workbench::changeChoices(const std::function<void(Choices&)>& change)
{
    Choices changed = m_choices;
    change(changed);
    if (changed == m_choices)
        return;
    m_choices = changed;
    emit choicesChanged();
}

void Workbench::saveChoices() const
{
    if (m_corpus)
        m_choices.save(*m_corpus);
}

QStringList Workbench::offeredSources() const
{
    QStringList names;
    for (size_t i = 0; m_corpus && i < m_corpus->sources().size(); ++i)
        names << m_corpus->sources()[i].name;
    return names + m_choices.unions;
}

QStringList Workbench::colourOrder() const
{
    return m_corpus ? colourOrderOf(*m_corpus, m_choices.unions) : QStringList();
}

void Workbench::select(const std::optional<Selection>& selection)
{
    if (std::exchange(m_selection, selection) != selection)
        emit selectionChanged();
}

} // namespace tagscope
