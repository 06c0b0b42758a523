#include "editor/shell/warning_banner.h"

#include "editor/document/document.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/theme.h"
#include "editor/shell/workbench.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTextDocument>

namespace hw {

WarningBanner::WarningBanner(Workbench& workbench, Messages::About about) {
    setObjectName(about == Messages::About::Ship ? "warningBanner" : "programBanner");
    setStyleSheet(QStringLiteral("hw--WarningBanner { background: %1; border-left: 4px solid %2; }")
                      .arg(warningFill, warningEdge));
    QLabel* const text = plainLabel({});
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setToolTip(tr("Hide this message"));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(text, 1);
    layout->addWidget(dismiss, 0, Qt::AlignTop);
    hide();

    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    if (about == Messages::About::Ship)
        connect(&workbench.document(), &Document::wasReset, this, &QWidget::hide);
    connect(&workbench.messages(), &Messages::warningWithdrawn, this, [this](const QString& title) {
        if (title == title_)
            hide();
    });
    connect(&workbench.messages(), &Messages::warningPosted, this,
            [this, text, about](const QString& title, const QStringList& warnings, Messages::About subject) {
                if (subject != about)
                    return;
                title_ = title;
                constexpr int maxLines = 6;
                QStringList lines = warnings.mid(0, maxLines);
                if (warnings.size() > maxLines)
                    lines << tr("%n more: point here to read them.", nullptr,
                                static_cast<int>(warnings.size()) - maxLines);
                text->setText(title + "\n• " + lines.join("\n• "));
                text->setToolTip(warnings.size() > maxLines ? Qt::convertFromPlainText(warnings.join('\n'))
                                                            : QString());
                show();
            });
}

} // namespace hw
