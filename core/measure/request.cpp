// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/measure/request.h"

namespace tagscope {

std::vector<SourcePair> ownPairs(const QStringList& sources)
{
    std::vector<SourcePair> pairs;
    for (const QString& source : sources)
        pairs.push_back({source, source});
    return pairs;
}

std::vector<SourcePair> crossPairs(const QStringList& sources)
{
    std::vector<SourcePair> pairs;
    for (const QString& seed : sources) {
        for (const QString& sample : sources)
            pairs.push_back({seed, sample});
    }
    return pairs;
}

} // namespace tagscope
