#pragma once

#include "core/hangar/hangar_object.h"
#include "core/model/ship.h"

namespace hw {

/// The objects around a ship, which travel with it as an attachment. See docs/hangar.md.
struct HangarLayout {
    static constexpr const char* tag = "HNGR";
    static constexpr int maxObjects = 10'000;
    /// With each ship of a fleet counted.
    static constexpr int maxCopies = 100'000;

    std::vector<HangarObject> objects;
    QJsonObject otherKeys;

    /// Empty for a ship without one. Throws FileError for damaged data, or that of a later version.
    static HangarLayout of(const Ship& ship);
    /// Throws FileError, changing nothing, for a layout that `of` would refuse.
    void attachTo(Ship& ship) const;

    /// Null where there is none.
    const HangarObject* find(int id) const;
    int freeId() const;

    friend bool operator==(const HangarLayout&, const HangarLayout&) = default;
};

} // namespace hw
