#include "core/operations/shaping.h"
#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/features/fitting/fit_tool.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

namespace hw {
namespace {

class FittingFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::FittingFeature)

public:
    explicit FittingFeature(Workbench& workbench) {
        const auto fitAll = [](const EditTarget& target, Progress progress) {
            return fitBlocks(target, ShapeSet::All, progress);
        };
        workbench.actions().add(
            {"ship.fit", tr("F&it"), Menu::Ship, 20, "Shift+J", "fit",
             tr("Turn the stairs of the selection, or of the whole ship, into smooth slopes."),
             [&workbench] { return !workbench.document().committedGrid().blocks.empty(); }},
            [&workbench, fitAll] {
                workbench.tools().run(tr("Fit"), fitAll, tr("There are no stairs to fit a slope to."));
            });
    }
};

} // namespace

Feature fittingFeature() {
    return {Workbench::install<FittingFeature>, {fitTool()}};
}

} // namespace hw
