// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/corpus/record.h"

#include "core/jobs/failure.h"

namespace tagscope {

TagList& Record::listFrom(std::string_view source)
{
    for (TagList& list : tagLists) {
        if (list.source == source)
            return list;
    }
    tagLists.push_back({std::string(source), {}, false});
    return tagLists.back();
}

QString sourceNameProblem(const QString& name)
{
    if (name.trimmed().isEmpty())
        return Text::tr("The source has no name.");
    if (name.contains(u'+') || name.contains(u':'))
        return Text::tr("A source's name may not hold “+” or “:”.");
    if (name.trimmed().compare(u"random", Qt::CaseInsensitive) == 0)
        return Text::tr("A source may not be named “random”, which is the baseline.");
    return {};
}

bool isMadeFromCitations(std::string_view source)
{
    return source == "openalex-topics" || source == "openalex-keywords" || source == "keywords-plus";
}

} // namespace tagscope
