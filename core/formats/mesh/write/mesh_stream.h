#pragma once

#include <QByteArrayView>

#include <glm/vec3.hpp>

#include <bit>
#include <charconv>
#include <concepts>
#include <cstring>
#include <functional>
#include <string_view>
#include <vector>

namespace hw {

class OutputFile;

/// Gathers millions of small values into large writes. Numbers as text are the same in every locale.
class MeshStream {
public:
    explicit MeshStream(OutputFile& file);
    explicit MeshStream(QByteArray& bytes);

    /// What is not flushed is lost.
    void flush();

    /// The place of the next few bytes, which the caller must fill.
    char* take(std::size_t bytes) {
        char* const start = room(bytes);
        used_ += bytes;
        return start;
    }
    /// As the value lies in memory.
    template <class Value>
    void raw(const Value& value) {
        static_assert(std::endian::native == std::endian::little, "Mesh files are little-endian.");
        std::memcpy(take(sizeof value), &value, sizeof value);
    }

    MeshStream& operator<<(std::string_view text);
    MeshStream& operator<<(char letter) {
        raw(letter);
        return *this;
    }
    template <class Number>
    requires std::is_arithmetic_v<Number> MeshStream& operator<<(Number number) {
        constexpr std::size_t longest = 32;
        char* const start = room(longest);
        used_ += std::to_chars(start, start + longest, number).ptr - start;
        return *this;
    }
    MeshStream& operator<<(const glm::vec3& vector) {
        return *this << vector.x << ' ' << vector.y << ' ' << vector.z;
    }

private:
    char* room(std::size_t bytes) {
        if (used_ + bytes > buffer_.size())
            flush();
        return buffer_.data() + used_;
    }

    std::function<void(QByteArrayView)> sink_;
    std::vector<char> buffer_ = std::vector<char>(1 << 18);
    std::size_t used_ = 0;
};

} // namespace hw
