// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/importing/reader.h"

namespace tagscope {

/// OpenAlex works as JSON: a page of results, a list, a single work, or any of these on each line.
Format openAlexFormat();

} // namespace tagscope
