#pragma once

#include <QDialog>

class QCheckBox;
class QSpinBox;

namespace hw {

/// Asks for the size and the background of a saved picture, and remembers them.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    explicit PictureDialog(QWidget* parent);

    QSize pictureSize() const;
    bool isTransparent() const;
    void accept() override;

private:
    QSpinBox* width_;
    QSpinBox* height_;
    QCheckBox* transparent_;
};

} // namespace hw
