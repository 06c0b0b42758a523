#include "core/formats/format_table.h"

#include <QFileInfo>

namespace hw {

#define FORMATS(function) std::vector<Format> function();
#include "core/formats/formats.def"
#undef FORMATS

namespace {

QString extensionsOf(const std::vector<Format>& formats) {
    QStringList extensions;
    for (const Format& format : formats)
        extensions << "." + format.extension;
    return extensions.join(", ");
}

} // namespace

std::vector<Format> allFormats() {
    std::vector<Format> formats;
#define FORMATS(function) std::ranges::move(function(), std::back_inserter(formats));
#include "core/formats/formats.def" // NOLINT(readability-duplicate-include)
#undef FORMATS
    return formats;
}

std::vector<Format> formatsWhere(const std::function<bool(const Format&)>& wanted) {
    std::vector<Format> formats = allFormats();
    std::erase_if(formats, std::not_fn(wanted));
    return formats;
}

Format nativeFormat() {
    return formatsWhere(&Format::isNative).front();
}

std::optional<Format> formatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Format& format : allFormats())
        if (format.extension == extension)
            return format;
    return std::nullopt;
}

QString readableExtensions() {
    return extensionsOf(allFormats());
}

QString writableExtensions() {
    return extensionsOf(formatsWhere([](const Format& format) { return format.write != nullptr; }));
}

} // namespace hw
