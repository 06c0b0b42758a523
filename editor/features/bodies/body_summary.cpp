#include "editor/features/bodies/body_summary.h"

#include "core/edit/bodies/twins.h"
#include "core/model/transform.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct BodySummaryText {
    Q_DECLARE_TR_FUNCTIONS(hw::BodySummaryText)
};

} // namespace

BodySummary summarizeBody(const Ship& ship, const Overlaps& overlaps, BodyId id) {
    const BodyTree& bodies = ship.bodies();
    const BodyTree::Node& node = bodies.node(id);
    BodySummary summary{{}, overlaps.lost(id), {}};
    QStringList& sentences = summary.sentences;
    if (!ship.hasBodies())
        sentences << BodySummaryText::tr(
            "Select some blocks and make a body of them, or add an empty body and draw in it.");
    else if (bodies.isLayer(id))
        sentences
            << BodySummaryText::tr("A layer of “%1”.").arg(QString::fromStdString(bodies[node.host].name));
    else if (id != mainBody)
        sentences << BodySummaryText::tr("A grid of its own.");
    if (const auto others = static_cast<int>(bodies.sharersOf(id).size()) - 1; others > 0)
        sentences << BodySummaryText::tr("It shares its blocks with %n linked body(s).", nullptr, others);
    if (withTwins(ship, id).size() > 1)
        sentences << BodySummaryText::tr("Its mirror image moves with it.");

    const Octree& kept = overlaps.kept(id);
    for (const Body& earlier : std::span(bodies.all()).first(bodies.placeOf(id))) {
        const BodyTree::Node& other = bodies.node(earlier.id);
        if (other.host != node.host || overlaps.lost(earlier.id).empty())
            continue;
        const Motion toOwn = node.toHost.inverse() * other.toHost;
        const Octree near = within(overlaps.lost(earlier.id), toOwn.inverse()(kept.bounds()));
        summary.covering = overlaid(summary.covering, within(kept, movedCells(near, toOwn)));
    }
    if (!summary.covering.empty())
        sentences << BodySummaryText::tr(
            "It wins %Ln cell(s), shown in blue, from layers higher in the list.", nullptr,
            static_cast<int>(summary.covering.cellCount()));
    if (!summary.lost.empty())
        sentences << BodySummaryText::tr("It loses %Ln cell(s), shown in red, to layers lower in the list.",
                                         nullptr, static_cast<int>(summary.lost.cellCount()));
    return summary;
}

} // namespace hw
