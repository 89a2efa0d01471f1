// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/jobs/problems.h"

#include <QMessageBox>

/// These open at once without blocking, delete themselves when closed, and show their text as plain text.
namespace tagscope {

struct Answer {
    QString text;
    std::function<void()> act;
};

/// With answers it is a question that can also be cancelled.
void showMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                    const std::vector<Answer>& answers = {});
/// Problems by cause, each opening to its places.
void showProblems(QWidget* parent, const Problems& problems);

} // namespace tagscope
