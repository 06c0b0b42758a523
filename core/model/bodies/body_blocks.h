#pragma once

#include "core/model/bodies/body.h"
#include "core/model/octree.h"

namespace hw {

/// An octree for each body. Like an octree, it shares all that a change leaves alone, so a copy costs a
/// pointer, and two are compared in the time of what differs.
class BodyBlocks {
public:
    /// Empty for a body that was never set.
    const Octree& operator[](BodyId id) const;
    void set(BodyId id, Octree blocks);
    /// The bodies whose trees are not unchanged copies of each other.
    std::vector<BodyId> differencesTo(const BodyBlocks& other) const;

private:
    static constexpr BodyId pageSize = 32;
    using Page = std::array<Octree, pageSize>;
    using Pages = std::vector<std::shared_ptr<const Page>>;

    std::size_t pageCount() const { return pages_ ? pages_->size() : 0; }
    const Page* pageAt(std::size_t page) const {
        return page < pageCount() ? (*pages_)[page].get() : nullptr;
    }

    std::shared_ptr<const Pages> pages_;
};

} // namespace hw
