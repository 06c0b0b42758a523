#include "core/formats/mesh/mesh_import.h"
#include "tests/core/mesh/import/mesh_folder.h"
#include "tests/core/mesh/sample_meshes.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

/// The names that count as helpers, among objects that all have triangles.
QStringList helpersAmong(const QStringList& names) {
    std::vector<MeshObject> objects;
    for (const QString& name : names)
        objects.push_back({name, {}, -1, 1});
    return namesOfOutermost(objects, helperObjects(objects));
}

} // namespace

class MeshObjectsTest : public QObject {
    Q_OBJECT

    MeshFolder folder_;

private slots:
    void helpersAreKnownByTheirNames() {
        const QStringList helpers{"UCX_Hull_00",   "ubx_wing",  "Hull-colonly", "Hull-convcolonly.001",
                                  "Hull_Collider", "Hull_LOD1", "hull.lod2.001"};
        const QStringList others{"Hull_LOD0", "Hull-col", "Lodge1", "Explode1", "Anti-collision light",
                                 "UCXplorer"};
        QCOMPARE(helpersAmong(others + helpers), helpers);
    }

    void helpersNeverLeaveNothing() {
        QCOMPARE(helpersAmong({"Hull_LOD2", "Hull_LOD1", "UCX_Hull"}),
                 QStringList({"Hull_LOD2", "UCX_Hull"}));
        QCOMPARE(helpersAmong({"UCX_Hull"}), QStringList());
    }

    void aPatternTakesAnObjectWithAllBeneathIt() {
        const std::vector<MeshObject> objects{
            {"Ship", {}, -1, 1}, {"Guns/Left [1]", {}, 0, 0}, {{}, "Barrel", 1, 1}, {"Fin", {}, 0, 1}};
        for (const char* pattern : {"guns*", "*LEFT*", "Guns/Left [1]"})
            QCOMPARE(objectsMatching(objects, pattern), ObjectFlags({false, true, true, false}));
        QCOMPARE(objectsMatching(objects, "B?rrel"), ObjectFlags({false, false, true, false}));
        QCOMPARE(objectsMatching(objects, "Gun"), ObjectFlags(4));
    }

    void skippedObjectsSetNeitherScaleNorBlocks() {
        const QByteArray obj = objOfObjects({{"Hull", boxTriangles({0, 0, 0}, {1, 1, 4})},
                                             {"UCX_Hull", boxTriangles({-1, -1, -2}, {3, 3, 6})}});
        const auto skipping = [&](const QStringList& patterns) {
            return folder_.read("a.obj", obj, {.length = 8, .skip = patterns});
        };
        QCOMPARE(skipping({}).size, "4 4 8");
        VERIFY_CONTAINS(skipping({}).said, "“UCX_Hull”. Leave them out with --skip");
        QCOMPARE(skipping({"ucx_*"}).size, "2 2 8");
        QCOMPARE(skipping({"ucx_*"}).said, "");
        VERIFY_CONTAINS(skipping({"ucx_*", "Wing"}).said, "“Wing”, so it skips nothing");
        VERIFY_CONTAINS(skipping({"*"}).said, "All of the file's objects");
    }

    void facesWithNoAreaDoNotSetTheScale() {
        const Triangles strays{{glm::vec3(90), glm::vec3(90), glm::vec3(90)},
                               {glm::vec3(0), glm::vec3(-10, -20, -30), glm::vec3(-30, -60, -90)}};
        for (const QByteArray format : {"obj", "stl", "ply", "off"}) {
            const Imported result =
                folder_.read("a." + format, meshText(boxTriangles({0, 0, 0}, {4, 1, 1}) + strays, format));
            QCOMPARE(result.size, "8 2 2");
            QCOMPARE(result.said, "");
        }
    }
};

QTEST_GUILESS_MAIN(MeshObjectsTest)
#include "mesh_objects_test.moc"
