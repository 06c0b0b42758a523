#include "tests/core/mesh/import/mesh_folder.h"

#include "core/formats/mesh/mesh_formats.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/storage/failure.h"
#include "core/storage/output_file.h"
#include "tests/support/paths.h"

#include <QBuffer>
#include <QImage>

namespace hw::test {
namespace {

QString listOf(const std::map<QString, std::uint64_t>& counts) {
    QStringList entries;
    for (const auto& [name, count] : counts)
        entries << name + ':' + QString::number(count);
    return entries.join(' ');
}

} // namespace

Imported imported(const QString& path, const MeshImportOptions& options) {
    try {
        const auto [ship, warnings] = readShip(path, {nullptr, FormatOptions(options)});
        std::map<QString, std::uint64_t> colors;
        std::map<QString, std::uint64_t> types;
        for (const auto& [block, cells] : tallyBlocks(ship.blocks)) {
            colors[QString::asprintf("#%06x", block.color())] += cells;
            types[QString::fromStdString(ship.typeOf(block).id)] += cells;
        }
        const glm::ivec3 size = ship.blocks.bounds().size();
        return {ship.blocks, QString("%1 %2 %3").arg(size.x).arg(size.y).arg(size.z), listOf(colors),
                listOf(types), warnings.join('\n')};
    } catch (const FileError& error) {
        return {{}, {}, {}, {}, error.cause()};
    }
}

MeshFolder::MeshFolder() {
    qputenv(meshReaderVariable, programPath().toUtf8());
}

QString MeshFolder::put(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
    return path(name);
}

Imported MeshFolder::read(const QString& name, const QByteArray& bytes,
                          const MeshImportOptions& options) const {
    return imported(put(name, bytes), options);
}

QByteArray pngRow(const std::vector<std::uint32_t>& pixels) {
    QBuffer file;
    QImage(reinterpret_cast<const uchar*>(pixels.data()), static_cast<int>(pixels.size()), 1,
           QImage::Format_ARGB32)
        .save(&file, "png");
    return file.data();
}

} // namespace hw::test
