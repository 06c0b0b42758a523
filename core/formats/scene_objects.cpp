#include "core/formats/scene_objects.h"

#include "core/edit/bodies/body_names.h"
#include "core/formats/body_list.h"

#include <QCoreApplication>

namespace hw {

Ship withObjectsAsBodies(Ship ship, const std::vector<ImportedObject>& objects) {
    std::vector<bool> isKept(objects.size());
    std::vector<std::size_t> roots;
    for (std::size_t i = objects.size(); i-- > 0;) {
        isKept[i] = isKept[i] || !objects[i].blocks.empty();
        if (isKept[i] && objects[i].parent >= 0)
            isKept[objects[i].parent] = true;
        else if (isKept[i])
            roots.push_back(i);
    }
    std::vector<Body> bodies(1);
    // The root of a file that Hullwright wrote has the main body's name, and its blocks.
    const bool hasFrame = roots.size() == 1 && ship.blocks.empty() &&
                          (objects[roots[0]].blocks.empty() || objects[roots[0]].name == bodies[0].name);

    BodyNames names;
    std::vector<BodyId> ids(objects.size(), mainBody);
    std::vector<int> depths(1);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (!isKept[i])
            continue;
        const std::string name = bodyNameOf(objects[i].name);
        if (hasFrame && i == roots[0]) {
            bodies[0].name = names.take(name);
            continue;
        }
        BodyId parent = objects[i].parent < 0 ? mainBody : ids[objects[i].parent];
        if (depths[parent] == limits::maxBodyDepth)
            parent = bodies[parent].parent;
        ids[i] = static_cast<BodyId>(bodies.size());
        bodies.push_back({.id = ids[i], .name = names.take(name), .parent = parent});
        depths.push_back(depths[parent] + 1);
    }
    if (!hasFrame)
        bodies[0].name = names.take(bodies[0].name);
    ship.setBodies(std::move(bodies));
    for (std::size_t i = 0; i < objects.size(); ++i)
        if (isKept[i])
            ship.setBlocks(ids[i], objects[i].blocks);
    ship.requireWithinLimits();
    return ship;
}

QStringList warningsOnObjects(const Ship& ship) {
    if (ship.hasBodies())
        return {};
    return {QCoreApplication::translate("SceneObjects",
                                        "The file has no named objects, so the ship is one body.")};
}

} // namespace hw
