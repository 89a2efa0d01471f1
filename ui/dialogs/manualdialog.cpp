// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dialogs/manualdialog.h"

#include "core/text/strings.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QDesktopServices>
#include <QFile>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace tagscope {
namespace {

class ManualBrowser : public QTextBrowser
{
public:
    ManualBrowser()
    {
        setOpenLinks(false);
        document()->setDocumentMargin(16);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            link.isRelative() ? setSource(source().resolved(link)) : void(QDesktopServices::openUrl(link));
        });
        connect(this, &QTextBrowser::sourceChanged, this, [this] { loosen(); });
    }

protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage image(u":/manual/"_s + name.fileName());
        const int width = std::min(image.width(), viewport()->width() - 60);
        image = image.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

private:
    /// Qt sets Markdown's headings and tables without any room around them.
    void loosen()
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 18 : format.topMargin());
            format.setBottomMargin(format.headingLevel() > 0 ? 6 : format.bottomMargin());
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setCellSpacing(0);
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setTopMargin(6);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
    }
};

} // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual (in English)"));
    resize(parent->width() * 3 / 4, parent->height() * 9 / 10);
    auto* browser = new ManualBrowser;
    browser->setObjectName(u"manual"_s);
    browser->setAccessibleName(windowTitle());
    QPushButton* back = makeButton(u"manualBack"_s, tr("&Back"));
    QPushButton* contents = makeButton(u"manualContents"_s, tr("&Contents"));
    back->setEnabled(false);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, browser, &QTextBrowser::home);
    (new QVBoxLayout(this))->addWidget(stacked({inRow({back, contents, nullptr}), browser}, 1));
    browser->setSource(QUrl(u"qrc:/manual/README.md"_s));
    browser->setFocus();
}

} // namespace tagscope
