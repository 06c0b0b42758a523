// Usage: make_inputs FOLDER
//
// Writes the benchmarks' inputs: 100k.vox, 1m.vox, 10m.vox and torus.stl.

#include "core/operations/import_export.h"
#include "core/storage/failure.h"
#include "core/storage/output_file.h"
#include "tests/bench/generated_ship.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDir>

#include <glm/geometric.hpp>

#include <numbers>

using namespace hw;
using namespace hw::bench;

namespace {

constexpr int stepsAroundRing = 1000;
constexpr int stepsAroundTube = 500;

/// Z is up. Ripples keep large parts of the surface from being flat.
glm::dvec3 torusPoint(int ringStep, int tubeStep) {
    const double ring = 2 * std::numbers::pi * (ringStep % stepsAroundRing) / stepsAroundRing;
    const double tube = 2 * std::numbers::pi * (tubeStep % stepsAroundTube) / stepsAroundTube;
    const double thickness = 14 + 1.5 * std::cos(11 * ring) * std::cos(7 * tube);
    const double radius = 35 + thickness * std::cos(tube);
    return {radius * std::cos(ring), radius * std::sin(ring), thickness * std::sin(tube)};
}

/// Returns the volume in cells, once its longest side is 512 cells.
double writeTorus(const QString& path) {
    QByteArray bytes(80, '\0');
    QDataStream stream(&bytes, QIODevice::Append);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream << quint32{2 * stepsAroundRing * stepsAroundTube};
    double volume = 0;
    glm::dvec3 low(0);
    glm::dvec3 high(0);
    const auto addTriangle = [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        for (const glm::dvec3& vector : {glm::normalize(glm::cross(b - a, c - a)), a, b, c})
            stream << vector.x << vector.y << vector.z;
        stream << quint16{0};
        volume += glm::dot(a, glm::cross(b, c)) / 6;
        low = glm::min(low, a);
        high = glm::max(high, a);
    };
    for (int i = 0; i < stepsAroundRing; ++i) {
        for (int j = 0; j < stepsAroundTube; ++j) {
            addTriangle(torusPoint(i, j), torusPoint(i + 1, j), torusPoint(i + 1, j + 1));
            addTriangle(torusPoint(i, j), torusPoint(i + 1, j + 1), torusPoint(i, j + 1));
        }
    }
    OutputFile file(path);
    file.write(bytes);
    file.commit();
    return volume * std::pow(512 / std::max(high.x - low.x, high.y - low.y), 3);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: make_inputs FOLDER\n", stderr);
        return 2;
    }
    const QDir folder(QCoreApplication::arguments().last());
    folder.mkpath(".");
    try {
        for (const auto& [name, blocks] : {std::pair("100k.vox", 100'000), std::pair("1m.vox", 1'000'000),
                                           std::pair("10m.vox", 10'000'000)}) {
            const Ship ship = generatedShip(blocks);
            writeShip(ship, folder.filePath(name));
            report(name, static_cast<double>(ship.blocks.blockCount()), "blocks");
        }
        report("torus.stl: volume at a length of 512", writeTorus(folder.filePath("torus.stl")), "cells");
    } catch (const std::exception&) {
        std::fprintf(stderr, "make_inputs: %s\n", qPrintable(describeFailure(std::current_exception())));
        return 1;
    }
}
