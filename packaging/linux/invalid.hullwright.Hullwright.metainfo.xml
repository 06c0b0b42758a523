<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.hullwright.Hullwright</id>
  <name>Hullwright</name>
  <summary>Build spaceships from blocks</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Hullwright is an editor for block-built spaceships. It drafts hulls from cubes and slopes under
      symmetry, cuts them open deck by deck, and shows mass, thrust, power and air leaks as you draw.
    </p>
    <p>
      It turns meshes into blocks, exports meshes for games and 3D printers, and reads and writes
      MagicaVoxel files and Space Engineers blueprints.
    </p>
  </description>
  <launchable type="desktop-id">invalid.hullwright.Hullwright.desktop</launchable>
  <provides>
    <binary>hullwright</binary>
    <mediatype>application/x-hullwright-ship</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
