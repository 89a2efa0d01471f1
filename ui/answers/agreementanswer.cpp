// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/answers/answer.h"

#include "core/corpus/attributes.h"
#include "core/jobs/failure.h"
#include "core/text/strings.h"

namespace tagscope {
namespace {

std::vector<Heading> pairHeadings(const std::vector<Heading>& more)
{
    std::vector<Heading> headings{
        {u"seed_source"_s, Text::tr("Reference"), Text::tr("The source whose tags count as right."),
         Heading::Kind::Words},
        {u"sample_source"_s, Text::tr("Other"), Text::tr("The source that is held against it."), Heading::Kind::Words}};
    headings.insert(headings.end(), more.begin(), more.end());
    return headings;
}

} // namespace

Answer agreementAnswer(const Plan& plan, const std::vector<Agreement>& agreements)
{
    Table scores{
        u"agreement"_s, Text::tr("Agreement"),
        pairHeadings(
            {{u"papers"_s, Text::tr("Papers"), Text::tr("Those with tags from both.")},
             {u"precision"_s, Text::tr("Precision"),
              Text::tr("The share of the other's tags that the reference gives too.")},
             {u"recall"_s, Text::tr("Recall"), Text::tr("The share of the reference's tags that the other gives too.")},
             {u"f1"_s, Text::tr("F1"), Text::tr("The harmonic mean of precision and recall.")},
             {u"hooper"_s, Text::tr("Hooper"), Text::tr("Shared tags over the tags of either, averaged over papers.")},
             {u"rolling"_s, Text::tr("Rolling"),
              Text::tr("Twice the shared tags over the sum of both's tags, averaged over papers.")}})};
    Table disputed{u"disputed_tags"_s, Text::tr("Tags on which they differ most"),
                   pairHeadings({{u"tag"_s, Text::tr("Tag"), {}, Heading::Kind::LongWords},
                                 {u"seed_source_only"_s, Text::tr("Reference\nonly"),
                                  Text::tr("Papers on which only the reference gives it.")},
                                 {u"sample_source_only"_s, Text::tr("Other\nonly"),
                                  Text::tr("Papers on which only the other gives it.")},
                                 {u"both"_s, Text::tr("Both"), Text::tr("Papers on which both give it.")}})};
    Answer answer{Text::tr("No two of these sources can be compared tag by tag: they share no tag, or no paper.")};
    double highest = -1;
    std::vector<SourcePair> listed;
    for (const Agreement& agreement : agreements) {
        const Cell first = Cell::ofSource(agreement.pair.seed);
        const Cell second = Cell::ofSource(agreement.pair.sample);
        scores.rows.push_back({first, second, Cell::count(agreement.papers), Cell::score(agreement.precision),
                               Cell::score(agreement.recall), Cell::score(agreement.f1), Cell::score(agreement.hooper),
                               Cell::score(agreement.rolling)});
        if (std::ranges::count(listed, SourcePair{agreement.pair.sample, agreement.pair.seed}) > 0)
            continue;
        listed.push_back(agreement.pair);
        for (const Agreement::Tag& tag : agreement.disputed)
            disputed.rows.push_back({first,
                                     second,
                                     {tag.label},
                                     Cell::count(tag.firstOnly),
                                     Cell::count(tag.secondOnly),
                                     Cell::count(tag.both)});
        if (agreement.f1 && agreement.recall && agreement.precision && *agreement.f1 > highest) {
            highest = *agreement.f1;
            answer.headline = Text::tr("On the %Ln paper(s) that both have tagged, %1 gives %2 of the tags of %3, and "
                                       "%3 gives %4 of its tags.",
                                       nullptr, static_cast<int>(agreement.papers))
                                  .arg(second.text, formatPercent(*agreement.recall), first.text,
                                       formatPercent(*agreement.precision));
        }
    }
    if (std::ranges::any_of(plan.columns, &Column::mayMatchByLabel))
        answer.cautions.push_back(
            {Text::tr("Sources that share no tag at all have no agreement to show."), Caution::Remedy::MatchByLabel});
    answer.notes << Text::tr("Agreement compares two sources' tags on the same papers. It uses no citations and no "
                             "sample, and says nothing of which source is right.");
    if (!plan.parameters().where.isEmpty())
        answer.notes << Text::tr("Papers are limited to: %1.").arg(describeConditions(plan.parameters().where));
    answer.tables = {scores, disputed};
    return answer;
}

} // namespace tagscope
