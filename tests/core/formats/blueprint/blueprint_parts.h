#pragma once

#include <QStringList>
#include <QXmlStreamReader>

namespace hw::test {

inline QByteArray gameBlock(const QByteArray& type, const QByteArray& subtype, const QByteArray& more = {}) {
    return "\n<MyObjectBuilder_CubeBlock xsi:type=\"MyObjectBuilder_" + type + "\"><SubtypeName>" + subtype +
           "</SubtypeName>" + more + "</MyObjectBuilder_CubeBlock>";
}

inline QByteArray minAt(int x, int y = 0, int z = 0) {
    return QStringLiteral(R"(<Min x="%1" y="%2" z="%3"/>)").arg(x).arg(y).arg(z).toUtf8();
}

inline QByteArray gameGrid(const QByteArray& blocks, const QByteArray& more = {}) {
    return "<CubeGrid><CubeBlocks>" + blocks + "\n</CubeBlocks>" + more + "</CubeGrid>";
}

inline QByteArray definitionsOf(const QByteArray& lists) {
    return R"(<Definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">)" + lists +
           "</Definitions>";
}

inline QByteArray blueprintOf(const QByteArray& grids) {
    return definitionsOf(
        R"(<ShipBlueprints><ShipBlueprint><Id Subtype="Gull"/><DisplayName>Player One</DisplayName>)"
        "<CubeGrids>" +
        grids + "</CubeGrids><OwnerSteamId>765</OwnerSteamId></ShipBlueprint></ShipBlueprints>");
}

/// Named and configured blocks, a projected ship, a second grid, a group and an unknown element.
inline QByteArray furnishedBlueprint() {
    const QByteArray cube = gameBlock("CubeBlock", "LargeBlockArmorBlock");
    const QByteArray projected = gameBlock("Reactor", "LargeBlockSmallGenerator", "<Owner>43</Owner>");
    return blueprintOf(
        gameGrid(cube, "<DisplayName>Wheel</DisplayName>") +
        gameGrid(
            gameBlock("CubeBlock", "LargeBlockArmorBlock",
                      R"(<ColorMaskHSV x="0.123456" y="-1" z="0.61"/><SkinSubtypeId>Rust</SkinSubtypeId>)") +
                gameBlock("MyProgrammableBlock", "LargeProgrammableBlock",
                          minAt(1) + "<Owner>42</Owner><BuiltBy>42</BuiltBy>"
                                     "<Program>a &lt; b &amp;&amp; c&#xD;\n<![CDATA[</Owner>]]></Program>") +
                gameBlock("Thrust", "LargeBlockSmallThrust", minAt(2) + "<CustomName>Main</CustomName>") +
                gameBlock("Projector", "LargeProjector",
                          minAt(3) + "<ProjectedGrids>" + gameGrid(projected.repeated(9)) +
                              "</ProjectedGrids>"),
            "<BlockGroups><Name>All</Name></BlockGroups><!-- note --><Future a='>'/>"));
}

inline QByteArray entityId(qint64 id) {
    return "<EntityId>" + QByteArray::number(id) + "</EntityId>";
}

/// A grid's name, and its pose: upright, with its nose along `forward`.
inline QByteArray gridAt(const QByteArray& name, double x, double y, double z,
                         const QByteArray& forward = R"(x="0" y="0" z="-1")") {
    return QStringLiteral(R"(<PositionAndOrientation><Position x="%1" y="%2" z="%3"/><Forward )")
               .arg(x, 0, 'f')
               .arg(y, 0, 'f')
               .arg(z, 0, 'f')
               .toUtf8() +
           forward + R"(/><Up x="0" y="1" z="0"/></PositionAndOrientation><DisplayName>)" + name +
           "</DisplayName>";
}

/// A hull far from the world's origin. Its rotor has turned a turret by 90 degrees, and on that a piston is 2
/// m out. A tender is docked on the hull's own lattice, and a small buoy floats free.
inline QByteArray jointedBlueprint() {
    const auto armor = [](int x, int y, int z) {
        return gameBlock("CubeBlock", "LargeBlockArmorBlock", minAt(x, y, z));
    };
    const QByteArray starboard = R"(x="1" y="0" z="0")";
    const QByteArray aft = R"(<BlockOrientation Forward="Backward" Up="Up"/>)";
    return blueprintOf(
        gameGrid(gameBlock("MotorRotor", "LargeRotor", entityId(2)) + armor(0, 1, 0) + armor(0, 1, -1) +
                     gameBlock("ExtendedPistonBase", "LargePistonBase",
                               entityId(3) + minAt(0, 2) +
                                   "<TopBlockId>4</TopBlockId><CurrentPosition>2</CurrentPosition>") +
                     "<!--turret-->",
                 gridAt("Turret", 1e6, 2.92, 0, starboard)) +
        gameGrid(
            armor(0, 0, 0) + armor(0, 0, 1) + armor(0, 0, 2) + armor(1, 0, 2) +
                gameBlock("MotorStator", "LargeStator",
                          entityId(1) + minAt(0, 1) +
                              "<TopBlockId>2</TopBlockId><CurrentAngle>1.57079637</CurrentAngle>") +
                gameBlock("ShipConnector", "Connector",
                          entityId(5) + minAt(0, 0, 3) + aft + "<ConnectedEntityId>6</ConnectedEntityId>"),
            gridAt("Hull", 1e6, 0, 0)) +
        gameGrid(gameBlock("PistonTop", "LargePistonTop", entityId(4)),
                 gridAt("Ram", 1e6, 12.58, 0, starboard)) +
        gameGrid(
            gameBlock("ShipConnector", "Connector", entityId(6) + "<ConnectedEntityId>5</ConnectedEntityId>"),
            gridAt("Tender", 1e6, 0, 10)) +
        gameGrid(gameBlock("CubeBlock", "SmallBlockArmorBlock"),
                 gridAt("Buoy", 1e6 + 20, 0, 0) + "<GridSizeEnum>Small</GridSizeEnum>"));
}

/// Each element, attribute and text as a line that starts with its path. It uses Qt's parser, which shares
/// nothing with the product's. XML that is not well formed gives no lines.
inline QStringList xmlLines(const QByteArray& xml) {
    QXmlStreamReader reader(QString::fromUtf8(xml));
    QStringList path;
    QStringList lines;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            path << reader.name().toString();
            lines << path.join('/');
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                lines << path.join('/') + '@' + attribute.name().toString() + '=' +
                             attribute.value().toString();
        } else if (reader.isEndElement()) {
            path.removeLast();
        } else if (reader.isCharacters() && !reader.isWhitespace()) {
            lines << path.join('/') + '=' + reader.text().toString();
        }
    }
    return reader.hasError() ? QStringList() : lines;
}

/// The lines of `a` that `b` lacks, each without the path above its element.
inline QStringList linesOnlyIn(const QByteArray& a, const QByteArray& b) {
    QStringList lines = xmlLines(a);
    for (const QString& line : xmlLines(b))
        lines.removeOne(line);
    for (QString& line : lines)
        line = line.mid(line.lastIndexOf('/', line.indexOf('=')) + 1);
    return lines;
}

} // namespace hw::test
