// Usage: blueprint_bench [FILE.sbc]
// Times reading and exporting a blueprint against a bare QXmlStreamReader pass over the same file. Without a
// file, it makes one of 90,000 blocks and about 50 MB.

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
    QByteArray blocks;
    for (int i = 0; i < 90'000; ++i) {
        const QByteArray common = line + test::minAt(i % 45, i / 45 % 40, i / 1800) + line +
                                  R"(<BlockOrientation Forward="Down" Up="Left" />)" + line +
                                  "<ColorMaskHSV x=\"" + QByteArray::number(i % 14 / 14.0) +
                                  R"(" y="0.15" z="0.25" />)" + line +
                                  "<SkinSubtypeId>Clean_Armor</SkinSubtypeId>" + line +
                                  "<BuiltBy>100000000000000001</BuiltBy>" + line;
        blocks += i % 8 == 0 ? test::gameBlock("TimerBlock", "TimerBlockLarge", common + settings)
                             : test::gameBlock("CubeBlock", "LargeBlockArmorSlope", common);
    }
    return test::blueprintOf(test::gameGrid(blocks));
}

void passOver(const QString& path) {
    QFile file(path);
    file.open(QIODevice::ReadOnly);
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
    const double bare = bench::medianSecondsOf(3, [&] { passOver(path); });
    const double reading = bench::medianSecondsOf(3, [&] { ship = readShip(path).ship; });
    const double writing = bench::medianSecondsOf(3, [&] { writeShip(ship, scratch.filePath("out.sbc")); });
    bench::report("blueprint: size", static_cast<double>(QFile(path).size()) / 1e6, "MB");
    bench::report("blueprint: blocks", static_cast<double>(ship.blocks.blockCount()), "");
    bench::report("bare QXmlStreamReader pass", bare, "s");
    bench::report("reading", reading, "s");
    bench::report("exporting", writing, "s");
    bench::report("reading / bare pass (target: at most 2)", reading / bare, "x");
    bench::report("exporting / bare pass", writing / bare, "x");
}
