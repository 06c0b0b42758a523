#include "render/picture_files.h"

#include "core/storage/image_file.h"
#include "core/storage/input_file.h"
#include "render/tracing/traced_picture.h"

namespace hw {

QStringList filesOf(const PictureJob& job, const QString& path) {
    const qsizetype dot = path.size() - (path.endsWith(".png", Qt::CaseInsensitive) ? 4 : 0);
    QStringList files;
    for (int frame = 1; frame <= job.frames; ++frame)
        files << path.left(dot) + QString::asprintf("-%04d", frame) + path.mid(dot);
    return files.empty() ? QStringList(path) : files;
}

void writePictures(const Ship& ship, const PictureJob& job, const QString& path, Progress progress) {
    const QStringList files = filesOf(job, path);
    PictureOptions options = job.options;
    for (int frame = 0; frame < files.size(); ++frame) {
        if (job.frames > 0)
            options.turn = 360.0 * frame / job.frames;
        const Progress stage = progress.step(frame, files.size());
        namingFile(files[frame], [&] {
            if (job.samples == 0)
                return writePng(renderPicture(ship, options, stage), files[frame]);
            TracedPicture picture(ship, options, job.seed);
            picture.refineTo(job.samples, stage.stage(0, 0.95));
            writePng(picture.image(stage.stage(0.95, 1)), files[frame]);
        });
    }
}

} // namespace hw
