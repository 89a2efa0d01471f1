// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/answers/differences.h"

#include "core/jobs/failure.h"
#include "core/measure/findings.h"
#include "core/measure/tables.h"
#include "core/text/strings.h"

namespace tagscope {

QString describeDifference(const Difference& difference)
{
    const int decimals = std::abs(difference.mean) < 0.05 ? 3 : 2;
    const QString size = formatScore(std::abs(difference.mean), decimals);
    if (!difference.interval)
        return size;
    const Interval interval =
        difference.mean < 0 ? Interval{-difference.interval->high, -difference.interval->low} : *difference.interval;
    return Text::tr("%1 (95% interval %2)").arg(size, describeInterval(interval, decimals));
}

QString whatWouldSettle(const Difference& difference, size_t eligibleSeeds)
{
    if (!difference.interval)
        return Text::tr("One seed cannot settle it.");
    if (!difference.seedsToSettle)
        return Text::tr("More seeds are not needed: any difference is below %1.")
            .arg(formatScore(leastDifferenceThatMatters));
    if (*difference.seedsToSettle > eligibleSeeds)
        return Text::tr("Roughly %1 seeds would settle it, and only %2 are eligible.")
            .arg(formatCount(*difference.seedsToSettle), formatCount(eligibleSeeds));
    return Text::tr("Roughly %1 seeds would settle it.").arg(formatCount(*difference.seedsToSettle));
}

void appendDifferenceHeadings(std::vector<Heading>& headings, const QString& testTip)
{
    headings.insert(
        headings.end(),
        {{u"difference"_s, Text::tr("Difference"), Text::tr("Between the two means.")},
         intervalHeading(),
         {u"p_adjusted"_s, Text::tr("Adjusted p"), testTip},
         {u"verdict"_s, Text::tr("Verdict"),
          Text::tr("A difference is clear if its interval leaves out 0, and matters from 0.02."), Heading::Kind::Words},
         {u"p"_s, Text::tr("p"), Text::tr("Before adjusting.")},
         {u"seeds_to_settle"_s, Text::tr("Seeds\nneeded"),
          Text::tr("Roughly how many would settle a difference that is not clear.")}});
}

void appendDifferenceCells(Table::Row& row, const Difference& difference, const QString& much, const QString& little)
{
    const std::array verdicts{Text::tr("no clear difference"), little, much};
    row.insert(row.end(), {Cell::change(difference.mean),
                           intervalCell(difference.interval, 3),
                           Cell::probability(difference.adjustedP),
                           {verdicts[static_cast<size_t>(difference.verdict())]},
                           Cell::probability(difference.p),
                           difference.seedsToSettle ? Cell::count(*difference.seedsToSettle) : Cell()});
}

} // namespace tagscope
