#pragma once

#include <QCoreApplication>

#include <exception>

namespace hw {

/// A fault or a warning from the reading process, which has no translations. Faults are thrown.
struct MeshNote : std::exception {
    enum class Kind : std::uint8_t {
        Misnamed,
        NotThisFormat,
        Cut,
        NoModelInArchive,
        Unreadable,
        NoTriangles,
        MissingVertex,
        NotFinite,
        NoExtent,
        OutOfMemory,
        MissingPart,
        LastLineDropped,
        MissingMaterials,
        MissingTexture,
        BadTexture,
    };

    MeshNote(Kind noteKind, QString noteDetail = {}) : kind(noteKind), detail(std::move(noteDetail)) {}
    const char* what() const noexcept override { return "bad mesh"; }
    /// The sentence for the user.
    QString text() const;

    Kind kind;
    /// The name of a format or a file, or Assimp's own words.
    QString detail;

    Q_DECLARE_TR_FUNCTIONS(MeshNote)
};

} // namespace hw
