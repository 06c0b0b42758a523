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
    case Kind::NoExtent:
        return tr("The mesh has no size: all of its corners are one point.");
    case Kind::OutOfMemory:
        return tr(
            "Reading the mesh needs more memory than a file of its size should. It is probably damaged.");
    case Kind::MissingPart:
        return tr("The file “%1”, which holds part of the mesh, is missing.").arg(detail);
    case Kind::LastLineDropped:
        return tr("The file is cut short within its last line. Check that the ship is whole.");
    case Kind::MissingMaterials:
        return tr("The materials file “%1” is missing, so its colours are not used.").arg(detail);
    case Kind::MissingTexture:
        return tr("The texture “%1” is missing, so its colours are not used.").arg(detail);
    case Kind::BadTexture:
        return tr("The texture “%1” cannot be read, so its colours are not used.").arg(detail);
    }
    return {};
}

} // namespace hw
