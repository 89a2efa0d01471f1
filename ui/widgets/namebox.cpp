// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/namebox.h"

#include "ui/widgets/layouts.h"

#include <QLabel>

namespace tagscope {

NameBox::NameBox(const QString& name, const QString& accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(15);
}

void NameBox::offer(const QStringList& names, const QString& fallback)
{
    const QString chosen = names.contains(currentText()) ? currentText() : fallback;
    clear();
    addItems(names);
    setCurrentText(chosen);
}

QWidget* NameBox::labelled()
{
    return inRow({new QLabel(accessibleName()), this});
}

} // namespace tagscope
