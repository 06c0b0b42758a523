#pragma once

#include "core/model/bodies/body.h"

#include <memory>
#include <span>

namespace hw {

/// A ship's bodies, with all that follows from their poses and links. It never changes once it is made.
/// It holds no blocks, so an edit costs the same however many bodies there are.
class BodyTree {
public:
    /// What follows for one body.
    struct Node {
        /// From its frame, as posed, to the ship's. It is rigid.
        Placement frame;
        /// From the cells in which its blocks are stored to ship's cells.
        Placement placement;
        /// The body that owns its blocks: itself, unless it is a linked copy.
        BodyId owner = mainBody;
        /// As `Body::mirror`, from the owner's cells to its own.
        unsigned mirror = 0;
        /// The body whose grid it counts into: itself, unless it is a layer.
        BodyId host = mainBody;
        /// From its stored cells to the host's own.
        Motion toHost;
        /// Whether the editor draws it.
        bool visible = true;
        /// Whether it or a body above it is locked.
        bool locked = false;
        int depth = 0;
        /// The bodies in its branch, itself included.
        std::size_t branchSize = 1;
        /// Of an owner: itself and its linked copies.
        std::vector<BodyId> sharers;
    };

    /// The main body alone.
    static const std::shared_ptr<const BodyTree>& plain();

    /// Siblings keep their order. Ids must be unique, and below `limits::maxBodies`. Throws BodyError.
    explicit BodyTree(std::vector<Body> bodies, std::optional<BodyId> isolated = {});

    /// Each is followed by its branch, so the main body is first and parents come before their children.
    const std::vector<Body>& all() const { return bodies_; }
    std::size_t size() const { return bodies_.size(); }
    bool contains(BodyId id) const { return id < places_.size() && places_[id] != absent; }
    /// Its place in `all`.
    std::size_t placeOf(BodyId id) const { return places_[id]; }
    const Body& operator[](BodyId id) const { return bodies_[places_[id]]; }
    const Node& node(BodyId id) const { return nodes_[places_[id]]; }
    /// Null where there is none.
    const Body* named(std::string_view name) const;

    /// The body and all below it.
    std::span<const Body> branch(BodyId id) const { return {&(*this)[id], node(id).branchSize}; }
    bool isInBranch(BodyId id, BodyId top) const { return placeOf(id) - placeOf(top) < node(top).branchSize; }
    bool isLayer(BodyId id) const { return node(id).host != id; }
    /// All that show the body's blocks, itself included.
    const std::vector<BodyId>& sharersOf(BodyId id) const { return node(node(id).owner).sharers; }
    bool isShared(BodyId id) const { return sharersOf(id).size() > 1; }
    bool areLinked(BodyId a, BodyId b) const { return node(a).owner == node(b).owner; }
    /// The bodies that are not linked copies.
    const std::vector<BodyId>& owners() const { return owners_; }
    /// From the body's own cells, in which its pivot and sockets are, to ship's cells.
    Placement ownCells(BodyId id) const;
    glm::dvec3 pivotOf(BodyId id) const { return ownCells(id)((*this)[id].pivot); }

    /// While a body is isolated, only its branch and their linked copies are visible.
    const std::optional<BodyId>& isolated() const { return isolated_; }

    friend bool operator==(const BodyTree& a, const BodyTree& b) {
        return &a == &b || (a.isolated_ == b.isolated_ && a.bodies_ == b.bodies_);
    }

private:
    static constexpr std::size_t absent = SIZE_MAX;

    void index();
    void sortIntoBranches();
    void followLinks();
    void pose();
    void findHost(const Body& body, Node& made) const;
    void findVisible();

    std::vector<Body> bodies_;
    std::optional<BodyId> isolated_;
    std::vector<Node> nodes_;
    /// By id.
    std::vector<std::size_t> places_;
    std::vector<BodyId> owners_;
};

using BodyTreePtr = std::shared_ptr<const BodyTree>;

} // namespace hw
