#pragma once

#include "core/model/ship.h"

#include <QStringList>

namespace hw {

/// A named object of an imported scene, with its blocks in the ship's cells.
struct ImportedObject {
    std::string name;
    /// The place of an earlier object, or -1.
    int parent = -1;
    Octree blocks = {};
};

/// Makes a layer of each object that has blocks in it or below it. A name that is repeated gets a number.
/// One group around all others becomes the main body. Throws BodyError for too many.
Ship withObjectsAsBodies(Ship ship, const std::vector<ImportedObject>& objects);

/// For a ship whose objects were to be kept: says so where the file named none.
QStringList warningsOnObjects(const Ship& ship);

} // namespace hw
