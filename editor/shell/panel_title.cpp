#include "editor/shell/panel_title.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QEvent>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace hw {
namespace {

/// It leaves the mouse to the dock, which is dragged by it.
class PanelGrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hw::PanelGrip)

public:
    explicit PanelGrip(QDockWidget& dock) : QWidget(&dock) {
        setToolTip(tr("Drag to move the panel"));
        auto* close = new QToolButton;
        close->setAutoRaise(true);
        close->setText("×");
        close->setAccessibleName(tr("Close the panel"));
        close->setToolTip(close->accessibleName());
        close->setFocusPolicy(Qt::NoFocus);
        close->setFixedSize(18, 12);
        connect(close, &QToolButton::clicked, &dock, &QWidget::close);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addStretch();
        layout->addWidget(close);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        for (int dot = -3; dot <= 3; ++dot)
            painter.fillRect(width() / 2 + 5 * dot, height() / 2 - 1, 2, 2,
                             palette().color(QPalette::Disabled, QPalette::Text));
    }
};

} // namespace

void dropTitleUnderTab(QDockWidget& dock, QMainWindow& window) {
    auto* grip = new PanelGrip(dock);
    const auto follow = [&dock, &window, grip] {
        const QList<QDockWidget*> others = window.tabifiedDockWidgets(&dock);
        const bool isTab = !dock.isFloating() && !std::ranges::all_of(others, &QWidget::isHidden);
        if (isTab != (dock.titleBarWidget() != nullptr)) {
            dock.setTitleBarWidget(isTab ? grip : nullptr);
            grip->setVisible(isTab);
        }
    };
    // A tab bar comes and goes with the other panels, and then this one changes its size.
    class Watcher : public QObject {
    public:
        Watcher(QDockWidget& watched, std::function<void()> changed)
            : QObject(&watched), changed_(std::move(changed)) {
            watched.installEventFilter(this);
        }
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Resize || event->type() == QEvent::Move ||
                event->type() == QEvent::Show)
                QMetaObject::invokeMethod(this, changed_, Qt::QueuedConnection);
            return false;
        }

    private:
        std::function<void()> changed_;
    };
    new Watcher(dock, follow);
}

} // namespace hw
