// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

namespace tagscope {

class Workbench;

/// Composes a union of sources, each with its own tags or with random ones, and adds it to the panel.
/// It deletes itself when closed.
class UnionDialog : public QDialog
{
    Q_OBJECT

public:
    UnionDialog(Workbench& workbench, QWidget* parent);
};

} // namespace tagscope
