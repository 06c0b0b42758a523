#pragma once

#include <QJsonObject>

#include <glm/vec3.hpp>

namespace hw {

struct Formation {
    enum class Pattern { Wedge, Line, Column, Grid, Block };
    static constexpr int maxCopies = 10'000;
    static constexpr double minSpacing = 1;
    static constexpr double maxSpacing = 100;

    Pattern pattern = Pattern::Wedge;
    int copies = 6;
    /// From one ship to the next, in ship's sizes along that axis.
    double spacing = 1.5;

    friend bool operator==(const Formation&, const Formation&) = default;
};

/// One thing that stands beside a ship. Lengths are in that ship's cells.
struct HangarObject {
    /// `Unknown` is a kind of a later release.
    enum class Kind { Ship, Mesh, Image, Figure, Fleet, Unknown };
    static constexpr int maxId = 1'000'000'000;
    static constexpr double maxDistance = 1e6;
    static constexpr double minLength = 0.01;

    /// From 1, and unique in its hangar.
    int id = 0;
    Kind kind = Kind::Figure;
    /// Empty until the user gives it one.
    QString name = {};
    /// Empty for a figure, and for a fleet of the ship itself.
    QString path = {};
    /// Of an image's centre, and of the middle of the underside of all else.
    glm::dvec3 position{0};
    /// Degrees about X, Y and Z. Z is applied first, then X, then Y.
    glm::dvec3 turn{0};
    /// The longest side of a mesh or an image.
    double length = 32;
    /// Of a mesh or an image.
    double opacity = 0.5;
    bool visible = true;
    Formation formation = {};
    /// What a later release wrote, to be written again.
    QJsonObject otherKeys = {};

    bool isReference() const { return kind == Kind::Mesh || kind == Kind::Image; }
    int copies() const { return kind == Kind::Fleet ? formation.copies : 1; }

    friend bool operator==(const HangarObject&, const HangarObject&) = default;
};

} // namespace hw
