#include "editor/features/help/ui/manual_pane.h"

#include <QComboBox>
#include <QGridLayout>
#include <QRegularExpression>
#include <QResource>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextFrame>
#include <QTextTable>
#include <QToolButton>

namespace hw {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        // Markdown cannot give a width, and a screenshot is wider than the page.
        const int pageWidth = width() - 56;
        QImage image = QImage::fromData(resource.toByteArray());
        if (image.width() > pageWidth) {
            image = image.scaledToWidth(qRound(pageWidth * devicePixelRatio()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatio());
        }
        return image;
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTextBrowser::resizeEvent(event);
        if (std::exchange(laidOutWidth_, width()) == width())
            return;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            for (const QTextLayout::FormatRange& range : block.textFormats())
                if (const QUrl name(range.format.toImageFormat().name()); range.format.isImageFormat())
                    document()->addResource(QTextDocument::ImageResource, name,
                                            loadResource(QTextDocument::ImageResource, name));
        document()->markContentsDirty(0, document()->characterCount());
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(16);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                table->setFormat(format);
            }
        }
    }

private:
    int laidOutWidth_ = 0;
};

} // namespace

ManualPane::ManualPane() : browser_(new ManualBrowser) {
    setObjectName("manual");
    setAccessibleName(tr("Manual"));
    setMinimumWidth(280);
    browser_->setAccessibleName(tr("Page"));
    browser_->setOpenExternalLinks(true);

    auto* contents = new QComboBox;
    contents->setAccessibleName(tr("Contents"));
    contents->setMaxVisibleItems(30);
    contents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    contents->addItem(tr("Contents"), "index.md");
    const QString index = QString::fromUtf8(QResource(":/manual/index.md").uncompressedData());
    const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(index))
        contents->addItem(match.captured(1), match.captured(2));
    connect(contents, &QComboBox::activated, this,
            [this, contents] { showPage(contents->currentData().toString()); });
    connect(browser_, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& source) {
        contents->setCurrentIndex(contents->findData(source.fileName()));
    });

    auto* back = new QToolButton;
    back->setText(tr("Back"));
    back->setEnabled(false);
    connect(back, &QToolButton::clicked, browser_, &QTextBrowser::backward);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* close = new QToolButton;
    close->setText(tr("Close"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 4, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(back, 0, 0);
    layout->addWidget(contents, 0, 1);
    layout->addWidget(close, 0, 2);
    layout->addWidget(browser_, 1, 0, 1, 3);
    hide();
}

void ManualPane::showPage(const QString& page) {
    show();
    browser_->setSource(QUrl("qrc:/manual/" + page), QTextDocument::MarkdownResource);
}

} // namespace hw
