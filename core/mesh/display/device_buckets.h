#pragma once

#include "core/mesh/display/face_record.h"
#include "core/model/device_model.h"

namespace hw {

/// Where the box of a type with a model goes.
inline Bucket deviceBucketOf(const BlockType& type) {
    if (type.model->isSlight)
        return type.hasSeveralCells() ? Bucket::LargeSlightDevices : Bucket::SmallSlightDevices;
    return type.hasSeveralCells() ? Bucket::LargeDevices : Bucket::SmallDevices;
}

/// How many cells across a device is taken to be, when its size on the screen decides between its box and its
/// model. A slight one counts as far larger than it is, since its box looks nothing like it.
inline double apparentCellsOf(const BlockType& type) {
    return type.model->isSlight ? 12 : type.hasSeveralCells() ? 3 : 1;
}

} // namespace hw
