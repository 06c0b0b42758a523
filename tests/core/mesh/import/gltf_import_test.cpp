#include "core/formats/mesh/mesh_import.h"
#include "core/formats/mesh/read/reader_process.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "tests/core/mesh/import/mesh_folder.h"
#include "tests/core/mesh/sample_meshes.h"
#include "tests/support/ships.h"

#include <QFile>
#include <QTest>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <glm/vec4.hpp>
#include <meshoptimizer.h>

#include <numeric>

using namespace hw;
using namespace hw::test;

namespace {

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

/// Builds a glTF file. Accessor 0 is the 36 corners of a box of 2 × 2 × 8, and accessor 1 has texture
/// coordinates that run from 0 to 1 along its length.
class Gltf {
public:
    Gltf() {
        addAccessor(bytesOf(box()), R"("componentType":5126,"count":36,"type":"VEC3")");
        addPerCorner<glm::vec2>(R"("componentType":5126,"type":"VEC2")",
                                [](const glm::vec3& at) { return glm::vec2(at.z / 8, 0.5); });
    }

    static Triangles box() { return boxTriangles({0, 0, 0}, {2, 2, 8}); }

    /// Returns the members that say where the bytes lie.
    QByteArray append(const QByteArray& bytes) {
        const qsizetype offset = buffer_.size();
        buffer_ += bytes.leftJustified((bytes.size() + 3) / 4 * 4, '\0');
        return R"("buffer":0,"byteOffset":)" + QByteArray::number(offset) + R"(,"byteLength":)" +
               QByteArray::number(bytes.size());
    }
    QByteArray addView(const QByteArray& members) {
        views_ << '{' + members + '}';
        return R"("bufferView":)" + QByteArray::number(views_.size() - 1);
    }
    void addAccessor(const QByteArray& members) { accessors_ << '{' + members + '}'; }
    void addAccessor(const QByteArray& bytes, const QByteArray& members) {
        addAccessor(addView(append(bytes)) + ',' + members);
    }
    template <class Item>
    void addPerCorner(const QByteArray& members, const std::function<Item(const glm::vec3&)>& itemAt) {
        std::vector<Item> items;
        for (const Triangle& triangle : box())
            std::transform(triangle.begin(), triangle.end(), std::back_inserter(items), itemAt);
        addAccessor(bytesOf(items), R"("count":36,)" + members);
    }

    /// `more` has members of the root, each after a comma.
    QByteArray text(const QByteArray& primitive, const QByteArray& more = {},
                    const QByteArray& nodes = R"({"mesh":0})") const {
        return R"({"asset":{"version":"2.0"},"nodes":[)" + nodes + R"(],"meshes":[{"primitives":[{)" +
               primitive + R"(}]}],"accessors":[)" + accessors_.join(',') + R"(],"bufferViews":[)" +
               views_.join(',') + R"(],"buffers":[{"byteLength":)" + QByteArray::number(buffer_.size()) +
               R"(,"uri":"data:application/octet-stream;base64,)" + buffer_.toBase64() + "\"}]" + more + '}';
    }

private:
    QByteArray buffer_;
    QByteArrayList views_;
    QByteArrayList accessors_;
};

constexpr const char* bare = R"("attributes":{"POSITION":0})";
constexpr const char* painted = R"("attributes":{"POSITION":0,"TEXCOORD_0":1},"material":0)";

QByteArray withTexture(const QByteArray& material, const std::vector<std::uint32_t>& pixels,
                       const QByteArray& sampler = {}) {
    return R"(,"materials":[{)" + material + R"(}],"samplers":[{)" + sampler +
           R"(}],"textures":[{"source":0,"sampler":0}],"images":[{"uri":"data:image/png;base64,)" +
           pngRow(pixels).toBase64() + "\"}]";
}

} // namespace

class GltfImportTest : public QObject {
    Q_OBJECT

    MeshFolder folder_;

    Imported read(const QByteArray& json) const { return folder_.read("a.gltf", json); }

private slots:
    void sparseAccessorsReplaceSomeItems() {
        std::vector<std::uint8_t> places;
        std::vector<glm::vec3> moved;
        for (std::uint8_t place = 0; place < 36; ++place) {
            if (const glm::vec3 at = Gltf::box()[place / 3][place % 3]; at.x > 0) {
                places.push_back(place);
                moved.emplace_back(4, at.y, at.z);
            }
        }
        Gltf gltf;
        const QByteArray indices = gltf.addView(gltf.append(bytesOf(places)));
        const QByteArray members = R"("componentType":5126,"count":36,"type":"VEC3","sparse":{"count":18,)"
                                   R"("indices":{"componentType":5121,)" +
                                   indices + R"(},"values":{)" + gltf.addView(gltf.append(bytesOf(moved))) +
                                   "}}";
        gltf.addAccessor(R"("bufferView":0,)" + members);
        // With no view the other items are zero.
        gltf.addAccessor(members);
        QCOMPARE(read(gltf.text(R"("attributes":{"POSITION":2})")).size, "4 2 8");
        QCOMPARE(read(gltf.text(R"("attributes":{"POSITION":0},"targets":[{"POSITION":3}])", {},
                                R"({"mesh":0,"weights":[1]})"))
                     .size,
                 "3 2 8");
    }

    void wholeNumbersAreScaledWhereTheyAreNormalized() {
        Gltf gltf;
        using Shorts = glm::vec<3, std::int16_t>;
        using Bytes = glm::vec<4, std::uint8_t>;
        gltf.addPerCorner<Shorts>(R"("componentType":5122,"normalized":true,"type":"VEC3")",
                                  [](const glm::vec3& at) { return Shorts(at * -4000.0F); });
        gltf.addPerCorner<Bytes>(R"("componentType":5121,"normalized":true,"type":"VEC4")",
                                 [](const glm::vec3&) { return Bytes(255, 55, 0, 255); });
        const Imported result = read(gltf.text(R"("attributes":{"POSITION":2,"COLOR_0":3})"));
        QCOMPARE(result.size, "2 2 8");
        QCOMPARE(result.colors, "#ff8000:32");
    }

    void meshoptPacksVerticesAndIndices() {
        Gltf gltf;
        const auto addPacked = [&](QByteArray packed, std::size_t size, const QByteArray& how,
                                   const QByteArray& members) {
            packed.truncate(static_cast<qsizetype>(size));
            gltf.addAccessor(
                gltf.addView(R"("buffer":1,"byteLength":432,"extensions":{"EXT_meshopt_compression":{)" +
                             gltf.append(packed) + R"(,"count":36,)" + how + "}}") +
                R"(,"count":36,)" + members);
        };
        QByteArray packed(4096, '\0');
        const auto room = [&] { return reinterpret_cast<unsigned char*>(packed.data()); };
        std::vector<glm::vec3> filtered(36);
#if MESHOPTIMIZER_VERSION < 200
        meshopt_encodeFilterExp(filtered.data(), 36, 12, 15, &Gltf::box()[0][0].x);
#else
        meshopt_encodeFilterExp(filtered.data(), 36, 12, 15, &Gltf::box()[0][0].x,
                                meshopt_EncodeExpSharedVector);
#endif
        std::size_t size = meshopt_encodeVertexBuffer(room(), 4096, filtered.data(), 36, 12);
        addPacked(packed, size, R"("mode":"ATTRIBUTES","filter":"EXPONENTIAL","byteStride":12)",
                  R"("componentType":5126,"type":"VEC3")");
        std::vector<unsigned> indices(36);
        std::iota(indices.begin(), indices.end(), 0);
        size = meshopt_encodeIndexBuffer(room(), 4096, indices.data(), 36);
        addPacked(packed, size, R"("mode":"TRIANGLES","byteStride":2)",
                  R"("componentType":5123,"type":"SCALAR")");

        QByteArray json = gltf.text(R"("attributes":{"POSITION":2},"indices":3)");
        QCOMPARE(read(json).types, "hull:32");
        VERIFY_CONTAINS(read(json.replace("EXPONENTIAL", "CUBIC")).said, "CUBIC");
    }

    void dracoKeepsPlacesAndTextureCoordinates() {
        draco::TriangleSoupMeshBuilder soup;
        soup.Start(12);
        const int places = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        const int coordinates = soup.AddAttribute(draco::GeometryAttribute::TEX_COORD, 2, draco::DT_FLOAT32);
        for (draco::FaceIndex face(0); const auto& [a, b, c] : Gltf::box()) {
            const std::array<glm::vec2, 3> along{{{a.z / 8, 0}, {b.z / 8, 0}, {c.z / 8, 0}}};
            soup.SetAttributeValuesForFace(places, face, &a, &b, &c);
            soup.SetAttributeValuesForFace(coordinates, face++, along.data(), &along[1], &along[2]);
        }
        draco::EncoderBuffer packed;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());

        for (const bool isWhole : {true, false}) {
            Gltf gltf;
            gltf.addAccessor(R"("componentType":5126,"count":8,"type":"VEC3")");
            gltf.addAccessor(R"("componentType":5126,"count":8,"type":"VEC2")");
            gltf.addAccessor(R"("componentType":5123,"count":36,"type":"SCALAR")");
            const QByteArray view = gltf.addView(
                gltf.append({packed.data(), isWhole ? static_cast<qsizetype>(packed.size()) : 20}));
            const Imported result = read(gltf.text(
                R"("attributes":{"POSITION":2,"TEXCOORD_0":3},"indices":4,"material":0,"extensions":)"
                R"({"KHR_draco_mesh_compression":{"attributes":{"POSITION":0,"TEXCOORD_0":1},)" +
                    view + "}}",
                withTexture(R"("pbrMetallicRoughness":{"baseColorTexture":{"index":0}})",
                            {0xFFFF0000, 0xFF0000FF}, R"("wrapS":33071)")));
            QCOMPARE(result.colors, isWhole ? "#0000ff:16 #ff0000:16" : "");
            QCOMPARE(result.said.contains("Draco"), !isWhole);
        }
    }

    void textureTransformMayNameOtherCoordinates() {
        Gltf gltf;
        gltf.addPerCorner<glm::vec2>(R"("componentType":5126,"type":"VEC2")",
                                     [](const glm::vec3&) { return glm::vec2(0.1F); });
        const auto colorsWith = [&](const QByteArray& transform, const QByteArray& sampler) {
            return read(gltf.text(R"("attributes":{"POSITION":0,"TEXCOORD_0":1,"TEXCOORD_1":2},"material":0)",
                                  withTexture(
                                      R"("pbrMetallicRoughness":{"baseColorTexture":{"index":0,"extensions":)"
                                      R"({"KHR_texture_transform":{"texCoord":1,)" +
                                          transform + "}}}}",
                                      {0xFFFF0000, 0xFF00FF00, 0xFF0000FF}, sampler)))
                .colors;
        };
        QCOMPARE(colorsWith(R"("offset":[0.4,0])", ""), "#00ff00:32");
        QCOMPARE(colorsWith(R"("scale":[11,1])", ""), "#ff0000:32");
        QCOMPARE(colorsWith(R"("scale":[11,1])", R"("wrapS":33648)"), "#0000ff:32");
        QCOMPARE(colorsWith(R"("scale":[15,1])", R"("wrapS":33071)"), "#0000ff:32");
    }

    void alphaCutsOnlyWhereTheModeSaysSo() {
        const auto with = [&](const QByteArray& mode, const QByteArray& factor = "1") {
            return read(Gltf().text(
                painted, withTexture(mode + R"(,"pbrMetallicRoughness":{"baseColorFactor":[1,1,1,)" + factor +
                                         R"(],"baseColorTexture":{"index":0}})",
                                     {0xFFFF0000, 0x400000FF}, R"("wrapS":33071)")));
        };
        QCOMPARE(with(R"("alphaMode":"OPAQUE")", "0").colors, "#0000ff:16 #ff0000:16");
        QCOMPARE(with(R"("alphaMode":"MASK","alphaCutoff":0.2)").size, "2 2 8");
        const Imported cut = with(R"("alphaMode":"MASK")");
        QCOMPARE(cut.size, "4 4 8");
        QCOMPARE(cut.colors, "#ff0000:128");
        VERIFY_CONTAINS(with(R"("alphaMode":"BLEND")", "0").said, "fully transparent");
        VERIFY_CONTAINS(with(R"("alphaMode":"MASK")", "0.4").said, "fully transparent");
    }

    void emissionAddsToThePaint() {
        QCOMPARE(
            read(Gltf().text(painted, withTexture(R"("emissiveFactor":[1,1,0],"emissiveTexture":{"index":0},)"
                                                  R"("pbrMetallicRoughness":{"baseColorFactor":[0,0,1,1]})",
                                                  {0xFFFF0000, 0xFF000000}, R"("wrapS":33071)")))
                .colors,
            "#0000ff:16 #ff00ff:16");
    }

    void jointsAlonePlaceASkin() {
        Gltf gltf;
        using Bytes = glm::vec<4, std::uint8_t>;
        gltf.addPerCorner<Bytes>(R"("componentType":5121,"type":"VEC4")",
                                 [](const glm::vec3& at) { return Bytes(0, at.x > 0 ? 1 : 0, 0, 0); });
        gltf.addPerCorner<glm::vec4>(R"("componentType":5126,"type":"VEC4")",
                                     [](const glm::vec3&) { return glm::vec4(0.5, 0.5, 0, 0); });
        QCOMPARE(
            read(gltf.text(R"("attributes":{"POSITION":0,"JOINTS_0":2,"WEIGHTS_0":3})",
                           R"(,"skins":[{"joints":[1,2]}])",
                           R"({"mesh":0,"skin":0,"scale":[1,9,1]},{"children":[2]},{"translation":[6,0,0]})"))
                .size,
            "5 2 8");
    }

    void aNodesWeightsComeBeforeItsMeshs() {
        const QByteArray primitive = bare + QByteArray(R"(,"targets":[{"POSITION":2}])");
        Gltf gltf;
        gltf.addPerCorner<glm::vec3>(R"("componentType":5126,"type":"VEC3")",
                                     [](const glm::vec3& at) { return glm::vec3(0, 2 * at.y, 0); });
        const auto sizeWith = [&](const QByteArray& node) {
            return read(gltf.text(primitive, {}, node)
                            .replace(R"({"primitives")", R"({"weights":[1],"primitives")"))
                .size;
        };
        QCOMPARE(sizeWith(R"({"mesh":0})"), "2 6 8");
        QCOMPARE(sizeWith(R"({"mesh":0,"weights":[0.5]})"), "2 4 8");
    }

    void instancesLieWithinTheirNode() {
        Gltf gltf;
        gltf.addAccessor(bytesOf(std::vector<glm::vec3>{{0, 0, 0}, {3, 0, 0}}),
                         R"("componentType":5126,"count":2,"type":"VEC3")");
        const Imported result =
            read(gltf.text(bare, {},
                           R"({"mesh":0,"scale":[1,1.5,1],"extensions":)"
                           R"({"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":2}}}})"));
        QCOMPARE(result.size, "5 3 8");
        QCOMPARE(result.types, "hull:96");
    }

    void onlyTheShownNodesOfTheDefaultSceneCount() {
        const QByteArray nodes =
            R"({"mesh":0},{"children":[2],"extensions":{"KHR_node_visibility":{"visible":false}}},)"
            R"({"mesh":0,"scale":[9,9,1]},{"mesh":0,"scale":[4,4,1]})";
        QCOMPARE(
            read(Gltf().text(bare, R"(,"scene":1,"scenes":[{"nodes":[3]},{"nodes":[0,1]}])", nodes)).size,
            "2 2 8");
        VERIFY_CONTAINS(read(Gltf().text(bare, R"(,"scenes":[{"nodes":[1]}])", nodes)).said, "hidden");
    }

    void whatCannotBeReadIsNamed() {
        const Gltf gltf;
        const Imported refused = read(gltf.text(bare, R"(,"extensionsRequired":["ACME_warp"])"));
        QVERIFY(refused.blocks.empty());
        VERIFY_CONTAINS(refused.said, "“ACME_warp”");
        QCOMPARE(read(gltf.text(bare, R"(,"extensionsUsed":["ACME_warp"])")).said, "");
        VERIFY_CONTAINS(
            read(gltf.text(painted,
                           R"(,"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],)"
                           R"("textures":[{"extensions":{"KHR_texture_basisu":{"source":0}}}])"))
                .said,
            "KHR_texture_basisu");
        VERIFY_CONTAINS(read(gltf.text(bare + QByteArray(R"(},{"mode":1,)") + bare)).said,
                        "lines and points");
        VERIFY_CONTAINS(read(gltf.text(R"("attributes":{"POSITION":7})")).said, "accessor 7");
        VERIFY_CONTAINS(read(gltf.text(bare).replace(R"("count":36,"type")", R"("count":37,"type")")).said,
                        "accessor 0");
        VERIFY_CONTAINS(read(gltf.text(bare, {}, R"({"mesh":0,"children":[0]})")).said, "nodes");
    }

    void onlyTheDeclaredPartOfABufferIsRead() {
        const QString path = folder_.put("quad.gltf", quadGltf(pngRow({0xFFFF0000})));
        QVERIFY(QFile::resize(folder_.put("my quad.bin", quadGltfBuffer()), 1024 * mebibyte));
        QCOMPARE(readInChild(path, {std::chrono::minutes(1), 512 * mebibyte}).content.mesh.triangles.size(),
                 2U);
    }

    void theFrontIsPlusZUnlessWeWroteTheFile() {
        const QByteArray json = Gltf().text(bare);
        QCOMPARE(loadMesh(folder_.put("a.gltf", json)).nose, Direction::Aft);
        writeShip(shipOf(read(json).blocks), folder_.path("own.glb"));
        QCOMPARE(loadMesh(folder_.path("own.glb")).nose, Direction::Fore);
    }
};

QTEST_GUILESS_MAIN(GltfImportTest)
#include "gltf_import_test.moc"
