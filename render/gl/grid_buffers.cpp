#include "render/gl/grid_buffers.h"

namespace hw {
namespace {

GLsizeiptr bytesOfRecords(std::size_t records) {
    return static_cast<GLsizeiptr>(records * sizeof(FaceRecord));
}

} // namespace

GridBuffers::GridBuffers(Gl& gl)
    : gl_(gl), buffer_(gl, GlObject::Kind::Buffer), texture_(gl, GlObject::Kind::Texture) {}

/// The records move within the GPU: nothing is sent again.
void GridBuffers::grow(std::size_t records) {
    GlObject larger(gl_, GlObject::Kind::Buffer);
    gl_.glBindBuffer(GL_COPY_WRITE_BUFFER, larger);
    gl_.glBufferData(GL_COPY_WRITE_BUFFER, bytesOfRecords(records), nullptr, GL_DYNAMIC_DRAW);
    checkErrors(gl_);
    if (capacity_ > 0) {
        gl_.glBindBuffer(GL_COPY_READ_BUFFER, buffer_);
        gl_.glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, bytesOfRecords(capacity_));
    }
    buffer_.swap(larger);
    capacity_ = records;
    gl_.glBindTexture(GL_TEXTURE_BUFFER, texture_);
    gl_.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_);
}

std::uint64_t GridBuffers::upload() {
    const std::span<const FaceRecord> records = mesh().store().records();
    if (records.size() > capacity_)
        grow(records.size() * 5 / 4 + 1024);
    std::uint64_t bytes = 0;
    for (const RecordRange& range : mesh().store().takeDirtyRanges()) {
        gl_.glBindBuffer(GL_COPY_WRITE_BUFFER, buffer_);
        gl_.glBufferSubData(GL_COPY_WRITE_BUFFER, bytesOfRecords(range.first), bytesOfRecords(range.count),
                            &records[range.first]);
        bytes += bytesOfRecords(range.count);
    }
    return bytes;
}

} // namespace hw
