<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>AirTool</name>
    <message>
        <source>Click a floor or a wall to see where its air goes. K cuts the ship open; Esc ends.</source>
        <translation>Boden oder Wand anklicken, um den Weg der Luft zu sehen. K schneidet das Schiff auf; Esc beendet.</translation>
    </message>
    <message>
        <source>Trace Air</source>
        <translation>Luft verfolgen</translation>
    </message>
    <message>
        <source>Click a spot to see whether it is sealed, or where its air escapes.</source>
        <translation>Eine Stelle anklicken, um zu sehen, ob sie dicht ist oder wo Luft entweicht.</translation>
    </message>
</context>
<context>
    <name>AirTraceText</name>
    <message>
        <source>There is no air here: blocks fill the space.</source>
        <translation>Hier ist keine Luft: Blöcke füllen den Raum.</translation>
    </message>
    <message>
        <source>A mod&apos;s block is near, so this cannot be judged for certain.</source>
        <translation>Ein Mod-Block ist in der Nähe, daher ist dies nicht sicher prüfbar.</translation>
    </message>
</context>
<context>
    <name>AssetBuilder</name>
    <message>
        <source>The ship has more colours than an atlas holds.</source>
        <translation>Das Schiff hat mehr Farben, als ein Atlas fasst.</translation>
    </message>
    <message>
        <source>A ship of so many colours needs the atlas to keep its liveries.</source>
        <translation>Ein Schiff mit so vielen Farben braucht den Atlas, um seine Lackierungen zu behalten.</translation>
    </message>
    <message>
        <source>The ship has more than %L1 devices, so they stay boxes.</source>
        <translation>Das Schiff hat mehr als %L1 Geräte, daher bleiben sie Quader.</translation>
    </message>
    <message>
        <source>The ship is too simple for level %1 to have half the triangles of the one before.</source>
        <translation>Das Schiff ist zu einfach, als dass Stufe %1 halb so viele Dreiecke wie die vorige haben könnte.</translation>
    </message>
    <message>
        <source>OBJ holds one set of texture coordinates, which the colours need, so the ship was not unwrapped. glTF and Collada hold two.</source>
        <translation>OBJ fasst einen Satz Texturkoordinaten, den die Farben brauchen, daher wurde das Schiff nicht abgewickelt. glTF und Collada fassen zwei.</translation>
    </message>
    <message>
        <source>The ship has too many faces to be unwrapped.</source>
        <translation>Das Schiff hat zu viele Flächen, um abgewickelt zu werden.</translation>
    </message>
    <message>
        <source>The unwrapped faces fill only %1% of their square.</source>
        <translation>Die abgewickelten Flächen füllen nur %1 % ihres Quadrats.</translation>
    </message>
    <message>
        <source>The ship is too large for an atlas of its blocks, so faces of different colours were not merged.</source>
        <translation>Das Schiff ist zu groß für einen Atlas seiner Blöcke, daher wurden Flächen verschiedener Farbe nicht zusammengefasst.</translation>
    </message>
</context>
<context>
    <name>BlockListReader</name>
    <message>
        <source>These columns were ignored: %1.</source>
        <translation>Diese Spalten wurden ignoriert: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a block type of the catalogue.</source>
        <translation>„%1“ ist kein Blocktyp des Katalogs.</translation>
    </message>
    <message>
        <source>Forward is %1 and up is %2, but they must be at right angles.</source>
        <translation>Vorn ist %1 und oben ist %2, doch beide müssen im rechten Winkel stehen.</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; comes only as a cube.</source>
        <translation>Den Typ „%1“ gibt es nur als Würfel.</translation>
    </message>
    <message>
        <source>The block reaches past the end of the world, at %1.</source>
        <translation>Der Block ragt bei %1 über das Ende der Welt hinaus.</translation>
    </message>
    <message>
        <source>The cell %1, %2, %3 already holds a different block, from line %4.</source>
        <translation>Die Zelle %1, %2, %3 enthält bereits einen anderen Block aus Zeile %4.</translation>
    </message>
    <message>
        <source>These blocks are not among the game&apos;s, so they are one cell with no mass: %1.</source>
        <translation>Diese Blöcke gehören nicht zum Spiel und sind daher eine Zelle ohne Masse: %1.</translation>
    </message>
    <message>
        <source>A name has at most %1 bytes.</source>
        <translation>Ein Name hat höchstens %1 Bytes.</translation>
    </message>
    <message>
        <source>Blocks with an unknown finish are matte.</source>
        <translation>Blöcke mit unbekannter Oberfläche sind matt.</translation>
    </message>
</context>
<context>
    <name>BlockListText</name>
    <message>
        <source>A block list names its types without defining them, and this ship has types of its own. Reading the list again needs their catalogue, which &quot;hullwright info --types&quot; prints.</source>
        <translation>Eine Blockliste nennt ihre Typen, ohne sie zu definieren, und dieses Schiff hat eigene Typen. Zum erneuten Einlesen ist deren Katalog nötig, den „hullwright info --types“ ausgibt.</translation>
    </message>
    <message>
        <source>A block list does not hold the block size, which is %1 m.</source>
        <translation>Eine Blockliste speichert die Blockgröße (%1 m) nicht.</translation>
    </message>
    <message>
        <source>Block list</source>
        <translation>Blockliste</translation>
    </message>
    <message>
        <source>A block list names the bodies, but does not hold their places, sizes, joints, sockets or linked copies. &quot;hullwright info --json&quot; prints those, and --bodies reads them.</source>
        <translation>Eine Blockliste nennt die Körper, speichert aber nicht ihre Lage, Größe, Gelenke, Anschlüsse und verknüpften Kopien. „hullwright info --json“ gibt sie aus, und --bodies liest sie.</translation>
    </message>
    <message>
        <source>A block list does not hold the roughness and strength of finishes. &quot;hullwright info --print-look&quot; prints those, and --look reads them.</source>
        <translation>Eine Blockliste enthält Rauheit und Stärke der Oberflächen nicht. „hullwright info --print-look“ gibt sie aus, und --look liest sie.</translation>
    </message>
</context>
<context>
    <name>BlockType</name>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>Cockpit</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>Reaktor</translation>
    </message>
    <message>
        <source>Thruster</source>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>Large thruster</source>
        <translation>Großes Triebwerk</translation>
    </message>
    <message>
        <source>Large reactor</source>
        <translation>Großer Reaktor</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Turm</translation>
    </message>
</context>
<context>
    <name>BlocksFeature</name>
    <message>
        <source>&amp;Block</source>
        <translation>&amp;Block</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turn the block or the paste about the upright axis.</source>
        <translation>Block oder Eingefügtes um die Hochachse drehen.</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>Tip the block or the paste, nose up.</source>
        <translation>Block oder Eingefügtes kippen, Bug nach oben.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Roll the block or the paste about the ship&apos;s length.</source>
        <translation>Block oder Eingefügtes um die Längsachse rollen.</translation>
    </message>
    <message>
        <source>Block Si&amp;ze…</source>
        <translation>Block&amp;größe…</translation>
    </message>
    <message>
        <source>Set how many metres one block measures.</source>
        <translation>Festlegen, wie viele Meter ein Block misst.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Block Size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Metres per block:</source>
        <translation>Meter pro Block:</translation>
    </message>
    <message>
        <source>Set block size</source>
        <translation>Blockgröße festlegen</translation>
    </message>
    <message>
        <source>Next Shape in Family</source>
        <translation>Nächste Form der Familie</translation>
    </message>
    <message>
        <source>Previous Shape in Family</source>
        <translation>Vorige Form der Familie</translation>
    </message>
    <message>
        <source>Next Family of Shapes</source>
        <translation>Nächste Formenfamilie</translation>
    </message>
    <message>
        <source>Previous Family of Shapes</source>
        <translation>Vorige Formenfamilie</translation>
    </message>
</context>
<context>
    <name>BlueprintFeature</name>
    <message>
        <source>Export B&amp;lueprint…</source>
        <translation>Blaupause e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Write the ship as a Space Engineers blueprint.</source>
        <translation>Das Schiff als Space-Engineers-Blaupause schreiben.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Game Blocks</source>
        <translation>Spielblöcke</translation>
    </message>
    <message>
        <source>Find a Space Engineers Block</source>
        <translation>Space-Engineers-Block suchen</translation>
    </message>
    <message>
        <source>Choose any of the game&apos;s blocks to place.</source>
        <translation>Einen beliebigen Block des Spiels zum Setzen wählen.</translation>
    </message>
    <message>
        <source>Open Bl&amp;ueprint…</source>
        <translation>Blaupause &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open one of your Space Engineers blueprints.</source>
        <translation>Eine der eigenen Space-Engineers-Blaupausen öffnen.</translation>
    </message>
    <message>
        <source>Open Blueprint</source>
        <translation>Blaupause öffnen</translation>
    </message>
</context>
<context>
    <name>BlueprintFileText</name>
    <message>
        <source>The compressed blueprint is damaged or cut short.</source>
        <translation>Die komprimierte Blaupause ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The blueprint unpacks to more than the limit of %1 MiB.</source>
        <translation>Die Blaupause überschreitet entpackt die Grenze von %1 MiB.</translation>
    </message>
</context>
<context>
    <name>BlueprintFormat</name>
    <message>
        <source>The blueprint takes %1 MiB: more than Hullwright reads back, and far more than players&apos; ships do. Hollow the ship, or make it smaller.</source>
        <translation>Die Blaupause belegt %1 MiB: mehr, als Hullwright wieder einliest, und weit mehr als Schiffe von Spielern. Höhlen Sie das Schiff aus oder verkleinern Sie es.</translation>
    </message>
    <message>
        <source>The game will load the older “%1” in place of this blueprint until you remove it.</source>
        <translation>Das Spiel lädt statt dieser Blaupause die ältere Datei „%1“, bis Sie diese entfernen.</translation>
    </message>
    <message>
        <source>Space Engineers blueprint</source>
        <translation>Space-Engineers-Blaupause</translation>
    </message>
    <message>
        <source>The folder cannot be made. Check that the one above it exists and may be written to, and that no file has its name.</source>
        <translation>Der Ordner kann nicht angelegt werden. Prüfen Sie, ob der übergeordnete Ordner existiert und beschreibbar ist und keine Datei denselben Namen hat.</translation>
    </message>
    <message>
        <source>Blueprint output: the game&apos;s grid (by the block size)</source>
        <translation>Blaupause schreiben: das Gitter des Spiels (nach der Blockgröße)</translation>
    </message>
    <message>
        <source>Blueprint output: leave out owners and the player&apos;s name</source>
        <translation>Blaupause schreiben: Besitzer und Spielernamen weglassen</translation>
    </message>
    <message>
        <source>The format does not hold the blueprint&apos;s settings. A .ship file does.</source>
        <translation>Das Format enthält die Einstellungen der Blaupause nicht. Eine .ship-Datei enthält sie.</translation>
    </message>
</context>
<context>
    <name>BlueprintReaderText</name>
    <message>
        <source>unnamed</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Only the file&apos;s first ship is shown. Other ships: %1. They are kept for an export as a blueprint.</source>
        <translation>Nur das erste Schiff der Datei wird angezeigt. Weitere Schiffe: %1. Sie bleiben für den Export als Blaupause erhalten.</translation>
    </message>
    <message>
        <source>Blocks that overlap an earlier block are not shown: %1.</source>
        <translation>Blöcke, die einen früheren Block überlappen, werden nicht angezeigt: %1.</translation>
    </message>
    <message>
        <source>Unknown blocks, perhaps from mods, are shown as one cell with no mass: %1 (%2).</source>
        <translation>Unbekannte Blöcke, vielleicht aus Mods, erscheinen als eine Zelle ohne Masse: %1 (%2).</translation>
    </message>
    <message>
        <source>The blueprint has no blocks.</source>
        <translation>Die Blaupause hat keine Blöcke.</translation>
    </message>
    <message>
        <source>Grids that are too many or too far away to be shown, kept for an export as a blueprint: %1 (%3). Blocks in them: %2.</source>
        <translation>Gitter, die zu zahlreich oder zu weit entfernt für die Anzeige sind und für den Export als Blaupause erhalten bleiben: %1 (%3). Blöcke darin: %2.</translation>
    </message>
</context>
<context>
    <name>BlueprintWriter</name>
    <message>
        <source>Blocks with settings that were erased or replaced: %1.</source>
        <translation>Radierte oder ersetzte Blöcke mit Einstellungen: %1.</translation>
    </message>
    <message>
        <source>The ship has no blocks, and a blueprint needs at least one.</source>
        <translation>Das Schiff hat keine Blöcke, eine Blaupause braucht aber mindestens einen.</translation>
    </message>
    <message>
        <source>Blocks that were taken from a blueprint keep their settings, but are in none of its groups: %1.</source>
        <translation>Blöcke, die aus einer Blaupause übernommen wurden, behalten ihre Einstellungen, gehören aber zu keiner ihrer Gruppen: %1.</translation>
    </message>
</context>
<context>
    <name>BodyListText</name>
    <message>
        <source>This must be a number.</source>
        <translation>Hier muss eine Zahl stehen.</translation>
    </message>
    <message>
        <source>This must be a list of three numbers, such as [0, 1.5, -4].</source>
        <translation>Hier muss eine Liste aus drei Zahlen stehen, etwa [0, 1.5, -4].</translation>
    </message>
    <message>
        <source>This must be a name in quotes, of 1 to %1 bytes.</source>
        <translation>Hier muss ein Name in Anführungszeichen stehen, mit 1 bis %1 Bytes.</translation>
    </message>
    <message>
        <source>This must be a list in square brackets.</source>
        <translation>Hier muss eine Liste in eckigen Klammern stehen.</translation>
    </message>
    <message>
        <source>This must be &quot;x&quot;, &quot;y&quot; or &quot;z&quot;.</source>
        <translation>Hier muss „x“, „y“ oder „z“ stehen.</translation>
    </message>
    <message>
        <source>The file needs a list called &quot;bodies&quot;.</source>
        <translation>Die Datei braucht eine Liste namens „bodies“.</translation>
    </message>
    <message>
        <source>Body %1: %2</source>
        <translation>Körper %1: %2</translation>
    </message>
    <message>
        <source>Body %1: the key &quot;%2&quot; is not known, and was ignored.</source>
        <translation>Körper %1: Der Schlüssel „%2“ ist unbekannt und wurde ignoriert.</translation>
    </message>
    <message>
        <source>It needs a &quot;name&quot;.</source>
        <translation>„name“ fehlt.</translation>
    </message>
    <message>
        <source>Its &quot;kind&quot; must be &quot;hinge&quot; or &quot;slider&quot;.</source>
        <translation>„kind“ muss „hinge“ oder „slider“ sein.</translation>
    </message>
    <message>
        <source>It needs an &quot;axis&quot;, such as &quot;up&quot;.</source>
        <translation>„axis“ fehlt, etwa „up“.</translation>
    </message>
    <message>
        <source>This must be at right angles to &quot;forward&quot;.</source>
        <translation>Dies muss im rechten Winkel zu „forward“ stehen.</translation>
    </message>
    <message>
        <source>Only a linked copy can be mirrored, so it needs &quot;copy_of&quot;.</source>
        <translation>Nur eine verknüpfte Kopie lässt sich spiegeln; „copy_of“ fehlt.</translation>
    </message>
    <message>
        <source>This must be a length in metres, above zero.</source>
        <translation>Hier muss eine Länge in Metern stehen, größer als null.</translation>
    </message>
    <message>
        <source>Only one body can be the main one.</source>
        <translation>Nur ein Körper kann der Hauptkörper sein.</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: There is no body called &quot;%2&quot;.</source>
        <translation>Körper „%1“: Es gibt keinen Körper namens „%2“.</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: It has blocks of its own, so it cannot be a linked copy.</source>
        <translation>Körper „%1“: Er hat eigene Blöcke und kann daher keine verknüpfte Kopie sein.</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: A linked copy has the block size of its original.</source>
        <translation>Körper „%1“: Eine verknüpfte Kopie hat die Blockgröße ihres Originals.</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: No block belongs to it. Check its name.</source>
        <translation>Körper „%1“: Kein Block gehört zu ihm. Prüfen Sie den Namen.</translation>
    </message>
</context>
<context>
    <name>BodyOperationText</name>
    <message>
        <source>“%1” does not lie on the lattice of “%2”. To merge them, give it the same block size, and move and turn it by whole blocks and quarter turns.</source>
        <translation>„%1“ liegt nicht auf dem Raster von „%2“. Zum Vereinen braucht er dieselbe Blockgröße und darf nur um ganze Blöcke und Vierteldrehungen versetzt sein.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the Outliner.</source>
        <translation>„%1“ ist gesperrt. Entsperren Sie ihn in der Gliederung.</translation>
    </message>
</context>
<context>
    <name>ByteReader</name>
    <message>
        <source>The file is cut short or damaged: a part of it ends before its contents do.</source>
        <translation>Die Datei ist unvollständig oder beschädigt: Ein Teil endet vor dem Ende seines Inhalts.</translation>
    </message>
</context>
<context>
    <name>CameraFeature</name>
    <message>
        <source>&amp;Frame</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Fit the selection, or else the ship, into the view.</source>
        <translation>Die Auswahl, sonst das Schiff, in die Ansicht einpassen.</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Orthografisch</translation>
    </message>
    <message>
        <source>Draw without perspective, as in a plan.</source>
        <translation>Ohne Perspektive zeichnen, wie in einem Plan.</translation>
    </message>
    <message>
        <source>Fl&amp;y Through</source>
        <translation>&amp;Durchfliegen</translation>
    </message>
    <message>
        <source>Move through the ship with W, A, S and D.</source>
        <translation>Mit W, A, S und D durch das Schiff fliegen.</translation>
    </message>
    <message>
        <source>Three-Quarter View</source>
        <translation>Dreiviertelansicht</translation>
    </message>
    <message>
        <source>View from Fore</source>
        <translation>Ansicht von vorn</translation>
    </message>
    <message>
        <source>View from Aft</source>
        <translation>Ansicht von achtern</translation>
    </message>
    <message>
        <source>View from Port</source>
        <translation>Ansicht von Backbord</translation>
    </message>
    <message>
        <source>View from Starboard</source>
        <translation>Ansicht von Steuerbord</translation>
    </message>
    <message>
        <source>View from Above</source>
        <translation>Ansicht von oben</translation>
    </message>
    <message>
        <source>View from Below</source>
        <translation>Ansicht von unten</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>&amp;Ansichten</translation>
    </message>
    <message>
        <source>One View</source>
        <translation>Eine Ansicht</translation>
    </message>
    <message>
        <source>Give the whole viewport to one view.</source>
        <translation>Eine Ansicht füllt die ganze Fläche.</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translation>Zwei Ansichten</translation>
    </message>
    <message>
        <source>Add a view from the side.</source>
        <translation>Eine Seitenansicht hinzufügen.</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translation>Vier Ansichten</translation>
    </message>
    <message>
        <source>Add views from the side, from above and from fore.</source>
        <translation>Ansichten von der Seite, von oben und vom Bug hinzufügen.</translation>
    </message>
</context>
<context>
    <name>CameraGestures</name>
    <message>
        <source>Middle-drag: orbit · with Shift: pan · Wheel: zoom</source>
        <translation>Mitteltaste: umkreisen · mit Umschalt: schwenken · Rad: zoomen</translation>
    </message>
    <message>
        <source>Two fingers: orbit · with Shift: pan · with Ctrl: zoom</source>
        <translation>Zwei Finger: umkreisen · mit Umschalt: schwenken · mit Strg: zoomen</translation>
    </message>
    <message>
        <source>Right-drag: orbit · Middle-drag: pan · Wheel: zoom</source>
        <translation>Rechte Taste: umkreisen · Mitteltaste: schwenken · Rad: zoomen</translation>
    </message>
</context>
<context>
    <name>CatalogFeature</name>
    <message>
        <source>Load Catalogue…</source>
        <translation>Katalog laden…</translation>
    </message>
    <message>
        <source>Add block types to this ship, or change their figures, from a JSON file.</source>
        <translation>Aus einer JSON-Datei Blocktypen zu diesem Schiff hinzufügen oder ihre Werte ändern.</translation>
    </message>
    <message>
        <source>Open Catalogue Folder</source>
        <translation>Katalogordner öffnen</translation>
    </message>
    <message>
        <source>The catalogues in this folder are read each time that Hullwright starts.</source>
        <translation>Die Kataloge in diesem Ordner werden bei jedem Start von Hullwright gelesen.</translation>
    </message>
    <message>
        <source>Load Catalogue</source>
        <translation>Katalog laden</translation>
    </message>
    <message>
        <source>Block catalogues (*.json)</source>
        <translation>Blockkataloge (*.json)</translation>
    </message>
    <message>
        <source>The size and the shapes of the type &quot;%1&quot; cannot be changed in an open ship. Give the new type an id of its own.</source>
        <translation>Größe und Formen des Typs „%1“ sind in einem offenen Schiff nicht änderbar. Geben Sie dem neuen Typ eine eigene ID.</translation>
    </message>
    <message>
        <source>Block catalogues</source>
        <translation>Blockkataloge</translation>
    </message>
    <message>
        <source>Types added: %1. Types changed: %2. Saving keeps those that the ship uses.</source>
        <translation>Neue Typen: %1. Geänderte Typen: %2. Gespeichert werden die, die das Schiff verwendet.</translation>
    </message>
    <message>
        <source>Device Model…</source>
        <translation>Gerätemodell…</translation>
    </message>
    <message>
        <source>Give a type of device the form of a small ship that you have made.</source>
        <translation>Einem Gerätetyp die Form eines kleinen, selbst gebauten Schiffs geben.</translation>
    </message>
</context>
<context>
    <name>CatalogFileText</name>
    <message>
        <source>The ship has blocks of the type &quot;%1&quot;, so its size and shapes cannot be changed. Give the new type an id of its own.</source>
        <translation>Das Schiff hat Blöcke des Typs „%1“, daher sind dessen Größe und Formen nicht änderbar. Geben Sie dem neuen Typ eine eigene ID.</translation>
    </message>
</context>
<context>
    <name>CatalogText</name>
    <message>
        <source>This must be a text in quotes, of 1 to %1 bytes.</source>
        <translation>Erwartet wird ein Text in Anführungszeichen mit 1 bis %1 Bytes.</translation>
    </message>
    <message>
        <source>This must be a number from 0 to 1e18.</source>
        <translation>Erwartet wird eine Zahl von 0 bis 1e18.</translation>
    </message>
    <message>
        <source>This must be a list of three whole numbers, such as [3, 3, 4].</source>
        <translation>Erwartet wird eine Liste aus drei ganzen Zahlen, etwa [3, 3, 4].</translation>
    </message>
    <message>
        <source>This must be &quot;all&quot; or &quot;cube&quot;.</source>
        <translation>Erwartet wird &quot;all&quot; oder &quot;cube&quot;.</translation>
    </message>
    <message>
        <source>This is a new type, so it needs &quot;mass_kg&quot;.</source>
        <translation>Dieser Typ ist neu und braucht daher &quot;mass_kg&quot;.</translation>
    </message>
    <message>
        <source>A type of several cells must have &quot;shapes&quot;: &quot;cube&quot;.</source>
        <translation>Ein Typ aus mehreren Zellen braucht &quot;shapes&quot;: &quot;cube&quot;.</translation>
    </message>
    <message>
        <source>A catalogue needs the key &quot;types&quot;, with a list of block types.</source>
        <translation>Ein Katalog braucht den Schlüssel &quot;types&quot; mit einer Liste von Blocktypen.</translation>
    </message>
    <message>
        <source>It needs an &quot;id&quot;.</source>
        <translation>Eine &quot;id&quot; fehlt.</translation>
    </message>
    <message>
        <source>It is there twice, with different values.</source>
        <translation>Er kommt zweimal mit verschiedenen Werten vor.</translation>
    </message>
    <message>
        <source>Type %1: the key &quot;%2&quot; is not known, and was ignored.</source>
        <translation>Typ %1: Der Schlüssel „%2“ ist unbekannt und wurde ignoriert.</translation>
    </message>
    <message>
        <source>Type %1: %2</source>
        <translation>Typ %1: %2</translation>
    </message>
    <message>
        <source>A type with a model must have &quot;shapes&quot;: &quot;cube&quot;.</source>
        <translation>Ein Typ mit Modell muss &quot;shapes&quot;: &quot;cube&quot; haben.</translation>
    </message>
    <message>
        <source>Type %1: the model was ignored. It must be a .ship file, &quot;none&quot;, or one of %2.</source>
        <translation>Typ %1: Das Modell wurde ignoriert. Es muss eine .ship-Datei, „none“ oder eines von %2 sein.</translation>
    </message>
</context>
<context>
    <name>CheckNoteText</name>
    <message>
        <source>In the game: %1</source>
        <translation>Im Spiel: %1</translation>
    </message>
    <message>
        <source>In the game: %1 More of this kind: %2.</source>
        <translation>Im Spiel: %1 Weitere dieser Art: %2.</translation>
    </message>
</context>
<context>
    <name>ContainerText</name>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a Hullwright ship, or its first bytes are damaged.</source>
        <translation>Dies ist kein Hullwright-Schiff, oder die ersten Bytes sind beschädigt.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends within its header.</source>
        <translation>Die Datei ist unvollständig: Sie endet im Dateikopf.</translation>
    </message>
    <message>
        <source>The file is damaged: its header does not match its checksum.</source>
        <translation>Die Datei ist beschädigt: Ihr Kopf passt nicht zu seiner Prüfsumme.</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of Hullwright, in format %1. This version reads up to format %2.</source>
        <translation>Die Datei wurde von einer neueren Hullwright-Version im Format %1 gespeichert. Diese Version liest bis Format %2.</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 bytes.</source>
        <translation>Die Datei ist unvollständig: Sie hat %1 von %2 Bytes.</translation>
    </message>
    <message>
        <source>The file is damaged: it has %1 bytes instead of %2.</source>
        <translation>Die Datei ist beschädigt: Sie hat %1 statt %2 Bytes.</translation>
    </message>
    <message>
        <source>A section of %1 bytes claims to unpack to %2, which is past the limit.</source>
        <translation>Ein Abschnitt von %1 Bytes soll entpackt %2 ergeben, was die Grenze überschreitet.</translation>
    </message>
    <message>
        <source>The file is damaged: its contents do not match its checksum.</source>
        <translation>Die Datei ist beschädigt: Ihr Inhalt passt nicht zur Prüfsumme.</translation>
    </message>
    <message>
        <source>The file is damaged: its section &quot;%1&quot; is missing or not valid.</source>
        <translation>Die Datei ist beschädigt: Ihr Abschnitt „%1“ fehlt oder ist ungültig.</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of Hullwright, and holds something that this one does not know.</source>
        <translation>Die Datei wurde von einer neueren Hullwright-Version gespeichert und enthält etwas, das diese Version nicht kennt.</translation>
    </message>
</context>
<context>
    <name>ConversionText</name>
    <message>
        <source>These layers were merged into one grid with the body that they lie on: %1.</source>
        <translation>Diese Layer wurden mit dem Körper, auf dem sie liegen, zu einem Gitter vereint: %1.</translation>
    </message>
    <message>
        <source>The game has blocks of 2.5 m and 0.5 m alone, so these bodies were fitted anew in the nearer size, and may have lost details: %1.</source>
        <translation>Das Spiel hat nur Blöcke von 2,5 m und 0,5 m, daher wurden diese Körper in der näheren Größe neu angepasst und haben womöglich Details verloren: %1.</translation>
    </message>
    <message>
        <source>These bodies could not be fitted in blocks of 2.5 m or 0.5 m, so they are now larger or smaller beside the rest of the ship: %1.</source>
        <translation>Diese Körper ließen sich nicht an Blöcke von 2,5 m oder 0,5 m anpassen und sind daher nun im Verhältnis zum übrigen Schiff größer oder kleiner: %1.</translation>
    </message>
    <message>
        <source>With the new grid size, the heads of these bodies no longer fit their bases: %1.</source>
        <translation>Mit der neuen Gittergröße passen die Köpfe dieser Körper nicht mehr auf ihre Basis: %1.</translation>
    </message>
    <message>
        <source>These bodies lost their joint, as they or their parents have no blocks: %1.</source>
        <translation>Diese Körper haben ihr Gelenk verloren, da sie oder ihre übergeordneten Körper keine Blöcke haben: %1.</translation>
    </message>
    <message>
        <source>These bodies lost their joint, as its axis is not one of the parent&apos;s grid: %1.</source>
        <translation>Diese Körper haben ihr Gelenk verloren, da seine Achse keine Achse des übergeordneten Gitters ist: %1.</translation>
    </message>
    <message>
        <source>These bodies lost their slider, as a piston cannot hold them at an angle: %1.</source>
        <translation>Diese Körper haben ihren Schieber verloren, da ein Kolben sie nicht schräg halten kann: %1.</translation>
    </message>
    <message>
        <source>These bodies lost their slider, as a piston cannot join a large and a small grid: %1.</source>
        <translation>Diese Körper haben ihren Schieber verloren, da ein Kolben kein großes mit einem kleinen Gitter verbinden kann: %1.</translation>
    </message>
    <message>
        <source>These bodies lost their joint, as its blocks cannot be mounted near the axis: %1.</source>
        <translation>Diese Körper haben ihr Gelenk verloren, da sich seine Blöcke nahe der Achse nicht befestigen lassen: %1.</translation>
    </message>
    <message>
        <source>A piston travels 10 m, or 2 m on a small grid, so the sliders of these bodies were cut short: %1.</source>
        <translation>Ein Kolben fährt 10 m aus, auf einem kleinen Gitter 2 m, daher wurden die Schieber dieser Körper gekürzt: %1.</translation>
    </message>
    <message>
        <source>These bodies are grids of their own, and each is held by a locked rotor: %1.</source>
        <translation>Diese Körper sind eigene Gitter und werden von je einem gesperrten Rotor gehalten: %1.</translation>
    </message>
    <message>
        <source>No rotor could be fitted to hold these bodies, so they will come loose in the game: %1.</source>
        <translation>Für diese Körper ließ sich kein Rotor als Halt einbauen, daher werden sie sich im Spiel lösen: %1.</translation>
    </message>
    <message>
        <source>The pieces of these bodies were joined by bridges of armour: %1.</source>
        <translation>Die Teile dieser Körper wurden durch Stege aus Panzerung verbunden: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Blocks of armour that were added as bridges: %1.</source>
        <translation>Als Stege hinzugefügte Panzerungsblöcke: %1.</translation>
    </message>
    <message>
        <source>The format holds no sockets.</source>
        <translation>Das Format speichert keine Anschlüsse.</translation>
    </message>
    <message>
        <source>Blocks of a shape that the game lacks, written as the nearest that it has: %1.</source>
        <translation>Blöcke in einer Form, die das Spiel nicht hat, als ähnlichste vorhandene geschrieben: %1.</translation>
    </message>
    <message>
        <source>%1 × %2: written as armour, as no game block matches.</source>
        <translation>%1 × %2: als Panzerung geschrieben, da kein Block des Spiels passt.</translation>
    </message>
    <message>
        <source>%1 × %2: written as %3.</source>
        <translation>%1 × %2: als %3 geschrieben.</translation>
    </message>
    <message>
        <source>Blocks that were turned, so that they mount: %1.</source>
        <translation>Blöcke, die gedreht wurden, damit sie halten: %1.</translation>
    </message>
    <message>
        <source>Blocks that became armour of a fuller shape, so that they mount: %1.</source>
        <translation>Blöcke, die zu Panzerung in vollerer Form wurden, damit sie halten: %1.</translation>
    </message>
    <message>
        <source>Blocks that you placed need these paid packs: %1.</source>
        <translation>Von Ihnen gesetzte Blöcke brauchen diese DLCs: %1.</translation>
    </message>
    <message>
        <source>The ship has over 4 million blocks, so it was not checked by the game&apos;s rules, and blocks that do not mount were not mended.</source>
        <translation>Das Schiff hat über 4 Millionen Blöcke. Daher wurde es nicht nach den Regeln des Spiels geprüft, und Blöcke ohne Halt wurden nicht ausgebessert.</translation>
    </message>
</context>
<context>
    <name>DecalSourceText</name>
    <message>
        <source>A decal may be %L1 blocks long, and cover %L2. Make it shorter, lower or coarser.</source>
        <translation>Ein Dekor darf %L1 Blöcke lang sein und %L2 bedecken. Machen Sie es kürzer, niedriger oder gröber.</translation>
    </message>
</context>
<context>
    <name>DeviceMeshes</name>
    <message>
        <source>At most %L1 devices can be exported as models. Export this ship&apos;s as boxes.</source>
        <translation>Höchstens %L1 Geräte lassen sich als Modelle exportieren. Exportieren Sie die dieses Schiffs als Quader.</translation>
    </message>
</context>
<context>
    <name>Direction</name>
    <message>
        <source>Starboard</source>
        <translation>Steuerbord</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Backbord</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Aft</source>
        <translation>Heck</translation>
    </message>
    <message>
        <source>Fore</source>
        <translation>Bug</translation>
    </message>
</context>
<context>
    <name>DisplayFeature</name>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Block &amp;Edges</source>
        <translation>Block&amp;kanten</translation>
    </message>
    <message>
        <source>S&amp;hadows</source>
        <translation>&amp;Schatten</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>&amp;Umgebungsverdeckung</translation>
    </message>
    <message>
        <source>Anti-Al&amp;iasing</source>
        <translation>Kanten&amp;glättung</translation>
    </message>
    <message>
        <source>S&amp;pace Backdrop</source>
        <translation>&amp;Weltraumhintergrund</translation>
    </message>
    <message>
        <source>Octree &amp;Cubes</source>
        <translation>O&amp;ctree-Würfel</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Bil&amp;d speichern…</translation>
    </message>
    <message>
        <source>Save the view as a PNG image of any size.</source>
        <translation>Die Ansicht als PNG-Bild beliebiger Größe speichern.</translation>
    </message>
    <message>
        <source>Frame S&amp;tatistics</source>
        <translation>Frame-S&amp;tatistik</translation>
    </message>
    <message>
        <source>Frame: %L1 ms
Records drawn: %L2
Regions drawn: %L3
Regions culled: %L4
Objects drawn: %L5</source>
        <translation>Frame: %L1 ms
Datensätze gezeichnet: %L2
Regionen gezeichnet: %L3
Regionen verworfen: %L4
Objekte gezeichnet: %L5</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Device &amp;Models</source>
        <translation>Geräte&amp;modelle</translation>
    </message>
    <message>
        <source>Rays cast: %L1</source>
        <translation>Strahlen verfolgt: %L1</translation>
    </message>
</context>
<context>
    <name>DraftingText</name>
    <message>
        <source>A loft needs a width, a height and a length.</source>
        <translation>Ein Loft braucht Breite, Höhe und Länge.</translation>
    </message>
    <message>
        <source>That would reach into the part that the section hides.</source>
        <translation>Das würde in den Teil reichen, den der Schnitt verbirgt.</translation>
    </message>
</context>
<context>
    <name>EngineText</name>
    <message>
        <source>Godot and Unreal make their own levels of detail, and will show these all at once.</source>
        <translation>Godot und Unreal erzeugen eigene Detailstufen und zeigen diese hier alle zugleich.</translation>
    </message>
    <message>
        <source>Unreal makes a collision mesh convex. Convex pieces fit better.</source>
        <translation>Unreal macht ein Kollisions-Mesh konvex. Konvexe Stücke passen besser.</translation>
    </message>
    <message>
        <source>Unity&apos;s glTF importers make no LOD groups or colliders from names. The manual has a script that does.</source>
        <translation>Unitys glTF-Importer erzeugen aus Namen weder LOD-Gruppen noch Collider. Im Handbuch steht ein Skript dafür.</translation>
    </message>
    <message>
        <source>The program expects Y up in a file, so the ship will stand on end there.</source>
        <translation>Das Programm erwartet in einer Datei Y als Hochachse, daher steht das Schiff dort hochkant.</translation>
    </message>
</context>
<context>
    <name>EngineeringFeature</name>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Select Loose Pieces</source>
        <translation>Lose Teile auswählen</translation>
    </message>
    <message>
        <source>Select all that does not hold on to the largest piece.</source>
        <translation>Alles auswählen, was nicht am größten Teil hängt.</translation>
    </message>
    <message>
        <source>Delete Loose Pieces</source>
        <translation>Lose Teile löschen</translation>
    </message>
    <message>
        <source>Delete all that does not hold on to the largest piece.</source>
        <translation>Alles löschen, was nicht am größten Teil hängt.</translation>
    </message>
    <message>
        <source>Delete All Loose</source>
        <translation>Alle losen löschen</translation>
    </message>
    <message>
        <source>Select loose pieces</source>
        <translation>Lose Teile auswählen</translation>
    </message>
    <message>
        <source>Delete loose pieces</source>
        <translation>Lose Teile löschen</translation>
    </message>
    <message>
        <source>The ship is in one piece.</source>
        <translation>Das Schiff ist aus einem Stück.</translation>
    </message>
    <message>
        <source>Scroll the tabs</source>
        <translation>Reiter weiterblättern</translation>
    </message>
    <message>
        <source>The figures could not be worked out. The next edit tries again.</source>
        <translation>Die Werte konnten nicht berechnet werden. Die nächste Änderung versucht es erneut.</translation>
    </message>
</context>
<context>
    <name>FailureText</name>
    <message>
        <source>That would be about %1 blocks; a ship holds at most %2.</source>
        <translation>Das wären etwa %1 Blöcke; ein Schiff fasst höchstens %2.</translation>
    </message>
    <message>
        <source>The blocks would be spread over %1 cubes of 16 cells a side; the limit is %2.</source>
        <translation>Die Blöcke wären über %1 Würfel mit 16 Zellen Kantenlänge verteilt; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>That would be %1 block types; a ship holds at most %2.</source>
        <translation>Das wären %1 Blocktypen; ein Schiff fasst höchstens %2.</translation>
    </message>
    <message>
        <source>The coordinate %1 is outside the world, which ends at %2.</source>
        <translation>Die Koordinate %1 liegt außerhalb der Welt, die bei %2 endet.</translation>
    </message>
    <message>
        <source>That would need about %1 MiB of memory; the limit is %2 MiB.</source>
        <translation>Das bräuchte etwa %1 MiB Arbeitsspeicher; die Grenze ist %2 MiB.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>There are too many bodies; the limit is %1.</source>
        <translation>Es sind zu viele Körper; die Grenze ist %1.</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; is nested too deeply; the limit is %2 levels.</source>
        <translation>Der Körper „%1“ ist zu tief verschachtelt; die Grenze ist %2 Stufen.</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; has too many sockets; the limit is %2.</source>
        <translation>Der Körper „%1“ hat zu viele Anschlüsse; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>A body or a socket needs a name of 1 to %1 bytes.</source>
        <translation>Ein Körper oder Anschluss braucht einen Namen mit 1 bis %1 Bytes.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is repeated; each body needs its own.</source>
        <translation>Der Name „%1“ kommt mehrfach vor; jeder Körper braucht einen eigenen.</translation>
    </message>
    <message>
        <source>A name is repeated among the sockets of the body &quot;%1&quot;.</source>
        <translation>Unter den Anschlüssen des Körpers „%1“ kommt ein Name mehrfach vor.</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; has a parent or is a copy of a body that does not exist.</source>
        <translation>Der Körper „%1“ verweist auf einen übergeordneten Körper oder ein Original, das es nicht gibt.</translation>
    </message>
    <message>
        <source>The parents of the body &quot;%1&quot; form a cycle.</source>
        <translation>Die übergeordneten Körper von „%1“ bilden einen Kreis.</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; is part of a cycle of linked copies.</source>
        <translation>Der Körper „%1“ gehört zu einem Kreis verknüpfter Kopien.</translation>
    </message>
    <message>
        <source>The position, turn, pivot and sockets of the body &quot;%1&quot; must be numbers within %2 blocks or degrees of zero.</source>
        <translation>Position, Drehung, Drehpunkt und Anschlüsse des Körpers „%1“ müssen Zahlen sein, höchstens %2 Blöcke oder Grad von null entfernt.</translation>
    </message>
    <message>
        <source>The block size of the body &quot;%1&quot; must be within a factor of %2 of the main body&apos;s.</source>
        <translation>Die Blockgröße des Körpers „%1“ darf höchstens um den Faktor %2 von der des Hauptkörpers abweichen.</translation>
    </message>
    <message>
        <source>The joint of the body &quot;%1&quot; needs a value from its min to its max, and limits within %2 blocks or degrees of zero.</source>
        <translation>Das Gelenk des Körpers „%1“ braucht einen Wert zwischen Minimum und Maximum, und Grenzen höchstens %2 Blöcke oder Grad von null entfernt.</translation>
    </message>
    <message>
        <source>The main body, &quot;%1&quot;, cannot have a parent, a pose or a joint, or be a copy.</source>
        <translation>Der Hauptkörper „%1“ kann nicht untergeordnet, versetzt oder eine Kopie sein und kein Gelenk haben.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; reaches past the end of its parent&apos;s grid, at %2.</source>
        <translation>Der Layer „%1“ reicht über das Ende des übergeordneten Rasters bei %2 hinaus.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>No file manager could be started to show this folder.</source>
        <translation>Es konnte kein Dateimanager für diesen Ordner gestartet werden.</translation>
    </message>
</context>
<context>
    <name>FilesFeature</name>
    <message>
        <source>&amp;New Ship</source>
        <translation>&amp;Neues Schiff</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Ship</source>
        <translation>Schiff öffnen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Make a ship from a mesh, a MagicaVoxel file, a blueprint or a block list.</source>
        <translation>Ein Schiff aus einem Mesh, einer MagicaVoxel-Datei, Blaupause oder Blockliste erstellen.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Pre&amp;vious Version</source>
        <translation>&amp;Vorige Version öffnen</translation>
    </message>
    <message>
        <source>Open the ship as it was before it was last saved.</source>
        <translation>Das Schiff im Stand vor dem letzten Speichern öffnen.</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Open this sample ship.</source>
        <translation>Dieses Beispielschiff öffnen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Export &amp;Blocks…</source>
        <translation>B&amp;löcke exportieren…</translation>
    </message>
    <message>
        <source>Write a MagicaVoxel file or a CSV block list.</source>
        <translation>Eine MagicaVoxel-Datei oder CSV-Blockliste schreiben.</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>Alle unterstützten Dateien</translation>
    </message>
    <message>
        <source>Export Blocks</source>
        <translation>Blöcke exportieren</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>The ship will be saved when “%1” has ended.</source>
        <translation>Das Schiff wird gespeichert, sobald „%1“ beendet ist.</translation>
    </message>
</context>
<context>
    <name>Finish</name>
    <message>
        <source>Matte</source>
        <translation>Matt</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
</context>
<context>
    <name>FinishesText</name>
    <message>
        <source>Finishes</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>These hold for the whole ship. A roughness of 0 is a mirror.</source>
        <translation>Diese Werte gelten für das ganze Schiff. Rauheit 0 ist ein Spiegel.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>&amp;Matte roughness:</source>
        <translation>Rauheit von &amp;Matt:</translation>
    </message>
    <message>
        <source>&amp;Gloss roughness:</source>
        <translation>Rauheit von &amp;Glanz:</translation>
    </message>
    <message>
        <source>Me&amp;tal roughness:</source>
        <translation>Rauheit von Me&amp;tall:</translation>
    </message>
    <message>
        <source>Glow &amp;strength:</source>
        <translation>Leucht&amp;stärke:</translation>
    </message>
</context>
<context>
    <name>FlatShipText</name>
    <message>
        <source>The format holds no bodies, so these layers were merged into one grid: %1.</source>
        <translation>Das Format kennt keine Körper; diese Layer wurden zu einem Raster vereint: %1.</translation>
    </message>
    <message>
        <source>The format holds one grid. These bodies have a joint or lie off its lattice, and were left out: %1.</source>
        <translation>Das Format speichert ein einziges Raster. Diese Körper haben ein Gelenk oder liegen nicht darauf und wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>No blocks are left.</source>
        <translation>Es bleiben keine Blöcke übrig.</translation>
    </message>
    <message>
        <source>The format holds no sockets.</source>
        <translation>Das Format speichert keine Anschlüsse.</translation>
    </message>
    <message>
        <source>The format holds no joints, so the bodies were written as they are posed.</source>
        <translation>Das Format speichert keine Gelenke; die Körper wurden in ihrer jetzigen Stellung geschrieben.</translation>
    </message>
    <message>
        <source>The format holds no finishes. glTF, OBJ, MagicaVoxel and the block list do.</source>
        <translation>Das Format enthält keine Oberflächen. glTF, OBJ, MagicaVoxel und die Blockliste enthalten sie.</translation>
    </message>
</context>
<context>
    <name>FormatPromptText</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>This format has options.</source>
        <translation>Dieses Format hat Optionen.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>FormatText</name>
    <message>
        <source>This kind of file cannot be read. Hullwright reads %1.</source>
        <translation>Dieser Dateityp kann nicht gelesen werden. Hullwright liest %1.</translation>
    </message>
    <message>
        <source>This kind of file cannot be written. Hullwright writes %1.</source>
        <translation>Dieser Dateityp kann nicht geschrieben werden. Hullwright schreibt %1.</translation>
    </message>
    <message>
        <source>The format holds no liveries, so the blocks got the paint of “%1”.</source>
        <translation>Das Format enthält keine Lackierungen, daher erhielten die Blöcke den Anstrich von „%1“.</translation>
    </message>
</context>
<context>
    <name>GameBlockText</name>
    <message>
        <source>Offroad Wheel %1x%1 for a Suspension</source>
        <translation>Geländerad %1x%1 für eine Aufhängung</translation>
    </message>
    <message>
        <source>Wheel %1x%1 for a Suspension</source>
        <translation>Rad %1x%1 für eine Aufhängung</translation>
    </message>
    <message>
        <source>%1, Mirrored</source>
        <translation>%1, gespiegelt</translation>
    </message>
</context>
<context>
    <name>GameCategories</name>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Armour panels</source>
        <translation>Panzerplatten</translation>
    </message>
    <message>
        <source>Automation</source>
        <translation>Automatisierung</translation>
    </message>
    <message>
        <source>Blast doors</source>
        <translation>Panzertüren</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>Antennas and cameras</source>
        <translation>Antennen und Kameras</translation>
    </message>
    <message>
        <source>Cockpits and control</source>
        <translation>Cockpits und Steuerung</translation>
    </message>
    <message>
        <source>Conveyors</source>
        <translation>Förderer</translation>
    </message>
    <message>
        <source>Displays</source>
        <translation>Bildschirme</translation>
    </message>
    <message>
        <source>Docking</source>
        <translation>Andocken</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Air and gas</source>
        <translation>Luft und Gas</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Gyroscopes</source>
        <translation>Gyroskope</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Rotors, hinges and pistons</source>
        <translation>Rotoren, Scharniere und Kolben</translation>
    </message>
    <message>
        <source>Jump drives</source>
        <translation>Sprungantriebe</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Schriftzeichen</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Medical</source>
        <translation>Medizin</translation>
    </message>
    <message>
        <source>Parachutes</source>
        <translation>Fallschirme</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Thrusters</source>
        <translation>Triebwerke</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Catwalks and stairs</source>
        <translation>Laufstege und Treppen</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Räder</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
</context>
<context>
    <name>GameFigureText</name>
    <message>
        <source>Lifts off, with up to %1 of cargo.</source>
        <translation>Hebt ab, mit bis zu %1 Fracht.</translation>
    </message>
    <message>
        <source>Cannot lift off: it is %1 too heavy.</source>
        <translation>Kann nicht abheben: Es ist %1 zu schwer.</translation>
    </message>
    <message>
        <source>Cannot lift off: it has no upward thrust here.</source>
        <translation>Kann nicht abheben: Es hat hier keinen Schub nach oben.</translation>
    </message>
    <message>
        <source>The pilot&apos;s up is the direction “%1”.</source>
        <translation>Für den Piloten ist oben die Richtung „%1“.</translation>
    </message>
    <message>
        <source>Cannot be judged with mods&apos; blocks. Without them: %1</source>
        <translation>Mit Mod-Blöcken nicht prüfbar. Ohne sie: %1</translation>
    </message>
    <message>
        <source>%1, for %2 at full load</source>
        <translation>%1, für %2 bei Volllast</translation>
    </message>
    <message>
        <source>%1, for %2 at full load or %3 at rest</source>
        <translation>%1, für %2 bei Volllast oder %3 in Ruhe</translation>
    </message>
    <message>
        <source>%1, for %2 at %3</source>
        <translation>%1, für %2 bei %3</translation>
    </message>
    <message>
        <source>%1; ice gives %2</source>
        <translation>%1; Eis liefert %2</translation>
    </message>
    <message>
        <source>On the Earth-like planet</source>
        <translation>Auf dem erdähnlichen Planeten</translation>
    </message>
    <message>
        <source>On Mars</source>
        <translation>Auf dem Mars</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Auf dem Mond</translation>
    </message>
    <message>
        <source>On the alien planet</source>
        <translation>Auf dem Alien-Planeten</translation>
    </message>
    <message>
        <source>In space</source>
        <translation>Im All</translation>
    </message>
    <message>
        <source>Other</source>
        <extracomment>Kinds of thruster.</extracomment>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Ion</source>
        <translation>Ionen</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <translation>Wasserstoff</translation>
    </message>
    <message>
        <source>Atmospheric</source>
        <translation>Atmosphärisch</translation>
    </message>
    <message>
        <source>Prototech</source>
        <translation>Prototech</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Hubkraft</translation>
    </message>
    <message>
        <source>Batteries</source>
        <translation>Batterien</translation>
    </message>
    <message>
        <source>Gyroscopes</source>
        <translation>Gyroskope</translation>
    </message>
    <message>
        <source>PCU</source>
        <translation>PCU</translation>
    </message>
    <message>
        <source>Blocks of paid packs: %1</source>
        <translation>Blöcke aus DLCs: %1</translation>
    </message>
    <message>
        <source>Blocks that the game lacks, whose cost is left out: %1</source>
        <translation>Blöcke, die das Spiel nicht hat und deren Kosten fehlen: %1</translation>
    </message>
    <message>
        <source>%1, not needed at full load</source>
        <translation>%1, bei Volllast nicht nötig</translation>
    </message>
</context>
<context>
    <name>Ghosts</name>
    <message>
        <source>It would float: nothing holds on to a slanted face.</source>
        <translation>Das würde schweben: An einer schrägen Fläche hält nichts.</translation>
    </message>
    <message>
        <source>It would fall off: no mount points meet here.</source>
        <translation>Das würde abfallen: Hier treffen keine Befestigungspunkte aufeinander.</translation>
    </message>
</context>
<context>
    <name>GltfWriter</name>
    <message>
        <source>A GLB file holds at most 4 GiB. Export this ship as .gltf.</source>
        <translation>Eine GLB-Datei fasst höchstens 4 GiB. Exportieren Sie dieses Schiff als .gltf.</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>The file is damaged: &quot;%1&quot; is not a position.</source>
        <translation>Die Datei ist beschädigt: „%1“ ist keine Position.</translation>
    </message>
    <message>
        <source>The file is damaged: %1 is not a rotation.</source>
        <translation>Die Datei ist beschädigt: %1 ist keine Drehung.</translation>
    </message>
    <message>
        <source>The file is damaged: its scene lacks the node %1.</source>
        <translation>Die Datei ist beschädigt: Ihrer Szene fehlt der Knoten %1.</translation>
    </message>
    <message>
        <source>The file is damaged: its scene has a cycle, through the node %1.</source>
        <translation>Die Datei ist beschädigt: Ihre Szene hat einen Zyklus durch den Knoten %1.</translation>
    </message>
    <message>
        <source>The scene is nested more than %1 deep, which is the limit.</source>
        <translation>Die Szene ist tiefer als die erlaubten %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The scene has more than %1 instances, which is the limit.</source>
        <translation>Die Szene hat mehr als die erlaubten %1 Instanzen.</translation>
    </message>
    <message>
        <source>The file has no voxels for the model %1 of its scene. It is damaged, or keeps them in another program&apos;s own form.</source>
        <translation>Die Datei hat keine Voxel für das Modell %1 ihrer Szene. Sie ist beschädigt oder speichert sie im Format eines anderen Programms.</translation>
    </message>
    <message>
        <source>Hidden parts were left out.</source>
        <translation>Ausgeblendete Teile wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The file is an animation; its first frame was read.</source>
        <translation>Die Datei ist eine Animation; ihr erstes Bild wurde gelesen.</translation>
    </message>
</context>
<context>
    <name>GridWriterText</name>
    <message>
        <source>The blueprint that this ship came from has no list of blocks.</source>
        <translation>Die Blaupause, aus der dieses Schiff stammt, hat keine Blockliste.</translation>
    </message>
</context>
<context>
    <name>GuidePass</name>
    <message>
        <source>FORE</source>
        <extracomment>Written on the ground grid, at the end where the ship&apos;s nose is.</extracomment>
        <translation>BUG</translation>
    </message>
</context>
<context>
    <name>HangarFeature</name>
    <message>
        <source>Hangar</source>
        <translation>Hangar</translation>
    </message>
    <message>
        <source>Add Another Ship…</source>
        <translation>Weiteres Schiff hinzufügen…</translation>
    </message>
    <message>
        <source>Show a saved ship beside this one, at its own scale.</source>
        <translation>Ein gespeichertes Schiff im eigenen Maßstab neben diesem zeigen.</translation>
    </message>
    <message>
        <source>Add Reference Mesh…</source>
        <translation>Referenz-Mesh hinzufügen…</translation>
    </message>
    <message>
        <source>Show a see-through mesh to build over.</source>
        <translation>Ein durchscheinendes Mesh als Bauvorlage zeigen.</translation>
    </message>
    <message>
        <source>Add Blueprint Image…</source>
        <translation>Blaupausenbild hinzufügen…</translation>
    </message>
    <message>
        <source>Show a drawing on a plane.</source>
        <translation>Eine Zeichnung auf einer Ebene zeigen.</translation>
    </message>
    <message>
        <source>Add Human Figure</source>
        <translation>Menschenfigur hinzufügen</translation>
    </message>
    <message>
        <source>Stand a person 1.8 m tall beside the ship.</source>
        <translation>Eine 1,8 m große Person neben das Schiff stellen.</translation>
    </message>
    <message>
        <source>Add Fleet…</source>
        <translation>Flotte hinzufügen…</translation>
    </message>
    <message>
        <source>Lay out copies of a ship in a formation.</source>
        <translation>Kopien eines Schiffs in Formation aufstellen.</translation>
    </message>
    <message>
        <source>Arrange Objects</source>
        <translation>Objekte anordnen</translation>
    </message>
    <message>
        <source>Click an object of the hangar, and move it with the arrows.</source>
        <translation>Ein Objekt im Hangar anklicken und mit den Pfeilen verschieben.</translation>
    </message>
    <message>
        <source>Look at Object</source>
        <translation>Objekt ansehen</translation>
    </message>
    <message>
        <source>Fit the selected object into the view.</source>
        <translation>Das gewählte Objekt in die Ansicht einpassen.</translation>
    </message>
    <message>
        <source>Change File or Formation…</source>
        <translation>Datei oder Formation ändern…</translation>
    </message>
    <message>
        <source>Choose another file for the object, or change a fleet.</source>
        <translation>Eine andere Datei für das Objekt wählen oder eine Flotte ändern.</translation>
    </message>
    <message>
        <source>Read the Hangar&apos;s Files Again</source>
        <translation>Hangar-Dateien neu einlesen</translation>
    </message>
    <message>
        <source>Show the files as they are on the disk now.</source>
        <translation>Den aktuellen Stand der Dateien auf dem Datenträger zeigen.</translation>
    </message>
    <message>
        <source>Remove Object</source>
        <translation>Objekt entfernen</translation>
    </message>
    <message>
        <source>Take the object out of the hangar. Its file stays.</source>
        <translation>Das Objekt aus dem Hangar nehmen. Seine Datei bleibt erhalten.</translation>
    </message>
    <message>
        <source>Empty the Hangar</source>
        <translation>Hangar leeren</translation>
    </message>
    <message>
        <source>Choose a Blueprint Image</source>
        <translation>Blaupausenbild wählen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Choose a Reference Mesh</source>
        <translation>Referenz-Mesh wählen</translation>
    </message>
    <message>
        <source>All meshes</source>
        <translation>Alle Meshes</translation>
    </message>
    <message>
        <source>Choose a Ship</source>
        <translation>Schiff wählen</translation>
    </message>
    <message>
        <source>All ships</source>
        <translation>Alle Schiffe</translation>
    </message>
    <message>
        <source>Change fleet</source>
        <translation>Flotte ändern</translation>
    </message>
    <message>
        <source>Change an object&apos;s file</source>
        <translation>Objektdatei ändern</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
</context>
<context>
    <name>HangarLayoutText</name>
    <message>
        <source>The hangar has a missing or bad value for “%1”.</source>
        <translation>Im Hangar fehlt der Wert für „%1“, oder er ist ungültig.</translation>
    </message>
    <message>
        <source>The hangar was saved by a later release of Hullwright.</source>
        <translation>Der Hangar wurde von einer neueren Hullwright-Version gespeichert.</translation>
    </message>
    <message>
        <source>A hangar holds at most %1 objects, or %2 with the ships of its fleets.</source>
        <translation>Ein Hangar fasst höchstens %1 Objekte, mit den Schiffen seiner Flotten %2.</translation>
    </message>
    <message>
        <source>The hangar is damaged: it is not a JSON object.</source>
        <translation>Der Hangar ist beschädigt: Er ist kein JSON-Objekt.</translation>
    </message>
</context>
<context>
    <name>HangarModelText</name>
    <message>
        <source>The mesh has no size.</source>
        <translation>Das Mesh hat keine Ausdehnung.</translation>
    </message>
    <message>
        <source>The ship has no blocks.</source>
        <translation>Das Schiff hat keine Blöcke.</translation>
    </message>
</context>
<context>
    <name>HelpFeature</name>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Search all commands by name.</source>
        <translation>Alle Befehle nach Namen durchsuchen.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;About Hullwright</source>
        <translation>Über H&amp;ullwright</translation>
    </message>
    <message>
        <source>An editor for block-built spaceships, under the MIT licence.</source>
        <translation>Ein Editor für Raumschiffe aus Blöcken, unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>About Hullwright</source>
        <translation>Über Hullwright</translation>
    </message>
    <message>
        <source>Built with Qt, Assimp, Draco, GLM, GLU, libzip, meshoptimizer, stb, tinygltf, zlib and zstd.</source>
        <translation>Erstellt mit Qt, Assimp, Draco, GLM, GLU, libzip, meshoptimizer, stb, tinygltf, zlib und zstd.</translation>
    </message>
    <message>
        <source>Draft a corvette in ten minutes.</source>
        <translation>In zehn Minuten eine Korvette entwerfen.</translation>
    </message>
</context>
<context>
    <name>HistoryFeature</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The oldest steps can no longer be undone</source>
        <translation>Die ältesten Schritte lassen sich nicht mehr rückgängig machen</translation>
    </message>
    <message>
        <source>They were dropped to save memory. Preferences sets how much the history may take.</source>
        <translation>Sie wurden verworfen, um Arbeitsspeicher zu sparen. Wie viel der Verlauf belegen darf, steht in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>Older steps were dropped</source>
        <translation>Ältere Schritte wurden verworfen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>ImageFileText</name>
    <message>
        <source>It is not an image, or it is damaged or too large.</source>
        <translation>Die Datei ist kein Bild, oder sie ist beschädigt oder zu groß.</translation>
    </message>
</context>
<context>
    <name>InputText</name>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>Dies ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>You do not have permission to read the file.</source>
        <translation>Sie haben keine Leseberechtigung für die Datei.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file has %1 MiB; the limit for its kind is %2 MiB.</source>
        <translation>Die Datei hat %1 MiB; die Grenze für diesen Dateityp ist %2 MiB.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Lesen fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Die Datei wurde während des Lesens geändert.</translation>
    </message>
</context>
<context>
    <name>JointFiller</name>
    <message>
        <source>The game cannot move “%1” as far as its joint allows, so its limits are narrower there.</source>
        <translation>Das Spiel kann „%1“ nicht so weit bewegen, wie das Gelenk erlaubt, daher sind die Grenzen dort enger.</translation>
    </message>
    <message>
        <source>“%1” no longer stands where “%2” holds it. The game will pull it back, or break the joint.</source>
        <translation>„%1“ steht nicht mehr dort, wo „%2“ es hält. Das Spiel wird es zurückziehen oder das Gelenk trennen.</translation>
    </message>
    <message>
        <source>The joint of “%1” does not move as the blocks that hold it do, so it is not exported. In the game, those blocks decide.</source>
        <translation>Das Gelenk von „%1“ bewegt sich anders als die Blöcke, die den Körper halten, und wird daher nicht exportiert. Im Spiel entscheiden diese Blöcke.</translation>
    </message>
    <message>
        <source>“%1” has a joint, but its head stands at no free base, so it will come loose in the game.</source>
        <translation>„%1“ hat ein Gelenk, doch sein Kopf sitzt auf keiner freien Basis und löst sich daher im Spiel.</translation>
    </message>
</context>
<context>
    <name>JournalText</name>
    <message>
        <source>This is not a journal that this version of Hullwright can read.</source>
        <translation>Dies ist kein Journal, das diese Hullwright-Version lesen kann.</translation>
    </message>
    <message>
        <source>The journal is damaged at its start.</source>
        <translation>Das Journal ist am Anfang beschädigt.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The key &quot;%1&quot; is there twice.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets.</source>
        <translation>Erwartet wird ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Erwartet wird true oder false.</translation>
    </message>
    <message>
        <source>Key &quot;%1&quot;: %2</source>
        <translation>Schlüssel „%1“: %2</translation>
    </message>
</context>
<context>
    <name>LightPreset</name>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>Mittag</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Sonnenuntergang</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlaufbahn</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Switch livery</source>
        <translation>Lackierung wechseln</translation>
    </message>
    <message>
        <source>Livery %1</source>
        <translation>Lackierung %1</translation>
    </message>
    <message>
        <source>New livery</source>
        <translation>Neue Lackierung</translation>
    </message>
    <message>
        <source>Rename livery</source>
        <translation>Lackierung umbenennen</translation>
    </message>
    <message>
        <source>Delete livery</source>
        <translation>Lackierung löschen</translation>
    </message>
    <message>
        <source>Change livery</source>
        <translation>Lackierung ändern</translation>
    </message>
    <message>
        <source>Each livery needs a name of its own.</source>
        <translation>Jede Lackierung braucht einen eigenen Namen.</translation>
    </message>
</context>
<context>
    <name>LookReader</name>
    <message>
        <source>There is no livery called &quot;%1&quot;.</source>
        <translation>Es gibt keine Lackierung namens „%1“.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known, and was ignored.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt und wurde ignoriert.</translation>
    </message>
    <message>
        <source>This must be a number from %1 to %2.</source>
        <translation>Dies muss eine Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>This must be a list of at most %1 entries.</source>
        <translation>Dies muss eine Liste mit höchstens %1 Einträgen sein.</translation>
    </message>
    <message>
        <source>Each entry needs a &quot;name&quot;.</source>
        <translation>Jeder Eintrag braucht &quot;name&quot;.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is there twice.</source>
        <translation>Der Name „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Each entry needs &quot;from&quot; and &quot;to&quot;.</source>
        <translation>Jeder Eintrag braucht &quot;from&quot; und &quot;to&quot;.</translation>
    </message>
    <message>
        <source>The paint %1 is replaced twice.</source>
        <translation>Der Anstrich %1 wird zweimal ersetzt.</translation>
    </message>
    <message>
        <source>This must be one of %1.</source>
        <translation>Dies muss eines von %1 sein.</translation>
    </message>
    <message>
        <source>This must be a list of three numbers.</source>
        <translation>Dies muss eine Liste aus drei Zahlen sein.</translation>
    </message>
    <message>
        <source>A name is a text of 1 to %1 bytes.</source>
        <translation>Ein Name ist ein Text von 1 bis %1 Bytes.</translation>
    </message>
</context>
<context>
    <name>LoosePieces</name>
    <message>
        <source>Those blocks are locked, or linked copies share them, so they stay.</source>
        <translation>Diese Blöcke sind gesperrt oder gehören auch verknüpften Kopien, daher bleiben sie.</translation>
    </message>
</context>
<context>
    <name>MeshExportText</name>
    <message>
        <source>Loose pieces: %L1. They would fall apart in a print.</source>
        <translation>Lose Teile: %L1. Sie würden im Druck auseinanderfallen.</translation>
    </message>
    <message>
        <source>Places where blocks meet along an edge alone: %L1. These do not hold in a print.</source>
        <translation>Stellen, an denen sich Blöcke nur an einer Kante berühren: %L1. Sie halten im Druck nicht.</translation>
    </message>
    <message>
        <source>There are no blocks to export.</source>
        <translation>Es gibt keine Blöcke zum Exportieren.</translation>
    </message>
    <message>
        <source>The size is too large or too small for a mesh file.</source>
        <translation>Die Maße sind für eine Mesh-Datei zu groß oder zu klein.</translation>
    </message>
    <message>
        <source>The format holds no tree of bodies. glTF and Collada do.</source>
        <translation>Das Format speichert keinen Baum aus Körpern. glTF und Collada tun es.</translation>
    </message>
    <message>
        <source>Bodies that are not layers became shells of their own. They hold together in a print only where they overlap.</source>
        <translation>Körper, die keine Layer sind, wurden zu eigenen Hüllen. Im Druck halten sie nur dort zusammen, wo sie sich überlappen.</translation>
    </message>
    <message>
        <source>A watertight mesh keeps devices as boxes.</source>
        <translation>In einem wasserdichten Netz bleiben Geräte Quader.</translation>
    </message>
</context>
<context>
    <name>MeshFeature</name>
    <message>
        <source>&amp;Export Mesh…</source>
        <translation>&amp;Mesh exportieren…</translation>
    </message>
    <message>
        <source>Write a mesh for Blender, a game engine or a 3D printer.</source>
        <translation>Ein Mesh für Blender, eine Spiel-Engine oder einen 3D-Drucker schreiben.</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>&amp;Erneut exportieren</translation>
    </message>
    <message>
        <source>Repeat the last mesh export, to the same file.</source>
        <translation>Den letzten Mesh-Export in dieselbe Datei wiederholen.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Export Mesh</source>
        <translation>Mesh exportieren</translation>
    </message>
</context>
<context>
    <name>MeshFormatText</name>
    <message>
        <source>glTF binary</source>
        <translation>glTF binär</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>Wavefront OBJ</source>
        <translation>Wavefront OBJ</translation>
    </message>
    <message>
        <source>STL</source>
        <translation>STL</translation>
    </message>
    <message>
        <source>3D Manufacturing Format</source>
        <translation>3D Manufacturing Format</translation>
    </message>
    <message>
        <source>Stanford PLY</source>
        <translation>Stanford PLY</translation>
    </message>
    <message>
        <source>Collada</source>
        <translation>Collada</translation>
    </message>
    <message>
        <source>Autodesk FBX</source>
        <translation>Autodesk FBX</translation>
    </message>
    <message>
        <source>3D Studio</source>
        <translation>3D Studio</translation>
    </message>
    <message>
        <source>Object File Format</source>
        <translation>Object File Format</translation>
    </message>
    <message>
        <source>The mesh&apos;s up axis, where the format&apos;s usual one is wrong</source>
        <translation>Die Hochachse des Meshes, falls die übliche des Formats nicht stimmt</translation>
    </message>
    <message>
        <source>Mesh input: blocks along the longest side (64)</source>
        <translation>Mesh einlesen: Blöcke entlang der längsten Seite (64)</translation>
    </message>
    <message>
        <source>Mesh input: fill the inside, or keep the skin alone (solid)</source>
        <translation>Mesh einlesen: das Innere füllen oder nur die Hülle behalten (solid)</translation>
    </message>
    <message>
        <source>Mesh input: reduce to at most N colours</source>
        <translation>Mesh einlesen: auf höchstens N Farben verringern</translation>
    </message>
    <message>
        <source>Mesh input: where its nose points (fore)</source>
        <translation>Mesh einlesen: wohin der Bug zeigt (fore)</translation>
    </message>
    <message>
        <source>Mesh input: mirror port and starboard, at such a width</source>
        <translation>Mesh einlesen: Backbord und Steuerbord spiegeln, bei ungerader oder gerader Breite</translation>
    </message>
    <message>
        <source>Mesh input: the type of the blocks (hull)</source>
        <translation>Mesh einlesen: der Typ der Blöcke (hull)</translation>
    </message>
    <message>
        <source>Mesh output: no T-junctions (always on for STL and 3MF)</source>
        <translation>Mesh schreiben: keine T-Stöße (bei STL und 3MF immer)</translation>
    </message>
    <message>
        <source>Mesh output: leave out the walls of sealed rooms</source>
        <translation>Mesh schreiben: die Wände dichter Räume weglassen</translation>
    </message>
    <message>
        <source>STL and 3MF: millimetres along the longest side (1 a block)</source>
        <translation>STL und 3MF: Millimeter entlang der längsten Seite (1 je Block)</translation>
    </message>
    <message>
        <source>Mesh input: leave out objects whose names fit this wildcard; may be repeated</source>
        <translation>Mesh einlesen: Objekte weglassen, deren Name zu diesem Muster passt; mehrfach möglich</translation>
    </message>
    <message>
        <source>Fit these shapes to the mesh, or to the surface that the blocks suggest</source>
        <translation>Diese Formen an das Mesh anpassen oder an die Oberfläche, die die Blöcke andeuten</translation>
    </message>
    <message>
        <source>Mesh or .vox input: make a body of each named object</source>
        <translation>Mesh oder .vox einlesen: aus jedem benannten Objekt einen Körper machen</translation>
    </message>
    <message>
        <source>Mesh output: devices as their models, not as boxes</source>
        <translation>Netzausgabe: Geräte als ihre Modelle statt als Quader</translation>
    </message>
    <message>
        <source>Mesh output: that program&apos;s names and axes, device models and no T-junctions</source>
        <translation>Mesh-Ausgabe: Namen und Achsen dieses Programms, Gerätemodelle und keine T-Stöße</translation>
    </message>
    <message>
        <source>Mesh output: one material with small textures, and one more for glass</source>
        <translation>Mesh-Ausgabe: ein Material mit kleinen Texturen und ein weiteres für Glas</translation>
    </message>
    <message>
        <source>Mesh output: texture coordinates for painting and light maps</source>
        <translation>Mesh-Ausgabe: Texturkoordinaten zum Bemalen und für Lightmaps</translation>
    </message>
    <message>
        <source>Mesh output: N levels of detail in all (1)</source>
        <translation>Mesh-Ausgabe: insgesamt N Detailstufen (1)</translation>
    </message>
    <message>
        <source>Mesh output: convex pieces or one simple mesh for each body</source>
        <translation>Mesh-Ausgabe: konvexe Stücke oder ein einfaches Mesh für jeden Körper</translation>
    </message>
    <message>
        <source>Mesh output for games: the ship&apos;s name (that of IN)</source>
        <translation>Mesh-Ausgabe für Spiele: der Name des Schiffs (der von IN)</translation>
    </message>
    <message>
        <source>Mesh output: where the nose points in the file (fore)</source>
        <translation>Mesh-Ausgabe: wohin die Nase in der Datei zeigt (fore)</translation>
    </message>
    <message>
        <source>Mesh output: which point of the ship is the origin (keep)</source>
        <translation>Mesh-Ausgabe: welcher Punkt des Schiffs der Ursprung ist (keep)</translation>
    </message>
    <message>
        <source>STL and 3MF: warn of thinner walls (0.4)</source>
        <translation>STL und 3MF: vor dünneren Wänden warnen (0.4)</translation>
    </message>
    <message>
        <source>3MF: paint for slicers, in at most N colours</source>
        <translation>3MF: Bemalung für Slicer, in höchstens N Farben</translation>
    </message>
    <message>
        <source>3MF: an object for each body</source>
        <translation>3MF: ein Objekt für jeden Körper</translation>
    </message>
</context>
<context>
    <name>MeshImportText</name>
    <message>
        <source>The mesh is open: it has holes, or the file is cut short. Check that the ship is whole.</source>
        <translation>Das Mesh ist offen: Es hat Löcher, oder die Datei ist unvollständig. Prüfen Sie, ob das Schiff vollständig ist.</translation>
    </message>
    <message>
        <source>The length and the number of colours must be at least 1.</source>
        <translation>Länge und Farbanzahl müssen mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The mesh is too thin to fill any block at this length.</source>
        <translation>Das Mesh ist zu dünn, um bei dieser Länge einen Block zu füllen.</translation>
    </message>
    <message>
        <source>No object&apos;s name fits “%1”, so it skips nothing.</source>
        <translation>Kein Objektname passt zu „%1“, daher wird dadurch nichts weggelassen.</translation>
    </message>
    <message>
        <source>These objects are named as collision shapes or lower levels of detail, and became blocks too: %1. Leave them out with --skip.</source>
        <translation>Diese Objekte sind als Kollisionskörper oder gröbere Detailstufen benannt und wurden ebenfalls zu Blöcken: %1. Lassen Sie sie mit --skip weg.</translation>
    </message>
    <message>
        <source>All of the file&apos;s objects are left out.</source>
        <translation>Alle Objekte der Datei sind weggelassen.</translation>
    </message>
    <message>
        <source>The mesh has no size: none of its faces has any area.</source>
        <translation>Das Mesh hat keine Ausdehnung: Keine seiner Flächen hat einen Flächeninhalt.</translation>
    </message>
    <message>
        <source>Each of the file&apos;s points became one block, so the length, fill and symmetry have no effect.</source>
        <translation>Jeder Punkt der Datei wurde zu einem Block. Länge, Füllung und Symmetrie wirken daher nicht.</translation>
    </message>
    <message>
        <source>Blocks of the type &quot;%1&quot; are always cubes, so they cannot be fitted.</source>
        <translation>Blöcke des Typs „%1“ sind immer Würfel und lassen sich daher nicht anpassen.</translation>
    </message>
</context>
<context>
    <name>MeshNote</name>
    <message>
        <source>The file&apos;s content is %1, which is not what its extension says.</source>
        <translation>Der Dateiinhalt ist %1 und passt nicht zur Dateiendung.</translation>
    </message>
    <message>
        <source>The file&apos;s content is not %1.</source>
        <translation>Der Dateiinhalt ist nicht %1.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before all of its content.</source>
        <translation>Die Datei ist unvollständig: Sie endet mitten im Inhalt.</translation>
    </message>
    <message>
        <source>The 3MF archive holds no model.</source>
        <translation>Das 3MF-Archiv enthält kein Modell.</translation>
    </message>
    <message>
        <source>The mesh cannot be read: %1</source>
        <translation>Das Mesh kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file holds no triangles. Points and lines cannot be made into blocks.</source>
        <translation>Die Datei enthält keine Dreiecke. Aus Punkten und Linien lassen sich keine Blöcke machen.</translation>
    </message>
    <message>
        <source>A face of the mesh names a vertex that the file does not have.</source>
        <translation>Eine Fläche des Meshes nennt einen Eckpunkt, der in der Datei fehlt.</translation>
    </message>
    <message>
        <source>The mesh has a coordinate that is not a finite number.</source>
        <translation>Das Mesh hat eine Koordinate, die keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>Reading the mesh needs more memory than a file of its size should. It is probably damaged.</source>
        <translation>Das Lesen des Meshes braucht mehr Speicher, als bei dieser Dateigröße zu erwarten ist. Es ist wohl beschädigt.</translation>
    </message>
    <message>
        <source>The file “%1”, which holds part of the mesh, is missing.</source>
        <translation>Die Datei „%1“, die einen Teil des Meshes enthält, fehlt.</translation>
    </message>
    <message>
        <source>The file is cut short within its last line. Check that the ship is whole.</source>
        <translation>Die Datei bricht in ihrer letzten Zeile ab. Prüfen Sie, ob das Schiff vollständig ist.</translation>
    </message>
    <message>
        <source>The materials file “%1” is missing, so its colours are not used.</source>
        <translation>Die Materialdatei „%1“ fehlt, ihre Farben werden daher nicht verwendet.</translation>
    </message>
    <message>
        <source>The texture “%1” is missing, so its colours are not used.</source>
        <translation>Die Textur „%1“ fehlt, ihre Farben werden daher nicht verwendet.</translation>
    </message>
    <message>
        <source>The texture “%1” cannot be read, so its colours are not used.</source>
        <translation>Die Textur „%1“ ist nicht lesbar, ihre Farben werden daher nicht verwendet.</translation>
    </message>
    <message>
        <source>All of the file&apos;s faces are hidden or fully transparent.</source>
        <translation>Alle Flächen der Datei sind ausgeblendet oder völlig durchsichtig.</translation>
    </message>
    <message>
        <source>The file “%1”, which holds part of the mesh, is cut short.</source>
        <translation>Die Datei „%1“, die einen Teil des Meshes enthält, ist unvollständig.</translation>
    </message>
    <message>
        <source>The texture “%1” is on faces without texture coordinates, so it is not used there.</source>
        <translation>Die Textur „%1“ liegt auf Flächen ohne Texturkoordinaten und wird dort daher nicht verwendet.</translation>
    </message>
    <message>
        <source>No materials file has the material “%1”, so its colours are not used.</source>
        <translation>Keine Materialdatei enthält das Material „%1“, seine Farben werden daher nicht verwendet.</translation>
    </message>
    <message>
        <source>The file is damaged: its “%1” is missing or not valid.</source>
        <translation>Die Datei ist beschädigt: „%1“ fehlt oder ist ungültig.</translation>
    </message>
    <message>
        <source>The file is damaged: line %1 lacks a number.</source>
        <translation>Die Datei ist beschädigt: In Zeile %1 fehlt eine Zahl.</translation>
    </message>
    <message>
        <source>The file is damaged: it has %1 where a count belongs.</source>
        <translation>Die Datei ist beschädigt: Sie enthält %1, wo eine Anzahl stehen müsste.</translation>
    </message>
    <message>
        <source>The file needs the extension “%1”, which Hullwright cannot read. Export it without that.</source>
        <translation>Die Datei braucht die Erweiterung „%1“, die Hullwright nicht lesen kann. Exportieren Sie sie ohne diese.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was left out: Hullwright cannot read it.</source>
        <translation>„%1“ in der Datei wurde weggelassen: Hullwright kann es nicht lesen.</translation>
    </message>
    <message>
        <source>The colours in the file&apos;s “%1” were left out: Hullwright cannot read them.</source>
        <translation>Die Farben aus „%1“ in der Datei wurden weggelassen: Hullwright kann sie nicht lesen.</translation>
    </message>
    <message>
        <source>The file&apos;s lines and points were left out: only faces become blocks.</source>
        <translation>Die Linien und Punkte der Datei wurden weggelassen: Nur Flächen werden zu Blöcken.</translation>
    </message>
    <message>
        <source>The material “%1” is fully transparent, so its faces were left out.</source>
        <translation>Das Material „%1“ ist völlig durchsichtig, seine Flächen wurden daher weggelassen.</translation>
    </message>
    <message>
        <source>The material “%1” is marked as fully transparent. Its faces were kept, since many programs mean the opposite by that mark.</source>
        <translation>Das Material „%1“ ist als völlig durchsichtig gekennzeichnet. Seine Flächen wurden behalten, da viele Programme damit das Gegenteil meinen.</translation>
    </message>
    <message>
        <source>The slicer&apos;s negative volume “%1” was left out, and is not cut from the ship.</source>
        <translation>Das Negativvolumen „%1“ des Slicers wurde weggelassen und wird nicht aus dem Schiff geschnitten.</translation>
    </message>
</context>
<context>
    <name>MeshOutput</name>
    <message>
        <source>The export also needs the name “%1”, which another file has. Choose another name, or remove that file.</source>
        <translation>Der Export braucht auch den Namen „%1“, den schon eine andere Datei trägt. Wählen Sie einen anderen Namen oder entfernen Sie diese Datei.</translation>
    </message>
</context>
<context>
    <name>MeshWorkBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>MirrorHalf</name>
    <message>
        <source>Mirror half</source>
        <translation>Hälfte spiegeln</translation>
    </message>
    <message>
        <source>That half is empty, or the halves are the same already.</source>
        <translation>Diese Hälfte ist leer, oder die Hälften sind schon gleich.</translation>
    </message>
</context>
<context>
    <name>MirrorHalfDialog</name>
    <message>
        <source>Mirror One Half</source>
        <translation>Eine Hälfte spiegeln</translation>
    </message>
    <message>
        <source>The other half of the whole ship is replaced by this one&apos;s image in the mirror plane.</source>
        <translation>Die andere Hälfte des ganzen Schiffs wird durch das Bild dieser Hälfte in der Spiegelebene ersetzt.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>&amp;Half to keep:</source>
        <translation>&amp;Hälfte behalten:</translation>
    </message>
    <message>
        <source>&amp;Plane at:</source>
        <translation>&amp;Ebene bei:</translation>
    </message>
</context>
<context>
    <name>ModelDialogText</name>
    <message>
        <source>Device Model</source>
        <translation>Gerätemodell</translation>
    </message>
    <message>
        <source>Hullwright ship (*.ship)</source>
        <translation>Hullwright-Schiff (*.ship)</translation>
    </message>
    <message>
        <source>A model is a small ship, scaled into the device&apos;s box. Its nose points the way that the device faces. Whatever has the type&apos;s own colour takes each device&apos;s paint.</source>
        <translation>Ein Modell ist ein kleines Schiff, das in den Quader des Geräts skaliert wird. Sein Bug zeigt in die Richtung des Geräts. Was die eigene Farbe des Typs hat, übernimmt den Anstrich des jeweiligen Geräts.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modell:</translation>
    </message>
    <message>
        <source>A ship file…</source>
        <translation>Eine Schiffsdatei…</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Das übliche</translation>
    </message>
    <message>
        <source>None: a marked box</source>
        <translation>Keines: ein markierter Quader</translation>
    </message>
    <message>
        <source>This type has a model of its own. Replacing it cannot be undone.</source>
        <translation>Dieser Typ hat ein eigenes Modell. Es zu ersetzen lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saving keeps the models of the types that the ship uses.</source>
        <translation>Beim Speichern bleiben die Modelle der Typen erhalten, die das Schiff verwendet.</translation>
    </message>
</context>
<context>
    <name>ModelText</name>
    <message>
        <source>A model needs at least one block.</source>
        <translation>Ein Modell braucht mindestens einen Block.</translation>
    </message>
    <message>
        <source>The ship is too large for a model, which may have %L1 blocks in %2 bodies, lying close together.</source>
        <translation>Das Schiff ist zu groß für ein Modell, das %L1 nah beieinander liegende Blöcke in %2 Körpern haben darf.</translation>
    </message>
    <message>
        <source>At most %1 of a ship&apos;s types may have models of their own.</source>
        <translation>Höchstens %1 Typen eines Schiffs dürfen eigene Modelle haben.</translation>
    </message>
    <message>
        <source>A model may take %1 KiB, and this one takes %2. Give it fewer blocks or colours.</source>
        <translation>Ein Modell darf %1 KiB belegen, dieses belegt %2. Geben Sie ihm weniger Blöcke oder Farben.</translation>
    </message>
</context>
<context>
    <name>NamedValueText</name>
    <message>
        <source>&quot;%1&quot; is not a direction. The directions are %2.</source>
        <translation>„%1“ ist keine Richtung. Die Richtungen sind %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of block. The kinds are %2.</source>
        <translation>„%1“ ist keine Blockart. Die Arten sind %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shape. Similar names: %2.</source>
        <translation>„%1“ ist keine Form. Ähnliche Namen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shape. Shapes have names such as %2; the manual lists them all.</source>
        <translation>„%1“ ist keine Form. Formen heißen etwa %2; das Handbuch nennt alle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finish. The finishes are %2.</source>
        <translation>„%1“ ist keine Oberfläche. Die Oberflächen sind %2.</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>&quot;%1&quot; could have thousands or decimals. Write it without a separator, or with another number of decimals.</source>
        <translation>„%1“ kann Tausender oder Nachkommastellen meinen. Schreiben Sie die Zahl ohne Trennzeichen oder mit einer anderen Anzahl Nachkommastellen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is not between %1 and %2.</source>
        <translation>„%3“ liegt nicht zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write it like #c8ccd0.</source>
        <translation>„%1“ ist keine Farbe. Schreiben Sie sie in der Form #c8ccd0.</translation>
    </message>
</context>
<context>
    <name>OutlineReader</name>
    <message>
        <source>This is not a blueprint: its root element is “%1”.</source>
        <translation>Dies ist keine Blaupause: Das Wurzelelement ist „%1“.</translation>
    </message>
    <message>
        <source>The file holds no ship: it has no blueprint or prefab with a grid.</source>
        <translation>Die Datei enthält kein Schiff: Sie hat weder Blaupause noch Prefab mit einem Gitter.</translation>
    </message>
    <message>
        <source>The blueprint has more than %1 grids.</source>
        <translation>Die Blaupause hat mehr als %1 Gitter.</translation>
    </message>
    <message>
        <source>The grid&apos;s size is “%1”, not Large or Small.</source>
        <translation>Die Gittergröße ist „%1“ statt Large oder Small.</translation>
    </message>
    <message>
        <source>The blueprint has more than %1 blocks.</source>
        <translation>Die Blaupause hat mehr als %1 Blöcke.</translation>
    </message>
    <message>
        <source>A block stands at %1, which is not a whole number from %2 to %3.</source>
        <translation>Ein Block steht bei %1; das ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not a direction.</source>
        <translation>„%1“ ist keine Richtung.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>The name does not lead to a file.</source>
        <translation>Der Name führt zu keiner Datei.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>Dies ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The file would be larger than this disk or this user&apos;s limit allows.</source>
        <translation>Die Datei wäre größer, als der Datenträger oder das Limit dieses Benutzers erlaubt.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation>Schreiben fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The previous version could not be set aside; the disk may be full.</source>
        <translation>Die vorige Version konnte nicht gesichert werden; vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>The backup could not be made: %1.</source>
        <translation>Die Sicherung konnte nicht erstellt werden: %1.</translation>
    </message>
    <message>
        <source>The name is not UTF-8, so Hullwright cannot use it.</source>
        <translation>Der Name ist kein UTF-8, daher kann Hullwright ihn nicht verwenden.</translation>
    </message>
    <message>
        <source>This system does not allow that name for a file.</source>
        <translation>Dieses System erlaubt diesen Dateinamen nicht.</translation>
    </message>
    <message>
        <source>The file is open in another program.</source>
        <translation>Die Datei ist in einem anderen Programm geöffnet.</translation>
    </message>
</context>
<context>
    <name>PaletteText</name>
    <message>
        <source>A palette holds at most %1 colours.</source>
        <translation>Eine Palette fasst höchstens %1 Farben.</translation>
    </message>
    <message>
        <source>A colour needs three numbers: red, green and blue.</source>
        <translation>Eine Farbe braucht drei Zahlen: Rot, Grün und Blau.</translation>
    </message>
    <message>
        <source>The palette has no colours.</source>
        <translation>Die Palette hat keine Farben.</translation>
    </message>
</context>
<context>
    <name>PlainText</name>
    <message>
        <source>This is a workbook or an archive, not text. Save it as plain text or CSV.</source>
        <translation>Dies ist eine Arbeitsmappe oder ein Archiv, kein Text. Speichern Sie die Datei als reinen Text oder CSV.</translation>
    </message>
    <message>
        <source>The text is cut short or damaged.</source>
        <translation>Der Text ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Dies ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>PointLattice</name>
    <message>
        <source>The file holds no triangles, and its points do not lie on a lattice of cubes. Make a mesh of them first.</source>
        <translation>Die Datei enthält keine Dreiecke, und ihre Punkte liegen nicht auf einem Würfelgitter. Erzeugen Sie zuerst ein Mesh daraus.</translation>
    </message>
</context>
<context>
    <name>PresetText</name>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Industrial</source>
        <translation>Industrie</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Tarnung</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>Rennsport</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
</context>
<context>
    <name>PrintAdviceText</name>
    <message>
        <source>Walls thinner than the nozzle&apos;s %L1 mm: %L2% of the surface, down to %L3 mm. They may be missing from a print. A print size of %L4 mm would keep them.</source>
        <translation>Wände, die dünner sind als die %L1 mm der Düse: %L2 % der Oberfläche, bis hinab zu %L3 mm. Sie können im Druck fehlen. Bei einer Druckgröße von %L4 mm blieben sie erhalten.</translation>
    </message>
    <message>
        <source>Load the filaments in this order: %1.</source>
        <translation>Die Filamente in dieser Reihenfolge laden: %1.</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The block at %1 is not attached to the ship.</source>
        <translation>Der Block bei %1 ist nicht mit dem Schiff verbunden.</translation>
    </message>
    <message numerus="yes">
        <source>A piece of %n blocks at %1 is not attached to the ship.</source>
        <translation>
            <numerusform>Ein Teil aus %n Block bei %1 ist nicht mit dem Schiff verbunden.</numerusform>
            <numerusform>Ein Teil aus %n Blöcken bei %1 ist nicht mit dem Schiff verbunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No thruster drives the ship to starboard.</source>
        <translation>Kein Triebwerk schiebt das Schiff nach Steuerbord.</translation>
    </message>
    <message>
        <source>No thruster drives the ship to port.</source>
        <translation>Kein Triebwerk schiebt das Schiff nach Backbord.</translation>
    </message>
    <message>
        <source>No thruster drives the ship up.</source>
        <translation>Kein Triebwerk schiebt das Schiff nach oben.</translation>
    </message>
    <message>
        <source>No thruster drives the ship down.</source>
        <translation>Kein Triebwerk schiebt das Schiff nach unten.</translation>
    </message>
    <message>
        <source>No thruster drives the ship aft, so it cannot brake.</source>
        <translation>Kein Triebwerk schiebt das Schiff nach achtern, es kann also nicht bremsen.</translation>
    </message>
    <message>
        <source>No thruster drives the ship forward.</source>
        <translation>Kein Triebwerk schiebt das Schiff nach vorn.</translation>
    </message>
    <message>
        <source>%1: %2 short, with %3 needed and %4 in stock.</source>
        <translation>%1: %2 zu wenig, bei %3 benötigt und %4 auf Lager.</translation>
    </message>
    <message>
        <source>%1 at %2: its exhaust hits the block at %3.</source>
        <translation>%1 bei %2: Der Abgasstrahl trifft den Block bei %3.</translation>
    </message>
    <message>
        <source>%1 at %2: it would shoot the block at %3.</source>
        <translation>%1 bei %2: Schüsse würden den Block bei %3 treffen.</translation>
    </message>
    <message>
        <source>Power is %1 short: with everything on, the ship draws %2 and supplies %3.</source>
        <translation>Es fehlen %1 Leistung: Ist alles an, verbraucht das Schiff %2 und liefert %3.</translation>
    </message>
    <message>
        <source>The ship has no cockpit.</source>
        <translation>Das Schiff hat kein Cockpit.</translation>
    </message>
    <message>
        <source>%1: the thrust misses the centre of mass by %2, and turns the ship with %3.</source>
        <translation>%1: Der Schub verfehlt den Schwerpunkt um %2 und dreht das Schiff mit %3.</translation>
    </message>
    <message>
        <source>%1 at %2: no sealed room lies beside it. The air escapes through %3.</source>
        <translation>%1 bei %2: Kein dichter Raum grenzt an. Die Luft entweicht durch %3.</translation>
    </message>
    <message>
        <source>%1 at %2: no sealed room lies beside it.</source>
        <translation>%1 bei %2: Kein dichter Raum grenzt an.</translation>
    </message>
    <message>
        <source>Power cannot be judged: the catalogue lacks the figures of some blocks.</source>
        <translation>Leistung nicht prüfbar: Im Katalog fehlen die Werte einiger Blöcke.</translation>
    </message>
    <message>
        <source>Air cannot be judged: the catalogue does not say whether some blocks are airtight.</source>
        <translation>Luft nicht prüfbar: Der Katalog gibt für einige Blöcke nicht an, ob sie luftdicht sind.</translation>
    </message>
    <message>
        <source>A sealed room of %1 at %2.</source>
        <translation>Ein dichter Raum von %1 bei %2.</translation>
    </message>
    <message>
        <source>This spot is open to space.</source>
        <translation>Diese Stelle ist zum All hin offen.</translation>
    </message>
    <message>
        <source>The air escapes along the line. Its way is narrowest at %1.</source>
        <translation>Die Luft entweicht entlang der Linie. Die engste Stelle liegt bei %1.</translation>
    </message>
    <message>
        <source>The ship can be built from this stock.</source>
        <translation>Das Schiff lässt sich aus diesem Bestand bauen.</translation>
    </message>
    <message>
        <source>The ship cannot be built from this stock. Blocks short: %1</source>
        <translation>Das Schiff lässt sich aus diesem Bestand nicht bauen. Fehlende Blöcke: %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Fehler: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when it slides to %3.</source>
        <translation>„%1“ stößt beim Verschieben auf %3 an „%2“.</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when it turns to %3.</source>
        <translation>„%1“ stößt beim Drehen auf %3 an „%2“.</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when “%3” slides to %4.</source>
        <translation>„%1“ stößt an „%2“, wenn „%3“ auf %4 verschoben wird.</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when “%3” turns to %4.</source>
        <translation>„%1“ stößt an „%2“, wenn „%3“ auf %4 gedreht wird.</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <extracomment>A cell, and the body that it is in.</extracomment>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>%1 at %2: its exhaust hits “%3”.</source>
        <translation>%1 bei %2: Der Abgasstrahl trifft „%3“.</translation>
    </message>
    <message>
        <source>%1 at %2: it would shoot “%3”.</source>
        <translation>%1 bei %2: Schüsse würden „%3“ treffen.</translation>
    </message>
    <message>
        <source>Loose pieces: %L1</source>
        <translation>Lose Teile: %L1</translation>
    </message>
    <message>
        <source>Thrusters whose exhaust is blocked: %L1</source>
        <translation>Triebwerke mit blockiertem Strahl: %L1</translation>
    </message>
    <message>
        <source>Guns that would shoot the ship: %L1</source>
        <translation>Geschütze, die das Schiff träfen: %L1</translation>
    </message>
    <message>
        <source>Materials that are short: %L1</source>
        <translation>Knappe Materialien: %L1</translation>
    </message>
    <message>
        <source>Directions without thrust: %L1</source>
        <translation>Richtungen ohne Schub: %L1</translation>
    </message>
    <message>
        <source>Directions whose thrust turns the ship: %L1</source>
        <translation>Richtungen, deren Schub das Schiff dreht: %L1</translation>
    </message>
    <message>
        <source>Cockpits without a sealed room: %L1</source>
        <translation>Cockpits ohne dichten Raum: %L1</translation>
    </message>
    <message>
        <source>Joints that collide: %L1</source>
        <translation>Gelenke, die anstoßen: %L1</translation>
    </message>
    <message>
        <source>Problems of one kind: %L1</source>
        <translation>Probleme einer Art: %L1</translation>
    </message>
    <message>
        <source>%1 at %2: it is not in a sealed room. The air escapes through %3.</source>
        <translation>%1 bei %2: Nicht in einem dichten Raum. Die Luft entweicht durch %3.</translation>
    </message>
    <message>
        <source>%1 at %2: it is not in a sealed room.</source>
        <translation>%1 bei %2: Nicht in einem dichten Raum.</translation>
    </message>
    <message>
        <source>Connection cannot be judged near a mod&apos;s block, whose size is not known. Pieces that may hold on to one: %1, the first at %2.</source>
        <translation>Verbindung nahe einem Mod-Block nicht prüfbar: Seine Größe ist unbekannt. Teile, die an einem solchen halten könnten: %1, das erste bei %2.</translation>
    </message>
    <message>
        <source>Power is %1 short: at full load, the ship draws %2 and supplies %3.</source>
        <translation>Es fehlen %1 Leistung: Bei Volllast verbraucht das Schiff %2 und liefert %3.</translation>
    </message>
    <message>
        <source>%1 at %2: its flame may damage “%3”.</source>
        <translation>%1 bei %2: Die Flamme kann „%3“ beschädigen.</translation>
    </message>
    <message>
        <source>%1 at %2: its flame may damage the block at %3.</source>
        <translation>%1 bei %2: Die Flamme kann den Block bei %3 beschädigen.</translation>
    </message>
    <message>
        <source>%1, the ship cannot lift off: it is %2 too heavy for its upward thrust.</source>
        <extracomment>%1 is &quot;On Mars&quot;, for example.</extracomment>
        <translation>%1 kann das Schiff nicht abheben: Es ist für seinen Schub nach oben %2 zu schwer.</translation>
    </message>
    <message>
        <source>The ship has hydrogen thrusters, but nothing that stores or makes hydrogen.</source>
        <translation>Das Schiff hat Wasserstofftriebwerke, aber nichts, was Wasserstoff speichert oder erzeugt.</translation>
    </message>
    <message>
        <source>The ship has no gyroscope, so it cannot turn.</source>
        <translation>Das Schiff hat kein Gyroskop, es kann sich also nicht drehen.</translation>
    </message>
    <message>
        <source>Air vents without a sealed room: %L1</source>
        <translation>Lüftungen ohne dichten Raum: %L1</translation>
    </message>
    <message>
        <source>Thrusters whose flame may damage the ship: %L1</source>
        <translation>Triebwerke, deren Flamme das Schiff beschädigen kann: %L1</translation>
    </message>
    <message>
        <source>Power and flight cannot be judged. Blocks of mods, whose figures are not known: %1.</source>
        <translation>Leistung und Flug nicht prüfbar. Mod-Blöcke, deren Werte unbekannt sind: %1.</translation>
    </message>
    <message>
        <source>Air cannot be judged near a mod&apos;s block, whose size and airtightness are not known.</source>
        <translation>Luft nahe einem Mod-Block nicht prüfbar: Seine Größe und Luftdichtheit sind unbekannt.</translation>
    </message>
    <message>
        <source>No joint or connector holds “%1”, but the figures count it as part of the ship.</source>
        <translation>Kein Gelenk und kein Verbinder hält „%1“, doch die Werte zählen es zum Schiff.</translation>
    </message>
    <message>
        <source>Grids that nothing holds: %L1</source>
        <translation>Gitter ohne Halt: %L1</translation>
    </message>
    <message>
        <source>The ship cannot be built from this stock. Kinds of component or ingot that are short: %1</source>
        <translation>Das Schiff lässt sich aus diesem Bestand nicht bauen. Knappe Arten von Komponenten oder Barren: %1</translation>
    </message>
    <message>
        <source>“%1” overlaps “%2”.</source>
        <translation>„%1“ überschneidet sich mit „%2“.</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Limit Shapes</source>
        <translation>Formen beschränken</translation>
    </message>
    <message numerus="yes">
        <source>Space Engineers lacks the shape of %Ln block(s). Replace each by the nearest shape that it has?</source>
        <translation>
            <numerusform>Space Engineers hat die Form von %Ln Block nicht. Durch die ähnlichste vorhandene Form ersetzen?</numerusform>
            <numerusform>Space Engineers hat die Form von %Ln Blöcken nicht. Jeden durch die ähnlichste vorhandene Form ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
</context>
<context>
    <name>ReaderText</name>
    <message>
        <source>The mesh reader crashed on this file, which is probably damaged.</source>
        <translation>Der Mesh-Leser ist bei dieser Datei abgestürzt; sie ist wohl beschädigt.</translation>
    </message>
    <message>
        <source>Reading the mesh was stopped after %1 s. The file is probably damaged.</source>
        <translation>Das Lesen des Meshes wurde nach %1 s abgebrochen. Die Datei ist wohl beschädigt.</translation>
    </message>
    <message>
        <source>The mesh reader cannot be started: %1</source>
        <translation>Der Mesh-Leser kann nicht gestartet werden: %1</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Hullwright ended before this work was saved. What you leave for later is offered again at the next start, and in the File menu.</source>
        <translation>Hullwright wurde beendet, bevor diese Arbeit gespeichert war. Was Sie für später lassen, wird beim nächsten Start und im Menü „Datei“ erneut angeboten.</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Verwerfen…</translation>
    </message>
    <message>
        <source>Last changed on %1 at %2</source>
        <translation>Zuletzt geändert am %1 um %2</translation>
    </message>
    <message>
        <source>This work cannot be recovered.</source>
        <translation>Diese Arbeit kann nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>Blöcke: %L1</translation>
    </message>
</context>
<context>
    <name>RecoveryFeature</name>
    <message>
        <source>Crash recovery is not working, so save often</source>
        <translation>Die Absturzsicherung funktioniert nicht, bitte oft speichern</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Ungespeicherte &amp;Arbeit wiederherstellen…</translation>
    </message>
    <message>
        <source>Look for ships that were open when Hullwright last crashed.</source>
        <translation>Nach Schiffen suchen, die beim letzten Absturz von Hullwright offen waren.</translation>
    </message>
    <message>
        <source>Looking for unsaved work</source>
        <translation>Suche nach ungespeicherter Arbeit</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>Discard Unsaved Work</source>
        <translation>Ungespeicherte Arbeit verwerfen</translation>
    </message>
    <message>
        <source>Delete this work for good?</source>
        <translation>Diese Arbeit endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Crash recovery is behind</source>
        <translation>Die Absturzsicherung ist im Rückstand</translation>
    </message>
    <message>
        <source>The latest edits are not on the disk yet. A crash now would lose them.</source>
        <translation>Die letzten Änderungen sind noch nicht auf dem Datenträger. Bei einem Absturz gingen sie jetzt verloren.</translation>
    </message>
</context>
<context>
    <name>RendererText</name>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>Der Grafiktreiber hat einen Shader abgelehnt: %1</translation>
    </message>
    <message>
        <source>The graphics driver does not offer OpenGL 3.3.</source>
        <translation>Der Grafiktreiber bietet kein OpenGL 3.3.</translation>
    </message>
    <message>
        <source>The graphics driver was reset.</source>
        <translation>Der Grafiktreiber wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>The graphics driver is out of memory.</source>
        <translation>Dem Grafiktreiber ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of %1 × %2 pixels.</source>
        <translation>Der Grafiktreiber kann kein Bild mit %1 × %2 Pixeln zeichnen.</translation>
    </message>
</context>
<context>
    <name>RepeatDialog</name>
    <message>
        <source>Repeat in a Row</source>
        <translation>In Reihe wiederholen</translation>
    </message>
    <message>
        <source>Lays copies of the selection one after another.</source>
        <translation>Reiht Kopien der Auswahl aneinander.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copies:</source>
        <translation>&amp;Kopien:</translation>
    </message>
    <message>
        <source>&amp;Gap between them:</source>
        <translation>&amp;Abstand:</translation>
    </message>
    <message>
        <source>&amp;Towards:</source>
        <translation>&amp;Richtung:</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Size: %1</source>
        <translation>Größe: %1</translation>
    </message>
    <message>
        <source>Mass: %1 empty, %2 loaded</source>
        <translation>Masse: %1 leer, %2 beladen</translation>
    </message>
    <message>
        <source>Centre of mass, loaded: %1</source>
        <translation>Schwerpunkt, beladen: %1</translation>
    </message>
    <message>
        <source>Centre of mass, empty: %1</source>
        <translation>Schwerpunkt, leer: %1</translation>
    </message>
    <message>
        <source>Inertia: pitch %1, yaw %2, roll %3</source>
        <translation>Trägheit: Nicken %1, Gieren %2, Rollen %3</translation>
    </message>
    <message>
        <source>Power: %1 supplied, %2 drawn</source>
        <translation>Leistung: %1 geliefert, %2 verbraucht</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>Auf Lager</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>  Not listed: %1 more. --json lists them all.</source>
        <translation>  Nicht aufgeführt: %1 weitere. --json listet alle auf.</translation>
    </message>
    <message>
        <source>Sealed rooms: %1, with %2</source>
        <translation>Dichte Räume: %1, mit %2</translation>
    </message>
    <message>
        <source>error: %1 [%2]</source>
        <translation>Fehler: %1 [%2]</translation>
    </message>
    <message>
        <source>warning: %1 [%2]</source>
        <translation>Warnung: %1 [%2]</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>Andere Formen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The ship has no thrusters.</source>
        <translation>Das Schiff hat keine Triebwerke.</translation>
    </message>
    <message>
        <source>Atmospheric thrusters need air: see --planet.</source>
        <translation>Atmosphärische Triebwerke brauchen Luft: siehe --planet.</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Ingot</source>
        <translation>Barren</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
</context>
<context>
    <name>SceneObjects</name>
    <message>
        <source>The file has no named objects, so the ship is one body.</source>
        <translation>Die Datei hat keine benannten Objekte; das Schiff ist ein einziger Körper.</translation>
    </message>
</context>
<context>
    <name>SectionFeature</name>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Cut the ship open. Tools touch only what is shown.</source>
        <translation>Das Schiff aufschneiden. Werkzeuge wirken nur auf Sichtbares.</translation>
    </message>
    <message>
        <source>Show One More Layer</source>
        <translation>Eine Schicht mehr zeigen</translation>
    </message>
    <message>
        <source>Cut One Layer Deeper</source>
        <translation>Eine Schicht tiefer schneiden</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Inverse corner</source>
        <translation>Innenecke</translation>
    </message>
    <message>
        <source>Half block</source>
        <translation>Halbblock</translation>
    </message>
    <message>
        <source>Quarter block</source>
        <translation>Viertelblock</translation>
    </message>
    <message>
        <source>Three-quarter block</source>
        <translation>Dreiviertelblock</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Quarter slope</source>
        <translation>Viertelschräge</translation>
    </message>
    <message>
        <source>Three-quarter slope</source>
        <translation>Dreiviertelschräge</translation>
    </message>
    <message>
        <source>Bevelled corner</source>
        <translation>Gefaste Ecke</translation>
    </message>
    <message>
        <source>Half slope</source>
        <translation>Halbe Schräge</translation>
    </message>
    <message>
        <source>Half corner</source>
        <translation>Halbe Ecke</translation>
    </message>
    <message>
        <source>Middle corner</source>
        <translation>Mittlere Ecke</translation>
    </message>
    <message>
        <source>Square corner</source>
        <translation>Gratecke</translation>
    </message>
    <message>
        <source>Inverse square corner</source>
        <translation>Kehlecke</translation>
    </message>
    <message>
        <source>Half-slope corner</source>
        <translation>Ecke der halben Schräge</translation>
    </message>
    <message>
        <source>Sloped half corner</source>
        <translation>Geneigte halbe Ecke</translation>
    </message>
    <message>
        <source>Sloped corner</source>
        <translation>Geneigte Ecke</translation>
    </message>
    <message>
        <source>Raised sloped corner</source>
        <translation>Erhöhte geneigte Ecke</translation>
    </message>
    <message>
        <source>Square sloped corner</source>
        <translation>Geneigte Gratecke</translation>
    </message>
    <message>
        <source>Slope transition</source>
        <translation>Schrägenübergang</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Round slope</source>
        <translation>Runde Schräge</translation>
    </message>
    <message>
        <source>Round corner</source>
        <translation>Runde Ecke</translation>
    </message>
    <message>
        <source>Round inverse corner</source>
        <translation>Runde Innenecke</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Centre panel</source>
        <translation>Mittelplatte</translation>
    </message>
    <message>
        <source>Half panel</source>
        <translation>Halbe Platte</translation>
    </message>
    <message>
        <source>Half centre panel</source>
        <translation>Halbe Mittelplatte</translation>
    </message>
    <message>
        <source>Quarter panel</source>
        <translation>Viertelplatte</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenplatte</translation>
    </message>
    <message>
        <source>Sloped panel</source>
        <translation>Schräge Platte</translation>
    </message>
    <message>
        <source>Half sloped panel</source>
        <translation>Halbe schräge Platte</translation>
    </message>
    <message>
        <source>Round panel</source>
        <translation>Runde Platte</translation>
    </message>
    <message>
        <source>Round corner panel</source>
        <translation>Runde Eckplatte</translation>
    </message>
    <message>
        <source>Round side panel</source>
        <translation>Runde Seitenplatte</translation>
    </message>
    <message>
        <source>Round inverse corner panel</source>
        <translation>Runde Inneneckplatte</translation>
    </message>
    <message>
        <source>%1, base</source>
        <translation>%1, Basis</translation>
    </message>
    <message>
        <source>%1, tip</source>
        <translation>%1, Spitze</translation>
    </message>
    <message>
        <source>%1, middle</source>
        <translation>%1, Mitte</translation>
    </message>
    <message>
        <source>%1, narrow</source>
        <translation>%1, schmal</translation>
    </message>
    <message>
        <source>%1, side</source>
        <translation>%1, Seite</translation>
    </message>
    <message>
        <source>%1, half</source>
        <translation>%1, halb</translation>
    </message>
    <message>
        <source>%1, inverted</source>
        <translation>%1, umgekehrt</translation>
    </message>
    <message>
        <source>%1, mirrored</source>
        <translation>%1, gespiegelt</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1, links</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, rechts</translation>
    </message>
    <message>
        <source>%1, piece %2</source>
        <translation>%1, Teil %2</translation>
    </message>
    <message>
        <source>Slopes %1×1</source>
        <translation>Schrägen %1×1</translation>
    </message>
    <message>
        <source>Corners %1×1</source>
        <translation>Ecken %1×1</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Schrägen</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Round shapes</source>
        <translation>Runde Formen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Platten</translation>
    </message>
</context>
<context>
    <name>ShipCodecText</name>
    <message>
        <source>A ship holds at most %1 attachments, of %2 MiB in all.</source>
        <translation>Ein Schiff fasst höchstens %1 Anhänge mit insgesamt %2 MiB.</translation>
    </message>
    <message>
        <source>The file is damaged: a block of several cells near %1, %2, %3 is not whole.</source>
        <translation>Die Datei ist beschädigt: Ein mehrzelliger Block nahe %1, %2, %3 ist unvollständig.</translation>
    </message>
</context>
<context>
    <name>ShipFormatText</name>
    <message>
        <source>Blocks of several cells that were not whole were left out.</source>
        <translation>Unvollständige mehrzellige Blöcke wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Hullwright ship</source>
        <translation>Hullwright-Schiff</translation>
    </message>
    <message>
        <source>Its liveries, finishes and picture settings cannot be read, and are not used. %1</source>
        <translation>Seine Lackierungen, Oberflächen und Bildeinstellungen sind nicht lesbar und werden nicht verwendet. %1</translation>
    </message>
</context>
<context>
    <name>StockText</name>
    <message>
        <source>Line %1: &quot;%2&quot; is not a block type of this ship&apos;s catalogue.</source>
        <translation>Zeile %1: „%2“ ist kein Blocktyp im Katalog dieses Schiffs.</translation>
    </message>
    <message>
        <source>Other unknown types: %1</source>
        <translation>Weitere unbekannte Typen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mass from 0 to a billion tonnes.</source>
        <translation>„%1“ ist keine Masse von 0 bis zu einer Milliarde Tonnen.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a component, an ingot or a block type of this ship.</source>
        <translation>Zeile %1: „%2“ ist keine Komponente, kein Barren und kein Blocktyp dieses Schiffs.</translation>
    </message>
</context>
<context>
    <name>SymmetryFeature</name>
    <message>
        <source>Mirror Port and Starboard</source>
        <translation>Backbord und Steuerbord spiegeln</translation>
    </message>
    <message>
        <source>Mirror Up and Down</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror Fore and Aft</source>
        <translation>Bug und Heck spiegeln</translation>
    </message>
    <message>
        <source>Every tool also works on the other side of this plane.</source>
        <translation>Jedes Werkzeug wirkt auch auf der anderen Seite dieser Ebene.</translation>
    </message>
    <message>
        <source>Centre the Planes on the Ship</source>
        <translation>Ebenen am Schiff zentrieren</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Symmetry on</source>
        <translation>Symmetrie ein</translation>
    </message>
    <message>
        <source>Symmetry off</source>
        <translation>Symmetrie aus</translation>
    </message>
    <message>
        <source>Centre mirror planes</source>
        <translation>Spiegelebenen zentrieren</translation>
    </message>
    <message>
        <source>Mo&amp;ve Mirror Planes</source>
        <translation>Spiegelebenen &amp;verschieben</translation>
    </message>
    <message>
        <source>Drag a mirror plane through the middle of a cell or between two.</source>
        <translation>Eine Spiegelebene in die Mitte einer Zelle oder zwischen zwei ziehen.</translation>
    </message>
    <message>
        <source>&amp;Mirror One Half…</source>
        <translation>Eine &amp;Hälfte spiegeln…</translation>
    </message>
    <message>
        <source>Replace one half of the ship by the other&apos;s mirror image.</source>
        <translation>Eine Schiffshälfte durch das Spiegelbild der anderen ersetzen.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>The table has no header row that names the columns %1.</source>
        <translation>Die Tabelle hat keine Kopfzeile mit den Spalten %1.</translation>
    </message>
    <message>
        <source>The header names this column twice.</source>
        <translation>Die Kopfzeile nennt diese Spalte zweimal.</translation>
    </message>
    <message>
        <source>The row has too many values.</source>
        <translation>Die Zeile hat zu viele Werte.</translation>
    </message>
    <message>
        <source>A quoted value is not closed where it should be.</source>
        <translation>Ein Wert in Anführungszeichen ist nicht richtig geschlossen.</translation>
    </message>
    <message>
        <source>The row has %1 values, but the header names %2. Put quotes around a value that holds the separator.</source>
        <translation>Die Zeile hat %1 Werte, die Kopfzeile nennt aber %2. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>The value is missing.</source>
        <translation>Der Wert fehlt.</translation>
    </message>
</context>
<context>
    <name>ToolControlsFeature</name>
    <message>
        <source>Tool &amp;Options</source>
        <translation>Werkzeug&amp;optionen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Draw into empty cells.</source>
        <translation>In leere Zellen zeichnen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Remove the blocks that are drawn over.</source>
        <translation>Überstrichene Blöcke entfernen.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Färben</translation>
    </message>
    <message>
        <source>Colour the blocks that are drawn over.</source>
        <translation>Überstrichene Blöcke färben.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Exchange the blocks that are drawn over for the chosen one.</source>
        <translation>Überstrichene Blöcke durch den gewählten ersetzen.</translation>
    </message>
    <message>
        <source>Next Drawing Mode</source>
        <translation>Nächster Zeichenmodus</translation>
    </message>
    <message>
        <source>By Box</source>
        <translation>Mit Quader</translation>
    </message>
    <message>
        <source>Select by dragging a box across the ship.</source>
        <translation>Zum Auswählen einen Quader über das Schiff ziehen.</translation>
    </message>
    <message>
        <source>By Rectangle</source>
        <translation>Mit Rechteck</translation>
    </message>
    <message>
        <source>Select all that lies behind a rectangle on the screen.</source>
        <translation>Alles hinter einem Rechteck auf dem Bildschirm auswählen.</translation>
    </message>
    <message>
        <source>By Connection</source>
        <translation>Nach Verbindung</translation>
    </message>
    <message>
        <source>Select a whole connected piece.</source>
        <translation>Ein ganzes zusammenhängendes Teil auswählen.</translation>
    </message>
    <message>
        <source>By Colour</source>
        <translation>Nach Farbe</translation>
    </message>
    <message>
        <source>Select every block of one colour.</source>
        <translation>Alle Blöcke einer Farbe auswählen.</translation>
    </message>
    <message>
        <source>By Type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>Select every block of one type.</source>
        <translation>Alle Blöcke eines Typs auswählen.</translation>
    </message>
    <message>
        <source>Shell Only</source>
        <translation>Nur Hülle</translation>
    </message>
    <message>
        <source>Draw the walls, and leave the inside.</source>
        <translation>Die Wände zeichnen und das Innere auslassen.</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Plain Cubes</source>
        <translation>Nur Würfel</translation>
    </message>
    <message>
        <source>Draw in cubes, and fit no slopes to the surface.</source>
        <translation>In Würfeln zeichnen und keine Schrägen an die Oberfläche anpassen.</translation>
    </message>
</context>
<context>
    <name>ToolOptionsText</name>
    <message>
        <source>Brush radius</source>
        <translation>Pinselradius</translation>
    </message>
    <message>
        <source>Radius: </source>
        <translation>Radius: </translation>
    </message>
</context>
<context>
    <name>TracedPicture</name>
    <message>
        <source>A traced picture may have %L1 pixels, as 4096 × 4096 has.</source>
        <translation>Ein berechnetes Bild darf %L1 Pixel haben, so viele wie 4096 × 4096.</translation>
    </message>
</context>
<context>
    <name>TypeFinder</name>
    <message>
        <source>&quot;%1&quot; could be the type &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>„%1“ kann der Typ „%2“ oder „%3“ sein.</translation>
    </message>
    <message>
        <source>There is no block type “%1” that is one cell large.</source>
        <translation>Es gibt keinen Blocktyp „%1“, der eine Zelle groß ist.</translation>
    </message>
</context>
<context>
    <name>VoxFormat</name>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>Mesh or .vox input: make a body of each named object</source>
        <translation>Mesh oder .vox einlesen: aus jedem benannten Objekt einen Körper machen</translation>
    </message>
</context>
<context>
    <name>VoxReader</name>
    <message>
        <source>The colour index 0 means an empty cell. Voxels that have it, and were left out: %1.</source>
        <translation>Der Farbindex 0 steht für eine leere Zelle. Voxel mit diesem Index, die weggelassen wurden: %1.</translation>
    </message>
</context>
<context>
    <name>VoxSceneText</name>
    <message>
        <source>The file is damaged: a model is %1 cells long, and the format allows %2.</source>
        <translation>Die Datei ist beschädigt: Ein Modell ist %1 Zellen lang, das Format erlaubt %2.</translation>
    </message>
    <message>
        <source>The file is damaged: a model claims %1 voxels, but holds %2.</source>
        <translation>Die Datei ist beschädigt: Ein Modell gibt %1 Voxel an, enthält aber %2.</translation>
    </message>
    <message>
        <source>The file is damaged: it has no main chunk.</source>
        <translation>Die Datei ist beschädigt: Der Haupt-Chunk fehlt.</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 bytes.</source>
        <translation>Die Datei ist unvollständig: Sie hat %1 von %2 Bytes.</translation>
    </message>
    <message>
        <source>This is not a MagicaVoxel file.</source>
        <translation>Dies ist keine MagicaVoxel-Datei.</translation>
    </message>
    <message>
        <source>The file is damaged: a model has no size.</source>
        <translation>Die Datei ist beschädigt: Ein Modell hat keine Größe.</translation>
    </message>
    <message>
        <source>The file holds no model.</source>
        <translation>Die Datei enthält kein Modell.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged: a part of it ends before its contents do.</source>
        <translation>Die Datei ist unvollständig oder beschädigt: Ein Teil endet vor dem Ende seines Inhalts.</translation>
    </message>
</context>
<context>
    <name>VoxWriterText</name>
    <message>
        <source>The format holds %1 colours; the ship&apos;s %2 were reduced to fit.</source>
        <translation>Das Format fasst %1 Farben; die %2 des Schiffs wurden entsprechend reduziert.</translation>
    </message>
    <message>
        <source>The format does not hold the block size, which is %1 m.</source>
        <translation>Das Format speichert die Blockgröße (%1 m) nicht.</translation>
    </message>
    <message>
        <source>The ship is too large for this format, which ends at 2 GiB.</source>
        <translation>Das Schiff ist zu groß für dieses Format, das höchstens 2 GiB fasst.</translation>
    </message>
    <message>
        <source>The format has no block types but hull, glass and light. Blocks that kept only their colour: %1.</source>
        <translation>Das Format kennt nur die Blocktypen Rumpf, Glas und Licht. Blöcke, die nur ihre Farbe behalten haben: %1.</translation>
    </message>
    <message>
        <source>The format has no shapes. Blocks of other shapes that became cubes: %1.</source>
        <translation>Das Format kennt keine Formen. Blöcke anderer Form, die zu Würfeln wurden: %1.</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>The XML declares a document type. Blueprints have none, and entities are not expanded.</source>
        <translation>Das XML deklariert einen Dokumenttyp. Blaupausen haben keinen, und Entitäten werden nicht aufgelöst.</translation>
    </message>
    <message>
        <source>This is not XML, so it is not a blueprint.</source>
        <translation>Dies ist kein XML und damit keine Blaupause.</translation>
    </message>
    <message>
        <source>There is more text after the end of the XML.</source>
        <translation>Nach dem Ende des XML folgt weiterer Text.</translation>
    </message>
    <message>
        <source>The XML stops before its end: the file is cut short.</source>
        <translation>Das XML bricht vorzeitig ab: Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>The XML is not well formed at “%1”.</source>
        <translation>Das XML ist bei „%1“ nicht wohlgeformt.</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 levels deep.</source>
        <translation>Das XML ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The element “%1” is closed as “%2”.</source>
        <translation>Das Element „%1“ wird als „%2“ geschlossen.</translation>
    </message>
    <message>
        <source>“%1” does not start with a character reference that XML knows.</source>
        <translation>„%1“ beginnt nicht mit einer Zeichenreferenz, die XML kennt.</translation>
    </message>
</context>
<context>
    <name>XmlValueText</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>hw::AsymmetryFeature</name>
    <message>
        <source>Show Where the Sides &amp;Differ</source>
        <translation>&amp;Unterschiede der Seiten zeigen</translation>
    </message>
    <message>
        <source>Highlight the blocks whose mirror image is missing or different.</source>
        <translation>Blöcke hervorheben, deren Spiegelbild fehlt oder abweicht.</translation>
    </message>
    <message>
        <source>The sides are the same.</source>
        <translation>Die Seiten sind gleich.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) differ from the other side.</source>
        <translation>
            <numerusform>%Ln Zelle weicht von der anderen Seite ab.</numerusform>
            <numerusform>%Ln Zellen weichen von der anderen Seite ab.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::BevelTool</name>
    <message>
        <source>Bevel</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>There is no sharp edge to bevel there.</source>
        <translation>Dort ist keine scharfe Kante zum Anfasen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Bevel of %1</source>
        <translation>Fase von %1</translation>
    </message>
    <message>
        <source>All sharp edges of the selection</source>
        <translation>Alle scharfen Kanten der Auswahl</translation>
    </message>
    <message>
        <source>Drag farther for a wider bevel · Esc: cancel</source>
        <translation>Weiter ziehen für eine breitere Fase · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click or drag an edge, or the selection for all of its edges</source>
        <translation>Kante anklicken oder ziehen, oder die Auswahl für all ihre Kanten</translation>
    </message>
    <message>
        <source>Cut a sharp edge back to a slope.</source>
        <translation>Eine scharfe Kante zur Schräge abtragen.</translation>
    </message>
</context>
<context>
    <name>hw::BlocksPanel</name>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 cells</source>
        <translation>%1 × %2 × %3 Zellen</translation>
    </message>
    <message>
        <source>Thrust: %1 kN</source>
        <translation>Schub: %1 kN</translation>
    </message>
    <message>
        <source>Supplies %1 MW</source>
        <translation>Liefert %1 MW</translation>
    </message>
    <message>
        <source>Draws %1 kW</source>
        <translation>Verbraucht %1 kW</translation>
    </message>
    <message>
        <source>Holds %1 kg</source>
        <translation>Fasst %1 kg</translation>
    </message>
    <message>
        <source>Block types</source>
        <translation>Blocktypen</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Where the block points: a thruster&apos;s exhaust, a gun&apos;s fire</source>
        <translation>Wohin der Block zeigt: Strahl eines Triebwerks, Feuer eines Geschützes</translation>
    </message>
    <message>
        <source>Facing: %1</source>
        <translation>Richtung: %1</translation>
    </message>
    <message>
        <source>Find a block</source>
        <translation>Block suchen</translation>
    </message>
    <message>
        <source>Needs the paid pack %1</source>
        <translation>Braucht den DLC %1</translation>
    </message>
</context>
<context>
    <name>hw::BlueprintDialog</name>
    <message>
        <source>&amp;Strip owner ids and the player’s name</source>
        <translation>Besitzer-IDs und &amp;Spielernamen entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove the stale bp.sbcB5, which the game would load instead</source>
        <translation>&amp;Veraltete bp.sbcB5 entfernen, die das Spiel sonst laden würde</translation>
    </message>
    <message>
        <source>Export Blueprint</source>
        <translation>Blaupause exportieren</translation>
    </message>
    <message>
        <source>The game lists the blueprints in SpaceEngineers/Blueprints/local.</source>
        <translation>Das Spiel listet die Blaupausen in SpaceEngineers/Blueprints/local auf.</translation>
    </message>
    <message>
        <source>Large (2.5 m blocks)</source>
        <translation>Groß (2,5-m-Blöcke)</translation>
    </message>
    <message>
        <source>Small (0.5 m blocks)</source>
        <translation>Klein (0,5-m-Blöcke)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>In &amp;folder:</source>
        <translation>Im &amp;Ordner:</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Gitter:</translation>
    </message>
    <message>
        <source>Su&amp;mmary:</source>
        <translation>Ü&amp;bersicht:</translation>
    </message>
    <message>
        <source>The blueprint “%1” already exists in this folder. Replace it?</source>
        <translation>Die Blaupause „%1“ existiert in diesem Ordner bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Folder of Blueprints</source>
        <translation>Ordner für Blaupausen</translation>
    </message>
    <message>
        <source>The blueprint needs a name.</source>
        <translation>Die Blaupause braucht einen Namen.</translation>
    </message>
    <message>
        <source>This folder does not exist.</source>
        <translation>Dieser Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Writes bp.sbc and thumb.png into its folder “%1”.</source>
        <translation>Schreibt bp.sbc und thumb.png in ihren Ordner „%1“.</translation>
    </message>
    <message>
        <source>Working out the summary…</source>
        <translation>Übersicht wird erstellt…</translation>
    </message>
    <message>
        <source>Blocks that keep their own settings: %L1.</source>
        <translation>Blöcke, die ihre Einstellungen behalten: %L1.</translation>
    </message>
    <message>
        <source>New blocks: %L1.</source>
        <translation>Neue Blöcke: %L1.</translation>
    </message>
    <message>
        <source>Nothing is substituted or lost.</source>
        <translation>Nichts wird ersetzt oder geht verloren.</translation>
    </message>
</context>
<context>
    <name>hw::BodiesFeature</name>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>New Body</source>
        <translation>Neuer Körper</translation>
    </message>
    <message>
        <source>Add an empty body below the active one, and work in it.</source>
        <translation>Einen leeren Körper unter dem aktiven anlegen und darin arbeiten.</translation>
    </message>
    <message>
        <source>Body from Selection</source>
        <translation>Körper aus Auswahl</translation>
    </message>
    <message>
        <source>Move the selected blocks into a body of their own.</source>
        <translation>Die ausgewählten Blöcke in einen eigenen Körper verschieben.</translation>
    </message>
    <message>
        <source>Duplicate Body</source>
        <translation>Körper duplizieren</translation>
    </message>
    <message>
        <source>Place a copy that has blocks of its own.</source>
        <translation>Eine Kopie mit eigenen Blöcken setzen.</translation>
    </message>
    <message>
        <source>Place Linked Copies</source>
        <translation>Verknüpfte Kopien setzen</translation>
    </message>
    <message>
        <source>Place copies that share the body&apos;s blocks, so that an edit changes all.</source>
        <translation>Kopien setzen, die sich die Blöcke des Körpers teilen, sodass eine Änderung alle betrifft.</translation>
    </message>
    <message>
        <source>Mirrored Linked Copy</source>
        <translation>Gespiegelte verknüpfte Kopie</translation>
    </message>
    <message>
        <source>Add a linked copy on the other side of the ship.</source>
        <translation>Eine verknüpfte Kopie auf der anderen Schiffsseite anlegen.</translation>
    </message>
    <message>
        <source>Unlink Body</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Give the body blocks that no other shares.</source>
        <translation>Dem Körper Blöcke geben, die er mit keinem anderen teilt.</translation>
    </message>
    <message>
        <source>Merge into Parent</source>
        <translation>Mit übergeordnetem Körper vereinen</translation>
    </message>
    <message>
        <source>Move the body&apos;s blocks into its parent, and remove the body.</source>
        <translation>Die Blöcke in den übergeordneten Körper verschieben und den Körper entfernen.</translation>
    </message>
    <message>
        <source>Delete Body</source>
        <translation>Körper löschen</translation>
    </message>
    <message>
        <source>Delete the body and all below it.</source>
        <translation>Den Körper und alle untergeordneten löschen.</translation>
    </message>
    <message>
        <source>Rename Body</source>
        <translation>Körper umbenennen</translation>
    </message>
    <message>
        <source>Hide Body</source>
        <translation>Körper ausblenden</translation>
    </message>
    <message>
        <source>Lock Body</source>
        <translation>Körper sperren</translation>
    </message>
    <message>
        <source>Isolate Body</source>
        <translation>Körper isolieren</translation>
    </message>
    <message>
        <source>Show only the body, those below it and their linked copies.</source>
        <translation>Nur den Körper, die untergeordneten und deren verknüpfte Kopien zeigen.</translation>
    </message>
    <message>
        <source>Move Up the List</source>
        <translation>In der Liste nach oben</translation>
    </message>
    <message>
        <source>Move Down the List</source>
        <translation>In der Liste nach unten</translation>
    </message>
    <message>
        <source>Where layers overlap, the lower one in the list wins.</source>
        <translation>Wo Layer sich überlappen, gewinnt der in der Liste untere.</translation>
    </message>
    <message>
        <source>Open MagicaVoxel Scene as Bodies…</source>
        <translation>MagicaVoxel-Szene als Körper öffnen…</translation>
    </message>
    <message>
        <source>Open a .vox file with a body for each named object.</source>
        <translation>Eine .vox-Datei mit einem Körper je benanntem Objekt öffnen.</translation>
    </message>
    <message>
        <source>Open MagicaVoxel Scene as Bodies</source>
        <translation>MagicaVoxel-Szene als Körper öffnen</translation>
    </message>
    <message>
        <source>MagicaVoxel (*.vox)</source>
        <translation>MagicaVoxel (*.vox)</translation>
    </message>
    <message>
        <source>Working in “%1” · Isolated</source>
        <translation>Aktiv: „%1“ · Isoliert</translation>
    </message>
    <message>
        <source>Working in “%1”</source>
        <translation>Aktiv: „%1“</translation>
    </message>
</context>
<context>
    <name>hw::BodyEditor</name>
    <message>
        <source>New body</source>
        <translation>Neuer Körper</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Body from selection</source>
        <translation>Körper aus Auswahl</translation>
    </message>
    <message>
        <source>Place linked copy</source>
        <translation>Verknüpfte Kopie setzen</translation>
    </message>
    <message>
        <source>Duplicate body</source>
        <translation>Körper duplizieren</translation>
    </message>
    <message>
        <source>Mirrored linked copy</source>
        <translation>Gespiegelte verknüpfte Kopie</translation>
    </message>
    <message>
        <source>Unlink body</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Merge into parent</source>
        <translation>Mit übergeordnetem Körper vereinen</translation>
    </message>
    <message>
        <source>Delete body</source>
        <translation>Körper löschen</translation>
    </message>
    <message>
        <source>Rename body</source>
        <translation>Körper umbenennen</translation>
    </message>
    <message>
        <source>Hide body</source>
        <translation>Körper ausblenden</translation>
    </message>
    <message>
        <source>Show body</source>
        <translation>Körper einblenden</translation>
    </message>
    <message>
        <source>Lock body</source>
        <translation>Körper sperren</translation>
    </message>
    <message>
        <source>Unlock body</source>
        <translation>Körper entsperren</translation>
    </message>
    <message>
        <source>Isolate body</source>
        <translation>Körper isolieren</translation>
    </message>
    <message>
        <source>End isolation</source>
        <translation>Isolierung beenden</translation>
    </message>
    <message>
        <source>Reorder bodies</source>
        <translation>Körper umordnen</translation>
    </message>
    <message>
        <source>Change parent</source>
        <translation>Körper umhängen</translation>
    </message>
    <message>
        <source>Change joint</source>
        <translation>Gelenk ändern</translation>
    </message>
</context>
<context>
    <name>hw::BodyPicker</name>
    <message>
        <source>Double-click “%1” to work in it.</source>
        <translation>Doppelklicken Sie auf „%1“, um darin zu arbeiten.</translation>
    </message>
</context>
<context>
    <name>hw::BodySummaryText</name>
    <message>
        <source>Select some blocks and make a body of them, or add an empty body and draw in it.</source>
        <translation>Wählen Sie Blöcke aus und machen Sie einen Körper daraus, oder legen Sie einen leeren Körper an und zeichnen Sie darin.</translation>
    </message>
    <message>
        <source>A layer of “%1”.</source>
        <translation>Ein Layer von „%1“.</translation>
    </message>
    <message>
        <source>A grid of its own.</source>
        <translation>Ein eigenes Raster.</translation>
    </message>
    <message numerus="yes">
        <source>It shares its blocks with %n linked body(s).</source>
        <translation>
            <numerusform>Er teilt seine Blöcke mit %n verknüpften Körper.</numerusform>
            <numerusform>Er teilt seine Blöcke mit %n verknüpften Körpern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its mirror image moves with it.</source>
        <translation>Sein Spiegelbild bewegt sich mit.</translation>
    </message>
    <message numerus="yes">
        <source>It wins %Ln cell(s), shown in blue, from layers higher in the list.</source>
        <translation>
            <numerusform>Er gewinnt %Ln Zelle (blau) von Layern weiter oben in der Liste.</numerusform>
            <numerusform>Er gewinnt %Ln Zellen (blau) von Layern weiter oben in der Liste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It loses %Ln cell(s), shown in red, to layers lower in the list.</source>
        <translation>
            <numerusform>Er verliert %Ln Zelle (rot) an Layer weiter unten in der Liste.</numerusform>
            <numerusform>Er verliert %Ln Zellen (rot) an Layer weiter unten in der Liste.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::BrushTool</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to draw with a ball · Shift: erase · Alt: pick</source>
        <translation>Ziehen: mit Kugel zeichnen · Umschalt: radieren · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Draw freehand with a ball.</source>
        <translation>Freihand mit einer Kugel zeichnen.</translation>
    </message>
</context>
<context>
    <name>hw::CageDrag</name>
    <message>
        <source>Size of the end</source>
        <translation>Größe des Endes</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size in %</source>
        <translation>Größe in %</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
</context>
<context>
    <name>hw::ColorCodeField</name>
    <message>
        <source>Colour code</source>
        <translation>Farbcode</translation>
    </message>
    <message>
        <source>The colour as six hexadecimal digits</source>
        <translation>Die Farbe als sechs Hexadezimalziffern</translation>
    </message>
</context>
<context>
    <name>hw::ColorPicker</name>
    <message>
        <source>Colour picker</source>
        <translation>Farbwähler</translation>
    </message>
    <message>
        <source>The arrow keys change the colour, and with Shift its hue.</source>
        <translation>Die Pfeiltasten ändern die Farbe, mit Umschalt den Farbton.</translation>
    </message>
</context>
<context>
    <name>hw::ColorsPanel</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Colours of the palette</source>
        <translation>Farben der Palette</translation>
    </message>
    <message>
        <source>This ship&apos;s colours</source>
        <translation>Farben dieses Schiffs</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP-Palette (*.gpl)</translation>
    </message>
    <message>
        <source>Open Palette…</source>
        <translation>Palette öffnen…</translation>
    </message>
    <message>
        <source>Open Palette</source>
        <translation>Palette öffnen</translation>
    </message>
    <message>
        <source>Save Palette…</source>
        <translation>Palette speichern…</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>Palette speichern</translation>
    </message>
    <message>
        <source>Forget Palette</source>
        <translation>Palette vergessen</translation>
    </message>
    <message>
        <source>Take the palette that is shown off the list. Its file stays.</source>
        <translation>Die angezeigte Palette aus der Liste nehmen. Ihre Datei bleibt erhalten.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Colour Picker</source>
        <translation>Farbwähler</translation>
    </message>
    <message>
        <source>Mix any colour, in place of the palette.</source>
        <translation>Statt der Palette eine beliebige Farbe mischen.</translation>
    </message>
    <message>
        <source>Finishes…</source>
        <translation>Oberflächen…</translation>
    </message>
    <message>
        <source>Set how rough the ship&apos;s paint and metal are, and how strongly it glows.</source>
        <translation>Festlegen, wie rau Lack und Metall des Schiffs sind und wie stark es leuchtet.</translation>
    </message>
</context>
<context>
    <name>hw::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command matches. Try fewer words, or other ones.</source>
        <translation>Kein Befehl passt. Versuchen Sie weniger oder andere Wörter.</translation>
    </message>
</context>
<context>
    <name>hw::DecalFeature</name>
    <message>
        <source>Emblem from Image…</source>
        <translation>Emblem aus Bild…</translation>
    </message>
    <message>
        <source>Choose an image for the Decal tool.</source>
        <translation>Ein Bild für das Werkzeug Dekor wählen.</translation>
    </message>
    <message>
        <source>The text of the decal</source>
        <translation>Der Text des Dekors</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schriftart</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Height in blocks</source>
        <translation>Höhe in Blöcken</translation>
    </message>
    <message>
        <source>Height: </source>
        <translation>Höhe: </translation>
    </message>
    <message>
        <source>How many blocks of a raised decal lie along one of the hull&apos;s</source>
        <translation>Wie viele Blöcke eines erhabenen Dekors auf einen des Rumpfs kommen</translation>
    </message>
    <message>
        <source>Finer: </source>
        <translation>Feiner: </translation>
    </message>
    <message>
        <source>Choose an Emblem</source>
        <translation>Emblem wählen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Text, then Return</source>
        <translation>Text, dann Eingabe</translation>
    </message>
</context>
<context>
    <name>hw::DecalTool</name>
    <message>
        <source>Type the text above the ship first, or choose an image.</source>
        <translation>Geben Sie zuerst über dem Schiff den Text ein, oder wählen Sie ein Bild.</translation>
    </message>
    <message>
        <source>Paint decal</source>
        <translation>Dekor malen</translation>
    </message>
    <message>
        <source>No block there was changed. Choose a colour that differs from the hull&apos;s.</source>
        <translation>Dort wurde kein Block geändert. Wählen Sie eine andere Farbe als die des Rumpfs.</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Raise decal</source>
        <translation>Erhabenes Dekor</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Click the hull, or drag for the height · %1: turn</source>
        <translation>Rumpf anklicken, oder für die Höhe ziehen · %1: drehen</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Dekor</translation>
    </message>
    <message>
        <source>Put text or an emblem on the hull. It reads the right way on both sides.</source>
        <translation>Text oder ein Emblem auf den Rumpf setzen. Es ist auf beiden Seiten richtig lesbar.</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Gemalt</translation>
    </message>
    <message>
        <source>Paint the decal on the hull&apos;s own blocks.</source>
        <translation>Das Dekor auf die Blöcke des Rumpfs malen.</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Erhaben</translation>
    </message>
    <message>
        <source>Raise the decal from the hull, as a body of finer blocks.</source>
        <translation>Das Dekor als Körper aus feineren Blöcken auf den Rumpf setzen.</translation>
    </message>
    <message>
        <source>Painted text needs a height of 5 to be read.</source>
        <translation>Gemalter Text ist erst ab Höhe 5 lesbar.</translation>
    </message>
</context>
<context>
    <name>hw::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The ship changed meanwhile, so nothing was done.</source>
        <translation>Das Schiff hat sich inzwischen geändert, daher wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it in the Outliner, or work in another body.</source>
        <translation>„%1“ ist ausgeblendet. Blenden Sie ihn in der Gliederung ein, oder arbeiten Sie in einem anderen Körper.</translation>
    </message>
</context>
<context>
    <name>hw::DrawingTool</name>
    <message>
        <source>Click a block to take its type, shape, turn and colour</source>
        <translation>Block anklicken, um Typ, Form, Drehung und Farbe aufzunehmen</translation>
    </message>
    <message>
        <source>Nothing was added: no cell there is both empty and shown.</source>
        <translation>Nichts hinzugefügt: Dort ist keine Zelle leer und sichtbar.</translation>
    </message>
    <message>
        <source>No block there was changed.</source>
        <translation>Dort wurde kein Block geändert.</translation>
    </message>
</context>
<context>
    <name>hw::EraseTool</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Click or drag to erase · Alt: pick</source>
        <translation>Klicken oder ziehen: radieren · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Remove blocks.</source>
        <translation>Blöcke entfernen.</translation>
    </message>
</context>
<context>
    <name>hw::FigureSlider</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>hw::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>No wall goes all round that layer. To recolour blocks, choose the Paint mode.</source>
        <translation>Keine Wand umschließt diese Schicht. Zum Umfärben den Modus „Färben“ wählen.</translation>
    </message>
    <message>
        <source>Click a floor or a wall to lay one layer on it, out to the walls around it</source>
        <translation>Boden oder Wand anklicken, um bis zu den Wänden ringsum eine Schicht aufzulegen</translation>
    </message>
    <message>
        <source>Click to change all the joined blocks of one type and colour · Alt: pick</source>
        <translation>Klicken: alle verbundenen Blöcke eines Typs und einer Farbe ändern · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Flood joined blocks of one kind, or a walled layer of empty cells.</source>
        <translation>Verbundene gleiche Blöcke oder eine umschlossene Schicht leerer Zellen füllen.</translation>
    </message>
</context>
<context>
    <name>hw::FitTool</name>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>There are no stairs there to fit a slope to.</source>
        <translation>Dort gibt es keine Treppe, an die sich eine Schräge anpassen ließe.</translation>
    </message>
    <message>
        <source>Drag over stairs, and release to turn them into slopes · Esc: cancel</source>
        <translation>Über Treppen ziehen und loslassen: in Schrägen umwandeln · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Brush over the stairs of a hull, to turn them into shallow slopes.</source>
        <translation>Über die Treppen eines Rumpfs pinseln, um sie in flache Schrägen umzuwandeln.</translation>
    </message>
</context>
<context>
    <name>hw::FittingFeature</name>
    <message>
        <source>F&amp;it</source>
        <translation>A&amp;npassen</translation>
    </message>
    <message>
        <source>Turn the stairs of the selection, or of the whole ship, into smooth slopes.</source>
        <translation>Die Treppen der Auswahl oder des ganzen Schiffs in glatte Schrägen umwandeln.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>There are no stairs to fit a slope to.</source>
        <translation>Es gibt keine Treppe, an die sich eine Schräge anpassen ließe.</translation>
    </message>
</context>
<context>
    <name>hw::FleetDialog</name>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>&amp;Another Ship…</source>
        <translation>&amp;Anderes Schiff…</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Line abreast</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolonne</translation>
    </message>
    <message>
        <source>Flat grid</source>
        <translation>Flaches Raster</translation>
    </message>
    <message>
        <source>Stacked grid</source>
        <translation>Gestapeltes Raster</translation>
    </message>
    <message>
        <source> × the ship&apos;s size</source>
        <translation> × Schiffsgröße</translation>
    </message>
    <message>
        <source>&amp;Ship:</source>
        <translation>&amp;Schiff:</translation>
    </message>
    <message>
        <source>&amp;Copies:</source>
        <translation>&amp;Kopien:</translation>
    </message>
    <message>
        <source>&amp;Formation:</source>
        <translation>&amp;Formation:</translation>
    </message>
    <message>
        <source>S&amp;pacing:</source>
        <translation>A&amp;bstand:</translation>
    </message>
    <message>
        <source>This ship</source>
        <translation>Dieses Schiff</translation>
    </message>
</context>
<context>
    <name>hw::FlightPage</name>
    <message>
        <source>Thrust by direction of travel</source>
        <translation>Schub nach Flugrichtung</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>Power demand</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>Moments of inertia</source>
        <translation>Trägheitsmomente</translation>
    </message>
    <message>
        <source>Pitch inertia</source>
        <translation>Nickträgheit</translation>
    </message>
    <message>
        <source>Yaw inertia</source>
        <translation>Gierträgheit</translation>
    </message>
    <message>
        <source>Roll inertia</source>
        <translation>Rollträgheit</translation>
    </message>
    <message>
        <source>With full cargo holds</source>
        <translation>Mit vollen Frachträumen</translation>
    </message>
    <message>
        <source>Show centre of mass and thrust</source>
        <translation>Schwerpunkt und Schub zeigen</translation>
    </message>
    <message>
        <source>Show plumes and lines of fire</source>
        <translation>Abgas- und Schusslinien zeigen</translation>
    </message>
    <message>
        <source>Thrust, acceleration, and torque about the centre of mass.
Choose a row to see its line of thrust.</source>
        <translation>Schub, Beschleunigung und Drehmoment um den Schwerpunkt.
Eine Zeile wählen, um ihre Schublinie zu sehen.</translation>
    </message>
    <message>
        <source>Acceleration in metres per second squared</source>
        <translation>Beschleunigung in Metern pro Sekunde zum Quadrat</translation>
    </message>
    <message>
        <source>The demand is with everything on.</source>
        <translation>Der Verbrauch gilt, wenn alles an ist.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>%1 empty, %2 loaded</source>
        <translation>%1 leer, %2 beladen</translation>
    </message>
    <message>
        <source>Power is %1 short.</source>
        <translation>Es fehlen %1 Leistung.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Pitch: %1
Yaw: %2
Roll: %3</source>
        <translation>Nicken: %1
Gieren: %2
Rollen: %3</translation>
    </message>
    <message>
        <source>Count the cargo in the centre of mass, the acceleration and the inertia.</source>
        <translation>Fracht bei Schwerpunkt, Beschleunigung und Trägheit mitzählen.</translation>
    </message>
    <message>
        <source>Draw the centre of mass, and the line of thrust of the chosen row.</source>
        <translation>Den Schwerpunkt und die Schublinie der gewählten Zeile zeichnen.</translation>
    </message>
    <message>
        <source>Draw the space that thrusters and guns need. Red is blocked.</source>
        <translation>Den Raum zeichnen, den Triebwerke und Geschütze brauchen. Rot ist blockiert.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>A kind of thruster, its thrust here, and its thrust at best.</extracomment>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Where the ship flies</source>
        <translation>Wo das Schiff fliegt</translation>
    </message>
    <message>
        <source>Air and gravity change the thrust, and decide whether the ship lifts off.</source>
        <translation>Luft und Schwerkraft ändern den Schub und entscheiden, ob das Schiff abhebt.</translation>
    </message>
    <message>
        <source>Thrust and acceleration. In the game, thrusters never turn a ship.</source>
        <translation>Schub und Beschleunigung. Im Spiel drehen Triebwerke ein Schiff nie.</translation>
    </message>
    <message>
        <source>The demand is with everything on, except the weaker of opposite thrusters.</source>
        <translation>Der Verbrauch gilt, wenn alles an ist, außer den schwächeren von entgegengesetzten Triebwerken.</translation>
    </message>
    <message>
        <source>Atmospheric thrusters need air: choose a planet above.</source>
        <translation>Atmosphärische Triebwerke brauchen Luft: Wählen Sie oben einen Planeten.</translation>
    </message>
</context>
<context>
    <name>hw::GameBlocksPanel</name>
    <message>
        <source>%1 × %2 × %3 cells</source>
        <translation>%1 × %2 × %3 Zellen</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%L1 PCU</source>
        <translation>%L1 PCU</translation>
    </message>
    <message>
        <source>Needs the paid pack %1</source>
        <translation>Braucht den DLC %1</translation>
    </message>
    <message>
        <source>Hide paid packs</source>
        <translation>DLCs ausblenden</translation>
    </message>
    <message>
        <source>Find a block of Space Engineers</source>
        <translation>Space-Engineers-Block suchen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Gittergröße</translation>
    </message>
    <message>
        <source>Large grid</source>
        <translation>Großes Gitter</translation>
    </message>
    <message>
        <source>Small grid</source>
        <translation>Kleines Gitter</translation>
    </message>
    <message>
        <source>List only the blocks of the base game</source>
        <translation>Nur die Blöcke des Grundspiels auflisten</translation>
    </message>
    <message>
        <source>Blocks of Space Engineers</source>
        <translation>Blöcke von Space Engineers</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>Paid: %1</source>
        <translation>DLC: %1</translation>
    </message>
    <message>
        <source>No block matches.</source>
        <translation>Kein Block passt.</translation>
    </message>
    <message>
        <source>This body is a large grid. Small blocks need a block size of 0.5 m.</source>
        <translation>Dieser Körper ist ein großes Gitter. Kleine Blöcke brauchen eine Blockgröße von 0,5 m.</translation>
    </message>
    <message>
        <source>This body is a small grid. Large blocks need a block size of 2.5 m.</source>
        <translation>Dieser Körper ist ein kleines Gitter. Große Blöcke brauchen eine Blockgröße von 2,5 m.</translation>
    </message>
    <message>
        <source>This ship is limited to other shapes.</source>
        <translation>Dieses Schiff ist auf andere Formen beschränkt.</translation>
    </message>
    <message>
        <source>Block to place: %1</source>
        <translation>Zu setzender Block: %1</translation>
    </message>
</context>
<context>
    <name>hw::GhostPreview</name>
    <message>
        <source>Mass: %1</source>
        <translation>Masse: %1</translation>
    </message>
    <message>
        <source>The centre of mass moves %1</source>
        <translation>Der Schwerpunkt wandert um %1</translation>
    </message>
    <message>
        <source>%1 acceleration: %2 → %3</source>
        <translation>Beschleunigung (%1): %2 → %3</translation>
    </message>
    <message>
        <source>%1 torque: %2 → %3</source>
        <translation>Moment (%1): %2 → %3</translation>
    </message>
    <message>
        <source>Spare power: %1 → %2</source>
        <translation>Leistungsreserve: %1 → %2</translation>
    </message>
    <message>
        <source>PCU: %1</source>
        <translation>PCU: %1</translation>
    </message>
    <message>
        <source>Gyroscopes: %1 → %2</source>
        <translation>Gyroskope: %1 → %2</translation>
    </message>
    <message>
        <source>Spare lift: %1 → %2</source>
        <translation>Hubreserve: %1 → %2</translation>
    </message>
</context>
<context>
    <name>hw::Hangar</name>
    <message>
        <source>This kind of object needs a later release of Hullwright.</source>
        <translation>Diese Objektart braucht eine neuere Hullwright-Version.</translation>
    </message>
    <message numerus="yes">
        <source>Fleet of %n ship(s)</source>
        <translation>
            <numerusform>Flotte aus %n Schiff</numerusform>
            <numerusform>Flotte aus %n Schiffen</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet of %1 × %2</source>
        <translation>Flotte aus %1 × %2</translation>
    </message>
    <message>
        <source>Human figure</source>
        <translation>Menschenfigur</translation>
    </message>
    <message>
        <source>Unknown object</source>
        <translation>Unbekanntes Objekt</translation>
    </message>
    <message>
        <source>Add to hangar</source>
        <translation>Zum Hangar hinzufügen</translation>
    </message>
    <message>
        <source>Remove from hangar</source>
        <translation>Aus dem Hangar entfernen</translation>
    </message>
    <message>
        <source>Empty the hangar</source>
        <translation>Hangar leeren</translation>
    </message>
</context>
<context>
    <name>hw::HangarFiles</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The hangar&apos;s %L1 MiB of memory are taken. Remove other objects to show this one.</source>
        <translation>Die %L1 MiB Arbeitsspeicher des Hangars sind belegt. Andere Objekte entfernen, um dieses zu zeigen.</translation>
    </message>
</context>
<context>
    <name>hw::HangarPanel</name>
    <message>
        <source>Objects in the hangar</source>
        <translation>Objekte im Hangar</translation>
    </message>
    <message>
        <source>Show object</source>
        <translation>Objekt einblenden</translation>
    </message>
    <message>
        <source>Hide object</source>
        <translation>Objekt ausblenden</translation>
    </message>
    <message>
        <source>Rename object</source>
        <translation>Objekt umbenennen</translation>
    </message>
    <message>
        <source>It is saved as it is, unless you choose Empty the Hangar.</source>
        <translation>Er wird unverändert gespeichert, sofern Sie nicht „Hangar leeren“ wählen.</translation>
    </message>
    <message>
        <source>Add other ships, references to build over, or a figure for scale.</source>
        <translation>Fügen Sie andere Schiffe, Bauvorlagen oder eine Figur als Maßstab hinzu.</translation>
    </message>
    <message>
        <source>Images are shown with less detail, to fit the hangar&apos;s memory.</source>
        <translation>Bilder werden mit weniger Details gezeigt, damit sie in den Speicher des Hangars passen.</translation>
    </message>
</context>
<context>
    <name>hw::HangarTool</name>
    <message>
        <source>Move object</source>
        <translation>Objekt verschieben</translation>
    </message>
    <message>
        <source>Turn object</source>
        <translation>Objekt drehen</translation>
    </message>
    <message>
        <source>Click an object of the hangar to select it · Esc: done</source>
        <translation>Objekt im Hangar zum Auswählen anklicken · Esc: fertig</translation>
    </message>
    <message>
        <source>Arrange the hangar</source>
        <translation>Hangar anordnen</translation>
    </message>
    <message>
        <source>Drag an arrow to move by whole blocks, or an arc to turn · Shift: finely · Arrow keys: nudge · Delete: remove · Esc: done</source>
        <translation>Pfeil ziehen: um ganze Blöcke verschieben · Bogen: drehen · Umschalt: fein · Pfeiltasten: rücken · Entf: entfernen · Esc: fertig</translation>
    </message>
</context>
<context>
    <name>hw::JointPage</name>
    <message>
        <source>The least value</source>
        <translation>Der kleinste Wert</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>Der größte Wert</translation>
    </message>
    <message>
        <source>The present value</source>
        <translation>Der jetzige Wert</translation>
    </message>
    <message>
        <source>Kind of joint</source>
        <translation>Art des Gelenks</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schieber</translation>
    </message>
    <message>
        <source>The body&apos;s axis that it turns about or slides along</source>
        <translation>Die Achse des Körpers, um die er sich dreht oder an der er gleitet</translation>
    </message>
    <message>
        <source>Change joint</source>
        <translation>Gelenk ändern</translation>
    </message>
    <message>
        <source>Pose the joint</source>
        <translation>Das Gelenk stellen</translation>
    </message>
    <message>
        <source>Pose joint</source>
        <translation>Gelenk stellen</translation>
    </message>
    <message>
        <source>The pivot, in the body&apos;s blocks to starboard</source>
        <translation>Der Drehpunkt, in Blöcken des Körpers nach Steuerbord</translation>
    </message>
    <message>
        <source>The pivot, in the body&apos;s blocks up</source>
        <translation>Der Drehpunkt, in Blöcken des Körpers nach oben</translation>
    </message>
    <message>
        <source>The pivot, in the body&apos;s blocks aft</source>
        <translation>Der Drehpunkt, in Blöcken des Körpers nach achtern</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
</context>
<context>
    <name>hw::LineTool</name>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Release to draw the line · Ctrl: keep to an axis · Esc: cancel</source>
        <translation>Loslassen: Linie zeichnen · Strg: entlang einer Achse · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag from one end to the other · Shift: erase · Alt: pick</source>
        <translation>Von einem Ende zum anderen ziehen · Umschalt: radieren · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Draw a strut or a stripe between two cells.</source>
        <translation>Eine Strebe oder einen Streifen zwischen zwei Zellen zeichnen.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>hw::LiveriesPanel</name>
    <message>
        <source>Liveries</source>
        <translation>Lackierungen</translation>
    </message>
    <message>
        <source>A livery shows the ship in other paint, and leaves its blocks as they are. Make one, and then change any of its paints.</source>
        <translation>Eine Lackierung zeigt das Schiff in anderem Anstrich und lässt seine Blöcke, wie sie sind. Legen Sie eine an und ändern Sie dann ihre Anstriche.</translation>
    </message>
    <message>
        <source>The ship&apos;s paints, and what the livery makes of them</source>
        <translation>Die Anstriche des Schiffs und was die Lackierung daraus macht</translation>
    </message>
    <message>
        <source>New Livery</source>
        <translation>Neue Lackierung</translation>
    </message>
    <message>
        <source>Delete Livery</source>
        <translation>Lackierung löschen</translation>
    </message>
    <message>
        <source>Own paint</source>
        <translation>Eigener Anstrich</translation>
    </message>
</context>
<context>
    <name>hw::LoftDrag</name>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>hw::LoftFeature</name>
    <message>
        <source>“%1” is now plain blocks, and no longer a loft. To keep the loft, undo and draw in a new body.</source>
        <translation>„%1“ ist kein Loft mehr. Um es zu behalten: rückgängig machen und in einem neuen Körper zeichnen.</translation>
    </message>
</context>
<context>
    <name>hw::LoftTool</name>
    <message>
        <source>Loft</source>
        <translation>Loft</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>A loft needs two stations.</source>
        <translation>Ein Loft braucht zwei Spanten.</translation>
    </message>
    <message>
        <source>Edit loft</source>
        <translation>Loft bearbeiten</translation>
    </message>
    <message>
        <source>%1 wide, %2 high, %3 from the nose</source>
        <translation>%1 breit, %2 hoch, %3 vom Bug</translation>
    </message>
    <message>
        <source>Shift: both sides · Esc: cancel</source>
        <translation>Umschalt: beide Seiten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Release to make the loft · Esc: cancel</source>
        <translation>Loslassen erzeugt das Loft · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag out the hull&apos;s plan or side. Its length runs fore and aft</source>
        <translation>Grundriss oder Seite des Rumpfs aufziehen. Seine Länge läuft vom Bug zum Heck</translation>
    </message>
    <message>
        <source>Drag a dot · The buttons above change this station · Delete: remove it</source>
        <translation>Punkt ziehen · Die Schaltflächen oben ändern diesen Spant · Entf: entfernen</translation>
    </message>
    <message>
        <source>Drag a white dot to shape a station, or a blue one to add one · Drag elsewhere: new loft</source>
        <translation>Weißer Punkt: Spant formen · Blauer Punkt: Spant einfügen · Anderswo ziehen: neues Loft</translation>
    </message>
    <message>
        <source>Draw a hull from cross-sections along its length, and drag them into shape.</source>
        <translation>Einen Rumpf aus Querschnitten entlang seiner Länge zeichnen und in Form ziehen.</translation>
    </message>
    <message>
        <source>Box Section</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Give the chosen station of the loft, or all, four square corners.</source>
        <translation>Dem gewählten Spant des Lofts, oder allen, vier rechte Ecken geben.</translation>
    </message>
    <message>
        <source>Chamfered</source>
        <translation>Gefast</translation>
    </message>
    <message>
        <source>Give the chosen station of the loft, or all, eight corners.</source>
        <translation>Dem gewählten Spant des Lofts, oder allen, acht Ecken geben.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Make the chosen station of the loft, or all, an ellipse.</source>
        <translation>Den gewählten Spant des Lofts, oder alle, zur Ellipse machen.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Stand the chosen station of the loft, or all, on a corner.</source>
        <translation>Den gewählten Spant des Lofts, oder alle, auf die Spitze stellen.</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Geschwungen</translation>
    </message>
    <message>
        <source>Curve the loft&apos;s run aft of the chosen station, or all runs.</source>
        <translation>Den Verlauf des Lofts hinter dem gewählten Spant krümmen, oder alle Verläufe.</translation>
    </message>
</context>
<context>
    <name>hw::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Sh&amp;ip</source>
        <translation>&amp;Schiff</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Main Toolbar</source>
        <translation>Hauptwerkzeugleiste</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa&apos;s software renderer. The commands info, convert, render and check work without it.</source>
        <translation>Der Editor braucht OpenGL 3.3, das diese Anzeige nicht bietet. Aktualisieren Sie den Grafiktreiber oder installieren Sie den Software-Renderer von Mesa. Die Befehle info, convert, render und check funktionieren auch ohne.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>There was not enough memory to finish the last action</source>
        <translation>Der Arbeitsspeicher reichte nicht aus, um die letzte Aktion abzuschließen</translation>
    </message>
    <message>
        <source>Save the ship, and close other ships or lower the memory for undo in Preferences.</source>
        <translation>Das Schiff speichern und andere Schiffe schließen oder in den Einstellungen den Speicher für Rückgängig verringern.</translation>
    </message>
</context>
<context>
    <name>hw::ManualPane</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hw::MaterialsPage</name>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Load Stock List…</source>
        <translation>Bestandsliste laden…</translation>
    </message>
    <message>
        <source>Compare the ship with a CSV file that has the columns type and count.</source>
        <translation>Das Schiff mit einer CSV-Datei mit den Spalten type und count vergleichen.</translation>
    </message>
    <message>
        <source>Forget Stock List</source>
        <translation>Bestandsliste verwerfen</translation>
    </message>
    <message>
        <source>Export Bill of Materials…</source>
        <translation>Stückliste exportieren…</translation>
    </message>
    <message>
        <source>Write the blocks by type and shape as a CSV file.</source>
        <translation>Die Blöcke nach Typ und Form als CSV-Datei schreiben.</translation>
    </message>
    <message>
        <source>Load Stock…</source>
        <translation>Bestand…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Load a stock list to see what is short.</source>
        <translation>Laden Sie eine Bestandsliste, um zu sehen, was fehlt.</translation>
    </message>
    <message>
        <source>Load Stock List</source>
        <translation>Bestandsliste laden</translation>
    </message>
    <message>
        <source>Stock lists (*.csv *.tsv *.txt)</source>
        <translation>Bestandslisten (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Export Bill of Materials</source>
        <translation>Stückliste exportieren</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Kommagetrennte Werte (*.csv)</translation>
    </message>
    <message>
        <source>%1 materials</source>
        <translation>%1 Stückliste</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Ingots</source>
        <translation>Barren</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
</context>
<context>
    <name>hw::MeshExportDialog</name>
    <message>
        <source>Export Mesh</source>
        <translation>Mesh exportieren</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Blocks:</source>
        <translation>&amp;Blöcke:</translation>
    </message>
    <message>
        <source>The whole ship</source>
        <translation>Das ganze Schiff</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>&amp;Up axis:</source>
        <translation>&amp;Hochachse:</translation>
    </message>
    <message>
        <source>Usual for the format</source>
        <translation>Wie im Format üblich</translation>
    </message>
    <message>
        <source>&amp;Print size:</source>
        <translation>&amp;Druckgröße:</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>1 mm a block</source>
        <translation>1 mm pro Block</translation>
    </message>
    <message>
        <source>Along the longest side.</source>
        <translation>Entlang der längsten Seite.</translation>
    </message>
    <message>
        <source>&amp;Watertight</source>
        <translation>&amp;Wasserdicht</translation>
    </message>
    <message>
        <source>A closed surface without T-junctions. STL and 3MF always are.</source>
        <translation>Eine geschlossene Oberfläche ohne T-Stöße. Bei STL und 3MF immer der Fall.</translation>
    </message>
    <message>
        <source>&amp;Outer surface only</source>
        <translation>Nur &amp;Außenfläche</translation>
    </message>
    <message>
        <source>Leave out the walls of sealed rooms.</source>
        <translation>Die Wände dichter Räume auslassen.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Width, height and length: %L1 × %L2 × %L3 mm</source>
        <translation>Breite, Höhe und Länge: %L1 × %L2 × %L3 mm</translation>
    </message>
    <message>
        <source>Width, height and length: %L1 × %L2 × %L3 m</source>
        <translation>Breite, Höhe und Länge: %L1 × %L2 × %L3 m</translation>
    </message>
    <message>
        <source>The active body and those below it</source>
        <translation>Der aktive Körper und die untergeordneten</translation>
    </message>
    <message>
        <source>&amp;Device models</source>
        <translation>&amp;Gerätemodelle</translation>
    </message>
    <message>
        <source>Thrusters, guns and other devices in their true form, and not as boxes.</source>
        <translation>Triebwerke, Geschütze und andere Geräte in ihrer wahren Form statt als Quader.</translation>
    </message>
    <message>
        <source>Fo&amp;r:</source>
        <translation>Fü&amp;r:</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Beliebiges Programm</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>3D-Druck</translation>
    </message>
    <message>
        <source>Sets the choices below, and the names and axes that the program expects.</source>
        <translation>Setzt die Einstellungen darunter sowie die Namen und Achsen, die das Programm erwartet.</translation>
    </message>
    <message>
        <source>&amp;Nose points:</source>
        <translation>&amp;Nase zeigt nach:</translation>
    </message>
    <message>
        <source>Usual for the program</source>
        <translation>Wie im Programm üblich</translation>
    </message>
    <message>
        <source>Fore (-Z)</source>
        <translation>Bug (-Z)</translation>
    </message>
    <message>
        <source>Aft (+Z)</source>
        <translation>Heck (+Z)</translation>
    </message>
    <message>
        <source>Port (-X)</source>
        <translation>Backbord (-X)</translation>
    </message>
    <message>
        <source>Starboard (+X)</source>
        <translation>Steuerbord (+X)</translation>
    </message>
    <message>
        <source>Ori&amp;gin:</source>
        <translation>&amp;Ursprung:</translation>
    </message>
    <message>
        <source>As in the editor</source>
        <translation>Wie im Editor</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>The middle of the base</source>
        <translation>Die Mitte der Unterseite</translation>
    </message>
    <message>
        <source>The centre of mass</source>
        <translation>Der Schwerpunkt</translation>
    </message>
    <message>
        <source>&amp;Levels of detail:</source>
        <translation>&amp;Detailstufen:</translation>
    </message>
    <message>
        <source>Each has at most half the triangles of the one before.</source>
        <translation>Jede hat höchstens halb so viele Dreiecke wie die vorige.</translation>
    </message>
    <message>
        <source>&amp;Collision:</source>
        <translation>&amp;Kollision:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Convex pieces</source>
        <translation>Konvexe Stücke</translation>
    </message>
    <message>
        <source>One simple mesh</source>
        <translation>Ein einfaches Mesh</translation>
    </message>
    <message>
        <source>Colours in an &amp;atlas</source>
        <translation>Farben in einem A&amp;tlas</translation>
    </message>
    <message>
        <source>Small textures in place of many materials: one draw call a body, and one for glass.</source>
        <translation>Kleine Texturen statt vieler Materialien: ein Draw Call pro Körper und einer für Glas.</translation>
    </message>
    <message>
        <source>Unwra&amp;p</source>
        <translation>U&amp;V-Abwicklung</translation>
    </message>
    <message>
        <source>Texture coordinates for painting and light maps.</source>
        <translation>Texturkoordinaten zum Bemalen und für Lightmaps.</translation>
    </message>
    <message>
        <source>No&amp;zzle:</source>
        <translation>Dü&amp;se:</translation>
    </message>
    <message>
        <source>Thinner walls are warned of.</source>
        <translation>Vor dünneren Wänden wird gewarnt.</translation>
    </message>
    <message>
        <source>Fi&amp;laments:</source>
        <translation>Fi&amp;lamente:</translation>
    </message>
    <message>
        <source>All colours, not for slicers</source>
        <translation>Alle Farben, nicht für Slicer</translation>
    </message>
    <message>
        <source>Bodies as &amp;separate objects</source>
        <translation>&amp;Körper als getrennte Objekte</translation>
    </message>
    <message>
        <source>To print moving parts by themselves. Layers stay with their host.</source>
        <translation>Um bewegliche Teile einzeln zu drucken. Layer bleiben bei ihrem Träger.</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Dreiecke: %1</translation>
    </message>
    <message>
        <source>Draw calls: %L1</source>
        <translation>Draw Calls: %L1</translation>
    </message>
    <message>
        <source>Collision shapes: %L1</source>
        <translation>Kollisionsformen: %L1</translation>
    </message>
    <message>
        <source>Unwrapped for %L1 pixels</source>
        <translation>Abgewickelt für %L1 Pixel</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
</context>
<context>
    <name>hw::MeshImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Reading the mesh…</source>
        <translation>Mesh wird gelesen…</translation>
    </message>
    <message>
        <source>As in the file (Y)</source>
        <translation>Wie in der Datei (Y)</translation>
    </message>
    <message>
        <source>As in the file (Z)</source>
        <translation>Wie in der Datei (Z)</translation>
    </message>
    <message>
        <source>&amp;Up axis:</source>
        <translation>&amp;Hochachse:</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>N&amp;ose points:</source>
        <translation>N&amp;ase zeigt nach:</translation>
    </message>
    <message>
        <source>Where the nose points in the file. The ship is turned so that it points fore.</source>
        <translation>Wohin der Bug in der Datei zeigt. Das Schiff wird so gedreht, dass er nach vorn zeigt.</translation>
    </message>
    <message>
        <source>&amp;Fill:</source>
        <translation>&amp;Füllung:</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Massiv</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hohl</translation>
    </message>
    <message>
        <source>&amp;Wall in blocks:</source>
        <translation>&amp;Wand in Blöcken:</translation>
    </message>
    <message>
        <source>S&amp;mooth with slopes</source>
        <translation>Mit Schrägen &amp;glätten</translation>
    </message>
    <message>
        <source>Put slopes and corners on steps.</source>
        <translation>Schrägen und Ecken auf Stufen setzen.</translation>
    </message>
    <message>
        <source>Make s&amp;ymmetric:</source>
        <translation>&amp;Symmetrisch machen:</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Odd width</source>
        <translation>Ungerade Breite</translation>
    </message>
    <message>
        <source>Even width</source>
        <translation>Gerade Breite</translation>
    </message>
    <message>
        <source>Colou&amp;rs:</source>
        <translation>Fa&amp;rben:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Block &amp;type:</source>
        <translation>Block&amp;typ:</translation>
    </message>
    <message>
        <source>Open as &amp;New Ship</source>
        <translation>Als &amp;neues Schiff öffnen</translation>
    </message>
    <message>
        <source>&amp;Paste into This Ship</source>
        <translation>In dieses Schiff &amp;einfügen</translation>
    </message>
    <message>
        <source>Making the blocks…</source>
        <translation>Blöcke werden erzeugt…</translation>
    </message>
    <message>
        <source>Blocks: %L1. Width, height and length: %L2 × %L3 × %L4.</source>
        <translation>Blöcke: %L1. Breite, Höhe und Länge: %L2 × %L3 × %L4.</translation>
    </message>
    <message>
        <source>&amp;Longest side:</source>
        <translation>&amp;Längste Seite:</translation>
    </message>
    <message>
        <source>Blocks along the mesh&apos;s longest side.</source>
        <translation>Blöcke entlang der längsten Seite des Meshes.</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Turn &amp;Around</source>
        <translation>&amp;Umdrehen</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>S&amp;hapes:</source>
        <translation>For&amp;men:</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Alle Formen</translation>
    </message>
    <message>
        <source>Space Engineers&apos; shapes</source>
        <translation>Formen von Space Engineers</translation>
    </message>
    <message>
        <source>The four basic shapes</source>
        <translation>Die vier Grundformen</translation>
    </message>
    <message>
        <source>Plain cubes</source>
        <translation>Nur Würfel</translation>
    </message>
    <message>
        <source>The shapes that are fitted to the mesh&apos;s surface.</source>
        <translation>Die Formen, die an die Oberfläche des Meshes angepasst werden.</translation>
    </message>
    <message>
        <source>&amp;Keep objects as bodies</source>
        <translation>Objekte als &amp;Körper behalten</translation>
    </message>
    <message>
        <source>Make a body of each named object, to hide, move and hinge it.</source>
        <translation>Aus jedem benannten Objekt einen Körper machen, der sich ausblenden, verschieben und schwenken lässt.</translation>
    </message>
</context>
<context>
    <name>hw::MeshObjectList</name>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Checked objects become blocks. A click on one of several selected objects checks them all.</source>
        <translation>Angehakte Objekte werden zu Blöcken. Ein Klick auf eines von mehreren ausgewählten Objekten hakt alle an.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
</context>
<context>
    <name>hw::MeshPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Drag to turn the preview.</source>
        <translation>Ziehen, um die Vorschau zu drehen.</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nase</translation>
    </message>
</context>
<context>
    <name>hw::Messages</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>hw::MirrorPlaneTool</name>
    <message>
        <source>Move mirror plane</source>
        <translation>Spiegelebene verschieben</translation>
    </message>
    <message>
        <source>Drag an arrow or press the arrow keys to move a mirror plane by half cells · Esc: done</source>
        <translation>Pfeil ziehen oder Pfeiltasten: Spiegelebene um halbe Zellen verschieben · Esc: fertig</translation>
    </message>
    <message>
        <source>Switch a mirror plane on first</source>
        <translation>Zuerst eine Spiegelebene einschalten</translation>
    </message>
    <message>
        <source>Between cells %1 and %2</source>
        <translation>Zwischen Zelle %1 und %2</translation>
    </message>
    <message>
        <source>Through cell %1</source>
        <translation>Durch Zelle %1</translation>
    </message>
    <message>
        <source>Move mirror planes</source>
        <translation>Spiegelebenen verschieben</translation>
    </message>
</context>
<context>
    <name>hw::MoveBodyTool</name>
    <message>
        <source>Move body</source>
        <translation>Körper verschieben</translation>
    </message>
    <message>
        <source>Turn body</source>
        <translation>Körper drehen</translation>
    </message>
    <message>
        <source>Click a body to move it · Esc: done</source>
        <translation>Körper zum Verschieben anklicken · Esc: fertig</translation>
    </message>
    <message>
        <source>Drag an arrow to move, or an arc to turn · Shift: finely · Ctrl: move the pivot · Arrow keys: nudge · Esc: done</source>
        <translation>Pfeil ziehen: verschieben · Bogen: drehen · Umschalt: fein · Strg: Drehpunkt · Pfeiltasten: rücken · Esc: fertig</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <source>Move and Turn</source>
        <translation>Verschieben und drehen</translation>
    </message>
    <message>
        <source>Move and turn a body with a gizmo. Hold Ctrl to move its pivot.</source>
        <translation>Einen Körper mit Griffen verschieben und drehen. Mit Strg wird sein Drehpunkt verschoben.</translation>
    </message>
</context>
<context>
    <name>hw::MoveGizmo</name>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
</context>
<context>
    <name>hw::ObjectForm</name>
    <message>
        <source>Blocks to starboard</source>
        <translation>Blöcke nach Steuerbord</translation>
    </message>
    <message>
        <source>Blocks up</source>
        <translation>Blöcke nach oben</translation>
    </message>
    <message>
        <source>Blocks aft</source>
        <translation>Blöcke nach achtern</translation>
    </message>
    <message>
        <source>Pitch, in degrees</source>
        <translation>Nicken, in Grad</translation>
    </message>
    <message>
        <source>Yaw, in degrees</source>
        <translation>Gieren, in Grad</translation>
    </message>
    <message>
        <source>Roll, in degrees</source>
        <translation>Rollen, in Grad</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>Objekt verschieben</translation>
    </message>
    <message>
        <source>Turn object</source>
        <translation>Objekt drehen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Blocks along the longest side</source>
        <translation>Blöcke entlang der längsten Seite</translation>
    </message>
    <message>
        <source>Scale object</source>
        <translation>Objekt skalieren</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Change opacity</source>
        <translation>Deckkraft ändern</translation>
    </message>
    <message>
        <source>% opaque</source>
        <translation>% deckend</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Turn the image to be seen from starboard</source>
        <translation>Das Bild zur Ansicht von Steuerbord drehen</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Turn the image to be seen from above</source>
        <translation>Das Bild zur Ansicht von oben drehen</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Turn the image to be seen from ahead</source>
        <translation>Das Bild zur Ansicht von vorn drehen</translation>
    </message>
</context>
<context>
    <name>hw::OutlineTool</name>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Far end in %</source>
        <translation>Fernes Ende in %</translation>
    </message>
    <message>
        <source>%1 deep, far end %2%</source>
        <translation>%1 tief, fernes Ende %2 %</translation>
    </message>
    <message>
        <source>%1 long, at %2°</source>
        <translation>%1 lang, bei %2°</translation>
    </message>
    <message>
        <source>An outline needs three corners that are not in a line.</source>
        <translation>Ein Umriss braucht drei Ecken, die nicht auf einer Linie liegen.</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>Rotieren</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extrudieren</translation>
    </message>
    <message>
        <source>No block there was changed.</source>
        <translation>Dort wurde kein Block geändert.</translation>
    </message>
    <message>
        <source>Click or press Return to revolve it about the yellow edge · Esc: cancel</source>
        <translation>Klick oder Eingabe: um die gelbe Kante rotieren · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move the pointer for the depth, then click · Left, Right: taper · Esc: cancel</source>
        <translation>Zeiger für die Tiefe bewegen, dann klicken · Links, Rechts: verjüngen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click the first corner, on a face or the work plane · Shift: cut · Ctrl: on a slanted face</source>
        <translation>Erste Ecke auf Fläche oder Arbeitsebene anklicken · Umschalt: schneiden · Strg: auf einer Schräge</translation>
    </message>
    <message>
        <source>Click each corner, then the first or Return · Ctrl: clean slopes · Backspace: take one back</source>
        <translation>Jede Ecke anklicken, dann die erste oder Eingabe · Strg: glatte Schrägen · Rücktaste: eine zurück</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Click out a polygon, and extrude or revolve it: a wing, a fin or a nacelle.</source>
        <translation>Ein Vieleck abstecken und extrudieren oder rotieren: Flügel, Flosse oder Gondel.</translation>
    </message>
    <message>
        <source>Pull the outline out of its plane.</source>
        <translation>Den Umriss aus seiner Ebene ziehen.</translation>
    </message>
    <message>
        <source>Turn the outline about the line from its first corner to its last.</source>
        <translation>Den Umriss um die Linie von der ersten zur letzten Ecke drehen.</translation>
    </message>
    <message>
        <source>Both Ways</source>
        <translation>Beidseitig</translation>
    </message>
    <message>
        <source>Extrude the outline to both sides of its plane.</source>
        <translation>Den Umriss zu beiden Seiten seiner Ebene extrudieren.</translation>
    </message>
</context>
<context>
    <name>hw::OutlinerPanel</name>
    <message>
        <source>Settings of the active body</source>
        <translation>Einstellungen des aktiven Körpers</translation>
    </message>
    <message>
        <source>Scroll the tabs</source>
        <translation>Reiter weiterblättern</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Anschlüsse</translation>
    </message>
</context>
<context>
    <name>hw::OutlinerTree</name>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Hidden. Click to show it.</source>
        <translation>Ausgeblendet. Klicken zum Einblenden.</translation>
    </message>
    <message>
        <source>Click to hide it.</source>
        <translation>Klicken zum Ausblenden.</translation>
    </message>
    <message>
        <source>Locked. Click to unlock it.</source>
        <translation>Gesperrt. Klicken zum Entsperren.</translation>
    </message>
    <message>
        <source>Click to lock it.</source>
        <translation>Klicken zum Sperren.</translation>
    </message>
</context>
<context>
    <name>hw::PaintEditor</name>
    <message>
        <source>Finish</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>The finish: how the paint treats light</source>
        <translation>Die Oberfläche: wie der Anstrich auf Licht wirkt</translation>
    </message>
</context>
<context>
    <name>hw::PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Färben</translation>
    </message>
    <message>
        <source>Click or drag to paint · Shift: erase · Alt: pick</source>
        <translation>Klicken oder ziehen: färben · Umschalt: radieren · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Give blocks the chosen colour and finish.</source>
        <translation>Blöcken die gewählte Farbe und Oberfläche geben.</translation>
    </message>
</context>
<context>
    <name>hw::PaneCaptions</name>
    <message>
        <source>Work plane</source>
        <translation>Arbeitsebene</translation>
    </message>
    <message>
        <source>The work plane, on which this view draws. Its grip in another view moves it too.</source>
        <translation>Die Arbeitsebene, auf der diese Ansicht zeichnet. Auch ihr Griff in einer anderen Ansicht verschiebt sie.</translation>
    </message>
    <message>
        <source>From starboard</source>
        <translation>Von Steuerbord</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>Von Backbord</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>From aft</source>
        <translation>Vom Heck</translation>
    </message>
    <message>
        <source>From fore</source>
        <translation>Vom Bug</translation>
    </message>
    <message>
        <source>%1, nose %2</source>
        <translation>%1, Bug %2</translation>
    </message>
</context>
<context>
    <name>hw::PanelGrip</name>
    <message>
        <source>Drag to move the panel</source>
        <translation>Ziehen verschiebt den Bereich</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>Bereich schließen</translation>
    </message>
</context>
<context>
    <name>hw::PartLibrary</name>
    <message>
        <source>Engine pod</source>
        <translation>Gondel</translation>
    </message>
    <message>
        <source>Main drive</source>
        <translation>Hauptantrieb</translation>
    </message>
    <message>
        <source>Steering cluster</source>
        <translation>Steuerdüsen</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>Kanzel</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Swept wing</source>
        <translation>Pfeilflügel</translation>
    </message>
    <message>
        <source>Tail fin</source>
        <translation>Heckflosse</translation>
    </message>
    <message>
        <source>Twin cannon</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>Luftschleuse</translation>
    </message>
    <message>
        <source>Cargo rack</source>
        <translation>Frachtgestell</translation>
    </message>
    <message>
        <source>Landing skid</source>
        <translation>Landekufe</translation>
    </message>
    <message>
        <source>Sensor mast</source>
        <translation>Sensormast</translation>
    </message>
    <message>
        <source>A part needs a name.</source>
        <translation>Ein Bauteil braucht einen Namen.</translation>
    </message>
    <message>
        <source>A part&apos;s name cannot hold a slash or begin with a full stop.</source>
        <translation>Der Name eines Bauteils darf keinen Schrägstrich enthalten und nicht mit einem Punkt beginnen.</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>Dieser Name ist zu lang.</translation>
    </message>
    <message>
        <source>The folder for parts cannot be made.</source>
        <translation>Der Ordner für Bauteile kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Gun turret</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>This system does not allow that name for a file.</source>
        <translation>Dieses System erlaubt diesen Dateinamen nicht.</translation>
    </message>
</context>
<context>
    <name>hw::PartsPanel</name>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Sa&amp;ve Selection as Part…</source>
        <translation>Auswahl als Bauteil &amp;speichern…</translation>
    </message>
    <message>
        <source>Load part</source>
        <translation>Bauteil laden</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>%1 stempeln</translation>
    </message>
    <message>
        <source>Save as Part</source>
        <translation>Als Bauteil speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>It will be in the Parts panel for every ship.</source>
        <translation>Es steht im Bereich „Bauteile“ für jedes Schiff bereit.</translation>
    </message>
    <message>
        <source>You have a part called “%1” already. Replace it?</source>
        <translation>Sie haben bereits ein Bauteil namens „%1“. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save part</source>
        <translation>Bauteil speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>&amp;Edit Part</source>
        <translation>Bauteil &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>In den &amp;Papierkorb verschieben</translation>
    </message>
    <message>
        <source>Open Parts &amp;Folder</source>
        <translation>Bauteil&amp;ordner öffnen</translation>
    </message>
    <message>
        <source>Keep the selection, or else the active body, in the Parts panel, to stamp on any ship.</source>
        <translation>Die Auswahl oder sonst den aktiven Körper bei den Bauteilen ablegen, zum Stempeln auf jedes Schiff.</translation>
    </message>
    <message>
        <source>Place as &amp;Linked Body</source>
        <translation>Als &amp;verknüpften Körper setzen</translation>
    </message>
</context>
<context>
    <name>hw::PasteTool</name>
    <message>
        <source>Drag an arrow or press the arrow keys · Return or click: put down · Space: follow the pointer · Esc: drop</source>
        <translation>Pfeil ziehen oder Pfeiltasten · Eingabe oder Klick: absetzen · Leertaste: dem Zeiger folgen · Esc: verwerfen</translation>
    </message>
    <message>
        <source>Click to put down · %1: turn · Arrow keys or Space: hold still and adjust · Esc: drop</source>
        <translation>Klick: absetzen · %1: drehen · Pfeiltasten oder Leertaste: anhalten und justieren · Esc: verwerfen</translation>
    </message>
    <message>
        <source>Nothing changed: those cells are hidden, or hold the same blocks already.</source>
        <translation>Nichts geändert: Diese Zellen sind ausgeblendet oder enthalten schon dieselben Blöcke.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Put floating blocks down.</source>
        <translation>Schwebende Blöcke absetzen.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Drehen</translation>
    </message>
    <message numerus="yes">
        <source>This ship&apos;s shapes are limited, so %Ln block(s) took the nearest shape.</source>
        <translation>
            <numerusform>Die Formen dieses Schiffs sind beschränkt, daher erhielt %Ln Block die ähnlichste Form.</numerusform>
            <numerusform>Die Formen dieses Schiffs sind beschränkt, daher erhielten %Ln Blöcke die ähnlichste Form.</numerusform>
        </translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
</context>
<context>
    <name>hw::PickTool</name>
    <message>
        <source>Pick</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Take the type, shape, turn, colour and finish of a block.</source>
        <translation>Typ, Form, Drehung, Farbe und Oberfläche eines Blocks übernehmen.</translation>
    </message>
</context>
<context>
    <name>hw::PictureDialog</name>
    <message>
        <source>&amp;Transparent background</source>
        <translation>&amp;Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
</context>
<context>
    <name>hw::PicturePanel</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Größe in Pixeln</translation>
    </message>
    <message>
        <source>Preview size</source>
        <translation>Vorschaugröße</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Abtastungen</translation>
    </message>
    <message>
        <source>Paths of light for each pixel. More give a cleaner picture.</source>
        <translation>Lichtpfade je Pixel. Mehr ergeben ein saubereres Bild.</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 Abtastungen</translation>
    </message>
    <message>
        <source>Stop Tracing</source>
        <translation>Berechnung anhalten</translation>
    </message>
    <message>
        <source>Keep the picture as it is. Press again to go on.</source>
        <translation>Das Bild lassen, wie es ist. Erneut drücken, um fortzufahren.</translation>
    </message>
    <message>
        <source>Save Traced Picture…</source>
        <translation>Berechnetes Bild speichern…</translation>
    </message>
    <message>
        <source>Save Turntable…</source>
        <translation>Drehteller speichern…</translation>
    </message>
    <message>
        <source>Finished: %L1 samples</source>
        <translation>Fertig: %L1 Abtastungen</translation>
    </message>
    <message>
        <source>Stopped at %L1 samples</source>
        <translation>Angehalten bei %L1 Abtastungen</translation>
    </message>
    <message>
        <source>Tracing: %L1 samples so far</source>
        <translation>Berechnung: bisher %L1 Abtastungen</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Save Traced Picture</source>
        <translation>Berechnetes Bild speichern</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1, with %2 × %3 pixels</source>
        <translation>%1 mit %2 × %3 Pixeln gespeichert</translation>
    </message>
    <message>
        <source>Save Turntable</source>
        <translation>Drehteller speichern</translation>
    </message>
    <message>
        <source>The ship turns once round before the present camera. Each frame is a numbered PNG file.</source>
        <translation>Das Schiff dreht sich vor der jetzigen Kamera einmal herum. Jedes Einzelbild ist eine nummerierte PNG-Datei.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Einzelbilder:</translation>
    </message>
    <message>
        <source>&amp;Samples:</source>
        <translation>&amp;Abtastungen:</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>There are frames such as “%1” already.</source>
        <translation>Es gibt bereits Einzelbilder wie „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Tracing the turntable</source>
        <translation>Drehteller wird berechnet</translation>
    </message>
    <message>
        <source>Saved the turntable, from %1 on</source>
        <translation>Drehteller gespeichert, ab %1</translation>
    </message>
</context>
<context>
    <name>hw::PictureSettingsPages</name>
    <message>
        <source>Picture settings</source>
        <translation>Bildeinstellungen</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>The ship&apos;s own</source>
        <translation>Das des Schiffs</translation>
    </message>
    <message>
        <source>Light:</source>
        <translation>Licht:</translation>
    </message>
    <message>
        <source>Sun direction:</source>
        <translation>Sonnenrichtung:</translation>
    </message>
    <message>
        <source>Sun height:</source>
        <translation>Sonnenhöhe:</translation>
    </message>
    <message>
        <source>Sun strength:</source>
        <translation>Sonnenstärke:</translation>
    </message>
    <message>
        <source>Shadow softness:</source>
        <translation>Weichheit der Schatten:</translation>
    </message>
    <message>
        <source>Sky strength:</source>
        <translation>Himmelsstärke:</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>The sky</source>
        <translation>Der Himmel</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Shadow on a floor</source>
        <translation>Schatten am Boden</translation>
    </message>
    <message>
        <source>Background:</source>
        <translation>Hintergrund:</translation>
    </message>
    <message>
        <source>Colour of</source>
        <translation>Farbe von</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>Zenit</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Saved cameras</source>
        <translation>Gespeicherte Kameras</translation>
    </message>
    <message>
        <source>Choose a saved camera</source>
        <translation>Gespeicherte Kamera wählen</translation>
    </message>
    <message>
        <source>Save camera</source>
        <translation>Kamera speichern</translation>
    </message>
    <message>
        <source>Save Camera</source>
        <translation>Kamera speichern</translation>
    </message>
    <message>
        <source>The view is saved with the ship. It replaces a camera of the same name.</source>
        <translation>Die Ansicht wird mit dem Schiff gespeichert. Sie ersetzt eine gleichnamige Kamera.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Kamera %1</translation>
    </message>
    <message>
        <source>Delete camera</source>
        <translation>Kamera löschen</translation>
    </message>
    <message>
        <source>Save Camera…</source>
        <translation>Kamera speichern…</translation>
    </message>
    <message>
        <source>Delete Camera</source>
        <translation>Kamera löschen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Camera:</source>
        <translation>Kamera:</translation>
    </message>
    <message>
        <source>Exposure:</source>
        <translation>Belichtung:</translation>
    </message>
    <message>
        <source>Bloom:</source>
        <translation>Überstrahlung:</translation>
    </message>
    <message>
        <source>Depth of field:</source>
        <translation>Tiefenunschärfe:</translation>
    </message>
    <message>
        <source>With depth of field, click the picture where it should be sharp.</source>
        <translation>Klicken Sie bei Tiefenunschärfe dort ins Bild, wo es scharf sein soll.</translation>
    </message>
    <message>
        <source>The floor itself stays unseen.</source>
        <translation>Der Boden selbst bleibt unsichtbar.</translation>
    </message>
    <message>
        <source>Scroll the tabs</source>
        <translation>Reiter scrollen</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
</context>
<context>
    <name>hw::PictureView</name>
    <message>
        <source>Traced picture</source>
        <translation>Berechnetes Bild</translation>
    </message>
</context>
<context>
    <name>hw::PlaceBodyTool</name>
    <message>
        <source>Click to put the body down · %1: turn · Esc: done</source>
        <translation>Klick: Körper absetzen · %1: drehen · Esc: fertig</translation>
    </message>
    <message>
        <source>Place body</source>
        <translation>Körper setzen</translation>
    </message>
</context>
<context>
    <name>hw::PlacePage</name>
    <message>
        <source>Metres per block</source>
        <translation>Meter pro Block</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Set block size</source>
        <translation>Blockgröße festlegen</translation>
    </message>
    <message>
        <source>Metres to starboard</source>
        <translation>Meter nach Steuerbord</translation>
    </message>
    <message>
        <source>Metres up</source>
        <translation>Meter nach oben</translation>
    </message>
    <message>
        <source>Metres aft</source>
        <translation>Meter nach achtern</translation>
    </message>
    <message>
        <source>Pitch, in degrees</source>
        <translation>Nicken, in Grad</translation>
    </message>
    <message>
        <source>Yaw, in degrees</source>
        <translation>Gieren, in Grad</translation>
    </message>
    <message>
        <source>Roll, in degrees</source>
        <translation>Rollen, in Grad</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Move body</source>
        <translation>Körper verschieben</translation>
    </message>
    <message>
        <source>Turn body</source>
        <translation>Körper drehen</translation>
    </message>
</context>
<context>
    <name>hw::PlaceTool</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>The block does not fit there. It needs empty cells, and must be centred on any mirror plane that it crosses.</source>
        <translation>Der Block passt dort nicht. Er braucht leere Zellen und muss mittig auf jeder Spiegelebene liegen, die er kreuzt.</translation>
    </message>
    <message>
        <source>Click or drag to erase</source>
        <translation>Klicken oder ziehen: radieren</translation>
    </message>
    <message>
        <source>Click or drag to place · Shift: erase · Ctrl: replace · Alt: pick</source>
        <translation>Klicken oder ziehen: platzieren · Umschalt: radieren · Strg: ersetzen · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Put the chosen block on a face or on the grid.</source>
        <translation>Den gewählten Block auf eine Fläche oder das Raster setzen.</translation>
    </message>
    <message>
        <source>Lay slope</source>
        <translation>Schräge legen</translation>
    </message>
    <message>
        <source>Drag on to lengthen the slope, and sideways to widen it · %1: reverse · Esc: cancel</source>
        <translation>Weiterziehen verlängert die Schräge, seitwärts verbreitert sie · %1: umkehren · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click to place a piece, or drag to lay the slope · Shift: erase · Ctrl: replace · Alt: pick</source>
        <translation>Klicken platziert ein Teil, Ziehen legt die Schräge · Umschalt: radieren · Strg: ersetzen · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Hold Ctrl to set it into the slope.</source>
        <translation>Mit Strg wird der Block in die Schräge eingesetzt.</translation>
    </message>
</context>
<context>
    <name>hw::PlanePositionBox</name>
    <message>
        <source>A half puts the plane through the middle of a cell, for an odd width.
A whole number puts it between cells, for an even width.</source>
        <translation>Ein halber Wert legt die Ebene durch die Mitte einer Zelle, für ungerade Breite.
Eine ganze Zahl legt sie zwischen Zellen, für gerade Breite.</translation>
    </message>
</context>
<context>
    <name>hw::PoseGizmo</name>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
</context>
<context>
    <name>hw::PoseJointTool</name>
    <message>
        <source>Pose joint</source>
        <translation>Gelenk stellen</translation>
    </message>
    <message>
        <source>Drag a body that has a joint · Shift: finely · Esc: done</source>
        <translation>Körper mit Gelenk ziehen · Umschalt: fein · Esc: fertig</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Pose Joints</source>
        <translation>Gelenke stellen</translation>
    </message>
    <message>
        <source>Drag a body to swing it on its hinge, or to slide it.</source>
        <translation>Einen Körper ziehen, um ihn am Scharnier zu schwenken oder zu schieben.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
</context>
<context>
    <name>hw::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>Trackpad</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>A new language is used from the next start. German and Chinese are model-translated.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Deutsch und Chinesisch hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Show the welcome page at start</source>
        <translation>Startseite beim Start anzeigen</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Camera:</source>
        <translation>&amp;Kamera:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Ein&amp;stellungen…</translation>
    </message>
    <message>
        <source>For each open ship. Past it, the oldest steps are dropped.</source>
        <translation>Für jedes offene Schiff. Darüber hinaus werden die ältesten Schritte verworfen.</translation>
    </message>
    <message>
        <source>&amp;Memory for undo:</source>
        <translation>Speicher für &amp;Rückgängig:</translation>
    </message>
</context>
<context>
    <name>hw::ProblemsPanel</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select the blocks of this problem.</source>
        <translation>Die Blöcke dieses Problems auswählen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete this loose piece.</source>
        <translation>Dieses lose Teil löschen.</translation>
    </message>
    <message>
        <source>Problems and sealed rooms</source>
        <translation>Probleme und dichte Räume</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>There is no ship to check yet.</source>
        <translation>Es gibt noch kein Schiff zum Prüfen.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>More of this kind, not listed: %1</source>
        <translation>Weitere dieser Art, nicht aufgeführt: %1</translation>
    </message>
    <message>
        <source>Smaller rooms, not listed: %1</source>
        <translation>Kleinere Räume, nicht aufgeführt: %1</translation>
    </message>
    <message>
        <source>Delete loose piece</source>
        <translation>Loses Teil löschen</translation>
    </message>
</context>
<context>
    <name>hw::PushPullTool</name>
    <message>
        <source>Pull face</source>
        <translation>Fläche ziehen</translation>
    </message>
    <message>
        <source>Push face</source>
        <translation>Fläche drücken</translation>
    </message>
    <message>
        <source>Only a flat side can be pushed or pulled, not a slope.</source>
        <translation>Nur eine flache Seite lässt sich drücken oder ziehen, keine Schräge.</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in</source>
        <translation>
            <numerusform>%n Schicht hinein</numerusform>
            <numerusform>%n Schichten hinein</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) out</source>
        <translation>
            <numerusform>%n Schicht heraus</numerusform>
            <numerusform>%n Schichten heraus</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a face out or in, or click to add one layer · Shift: erase</source>
        <translation>Fläche heraus- oder hineinziehen, oder klicken für eine Schicht mehr · Umschalt: radieren</translation>
    </message>
    <message>
        <source>Click a face, or drag into it to go deeper</source>
        <translation>Fläche anklicken oder für mehr Tiefe hineinziehen</translation>
    </message>
    <message>
        <source>Push/Pull</source>
        <translation>Drücken/Ziehen</translation>
    </message>
    <message>
        <source>Drag a whole flat face out or in.</source>
        <translation>Eine ganze ebene Fläche heraus- oder hineinziehen.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
</context>
<context>
    <name>hw::ReshapeTool</name>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Verjüngen</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Scheren</translation>
    </message>
    <message>
        <source>Select some blocks first, with the Select tool or %1</source>
        <translation>Wählen Sie zuerst Blöcke aus, mit dem Auswahlwerkzeug oder %1</translation>
    </message>
    <message>
        <source>Drag the dot of a face sideways</source>
        <translation>Den Punkt einer Fläche seitwärts ziehen</translation>
    </message>
    <message>
        <source>Drag the dot of an edge inwards · Shift: both sides · Ctrl: both ways across</source>
        <translation>Den Punkt einer Kante nach innen ziehen · Umschalt: beide Seiten · Strg: in beiden Richtungen</translation>
    </message>
    <message>
        <source>Drag the dot of a face · Shift: both sides · Ctrl: keep the proportions</source>
        <translation>Den Punkt einer Fläche ziehen · Umschalt: beide Seiten · Strg: Proportionen halten</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>Scale, taper or shear the selection, and fit it anew.</source>
        <translation>Die Auswahl skalieren, verjüngen oder scheren und neu anpassen.</translation>
    </message>
    <message>
        <source>Make the selection larger or smaller.</source>
        <translation>Die Auswahl vergrößern oder verkleinern.</translation>
    </message>
    <message>
        <source>Narrow or widen one end of the selection.</source>
        <translation>Ein Ende der Auswahl schmaler oder breiter machen.</translation>
    </message>
    <message>
        <source>Slide one end of the selection sideways.</source>
        <translation>Ein Ende der Auswahl seitwärts schieben.</translation>
    </message>
</context>
<context>
    <name>hw::RulerTool</name>
    <message>
        <source>Drag from one point to another · Ctrl: keep to an axis</source>
        <translation>Von einem Punkt zum anderen ziehen · Strg: entlang einer Achse</translation>
    </message>
    <message>
        <source>%1 blocks, %2 m</source>
        <translation>%1 Blöcke, %2 m</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Measure between two points, in blocks and metres.</source>
        <translation>Zwischen zwei Punkten messen, in Blöcken und Metern.</translation>
    </message>
</context>
<context>
    <name>hw::SectionBar</name>
    <message>
        <source>Side that is cut away</source>
        <translation>Weggeschnittene Seite</translation>
    </message>
    <message>
        <source>From starboard</source>
        <translation>Von Steuerbord</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>Von Backbord</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>From aft</source>
        <translation>Von achtern</translation>
    </message>
    <message>
        <source>From fore</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Last layer shown</source>
        <translation>Letzte sichtbare Schicht</translation>
    </message>
</context>
<context>
    <name>hw::SelectTool</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag an arrow or press the arrow keys to move (Shift+Up, Shift+Down: away, closer) · Shift: add · Ctrl: subtract</source>
        <translation>Pfeil ziehen oder Pfeiltasten: verschieben (Umschalt+Auf/Ab: weiter, näher) · Umschalt: hinzufügen · Strg: abziehen</translation>
    </message>
    <message>
        <source>Drag from a block to the opposite corner, or from empty space for a rectangle</source>
        <translation>Von einem Block zur Gegenecke ziehen, oder aus dem Leeren für ein Rechteck</translation>
    </message>
    <message>
        <source>Drag a rectangle to select all that lies behind it</source>
        <translation>Rechteck aufziehen, um alles dahinter auszuwählen</translation>
    </message>
    <message>
        <source>Click a block · Shift: add · Ctrl: subtract</source>
        <translation>Block anklicken · Umschalt: hinzufügen · Strg: abziehen</translation>
    </message>
    <message>
        <source>Select blocks, and move or turn them.</source>
        <translation>Blöcke auswählen und verschieben oder drehen.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>hw::SelectionCommands</name>
    <message>
        <source>Paint</source>
        <translation>Färben</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>hw::SelectionFeature</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Let the copied blocks float at the pointer until you click.</source>
        <translation>Die kopierten Blöcke bis zum Klick am Zeiger schweben lassen.</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>An &amp;Originalposition einfügen</translation>
    </message>
    <message>
        <source>Let the copied blocks float where they were copied from.</source>
        <translation>Die kopierten Blöcke dort schweben lassen, wo sie kopiert wurden.</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Let a copy of the selection float, leaving the clipboard alone.</source>
        <translation>Eine Kopie der Auswahl schweben lassen, ohne die Zwischenablage zu ändern.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Repeat in a Ro&amp;w…</source>
        <translation>In Reihe &amp;wiederholen…</translation>
    </message>
    <message>
        <source>&amp;Paint Selection</source>
        <translation>Auswahl &amp;färben</translation>
    </message>
    <message>
        <source>Give the selection the chosen colour.</source>
        <translation>Der Auswahl die gewählte Farbe geben.</translation>
    </message>
    <message>
        <source>&amp;Turn to Starboard</source>
        <translation>Nach Steuerbord &amp;drehen</translation>
    </message>
    <message>
        <source>Pitch Nose &amp;Up</source>
        <translation>Bug nach oben &amp;kippen</translation>
    </message>
    <message>
        <source>&amp;Roll to Starboard</source>
        <translation>Nach Steuerbord &amp;rollen</translation>
    </message>
    <message>
        <source>Flip Port and &amp;Starboard</source>
        <translation>&amp;Backbord/Steuerbord umklappen</translation>
    </message>
    <message>
        <source>Flip Up and &amp;Down</source>
        <translation>&amp;Oben/unten umklappen</translation>
    </message>
    <message>
        <source>Flip &amp;Fore and Aft</source>
        <translation>Bug/&amp;Heck umklappen</translation>
    </message>
    <message>
        <source>The section hides all of the selection.</source>
        <translation>Der Schnitt blendet die ganze Auswahl aus.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln block(s).</source>
        <translation>
            <numerusform>%Ln Block kopiert.</numerusform>
            <numerusform>%Ln Blöcke kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no blocks.</source>
        <translation>Die Zwischenablage enthält keine Blöcke.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy the selection, or else the active body with all below it.</source>
        <translation>Die Auswahl kopieren, oder sonst den aktiven Körper mit allen untergeordneten.</translation>
    </message>
</context>
<context>
    <name>hw::SelectionMover</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umklappen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>That would take blocks into the part that the section hides.</source>
        <translation>Damit gerieten Blöcke in den Teil, den der Schnitt ausblendet.</translation>
    </message>
    <message>
        <source>That would put a large block off centre on a mirror plane.</source>
        <translation>Damit läge ein großer Block nicht mittig auf einer Spiegelebene.</translation>
    </message>
</context>
<context>
    <name>hw::ShapeButtons</name>
    <message>
        <source>All Shapes…</source>
        <translation>Alle Formen…</translation>
    </message>
    <message>
        <source>Choose a shape from pictures, by family.</source>
        <translation>Eine Form nach Familie aus Bildern wählen.</translation>
    </message>
</context>
<context>
    <name>hw::ShapeLimit</name>
    <message>
        <source>Allow all shapes</source>
        <translation>Alle Formen erlauben</translation>
    </message>
    <message>
        <source>Limit shapes</source>
        <translation>Formen beschränken</translation>
    </message>
    <message>
        <source>Only Space Engineers&apos; Shapes</source>
        <translation>Nur Formen von Space Engineers</translation>
    </message>
    <message>
        <source>Offer and place only the shapes that the game has.</source>
        <translation>Nur die Formen anbieten und platzieren, die das Spiel hat.</translation>
    </message>
</context>
<context>
    <name>hw::ShapePalette</name>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Families of shapes</source>
        <translation>Formenfamilien</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt benutzt</translation>
    </message>
    <message>
        <source>%1 · A drag with Place lays the whole slope</source>
        <translation>%1 · Ziehen mit „Setzen“ legt die ganze Schräge</translation>
    </message>
</context>
<context>
    <name>hw::ShapingCommands</name>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>There is no step to put a slope on.</source>
        <translation>Es gibt keine Stufe für eine Schräge.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>Nothing is thick enough to be hollowed.</source>
        <translation>Nichts ist dick genug zum Aushöhlen.</translation>
    </message>
    <message>
        <source>Fill inside</source>
        <translation>Inneres füllen</translation>
    </message>
    <message>
        <source>There is no closed room to fill.</source>
        <translation>Es gibt keinen geschlossenen Raum zum Füllen.</translation>
    </message>
    <message>
        <source>Replace colour</source>
        <translation>Farbe ersetzen</translation>
    </message>
    <message>
        <source>No block was changed.</source>
        <translation>Kein Block wurde geändert.</translation>
    </message>
    <message>
        <source>Replace type</source>
        <translation>Typ ersetzen</translation>
    </message>
</context>
<context>
    <name>hw::ShapingDialogs</name>
    <message>
        <source>This changes the selection.</source>
        <translation>Dies ändert die Auswahl.</translation>
    </message>
    <message>
        <source>This changes the part of the ship that the section shows.</source>
        <translation>Dies ändert den Teil des Schiffs, den der Schnitt zeigt.</translation>
    </message>
    <message>
        <source>This changes the whole ship.</source>
        <translation>Dies ändert das ganze Schiff.</translation>
    </message>
    <message>
        <source>Inner walls go too; doors, reactors and other devices stay.</source>
        <translation>Auch Innenwände entfallen; Türen, Reaktoren und andere Geräte bleiben.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>&amp;Wall thickness:</source>
        <translation>&amp;Wandstärke:</translation>
    </message>
    <message>
        <source>Replace Colour</source>
        <translation>Farbe ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Replace:</source>
        <translation>&amp;Ersetzen:</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>&amp;Durch:</translation>
    </message>
    <message>
        <source>Replace Block Type</source>
        <translation>Blocktyp ersetzen</translation>
    </message>
    <message>
        <source>Only a type of the same size can stand in for another.</source>
        <translation>Nur ein Typ gleicher Größe kann einen anderen ersetzen.</translation>
    </message>
    <message>
        <source>This changes what is shown of “%1”, and no other body.</source>
        <translation>Dies ändert, was von „%1“ gezeigt wird, und keinen anderen Körper.</translation>
    </message>
</context>
<context>
    <name>hw::ShapingFeature</name>
    <message>
        <source>&amp;Smooth</source>
        <translation>G&amp;lätten</translation>
    </message>
    <message>
        <source>Put slopes and corners on the steps of the selection, or of the whole ship.</source>
        <translation>Schrägen und Ecken auf die Stufen der Auswahl oder des ganzen Schiffs setzen.</translation>
    </message>
    <message>
        <source>&amp;Hollow…</source>
        <translation>&amp;Aushöhlen…</translation>
    </message>
    <message>
        <source>Keep only an airtight wall of the selection, or of the whole ship.</source>
        <translation>Von der Auswahl oder dem ganzen Schiff nur eine luftdichte Wand behalten.</translation>
    </message>
    <message>
        <source>&amp;Fill Inside</source>
        <translation>&amp;Inneres füllen</translation>
    </message>
    <message>
        <source>Fill the closed rooms of the selection, or of the whole ship, with the chosen block.</source>
        <translation>Geschlossene Räume der Auswahl oder des ganzen Schiffs mit dem gewählten Block füllen.</translation>
    </message>
    <message>
        <source>Replace C&amp;olour…</source>
        <translation>&amp;Farbe ersetzen…</translation>
    </message>
    <message>
        <source>Replace Block &amp;Type…</source>
        <translation>Block&amp;typ ersetzen…</translation>
    </message>
</context>
<context>
    <name>hw::ShipFiles</name>
    <message>
        <source>Fighter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Freighter</source>
        <translation>Frachter</translation>
    </message>
    <message>
        <source>Capital ship</source>
        <translation>Großkampfschiff</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>„%1“ hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 geöffnet</translation>
    </message>
    <message>
        <source>“%1” was changed by another program since it was opened. Replace those changes?</source>
        <translation>„%1“ wurde seit dem Öffnen von einem anderen Programm geändert. Diese Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save Ship</source>
        <translation>Schiff speichern</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The ship was not saved.</source>
        <translation>Das Schiff wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save Failed</source>
        <translation>Speichern fehlgeschlagen</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>“%1” may hold work that the recovered ship lacks. Replace it?</source>
        <translation>„%1“ enthält vielleicht Arbeit, die dem wiederhergestellten Schiff fehlt. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>hw::ShipWindows</name>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>Start another ship, and keep this one open.</source>
        <translation>Ein weiteres Schiff beginnen und dieses offen lassen.</translation>
    </message>
    <message>
        <source>Open in New Win&amp;dow…</source>
        <translation>In neuem Fenster &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open another ship, and keep this one open.</source>
        <translation>Ein weiteres Schiff öffnen und dieses offen lassen.</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>Fenster s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Open &amp;Ships</source>
        <translation>&amp;Offene Schiffe</translation>
    </message>
    <message>
        <source>&amp;Next Ship</source>
        <translation>&amp;Nächstes Schiff</translation>
    </message>
    <message>
        <source>Go to the window of the next open ship.</source>
        <translation>Zum Fenster des nächsten offenen Schiffs wechseln.</translation>
    </message>
    <message>
        <source>Open in New Window</source>
        <translation>In neuem Fenster öffnen</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>Alle unterstützten Dateien</translation>
    </message>
    <message>
        <source>That ship is open in this window.</source>
        <translation>Dieses Schiff ist in diesem Fenster geöffnet.</translation>
    </message>
</context>
<context>
    <name>hw::ShortcutEditor</name>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>Konflikt mit</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Tastenkürzel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Leave this command without a shortcut</source>
        <translation>Diesen Befehl ohne Tastenkürzel lassen</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Give every command its default shortcut again</source>
        <translation>Jedem Befehl wieder sein Standardkürzel geben</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) will not answer to a shared shortcut.</source>
        <translation>
            <numerusform>%n Befehl reagiert nicht auf ein mehrfach belegtes Kürzel.</numerusform>
            <numerusform>%n Befehle reagieren nicht auf ein mehrfach belegtes Kürzel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::SmoothTool</name>
    <message>
        <source>Remove slopes</source>
        <translation>Schrägen entfernen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>There is no step there to put a slope on.</source>
        <translation>Dort gibt es keine Stufe für eine Schräge.</translation>
    </message>
    <message>
        <source>Drag over steps to slope them · Shift: remove slopes</source>
        <translation>Über Stufen ziehen: abschrägen · Umschalt: Schrägen entfernen</translation>
    </message>
    <message>
        <source>Brush slopes and corners on to the steps of a hull.</source>
        <translation>Schrägen und Ecken auf die Stufen eines Rumpfs pinseln.</translation>
    </message>
</context>
<context>
    <name>hw::SocketTool</name>
    <message>
        <source>Socket</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Add socket</source>
        <translation>Anschluss hinzufügen</translation>
    </message>
    <message>
        <source>Click the face that the socket is to point out of · Esc: done</source>
        <translation>Die Fläche anklicken, aus der der Anschluss zeigen soll · Esc: fertig</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Anschluss hinzufügen</translation>
    </message>
    <message>
        <source>Mark a point and a direction on a body, such as a muzzle or an exhaust.</source>
        <translation>Einen Punkt mit Richtung an einem Körper markieren, etwa eine Mündung oder eine Düse.</translation>
    </message>
</context>
<context>
    <name>hw::SocketsPage</name>
    <message>
        <source>Where the socket points</source>
        <translation>Wohin der Anschluss zeigt</translation>
    </message>
    <message>
        <source>Where the socket&apos;s top is</source>
        <translation>Wo beim Anschluss oben ist</translation>
    </message>
    <message>
        <source>The body&apos;s sockets</source>
        <translation>Die Anschlüsse des Körpers</translation>
    </message>
    <message>
        <source>Remove the socket</source>
        <translation>Den Anschluss entfernen</translation>
    </message>
    <message>
        <source>Remove socket</source>
        <translation>Anschluss entfernen</translation>
    </message>
    <message>
        <source>The body&apos;s blocks to starboard</source>
        <translation>Blöcke des Körpers nach Steuerbord</translation>
    </message>
    <message>
        <source>The body&apos;s blocks up</source>
        <translation>Blöcke des Körpers nach oben</translation>
    </message>
    <message>
        <source>The body&apos;s blocks aft</source>
        <translation>Blöcke des Körpers nach achtern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Change socket</source>
        <translation>Anschluss ändern</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
</context>
<context>
    <name>hw::SolidTool</name>
    <message>
        <source>%1, cut by the section</source>
        <translation>%1, vom Schnitt begrenzt</translation>
    </message>
    <message>
        <source>Drag out the base · Shift: erase · Alt: pick</source>
        <translation>Grundfläche aufziehen · Umschalt: radieren · Alt: aufnehmen</translation>
    </message>
    <message>
        <source>Move the pointer or press Up and Down to set the height, then click · Esc: cancel</source>
        <translation>Höhe mit dem Zeiger oder Auf und Ab festlegen, dann klicken · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Release to set the height next · Esc: cancel</source>
        <translation>Loslassen, dann die Höhe festlegen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Draw a box: drag its base, then set its height.</source>
        <translation>Quader zeichnen: Grundfläche aufziehen, dann Höhe festlegen.</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>Ellipsoid</translation>
    </message>
    <message>
        <source>Draw a ball or an egg: drag its outline, then set its height.</source>
        <translation>Kugel oder Ei zeichnen: Umriss aufziehen, dann Höhe festlegen.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Draw a cylinder: drag its round end, then set its length.</source>
        <translation>Zylinder zeichnen: rundes Ende aufziehen, dann Länge festlegen.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Draw a cone: drag its base, then pull out its tip.</source>
        <translation>Kegel zeichnen: Grundfläche aufziehen, dann Spitze herausziehen.</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Draw a ramp: drag from its thick end to its thin one, then set its height.</source>
        <translation>Rampe zeichnen: vom dicken zum dünnen Ende ziehen, dann Höhe festlegen.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Thick end here: drag to the thin one</source>
        <translation>Dickes Ende hier: zum dünnen ziehen</translation>
    </message>
</context>
<context>
    <name>hw::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln Block</numerusform>
            <numerusform>%Ln Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>Width × height × length, in cells</source>
        <translation>Breite × Höhe × Länge, in Zellen</translation>
    </message>
    <message>
        <source>Drawing the ship</source>
        <translation>Schiff wird gezeichnet</translation>
    </message>
    <message>
        <source>Click a ship to open it, or drop a file on the window</source>
        <translation>Ein Schiff anklicken, um es zu öffnen, oder eine Datei auf das Fenster ziehen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop the work that is running.</source>
        <translation>Den laufenden Vorgang abbrechen.</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>hw::StretchTool</name>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Drag from a block along the ship to repeat its slice · Shift: remove the slices dragged over</source>
        <translation>Von einem Block am Schiff entlang ziehen: Scheibe wiederholen · Umschalt: überstrichene Scheiben entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n slice(s), making %1</source>
        <translation>
            <numerusform>%n Scheibe hinzufügen, ergibt %1</numerusform>
            <numerusform>%n Scheiben hinzufügen, ergibt %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n slice(s)</source>
        <translation>
            <numerusform>%n Scheibe entfernen</numerusform>
            <numerusform>%n Scheiben entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the whole ship longer, wider or taller at one slice.</source>
        <translation>Das ganze Schiff an einer Scheibe länger, breiter oder höher machen.</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Scheiben</translation>
    </message>
</context>
<context>
    <name>hw::SymmetryPanel</name>
    <message>
        <source>Port and starboard</source>
        <translation>Backbord/Steuerbord</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Oben/unten</translation>
    </message>
    <message>
        <source>Fore and aft</source>
        <translation>Bug/Heck</translation>
    </message>
    <message>
        <source>Position of the plane: %1</source>
        <translation>Position der Ebene: %1</translation>
    </message>
    <message>
        <source>Move mirror plane</source>
        <translation>Spiegelebene verschieben</translation>
    </message>
</context>
<context>
    <name>hw::ToolBox</name>
    <message>
        <source>Or type: %1</source>
        <translation>Oder tippen: %1</translation>
    </message>
    <message>
        <source>Tab: next number · M: in metres · Backspace: correct · Return: done · Esc: cancel</source>
        <translation>Tab: nächste Zahl · M: in Metern · Rücktaste: korrigieren · Eingabe: fertig · Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>hw::Viewport</name>
    <message>
        <source>Ship view</source>
        <translation>Schiffsansicht</translation>
    </message>
    <message>
        <source>The ship view is not running, so there is no picture to save.</source>
        <translation>Die Schiffsansicht läuft nicht, daher gibt es kein Bild zum Speichern.</translation>
    </message>
    <message>
        <source>The ship cannot be drawn. It can still be saved.</source>
        <translation>Das Schiff kann nicht gezeichnet werden. Speichern ist weiterhin möglich.</translation>
    </message>
</context>
<context>
    <name>hw::ViewportInput</name>
    <message>
        <source>W A S D: fly · Q E: down, up · Right-drag: look · Wheel: speed · Esc: land</source>
        <translation>W A S D: fliegen · Q E: ab, auf · Rechte Taste: umsehen · Rad: Tempo · Esc: landen</translation>
    </message>
</context>
<context>
    <name>hw::WarningBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>Diese Meldung ausblenden</translation>
    </message>
    <message numerus="yes">
        <source>%n more: point here to read them.</source>
        <translation>
            <numerusform>%n weitere: zum Lesen hierher zeigen.</numerusform>
            <numerusform>%n weitere: zum Lesen hierher zeigen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::WelcomePage</name>
    <message>
        <source>Sample ships</source>
        <translation>Beispielschiffe</translation>
    </message>
    <message>
        <source>Recent ships</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Draft a ship block by block, and see whether it will fly.</source>
        <translation>Entwerfen Sie ein Schiff Block für Block und sehen Sie, ob es fliegt.</translation>
    </message>
    <message>
        <source>Open this sample</source>
        <translation>Dieses Beispiel öffnen</translation>
    </message>
</context>
<context>
    <name>hw::Workbench</name>
    <message>
        <source>Block catalogues</source>
        <translation>Blockkataloge</translation>
    </message>
</context>
</TS>
