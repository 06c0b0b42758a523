#pragma once

#include "core/formats/mesh/mesh_objects.h"

#include <QTreeWidget>

namespace hw {

/// The objects of a mesh file that hold faces, each with a check box. It shows only where there are several.
class MeshObjectList : public QTreeWidget {
    Q_OBJECT

public:
    MeshObjectList();

    /// Collision shapes and lower levels of detail start unchecked.
    void setObjects(const std::vector<MeshObject>& objects);
    const ObjectFlags& skipped() const { return skipped_; }
    QSize sizeHint() const override { return {240, 120}; }

signals:
    void changed();

private:
    void takeCheck(QTreeWidgetItem* item);

    ObjectFlags skipped_;
};

} // namespace hw
