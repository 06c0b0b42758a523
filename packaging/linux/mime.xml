<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hullwright-ship">
    <comment>Hullwright ship</comment>
    <comment xml:lang="de">Hullwright-Schiff</comment>
    <comment xml:lang="zh_CN">Hullwright 飞船</comment>
    <magic priority="60">
      <match type="string" offset="0" value="\x89SHIP\r\n\x1a"/>
    </magic>
    <glob pattern="*.ship"/>
  </mime-type>
</mime-info>
