// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/models/tablemodel.h"
#include "ui/pages/page.h"

class QComboBox;
class QTabBar;

namespace tagscope {

class NotesPane;
class PlotView;
class ResultView;
class SeedStrip;

/// Do two taggers agree? Every pair of sources as a heat map or as boxes, or one direction alone.
class CrossPage : public Page
{
    Q_OBJECT

public:
    explicit CrossPage(Workbench& workbench);

private:
    enum View { HeatMap, Boxes, OneDirection };

    QWidget* makeControls();
    void refresh() override;
    void offerSources();
    void switchView();
    void drawMatrix();
    void openCell(size_t column);

    QTabBar* m_views;
    QComboBox* m_seedSource;
    QComboBox* m_sampleSource;
    QWidget* m_pairChooser = nullptr;
    QStackedWidget* m_content;
    PlotView* m_plot;
    SeedStrip* m_strip;
    NotesPane* m_notes;
    ResultView* m_oneDirection;
    GridModel m_scores;
    MeasurementPtr m_matrix;
    size_t m_sourceCount = 0;
};

} // namespace tagscope
