#include "editor/features/files/ui/samples.h"

#include "editor/shell/ship_files.h"

namespace hw {

void Sample::open(ShipFiles& files) const {
    files.openCopy(path(), {{}, name, false});
}

std::vector<Sample> samples() {
    return {{"fighter", ShipFiles::tr("Fighter")},
            {"freighter", ShipFiles::tr("Freighter")},
            {"capital-ship", ShipFiles::tr("Capital ship")}};
}

} // namespace hw
