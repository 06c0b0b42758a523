#include "tests/fuzz/parsers.h"

#include "core/edit/bodies/branches.h"
#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/blueprint_writer.h"
#include "core/formats/body_list.h"
#include "core/formats/csv/block_list.h"
#include "core/formats/palette/palette_file.h"
#include "core/formats/ship/stored_ship.h"
#include "core/formats/vox/vox_format.h"
#include "core/hangar/hangar_layout.h"
#include "core/hangar/hangar_paths.h"
#include "core/look/look_json.h"
#include "core/report/material_files.h"
#include "core/storage/codec/container.h"
#include "core/storage/codec/model_codec.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/journal.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/blueprint/blueprint_parts.h"
#include "tests/core/formats/vox_parts.h"
#include "tests/support/bodies.h"

#include <QJsonDocument>

namespace hw::test {
namespace {

void requireSurvivesSaving(const Ship& ship) {
    if (ship.totals().cells > 20'000)
        return;
    Ship saved;
    const QString failure = failureOf([&] { saved = decodeShip(encodeShip(ship), builtInCatalog()); });
    if (!failure.isEmpty() || !isSameShip(saved, ship))
        throw std::logic_error("an accepted ship does not survive a save: " + failure.toStdString());
}

// Checksums and compression would turn away nearly every mutation. So the inputs of the ship and the journal
// are their sections in the plain, which are wrapped here as the writer would wrap them.

QByteArray unwrapped(QByteArrayView file) {
    ByteWriter plain;
    for (const shipfile::Section& section : shipfile::splitSections(file)) {
        plain.bytes.append(QByteArrayView(section.tag));
        plain.put(static_cast<std::uint8_t>(section.kind));
        plain.putSized(section.contents(1 << 24));
    }
    return plain.bytes;
}

QByteArray wrapped(QByteArrayView plain) {
    std::vector<QByteArray> sections;
    for (ByteReader in(plain); !in.atEnd();) {
        const std::string_view tag = viewOf(in.take(4));
        const auto kind = static_cast<shipfile::SectionKind>(in.get<std::uint8_t>());
        sections.push_back(shipfile::packSection(tag, kind, in.getSized()));
    }
    return shipfile::joinSections(sections);
}

Ship shipWithModel() {
    Catalog catalog = *builtInCatalog();
    BlockType gun = catalog[catalog.find("gun")];
    gun.model = decodeModel(encodeShip(shipWithBodies()));
    catalog.add(gun);
    return Ship(std::make_shared<const Catalog>(catalog),
                filledBox(Box::of(Cell(0)), blockOf("gun").withFinish(Finish::Metal)));
}

QByteArrayList shipSeeds() {
    return {unwrapped(encodeShip(shipWithModel())),
            unwrapped(encodeShip(sampleShip())),
            unwrapped(encodeShip(sampleShipOfFormat2())),
            unwrapped(encodeShip(sampleShipOfFormat5())),
            unwrapped(encodeShip(shipWithBodies())),
            unwrapped(encodeShip(shipWithLofts())),
            unwrapped(encodeShip(shipOf(Dice(1).blocksIn({Cell(0), Cell(3)}, 0.7))))};
}

void parseShip(const QByteArray& input) {
    requireSurvivesSaving(restoreShip(wrapped(input), builtInCatalog()));
}

QByteArrayList containerSeeds() {
    return {encodeShip(sampleShip()).sliced(24).chopped(4)};
}

void parseContainer(const QByteArray& input) {
    failureOf([&] { decodeShip(input, builtInCatalog()); });
    decodeShip(shipfile::joinSections({input}), builtInCatalog());
}

QByteArray plainJournal(const Ship& first, const Ship& second) {
    ByteWriter out;
    for (const QByteArray& blocks : {encodeShip(first), encodeChange(first, second)}) {
        ByteWriter status{QByteArray(8, '\2') + '\1'};
        status.putSized("/a.ship");
        status.putSized("");
        out.putSized(status.bytes);
        out.putSized(unwrapped(blocks));
    }
    return out.bytes;
}

QByteArrayList journalSeeds() {
    Ship edited = sampleShip();
    edited.blocks.erase(Box::world().min);
    edited.blocks.set({15, 6, 15}, edited.catalog->block("plate"));
    edited.attachments.clear();
    Ship restructured = shipWithBodies();
    removeBranches(restructured, {restructured.bodies().named("Turret")->id});
    return {plainJournal(sampleShip(), edited), plainJournal(shipWithBodies(), restructured),
            plainJournal(sampleShipOfFormat5(), shipWithLofts())};
}

void parseJournal(const QByteArray& input) {
    QByteArray journal = "HWJRNL1\n";
    failureOf([&] { replayJournal(QByteArray(journal + input), builtInCatalog()); });
    for (ByteReader in(input); !in.atEnd();) {
        QByteArray body = in.getSized().toByteArray();
        body += wrapped(in.getSized());
        ByteWriter record;
        record.put<std::uint64_t>(body.size());
        record.bytes += body;
        record.put(checksumOf(record.bytes));
        journal += record.bytes;
    }
    if (const std::optional<JournalEntry> entry = restoreJournal(journal, builtInCatalog()))
        requireSurvivesSaving(entry->ship);
}

QByteArrayList voxSeeds() {
    using namespace voxparts;
    const QByteArray small = model({3, 2, 200}, {0, 0, 0, 1, 2, 1, 199, 7, 1, 1, 17, 255});
    return {file({small}), doublingScene(small, 3),
            file({small, transform(0, 1, {{"_r", "17"}, {"_t", "-100 7 32000"}}), group(1, {2, 3}),
                  transform(2, 3, {{"_f", "7"}}, {{"_hidden", "0"}, {"_name", "Wing"}}, 1), shape(3, 0),
                  chunk("LAYR", ints({1}) + dictionary({{"_hidden", "1"}}) + ints({-1})),
                  chunk("RGBA", QByteArray(1024, 'c'))},
                 200)};
}

void parseVox(const QByteArray& input) {
    requireSurvivesSaving(test::voxparts::fromVox(input, {input.size() % 2 == 0}).ship);
}

QByteArrayList listSeeds() {
    return {"x,y,z,type,shape,forward,up,color\n0,0,0,hull,slope,fore,up,#c8ccd0\n-9,1,1,turret,cube,aft,up,#"
            "123\n",
            "\xEF\xBB\xBFTitle\r\n\r\nZ;\"Y\";x;Colour;note\r\n3,0;\"1 000\";'-2.0;;\"a\"\"\n\"\r\n# end",
            "x,y,z,body\n0,0,0,\n0,0,0,Ship\n0,1,0,\"a,\"\"b\"\n1,0,0,Ship\n",
            QByteArray("\xFF\xFEx\0\t\0y\0\t\0z\0\n\0001\0\t\0002\0\t\0003\0", 24)};
}

void parseList(const QByteArray& input) {
    requireSurvivesSaving(parseBlockList(input, builtInCatalog()).ship);
}

QByteArrayList bodyListSeeds() {
    return {
        QJsonDocument(bodiesAsJson(shipWithBodies())).toJson(QJsonDocument::Compact),
        R"({"bodies": [{"name": "a", "parent": "b", "copy_of": "Keel", "mirror": "xz"}, {"name": "b", "turn": [1, 2, 3e1]}]})"};
}

void parseBodyList(const QByteArray& input) {
    static const Ship ship = shipWithBodies();
    QStringList warnings;
    requireSurvivesSaving(withBodyList(ship, input, warnings));
}

QByteArrayList catalogSeeds() {
    return {serializeCatalog(*sampleShip().catalog),
            R"({"types": {"Hull": {"mass_kg": "1,5", "other": []}}})"};
}

void parseCatalogInput(const QByteArray& input) {
    QStringList warnings;
    const Catalog catalog = parseCatalog(input, *builtInCatalog(), &warnings);
    Ship ship(std::make_shared<const Catalog>(catalog));
    const Block block = catalog.block(catalog.types().back().id);
    OctreeBuilder builder;
    builder.setWhole(Cell(0), block, catalog.extentOf(block));
    ship.blocks = builder.finish();
    requireSurvivesSaving(ship);
}

QByteArray writtenBlueprint(const Ship& ship, bool stripOwners = false) {
    QByteArray xml;
    encodeBlueprint(ship, {.grid = {}, .stripOwners = stripOwners, .name = {}}, "Seed",
                    [&](std::string_view piece) { xml.append(QByteArrayView(piece)); });
    return xml;
}

QByteArrayList blueprintSeeds() {
    const QByteArray written = writtenBlueprint(parseBlockList(listSeeds().front(), builtInCatalog()).ship);
    const QByteArray prefab =
        "<Definitions><!-- a --><Prefabs><Prefab><Id><SubtypeId>A&amp;&#66;</SubtypeId></Id><CubeGrid>"
        "<GridSizeEnum>Small</GridSizeEnum><CubeBlocks><MyObjectBuilder_CubeBlock "
        "xsi:type='MyObjectBuilder_Thrust'>"
        "<SubtypeName>SmallBlockSmallThrust</SubtypeName><Min x='1' y='-2' z='3'/><Owner>7</Owner>"
        "<BlockOrientation Forward='Left' Up='Down'/><ColorMaskHSV x='1' y='-1' "
        "z='2E-1'/><CustomData><![CDATA[<]]>"
        "</CustomData></MyObjectBuilder_CubeBlock></CubeBlocks></CubeGrid></Prefab></Prefabs></Definitions>";
    // One cube, packed by gzip.
    const QByteArray packed = QByteArray::fromHex(
        "1f8b0800000000000203b371494dcbcccb2cc9cccf2bb6b309284a4d4b4c8233ec6c9c4b9352dd8b3253202c"
        "a79cfce46ca0ac6fa57f52566a72895369664e4a6a513c5c4edfce461f59a13e42bf3ecc487db825fac87603005246f46b89"
        "000000");
    return {written, prefab, furnishedBlueprint(), jointedBlueprint(), packed};
}

void parseBlueprint(const QByteArray& input) {
    const Ship ship = decodeBlueprint(input, builtInCatalog()).ship;
    requireSurvivesSaving(ship);
    const QByteArray again = writtenBlueprint(ship, input.size() % 2 == 0);
    const QString failure = failureOf([&] { decodeBlueprint(again, builtInCatalog()); });
    if (!failure.isEmpty())
        throw std::logic_error("a written blueprint cannot be read: " + failure.toStdString());
}

QByteArrayList lookSeeds() {
    Look look;
    look.liveries = {{"Night", {{{0xFFFFFF}, {0x101010, Finish::Gloss}}}}};
    look.livery = "Night";
    look.cameras = {{"Hero"}};
    return {serializeLook(look).simplified()};
}

void parseLookInput(const QByteArray& input) {
    const Look look = parseLook(input);
    if (!failureOf([&] { withLook(shipOf(), look); }).isEmpty() || lookOf(withLook(shipOf(), look)) != look)
        throw std::logic_error("an accepted look does not survive a save");
}

QByteArrayList hangarSeeds() {
    return {
        R"({"version": 1, "later": [], "objects": [{"id": 1, "kind": "figure", "name": "a", "visible": false},
        {"id": 2, "kind": "image", "path": "../a.png", "length": 2.5, "opacity": 0.5, "turn": [0, 90, 0]},
        {"id": 3, "kind": "fleet", "path": "b.ship", "formation": "grid", "copies": 9, "spacing": 2},
        {"id": 4, "kind": "later", "position": [1, -2, 3e2]}]})"};
}

void parseHangar(const QByteArray& input) {
    Ship ship = shipOf();
    ship.attachments[HangarLayout::tag] = std::make_shared<const std::string>(viewOf(input));
    ship = withRelativeHangarPaths(withAbsoluteHangarPaths(ship, "/ships/a.ship"), "/b.ship");
    const HangarLayout layout = HangarLayout::of(ship);
    if (!failureOf([&] { layout.attachTo(ship); }).isEmpty() || HangarLayout::of(ship) != layout)
        throw std::logic_error("an accepted hangar does not survive a save");
}

QByteArrayList stockSeeds() {
    return {"type,count\nhull,12\nArmour,\"3,0\"\nhull,1e9\n"};
}

QByteArrayList paletteSeeds() {
    return {"GIMP Palette\nName: A\nColumns: 2\n#\n255 0 10\tRed\n1,2,3\n", "ff0001\n#abc\n",
            "name;colour\na;#102030\n"};
}

} // namespace

bool FuzzedParser::accepts(const QByteArray& input) const {
    try {
        parse(input);
        return true;
    } catch (const FileError&) {
        return false;
    } catch (const BodyError&) {
        return false;
    } catch (const LimitExceeded&) {
        return false;
    }
}

std::vector<FuzzedParser> fuzzedParsers() {
    // The clipboard and the parts library hold `.ship` bytes.
    std::vector<FuzzedParser> parsers{
        {"ship", parseShip, shipSeeds},
        {"container", parseContainer, containerSeeds},
        {"journal", parseJournal, journalSeeds},
        {"vox", parseVox, voxSeeds},
        {"csv", parseList, listSeeds},
        {"bodies", parseBodyList, bodyListSeeds},
        {"sbc", parseBlueprint, blueprintSeeds},
        {"stock", [](const QByteArray& input) { parseStock(input, *builtInCatalog()); }, stockSeeds},
        {"catalog", parseCatalogInput, catalogSeeds},
        {"look", parseLookInput, lookSeeds},
        {"hangar", parseHangar, hangarSeeds},
        {"palette", [](const QByteArray& input) { parsePalette(input); }, paletteSeeds}};
    std::ranges::copy(fuzzedMeshParsers(), std::back_inserter(parsers));
    return parsers;
}

} // namespace hw::test
