#pragma once

#include <QCoreApplication>

#include <vector>

class QDoubleSpinBox;
class QLabel;
class QWidget;

namespace hw {

class Viewport;

/// Says in each drafting view where it looks from and where the nose is, and has a field for its work plane.
class PaneCaptions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::PaneCaptions)

public:
    explicit PaneCaptions(Viewport& viewport);

private:
    struct Caption {
        QWidget* box;
        QLabel* name;
        QDoubleSpinBox* plane;
    };

    Caption makeCaption(std::size_t place);
    void update();

    Viewport& viewport_;
    std::vector<Caption> captions_;
};

} // namespace hw
