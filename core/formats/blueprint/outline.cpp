#include "core/formats/blueprint/outline.h"

#include "core/catalog/game_values.h"
#include "core/formats/blueprint/xml_values.h"
#include "core/storage/failure.h"
#include "core/text/plain_text.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw::blueprint {
namespace {

class OutlineReader {
    Q_DECLARE_TR_FUNCTIONS(OutlineReader)

public:
    OutlineReader(std::string_view document, Progress progress) : xml_(document), progress_(progress) {}

    Outline read() {
        outline_.root = xml_.root();
        if (outline_.root.name == "MyObjectBuilder_ShipBlueprintDefinition")
            outline_.ship = readShip(outline_.root);
        else if (outline_.root.name == "Definitions")
            xml_.forEachChild(outline_.root, [this](XmlElement& list) { readList(list); });
        else
            xml_.fail(
                tr("This is not a blueprint: its root element is “%1”.").arg(excerptOf(outline_.root.name)));
        xml_.finish(outline_.root);
        if (outline_.ship.grids.empty())
            throw FileError(tr("The file holds no ship: it has no blueprint or prefab with a grid."));
        return std::move(outline_);
    }

private:
    void readList(XmlElement& list) {
        const bool hasShip = !outline_.ship.grids.empty();
        const bool outranks =
            hasShip && list.name == "ShipBlueprints" && outline_.ship.list->name == "Prefabs";
        if (!outranks && (hasShip || (list.name != "ShipBlueprints" && list.name != "Prefabs")))
            return;
        std::optional<SourceShip> first;
        xml_.forEachChild(list, [&](XmlElement& entry) {
            if (first)
                ++first->laterShips;
            else
                first = readShip(entry);
        });
        if (first && !first->grids.empty()) {
            first->list = list;
            outline_.ship = std::move(*first);
        }
    }

    SourceShip readShip(XmlElement& element) {
        SourceShip ship;
        std::optional<SourceGrid> bareGrid;
        xml_.forEachChild(element, [&](XmlElement& child) {
            if (child.name == "Id") {
                ship.name = unescaped(child.attribute("Subtype").value_or(""));
                xml_.forEachChild(child, [&](XmlElement& part) {
                    if (part.name == "SubtypeId")
                        ship.name = xml_.text(part);
                });
                ship.idElement = child;
            } else if (child.name == "CubeGrids") {
                xml_.forEachChild(child, [&](XmlElement& grid) { ship.grids.push_back(readGrid(grid)); });
            } else if (child.name == "CubeGrid") {
                bareGrid = readGrid(child);
            }
        });
        ship.hasGridList = !ship.grids.empty();
        if (!ship.hasGridList && bareGrid)
            ship.grids.push_back(std::move(*bareGrid));
        ship.element = element;
        return ship;
    }

    SourceGrid readGrid(XmlElement& element) {
        constexpr int maxGrids = 100'000;
        if (++gridCount_ > maxGrids)
            xml_.fail(tr("The blueprint has more than %1 grids.").arg(maxGrids));
        SourceGrid grid;
        xml_.forEachChild(element, [&](XmlElement& child) {
            if (child.name == "GridSizeEnum") {
                const std::string size(trimmed(xml_.text(child)));
                if (size != "Large" && size != "Small")
                    xml_.fail(tr("The grid's size is “%1”, not Large or Small.").arg(excerptOf(size)));
                grid.size = size == "Large" ? GridSize::Large : GridSize::Small;
                grid.sizeElement = child;
            } else if (child.name == "DisplayName") {
                grid.name = xml_.text(child);
                grid.nameElement = child;
            } else if (child.name == "CubeBlocks") {
                xml_.forEachChild(child, [&](XmlElement& block) { grid.blocks.push_back(readBlock(block)); });
                grid.blocksElement = child;
            } else if (child.name == "PositionAndOrientation") {
                grid.pose = readPose(child);
                grid.poseElement = child;
            } else if (child.name == "EntityId") {
                grid.entityId = entityIdIn(xml_.text(child));
            } else {
                grid.others.push_back(xml_.close(child));
            }
        });
        grid.element = element;
        return grid;
    }

    Placement readPose(XmlElement& element) {
        glm::dvec3 position(0);
        glm::dvec3 forward(0, 0, -1);
        glm::dvec3 up(0, 1, 0);
        xml_.forEachChild(element, [&](XmlElement& child) {
            if (child.name == "Position" || child.name == "Forward" || child.name == "Up")
                (child.name == "Position" ? position
                 : child.name == "Up"     ? up
                                          : forward) = readVector(xml_, child);
        });
        // The vectors are rounded, so they are not quite square to each other.
        const glm::dvec3 right = glm::normalize(glm::cross(forward, up));
        const glm::dvec3 back = -glm::normalize(forward);
        const bool isTurn = std::abs(glm::length(right) * glm::length(back) - 1) < 1e-6;
        return {std::isfinite(glm::length(position)) ? position : glm::dvec3(0),
                isTurn ? glm::dmat3(right, glm::cross(back, right), back) : glm::dmat3(1)};
    }

    SourceBlock readBlock(XmlElement& element) {
        // More than fit the largest document, unless they are mere tags.
        constexpr int maxBlocks = 4'000'000;
        if (++blockCount_ > maxBlocks)
            xml_.fail(tr("The blueprint has more than %1 blocks.").arg(maxBlocks));
        if (blockCount_ % 1024 == 0)
            progress_.report(xml_.fractionRead());

        std::string_view type = element.attribute(":type").value_or(element.name);
        if (type.starts_with(builderPrefix))
            type.remove_prefix(builderPrefix.size());
        GameId id{unescaped(type), {}};
        SourceBlock block;
        glm::dvec3 mask = defaultColorMask;
        xml_.forEachChild(element, [&](XmlElement& child) {
            if (child.name == "SubtypeName") {
                id.subtype = xml_.text(child);
                block.placing[0] = child.whole();
            } else if (child.name == "Min") {
                block.min = readCell(child);
                block.placing[1] = child.whole();
            } else if (child.name == "BlockOrientation" || child.name == "Orientation") {
                block.orientation =
                    child.name == "Orientation" ? readQuaternion(child) : readOrientation(child);
                block.placing[2] = xml_.close(child).whole();
            } else if (child.name == "ColorMaskHSV") {
                mask = readVector(xml_, child);
            } else if (child.name == "BuiltBy" || child.name == "Owner") {
                block.hasOwner = true;
            } else {
                block.hasSettings = true;
                if (child.name == "EntityId")
                    block.entityId = entityIdIn(xml_.text(child));
            }
        });
        block.xml = element.whole();
        block.color = colorOfMask(mask);
        block.id = placeOf(id);
        return block;
    }

    std::uint32_t placeOf(const GameId& id) {
        const auto [entry, isNew] = places_.try_emplace(id, static_cast<std::uint32_t>(places_.size()));
        if (isNew)
            outline_.ids.push_back(id);
        if (places_.size() > limits::maxTypes)
            throw LimitExceeded(LimitExceeded::Kind::Types, limits::maxTypes + 1, limits::maxTypes);
        return entry->second;
    }

    Cell readCell(XmlElement& element) {
        const glm::dvec3 vector = readVector(xml_, element);
        for (const double value : {vector.x, vector.y, vector.z})
            if (value != std::floor(value) || value < limits::minCoordinate || value > limits::maxCoordinate)
                xml_.fail(tr("A block stands at %1, which is not a whole number from %2 to %3.")
                              .arg(value, 0, 'g', 12)
                              .arg(limits::minCoordinate)
                              .arg(limits::maxCoordinate));
        return Cell(vector);
    }

    Orientation readOrientation(const XmlElement& element) const {
        const auto direction = [&](std::string_view attribute) {
            const std::string_view name = element.attribute(attribute).value_or(attribute);
            const std::optional<Direction> found = gameDirectionNamed(name);
            if (!found)
                xml_.fail(tr("“%1” is not a direction.").arg(excerptOf(name)));
            return *found;
        };
        return Orientation::from(direction("Forward"), direction("Up")).value_or(Orientation());
    }

    /// Very old files turn their blocks so.
    Orientation readQuaternion(XmlElement& element) {
        double w = 1;
        const glm::dvec3 axis = readVector(xml_, element, &w);
        const auto turned = [&](const glm::dvec3& v) {
            return nearestDirection(v + 2.0 * glm::cross(axis, glm::cross(axis, v) + w * v));
        };
        return Orientation::from(turned({0, 0, -1}), turned({0, 1, 0})).value_or(Orientation());
    }

    XmlReader xml_;
    Progress progress_;
    Outline outline_;
    std::map<GameId, std::uint32_t> places_;
    int gridCount_ = 0;
    int blockCount_ = 0;
};

} // namespace

std::size_t Outline::mainPlace() const {
    return std::ranges::max_element(ship.grids, {},
                                    [](const SourceGrid& grid) { return grid.blocks.size(); }) -
           ship.grids.begin();
}

Outline outlineOf(std::string_view document, Progress progress) {
    return OutlineReader(document, progress).read();
}

} // namespace hw::blueprint
