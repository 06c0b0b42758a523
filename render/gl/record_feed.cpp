#include "render/gl/record_feed.h"

namespace hw {
namespace {

/// As many as 16-bit indices can number.
constexpr std::uint32_t recordsPerDraw = 16384;
constexpr GLuint recordAttribute = 0;

} // namespace

RecordFeed::RecordFeed(Gl& gl, std::optional<std::size_t> mostFetched)
    : gl_(gl), instanceArray_(gl, GlObject::Kind::VertexArray), indexArray_(gl, GlObject::Kind::VertexArray),
      cornerIndices_(gl, GlObject::Kind::Buffer) {
    GLint texels = 0;
    gl_.glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
    mostFetched_ = std::min<std::size_t>(mostFetched.value_or(isSoftware(gl_) ? texels : 0), texels);

    gl_.glBindVertexArray(instanceArray_);
    gl_.glEnableVertexAttribArray(recordAttribute);
    gl_.glVertexAttribDivisor(recordAttribute, 1);

    std::vector<std::uint16_t> indices;
    for (std::uint32_t record = 0; record < recordsPerDraw; ++record)
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<std::uint16_t>(4 * record + corner));
    gl_.glBindVertexArray(indexArray_);
    gl_.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, cornerIndices_);
    gl_.glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * 2, indices.data(), GL_STATIC_DRAW);
}

void RecordFeed::draw(const GridBuffers& grid, const std::vector<RecordRange>& ranges) {
    fetches(grid) ? drawFetched(ranges) : drawInstanced(grid, ranges);
}

/// OpenGL 3.3 has no first instance, so the attribute is pointed at each range.
void RecordFeed::drawInstanced(const GridBuffers& grid, const std::vector<RecordRange>& ranges) {
    gl_.glBindVertexArray(instanceArray_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, grid.buffer());
    for (const RecordRange& range : ranges) {
        gl_.glVertexAttribIPointer(recordAttribute, 4, GL_UNSIGNED_INT, sizeof(FaceRecord),
                                   bufferOffset(range.first * sizeof(FaceRecord)));
        gl_.glDrawArraysInstanced(GL_TRIANGLE_FAN, 0, 4, static_cast<GLsizei>(range.count));
    }
}

void RecordFeed::drawFetched(const std::vector<RecordRange>& ranges) {
    std::vector<GLsizei> indexCounts;
    std::vector<GLint> firstVertices;
    for (const RecordRange& range : ranges) {
        for (std::uint32_t done = 0; done < range.count; done += recordsPerDraw) {
            indexCounts.push_back(static_cast<GLsizei>(6 * std::min(range.count - done, recordsPerDraw)));
            firstVertices.push_back(static_cast<GLint>(4 * (range.first + done)));
        }
    }
    const std::vector<const void*> starts(indexCounts.size(), nullptr);
    gl_.glBindVertexArray(indexArray_);
    gl_.glMultiDrawElementsBaseVertex(GL_TRIANGLES, indexCounts.data(), GL_UNSIGNED_SHORT, starts.data(),
                                      static_cast<GLsizei>(starts.size()), firstVertices.data());
}

} // namespace hw
