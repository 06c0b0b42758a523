#include "core/formats/blueprint/blueprint_options.h"
#include "core/formats/format_table.h"
#include "core/formats/mesh/mesh_options.h"

#include <QTest>

using namespace hw;

class FormatTableTest : public QObject {
    Q_OBJECT

private slots:
    void eachExtensionHasOneFormat() {
        QStringList extensions;
        for (const Format& format : allFormats())
            extensions << format.extension;
        QCOMPARE(extensions.removeDuplicates(), 0);
        QCOMPARE(formatsWhere(&Format::isNative).size(), 1U);
    }

    /// The command line parses its options before it knows the formats.
    void optionsOfOneNameTakeTheSameValues() {
        QMap<QString, std::pair<FormatOption::Kind, QString>> known;
        for (const Format& format : allFormats()) {
            for (const auto* options : {&format.readOptions, &format.writeOptions}) {
                for (const FormatOption& option : *options) {
                    const std::pair takes(option.kind, option.value);
                    QVERIFY2(known.value(option.name, takes) == takes, qPrintable(option.name));
                    known[option.name] = takes;
                }
            }
        }
        QVERIFY(known.contains("up"));
    }

    void optionsFillTheirOwnFormatsStruct() {
        const QVariantMap given{{"length", 9}, {"nose", "port"}, {"type", "glass"}};
        FormatOptions options;
        const Format stl = formatOf("a.STL").value();
        for (const FormatOption& option : stl.readOptions)
            if (given.contains(option.name))
                option.store(options, given[option.name]);
        const auto mesh = options.as<MeshImportOptions>();
        QVERIFY(mesh.length == 9 && mesh.nose == Direction::Port && mesh.type == "glass");
        QVERIFY(mesh.fill == MeshFill::Solid && !mesh.maxColors);
        QVERIFY(!options.as<BlueprintOptions>().grid);
    }
};

QTEST_GUILESS_MAIN(FormatTableTest)
#include "format_table_test.moc"
