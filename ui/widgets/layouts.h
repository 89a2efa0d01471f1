// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QSplitter>
#include <QTabBar>

class QPushButton;
class QTabWidget;

namespace tagscope {

struct Pane {
    QWidget* widget;
    int share;
};

/// The window remembers a splitter by its name.
QSplitter* split(const QString& name, Qt::Orientation orientation, Pane first, Pane second);
/// One above another, without margins. The one at `growing` takes the spare room.
QWidget* stacked(const QWidgetList& widgets, int growing);
/// Side by side. A null widget is a gap that grows.
QWidget* inRow(const QWidgetList& widgets);
QPushButton* makeButton(const QString& name, const QString& text);
/// Switches between the views of a page.
QTabBar* makeViewTabs(const QString& name, const QStringList& titles);
/// With a name for its tabs, which Qt leaves without.
QTabWidget* makeTabWidget();
void fillWith(QWidget& parent, QWidget* child);

} // namespace tagscope
