#pragma once

#include "core/formats/mesh/read/mesh_note.h"
#include "core/formats/mesh/read/words.h"

namespace hw {

/// Walks through a file's lines, words or bytes. Going past the end throws: the file is cut.
class RecordReader {
public:
    explicit RecordReader(const QByteArray& bytes) : rest_(bytes.constData(), bytes.size()) {}

    /// Goes on to the next line that has words. What is left of this one is dropped.
    void nextLine();
    /// Empty at the end of the line, or at a comment that starts with #.
    std::string_view wordOfLine();
    std::string_view restOfLine() const { return line_; }
    /// These may stand on a later line.
    std::string_view word();
    double number() { return numberOf(word()); }
    double numberOf(std::string_view text) const;
    /// A number of items, each of which takes at least a byte.
    std::size_t countOf(double value) const;

    /// Those that follow the line.
    const char* bytes(std::size_t count) {
        if (count > rest_.size())
            throw MeshNote(MeshNote::Kind::Cut);
        rest_.remove_prefix(count);
        return rest_.data() - count;
    }

private:
    std::string_view rest_;
    std::string_view line_;
    qint64 lineNumber_ = 0;
};

} // namespace hw
