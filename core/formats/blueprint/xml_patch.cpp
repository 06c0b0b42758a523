#include "core/formats/blueprint/xml_patch.h"

#include <algorithm>

namespace hw::blueprint {

std::string escaped(std::string_view text) {
    QString safe;
    for (const QChar c : QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))) {
        if (QStringView(u"<>&\"'\t\n\r").contains(c))
            safe += QStringLiteral("&#%1;").arg(static_cast<int>(c.unicode()));
        else if (c.unicode() >= 0x20 && c.unicode() < 0xFFFE)
            safe += c;
    }
    return safe.toStdString();
}

void XmlPatch::insertAfter(std::string_view place, std::string text) {
    replace(place.substr(place.size()), std::move(text));
}

void XmlPatch::streamAfter(std::string_view place, std::function<void(const TextSink&)> produce) {
    changes_.push_back({place.substr(place.size()), {}, std::move(produce)});
}

void XmlPatch::remove(std::string_view element) {
    replace({blanksBefore(element).begin(), element.end()}, {});
}

void XmlPatch::rename(const XmlElement& element, const std::string& name) {
    replace(element.name, name);
    if (!element.isSelfClosing())
        replace(element.endTag, "</" + name + ">");
}

void XmlPatch::setAttribute(const XmlElement& element, const std::string& name, std::string_view value) {
    if (const std::optional<std::string_view> old = element.attribute(name))
        replace(*old, escaped(value));
    else
        insertAfter(element.name, " " + name + "=\"" + escaped(value) + "\"");
}

void XmlPatch::setText(const XmlElement& element, std::string_view text) {
    const std::string name(element.name);
    replace(element.whole(), "<" + name + ">" + escaped(text) + "</" + name + ">");
}

std::string_view XmlPatch::blanksBefore(std::string_view place) const {
    const std::string_view before(document_.begin(), place.begin());
    return before.substr(before.find_last_not_of(" \t\r\n") + 1);
}

void XmlPatch::write(const TextSink& sink) {
    std::stable_sort(changes_.begin(), changes_.end(), [](const Change& a, const Change& b) {
        return std::pair(a.old.begin(), a.old.end()) < std::pair(b.old.begin(), b.old.end());
    });
    const char* written = document_.begin();
    for (const Change& change : changes_) {
        if (change.old.begin() < written)
            throw std::logic_error("changes to a document overlap");
        sink({written, change.old.begin()});
        sink(change.text);
        if (change.produce)
            change.produce(sink);
        written = change.old.end();
    }
    sink({written, document_.end()});
}

std::string XmlPatch::result() {
    std::string text;
    text.reserve(document_.size());
    write([&](std::string_view piece) { text += piece; });
    return text;
}

} // namespace hw::blueprint
