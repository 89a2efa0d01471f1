// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QIcon>
#include <QLabel>
#include <QTextBrowser>

/// Qt takes text that looks like HTML for HTML. These keep a user's text as text.
namespace tagscope {

QString plainToolTip(const QString& text);
/// For a menu or a button, where & marks a shortcut.
QString withoutMnemonics(QString text);
/// Wraps its text, which can be selected.
QLabel* makeLabel(const QString& name, const QString& text = {});
void scaleFont(QWidget& widget, double factor, QFont::Weight weight);
QIcon swatchIcon(const QColor& colour);

/// A read-only pane of HTML that opens no link itself, and keeps its place if given the same text again.
class TextPane : public QTextBrowser
{
public:
    TextPane(const QString& name, const QString& accessibleName);
    void showHtml(const QString& html);

private:
    QString m_html;
};

/// `text` is escaped.
QString htmlParagraph(const QString& text);
QString htmlLink(const QUrl& url, const QString& text);

} // namespace tagscope
