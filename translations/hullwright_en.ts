<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en_GB">
<context>
    <name>ProblemText</name>
    <message numerus="yes">
        <source>A piece of %n blocks at %1 is not attached to the ship.</source>
        <translation>
            <numerusform>A piece of %n block at %1 is not attached to the ship.</numerusform>
            <numerusform>A piece of %n blocks at %1 is not attached to the ship.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message numerus="yes">
        <source>Space Engineers lacks the shape of %Ln block(s). Replace each by the nearest shape that it has?</source>
        <translation>
            <numerusform>Space Engineers lacks the shape of %Ln block. Replace it by the nearest shape that it has?</numerusform>
            <numerusform>Space Engineers lacks the shape of %Ln blocks. Replace each by the nearest shape that it has?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::AsymmetryFeature</name>
    <message numerus="yes">
        <source>%Ln cell(s) differ from the other side.</source>
        <translation>
            <numerusform>%Ln cell differs from the other side.</numerusform>
            <numerusform>%Ln cells differ from the other side.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::BodySummaryText</name>
    <message numerus="yes">
        <source>It shares its blocks with %n linked body(s).</source>
        <translation>
            <numerusform>It shares its blocks with %n linked body.</numerusform>
            <numerusform>It shares its blocks with %n linked bodies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wins %Ln cell(s), shown in blue, from layers higher in the list.</source>
        <translation>
            <numerusform>It wins %Ln cell, shown in blue, from layers higher in the list.</numerusform>
            <numerusform>It wins %Ln cells, shown in blue, from layers higher in the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It loses %Ln cell(s), shown in red, to layers lower in the list.</source>
        <translation>
            <numerusform>It loses %Ln cell, shown in red, to layers lower in the list.</numerusform>
            <numerusform>It loses %Ln cells, shown in red, to layers lower in the list.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::Hangar</name>
    <message numerus="yes">
        <source>Fleet of %n ship(s)</source>
        <translation>
            <numerusform>Fleet of %n ship</numerusform>
            <numerusform>Fleet of %n ships</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::PasteTool</name>
    <message numerus="yes">
        <source>This ship&apos;s shapes are limited, so %Ln block(s) took the nearest shape.</source>
        <translation>
            <numerusform>This ship&apos;s shapes are limited, so %Ln block took the nearest shape.</numerusform>
            <numerusform>This ship&apos;s shapes are limited, so %Ln blocks took the nearest shape.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::PushPullTool</name>
    <message numerus="yes">
        <source>%n layer(s) in</source>
        <translation>
            <numerusform>%n layer in</numerusform>
            <numerusform>%n layers in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) out</source>
        <translation>
            <numerusform>%n layer out</numerusform>
            <numerusform>%n layers out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::SelectTool</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::SelectionFeature</name>
    <message numerus="yes">
        <source>Copied %Ln block(s).</source>
        <translation>
            <numerusform>Copied %Ln block.</numerusform>
            <numerusform>Copied %Ln blocks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::ShortcutEditor</name>
    <message numerus="yes">
        <source>%n command(s) will not answer to a shared shortcut.</source>
        <translation>
            <numerusform>%n command will not answer to a shared shortcut.</numerusform>
            <numerusform>%n commands will not answer to a shared shortcut.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::StatusBar</name>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln block</numerusform>
            <numerusform>%Ln blocks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::StretchTool</name>
    <message numerus="yes">
        <source>Add %n slice(s), making %1</source>
        <translation>
            <numerusform>Add %n slice, making %1</numerusform>
            <numerusform>Add %n slices, making %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n slice(s)</source>
        <translation>
            <numerusform>Remove %n slice</numerusform>
            <numerusform>Remove %n slices</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::WarningBanner</name>
    <message numerus="yes">
        <source>%n more: point here to read them.</source>
        <translation>
            <numerusform>%n more: point here to read it.</numerusform>
            <numerusform>%n more: point here to read them.</numerusform>
        </translation>
    </message>
</context>
</TS>
