#pragma once

#include <QCoreApplication>

#include <optional>
#include <string>
#include <string_view>

namespace hw::blueprint {

/// Every view points into the document, so it also says where its text stands.
struct XmlElement {
    std::string_view name;
    std::string_view startTag;
    /// Null until the element has been read to its end. Empty for `<a/>`.
    std::string_view endTag;
    int depth = 0;

    bool isClosed() const { return endTag.data() != nullptr; }
    bool isSelfClosing() const { return startTag.ends_with("/>"); }
    std::string_view whole() const { return {startTag.begin(), endTag.end()}; }
    /// Still escaped. A name that starts with a colon matches under any prefix.
    std::optional<std::string_view> attribute(std::string_view wanted) const;
};

/// A value that XmlReader has accepted, with its character references resolved.
std::string unescaped(std::string_view value);

/// Pulls elements out of UTF-8 XML in one pass, and builds no tree. Unlike QXmlStreamReader it tells the
/// exact bytes of each, which lets an export pass them through. It takes no DTD, so there is no entity to
/// expand. XML that is not well formed gives a FileError with the line.
class XmlReader {
    Q_DECLARE_TR_FUNCTIONS(XmlReader)

public:
    static constexpr int maxDepth = 256;

    explicit XmlReader(std::string_view document) : document_(document), rest_(document) {}

    XmlElement root();
    /// Reads the rest of the root, and checks that nothing follows it.
    void finish(XmlElement& root);

    /// What `visit(child)` leaves unread of a child is skipped.
    template <class Visitor>
    void forEachChild(XmlElement& parent, Visitor&& visit) {
        for (XmlElement child; enterChild(parent, child, nullptr); close(child))
            visit(child);
    }
    /// Skips to the element's end.
    XmlElement& close(XmlElement& element);
    /// The element's own text. This closes it.
    std::string text(XmlElement& element);

    double fractionRead() const;
    [[noreturn]] void fail(const QString& cause) const;

private:
    bool enterChild(XmlElement& parent, XmlElement& child, std::string* text);
    void skipOutsideRoot();
    bool skipRemark();
    void readStartTag(XmlElement& element, int depth);
    void readEndTag(XmlElement& element);
    std::string_view takeName();
    std::string_view takeUntil(std::string_view end);
    bool take(std::string_view expected);
    void skipBlanks();
    void checkReferences(std::string_view text) const;
    [[noreturn]] void failMalformed() const;

    std::string_view document_;
    std::string_view rest_;
};

} // namespace hw::blueprint
