#pragma once

namespace hw {

struct ShipFileOptions {
    /// Keep the file that is replaced, at `backupPathOf`.
    bool keepBackup = false;
};

} // namespace hw
