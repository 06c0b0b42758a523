#include "core/model/bodies/body_tree.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace hw {

const BodyTreePtr& BodyTree::plain() {
    static const BodyTreePtr tree = std::make_shared<const BodyTree>(std::vector<Body>(1));
    return tree;
}

BodyTree::BodyTree(std::vector<Body> bodies, std::optional<BodyId> isolated)
    : bodies_(std::move(bodies)), isolated_(isolated), nodes_(bodies_.size()) {
    if (bodies_.size() > limits::maxBodies)
        throw BodyError(BodyError::Kind::TooManyBodies);
    index();
    std::unordered_set<std::string_view> names;
    for (const Body& body : bodies_) {
        requireValid(body);
        if (!names.insert(body.name).second)
            throw BodyError(BodyError::Kind::RepeatedName, body.name);
        if (!contains(mainBody) || !contains(body.parent) || (body.copyOf && !contains(*body.copyOf)))
            throw BodyError(BodyError::Kind::MissingBody, body.name);
    }
    if (isolated_ && !contains(*isolated_))
        isolated_.reset();
    sortIntoBranches();
    followLinks();
    pose();
    findVisible();
}

void BodyTree::index() {
    places_.clear();
    for (std::size_t place = 0; place < bodies_.size(); ++place) {
        const BodyId id = bodies_[place].id;
        if (id >= limits::maxBodies)
            throw BodyError(BodyError::Kind::TooManyBodies);
        if (contains(id))
            throw std::invalid_argument("two bodies have one id");
        places_.resize(std::max<std::size_t>(places_.size(), id + 1), absent);
        places_[id] = place;
    }
    if (bodies_.empty())
        throw std::invalid_argument("a ship has a main body");
}

void BodyTree::sortIntoBranches() {
    std::vector<std::vector<std::size_t>> children(bodies_.size());
    for (std::size_t place = 0; place < bodies_.size(); ++place)
        if (bodies_[place].id != mainBody)
            children[placeOf(bodies_[place].parent)].push_back(place);

    std::vector<Body> sorted;
    sorted.reserve(bodies_.size());
    std::vector<bool> reached(bodies_.size());
    const auto visit = [&](const auto& self, std::size_t place, int depth) -> void {
        if (depth > limits::maxBodyDepth)
            throw BodyError(BodyError::Kind::TooDeep, bodies_[place].name);
        const std::size_t first = sorted.size();
        reached[place] = true;
        sorted.push_back(std::move(bodies_[place]));
        for (const std::size_t child : children[place])
            self(self, child, depth + 1);
        nodes_[first].depth = depth;
        nodes_[first].branchSize = sorted.size() - first;
    };
    visit(visit, placeOf(mainBody), 0);
    if (sorted.size() < bodies_.size()) {
        // The first that was not reached may only hang from the cycle. Going up far enough ends within it.
        std::size_t place = std::ranges::find(reached, false) - reached.begin();
        for (std::size_t step = 0; step < bodies_.size(); ++step)
            place = placeOf(bodies_[place].parent);
        throw BodyError(BodyError::Kind::ParentCycle, bodies_[place].name);
    }
    bodies_ = std::move(sorted);
    index();
}

void BodyTree::followLinks() {
    enum class State : std::uint8_t { New, OnPath, Done };
    std::vector<State> states(size(), State::New);
    bodies_.front().symmetry = {};
    for (std::size_t first = 0; first < size(); ++first) {
        std::vector<std::size_t> path;
        std::size_t at = first;
        while (states[at] != State::Done) {
            const std::optional<BodyId> source = bodies_[at].copyOf;
            if (!source) {
                nodes_[at].owner = bodies_[at].id;
                break;
            }
            if (std::exchange(states[at], State::OnPath) == State::OnPath)
                throw BodyError(BodyError::Kind::CopyCycle, bodies_[at].name);
            path.push_back(std::exchange(at, placeOf(*source)));
        }
        for (auto copy = path.rbegin(); copy != path.rend(); at = *copy++) {
            nodes_[*copy].owner = nodes_[at].owner;
            nodes_[*copy].mirror = nodes_[at].mirror ^ bodies_[*copy].mirror;
            bodies_[*copy].scale = bodies_[at].scale;
            bodies_[*copy].symmetry = {};
            states[*copy] = State::Done;
        }
        nodes_[placeOf(nodes_[first].owner)].sharers.push_back(bodies_[first].id);
        if (!bodies_[first].copyOf)
            owners_.push_back(bodies_[first].id);
    }
}

void BodyTree::pose() {
    for (std::size_t place = 1; place < size(); ++place) {
        const Body& body = bodies_[place];
        Node& made = nodes_[place];
        made.frame = node(body.parent).frame * body.inParent(body.joint ? body.joint->value : 0);
        made.placement = ownCells(body.id) * Placement::of({mirrorMap(made.mirror)});
        findHost(body, made);
    }
}

/// The host is the highest body on whose lattice it lies, with no joint between the two.
void BodyTree::findHost(const Body& body, Node& made) const {
    made.host = body.id;
    made.toHost = {mirrorMap(made.mirror)};
    Placement inAbove = Placement::scaling(glm::dvec3(body.scale)) * Placement::of(made.toHost);
    for (const Body* below = &body; below->id != mainBody && !below->joint && !below->ownGrid;) {
        inAbove = below->inParent(0) * inAbove;
        below = &(*this)[below->parent];
        if (isLayer(below->id))
            continue;
        if (const auto motion = (Placement::scaling(glm::dvec3(1 / below->scale)) * inAbove).asMotion()) {
            made.host = below->id;
            made.toHost = *motion;
        }
    }
}

void BodyTree::findVisible() {
    for (std::size_t place = 0; place < size(); ++place) {
        const Body& body = bodies_[place];
        // The main body is above all others, so its flags are for its own blocks alone.
        const bool inherits = body.parent != mainBody;
        const bool holdsIsolated = isolated_ && isInBranch(*isolated_, body.id);
        nodes_[place].visible = (!body.hidden || holdsIsolated) && (!inherits || node(body.parent).visible);
        nodes_[place].locked = body.locked || (inherits && node(body.parent).locked);
    }
    if (!isolated_)
        return;
    std::vector<bool> isShown(places_.size());
    for (const Body& body : *isolated_ == mainBody ? branch(mainBody).first(1) : branch(*isolated_))
        isShown[node(body.id).owner] = true;
    for (std::size_t place = 0; place < size(); ++place)
        nodes_[place].visible = nodes_[place].visible && isShown[nodes_[place].owner];
}

const Body* BodyTree::named(std::string_view name) const {
    const auto found = std::ranges::find(bodies_, name, &Body::name);
    return found == bodies_.end() ? nullptr : &*found;
}

Placement BodyTree::ownCells(BodyId id) const {
    return {node(id).frame.position, node(id).frame.basis * (*this)[id].scale};
}

} // namespace hw
