#pragma once

#include "render/gl/grid_buffers.h"

namespace hw {

/// Hands a grid's records to the vertex shader: as instanced vertex attributes, one instance a record, or
/// fetched by vertex index from a buffer texture. Both read the same buffer, and give the same pixels.
class RecordFeed {
public:
    /// Buffers of up to `mostFetched` records are fetched by index, as far as the driver allows. The default
    /// is all of them on a software renderer, where that is measured to be faster, and none elsewhere.
    RecordFeed(Gl& gl, std::optional<std::size_t> mostFetched);

    /// Whether the program must be the FETCH variant, with the grid's texture.
    bool fetches(const GridBuffers& grid) const { return grid.capacity() <= mostFetched_; }
    void draw(const GridBuffers& grid, const std::vector<RecordRange>& ranges);

private:
    void drawInstanced(const GridBuffers& grid, const std::vector<RecordRange>& ranges);
    void drawFetched(const std::vector<RecordRange>& ranges);

    Gl& gl_;
    std::size_t mostFetched_ = 0;
    GlObject instanceArray_;
    GlObject indexArray_;
    GlObject cornerIndices_;
};

} // namespace hw
