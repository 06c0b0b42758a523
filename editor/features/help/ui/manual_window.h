#pragma once

#include <QDialog>

class QTextBrowser;

namespace hw {

/// Shows the pages of `docs/`, which are compiled into the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Such as "tutorial.md".
    void showPage(const QString& page);

private:
    QTextBrowser* browser_;
};

} // namespace hw
