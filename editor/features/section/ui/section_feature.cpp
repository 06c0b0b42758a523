#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/features/section/ui/section_bar.h"
#include "editor/shell/spring.h"
#include "editor/shell/workbench.h"

#include <QCoreApplication>
#include <QToolBar>

namespace hw {
namespace {

class SectionFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SectionFeature)

public:
    explicit SectionFeature(Workbench& workbench) : document_(workbench.document()) {
        ActionRegistry& actions = workbench.actions();
        QAction* const toggle =
            actions.addToggle({"section.toggle", tr("Section"), Menu::View, 20, "K", "section",
                               tr("Cut the ship open. Tools touch only what is shown.")},
                              false, [this](bool on) { enable(on); });
        actions.add({"section.shallower", tr("Show One More Layer"), Menu::View, 20, "PgUp"},
                    [this] { step(1); });
        actions.add({"section.deeper", tr("Cut One Layer Deeper"), Menu::View, 20, "PgDown"},
                    [this] { step(-1); });
        workbench.addToOptionsBar([this, toggle](QToolBar& bar) {
            bar.addWidget(makeSpring());
            bar.addWidget(new SectionBar(document_, toggle));
        });
        const auto follow = [this, toggle] { toggle->setChecked(document_.section().enabled); };
        connect(&document_, &Document::sectionChanged, this, follow);
        connect(&document_, &Document::wasReset, this, follow);
    }

private:
    void enable(bool on) {
        Section section = document_.section();
        const Box bounds = cellsAround(boundsOf(document_.ship())).intersected(Box::world());
        const int axis = axisOf(section.hidden);
        const bool cutsTheShip = section.layer > bounds.min[axis] && section.layer < bounds.max[axis];
        if (on && (!cutsTheShip || section == Section()))
            section = Section::through(bounds, section.hidden);
        section.enabled = on;
        document_.setSection(section);
    }

    void step(int outwards) {
        Section section = document_.section();
        const Box bounds = cellsAround(boundsOf(document_.ship())).intersected(Box::world());
        if (bounds.empty())
            return;
        const int axis = axisOf(section.hidden);
        if (!section.enabled)
            section.layer = (isPositive(section.hidden) ? bounds.max : bounds.min)[axis];
        section.enabled = true;
        section.layer = std::clamp(section.layer + (isPositive(section.hidden) ? outwards : -outwards),
                                   bounds.min[axis], bounds.max[axis]);
        document_.setSection(section);
    }

    Document& document_;
};

} // namespace

Feature sectionFeature() {
    return {Workbench::install<SectionFeature>};
}

} // namespace hw
