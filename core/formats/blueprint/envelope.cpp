#include "core/formats/blueprint/envelope.h"

namespace hw::blueprint {
namespace {

constexpr const char* blueprintType = "MyObjectBuilder_ShipBlueprintDefinition";
constexpr const char* schemaInstance = "http://www.w3.org/2001/XMLSchema-instance";

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

void removeOwnersBelow(XmlReader& reader, XmlElement& parent, XmlPatch& patch) {
    // A blueprint's display name is its author's; that of a grid or a block is its own.
    const bool namesPlayer = isOneOf(parent.name, {"ShipBlueprint", "Prefab", blueprintType});
    reader.forEachChild(parent, [&](XmlElement& child) {
        if (isOneOf(child.name, {"Owner", "BuiltBy", "OwnerSteamId"}) ||
            (namesPlayer && child.name == "DisplayName"))
            patch.remove(reader.close(child).whole());
        else
            removeOwnersBelow(reader, child, patch);
    });
}

void patchLayout(XmlPatch& patch, const Outline& outline) {
    const SourceShip& ship = outline.ship;
    const std::string declaration = std::string(" xmlns:xsi=\"") + schemaInstance + "\"";
    if (!ship.list) {
        patch.insertBefore(ship.element.startTag, "<Definitions" + declaration + ">\n<ShipBlueprints>\n");
        patch.insertAfter(ship.element.endTag, "\n</ShipBlueprints>\n</Definitions>");
    } else if (!outline.root.attribute("xmlns:xsi")) {
        patch.insertAfter(outline.root.name, declaration);
    }
    if (!ship.hasGridList) {
        patch.insertBefore(ship.grids.front().element.whole(), "<CubeGrids>");
        patch.insertAfter(ship.grids.front().element.whole(), "</CubeGrids>");
    }
    if (ship.list && ship.list->name == "ShipBlueprints")
        return;
    patch.rename(ship.element, "ShipBlueprint");
    if (const std::optional<std::string_view> type = ship.element.attribute(":type"))
        patch.replace(*type, blueprintType);
    else
        patch.setAttribute(ship.element, "xsi:type", blueprintType);
    if (ship.list && ship.laterShips == 0) {
        patch.rename(*ship.list, "ShipBlueprints");
    } else if (ship.list) {
        patch.replace(ship.list->name, "ShipBlueprints");
        patch.insertAfter(ship.element.endTag, "</ShipBlueprints>" + std::string(ship.list->startTag));
    }
}

std::string idElement(const std::string& name) {
    return std::string("<Id Type=\"") + blueprintType + "\" Subtype=\"" + escaped(name) + "\" />";
}

} // namespace

std::string emptyDocument() {
    return R"(<?xml version="1.0"?>
<Definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <ShipBlueprints>
    <ShipBlueprint xsi:type="MyObjectBuilder_ShipBlueprintDefinition">
      <Id Type="MyObjectBuilder_ShipBlueprintDefinition" Subtype="" />
      <CubeGrids>
        <CubeGrid>
          <EntityId>1</EntityId>
          <PersistentFlags>CastShadows InScene</PersistentFlags>
          <PositionAndOrientation>
            <Position x="0" y="0" z="0" />
            <Forward x="0" y="0" z="-1" />
            <Up x="0" y="1" z="0" />
          </PositionAndOrientation>
          <GridSizeEnum>Large</GridSizeEnum>
          <CubeBlocks>
          </CubeBlocks>
          <DisplayName />
        </CubeGrid>
      </CubeGrids>
    </ShipBlueprint>
  </ShipBlueprints>
</Definitions>
)";
}

std::string withoutOwners(std::string_view document) {
    XmlReader reader(document);
    XmlPatch patch(document);
    XmlElement root = reader.root();
    removeOwnersBelow(reader, root, patch);
    return patch.result();
}

void patchEnvelope(XmlPatch& patch, const Outline& outline, const std::string& name) {
    const SourceShip& ship = outline.ship;
    const bool isPrefab = ship.list && ship.list->name == "Prefabs";
    if (!ship.idElement)
        patch.insertAfter(ship.element.startTag, idElement(name));
    else if (isPrefab || name != ship.name)
        patch.replace(ship.idElement->whole(), idElement(name));
    patchLayout(patch, outline);
}

} // namespace hw::blueprint
