#include "editor/features/section/ui/section_bar.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/shell/action_button.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

namespace hw {

SectionBar::SectionBar(Document& document, QAction* toggle)
    : document_(document), side_(new QComboBox), slider_(new QSlider(Qt::Horizontal)), layer_(new QSpinBox) {
    side_->setObjectName("sectionSide");
    side_->setAccessibleName(tr("Side that is cut away"));
    side_->addItems({tr("From starboard"), tr("From port"), tr("From above"), tr("From below"),
                     tr("From aft"), tr("From fore")});
    slider_->setObjectName("sectionSlider");
    slider_->setAccessibleName(tr("Last layer shown"));
    slider_->setFixedWidth(140);
    slider_->setPageStep(1);
    layer_->setObjectName("sectionLayer");
    layer_->setAccessibleName(slider_->accessibleName());
    layer_->setRange(limits::minCoordinate, limits::maxCoordinate);
    layer_->setKeyboardTracking(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    QToolButton* const button = actionButton(toggle, Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    layout->addWidget(button);
    for (QWidget* control : std::initializer_list<QWidget*>{side_, slider_, layer_}) {
        control->setToolTip(control->accessibleName());
        layout->addWidget(control);
    }
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);

    connect(side_, &QComboBox::activated, this, [this](int index) {
        document_.setSection(Section::through(
            cellsAround(boundsOf(document_.ship())).intersected(Box::world()), allDirections[index]));
    });
    const auto cutAt = [this](int layer) { document_.setSection({true, document_.section().hidden, layer}); };
    connect(slider_, &QSlider::valueChanged, this, cutAt);
    connect(layer_, &QSpinBox::valueChanged, this, cutAt);
    connect(&document, &Document::sectionChanged, this, &SectionBar::showSection);
    connect(&document, &Document::committed, this, &SectionBar::showSection);
    connect(&document, &Document::wasReset, this, &SectionBar::showSection);
    showSection();
}

void SectionBar::showSection() {
    const Section& section = document_.section();
    const int axis = axisOf(section.hidden);
    const Box bounds = cellsAround(boundsOf(document_.committedShip())).intersected(Box::world());
    const Box range = bounds.empty() ? Box::of(Cell(0)) : bounds;
    // While the view is off, the controls rest at the end where nothing is cut away.
    const int layer =
        section.enabled ? section.layer : (isPositive(section.hidden) ? range.max : range.min)[axis];
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietLayer(layer_);
    side_->setCurrentIndex(indexOf(section.hidden));
    slider_->setRange(std::min(range.min[axis], layer), std::max(range.max[axis], layer));
    slider_->setValue(layer);
    layer_->setValue(layer);
}

} // namespace hw
