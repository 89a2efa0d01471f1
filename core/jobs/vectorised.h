// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

/// Marks a hot loop, to be compiled for wider vectors too and chosen by the processor at hand. The loop must give the
/// same bits at any width, so it may not sum across lanes.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define TAGSCOPE_VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define TAGSCOPE_VECTORISED
#endif
