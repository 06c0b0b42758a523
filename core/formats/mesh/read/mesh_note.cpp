#include "core/formats/mesh/read/mesh_note.h"

namespace hw {

QString MeshNote::text() const {
    switch (kind) {
    case Kind::Misnamed:
        return tr("The file's content is %1, which is not what its extension says.").arg(detail);
    case Kind::NotThisFormat:
        return tr("The file's content is not %1.").arg(detail);
    case Kind::Cut:
        return tr("The file is cut short: it ends before all of its content.");
    case Kind::NoModelInArchive:
        return tr("The 3MF archive holds no model.");
    case Kind::Unreadable:
        return tr("The mesh cannot be read: %1").arg(detail);
    case Kind::NoTriangles:
        return tr("The file holds no triangles. Points and lines cannot be made into blocks.");
    case Kind::MissingVertex:
        return tr("A face of the mesh names a vertex that the file does not have.");
    case Kind::NotFinite:
        return tr("The mesh has a coordinate that is not a finite number.");
    case Kind::NothingVisible:
        return tr("All of the file's faces are hidden or fully transparent.");
    case Kind::OutOfMemory:
        return tr(
            "Reading the mesh needs more memory than a file of its size should. It is probably damaged.");
    case Kind::MissingPart:
        return tr("The file “%1”, which holds part of the mesh, is missing.").arg(detail);
    case Kind::CutPart:
        return tr("The file “%1”, which holds part of the mesh, is cut short.").arg(detail);
    case Kind::LastLineDropped:
        return tr("The file is cut short within its last line. Check that the ship is whole.");
    case Kind::MissingMaterials:
        return tr("The materials file “%1” is missing, so its colours are not used.").arg(detail);
    case Kind::MissingTexture:
        return tr("The texture “%1” is missing, so its colours are not used.").arg(detail);
    case Kind::BadTexture:
        return tr("The texture “%1” cannot be read, so its colours are not used.").arg(detail);
    case Kind::UnplacedTexture:
        return tr("The texture “%1” is on faces without texture coordinates, so it is not used there.")
            .arg(detail);
    case Kind::UnknownMaterial:
        return tr("No materials file has the material “%1”, so its colours are not used.").arg(detail);
    case Kind::Invalid:
        return tr("The file is damaged: its “%1” is missing or not valid.").arg(detail);
    case Kind::InvalidLine:
        return tr("The file is damaged: line %1 lacks a number.").arg(detail);
    case Kind::NotACount:
        return tr("The file is damaged: it has %1 where a count belongs.").arg(detail);
    case Kind::RequiredExtension:
        return tr("The file needs the extension “%1”, which Hullwright cannot read. Export it without that.")
            .arg(detail);
    case Kind::LeftOut:
        return tr("The file's “%1” was left out: Hullwright cannot read it.").arg(detail);
    case Kind::ColorsLeftOut:
        return tr("The colours in the file's “%1” were left out: Hullwright cannot read them.").arg(detail);
    case Kind::LinesLeftOut:
        return tr("The file's lines and points were left out: only faces become blocks.");
    case Kind::InvisibleMaterial:
        return tr("The material “%1” is fully transparent, so its faces were left out.").arg(detail);
    case Kind::InvisibleMaterialKept:
        return tr("The material “%1” is marked as fully transparent. Its faces were kept, since many "
                  "programs mean the opposite by that mark.")
            .arg(detail);
    case Kind::NegativeVolume:
        return tr("The slicer's negative volume “%1” was left out, and is not cut from the ship.")
            .arg(detail);
    }
    return {};
}

} // namespace hw
