// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/jobs/problems.h"

#include "core/jobs/failure.h"

#include <QLocale>

#include <algorithm>

namespace tagscope {

QString Problem::headline() const
{
    const QString text = file.isEmpty() ? cause : Text::tr("%1: %2").arg(file, cause);
    if (severity == Severity::Skipped)
        return Text::tr("%1 (%2 skipped)").arg(text, QLocale().toString(count));
    return count == 1 ? text : Text::tr("%1 (%2 times)").arg(text, QLocale().toString(count));
}

QString Problem::details() const
{
    constexpr int shownPlaces = 10;
    if (places.isEmpty())
        return headline();
    return headline() + QStringLiteral("\n    ") + places.mid(0, shownPlaces).join(u"; ")
           + (count > shownPlaces ? QStringLiteral("; …") : QString());
}

void Problems::add(Problem::Severity severity, const QString& file, const QString& cause, const QString& place)
{
    auto problem = std::find_if(m_problems.rbegin(), m_problems.rend(),
                                [&](const Problem& known) { return known.file == file && known.cause == cause; });
    if (problem == m_problems.rend()) {
        m_problems.push_back({severity, file, cause, 0, {}});
        problem = m_problems.rbegin();
    }
    if (++problem->count <= listedPlaces && !place.isEmpty())
        problem->places << place;
}

qint64 Problems::skipped() const
{
    qint64 total = 0;
    for (const Problem& problem : m_problems)
        total += problem.severity == Problem::Severity::Skipped ? problem.count : 0;
    return total;
}

} // namespace tagscope
