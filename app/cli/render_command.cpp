#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/ship_input.h"
#include "core/storage/image_file.h"
#include "core/storage/input_file.h"
#include "render/picture.h"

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

ExitStatus runRender(const Arguments& arguments) {
    const QString output = arguments.operands()[1];
    if (!output.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError(RenderText::tr("%1: The picture's name must end in .png.").arg(output));
    requireDifferentFiles(arguments.operands()[0], output);
    PictureOptions options;
    options.view = directionNamed(arguments.word("view").toStdString());
    if (arguments.has("size"))
        options.size = pictureSizeOf(arguments.text("size"));

    const Ship ship = readInput(arguments);
    namingFile(output, [&] {
        withProgress(RenderText::tr("Drawing"),
                     [&](Progress progress) { writePng(renderPicture(ship, options, progress), output); });
    });
    return ExitStatus::Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            {"FILE", "OUT.png"},
            RenderText::tr("Draw a picture of a ship"),
            {{"view", "iso|fore|aft|port|starboard|up|down", RenderText::tr("The side to look from (iso)")},
             {"size", "WxH", RenderText::tr("Width and height in pixels (1280x720)")},
             catalogOption(),
             bodiesOption()},
            runRender};
}

} // namespace hw::cli
