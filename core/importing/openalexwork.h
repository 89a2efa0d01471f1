// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/corpus/record.h"

#include <simdjson.h>

namespace tagscope {

/// Nothing unless the value is an object with an OpenAlex work id. A field that is null or of another type is absent.
std::optional<Record> readOpenAlexWork(simdjson::dom::element work);

/// Whether the work gives a date that could not be read, so that its record has the year at most.
bool hasUnreadableDate(simdjson::dom::element work);

} // namespace tagscope
