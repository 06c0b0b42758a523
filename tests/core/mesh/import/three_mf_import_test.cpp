#include "tests/core/mesh/import/mesh_folder.h"
#include "tests/core/mesh/sample_meshes.h"
#include "tests/core/mesh/zip_entries.h"
#include "tests/support/ships.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

/// `paint` has the attributes of the triangles that lie wholly at x = 8.
QByteArray meshOf(const Triangles& triangles, const QString& paint = {}) {
    QString vertices;
    QString faces;
    for (int count = 0; const Triangle& triangle : triangles) {
        for (const glm::vec3& at : triangle)
            vertices += QString("<vertex x='%1' y='%2' z='%3'/>").arg(at.x).arg(at.y).arg(at.z);
        const bool isPainted = triangle[0].x + triangle[1].x + triangle[2].x == 24;
        faces += QString("<triangle v1='%1' v2='%2' v3='%3' %4/>")
                     .arg(count)
                     .arg(count + 1)
                     .arg(count + 2)
                     .arg(isPainted ? paint : QString());
        count += 3;
    }
    return ("<mesh><vertices>" + vertices + "</vertices><triangles>" + faces + "</triangles></mesh>")
        .toUtf8();
}

Triangles boxOf(const glm::vec3& size) {
    return boxTriangles(glm::vec3(0), size);
}

QByteArray objectOf(const QByteArray& attributes, const QByteArray& content = meshOf(boxOf({8, 4, 4}))) {
    return "<object " + attributes + '>' + content + "</object>";
}

/// The materials with id 5 are red and blue.
QByteArray modelOf(const QByteArray& resources, const QByteArray& items = "<item objectid='1'/>") {
    return "<?xml version='1.0'?><model xmlns='http://schemas.microsoft.com/3dmanufacturing/core/2015/02' "
           "xmlns:m='http://schemas.microsoft.com/3dmanufacturing/material/2015/02' "
           "xmlns:b='http://schemas.microsoft.com/3dmanufacturing/beamlattice/2017/02' "
           "xmlns:p='http://schemas.microsoft.com/3dmanufacturing/production/2015/06' requiredextensions='p'>"
           "<metadata name='Title'>A &amp; B</metadata><resources><basematerials id='5'>"
           "<base name='&lt;paint&gt;' displaycolor='#FF0000'/><base name='b' displaycolor='#0000FFFF'/>"
           "</basematerials>" +
           resources + "</resources><build>" + items + "</build></model>";
}

} // namespace

class ThreeMfImportTest : public QObject {
    Q_OBJECT

    MeshFolder folder_;

    Imported read(const QByteArray& model, std::vector<ZipEntry> entries = {},
                  const QStringList& skip = {}) const {
        entries.push_back(
            {"_rels/.rels",
             "<Relationships><Relationship Id='a' Target='/3D/3dmodel.model' "
             "Type='http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/></Relationships>"});
        entries.push_back({"3D/3dmodel.model", model});
        return folder_.read("a.3mf", zipOf(entries), {.length = 8, .skip = skip});
    }

private slots:
    void aProjectJoinsItsModelFiles() {
        const QByteArray assembly =
            modelOf(objectOf("id='1'", "<components><component p:path='/3D/Objects/hull.model' objectid='1'/>"
                                       "<component p:path='/3D/Objects/hull.model' objectid='2'/>"
                                       "<component p:path='/3D/Objects/Tail%20Fin.model' objectid='1' "
                                       "transform='1 0 0 0 1 0 0 0 1 7 0 1'/>"
                                       "</components>"));
        std::vector<ZipEntry> entries{
            {"3D/Objects/hull.model",
             modelOf(objectOf("id='1' pid='5' pindex='0'", meshOf(boxOf({8, 1, 1}))) +
                         objectOf("id='2' type='other'"),
                     {})},
            {"3D/Objects/tail fin.model",
             modelOf(objectOf("id='1' pid='5' pindex='1'", meshOf(boxOf({1, 1, 3}))), {})}};
        const Imported result = read(assembly, entries);
        QCOMPARE(result.size, "8 4 1");
        QCOMPARE(result.colors, "#0000ff:3 #ff0000:8");
        QCOMPARE(result.blocks.get(result.blocks.bounds().min).color(), 0xFF0000U);
        QCOMPARE(result.blocks.get(result.blocks.bounds().max).color(), 0x0000FFU);

        entries.back().content.chop(40);
        VERIFY_CONTAINS(read(assembly, entries).said, "tail fin.model");
        entries.pop_back();
        VERIFY_CONTAINS(read(assembly, entries).said, "Fin.model”, which holds part of the mesh, is missing");
    }

    void aColorGroupMayCoverPartOfAMesh() {
        const QByteArray group =
            "<m:colorgroup id='6'><m:color color='#000000'/><m:color color='#00FF00'/></m:colorgroup>";
        const QByteArray mesh = meshOf(boxOf({8, 4, 4}), "pid='6' p1='1'");
        for (const auto& [attributes, rest] : {std::pair("id='1' pid='5' pindex='1'", Color{0x0000FF}),
                                               std::pair("id='1'", blockOf("hull").color())}) {
            const Octree blocks = read(modelOf(group + objectOf(attributes, mesh))).blocks;
            QCOMPARE(blocks.get(blocks.bounds().max - Cell(0, 1, 1)).color(), 0x00FF00U);
            QCOMPARE(blocks.get(blocks.bounds().min).color(), rest);
        }
    }

    void layersAndMixturesAreBlended() {
        const QByteArray resources = "<m:texture2d id='6' path='/3D/Textures/a.png' contenttype='image/png'/>"
                                     "<m:texture2dgroup id='7' texid='6'><m:tex2coord u='0.2' "
                                     "v='0'/><m:tex2coord u='0.7' v='0'/></m:texture2dgroup>"
                                     "<m:multiproperties id='8' pids='5 7'><m:multi pindices='1 0'/><m:multi "
                                     "pindices='1 1'/></m:multiproperties>"
                                     "<m:multiproperties id='9' pids='5 7' blendmethods='multiply'><m:multi "
                                     "pindices='0'/></m:multiproperties>"
                                     "<m:compositematerials id='10' matid='5' matindices='0 1'><m:composite "
                                     "values='0.5 0.5'/></m:compositematerials>";
        const auto with = [&](const QByteArray& property, const char* picture = "3D/Textures/a.png") {
            return read(modelOf(resources + objectOf("id='1' " + property)),
                        {{picture, pngRow({0xFFFFFF00, 0x0000FF00})}});
        };
        QCOMPARE(with("pid='7' pindex='0'").colors, "#ffff00:128");
        QCOMPARE(with("pid='8' pindex='0'").colors, "#ffff00:128");
        QCOMPARE(with("pid='8' pindex='1'").colors, "#0000ff:128");
        QCOMPARE(with("pid='9' pindex='0'").colors, "#ff0000:128");
        QCOMPARE(with("pid='10' pindex='0'").colors, "#bc00bc:128");
        VERIFY_CONTAINS(with("pid='7' pindex='0'", "other.png").said, "a.png” is missing");
        const Imported unpainted = with("pid='7' pindex='2'");
        QCOMPARE(unpainted.size, "8 4 4");
        VERIFY_CONTAINS(unpainted.said, "“pid 7” were left out");
    }

    void prusaVolumesAreRunsOfTriangles() {
        const QByteArray model = modelOf(objectOf("id='1'", meshOf(boxOf({8, 2, 2}) + boxOf({4, 4, 4}))));
        const auto with = [&](const QByteArray& type, const QStringList& skip = {}) {
            return read(
                model,
                {{"Metadata/Slic3r_PE_model.config",
                  "<config><object id='1'><volume firstid='0' lastid='11'/><volume firstid='12' lastid='23'>"
                  "<metadata type='volume' key='name' value='Lump'/>"
                  "<metadata type='volume' key='volume_type' value='" +
                      type + "'/></volume></object></config>"}},
                skip);
        };
        QCOMPARE(with("ModelPart").size, "8 4 4");
        QCOMPARE(with("ModelPart", {"lump"}).size, "8 2 2");
        for (const char* type : {"ParameterModifier", "SupportBlocker", "SupportEnforcer", "NegativeVolume"})
            QCOMPARE(with(type).size, "8 2 2");
        VERIFY_CONTAINS(with("NegativeVolume").said, "“Lump”");
    }

    void bambuAndCuraModifiersAreLeftOut() {
        const QByteArray hull = objectOf("id='2'", meshOf(boxOf({8, 2, 2})));
        const QByteArray assembly =
            objectOf("id='1'", "<components><component objectid='2'/><component objectid='3'/></components>");
        const QByteArray model = modelOf(hull + objectOf("id='3'") + assembly);
        QCOMPARE(read(model).size, "8 4 4");
        QCOMPARE(read(model, {{"Metadata/model_settings.config",
                               "<config><object id='1'><part id='2' subtype='normal_part'/>"
                               "<part id='3' subtype='modifier_part'/></object></config>"}})
                     .size,
                 "8 2 2");
        const QByteArray infill =
            "<metadatagroup><metadata name='cura:infill_mesh'>True</metadata></metadatagroup>";
        QCOMPARE(read(modelOf(hull + objectOf("id='3'", infill + meshOf(boxOf({8, 4, 4}))) + assembly)).size,
                 "8 2 2");
    }

    void whatCannotBeReadIsNamed() {
        QByteArray model = modelOf(objectOf("id='1'")).replace("</mesh>", "<b:beamlattice/></mesh>");
        QCOMPARE(read(model).size, "8 4 4");
        VERIFY_CONTAINS(read(model).said, "“beamlattice” was left out");
        const Imported refused = read(model.replace("requiredextensions='p'", "requiredextensions='p b'"));
        QVERIFY(refused.blocks.empty());
        VERIFY_CONTAINS(refused.said, "beamlattice");
        VERIFY_CONTAINS(read(modelOf(objectOf("id='1'", meshOf(boxOf({8, 4, 4}), "paint_color='8'")))).said,
                        "paint_color");
        VERIFY_CONTAINS(
            read(modelOf(objectOf("id='1'", "<components><component objectid='1'/></components>"))).said,
            "component 1");
        VERIFY_CONTAINS(read(modelOf(objectOf("id='1'")).replace("x='8'", "x='8,0'")).said, "x=\"8,0\"");
    }
};

QTEST_GUILESS_MAIN(ThreeMfImportTest)

#include "three_mf_import_test.moc"
