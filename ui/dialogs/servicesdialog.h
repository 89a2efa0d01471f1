// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

namespace tagscope {

/// Edits the user's ServiceSettings, and saves them when it is accepted.
class ServicesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ServicesDialog(QWidget* parent);
};

} // namespace tagscope
