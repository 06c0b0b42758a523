#pragma once

#include "core/formats/blueprint/xml_reader.h"

#include <functional>
#include <vector>

namespace hw::blueprint {

using TextSink = std::function<void(std::string_view)>;

/// Fit for an element or an attribute. Characters that XML cannot hold are left out.
std::string escaped(std::string_view text);

/// Changes to a document, all else of which is passed through byte for byte. Places are views into the
/// document, and must not overlap. Changes at one place are written in the order that they were made.
class XmlPatch {
public:
    explicit XmlPatch(std::string_view document) : document_(document) {}

    void replace(std::string_view old, std::string text) { changes_.push_back({old, std::move(text), {}}); }
    void insertBefore(std::string_view place, std::string text) {
        replace(place.substr(0, 0), std::move(text));
    }
    void insertAfter(std::string_view place, std::string text);
    /// For text that is too long to hold.
    void streamAfter(std::string_view place, std::function<void(const TextSink&)> produce);
    /// With the blanks that lead up to it.
    void remove(std::string_view element);

    // These take closed elements, and plain text.
    void rename(const XmlElement& element, const std::string& name);
    void setAttribute(const XmlElement& element, const std::string& name, std::string_view value);
    void setText(const XmlElement& element, std::string_view text);

    /// The line break and the indent that lead up to `place`.
    std::string_view blanksBefore(std::string_view place) const;

    void write(const TextSink& sink);
    std::string result();

private:
    struct Change {
        std::string_view old;
        std::string text;
        std::function<void(const TextSink&)> produce;
    };

    std::string_view document_;
    std::vector<Change> changes_;
};

} // namespace hw::blueprint
