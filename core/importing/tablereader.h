// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/importing/reader.h"

namespace tagscope {

/// The plain tables: papers, citations, tags and broader terms.
Format tableFormat();

} // namespace tagscope
