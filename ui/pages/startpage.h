// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace tagscope {

class FileActions;

/// Where to begin: import, open, the demo, and recent corpora.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(FileActions& files);

private:
    void listRecent(const QStringList& paths);

    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace tagscope
