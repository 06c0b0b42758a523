#include "core/formats/blueprint/xml_reader.h"

#include "core/text/plain_text.h"

#include <charconv>

namespace hw::blueprint {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool isXmlBlank(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

constexpr std::array<bool, 256> nameBytes = [] {
    std::array<bool, 256> table{};
    for (int c = 0; c < 256; ++c)
        table[c] = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= ':') || c == '_' ||
                   c == '-' || c == '.' || c >= 0x80;
    return table;
}();

/// Takes "&...;" off the front of `text`. Control characters pass, as .NET writes them into scripts.
std::optional<char32_t> takeReference(std::string_view& text) {
    const std::size_t end = text.substr(0, 16).find(';');
    if (end == nowhere)
        return std::nullopt;
    std::string_view name = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> predefined{
        {{"lt", '<'}, {"gt", '>'}, {"amp", '&'}, {"quot", '"'}, {"apos", '\''}}};
    for (const auto& [known, character] : predefined)
        if (name == known)
            return character;
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool isHex = name.starts_with("#x");
    name.remove_prefix(isHex ? 2 : 1);
    std::uint32_t code = 0;
    const auto parsed = std::from_chars(name.begin(), name.end(), code, isHex ? 16 : 10);
    if (parsed.ec != std::errc() || parsed.ptr != name.end() || code > 0x10FFFF)
        return std::nullopt;
    return code;
}

} // namespace

std::optional<std::string_view> XmlElement::attribute(std::string_view wanted) const {
    // The reader has checked the tag, so each "=" outside quotes has a name before it and a value after it.
    const char* at = name.end();
    for (;;) {
        const char* const equals = std::find(at, startTag.end(), '=');
        if (equals == startTag.end())
            return std::nullopt;
        const char* const nameBegin = std::find_if_not(at, equals, isXmlBlank);
        const std::string_view found(nameBegin, std::find_if(nameBegin, equals, isXmlBlank));
        const char* const quote = std::find_if_not(equals + 1, startTag.end(), isXmlBlank);
        const std::string_view value(quote + 1, std::find(quote + 1, startTag.end(), *quote));
        if (wanted.starts_with(':') ? found.ends_with(wanted) : found == wanted)
            return value;
        at = value.end() + 1;
    }
}

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t at = value.find('&'); at != nowhere; at = value.find('&')) {
        text += value.substr(0, at);
        value.remove_prefix(at);
        const char32_t character = takeReference(value).value();
        text += QString::fromUcs4(&character, 1).toStdString();
    }
    return text += value;
}

XmlElement XmlReader::root() {
    skipOutsideRoot();
    if (rest_.starts_with("<!DOCTYPE"))
        fail(tr("The XML declares a document type. Blueprints have none, and entities are not expanded."));
    if (!rest_.starts_with('<'))
        fail(tr("This is not XML, so it is not a blueprint."));
    XmlElement element;
    readStartTag(element, 1);
    return element;
}

void XmlReader::finish(XmlElement& root) {
    close(root);
    skipOutsideRoot();
    if (!rest_.empty())
        fail(tr("There is more text after the end of the XML."));
}

XmlElement& XmlReader::close(XmlElement& element) {
    forEachChild(element, [](const XmlElement& /*child*/) {});
    return element;
}

std::string XmlReader::text(XmlElement& element) {
    std::string gathered;
    for (XmlElement child; enterChild(element, child, &gathered);)
        close(child);
    return gathered;
}

double XmlReader::fractionRead() const {
    return 1 - static_cast<double>(rest_.size()) / static_cast<double>(document_.size());
}

void XmlReader::fail(const QString& cause) const {
    failOnLine(1 + std::count(document_.begin(), rest_.begin(), '\n'), cause);
}

void XmlReader::failMalformed() const {
    fail(rest_.empty() ? tr("The XML stops before its end: the file is cut short.")
                       : tr("The XML is not well formed at “%1”.").arg(excerptOf(rest_.substr(0, 24))));
}

bool XmlReader::enterChild(XmlElement& parent, XmlElement& child, std::string* text) {
    while (!parent.isClosed()) {
        const std::string_view between = rest_.substr(0, rest_.find('<'));
        rest_.remove_prefix(between.size());
        if (rest_.empty())
            failMalformed();
        checkReferences(between);
        if (text)
            *text += unescaped(between);
        if (rest_.starts_with("</")) {
            readEndTag(parent);
        } else if (take("<![CDATA[")) {
            const std::string_view literal = takeUntil("]]>");
            if (text)
                *text += literal;
        } else if (!skipRemark()) {
            readStartTag(child, parent.depth + 1);
            return true;
        }
    }
    return false;
}

void XmlReader::skipOutsideRoot() {
    skipBlanks();
    while (skipRemark())
        skipBlanks();
}

bool XmlReader::skipRemark() {
    const bool isComment = take("<!--");
    if (!isComment && !take("<?"))
        return false;
    takeUntil(isComment ? "-->" : "?>");
    return true;
}

void XmlReader::readStartTag(XmlElement& element, int depth) {
    if (depth > maxDepth)
        fail(tr("The XML is nested more than %1 levels deep.").arg(maxDepth));
    const char* const begin = rest_.begin();
    rest_.remove_prefix(1);
    element = {takeName(), {}, {}, depth};
    for (skipBlanks(); !take(">"); skipBlanks()) {
        if (take("/>")) {
            element.endTag = rest_.substr(0, 0);
            break;
        }
        takeName();
        skipBlanks();
        if (!take("="))
            failMalformed();
        skipBlanks();
        const bool doubleQuoted = take("\"");
        if (!doubleQuoted && !take("'"))
            failMalformed();
        const std::string_view value = takeUntil(doubleQuoted ? "\"" : "'");
        if (value.find('<') != nowhere)
            failMalformed();
        checkReferences(value);
    }
    element.startTag = {begin, rest_.begin()};
}

void XmlReader::readEndTag(XmlElement& element) {
    const char* const begin = rest_.begin();
    rest_.remove_prefix(2);
    const std::string_view name = takeName();
    skipBlanks();
    if (!take(">"))
        failMalformed();
    if (name != element.name)
        fail(tr("The element “%1” is closed as “%2”.").arg(excerptOf(element.name), excerptOf(name)));
    element.endTag = {begin, rest_.begin()};
}

std::string_view XmlReader::takeName() {
    const std::string_view name(rest_.begin(), std::find_if_not(rest_.begin(), rest_.end(), [](char c) {
                                    return nameBytes[static_cast<unsigned char>(c)];
                                }));
    if (name.empty())
        failMalformed();
    rest_.remove_prefix(name.size());
    return name;
}

std::string_view XmlReader::takeUntil(std::string_view end) {
    const std::string_view taken = rest_.substr(0, rest_.find(end));
    rest_.remove_prefix(taken.size());
    if (!take(end))
        failMalformed();
    return taken;
}

bool XmlReader::take(std::string_view expected) {
    const bool found = rest_.starts_with(expected);
    if (found)
        rest_.remove_prefix(expected.size());
    return found;
}

void XmlReader::skipBlanks() {
    while (!rest_.empty() && isXmlBlank(rest_.front()))
        rest_.remove_prefix(1);
}

void XmlReader::checkReferences(std::string_view text) const {
    for (std::size_t at = text.find('&'); at != nowhere; at = text.find('&')) {
        text.remove_prefix(at);
        const std::string_view start = text.substr(0, 16);
        if (!takeReference(text))
            fail(tr("“%1” does not start with a character reference that XML knows.").arg(excerptOf(start)));
    }
}

} // namespace hw::blueprint
