// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/answers/answer.h"

#include "core/jobs/failure.h"
#include "core/measure/tables.h"
#include "core/text/strings.h"

namespace tagscope {
namespace {

Heading decisionHeading()
{
    return {u"decision"_s, Text::tr("Decision"), Text::tr("A accepts the proposal, R rejects it, S skips it."),
            Heading::Kind::Words};
}

Cell decisionCell(const Decisions& decisions, const Review::Entry& entry)
{
    const auto found = decisions.find(entry.item);
    const std::array names{QString(), Text::tr("accepted"), Text::tr("rejected"), Text::tr("skipped")};
    return {names[static_cast<size_t>(found == decisions.end() ? Decision::None : found->second)]};
}

Heading itemHeading()
{
    return {u"item"_s, Text::tr("Item"), Text::tr("Its name on the command line."), Heading::Kind::Words};
}

Table influenceTable(const Review& review, const Decisions& decisions)
{
    Table table{
        u"tags"_s,
        Text::tr("Tags that mislead or help"),
        {decisionHeading(),
         {u"tag"_s, Text::tr("Tag"), Text::tr("The proposal is to drop it from all papers."), Heading::Kind::LongWords},
         {u"effect"_s, Text::tr("Effect"), Text::tr("Unclear where the interval includes 0."), Heading::Kind::Words},
         {u"change"_s, Text::tr("Change\nwithout it"), Text::tr("How consistency changes when the tag is left out.")},
         intervalHeading(),
         {u"seeds"_s, Text::tr("Seeds"), Text::tr("Those that have the tag.")},
         itemHeading()}};
    for (const Review::Entry& entry : review.lists[0]) {
        const TagInfluence& influence = entry.influence;
        const bool isClear = influence.interval && !influence.interval->contains(0);
        table.rows.push_back(
            {decisionCell(decisions, entry),
             {entry.tag},
             {!isClear ? Text::tr("unclear") : (influence.change > 0 ? Text::tr("misleads") : Text::tr("helps"))},
             Cell::change(influence.change, 4),
             intervalCell(influence.interval, 4),
             Cell::count(influence.seeds),
             {entry.name}});
    }
    return table;
}

Table suspectTable(const Review& review, ReviewList list, const Decisions& decisions)
{
    const bool isMissing = list == ReviewList::Missing;
    Table table{
        toQString(reviewListNames[static_cast<size_t>(list)]),
        isMissing ? Text::tr("Papers that may lack a tag") : Text::tr("Papers with a stray tag"),
        {decisionHeading(),
         {u"tag"_s, Text::tr("Tag"),
          isMissing ? Text::tr("The proposal is to add it.") : Text::tr("The proposal is to remove it."),
          Heading::Kind::Words},
         {u"title"_s, Text::tr("Paper"), {}, Heading::Kind::LongWords},
         {u"supporters"_s, Text::tr("Have it"), Text::tr("Its citation neighbours that have the tag.")},
         {u"neighbours"_s, Text::tr("Of"), Text::tr("The tagged papers that it cites or is cited by.")},
         {u"suspicion"_s, Text::tr("Suspicion"), Text::tr("It ranks the list, and is not the chance of a mistake.")},
         {u"paper"_s, Text::tr("Id"), {}, Heading::Kind::Words},
         itemHeading()}};
    for (const Review::Entry& entry : review.lists[static_cast<size_t>(list)])
        table.rows.push_back({decisionCell(decisions, entry),
                              {entry.tag},
                              {entry.paper.name()},
                              Cell::count(entry.suspect.supporters),
                              Cell::count(entry.suspect.neighbours),
                              Cell::score(entry.suspect.suspicion, 3),
                              {entry.paper.id},
                              {entry.name}});
    return table;
}

QString reviewHeadline(const Review& review)
{
    const auto clearest = [&](double sign) {
        const auto found = std::ranges::find_if(review.lists[0], [&](const Review::Entry& entry) {
            return sign * entry.influence.change > 0 && entry.influence.interval
                   && !entry.influence.interval->contains(0);
        });
        return found == review.lists[0].end() ? nullptr : &*found;
    };
    const QString source = review.measurement->plan->columns[0].pair.name();
    const Review::Entry* misleading = clearest(1);
    const Review::Entry* helpful = clearest(-1);
    QString text = misleading != nullptr
                       ? Text::tr("In %1, the tag “%2” misleads most: without it, consistency would rise by %3.")
                             .arg(source, misleading->tag, formatScore(misleading->influence.change, 4))
                       : Text::tr("No tag of %1 clearly misleads.").arg(source);
    if (helpful != nullptr)
        text += u' ' + Text::tr("“%1” helps most.").arg(helpful->tag);
    return text + u' '
           + Text::tr("%Ln paper(s) checked for missing and stray tags.", nullptr,
                      static_cast<int>(review.examinedPapers));
}

} // namespace

Answer reviewAnswer(const Review& review)
{
    Answer answer{reviewHeadline(review)};
    answer.measurement = review.measurement;
    answer.cautions.push_back({Text::tr("The lists are leads for a person to check. A tag can be right though no "
                                        "citation supports it, and useful for search though it misleads here.")});
    if (review.examinedPapers < review.examinablePapers)
        answer.cautions.push_back(
            {Text::tr("%1 of %2 tagged papers were checked. Raise n, or narrow the seeds, to check others.")
                 .arg(formatCount(review.examinedPapers), formatCount(review.examinablePapers))});
    answer.notes << Text::tr("The review counts shared tags by id, on at least %1 seeds where there are so many.")
                        .arg(formatCount(leastSeedsInReview))
                 << describeSample(*review.measurement);
    for (const ReviewList list : {ReviewList::Tags, ReviewList::Missing, ReviewList::Stray})
        answer.tables.push_back(reviewTable(review, list, review.decisions));
    return answer;
}

Table reviewTable(const Review& review, ReviewList list, const Decisions& decisions)
{
    return list == ReviewList::Tags ? influenceTable(review, decisions) : suspectTable(review, list, decisions);
}

QString describeCopy(const QString& name, size_t changes)
{
    return Text::tr("The new source %1 has %Ln accepted change(s). It is flagged as made from citations, since its "
                    "score is now flattered.",
                    nullptr, static_cast<int>(changes))
        .arg(name);
}

} // namespace tagscope
