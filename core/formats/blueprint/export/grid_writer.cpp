#include "core/formats/blueprint/export/grid_writer.h"

#include "core/formats/blueprint/export/grid_caches.h"
#include "core/formats/blueprint/grid_bodies.h"
#include "core/storage/failure.h"

namespace hw::blueprint {
namespace {

struct GridWriterText {
    Q_DECLARE_TR_FUNCTIONS(GridWriterText)
};

/// New lines are indented as their neighbours are, within reason: every one repeats it.
std::string leadOf(const XmlPatch& patch, std::string_view place) {
    return std::string(patch.blanksBefore(place).substr(0, 32));
}

std::string poseElement(const Placement& pose, std::string_view lead) {
    const std::string inner = std::string(lead) + "  ";
    return "<PositionAndOrientation>" + inner + vectorElement("Position", tidied(pose.position)) + inner +
           vectorElement("Forward", glm::vec3(tidied(-pose.basis[2]))) + inner +
           vectorElement("Up", glm::vec3(tidied(pose.basis[1]))) + std::string(lead) +
           "</PositionAndOrientation>";
}

void setElement(XmlPatch& patch, const SourceGrid& grid, const std::optional<XmlElement>& old,
                std::string element) {
    if (old)
        patch.replace(old->whole(), std::move(element));
    else
        patch.insertAfter(grid.element.startTag, std::move(element));
}

} // namespace

GridWriter::GridWriter(const Matching& matching, Entities& entities, std::string shipName, Progress progress)
    : matching_(matching), entities_(entities), shipName_(std::move(shipName)), progress_(progress),
      blocks_(matching, entities), groups_(matching, entities),
      toWorld_(cellsInWorld(matching.outline.mainGrid().pose, gridSizeFor(matching.ship.blockSizeM))) {}

Placement GridWriter::poseOf(const ExportGrid& grid) const {
    return toWorld_ * matching_.ship.bodies().node(grid.body).placement *
           cellsInWorld({}, grid.size).inverse();
}

void GridWriter::patchHeader(XmlPatch& patch, const ExportGrid& grid, std::string_view lead) const {
    const SourceGrid& source = matching_.outline.ship.grids[grid.source.value()];
    const Body& body = matching_.ship.bodies()[grid.body];
    const BodyId was = matching_.original.bodies[grid.source.value()].value();
    const bool isResized = matching_.ship.blockSizeM != matching_.original.ship.blockSizeM;
    if (grid.body != mainBody && (isResized || !matching_.ship.bodies().node(grid.body).placement.isNear(
                                                   matching_.original.ship.bodies().node(was).placement)))
        setElement(patch, source, source.poseElement, poseElement(poseOf(grid), lead));
    if (grid.size != source.size)
        setElement(patch, source, source.sizeElement, textElement("GridSizeEnum", gameNameOf(grid.size)));
    const std::string& sourceName = matching_.outline.ship.name;
    if (body.name != matching_.original.ship.bodies()[was].name &&
        (grid.body != mainBody || !source.blocks.empty()))
        setElement(patch, source, source.nameElement, textElement("DisplayName", body.name));
    else if (grid.body == mainBody && source.nameElement && source.name == sourceName &&
             shipName_ != sourceName)
        patch.setText(*source.nameElement, shipName_);
}

void GridWriter::patchKeptGrid(XmlPatch& patch, std::size_t place) {
    const ExportGrid& grid = matching_.grids[place];
    const SourceGrid& source = matching_.outline.ship.grids[grid.source.value()];
    if (!source.blocksElement || source.blocksElement->isSelfClosing())
        throw FileError(GridWriterText::tr("The blueprint that this ship came from has no list of blocks."));
    const std::string_view endTag = source.blocksElement->endTag;
    const std::string lead = leadOf(patch, endTag);
    patchHeader(patch, grid, lead);
    blocks_.patchSourceBlocks(patch, grid);
    patch.streamAfter(patch.blanksBefore(endTag).substr(0, 0), [this, place, lead](const TextSink& sink) {
        blocks_.writeAddedBlocks(place, lead + "  ", sink, progress_.step(place, matching_.grids.size()));
    });
    patchGridCaches(patch, matching_, grid);
    if (const std::optional<std::string> groups = groups_.elementOf(place, lead)) {
        const auto old = std::ranges::find(source.others, "BlockGroups", &XmlElement::name);
        if (old == source.others.end())
            patch.insertAfter(endTag, lead + *groups);
        else
            patch.replace(old->whole(), *groups);
    }
}

/// A grid that is not shown goes along with the main one.
void GridWriter::patchHiddenGrid(XmlPatch& patch, const SourceGrid& source) const {
    const std::optional<std::size_t> main = matching_.keeperOf(matching_.outline.mainPlace());
    const Motion motion = main ? matching_.grids[*main].motion : Motion();
    if (source.poseElement && motion != Motion() && !motion.map.isReflection())
        patch.replace(source.poseElement->whole(),
                      poseElement(toWorld_ * Placement::of(motion) * toWorld_.inverse() * source.pose,
                                  leadOf(patch, source.poseElement->startTag)));
}

void GridWriter::writeNewGrid(std::size_t place, std::int64_t entityId, const std::string& lead,
                              const TextSink& sink) {
    const ExportGrid& grid = matching_.grids[place];
    const std::string inner = lead + "  ";
    sink(lead + "<CubeGrid>" + inner + textElement("EntityId", std::to_string(entityId)) + inner +
         textElement("PersistentFlags", "CastShadows InScene") + inner + poseElement(poseOf(grid), inner) +
         inner + textElement("GridSizeEnum", gameNameOf(grid.size)) + inner + "<CubeBlocks>");
    blocks_.writeAddedBlocks(place, inner + "  ", sink, progress_.step(place, matching_.grids.size()));
    sink(inner + "</CubeBlocks>");
    if (const std::optional<std::string> groups = groups_.elementOf(place, inner))
        sink(inner + *groups);
    sink(inner + textElement("DisplayName", matching_.ship.bodies()[grid.body].name) + lead + "</CubeGrid>");
}

void GridWriter::patchGrids(XmlPatch& patch) {
    const std::vector<SourceGrid>& sources = matching_.outline.ship.grids;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        if (const std::optional<std::size_t> place = matching_.keeperOf(source))
            patchKeptGrid(patch, *place);
        else if (matching_.original.bodies[source])
            patch.replace(sources[source].element.whole(), {});
        else
            patchHiddenGrid(patch, sources[source]);
    }
    const std::string_view last = sources.back().element.whole();
    for (std::size_t place = 0; place < matching_.grids.size(); ++place)
        if (!matching_.grids[place].source)
            patch.streamAfter(last, [this, place, id = entities_.newId(), lead = leadOf(patch, last)](
                                        const TextSink& sink) { writeNewGrid(place, id, lead, sink); });
}

} // namespace hw::blueprint
