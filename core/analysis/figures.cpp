#include "core/analysis/figures.h"

#include "core/analysis/game/block_facts.h"
#include "core/analysis/game/game_flight.h"
#include "core/analysis/game/game_ship.h"
#include "core/model/bodies/posed.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <mutex>

namespace hw {
namespace {

/// By `CellSums::axisPairs`.
using Products = std::array<double, 6>;

/// Means over the points of a solid, within its cell.
struct SolidMeans {
    glm::dvec3 position{0};
    Products products{};
};

/// Adds up the tetrahedra that join each triangle of the surface to the cell's origin.
SolidMeans integrate(const Solid& solid) {
    SolidMeans means;
    for (const SolidFace& face : solid.faces) {
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
            const glm::dvec3 p = glm::dvec3(face.corners[0]) / double{latticeSteps};
            const glm::dvec3 q = glm::dvec3(face.corners[i - 1]) / double{latticeSteps};
            const glm::dvec3 r = glm::dvec3(face.corners[i]) / double{latticeSteps};
            const glm::dvec3 sum = p + q + r;
            const double sixths = glm::dot(p, glm::cross(q, r));
            means.position += sixths * sum;
            for (std::size_t k = 0; k < means.products.size(); ++k) {
                const auto [a, b] = CellSums::axisPairs[k];
                means.products[k] += sixths * (p[a] * p[b] + q[a] * q[b] + r[a] * r[b] + sum[a] * sum[b]);
            }
        }
    }
    const double volumeSixths = 6.0 * solid.volumeUnits / Solid::cellUnits;
    means.position /= 4 * volumeSixths;
    for (double& product : means.products)
        product /= 20 * volumeSixths;
    return means;
}

const SolidMeans& meansOf(Block block) {
    static std::array<std::once_flag, Pose::count> made;
    static std::array<SolidMeans, Pose::count> known;
    const int pose = block.pose().index();
    std::call_once(made[pose], [&] { known[pose] = integrate(block.solid()); });
    return known[pose];
}

/// A mass or a thrust that is spread over cells.
struct Spread {
    double total = 0;
    glm::dvec3 moment{0};
    Products products{};

    /// Each block has `perBlock`, shared evenly among its `cellsPerBlock`.
    void add(double perBlock, double cellsPerBlock, Block form, const CellSums& sums) {
        const SolidMeans& means = meansOf(form);
        const auto count = static_cast<double>(sums.count);
        const glm::dvec3 positions(sums.positions[0], sums.positions[1], sums.positions[2]);
        const double perCell = perBlock / cellsPerBlock;
        total += form.isAnchor() ? perBlock * count : 0;
        moment += perCell * (positions + count * means.position);
        for (std::size_t k = 0; k < products.size(); ++k) {
            const auto [a, b] = CellSums::axisPairs[k];
            products[k] +=
                perCell * (static_cast<double>(sums.products[k]) + positions[a] * means.position[b] +
                           positions[b] * means.position[a] + count * means.products[k]);
        }
    }

    /// Adds `share` of another, whose points `placement` takes to those of this one.
    void add(const Spread& other, const Placement& placement, double share) {
        glm::dmat3 own(0);
        for (std::size_t k = 0; k < products.size(); ++k) {
            const auto [a, b] = CellSums::axisPairs[k];
            own[a][b] = own[b][a] = other.products[k];
        }
        const glm::dmat3 turned = placement.basis * own * glm::transpose(placement.basis);
        const glm::dvec3 arm = placement.basis * other.moment;
        const glm::dvec3& shift = placement.position;
        total += share * other.total;
        moment += share * (arm + shift * other.total);
        for (std::size_t k = 0; k < products.size(); ++k) {
            const auto [a, b] = CellSums::axisPairs[k];
            products[k] += share * (turned[a][b] + arm[a] * shift[b] + arm[b] * shift[a] +
                                    other.total * shift[a] * shift[b]);
        }
    }
};

/// Rounding must not give a balanced ship a torque, or a figure the sign of minus zero.
double withoutNoise(double value, double scale) {
    return std::abs(value) <= 1e-11 * scale ? 0 : value;
}

std::array<glm::dvec3, 3> inertiaOf(const Spread& mass, const glm::dvec3& center, double blockSizeM) {
    Products central{};
    for (std::size_t k = 0; k < central.size(); ++k) {
        const auto [a, b] = CellSums::axisPairs[k];
        central[k] = (mass.products[k] - mass.moment[a] * center[b]) * blockSizeM * blockSizeM;
    }
    const double trace = central[0] + central[1] + central[2];
    std::array<glm::dvec3, 3> tensor{};
    for (std::size_t k = 0; k < central.size(); ++k) {
        const auto [a, b] = CellSums::axisPairs[k];
        tensor[a][b] = tensor[b][a] =
            a == b ? central[(a + 1) % 3] + central[(a + 2) % 3] : withoutNoise(-central[k], trace);
    }
    return tensor;
}

Drive driveOf(const Spread& thrust, Direction travel, const glm::dvec3& center, double massKg,
              const glm::dvec3& size, double blockSizeM) {
    Drive drive;
    if (thrust.total <= 0)
        return drive;
    drive.thrustN = thrust.total;
    drive.accelerationMS2 = massKg > 0 ? thrust.total / massKg : 0;
    const glm::dvec3 offset = thrust.moment / thrust.total - center;
    for (int axis = 0; axis < 3; ++axis)
        if (axis != axisOf(travel))
            drive.offsetM[axis] = withoutNoise(offset[axis], size[axis]) * blockSizeM;
    drive.torqueNm = glm::cross(drive.offsetM, glm::dvec3(vectorOf(travel)) * thrust.total) + 0.0;
    return drive;
}

struct Spreads {
    Spread mass;
    /// By direction of travel.
    std::array<Spread, 6> thrusts;

    void add(const Spreads& body, const Placement& placement) {
        mass.add(body.mass, placement, 1);
        for (const Direction own : allDirections) {
            const glm::dvec3 push = glm::normalize(placement.basis * glm::dvec3(vectorOf(own)));
            for (const Direction travel : allDirections)
                if (const double share = glm::dot(push, glm::dvec3(vectorOf(travel))); share > 1e-9)
                    thrusts[indexOf(travel)].add(body.thrusts[indexOf(own)], placement, share);
        }
    }
};

struct Weighing {
    Load load = Load::Empty;
    double mainScale = 1;
    bool byGameRules = false;
};

/// Of one body, in its cells from `corner`. Adds what needs no position to `figures`.
Spreads spreadsOf(const Ship& ship, const Body& body, const BlockSums& sums, const Cell& corner,
                  const Weighing& weighing, Figures& figures) {
    const Catalog& catalog = *ship.catalog;
    const double scale = body.scale * weighing.mainScale;
    Spreads spreads;
    for (const auto& [form, worldSums] : sums.byForm()) {
        const BlockType& type = catalog[form.type()];
        const CellSums cells = worldSums.translated(-corner);
        const double cellsPerBlock = type.size.x * type.size.y * type.size.z;
        const double volume = type.isFromGame() ? 1 : scale * scale * scale;
        double emptyKg = volume * massOf(type, form.shape());
        double cargoKg = volume * type.cargoKg;
        if (weighing.byGameRules) {
            emptyKg = armorMassOf(ship, body, form).value_or(emptyKg);
            if (const GameBlock* const game = catalog.gameBlock(form.type()); game && cargoKg == 0)
                cargoKg = oreCapacityOf(*game) * oreKgPerLitre;
        }
        const double loadedKg = emptyKg + cargoKg;
        spreads.mass.add(weighing.load == Load::Full ? loadedKg : emptyKg, cellsPerBlock, form, cells);
        if (type.thrustN > 0)
            spreads.thrusts[indexOf(opposite(form.orientation().forward()))].add(volume * type.thrustN,
                                                                                 cellsPerBlock, form, cells);
        if (!form.isAnchor())
            continue;
        const auto blocks = static_cast<double>(cells.count);
        figures.emptyMassKg += blocks * emptyKg;
        figures.loadedMassKg += blocks * loadedKg;
        figures.powerSupplyW += blocks * volume * type.powerSupplyW;
        figures.powerDemandW += blocks * volume * type.powerDemandW;
        figures.cockpits += type.kind == BlockKind::Cockpit ? cells.count : 0;
        figures.unknownBlocks += type.figuresKnown ? 0 : cells.count;
    }
    return spreads;
}

Figures weighed(const Ship& ship, const ShipSums& sums, const Weighing& weighing) {
    const Bounds bounds = ship.hasBlocks() ? boundsOf(ship) : Bounds{glm::dvec3(0), glm::dvec3(0)};
    const glm::dvec3 size = bounds.high - bounds.low;
    Figures figures;
    Spreads all;
    for (const Body& body : ship.bodies().all()) {
        // Measured from their own corners, a body and a ship far from the origin lose no digits.
        const Cell corner = ship.blocksOf(body.id).bounds().min;
        all.add(spreadsOf(ship, body, sums.of(body.id), corner, weighing, figures),
                Placement{-bounds.low} * ship.bodies().node(body.id).placement * Placement{corner});
    }

    const Spread& mass = all.mass;
    const glm::dvec3 center = mass.total > 0 ? mass.moment / mass.total : size / 2.0;
    figures.sizeM = size * ship.blockSizeM;
    figures.massKg = mass.total;
    for (int axis = 0; axis < 3; ++axis)
        figures.centerOfMassM[axis] =
            withoutNoise(center[axis] + bounds.low[axis], size[axis]) * ship.blockSizeM;
    figures.inertiaKgM2 = inertiaOf(mass, center, ship.blockSizeM);
    for (const Direction travel : allDirections)
        figures.drives[indexOf(travel)] =
            driveOf(all.thrusts[indexOf(travel)], travel, center, mass.total, size, ship.blockSizeM);
    return figures;
}

} // namespace

double massOf(const BlockType& type, Shape shape) {
    if (const auto listed = type.shapeMassKg.find(shape); listed != type.shapeMassKg.end())
        return listed->second;
    return type.massKg * solidOf(shape, {}).volumeUnits / Solid::cellUnits;
}

Figures figuresOf(const Ship& ship, const ShipSums& sums, Load load, double mainScale) {
    return weighed(ship, sums, {load, mainScale, isGameShip(ship, sums)});
}

Figures flightFiguresOf(const Ship& ship, const ShipSums& sums, const FlightConditions& conditions) {
    const bool byGameRules = conditions.byGameRules || isGameShip(ship, sums);
    Figures figures = weighed(ship, sums, {conditions.load, 1, byGameRules});
    if (byGameRules)
        applyGameRules(figures, ship, sums, conditions.planet);
    return figures;
}

} // namespace hw
