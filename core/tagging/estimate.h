// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/corpus/corpus.h"
#include "core/tagging/settings.h"

namespace tagscope {

/// What there is to learn from.
struct Workload {
    size_t papers = 0;
    size_t labels = 0;
    size_t assignments = 0;
    size_t textBytes = 0;
    size_t papersWithWholeText = 0; ///< That have the abstract, or the full text, that was asked for.
};

/// Rough: from the sizes of the work and the speed of one machine.
struct Cost {
    double seconds = 0;
    double bytes = 0;
};

Workload workloadOf(const Corpus& corpus, size_t source, TextKind text, const Job& job);
Cost costOf(const Recipe& recipe, const Workload& workload, unsigned threads);
/// Throws Failure if there is too little to learn from, or the memory cannot be enough.
void requireEnough(const Recipe& recipe, const Workload& workload);
void requireFeasible(const Recipe& recipe, const Workload& workload, unsigned threads);
/// "4,200 papers with 5,113 labels. Training takes about …"
QString describeWork(const Recipe& recipe, const Workload& workload, unsigned threads);

} // namespace tagscope
