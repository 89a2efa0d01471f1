// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QMenu;

namespace tagscope {

/// Applies the saved palette, and fills the menu with the choice of the system's, a light and a dark one.
void setUpThemes(QMenu& menu);

} // namespace tagscope
