#pragma once

#include "render/gl/gl.h"
#include "render/scene/grid_chunks.h"

namespace hw {

/// A grid's chunks, with the GPU's copy of their records.
class GridBuffers {
public:
    explicit GridBuffers(Gl& gl);

    GridChunks& chunks() { return chunks_; }
    DisplayMesh& mesh() { return chunks_.mesh(); }

    /// Sends the pages that changed, and returns their size in bytes.
    std::uint64_t upload();
    /// Makes room for that many records. Where the driver has none it throws, and keeps what it had.
    void grow(std::size_t records);

    std::size_t capacity() const { return capacity_; }
    GLuint buffer() const { return buffer_; }
    /// The same as a buffer texture, with one texel for each record up to the driver's limit.
    GLuint texture() const { return texture_; }

private:
    Gl& gl_;
    GridChunks chunks_;
    GlObject buffer_;
    GlObject texture_;
    std::size_t capacity_ = 0;
};

} // namespace hw
