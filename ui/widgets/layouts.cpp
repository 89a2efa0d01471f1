// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/layouts.h"

#include "core/jobs/failure.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabWidget>

namespace tagscope {

QSplitter* split(const QString& name, Qt::Orientation orientation, Pane first, Pane second)
{
    // Sizes far above any window's are scaled down in proportion.
    constexpr int pixelsInShare = 100;
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(6);
    splitter->addWidget(first.widget);
    splitter->addWidget(second.widget);
    splitter->setSizes({first.share * pixelsInShare, second.share * pixelsInShare});
    return splitter;
}

QWidget* stacked(const QWidgetList& widgets, int growing)
{
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, layout->count() == growing ? 1 : 0);
    return holder;
}

QWidget* inRow(const QWidgetList& widgets)
{
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(0, 2, 0, 2);
    for (QWidget* widget : widgets)
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch(1);
    return holder;
}

QPushButton* makeButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

QTabBar* makeViewTabs(const QString& name, const QStringList& titles)
{
    auto* tabs = new QTabBar;
    tabs->setObjectName(name);
    tabs->setAccessibleName(Text::tr("View"));
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    for (const QString& title : titles)
        tabs->addTab(title);
    return tabs;
}

QTabWidget* makeTabWidget()
{
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(Text::tr("View"));
    return tabs;
}

void fillWith(QWidget& parent, QWidget* child)
{
    auto* layout = new QVBoxLayout(&parent);
    layout->setContentsMargins({});
    layout->addWidget(child);
}

} // namespace tagscope
