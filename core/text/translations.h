// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tagscope {

/// Installs the catalogues for the user's language. English has one too, for its plurals.
void installTranslations();

} // namespace tagscope
