#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <QImage>

class QListWidget;
class QPushButton;

namespace hw {

struct LostShip;

/// Offers the unsaved work of editors that did not end in order. It is accepted to recover the chosen ship.
class RecoveryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RecoveryDialog)

public:
    static constexpr QSize pictureSize{240, 160};

    /// `discard` is asked to delete the ship in a row, and says whether it did.
    RecoveryDialog(std::function<bool(int row)> discard, QWidget* parent);

    void add(const LostShip& lost, const QImage& picture);
    int chosenRow() const;

private:
    QListWidget* list_;
    QPushButton* recover_;
};

} // namespace hw
