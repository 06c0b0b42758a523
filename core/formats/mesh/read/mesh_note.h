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
        NothingVisible,
        OutOfMemory,
        MissingPart,
        CutPart,
        Invalid,
        InvalidLine,
        NotACount,
        RequiredExtension,
        LastLineDropped,
        MissingMaterials,
        UnknownMaterial,
        MissingTexture,
        BadTexture,
        UnplacedTexture,
        LeftOut,
        ColorsLeftOut,
        LinesLeftOut,
        InvisibleMaterial,
        InvisibleMaterialKept,
        NegativeVolume,
    };

    MeshNote(Kind noteKind, QString noteDetail = {}) : kind(noteKind), detail(std::move(noteDetail)) {}
    const char* what() const noexcept override { return "bad mesh"; }
    /// The sentence for the user.
    QString text() const;

    Kind kind;
    /// The name of a format, a file or one of its parts, or a library's own words.
    QString detail;

    Q_DECLARE_TR_FUNCTIONS(MeshNote)
};

/// The item that a file names by its place. Throws where there is none; `what` is the format's word for it.
template <class List>
auto& itemOf(List& list, std::int64_t place, const char* what) {
    if (place < 0 || place >= std::ssize(list))
        throw MeshNote(MeshNote::Kind::Invalid, QString("%1 %2").arg(what).arg(place));
    return list[place];
}

} // namespace hw
