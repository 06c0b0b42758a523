#pragma once

#include "core/mesh/display/chunk_mesher.h"

#include <array>
#include <bit>

namespace hw {

/// The faces of one direction in a chunk. Equal neighbours are merged greedily into rectangles.
class FaceSheets {
public:
    struct Style {
        std::uint32_t shading;
        std::uint32_t detail;
        std::uint8_t bucket;
        bool marked;
        friend bool operator==(const Style&, const Style&) = default;
    };

    void begin(Direction side) {
        axis_ = axisOf(side);
        u_ = (axis_ + 1) % 3;
        v_ = (axis_ + 2) % 3;
    }

    void add(const Cell& local, const Style& style) {
        const std::array<int, 3> at{local.x, local.y, local.z};
        usedSlices_ |= 1U << at[axis_];
        rows_[at[axis_]][at[v_]] |= 1U << at[u_];
        styles_[at[axis_]][at[v_]][at[u_]] = style;
    }

    /// Leaves the sheets empty.
    void mergeInto(ChunkRecords& records, const DisplayChunk& chunk) {
        for (; usedSlices_ != 0; usedSlices_ &= usedSlices_ - 1) {
            const int slice = std::countr_zero(usedSlices_);
            for (int row = 0; row < chunkSide; ++row)
                while (rows_[slice][row] != 0)
                    takeRectangle(slice, row, records, chunk);
        }
    }

private:
    void takeRectangle(int slice, int row, ChunkRecords& records, const DisplayChunk& chunk) {
        auto& rows = rows_[slice];
        const auto& styles = styles_[slice];
        const int first = std::countr_zero(rows[row]);
        const Style style = styles[row][first];
        const auto matching = [&](int at, int most) {
            int count = 0;
            while (count < most && styles[at][first + count] == style)
                ++count;
            return count;
        };
        const int width = matching(row, std::countr_one(rows[row] >> first));
        const std::uint32_t run = ~0U >> (chunkSide - width) << first;
        int end = row;
        do {
            rows[end++] &= ~run;
        } while (end < chunkSide && (rows[end] & run) == run && matching(end, width) == width);

        Cell local(slice);
        local[u_] = first;
        local[v_] = row;
        glm::ivec3 size(1);
        size[u_] = width;
        size[v_] = end - row;
        FaceRecord record{0, style.marked ? FaceRecord::markedBit : 0, style.shading, style.detail};
        record.setCells((chunk.coord * chunkSide + local) * (1 << chunk.level), size);
        records[style.bucket].push_back(record);
    }

    int axis_ = 0;
    int u_ = 1;
    int v_ = 2;
    std::uint32_t usedSlices_ = 0;
    std::array<std::array<std::uint32_t, chunkSide>, chunkSide> rows_{};
    /// Set only where `rows_` has a bit.
    std::array<std::array<std::array<Style, chunkSide>, chunkSide>, chunkSide> styles_;
};

} // namespace hw
