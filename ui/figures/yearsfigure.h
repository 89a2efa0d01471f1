// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/figures/canvas.h"

namespace tagscope {

/// A bar for each year. A mark's item is its year.
Figure yearsFigure(const std::map<int, size_t>& papersByYear, bool isSynthetic);

} // namespace tagscope
