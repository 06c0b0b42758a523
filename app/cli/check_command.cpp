#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/ship_input.h"
#include "core/analysis/game/game_ship.h"
#include "core/report/material_files.h"
#include "core/report/report_output.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"

namespace hw::cli {
namespace {

struct CheckText {
    Q_DECLARE_TR_FUNCTIONS(CheckText)
};

ExitStatus runCheck(const Arguments& arguments) {
    const QString stockPath = arguments.text("stock");
    const QString materialsPath = arguments.text("materials");
    if (arguments.has("materials")) {
        if (!materialsPath.endsWith(".csv", Qt::CaseInsensitive))
            throw UsageError(CheckText::tr("%1: The bill of materials needs a name that ends in .csv.")
                                 .arg(materialsPath));
        for (const QString& input :
             {arguments.operands().front(), stockPath, arguments.text("catalog"), arguments.text("bodies")})
            requireDifferentFiles(input, materialsPath);
    }

    const Ship ship = readInput(arguments);
    CheckOptions options{.load = arguments.has("loaded") ? Load::Full : Load::Empty, .leaksToTrace = 4};
    const bool isOfGame = isGameShip(ship);
    options.planet = planetNamed(arguments.word("planet").toStdString());
    if (options.planet && !isOfGame)
        throw UsageError(
            CheckText::tr("%1: --planet needs a ship of Space Engineers. Convert this one to a blueprint "
                          "(.sbc), and check that.")
                .arg(arguments.operands().front()));
    if (arguments.has("stock")) {
        QStringList warnings;
        options.stock = readStock(stockPath, *ship.catalog, &warnings,
                                  isOfGame ? StockItems::AlsoSupplies : StockItems::Blocks);
        printWarnings(warnings, stockPath);
    }
    Report report;
    namingFile(arguments.operands().front(), [&] {
        withProgress(CheckText::tr("Checking"),
                     [&](Progress progress) { report = checkShip(ship, options, progress); });
    });

    // The file is committed last, so that a report that cannot be printed leaves none behind.
    std::optional<OutputFile> materials;
    if (arguments.has("materials"))
        materials.emplace(materialsPath).write(billOfMaterials(report, *ship.catalog));
    printResult(arguments.has("json") ? reportAsJson(report) : reportAsText(report));
    if (materials)
        materials->commit();
    return report.count(Severity::Error) > 0 ? ExitStatus::DesignError : ExitStatus::Done;
}

} // namespace

Command checkCommand() {
    return {"check",
            {"FILE"},
            CheckText::tr("Print a ship's flight figures and its problems"),
            {{"json", {}, CheckText::tr("Print JSON")},
             {"loaded", {}, CheckText::tr("Fill the cargo holds")},
             {"planet", "earth|mars|moon|alien",
              CheckText::tr("Blueprints: thrust and lift there, not in space")},
             {"stock", "FILE.csv", CheckText::tr("Check against a stock list (type,count)")},
             {"materials", "FILE.csv", CheckText::tr("Write the bill of materials")},
             catalogOption(),
             bodiesOption()},
            runCheck};
}

} // namespace hw::cli
