#pragma once

#include <QWidget>

class QComboBox;
class QSlider;
class QSpinBox;

namespace hw {

class Document;

/// The section view's side and layer.
class SectionBar : public QWidget {
    Q_OBJECT

public:
    SectionBar(Document& document, QAction* toggle);

private:
    void showSection();

    Document& document_;
    QComboBox* side_;
    QSlider* slider_;
    QSpinBox* layer_;
};

} // namespace hw
