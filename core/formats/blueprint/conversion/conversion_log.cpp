#include "core/formats/blueprint/conversion/conversion_log.h"

#include "core/report/display_names.h"
#include "core/report/game_block_names.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>

namespace hw::blueprint {
namespace {

struct ConversionText {
    Q_DECLARE_TR_FUNCTIONS(ConversionText)

public:
    static QString sentenceOf(BodyRemark remark) {
        switch (remark) {
        case BodyRemark::Merged:
            return tr("These layers were merged into one grid with the body that they lie on: %1.");
        case BodyRemark::Refitted:
            return tr("The game has blocks of 2.5 m and 0.5 m alone, so these bodies were fitted anew in the "
                      "nearer size, and may have lost details: %1.");
        case BodyRemark::Resized:
            return tr("These bodies could not be fitted in blocks of 2.5 m or 0.5 m, so they are now larger "
                      "or smaller beside the rest of the ship: %1.");
        case BodyRemark::NoLongerFits:
            return tr("With the new grid size, the heads of these bodies no longer fit their bases: %1.");
        case BodyRemark::JointWithoutBlocks:
            return tr("These bodies lost their joint, as they or their parents have no blocks: %1.");
        case BodyRemark::JointAskew:
            return tr("These bodies lost their joint, as its axis is not one of the parent's grid: %1.");
        case BodyRemark::SliderRolled:
            return tr("These bodies lost their slider, as a piston cannot hold them at an angle: %1.");
        case BodyRemark::SliderOfTwoSizes:
            return tr(
                "These bodies lost their slider, as a piston cannot join a large and a small grid: %1.");
        case BodyRemark::JointWithoutSeat:
            return tr("These bodies lost their joint, as its blocks cannot be mounted near the axis: %1.");
        case BodyRemark::TravelCut:
            return tr("A piston travels 10 m, or 2 m on a small grid, so the sliders of these bodies were "
                      "cut short: %1.");
        case BodyRemark::Locked:
            return tr("These bodies are grids of their own, and each is held by a locked rotor: %1.");
        case BodyRemark::Unheld:
            return tr(
                "No rotor could be fitted to hold these bodies, so they will come loose in the game: %1.");
        case BodyRemark::Bridged:
            return tr("The pieces of these bodies were joined by bridges of armour: %1.");
        }
        return {};
    }
};

QString firstFewOf(const QStringList& names) {
    constexpr int most = 8;
    const QString listed = names.mid(0, most).join(", ");
    return names.size() > most
               ? ConversionText::tr("%1 and %2 more").arg(listed, QString::number(names.size() - most))
               : listed;
}

} // namespace

void ConversionLog::remark(BodyRemark what, const Body& body) {
    bodies[what] << "“" + excerptOf(body.name) + "”";
}

QStringList ConversionLog::notes(const Catalog& catalog) const {
    QStringList lines;
    const auto count = [&](std::uint64_t blocks, const QString& sentence) {
        if (blocks > 0)
            lines << sentence.arg(blocks);
    };
    for (const auto& [what, names] : bodies)
        lines << ConversionText::sentenceOf(what).arg(firstFewOf(names));
    count(bridgeBlocks, ConversionText::tr("Blocks of armour that were added as bridges: %1."));
    if (hadSockets)
        lines << ConversionText::tr("The format holds no sockets.");
    count(reshaped, ConversionText::tr(
                        "Blocks of a shape that the game lacks, written as the nearest that it has: %1."));
    for (const auto& [key, blocks] : substituted) {
        const QString name = displayName(catalog[key.first]);
        lines << (key.second.empty()
                      ? ConversionText::tr("%1 × %2: written as armour, as no game block matches.")
                            .arg(QString::number(blocks), name)
                      : ConversionText::tr("%1 × %2: written as %3.")
                            .arg(QString::number(blocks), name, QString::fromStdString(key.second)));
    }
    count(turned, ConversionText::tr("Blocks that were turned, so that they mount: %1."));
    count(filledOut,
          ConversionText::tr("Blocks that became armour of a fuller shape, so that they mount: %1."));
    QStringList packs;
    for (const GameBlock* const block : paidBlocks)
        packs << gamePackName(block->dlc);
    packs.removeDuplicates();
    packs.sort();
    if (!packs.empty())
        lines
            << ConversionText::tr("Blocks that you placed need these paid packs: %1.").arg(packs.join(", "));
    if (wasTooLargeToCheck)
        lines << ConversionText::tr("The ship has over 4 million blocks, so it was not checked by the game's "
                                    "rules, and blocks that do not mount were not mended.");
    return lines;
}

} // namespace hw::blueprint
