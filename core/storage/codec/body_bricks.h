#pragma once

#include "core/model/ship.h"

#include <QByteArray>

// A file holds the bricks of all bodies in one list. The sections here say whose they are.

namespace hw::shipfile {

inline constexpr std::string_view gridTag = "GRID";
/// In a change alone, beside a new tree: where each body was in the old one.
inline constexpr std::string_view formerPlacesTag = "FROM";

class BodyBricks {
public:
    /// Bodies must come in the order of the tree.
    void add(std::size_t place, std::vector<PlacedBrick> own);

    const std::vector<PlacedBrick>& bricks() const { return bricks_; }
    /// Empty where all are the main body's.
    const QByteArray& gridSection() const { return section_; }

private:
    std::vector<PlacedBrick> bricks_;
    QByteArray section_;
};

/// Writes each brick over the blocks of its body.
void setBodyBricks(Ship& ship, std::vector<PlacedBrick> bricks, QByteArrayView gridSection);

QByteArray encodeFormerPlaces(const BodyTree& before, const BodyTree& after);
/// Gives the ship another tree, whose bodies keep the blocks of those that they were.
void replaceBodies(Ship& ship, BodyTreePtr bodies, QByteArrayView formerPlaces);

} // namespace hw::shipfile
