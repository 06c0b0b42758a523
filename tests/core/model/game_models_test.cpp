#include "core/catalog/game_armor.h"
#include "core/mesh/export/polygon.h"
#include "core/model/game/data_table.h"
#include "core/storage/codec/model_codec.h"
#include "core/storage/codec/ship_codec.h"
#include "tests/core/file_checks.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

namespace {

/// In cells from the lowest corner of the type's box, as mounts are.
Polygons facesOf(const BlockType& type) {
    const Placement toBox =
        Placement{glm::dvec3(type.size) / 2.0} * Placement::scaling(type.model->scaleIn(type));
    Polygons faces;
    for (const DeviceModel::Part& part : type.model->parts)
        appendPolygons(faces, MergedFaces(part.grid, {}), toBox * part.placement);
    return faces;
}

/// Whether a point of the faces lies within `reach` of the mount, along each axis.
bool comesNear(const Polygons& faces, const Mount& mount, const glm::dvec3& reach) {
    constexpr int steps = 24;
    for (const Polygon& face : faces) {
        const auto corner = [&](int i) {
            return glm::dvec3(face.corners[std::min(i, face.cornerCount - 1)]);
        };
        for (int i = 0; i < (steps + 1) * (steps + 1); ++i) {
            const double along = static_cast<double>(i % (steps + 1)) / steps;
            const int row = i / (steps + 1);
            const glm::dvec3 point =
                glm::mix(glm::mix(corner(0), corner(1), along), glm::mix(corner(3), corner(2), along),
                         static_cast<double>(row) / steps);
            if (glm::clamp(point, mount.low - reach, mount.high + reach) == point)
                return true;
        }
    }
    return false;
}

std::vector<Mount> enabledMountsOf(const GameBlock& block) {
    std::vector<Mount> mounts;
    for (const std::vector<Mount>& side : block.mounts)
        std::ranges::copy_if(side, std::back_inserter(mounts), &Mount::enabled);
    return mounts;
}

QString listOf(const QStringList& ids) {
    return ids.join('\n');
}

} // namespace

class GameModelsTest : public QObject {
    Q_OBJECT

    struct Modelled {
        const GameBlock* block;
        BlockType type;
        Polygons faces;

        QString id() const { return QString::fromStdString(type.id); }
    };
    std::vector<Modelled> modelled_;

private slots:
    void initTestCase() {
        for (const auto& [id, block] : gameBlocks())
            if (const BlockType type = blueprint::typeOfGameBlock(id); type.model)
                modelled_.push_back({&block, type, facesOf(type)});
    }

    void theCommonFamiliesHaveThemAndArmourHasNone() {
        const std::set<std::string> whole{"window", "thruster",   "wheel", "light",
                                          "joint",  "blast-door", "gyro"};
        for (const auto& [id, block] : gameBlocks()) {
            const bool hasModel = blueprint::typeOfGameBlock(id).model != nullptr;
            QVERIFY2(hasModel || !whole.contains(block.category), id.subtype.c_str());
            QVERIFY2(!hasModel || !block.category.starts_with("armour"), id.subtype.c_str());
        }
        QVERIFY(!blueprint::typeOfGameBlock({"Thrust", "OfSomeMod"}).model);
        BlockType resized = blueprint::typeOfGameBlock({"Thrust", "LargeBlockSmallThrust"});
        resized.size = {2, 2, 2};
        QVERIFY(!usualModelOf(resized));
    }

    void everyRowAndEveryFileIsUsed() {
        std::set<std::string> used;
        for (const Modelled& each : modelled_)
            used.insert(each.type.model->builtInName);
        QStringList files = QDir(":/data/models/game").entryList();
        forEachDataRow("space-engineers-models.tsv", [&](const DataRow& row) {
            const std::string model(row.text("model"));
            files.removeAll(QString::fromStdString(model + ".ship"));
            QVERIFY2(model == "none" || used.contains("game/" + model + ' ' + std::string(row.text("turn"))),
                     model.c_str());
        });
        QCOMPARE(files, QStringList());
    }

    void theyAreSmallTakePaintAndStayInTheirBoxes() {
        std::set<QString> faults;
        for (const Modelled& each : modelled_) {
            const QString name = QString::fromStdString(each.type.model->builtInName);
            if (triangleCountOf(each.faces) > 600)
                faults.insert(name + QString(": %1 triangles").arg(triangleCountOf(each.faces)));
            bool takesPaint = false;
            for (const Polygon& face : each.faces) {
                takesPaint =
                    takesPaint || face.material.color() == each.type.model->paintedColorIn(each.type);
                for (int i = 0; i < face.cornerCount; ++i)
                    if (const glm::dvec3 share = glm::dvec3(face.corners[i]) / glm::dvec3(each.type.size);
                        glm::clamp(share, -0.015, 1.015) != share)
                        faults.insert(name + ": sticks out");
            }
            if (!takesPaint)
                faults.insert(name + ": takes no paint");
        }
        QVERIFY2(faults.empty(), qPrintable(listOf({faults.begin(), faults.end()})));
    }

    void stretchedFacesKeepTrueNormals() {
        for (const Modelled& each : modelled_) {
            for (const Polygon& face : each.faces) {
                const glm::dvec3 area = glm::cross(glm::dvec3(face.corners[1] - face.corners[0]),
                                                   glm::dvec3(face.corners[2] - face.corners[0]));
                QVERIFY2(glm::distance(glm::normalize(area), glm::dvec3(face.normal)) < 1e-3,
                         each.type.id.c_str());
            }
        }
    }

    void eachReachesASideThatItMountsOn() {
        QStringList afloat;
        for (const Modelled& each : modelled_) {
            const std::vector<Mount> mounts = enabledMountsOf(*each.block);
            if (!mounts.empty() && std::ranges::none_of(mounts, [&](const Mount& mount) {
                    return comesNear(each.faces, mount, glm::dvec3(each.type.size) * 0.05);
                }))
                afloat << each.id();
        }
        QVERIFY2(afloat.isEmpty(), qPrintable(listOf(afloat)));
    }

    void windowsHaveGlassAndMeetAllTheirMounts() {
        QStringList faults;
        int windows = 0;
        for (const Modelled& each : modelled_) {
            if (each.block->category != "window")
                continue;
            ++windows;
            if (std::ranges::none_of(each.faces, [](const Polygon& face) {
                    return face.material.shading() == Shading::Glass;
                }))
                faults << each.id() + " has no glass";
            // One of its mounts in the game's table lies off the arc that the others draw.
            if (each.id().endsWith("WindowRoundInwardsCornerInv"))
                continue;
            for (const Mount& mount : enabledMountsOf(*each.block))
                if (!comesNear(each.faces, mount, glm::dvec3(each.type.size) * 0.05))
                    faults
                        << each.id() +
                               QString(" misses %1 %2 %3").arg(mount.low.x).arg(mount.low.y).arg(mount.low.z);
        }
        QVERIFY(windows > 90);
        QVERIFY2(faults.isEmpty(), qPrintable(listOf(faults)));
    }

    void filesSayNothingOfThem() {
        const auto catalog = std::make_shared<Catalog>(*builtInCatalog());
        const TypeId window = blueprint::addGameType(*catalog, {"CubeBlock", "Window1x1Slope"});
        const BlockType type = (*catalog)[window];
        const Ship ship(catalog, filledBox(Box::of(Cell(0)), catalog->block(type.id)));
        const QByteArray bytes = encodeShip(ship);
        const Ship back = decodeShip(bytes, builtInCatalog());
        QVERIFY(type.model && back.typeOf(back.blocks.get(Cell(0))).model == type.model);
        // The header holds the format's version.
        QCOMPARE(bytes.left(12), encodeShip(shipOf(filledBox(Box::of(Cell(0)), blockOf("hull")))).left(12));
    }
};

QTEST_GUILESS_MAIN(GameModelsTest)
#include "game_models_test.moc"
