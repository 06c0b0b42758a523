#include "core/model/bodies/body_blocks.h"

namespace hw {

const Octree& BodyBlocks::operator[](BodyId id) const {
    static const Octree none;
    const Page* const page = pageAt(id / pageSize);
    return page ? (*page)[id % pageSize] : none;
}

void BodyBlocks::set(BodyId id, Octree blocks) {
    if ((*this)[id].isSameTree(blocks))
        return;
    const std::size_t number = id / pageSize;
    auto page = pageAt(number) ? std::make_shared<Page>(*pageAt(number)) : std::make_shared<Page>();
    (*page)[id % pageSize] = std::move(blocks);
    auto pages = pages_ ? std::make_shared<Pages>(*pages_) : std::make_shared<Pages>();
    pages->resize(std::max(pages->size(), number + 1));
    (*pages)[number] = std::move(page);
    pages_ = std::move(pages);
}

std::vector<BodyId> BodyBlocks::differencesTo(const BodyBlocks& other) const {
    std::vector<BodyId> ids;
    const std::size_t pages = pages_ == other.pages_ ? 0 : std::max(pageCount(), other.pageCount());
    for (BodyId page = 0; page < pages; ++page) {
        if (pageAt(page) == other.pageAt(page))
            continue;
        for (BodyId id = page * pageSize; id < (page + 1) * pageSize; ++id)
            if (!(*this)[id].isSameTree(other[id]))
                ids.push_back(id);
    }
    return ids;
}

} // namespace hw
