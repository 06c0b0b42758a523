#include "editor/features/help/ui/manual_window.h"

#include <QBoxLayout>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextFrame>
#include <QTextTable>

namespace hw {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        // Markdown cannot give a width, and a screenshot is wider than the page.
        constexpr int pageWidth = 720;
        QImage image = QImage::fromData(resource.toByteArray());
        if (image.width() > pageWidth) {
            image = image.scaledToWidth(qRound(pageWidth * devicePixelRatio()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatio());
        }
        return image;
    }

protected:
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
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent), browser_(new ManualBrowser) {
    setWindowTitle(tr("Hullwright Manual"));
    browser_->setAccessibleName(tr("Page"));
    browser_->setOpenExternalLinks(true);
    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    contents->setFixedWidth(210);
    contents->setSpacing(2);

    QFile index(":/manual/index.md");
    index.open(QIODevice::ReadOnly);
    const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(index.readAll())))
        (new QListWidgetItem(match.captured(1), contents))->setData(Qt::UserRole, match.captured(2));
    connect(contents, &QListWidget::itemSelectionChanged, this, [this, contents] {
        if (!contents->selectedItems().isEmpty())
            showPage(contents->selectedItems().constFirst()->data(Qt::UserRole).toString());
    });
    connect(browser_, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& source) {
        const QSignalBlocker quiet(contents);
        for (int row = 0; row < contents->count(); ++row)
            contents->item(row)->setSelected(contents->item(row)->data(Qt::UserRole) == source.fileName());
    });

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(browser_, 1);
    resize(1040, 680);
}

void ManualWindow::showPage(const QString& page) {
    browser_->setSource(QUrl("qrc:/manual/" + page), QTextDocument::MarkdownResource);
    show();
    raise();
}

} // namespace hw
