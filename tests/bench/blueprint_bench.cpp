// Usage: blueprint_bench [FILE.sbc]
// Times reading, checking and exporting a blueprint against a bare QXmlStreamReader pass over the same file.
// Without a file, it makes one of 90,000 blocks in 77 grids, and about 50 MB.

#include "core/analysis/report.h"
#include "core/operations/import_export.h"
#include "core/storage/output_file.h"
#include "tests/bench/measure.h"
#include "tests/core/formats/blueprint/blueprint_parts.h"

#include <QFile>
#include <QTemporaryDir>

using namespace hw;

namespace {

/// Mostly armour, with every eighth block full of settings, as in players' ships.
QByteArray largeBlueprint() {
    const QByteArray line = "\r\n              ";
    const QByteArray settings =
        (line + "<Slot><Index>1</Index><Data Action=\"OnOff\">a &amp; b</Data></Slot>").repeated(18);
    const auto blockAt = [&](int i, const Cell& cell) {
        const QByteArray common = line + test::minAt(cell.x, cell.y, cell.z) + line +
                                  R"(<BlockOrientation Forward="Down" Up="Left" />)" + line +
                                  "<ColorMaskHSV x=\"" + QByteArray::number(i % 14 / 14.0) +
                                  R"(" y="0.15" z="0.25" />)" + line +
                                  "<SkinSubtypeId>Clean_Armor</SkinSubtypeId>" + line +
                                  "<BuiltBy>100000000000000001</BuiltBy>" + line;
        if (i % 8 == 0)
            return test::gameBlock("TimerBlock", "TimerBlockLarge",
                                   test::entityId(1000 + i) + common + settings);
        return test::gameBlock("CubeBlock", i % 8 < 3 ? "LargeBlockArmorSlope" : "LargeBlockArmorBlock",
                               common);
    };
    // A hull of decks and bulkheads, with 76 turrets of 100 blocks on rotors.
    int count = 0;
    QByteArray hull;
    QByteArray turrets;
    for (int turret = 0; turret < 76; ++turret) {
        const Cell foot(turret % 4 * 10, 0, turret / 4 * 6);
        hull += test::gameBlock("MotorStator", "LargeStator",
                                test::entityId(1 + turret) + test::minAt(foot.x, 0, foot.z) + "<TopBlockId>" +
                                    QByteArray::number(101 + turret) + "</TopBlockId>");
        QByteArray blocks = test::gameBlock("MotorRotor", "LargeRotor", test::entityId(101 + turret));
        Box{{-1, 1, -1}, {1, 11, 1}}.forEachCell([&](const Cell& cell) { blocks += blockAt(count++, cell); });
        turrets += test::gameGrid(blocks, test::gridAt("Turret", foot.x * 2.5, 0.42, foot.z * 2.5));
        count += 2;
    }
    Box{{0, -33, 0}, {44, -1, 200}}.forEachCell([&](const Cell& cell) {
        if (count < 90'000 && (cell.x % 11 == 0 || (cell.y + 1) % 4 == 0 || cell.z % 8 == 0))
            hull += blockAt(count++, cell);
    });
    return test::blueprintOf(test::gameGrid(hull, test::gridAt("Hull", 0, 0, 0)) + turrets);
}

void passOver(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s", qPrintable(file.errorString()));
    QXmlStreamReader reader(&file);
    while (!reader.atEnd())
        reader.readNext();
    if (reader.hasError())
        qFatal("%s", qPrintable(reader.errorString()));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const QString path = QCoreApplication::arguments().value(1, scratch.filePath("large.sbc"));
    if (argc < 2)
        writeFile(path, largeBlueprint());

    Ship ship;
    const double bare = medianSecondsOf(3, [&] { passOver(path); });
    const double reading = medianSecondsOf(3, [&] { ship = readShip(path).ship; });
    const double checking = medianSecondsOf(3, [&] { checkShip(ship); });
    const double writing = medianSecondsOf(3, [&] { writeShip(ship, scratch.filePath("out.sbc")); });
    bench::report("blueprint: size", static_cast<double>(QFile(path).size()) / 1e6, "MB");
    bench::report("blueprint: blocks", static_cast<double>(ship.totals().blocks), "");
    bench::report("blueprint: grids", static_cast<double>(ship.bodies().size()), "");
    bench::report("bare QXmlStreamReader pass", bare, "s");
    bench::report("reading", reading, "s");
    bench::report("checking", checking, "s");
    bench::report("exporting", writing, "s");
    bench::report("reading / bare pass (target: at most 1)", reading / bare, "x");
    bench::report("checking / bare pass (target: at most 1)", checking / bare, "x");
    bench::report("exporting / bare pass", writing / bare, "x");
}
