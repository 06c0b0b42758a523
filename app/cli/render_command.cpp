#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/ship_input.h"
#include "core/storage/failure.h"
#include "core/storage/image_file.h"
#include "core/text/plain_text.h"
#include "render/picture_files.h"
#include "render/tracing/traced_picture.h"

namespace hw::cli {
namespace {

struct RenderText {
    Q_DECLARE_TR_FUNCTIONS(RenderText)
};

QSize pictureSizeOf(const QString& text) {
    const QStringList sides = text.toLower().split('x');
    const QSize size = sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize();
    if (size.isEmpty() || size.width() > maxPictureSide || size.height() > maxPictureSide)
        throw UsageError(
            RenderText::tr("--size takes a width and a height from 1 to %1, such as 1280x720, not \"%2\".")
                .arg(QString::number(maxPictureSide), text));
    return size;
}

Camera cameraNamed(const Look& look, const Arguments& arguments) {
    const std::string name = arguments.text("camera").simplified().toStdString();
    const SavedCamera* const saved = findNamed(look.cameras, name);
    if (!saved)
        throw FileError(
            RenderText::tr("The ship has no camera called \"%1\". \"hullwright info\" lists them.")
                .arg(excerptOf(name)),
            arguments.operands().front());
    return cameraOf(*saved);
}

ExitStatus runRender(const Arguments& arguments) {
    const QString output = arguments.operands()[1];
    if (!arguments.has("any-name") && !output.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError(RenderText::tr("%1: The picture's name must end in .png.").arg(output));
    requireDifferentFiles(arguments.operands()[0], output);
    if (arguments.has("camera") && arguments.has("view"))
        throw UsageError(RenderText::tr("Give either --view or --camera."));
    PictureJob job;
    job.samples = arguments.integer("samples", 1, TracedPicture::maxSamples).value_or(0);
    job.seed = arguments.integer("seed", 0, std::numeric_limits<int>::max()).value_or(0);
    job.frames = arguments.integer("turntable", 1, PictureJob::maxFrames).value_or(0);
    PictureOptions& options = job.options;
    if (job.samples > 0)
        options.projection = Projection::Perspective;
    options.view = directionNamed(arguments.word("view").toStdString());
    if (arguments.has("size"))
        options.size = pictureSizeOf(arguments.text("size"));

    const Ship ship = readInput(arguments);
    Look look = lookOf(ship);
    if (arguments.has("camera"))
        options.camera = cameraNamed(look, arguments);
    if (arguments.has("transparent")) {
        options.backdrop = Backdrop::Transparent;
        look.picture.background = Background::Transparent;
    }
    withProgress(RenderText::tr("Drawing"),
                 [&](Progress progress) { writePictures(withLook(ship, look), job, output, progress); });
    return ExitStatus::Done;
}

} // namespace

Command renderCommand() {
    return {
        "render",
        {"FILE", "OUT.png"},
        RenderText::tr("Draw a picture of a ship"),
        {{"view", "iso|fore|aft|port|starboard|up|down", RenderText::tr("The side to look from (iso)")},
         {"size", "WxH", RenderText::tr("Width and height in pixels (1280x720)")},
         {"samples", "N", RenderText::tr("Trace the paths of light, N for each pixel")},
         {"seed", "N", RenderText::tr("Another seed gives other noise (0)")},
         {"camera", "NAME", RenderText::tr("Look through a camera that is saved in the ship")},
         {"turntable", "N", RenderText::tr("Turn the ship once round in N frames: OUT-0001.png and so on")},
         {"transparent", {}, RenderText::tr("Leave the background clear")},
         {"any-name", {}, RenderText::tr("Allow a name that does not end in .png")},
         catalogOption(),
         bodiesOption(),
         lookOption(),
         liveryOption()},
        runRender};
}

} // namespace hw::cli
