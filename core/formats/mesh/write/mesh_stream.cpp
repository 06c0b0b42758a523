#include "core/formats/mesh/write/mesh_stream.h"

#include "core/storage/output_file.h"

#include <utility>

namespace hw {

MeshStream::MeshStream(OutputFile& file) : sink_([&file](QByteArrayView piece) { file.write(piece); }) {}

MeshStream::MeshStream(QByteArray& bytes) : sink_([&bytes](QByteArrayView piece) { bytes.append(piece); }) {}

void MeshStream::flush() {
    sink_({buffer_.data(), static_cast<qsizetype>(std::exchange(used_, 0))});
}

MeshStream& MeshStream::operator<<(std::string_view text) {
    while (!text.empty()) {
        const std::size_t size = std::min(text.size(), buffer_.size());
        std::memcpy(take(size), text.data(), size);
        text.remove_prefix(size);
    }
    return *this;
}

} // namespace hw
