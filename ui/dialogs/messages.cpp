// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dialogs/messages.h"

#include "core/jobs/failure.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace tagscope {

void showMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text, const std::vector<Answer>& answers)
{
    auto* box = new QMessageBox(icon, Text::tr("Tagscope"), {}, answers.empty() ? QMessageBox::Ok : QMessageBox::Cancel,
                                parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    for (const Answer& answer : answers) {
        QObject::connect(box->addButton(withoutMnemonics(answer.text), QMessageBox::AcceptRole), &QPushButton::clicked,
                         parent, answer.act);
    }
    box->open();
}

void showProblems(QWidget* parent, const Problems& problems)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Problems in the import"));
    QString html;
    for (const Problem& problem : problems.all()) {
        const QString more =
            problem.count > problem.places.size() && !problem.places.isEmpty() ? QStringLiteral("; …") : QString();
        html += QStringLiteral("<p><b>%1</b></p>").arg(problem.headline().toHtmlEscaped())
                + htmlParagraph(problem.places.join(u"; ") + more);
    }
    auto* list = new TextPane(QStringLiteral("problems"), dialog->windowTitle());
    list->showHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(720, 400);
    dialog->open();
}

} // namespace tagscope
