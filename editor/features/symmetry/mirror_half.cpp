#include "editor/features/symmetry/mirror_half.h"

#include "core/operations/whole_ship.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

namespace hw {

void runMirrorHalf(ToolBox& tools, Direction kept, int planeHalfCells) {
    tools.run(
        QCoreApplication::translate("MirrorHalf", "Mirror half"),
        [=](const EditTarget& target, Progress progress) {
            return mirrorHalf(target, kept, planeHalfCells, progress);
        },
        QCoreApplication::translate("MirrorHalf", "That half is empty, or the halves are the same already."));
}

} // namespace hw
