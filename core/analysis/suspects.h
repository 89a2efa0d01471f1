// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/corpus/corpus.h"
#include "core/measure/request.h"

namespace tagscope {

/// A tag that a paper probably lacks, or has by mistake. Its neighbours are the tagged papers that it cites or is
/// cited by.
struct Suspect {
    Paper paper = 0;
    uint32_t tag = 0;
    uint32_t neighbours = 0;
    uint32_t supporters = 0;   ///< The neighbours that have the tag.
    uint32_t tagFrequency = 0; ///< Among the papers examined.
    double suspicion = 0;      ///< From 0 to 1. It ranks, and is not the chance of a mistake.
};

struct Suspects {
    std::vector<Suspect> missing; ///< Most neighbours have the tag. Both lists are by falling suspicion.
    std::vector<Suspect> stray;   ///< No neighbour has it.
    size_t examined = 0;          ///< Tagged papers of the seed set.
    size_t examinable = 0;
};

/// Examines up to `mostPapers` tagged papers of `among`, drawn uniformly. docs/questions.md gives the method.
Suspects findSuspects(const Corpus& corpus, size_t source, const PaperSet& among, size_t mostPapers,
                      uint64_t randomSeed, const Job& job);

/// The tagged papers that a paper cites or is cited by, in order; an even choice of them where there are very many.
void findTaggedNeighbours(const Links& links, const Rows& tags, Paper paper, std::vector<Paper>& neighbours);

} // namespace tagscope
