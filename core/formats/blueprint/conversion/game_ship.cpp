#include "core/formats/blueprint/conversion/game_ship.h"

#include "core/catalog/armor_boxes.h"
#include "core/formats/blueprint/substitutes.h"
#include "core/model/bodies/layers.h"
#include "core/model/shapes/nearest_pose.h"
#include "core/model/transform.h"

namespace hw::blueprint {

GameShip toGameShip(const Ship& ship, GridSize size, std::optional<GridSize> sourceGrid, Progress progress) {
    const Ship shaped = withArmorShapes(ship);
    const BodyTree& tree = shaped.bodies();
    const auto catalog = std::make_shared<Catalog>(*shaped.catalog);
    useGameArmor(*catalog, size);
    GameShip result;
    std::vector<Body> bodies;
    std::vector<Octree> trees;
    for (const RigidGrid& rigid : rigidGrids(shaped, progress)) {
        Body body = tree[rigid.host];
        const bool isMain = body.id == mainBody;
        const GridSize own = isMain ? size : gridSizeFor(body.scale * metersOf(size));
        const BodyId host = tree.node(body.parent).host;
        if (host != body.parent) {
            const Placement rest =
                tree.node(host).frame.inverse() * tree.node(body.parent).frame * body.inParent(0);
            body.parent = host;
            body.position = rest.position;
            body.turn = turnOf(rest.basis);
        }
        body.scale = metersOf(own) / metersOf(size);
        body.copyOf.reset();
        body.mirror = 0;
        body.ownGrid = !isMain;
        const Octree blocks = movedBlocks(rigid.grid.blocks, *catalog, tree.node(body.id).toHost);
        std::unordered_map<Block, Block, BlockHash> becomes;
        for (const auto& [block, cells] : tallyBlocks(blocks)) {
            const Substitute substitute = substituteFor((*catalog)[block.type()], block.shape(), own,
                                                        sourceGrid == size ? own : sourceGrid.value_or(own));
            const TypeId plain = substitute.isArmor ? catalog->find(Armor::of(substitute.id)->typeId())
                                                    : addGameType(*catalog, substitute.id);
            Block made = block.withType(catalog->configured(plain, catalog->settingsOf(block.type())));
            if (substitute.isArmor) {
                made = made.withOffset({}).withPose(nearestPose(block.pose(), ShapeSet::SpaceEngineers));
                result.reshapedBlocks += isIn(ShapeSet::SpaceEngineers, block.shape()) ? 0 : cells;
            } else if (substitute.isRolled) {
                made = made.withOrientation(
                    Orientation::of(block.orientation().rotation() * AxisMap::quarterTurns(2, 1)));
            }
            becomes[block] = catalog->normalized(made);
        }
        bodies.push_back(std::move(body));
        trees.push_back(withBlocksChanged(blocks, [&](Block block) { return becomes.at(block); }));
    }
    result.ship = Ship(catalog);
    result.ship.blockSizeM = metersOf(size);
    result.ship.attachments = ship.attachments;
    result.ship.setBodies(bodies);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        result.ship.setBlocks(bodies[i].id, trees[i]);
    return result;
}

} // namespace hw::blueprint
