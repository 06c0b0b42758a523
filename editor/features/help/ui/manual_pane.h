#pragma once

#include <QWidget>

class QTextBrowser;

namespace hw {

/// Shows the pages of `docs/`, which are compiled into the program, beside the viewport.
class ManualPane : public QWidget {
    Q_OBJECT

public:
    ManualPane();

    /// Such as "tutorial.md".
    void showPage(const QString& page);
    QSize sizeHint() const override { return {420, 400}; }

private:
    QTextBrowser* browser_;
};

} // namespace hw
