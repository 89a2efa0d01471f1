// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/training/trainpane.h"

#include "core/tagging/networks/wordvectors.h"
#include "core/tagging/syllabus.h"
#include "core/text/strings.h"
#include "ui/answers/tagging.h"
#include "ui/dialogs/messages.h"
#include "ui/training/annifchooser.h"
#include "ui/training/settingsform.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/namebox.h"
#include "ui/widgets/plotview.h"

#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tagscope {
namespace {

QString guideTo(const Recipe& recipe)
{
    switch (recipe.model) {
    case ModelKind::Auto:
        return TrainPane::tr("This is the one to start with. It weighs a label tree's suggestions, the tags of similar "
                             "papers, and the names that a text has, "
                             "and gives its reasons for each tag.\n\nIt does better if you first import the vocabulary "
                             "of the source, such as MeSH.");
    case ModelKind::Tree:
        return TrainPane::tr(
            "The label tree is the quickest to train and to run, and a little less accurate than the automatic one.");
    case ModelKind::Dictionary:
        return TrainPane::tr("It finds a vocabulary's names and synonyms in the text, and needs no tagged papers. It "
                             "gives many more tags than an indexer would.");
    case ModelKind::Disease:
        return TrainPane::tr("It finds mentions of diseases in English, and names each by its entry in MEDIC. It "
                             "learns from annotated papers, such as the NCBI Disease Corpus.");
    case ModelKind::Gene:
        return TrainPane::tr("It finds mentions of human genes in English, and names each by its entry in HGNC's list. "
                             "It learns from annotated papers, such as BioRED.");
    case ModelKind::Annif:
        return TrainPane::tr("Annif is the tagger that many libraries run. Give the address of a server, and choose "
                             "one of its projects.");
    default:
        return TrainPane::tr("The four networks take minutes or hours, and gain most from very large collections. "
                             "Their learning curves appear here.");
    }
}

} // namespace

TrainPane::TrainPane(Workbench& workbench)
    : m_workbench(workbench)
    , m_estimating(workbench.tasks(), TaskKind::Live)
    , m_training(workbench.tasks(), TaskKind::Lasting)
    , m_vectorReading(workbench.tasks(), TaskKind::Lookup)
    , m_listing(workbench.tasks(), TaskKind::Lookup)
    , m_source(new NameBox(u"learnedSource"_s, tr("Learn from")))
    , m_text(new NameBox(u"learnedText"_s, tr("Reading")))
    , m_model(new NameBox(u"model"_s, tr("Model")))
    , m_preset(new NameBox(u"preset"_s, tr("Sizes")))
    , m_vocabulary(new NameBox(u"vocabulary"_s, tr("Vocabulary")))
    , m_annif(new AnnifChooser(workbench.tasks()))
    , m_form(new SettingsForm)
    , m_vectors(makeButton(u"wordVectors"_s, {}))
    , m_train(makeButton(u"train"_s, tr("&Train")))
    , m_resume(makeButton(u"resume"_s, tr("Resume from the checkpoint")))
    , m_stop(makeButton(u"stopTraining"_s, tr("Stop and keep the best")))
    , m_cancel(makeButton(u"cancelTraining"_s, tr("Cancel")))
    , m_estimate(makeLabel(u"estimate"_s))
    , m_status(makeLabel(u"trainingStatus"_s))
    , m_curves(new PlotView(workbench, u"learningPlot"_s, tr("Learning")))
    , m_guide(makeLabel({}))
{
    QWidget* buttons = inRow({m_train, m_resume, m_stop, m_cancel, m_status});
    m_status->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_guide->setAlignment(Qt::AlignCenter);
    m_guide->setMargin(40);
    m_curves->hide();
    m_settings = makeSettings();
    m_choices = makeChoices();
    fillWith(*this, stacked({m_choices, m_settings, m_estimate, buttons, stacked({m_guide, m_curves}, -1)}, 4));

    connect(m_train, &QPushButton::clicked, this, [this] { start(m_recipe, false); });
    connect(m_resume, &QPushButton::clicked, this, [this] { start(m_resumable.value_or(m_recipe), true); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_monitor->wantsBest = true; });
    connect(m_cancel, &QPushButton::clicked, &m_training, &TaskLane::cancel);
    connect(&m_training, &TaskLane::failed, this, [this](const Failure& failure) { end(failure.message()); });
    connect(&m_training, &TaskLane::cancelled, this, [this] { end(tr("Cancelled. No tagger was saved.")); });
    connect(&m_estimating, &TaskLane::failed, this,
            [this](const Failure& failure) { m_estimate->setText(failure.message()); });
    connect(&m_vectorReading, &TaskLane::failed, this,
            [this](const Failure& failure) { showMessageBox(window(), QMessageBox::Warning, failure.message()); });
    m_ticks.setInterval(200);
    connect(&m_ticks, &QTimer::timeout, this, &TrainPane::showCurves);
    choosePreset();
}

QWidget* TrainPane::makeChoices()
{
    for (size_t text = 0; text < textNames.size(); ++text)
        m_text->addItem(textTitle(static_cast<TextKind>(text)));
    for (size_t model = 0; model < modelNames.size(); ++model)
        m_model->addItem(modelTitle(static_cast<ModelKind>(model)));
    for (const NameBox* box : {m_source, m_vocabulary})
        connect(box, &QComboBox::activated, this, &TrainPane::estimate);
    for (const NameBox* box : {m_text, m_preset})
        connect(box, &QComboBox::activated, this, &TrainPane::choosePreset);
    connect(m_model, &QComboBox::activated, this, &TrainPane::chooseModel);
    connect(m_annif, &AnnifChooser::changed, this, &TrainPane::estimate);
    connect(m_annif, &AnnifChooser::reported, m_estimate, &QLabel::setText);
    m_sourceChoice = m_source->labelled();
    m_vocabularyChoice = m_vocabulary->labelled();
    QPushButton* unfold = makeButton(u"showSettings"_s, tr("Settings"));
    unfold->setCheckable(true);
    connect(unfold, &QPushButton::toggled, m_settings, &QWidget::setVisible);
    return stacked({inRow({m_model->labelled(), m_sourceChoice, m_text->labelled(), nullptr, unfold}),
                    m_vocabularyChoice = inRow({m_vocabularyChoice, nullptr}), m_annif},
                   -1);
}

QWidget* TrainPane::makeSettings()
{
    m_preset->addItems({tr("For a laptop"), tr("As in the paper")});
    auto* seed = new QSpinBox;
    seed->setAccessibleName(tr("Random seed"));
    seed->setRange(0, INT_MAX);
    seed->setValue(static_cast<int>(m_recipe.randomSeed));
    connect(seed, &QSpinBox::valueChanged, this,
            [this](int value) { m_recipe.randomSeed = static_cast<uint64_t>(value); });
    connect(m_vectors, &QPushButton::clicked, this, &TrainPane::chooseWordVectors);
    connect(m_form, &SettingsForm::settingChosen, this, [this](const QString& name, double value) {
        m_recipe.set(name, value);
        estimate();
    });
    QWidget* settings = stacked(
        {inRow({m_preset->labelled(), new QLabel(seed->accessibleName()), seed, m_vectors, nullptr}), m_form}, -1);
    settings->hide();
    return settings;
}

void TrainPane::followCorpus()
{
    m_listing.start(
        [corpus = m_workbench.corpus()](const Job& job) {
            QStringList vocabularies{tr("Those that suit the model")};
            std::ranges::transform(vocabularyFiles(*corpus, job), std::back_inserter(vocabularies),
                                   &VocabularyFile::name);
            return std::pair(vocabularies, annotatedSources(*corpus, job));
        },
        [this](const std::pair<QStringList, QStringList>& found) {
            m_vocabulary->offer(found.first);
            m_annotated = found.second;
            offerSources();
            estimate();
        });
}

void TrainPane::offerSources()
{
    if (!m_workbench.corpus())
        return;
    if (m_recipe.learnsFromTags())
        return m_source->offer(sourceNames(*m_workbench.corpus()), likeliestTeacher(*m_workbench.corpus()));
    m_source->offer(QStringList{tr("The vocabulary alone")} + m_annotated,
                    m_annotated.filter(modelName(m_recipe.model), Qt::CaseInsensitive).value(0));
}

QString TrainPane::chosenSource() const
{
    return m_recipe.learnsFromTags() || m_source->currentIndex() > 0 ? m_source->currentText() : QString();
}

void TrainPane::chooseModel()
{
    const ModelKind before = std::exchange(m_recipe.model, static_cast<ModelKind>(m_model->currentIndex()));
    if (usualText(before) != usualText(m_recipe.model))
        m_text->setCurrentIndex(static_cast<int>(usualText(m_recipe.model)));
    if (!m_recipe.learnsFromTags() || usualText(before) != TextKind::Title)
        m_source->clear();
    offerSources();
    m_curves->hide();
    m_guide->show();
    choosePreset();
}

void TrainPane::choosePreset()
{
    const uint64_t seed = m_recipe.randomSeed;
    m_recipe =
        Recipe::preset(static_cast<ModelKind>(m_model->currentIndex()), static_cast<TextKind>(m_text->currentIndex()),
                       static_cast<Preset>(m_preset->currentIndex()));
    m_recipe.randomSeed = seed;
    m_form->showRecipe(m_recipe);
    estimate();
}

void TrainPane::chooseWordVectors()
{
    if (!std::exchange(m_recipe.wordVectors, {}).isEmpty())
        return showState();
    auto* dialog = new QFileDialog(window(), tr("Choose a GloVe or word2vec text file"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_vectorReading.start(
            [path, before = m_recipe](const Job& job) {
                Recipe recipe = before;
                useWordVectors(recipe, path, job);
                return recipe;
            },
            [this](const Recipe& recipe) {
                m_form->showRecipe(m_recipe = recipe);
                estimate();
            });
    });
    dialog->open();
}

void TrainPane::estimate()
{
    m_isFeasible = false;
    m_resumable.reset();
    m_recipe.vocabularies = m_vocabulary->currentIndex() > 0 && !m_recipe.isNetwork()
                                ? QStringList{m_vocabulary->currentText()}
                                : QStringList();
    if (m_recipe.model == ModelKind::Annif)
        m_annif->applyTo(m_recipe);
    showState();
    if (!m_workbench.corpus() || (m_recipe.model == ModelKind::Annif && m_recipe.project.isEmpty())) {
        m_estimate->clear();
        return m_estimating.abandon();
    }
    m_estimating.start(
        [corpus = m_workbench.corpus(), name = chosenSource(), recipe = m_recipe](const Job& job) {
            const auto source = recipe.learnsFromTags() ? sourceToLearn(*corpus, name) : corpus->findSource(name);
            return std::pair(describeSyllabus(*corpus, recipe, source, job),
                             checkpointRecipe(newTaggerPath(*corpus, source, recipe)));
        },
        [this](const std::pair<QString, std::optional<Recipe>>& found) {
            m_estimate->setText(found.first);
            m_resumable = found.second;
            m_isFeasible = true;
            showState();
        });
}

void TrainPane::start(const Recipe& recipe, bool resumes)
{
    const CorpusPtr corpus = m_workbench.corpus();
    TrainingControl control;
    control.resumes = resumes;
    m_monitor = control.monitor;
    m_learnedSource = chosenSource();
    m_shownPoints = 0;
    m_curves->setVisible(recipe.isNetwork());
    m_guide->setVisible(!recipe.isNetwork());
    m_curves->setFigure(learningFigure({}, m_learnedSource));
    m_status->setText(tr("Starting…"));
    m_training.start(
        [corpus, name = m_learnedSource, recipe, control](const Job& job) {
            const std::optional<size_t> source = corpus->findSource(name);
            return trainTagger(*corpus, source, recipe, newTaggerPath(*corpus, source, recipe), control, job);
        },
        [this](const TaggerPtr& tagger) {
            end(tr("%1 is trained.").arg(tagger->facts.name()));
            emit trained(tagger);
        });
    m_ticks.start();
    showState();
}

void TrainPane::end(const QString& status)
{
    m_ticks.stop();
    showCurves();
    m_status->setText(status);
    estimate();
}

void TrainPane::showState()
{
    const bool isTraining = m_training.isBusy();
    for (QWidget* widget : {m_choices, m_settings})
        widget->setEnabled(!isTraining);
    m_train->setVisible(!isTraining);
    m_train->setEnabled(m_isFeasible);
    m_resume->setVisible(!isTraining && m_resumable);
    m_stop->setVisible(isTraining && m_recipe.isNetwork());
    m_cancel->setVisible(isTraining);
    m_preset->setEnabled(m_recipe.isNetwork());
    const bool isAnnif = m_recipe.model == ModelKind::Annif;
    m_train->setText(isAnnif || m_recipe.model == ModelKind::Dictionary ? tr("Make the &tagger") : tr("&Train"));
    m_sourceChoice->setVisible(!isAnnif && m_recipe.model != ModelKind::Dictionary);
    m_vocabularyChoice->setVisible((m_recipe.findsMentions() || m_recipe.model == ModelKind::Auto)
                                   && m_vocabulary->count() > 1);
    m_annif->setVisible(isAnnif);
    m_guide->setText(guideTo(m_recipe));
    m_vectors->setVisible(m_recipe.readsSequences());
    m_vectors->setText(m_recipe.wordVectors.isEmpty()
                           ? tr("Word vectors…")
                           : tr("%1 ✕").arg(withoutMnemonics(excerpt(QFileInfo(m_recipe.wordVectors).fileName(), 30))));
}

void TrainPane::showCurves()
{
    const std::vector<TrainingPoint> points = m_monitor->points();
    QString status = m_training.progress().describe();
    if (!points.empty())
        status = tr("Epoch %1, best F1 %2. %3")
                     .arg(formatScore(points.back().epoch, 0),
                          formatScore(std::ranges::max(points, {}, &TrainingPoint::f1).f1, 3), status);
    m_status->setText(status);
    if (std::exchange(m_shownPoints, points.size()) != points.size())
        m_curves->setFigure(learningFigure(points, m_learnedSource));
}

} // namespace tagscope
