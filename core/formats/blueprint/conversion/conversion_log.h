#pragma once

#include "core/model/bodies/body.h"
#include "core/model/catalog.h"
#include "core/model/game/game_block.h"

#include <QStringList>

#include <set>

namespace hw::blueprint {

/// What a user is told of a body. The notes come in this order.
enum class BodyRemark {
    Merged,
    Refitted,
    Resized,
    NoLongerFits,
    JointWithoutBlocks,
    JointAskew,
    SliderRolled,
    SliderOfTwoSizes,
    JointWithoutSeat,
    TravelCut,
    Locked,
    Unheld,
    Bridged
};

/// All that a conversion changed.
struct ConversionLog {
    std::map<BodyRemark, QStringList> bodies;
    /// By our plain type and the game's id, which is empty for armour.
    std::map<std::pair<TypeId, std::string>, std::uint64_t> substituted;
    /// Those that the user placed.
    std::set<const GameBlock*> paidBlocks;
    std::uint64_t reshaped = 0;
    std::uint64_t turned = 0;
    std::uint64_t filledOut = 0;
    std::uint64_t bridgeBlocks = 0;
    bool hadSockets = false;
    bool wasTooLargeToCheck = false;

    void remark(BodyRemark what, const Body& body);
    QStringList notes(const Catalog& catalog) const;
};

} // namespace hw::blueprint
