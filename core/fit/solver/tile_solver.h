#pragma once

#include "core/fit/solver/effort.h"
#include "core/fit/solver/labelling.h"
#include "core/fit/solver/plane_poses.h"

namespace hw::fit {

enum class SiteState : std::uint8_t {
    Open,
    Settled,
    /// It will take the image of another site's label.
    Following
};

/// Chooses the labels of all open sites in a box together. Its buffers are large, so a thread keeps one.
class TileSolver {
public:
    TileSolver(Labelling& labelling, std::vector<SiteState>& states, const Effort& effort,
               PlanePoses& planes);
    ~TileSolver();

    /// Settles the `sites`, which lie in `tile`. It reads the sites within four cells of it.
    void solve(const std::vector<std::uint32_t>& sites, const Box& tile);

private:
    struct Node;

    void gather(const std::vector<std::uint32_t>& sites, const Box& tile);
    void makeShortlist(Node& node);
    void chooseOptions(Node& node, bool hasLabels);
    void addEdges(std::uint32_t number);

    Labelling& labelling_;
    std::vector<SiteState>& states_;
    Effort effort_;
    PlanePoses& planes_;
    std::vector<Node> nodes_;
    MessagePassing graph_;
    OctreeReader around_{labelling_.surface.around};
    std::vector<Label> likely_;
};

} // namespace hw::fit
