<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>AirTool</name>
    <message>
        <source>Click a floor or a wall to see where its air goes. K cuts the ship open; Esc ends.</source>
        <translation>点击地板或墙面，查看那里的空气流向何处。K 剖开飞船；Esc 结束。</translation>
    </message>
    <message>
        <source>Trace Air</source>
        <translation>追踪空气</translation>
    </message>
    <message>
        <source>Click a spot to see whether it is sealed, or where its air escapes.</source>
        <translation>点击一处，查看它是否密封，或空气从哪里泄出。</translation>
    </message>
</context>
<context>
    <name>AirTraceText</name>
    <message>
        <source>There is no air here: blocks fill the space.</source>
        <translation>这里没有空气：空间被方块填满了。</translation>
    </message>
    <message>
        <source>A mod&apos;s block is near, so this cannot be judged for certain.</source>
        <translation>附近有模组方块，因此无法准确判断。</translation>
    </message>
</context>
<context>
    <name>AssetBuilder</name>
    <message>
        <source>The ship has more colours than an atlas holds.</source>
        <translation>飞船的颜色数超出了图集的容量。</translation>
    </message>
    <message>
        <source>A ship of so many colours needs the atlas to keep its liveries.</source>
        <translation>颜色这么多的飞船需要图集才能保留涂装。</translation>
    </message>
    <message>
        <source>The ship has more than %L1 devices, so they stay boxes.</source>
        <translation>飞船的设备超过 %L1 个，因此仍以方盒导出。</translation>
    </message>
    <message>
        <source>The ship is too simple for level %1 to have half the triangles of the one before.</source>
        <translation>飞船过于简单，第 %1 级的三角形数无法减到上一级的一半。</translation>
    </message>
    <message>
        <source>OBJ holds one set of texture coordinates, which the colours need, so the ship was not unwrapped. glTF and Collada hold two.</source>
        <translation>OBJ 只能保存一组纹理坐标，已用于颜色，因此未展开 UV。glTF 和 Collada 可保存两组。</translation>
    </message>
    <message>
        <source>The ship has too many faces to be unwrapped.</source>
        <translation>飞船的面太多，无法展开 UV。</translation>
    </message>
    <message>
        <source>The unwrapped faces fill only %1% of their square.</source>
        <translation>展开的面只占 UV 方形的 %1%。</translation>
    </message>
    <message>
        <source>The ship is too large for an atlas of its blocks, so faces of different colours were not merged.</source>
        <translation>飞船太大，其方块无法放入图集，因此未合并不同颜色的面。</translation>
    </message>
</context>
<context>
    <name>BlockListReader</name>
    <message>
        <source>These columns were ignored: %1.</source>
        <translation>已忽略这些列：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a block type of the catalogue.</source>
        <translation>“%1”不是目录中的方块类型。</translation>
    </message>
    <message>
        <source>Forward is %1 and up is %2, but they must be at right angles.</source>
        <translation>forward 为 %1，up 为 %2，但两者必须互相垂直。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; comes only as a cube.</source>
        <translation>类型“%1”只有立方体形状。</translation>
    </message>
    <message>
        <source>The block reaches past the end of the world, at %1.</source>
        <translation>该方块超出了世界的边界 %1。</translation>
    </message>
    <message>
        <source>The cell %1, %2, %3 already holds a different block, from line %4.</source>
        <translation>格子 %1, %2, %3 已有另一个方块，来自第 %4 行。</translation>
    </message>
    <message>
        <source>These blocks are not among the game&apos;s, so they are one cell with no mass: %1.</source>
        <translation>这些方块不属于该游戏，因此只占一格且没有质量：%1。</translation>
    </message>
    <message>
        <source>A name has at most %1 bytes.</source>
        <translation>名称最多 %1 字节。</translation>
    </message>
    <message>
        <source>Blocks with an unknown finish are matte.</source>
        <translation>表面质感未知的方块为哑光。</translation>
    </message>
</context>
<context>
    <name>BlockListText</name>
    <message>
        <source>A block list names its types without defining them, and this ship has types of its own. Reading the list again needs their catalogue, which &quot;hullwright info --types&quot; prints.</source>
        <translation>方块列表只记录类型名称而不含定义，而此飞船有自己的类型。再次读取该列表需要它们的目录，可用“hullwright info --types”输出。</translation>
    </message>
    <message>
        <source>A block list does not hold the block size, which is %1 m.</source>
        <translation>方块列表不保存方块尺寸（%1 m）。</translation>
    </message>
    <message>
        <source>Block list</source>
        <translation>方块列表</translation>
    </message>
    <message>
        <source>A block list names the bodies, but does not hold their places, sizes, joints, sockets or linked copies. &quot;hullwright info --json&quot; prints those, and --bodies reads them.</source>
        <translation>方块列表会写出各实体的名称，但不保存其位置、尺寸、关节、挂点和关联副本。“hullwright info --json”可输出这些内容，--bodies 可读取它们。</translation>
    </message>
    <message>
        <source>A block list does not hold the roughness and strength of finishes. &quot;hullwright info --print-look&quot; prints those, and --look reads them.</source>
        <translation>方块列表不保存表面质感的粗糙度和强度。“hullwright info --print-look”可输出这些数值，--look 可读取。</translation>
    </message>
</context>
<context>
    <name>BlockType</name>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>装甲</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>驾驶舱</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>反应堆</translation>
    </message>
    <message>
        <source>Thruster</source>
        <translation>推进器</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>火炮</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>货舱</translation>
    </message>
    <message>
        <source>Large thruster</source>
        <translation>大型推进器</translation>
    </message>
    <message>
        <source>Large reactor</source>
        <translation>大型反应堆</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮塔</translation>
    </message>
</context>
<context>
    <name>BlocksFeature</name>
    <message>
        <source>&amp;Block</source>
        <translation>方块(&amp;B)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Turn the block or the paste about the upright axis.</source>
        <translation>绕竖直轴转动方块或粘贴内容。</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Tip the block or the paste, nose up.</source>
        <translation>使方块或粘贴内容向上抬头。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>Roll the block or the paste about the ship&apos;s length.</source>
        <translation>绕飞船纵轴滚转方块或粘贴内容。</translation>
    </message>
    <message>
        <source>Block Si&amp;ze…</source>
        <translation>方块尺寸(&amp;Z)…</translation>
    </message>
    <message>
        <source>Set how many metres one block measures.</source>
        <translation>设置一个方块为多少米。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Block Size</source>
        <translation>方块尺寸</translation>
    </message>
    <message>
        <source>Metres per block:</source>
        <translation>每个方块的米数：</translation>
    </message>
    <message>
        <source>Set block size</source>
        <translation>设置方块尺寸</translation>
    </message>
    <message>
        <source>Next Shape in Family</source>
        <translation>同系列的下一个形状</translation>
    </message>
    <message>
        <source>Previous Shape in Family</source>
        <translation>同系列的上一个形状</translation>
    </message>
    <message>
        <source>Next Family of Shapes</source>
        <translation>下一个形状系列</translation>
    </message>
    <message>
        <source>Previous Family of Shapes</source>
        <translation>上一个形状系列</translation>
    </message>
</context>
<context>
    <name>BlueprintFeature</name>
    <message>
        <source>Export B&amp;lueprint…</source>
        <translation>导出蓝图(&amp;L)…</translation>
    </message>
    <message>
        <source>Write the ship as a Space Engineers blueprint.</source>
        <translation>将飞船写成 Space Engineers 蓝图。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Game Blocks</source>
        <translation>游戏方块</translation>
    </message>
    <message>
        <source>Find a Space Engineers Block</source>
        <translation>查找 Space Engineers 方块</translation>
    </message>
    <message>
        <source>Choose any of the game&apos;s blocks to place.</source>
        <translation>选择游戏中的任意方块来放置。</translation>
    </message>
    <message>
        <source>Open Bl&amp;ueprint…</source>
        <translation>打开蓝图(&amp;U)…</translation>
    </message>
    <message>
        <source>Open one of your Space Engineers blueprints.</source>
        <translation>打开你的 Space Engineers 蓝图。</translation>
    </message>
    <message>
        <source>Open Blueprint</source>
        <translation>打开蓝图</translation>
    </message>
</context>
<context>
    <name>BlueprintFileText</name>
    <message>
        <source>The compressed blueprint is damaged or cut short.</source>
        <translation>压缩的蓝图已损坏或不完整。</translation>
    </message>
    <message>
        <source>The blueprint unpacks to more than the limit of %1 MiB.</source>
        <translation>蓝图解压后超过了 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>BlueprintFormat</name>
    <message>
        <source>The blueprint takes %1 MiB: more than Hullwright reads back, and far more than players&apos; ships do. Hollow the ship, or make it smaller.</source>
        <translation>该蓝图占用 %1 MiB：超过了 Hullwright 能读回的大小，也远大于玩家的飞船。请挖空或缩小飞船。</translation>
    </message>
    <message>
        <source>The game will load the older “%1” in place of this blueprint until you remove it.</source>
        <translation>在删除较旧的“%1”之前，游戏会加载它而不是此蓝图。</translation>
    </message>
    <message>
        <source>Space Engineers blueprint</source>
        <translation>Space Engineers 蓝图</translation>
    </message>
    <message>
        <source>The folder cannot be made. Check that the one above it exists and may be written to, and that no file has its name.</source>
        <translation>无法创建文件夹。请确认上级文件夹存在且可写，并且没有同名文件。</translation>
    </message>
    <message>
        <source>Blueprint output: the game&apos;s grid (by the block size)</source>
        <translation>蓝图输出：游戏的网格大小（依方块尺寸而定）</translation>
    </message>
    <message>
        <source>Blueprint output: leave out owners and the player&apos;s name</source>
        <translation>蓝图输出：省略所有者和玩家名称</translation>
    </message>
    <message>
        <source>The format does not hold the blueprint&apos;s settings. A .ship file does.</source>
        <translation>该格式不保存蓝图的设置。.ship 文件可以保存。</translation>
    </message>
</context>
<context>
    <name>BlueprintReaderText</name>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Only the file&apos;s first ship is shown. Other ships: %1. They are kept for an export as a blueprint.</source>
        <translation>仅显示文件中的第一艘飞船。其他飞船：%1。导出为蓝图时会保留它们。</translation>
    </message>
    <message>
        <source>Blocks that overlap an earlier block are not shown: %1.</source>
        <translation>与先前方块重叠而未显示的方块：%1。</translation>
    </message>
    <message>
        <source>Unknown blocks, perhaps from mods, are shown as one cell with no mass: %1 (%2).</source>
        <translation>未知方块（可能来自模组）显示为一格且没有质量：%1（%2）。</translation>
    </message>
    <message>
        <source>The blueprint has no blocks.</source>
        <translation>蓝图中没有方块。</translation>
    </message>
    <message>
        <source>Grids that are too many or too far away to be shown, kept for an export as a blueprint: %1 (%3). Blocks in them: %2.</source>
        <translation>因数量过多或距离过远而无法显示、为导出蓝图而保留的网格：%1（%3）。其中的方块：%2。</translation>
    </message>
</context>
<context>
    <name>BlueprintWriter</name>
    <message>
        <source>Blocks with settings that were erased or replaced: %1.</source>
        <translation>被擦除或替换的带设置方块：%1。</translation>
    </message>
    <message>
        <source>The ship has no blocks, and a blueprint needs at least one.</source>
        <translation>飞船没有方块，而蓝图至少需要一个。</translation>
    </message>
    <message>
        <source>Blocks that were taken from a blueprint keep their settings, but are in none of its groups: %1.</source>
        <translation>取自蓝图的方块保留了设置，但不再属于该蓝图的任何编组：%1。</translation>
    </message>
</context>
<context>
    <name>BodyListText</name>
    <message>
        <source>This must be a number.</source>
        <translation>此处必须是数字。</translation>
    </message>
    <message>
        <source>This must be a list of three numbers, such as [0, 1.5, -4].</source>
        <translation>此处必须是三个数字的列表，例如 [0, 1.5, -4]。</translation>
    </message>
    <message>
        <source>This must be a name in quotes, of 1 to %1 bytes.</source>
        <translation>此处必须是带引号的名称，长度为 1 到 %1 字节。</translation>
    </message>
    <message>
        <source>This must be a list in square brackets.</source>
        <translation>此处必须是方括号中的列表。</translation>
    </message>
    <message>
        <source>This must be &quot;x&quot;, &quot;y&quot; or &quot;z&quot;.</source>
        <translation>此处必须是“x”、“y”或“z”。</translation>
    </message>
    <message>
        <source>The file needs a list called &quot;bodies&quot;.</source>
        <translation>文件需要一个名为“bodies”的列表。</translation>
    </message>
    <message>
        <source>Body %1: %2</source>
        <translation>实体 %1：%2</translation>
    </message>
    <message>
        <source>Body %1: the key &quot;%2&quot; is not known, and was ignored.</source>
        <translation>实体 %1：未知的键“%2”已被忽略。</translation>
    </message>
    <message>
        <source>It needs a &quot;name&quot;.</source>
        <translation>缺少“name”。</translation>
    </message>
    <message>
        <source>Its &quot;kind&quot; must be &quot;hinge&quot; or &quot;slider&quot;.</source>
        <translation>“kind”必须是“hinge”或“slider”。</translation>
    </message>
    <message>
        <source>It needs an &quot;axis&quot;, such as &quot;up&quot;.</source>
        <translation>缺少“axis”，例如“up”。</translation>
    </message>
    <message>
        <source>This must be at right angles to &quot;forward&quot;.</source>
        <translation>此方向必须与“forward”垂直。</translation>
    </message>
    <message>
        <source>Only a linked copy can be mirrored, so it needs &quot;copy_of&quot;.</source>
        <translation>只有关联副本才能镜像，因此需要“copy_of”。</translation>
    </message>
    <message>
        <source>This must be a length in metres, above zero.</source>
        <translation>此处必须是大于零的长度（米）。</translation>
    </message>
    <message>
        <source>Only one body can be the main one.</source>
        <translation>只能有一个主实体。</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: There is no body called &quot;%2&quot;.</source>
        <translation>实体“%1”：没有名为“%2”的实体。</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: It has blocks of its own, so it cannot be a linked copy.</source>
        <translation>实体“%1”：它有自己的方块，因此不能是关联副本。</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: A linked copy has the block size of its original.</source>
        <translation>实体“%1”：关联副本的方块尺寸与其原件相同。</translation>
    </message>
    <message>
        <source>Body &quot;%1&quot;: No block belongs to it. Check its name.</source>
        <translation>实体“%1”：没有方块属于它。请检查名称。</translation>
    </message>
</context>
<context>
    <name>BodyOperationText</name>
    <message>
        <source>“%1” does not lie on the lattice of “%2”. To merge them, give it the same block size, and move and turn it by whole blocks and quarter turns.</source>
        <translation>“%1”不在“%2”的格点上。要合并，请使用相同的方块尺寸，并且只按整块移动、按直角旋转。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the Outliner.</source>
        <translation>“%1”已锁定。请在大纲中解锁。</translation>
    </message>
</context>
<context>
    <name>ByteReader</name>
    <message>
        <source>The file is cut short or damaged: a part of it ends before its contents do.</source>
        <translation>文件不完整或已损坏：其中一部分在内容结束前就中断了。</translation>
    </message>
</context>
<context>
    <name>CameraFeature</name>
    <message>
        <source>&amp;Frame</source>
        <translation>适配视图(&amp;F)</translation>
    </message>
    <message>
        <source>Fit the selection, or else the ship, into the view.</source>
        <translation>使选区或整艘飞船充满视图。</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>正交(&amp;O)</translation>
    </message>
    <message>
        <source>Draw without perspective, as in a plan.</source>
        <translation>不带透视地绘制，如同图纸。</translation>
    </message>
    <message>
        <source>Fl&amp;y Through</source>
        <translation>漫游(&amp;Y)</translation>
    </message>
    <message>
        <source>Move through the ship with W, A, S and D.</source>
        <translation>用 W、A、S、D 在飞船中穿行。</translation>
    </message>
    <message>
        <source>Three-Quarter View</source>
        <translation>斜视图</translation>
    </message>
    <message>
        <source>View from Fore</source>
        <translation>从船首看</translation>
    </message>
    <message>
        <source>View from Aft</source>
        <translation>从船尾看</translation>
    </message>
    <message>
        <source>View from Port</source>
        <translation>从左舷看</translation>
    </message>
    <message>
        <source>View from Starboard</source>
        <translation>从右舷看</translation>
    </message>
    <message>
        <source>View from Above</source>
        <translation>从上方看</translation>
    </message>
    <message>
        <source>View from Below</source>
        <translation>从下方看</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>One View</source>
        <translation>单视图</translation>
    </message>
    <message>
        <source>Give the whole viewport to one view.</source>
        <translation>让一个视图占满整个视口。</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translation>双视图</translation>
    </message>
    <message>
        <source>Add a view from the side.</source>
        <translation>添加侧视图。</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translation>四视图</translation>
    </message>
    <message>
        <source>Add views from the side, from above and from fore.</source>
        <translation>添加侧视图、俯视图和船首视图。</translation>
    </message>
</context>
<context>
    <name>CameraGestures</name>
    <message>
        <source>Middle-drag: orbit · with Shift: pan · Wheel: zoom</source>
        <translation>中键拖动：环绕 · 加 Shift：平移 · 滚轮：缩放</translation>
    </message>
    <message>
        <source>Two fingers: orbit · with Shift: pan · with Ctrl: zoom</source>
        <translation>双指：环绕 · 加 Shift：平移 · 加 Ctrl：缩放</translation>
    </message>
    <message>
        <source>Right-drag: orbit · Middle-drag: pan · Wheel: zoom</source>
        <translation>右键拖动：环绕 · 中键拖动：平移 · 滚轮：缩放</translation>
    </message>
</context>
<context>
    <name>CatalogFeature</name>
    <message>
        <source>Load Catalogue…</source>
        <translation>载入目录…</translation>
    </message>
    <message>
        <source>Add block types to this ship, or change their figures, from a JSON file.</source>
        <translation>从 JSON 文件为此飞船添加方块类型，或更改其数据。</translation>
    </message>
    <message>
        <source>Open Catalogue Folder</source>
        <translation>打开目录文件夹</translation>
    </message>
    <message>
        <source>The catalogues in this folder are read each time that Hullwright starts.</source>
        <translation>Hullwright 每次启动时都会读取此文件夹中的目录。</translation>
    </message>
    <message>
        <source>Load Catalogue</source>
        <translation>载入目录</translation>
    </message>
    <message>
        <source>Block catalogues (*.json)</source>
        <translation>方块目录 (*.json)</translation>
    </message>
    <message>
        <source>The size and the shapes of the type &quot;%1&quot; cannot be changed in an open ship. Give the new type an id of its own.</source>
        <translation>不能在已打开的飞船中更改类型“%1”的大小和形状。请为新类型另取一个 id。</translation>
    </message>
    <message>
        <source>Block catalogues</source>
        <translation>方块目录</translation>
    </message>
    <message>
        <source>Types added: %1. Types changed: %2. Saving keeps those that the ship uses.</source>
        <translation>新增类型：%1。更改类型：%2。保存时会保留飞船用到的类型。</translation>
    </message>
    <message>
        <source>Device Model…</source>
        <translation>设备模型…</translation>
    </message>
    <message>
        <source>Give a type of device the form of a small ship that you have made.</source>
        <translation>用你制作的小飞船作为某类设备的外形。</translation>
    </message>
</context>
<context>
    <name>CatalogFileText</name>
    <message>
        <source>The ship has blocks of the type &quot;%1&quot;, so its size and shapes cannot be changed. Give the new type an id of its own.</source>
        <translation>飞船中已有“%1”类型的方块，因此不能更改其大小和形状。请为新类型另取一个 id。</translation>
    </message>
</context>
<context>
    <name>CatalogText</name>
    <message>
        <source>This must be a text in quotes, of 1 to %1 bytes.</source>
        <translation>必须是加引号的文本，长度为 1 到 %1 字节。</translation>
    </message>
    <message>
        <source>This must be a number from 0 to 1e18.</source>
        <translation>必须是 0 到 1e18 之间的数。</translation>
    </message>
    <message>
        <source>This must be a list of three whole numbers, such as [3, 3, 4].</source>
        <translation>必须是三个整数组成的列表，例如 [3, 3, 4]。</translation>
    </message>
    <message>
        <source>This must be &quot;all&quot; or &quot;cube&quot;.</source>
        <translation>必须是 &quot;all&quot; 或 &quot;cube&quot;。</translation>
    </message>
    <message>
        <source>This is a new type, so it needs &quot;mass_kg&quot;.</source>
        <translation>这是新类型，因此需要 &quot;mass_kg&quot;。</translation>
    </message>
    <message>
        <source>A type of several cells must have &quot;shapes&quot;: &quot;cube&quot;.</source>
        <translation>占多格的类型必须设置 &quot;shapes&quot;: &quot;cube&quot;。</translation>
    </message>
    <message>
        <source>A catalogue needs the key &quot;types&quot;, with a list of block types.</source>
        <translation>目录需要键 &quot;types&quot;，其值为方块类型的列表。</translation>
    </message>
    <message>
        <source>It needs an &quot;id&quot;.</source>
        <translation>它需要一个 &quot;id&quot;。</translation>
    </message>
    <message>
        <source>It is there twice, with different values.</source>
        <translation>它出现了两次，且值不同。</translation>
    </message>
    <message>
        <source>Type %1: the key &quot;%2&quot; is not known, and was ignored.</source>
        <translation>类型 %1：未知的键“%2”已被忽略。</translation>
    </message>
    <message>
        <source>Type %1: %2</source>
        <translation>类型 %1：%2</translation>
    </message>
    <message>
        <source>A type with a model must have &quot;shapes&quot;: &quot;cube&quot;.</source>
        <translation>带模型的类型必须设为 &quot;shapes&quot;: &quot;cube&quot;。</translation>
    </message>
    <message>
        <source>Type %1: the model was ignored. It must be a .ship file, &quot;none&quot;, or one of %2.</source>
        <translation>类型 %1：已忽略模型。它必须是 .ship 文件、“none”或以下之一：%2。</translation>
    </message>
</context>
<context>
    <name>CheckNoteText</name>
    <message>
        <source>In the game: %1</source>
        <translation>在游戏中：%1</translation>
    </message>
    <message>
        <source>In the game: %1 More of this kind: %2.</source>
        <translation>在游戏中：%1其他同类问题：%2。</translation>
    </message>
</context>
<context>
    <name>ContainerText</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is not a Hullwright ship, or its first bytes are damaged.</source>
        <translation>这不是 Hullwright 飞船，或文件开头已损坏。</translation>
    </message>
    <message>
        <source>The file is cut short: it ends within its header.</source>
        <translation>文件不完整：在文件头内就结束了。</translation>
    </message>
    <message>
        <source>The file is damaged: its header does not match its checksum.</source>
        <translation>文件已损坏：文件头与校验和不符。</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of Hullwright, in format %1. This version reads up to format %2.</source>
        <translation>此文件由较新版本的 Hullwright 保存，格式为 %1。本版本最高可读取格式 %2。</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 bytes.</source>
        <translation>文件不完整：应有 %2 字节，只有 %1 字节。</translation>
    </message>
    <message>
        <source>The file is damaged: it has %1 bytes instead of %2.</source>
        <translation>文件已损坏：应有 %2 字节，实际为 %1 字节。</translation>
    </message>
    <message>
        <source>A section of %1 bytes claims to unpack to %2, which is past the limit.</source>
        <translation>一个 %1 字节的区段声称解压后为 %2 字节，超出了上限。</translation>
    </message>
    <message>
        <source>The file is damaged: its contents do not match its checksum.</source>
        <translation>文件已损坏：内容与校验和不符。</translation>
    </message>
    <message>
        <source>The file is damaged: its section &quot;%1&quot; is missing or not valid.</source>
        <translation>文件已损坏：区段“%1”缺失或无效。</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of Hullwright, and holds something that this one does not know.</source>
        <translation>此文件由较新版本的 Hullwright 保存，含有本版本无法识别的内容。</translation>
    </message>
</context>
<context>
    <name>ConversionText</name>
    <message>
        <source>These layers were merged into one grid with the body that they lie on: %1.</source>
        <translation>这些图层已与其所在的实体合并为一个网格：%1。</translation>
    </message>
    <message>
        <source>The game has blocks of 2.5 m and 0.5 m alone, so these bodies were fitted anew in the nearer size, and may have lost details: %1.</source>
        <translation>游戏只有 2.5 m 和 0.5 m 的方块，因此这些实体已按较接近的尺寸重新拟合，可能丢失了细节：%1。</translation>
    </message>
    <message>
        <source>These bodies could not be fitted in blocks of 2.5 m or 0.5 m, so they are now larger or smaller beside the rest of the ship: %1.</source>
        <translation>这些实体无法用 2.5 m 或 0.5 m 的方块拟合，因此相对于飞船其余部分变大或变小了：%1。</translation>
    </message>
    <message>
        <source>With the new grid size, the heads of these bodies no longer fit their bases: %1.</source>
        <translation>改用新的网格大小后，这些实体的头部与其底座不再匹配：%1。</translation>
    </message>
    <message>
        <source>These bodies lost their joint, as they or their parents have no blocks: %1.</source>
        <translation>这些实体失去了关节，因为它们或其父实体没有方块：%1。</translation>
    </message>
    <message>
        <source>These bodies lost their joint, as its axis is not one of the parent&apos;s grid: %1.</source>
        <translation>这些实体失去了关节，因为关节轴不沿父网格的任何一轴：%1。</translation>
    </message>
    <message>
        <source>These bodies lost their slider, as a piston cannot hold them at an angle: %1.</source>
        <translation>这些实体失去了滑轨，因为活塞无法斜着固定它们：%1。</translation>
    </message>
    <message>
        <source>These bodies lost their slider, as a piston cannot join a large and a small grid: %1.</source>
        <translation>这些实体失去了滑轨，因为活塞无法连接大网格和小网格：%1。</translation>
    </message>
    <message>
        <source>These bodies lost their joint, as its blocks cannot be mounted near the axis: %1.</source>
        <translation>这些实体失去了关节，因为关节的方块无法安装在轴附近：%1。</translation>
    </message>
    <message>
        <source>A piston travels 10 m, or 2 m on a small grid, so the sliders of these bodies were cut short: %1.</source>
        <translation>活塞的行程为 10 m，在小网格上为 2 m，因此这些实体的滑轨已缩短：%1。</translation>
    </message>
    <message>
        <source>These bodies are grids of their own, and each is held by a locked rotor: %1.</source>
        <translation>这些实体是独立的网格，各由一个锁定的转子固定：%1。</translation>
    </message>
    <message>
        <source>No rotor could be fitted to hold these bodies, so they will come loose in the game: %1.</source>
        <translation>无法安装转子来固定这些实体，因此它们在游戏中会松脱：%1。</translation>
    </message>
    <message>
        <source>The pieces of these bodies were joined by bridges of armour: %1.</source>
        <translation>这些实体的各部分已用装甲桥接：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Blocks of armour that were added as bridges: %1.</source>
        <translation>为桥接而添加的装甲方块：%1。</translation>
    </message>
    <message>
        <source>The format holds no sockets.</source>
        <translation>该格式不保存挂点。</translation>
    </message>
    <message>
        <source>Blocks of a shape that the game lacks, written as the nearest that it has: %1.</source>
        <translation>游戏中没有对应形状、已按最接近的形状写入的方块：%1。</translation>
    </message>
    <message>
        <source>%1 × %2: written as armour, as no game block matches.</source>
        <translation>%1 × %2：没有对应的游戏方块，已写为装甲。</translation>
    </message>
    <message>
        <source>%1 × %2: written as %3.</source>
        <translation>%1 × %2：已写为 %3。</translation>
    </message>
    <message>
        <source>Blocks that were turned, so that they mount: %1.</source>
        <translation>为便于安装而转动的方块：%1。</translation>
    </message>
    <message>
        <source>Blocks that became armour of a fuller shape, so that they mount: %1.</source>
        <translation>为便于安装而改为形状更饱满的装甲的方块：%1。</translation>
    </message>
    <message>
        <source>Blocks that you placed need these paid packs: %1.</source>
        <translation>你放置的方块需要这些付费包：%1。</translation>
    </message>
    <message>
        <source>The ship has over 4 million blocks, so it was not checked by the game&apos;s rules, and blocks that do not mount were not mended.</source>
        <translation>飞船的方块超过 400 万个，因此未按游戏规则检查，也未修补无法安装的方块。</translation>
    </message>
</context>
<context>
    <name>DecalSourceText</name>
    <message>
        <source>A decal may be %L1 blocks long, and cover %L2. Make it shorter, lower or coarser.</source>
        <translation>贴花最长 %L1 个方块，最多覆盖 %L2 个。请缩短、降低高度或调粗。</translation>
    </message>
</context>
<context>
    <name>DeviceMeshes</name>
    <message>
        <source>At most %L1 devices can be exported as models. Export this ship&apos;s as boxes.</source>
        <translation>最多可将 %L1 个设备导出为模型。请将此飞船的设备导出为方盒。</translation>
    </message>
</context>
<context>
    <name>Direction</name>
    <message>
        <source>Starboard</source>
        <translation>右舷</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>左舷</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Aft</source>
        <translation>船尾</translation>
    </message>
    <message>
        <source>Fore</source>
        <translation>船首</translation>
    </message>
</context>
<context>
    <name>DisplayFeature</name>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Block &amp;Edges</source>
        <translation>方块边线(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;hadows</source>
        <translation>阴影(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Ambient Occlusion</source>
        <translation>环境光遮蔽(&amp;A)</translation>
    </message>
    <message>
        <source>Anti-Al&amp;iasing</source>
        <translation>抗锯齿(&amp;I)</translation>
    </message>
    <message>
        <source>S&amp;pace Backdrop</source>
        <translation>太空背景(&amp;P)</translation>
    </message>
    <message>
        <source>Octree &amp;Cubes</source>
        <translation>八叉树立方体(&amp;C)</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>保存图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the view as a PNG image of any size.</source>
        <translation>将视图保存为任意大小的 PNG 图像。</translation>
    </message>
    <message>
        <source>Frame S&amp;tatistics</source>
        <translation>帧统计(&amp;T)</translation>
    </message>
    <message>
        <source>Frame: %L1 ms
Records drawn: %L2
Regions drawn: %L3
Regions culled: %L4
Objects drawn: %L5</source>
        <translation>帧耗时：%L1 ms
已绘制记录：%L2
已绘制区域：%L3
已剔除区域：%L4
已绘制对象：%L5</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Device &amp;Models</source>
        <translation>设备模型(&amp;M)</translation>
    </message>
    <message>
        <source>Rays cast: %L1</source>
        <translation>已投射光线：%L1</translation>
    </message>
</context>
<context>
    <name>DraftingText</name>
    <message>
        <source>A loft needs a width, a height and a length.</source>
        <translation>放样需要有宽度、高度和长度。</translation>
    </message>
    <message>
        <source>That would reach into the part that the section hides.</source>
        <translation>这会伸入被剖视隐藏的部分。</translation>
    </message>
</context>
<context>
    <name>EngineText</name>
    <message>
        <source>Godot and Unreal make their own levels of detail, and will show these all at once.</source>
        <translation>Godot 和 Unreal 会自行生成细节层次，并会同时显示这些层次。</translation>
    </message>
    <message>
        <source>Unreal makes a collision mesh convex. Convex pieces fit better.</source>
        <translation>Unreal 会把碰撞网格变成凸包。凸块更贴合。</translation>
    </message>
    <message>
        <source>Unity&apos;s glTF importers make no LOD groups or colliders from names. The manual has a script that does.</source>
        <translation>Unity 的 glTF 导入器不会按名称生成 LOD 组或碰撞体。手册中有一个脚本可以做到。</translation>
    </message>
    <message>
        <source>The program expects Y up in a file, so the ship will stand on end there.</source>
        <translation>该程序要求文件以 Y 轴朝上，因此飞船在其中会竖立起来。</translation>
    </message>
</context>
<context>
    <name>EngineeringFeature</name>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Select Loose Pieces</source>
        <translation>选择松散部件</translation>
    </message>
    <message>
        <source>Select all that does not hold on to the largest piece.</source>
        <translation>选择所有未连在最大一块上的部分。</translation>
    </message>
    <message>
        <source>Delete Loose Pieces</source>
        <translation>删除松散部件</translation>
    </message>
    <message>
        <source>Delete all that does not hold on to the largest piece.</source>
        <translation>删除所有未连在最大一块上的部分。</translation>
    </message>
    <message>
        <source>Delete All Loose</source>
        <translation>删除全部松散件</translation>
    </message>
    <message>
        <source>Select loose pieces</source>
        <translation>选择松散部件</translation>
    </message>
    <message>
        <source>Delete loose pieces</source>
        <translation>删除松散部件</translation>
    </message>
    <message>
        <source>The ship is in one piece.</source>
        <translation>飞船是完整的一块。</translation>
    </message>
    <message>
        <source>Scroll the tabs</source>
        <translation>滚动标签页</translation>
    </message>
    <message>
        <source>The figures could not be worked out. The next edit tries again.</source>
        <translation>无法计算各项数据。下次编辑时将重试。</translation>
    </message>
</context>
<context>
    <name>FailureText</name>
    <message>
        <source>That would be about %1 blocks; a ship holds at most %2.</source>
        <translation>这将产生约 %1 个方块；一艘飞船最多容纳 %2 个。</translation>
    </message>
    <message>
        <source>The blocks would be spread over %1 cubes of 16 cells a side; the limit is %2.</source>
        <translation>方块将分散在 %1 个边长 16 格的立方体中；上限为 %2 个。</translation>
    </message>
    <message>
        <source>That would be %1 block types; a ship holds at most %2.</source>
        <translation>这将产生 %1 种方块类型；一艘飞船最多容纳 %2 种。</translation>
    </message>
    <message>
        <source>The coordinate %1 is outside the world, which ends at %2.</source>
        <translation>坐标 %1 在世界之外，世界的边界是 %2。</translation>
    </message>
    <message>
        <source>That would need about %1 MiB of memory; the limit is %2 MiB.</source>
        <translation>这需要约 %1 MiB 内存；上限为 %2 MiB。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>There are too many bodies; the limit is %1.</source>
        <translation>实体过多；上限为 %1。</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; is nested too deeply; the limit is %2 levels.</source>
        <translation>实体“%1”嵌套过深；上限为 %2 级。</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; has too many sockets; the limit is %2.</source>
        <translation>实体“%1”的挂点过多；上限为 %2。</translation>
    </message>
    <message>
        <source>A body or a socket needs a name of 1 to %1 bytes.</source>
        <translation>实体或挂点需要 1 到 %1 字节的名称。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is repeated; each body needs its own.</source>
        <translation>名称“%1”重复；每个实体都需要自己的名称。</translation>
    </message>
    <message>
        <source>A name is repeated among the sockets of the body &quot;%1&quot;.</source>
        <translation>实体“%1”的挂点中有重复的名称。</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; has a parent or is a copy of a body that does not exist.</source>
        <translation>实体“%1”的父实体或原件不存在。</translation>
    </message>
    <message>
        <source>The parents of the body &quot;%1&quot; form a cycle.</source>
        <translation>实体“%1”的父级构成循环。</translation>
    </message>
    <message>
        <source>The body &quot;%1&quot; is part of a cycle of linked copies.</source>
        <translation>实体“%1”处于关联副本的循环中。</translation>
    </message>
    <message>
        <source>The position, turn, pivot and sockets of the body &quot;%1&quot; must be numbers within %2 blocks or degrees of zero.</source>
        <translation>实体“%1”的位置、旋转、轴心和挂点必须是数字，且与零相差不超过 %2 个方块或度。</translation>
    </message>
    <message>
        <source>The block size of the body &quot;%1&quot; must be within a factor of %2 of the main body&apos;s.</source>
        <translation>实体“%1”的方块尺寸与主实体相差不得超过 %2 倍。</translation>
    </message>
    <message>
        <source>The joint of the body &quot;%1&quot; needs a value from its min to its max, and limits within %2 blocks or degrees of zero.</source>
        <translation>实体“%1”的关节值必须介于最小值与最大值之间，且限位与零相差不超过 %2 个方块或度。</translation>
    </message>
    <message>
        <source>The main body, &quot;%1&quot;, cannot have a parent, a pose or a joint, or be a copy.</source>
        <translation>主实体“%1”不能有父实体、位姿或关节，也不能是副本。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; reaches past the end of its parent&apos;s grid, at %2.</source>
        <translation>图层“%1”超出了其父网格在 %2 处的边界。</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>No file manager could be started to show this folder.</source>
        <translation>无法启动文件管理器来显示此文件夹。</translation>
    </message>
</context>
<context>
    <name>FilesFeature</name>
    <message>
        <source>&amp;New Ship</source>
        <translation>新建飞船(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Ship</source>
        <translation>打开飞船</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Make a ship from a mesh, a MagicaVoxel file, a blueprint or a block list.</source>
        <translation>由网格模型、MagicaVoxel 文件、蓝图或方块列表生成飞船。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Pre&amp;vious Version</source>
        <translation>打开上一版本(&amp;V)</translation>
    </message>
    <message>
        <source>Open the ship as it was before it was last saved.</source>
        <translation>打开上次保存之前的飞船。</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Open this sample ship.</source>
        <translation>打开这艘示例飞船。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;Blocks…</source>
        <translation>导出方块(&amp;B)…</translation>
    </message>
    <message>
        <source>Write a MagicaVoxel file or a CSV block list.</source>
        <translation>写出 MagicaVoxel 文件或 CSV 方块列表。</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>所有支持的文件</translation>
    </message>
    <message>
        <source>Export Blocks</source>
        <translation>导出方块</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>The ship will be saved when “%1” has ended.</source>
        <translation>“%1”结束后将保存飞船。</translation>
    </message>
</context>
<context>
    <name>Finish</name>
    <message>
        <source>Matte</source>
        <translation>哑光</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>亮光</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
</context>
<context>
    <name>FinishesText</name>
    <message>
        <source>Finishes</source>
        <translation>表面质感</translation>
    </message>
    <message>
        <source>These hold for the whole ship. A roughness of 0 is a mirror.</source>
        <translation>这些数值适用于整艘飞船。粗糙度为 0 即镜面。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>&amp;Matte roughness:</source>
        <translation>哑光粗糙度(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Gloss roughness:</source>
        <translation>亮光粗糙度(&amp;G)：</translation>
    </message>
    <message>
        <source>Me&amp;tal roughness:</source>
        <translation>金属粗糙度(&amp;T)：</translation>
    </message>
    <message>
        <source>Glow &amp;strength:</source>
        <translation>发光强度(&amp;S)：</translation>
    </message>
</context>
<context>
    <name>FlatShipText</name>
    <message>
        <source>The format holds no bodies, so these layers were merged into one grid: %1.</source>
        <translation>该格式不保存实体，因此这些图层已合并为一个网格：%1。</translation>
    </message>
    <message>
        <source>The format holds one grid. These bodies have a joint or lie off its lattice, and were left out: %1.</source>
        <translation>该格式只保存一个网格。这些实体有关节或不在其格点上，已被略去：%1。</translation>
    </message>
    <message>
        <source>No blocks are left.</source>
        <translation>没有剩余的方块。</translation>
    </message>
    <message>
        <source>The format holds no sockets.</source>
        <translation>该格式不保存挂点。</translation>
    </message>
    <message>
        <source>The format holds no joints, so the bodies were written as they are posed.</source>
        <translation>该格式不保存关节，因此各实体按当前姿态写出。</translation>
    </message>
    <message>
        <source>The format holds no finishes. glTF, OBJ, MagicaVoxel and the block list do.</source>
        <translation>该格式不保存表面质感。glTF、OBJ、MagicaVoxel 和方块列表可以保存。</translation>
    </message>
</context>
<context>
    <name>FormatPromptText</name>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>This format has options.</source>
        <translation>此格式有可选设置。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>FormatText</name>
    <message>
        <source>This kind of file cannot be read. Hullwright reads %1.</source>
        <translation>无法读取这类文件。Hullwright 可读取 %1。</translation>
    </message>
    <message>
        <source>This kind of file cannot be written. Hullwright writes %1.</source>
        <translation>无法写出这类文件。Hullwright 可写出 %1。</translation>
    </message>
    <message>
        <source>The format holds no liveries, so the blocks got the paint of “%1”.</source>
        <translation>该格式不保存涂装，因此方块采用了“%1”的涂料。</translation>
    </message>
</context>
<context>
    <name>GameBlockText</name>
    <message>
        <source>Offroad Wheel %1x%1 for a Suspension</source>
        <translation>悬架用越野车轮 %1x%1</translation>
    </message>
    <message>
        <source>Wheel %1x%1 for a Suspension</source>
        <translation>悬架用车轮 %1x%1</translation>
    </message>
    <message>
        <source>%1, Mirrored</source>
        <translation>%1，镜像</translation>
    </message>
</context>
<context>
    <name>GameCategories</name>
    <message>
        <source>Armour</source>
        <translation>装甲</translation>
    </message>
    <message>
        <source>Armour panels</source>
        <translation>装甲板</translation>
    </message>
    <message>
        <source>Automation</source>
        <translation>自动化</translation>
    </message>
    <message>
        <source>Blast doors</source>
        <translation>防爆门</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>货物</translation>
    </message>
    <message>
        <source>Antennas and cameras</source>
        <translation>天线和摄像头</translation>
    </message>
    <message>
        <source>Cockpits and control</source>
        <translation>驾驶舱和控制</translation>
    </message>
    <message>
        <source>Conveyors</source>
        <translation>传送管道</translation>
    </message>
    <message>
        <source>Displays</source>
        <translation>显示屏</translation>
    </message>
    <message>
        <source>Docking</source>
        <translation>对接</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Air and gas</source>
        <translation>空气和气体</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Gyroscopes</source>
        <translation>陀螺仪</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>内饰</translation>
    </message>
    <message>
        <source>Rotors, hinges and pistons</source>
        <translation>转子、铰链和活塞</translation>
    </message>
    <message>
        <source>Jump drives</source>
        <translation>跃迁引擎</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Medical</source>
        <translation>医疗</translation>
    </message>
    <message>
        <source>Parachutes</source>
        <translation>降落伞</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>电力</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>生产</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Thrusters</source>
        <translation>推进器</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Catwalks and stairs</source>
        <translation>走道和楼梯</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>车轮</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗户</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>GameFigureText</name>
    <message>
        <source>Lifts off, with up to %1 of cargo.</source>
        <translation>可以起飞，最多可载货 %1。</translation>
    </message>
    <message>
        <source>Cannot lift off: it is %1 too heavy.</source>
        <translation>无法起飞：超重 %1。</translation>
    </message>
    <message>
        <source>Cannot lift off: it has no upward thrust here.</source>
        <translation>无法起飞：在此处没有向上的推力。</translation>
    </message>
    <message>
        <source>The pilot&apos;s up is the direction “%1”.</source>
        <translation>驾驶员的上方是“%1”方向。</translation>
    </message>
    <message>
        <source>Cannot be judged with mods&apos; blocks. Without them: %1</source>
        <translation>含有模组方块，无法判断。不计这些方块时：%1</translation>
    </message>
    <message>
        <source>%1, for %2 at full load</source>
        <translation>%1，满负荷可用 %2</translation>
    </message>
    <message>
        <source>%1, for %2 at full load or %3 at rest</source>
        <translation>%1，满负荷可用 %2，待机可用 %3</translation>
    </message>
    <message>
        <source>%1, for %2 at %3</source>
        <translation>%1，按 %3 消耗可用 %2</translation>
    </message>
    <message>
        <source>%1; ice gives %2</source>
        <translation>%1；冰可产出 %2</translation>
    </message>
    <message>
        <source>On the Earth-like planet</source>
        <translation>在类地行星上</translation>
    </message>
    <message>
        <source>On Mars</source>
        <translation>在火星上</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
    <message>
        <source>On the alien planet</source>
        <translation>在外星行星上</translation>
    </message>
    <message>
        <source>In space</source>
        <translation>在太空中</translation>
    </message>
    <message>
        <source>Other</source>
        <extracomment>Kinds of thruster.</extracomment>
        <translation>其他</translation>
    </message>
    <message>
        <source>Ion</source>
        <translation>离子</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <translation>氢气</translation>
    </message>
    <message>
        <source>Atmospheric</source>
        <translation>大气</translation>
    </message>
    <message>
        <source>Prototech</source>
        <translation>Prototech</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升力</translation>
    </message>
    <message>
        <source>Batteries</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Gyroscopes</source>
        <translation>陀螺仪</translation>
    </message>
    <message>
        <source>PCU</source>
        <translation>PCU</translation>
    </message>
    <message>
        <source>Blocks of paid packs: %1</source>
        <translation>付费包中的方块：%1</translation>
    </message>
    <message>
        <source>Blocks that the game lacks, whose cost is left out: %1</source>
        <translation>游戏中没有、未计入成本的方块：%1</translation>
    </message>
    <message>
        <source>%1, not needed at full load</source>
        <translation>%1，满负荷时也用不到</translation>
    </message>
</context>
<context>
    <name>Ghosts</name>
    <message>
        <source>It would float: nothing holds on to a slanted face.</source>
        <translation>它会悬空：斜面上无法附着方块。</translation>
    </message>
    <message>
        <source>It would fall off: no mount points meet here.</source>
        <translation>它会脱落：此处没有相接的安装点。</translation>
    </message>
</context>
<context>
    <name>GltfWriter</name>
    <message>
        <source>A GLB file holds at most 4 GiB. Export this ship as .gltf.</source>
        <translation>GLB 文件最大为 4 GiB。请将此飞船导出为 .gltf。</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>The file is damaged: &quot;%1&quot; is not a position.</source>
        <translation>文件已损坏：“%1”不是位置。</translation>
    </message>
    <message>
        <source>The file is damaged: %1 is not a rotation.</source>
        <translation>文件已损坏：%1 不是旋转。</translation>
    </message>
    <message>
        <source>The file is damaged: its scene lacks the node %1.</source>
        <translation>文件已损坏：场景缺少节点 %1。</translation>
    </message>
    <message>
        <source>The file is damaged: its scene has a cycle, through the node %1.</source>
        <translation>文件已损坏：场景中有经过节点 %1 的环。</translation>
    </message>
    <message>
        <source>The scene is nested more than %1 deep, which is the limit.</source>
        <translation>场景嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The scene has more than %1 instances, which is the limit.</source>
        <translation>场景的实例超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The file has no voxels for the model %1 of its scene. It is damaged, or keeps them in another program&apos;s own form.</source>
        <translation>文件中没有场景模型 %1 的体素。文件已损坏，或以其他程序自己的格式保存体素。</translation>
    </message>
    <message>
        <source>Hidden parts were left out.</source>
        <translation>隐藏的部分已被略去。</translation>
    </message>
    <message>
        <source>The file is an animation; its first frame was read.</source>
        <translation>该文件是动画；已读取其第一帧。</translation>
    </message>
</context>
<context>
    <name>GridWriterText</name>
    <message>
        <source>The blueprint that this ship came from has no list of blocks.</source>
        <translation>此飞船的来源蓝图没有方块列表。</translation>
    </message>
</context>
<context>
    <name>GuidePass</name>
    <message>
        <source>FORE</source>
        <extracomment>Written on the ground grid, at the end where the ship&apos;s nose is.</extracomment>
        <translation>船首</translation>
    </message>
</context>
<context>
    <name>HangarFeature</name>
    <message>
        <source>Hangar</source>
        <translation>机库</translation>
    </message>
    <message>
        <source>Add Another Ship…</source>
        <translation>添加另一艘飞船…</translation>
    </message>
    <message>
        <source>Show a saved ship beside this one, at its own scale.</source>
        <translation>在旁边按其自身比例显示一艘已保存的飞船。</translation>
    </message>
    <message>
        <source>Add Reference Mesh…</source>
        <translation>添加参考模型…</translation>
    </message>
    <message>
        <source>Show a see-through mesh to build over.</source>
        <translation>显示一个半透明的网格模型，照着它建造。</translation>
    </message>
    <message>
        <source>Add Blueprint Image…</source>
        <translation>添加图纸图像…</translation>
    </message>
    <message>
        <source>Show a drawing on a plane.</source>
        <translation>在平面上显示一张图纸。</translation>
    </message>
    <message>
        <source>Add Human Figure</source>
        <translation>添加人形</translation>
    </message>
    <message>
        <source>Stand a person 1.8 m tall beside the ship.</source>
        <translation>在飞船旁放一个 1.8 米高的人。</translation>
    </message>
    <message>
        <source>Add Fleet…</source>
        <translation>添加舰队…</translation>
    </message>
    <message>
        <source>Lay out copies of a ship in a formation.</source>
        <translation>按编队排列飞船的副本。</translation>
    </message>
    <message>
        <source>Arrange Objects</source>
        <translation>摆放对象</translation>
    </message>
    <message>
        <source>Click an object of the hangar, and move it with the arrows.</source>
        <translation>点击机库中的对象，再用箭头移动它。</translation>
    </message>
    <message>
        <source>Look at Object</source>
        <translation>查看对象</translation>
    </message>
    <message>
        <source>Fit the selected object into the view.</source>
        <translation>使所选对象充满视图。</translation>
    </message>
    <message>
        <source>Change File or Formation…</source>
        <translation>更改文件或编队…</translation>
    </message>
    <message>
        <source>Choose another file for the object, or change a fleet.</source>
        <translation>为对象另选文件，或更改舰队。</translation>
    </message>
    <message>
        <source>Read the Hangar&apos;s Files Again</source>
        <translation>重新读取机库的文件</translation>
    </message>
    <message>
        <source>Show the files as they are on the disk now.</source>
        <translation>按磁盘上的当前内容显示这些文件。</translation>
    </message>
    <message>
        <source>Remove Object</source>
        <translation>移除对象</translation>
    </message>
    <message>
        <source>Take the object out of the hangar. Its file stays.</source>
        <translation>将对象移出机库，其文件保留。</translation>
    </message>
    <message>
        <source>Empty the Hangar</source>
        <translation>清空机库</translation>
    </message>
    <message>
        <source>Choose a Blueprint Image</source>
        <translation>选择图纸图像</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Choose a Reference Mesh</source>
        <translation>选择参考模型</translation>
    </message>
    <message>
        <source>All meshes</source>
        <translation>所有网格模型</translation>
    </message>
    <message>
        <source>Choose a Ship</source>
        <translation>选择飞船</translation>
    </message>
    <message>
        <source>All ships</source>
        <translation>所有飞船</translation>
    </message>
    <message>
        <source>Change fleet</source>
        <translation>更改舰队</translation>
    </message>
    <message>
        <source>Change an object&apos;s file</source>
        <translation>更改对象的文件</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>已添加 %1</translation>
    </message>
</context>
<context>
    <name>HangarLayoutText</name>
    <message>
        <source>The hangar has a missing or bad value for “%1”.</source>
        <translation>机库中“%1”的值缺失或有误。</translation>
    </message>
    <message>
        <source>The hangar was saved by a later release of Hullwright.</source>
        <translation>机库由较新版本的 Hullwright 保存。</translation>
    </message>
    <message>
        <source>A hangar holds at most %1 objects, or %2 with the ships of its fleets.</source>
        <translation>机库最多容纳 %1 个对象，连同舰队中的飞船最多 %2 个。</translation>
    </message>
    <message>
        <source>The hangar is damaged: it is not a JSON object.</source>
        <translation>机库已损坏：它不是 JSON 对象。</translation>
    </message>
</context>
<context>
    <name>HangarModelText</name>
    <message>
        <source>The mesh has no size.</source>
        <translation>网格模型没有大小。</translation>
    </message>
    <message>
        <source>The ship has no blocks.</source>
        <translation>飞船没有方块。</translation>
    </message>
</context>
<context>
    <name>HelpFeature</name>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Search all commands by name.</source>
        <translation>按名称搜索所有命令。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Hullwright</source>
        <translation>关于 Hullwright(&amp;A)</translation>
    </message>
    <message>
        <source>An editor for block-built spaceships, under the MIT licence.</source>
        <translation>用方块建造飞船的编辑器，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>德语和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>About Hullwright</source>
        <translation>关于 Hullwright</translation>
    </message>
    <message>
        <source>Built with Qt, Assimp, Draco, GLM, GLU, libzip, meshoptimizer, stb, tinygltf, zlib and zstd.</source>
        <translation>使用 Qt、Assimp、Draco、GLM、GLU、libzip、meshoptimizer、stb、tinygltf、zlib 和 zstd 构建。</translation>
    </message>
    <message>
        <source>Draft a corvette in ten minutes.</source>
        <translation>十分钟画出一艘护卫舰。</translation>
    </message>
</context>
<context>
    <name>HistoryFeature</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The oldest steps can no longer be undone</source>
        <translation>最早的步骤已无法撤销</translation>
    </message>
    <message>
        <source>They were dropped to save memory. Preferences sets how much the history may take.</source>
        <translation>为节省内存，这些步骤已被丢弃。可在首选项中设置历史可占用的内存。</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>Older steps were dropped</source>
        <translation>更早的步骤已丢弃</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>ImageFileText</name>
    <message>
        <source>It is not an image, or it is damaged or too large.</source>
        <translation>它不是图像，或已损坏，或过大。</translation>
    </message>
</context>
<context>
    <name>InputText</name>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>这是设备或管道，不是文件。</translation>
    </message>
    <message>
        <source>You do not have permission to read the file.</source>
        <translation>您没有读取该文件的权限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file has %1 MiB; the limit for its kind is %2 MiB.</source>
        <translation>文件大小为 %1 MiB；这类文件的上限是 %2 MiB。</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>读取失败：%1。</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>文件在读取过程中发生了变化。</translation>
    </message>
</context>
<context>
    <name>JointFiller</name>
    <message>
        <source>The game cannot move “%1” as far as its joint allows, so its limits are narrower there.</source>
        <translation>游戏无法让“%1”达到其关节允许的范围，因此游戏中的限位更窄。</translation>
    </message>
    <message>
        <source>“%1” no longer stands where “%2” holds it. The game will pull it back, or break the joint.</source>
        <translation>“%1”已不在“%2”固定它的位置。游戏会把它拉回，或断开关节。</translation>
    </message>
    <message>
        <source>The joint of “%1” does not move as the blocks that hold it do, so it is not exported. In the game, those blocks decide.</source>
        <translation>“%1”的关节与固定它的方块运动方式不同，因此不会导出。在游戏中以这些方块为准。</translation>
    </message>
    <message>
        <source>“%1” has a joint, but its head stands at no free base, so it will come loose in the game.</source>
        <translation>“%1”有关节，但其头部不在任何空闲的基座上，因此在游戏中会脱落。</translation>
    </message>
</context>
<context>
    <name>JournalText</name>
    <message>
        <source>This is not a journal that this version of Hullwright can read.</source>
        <translation>这不是本版本 Hullwright 能读取的日志。</translation>
    </message>
    <message>
        <source>The journal is damaged at its start.</source>
        <translation>日志的开头已损坏。</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The key &quot;%1&quot; is there twice.</source>
        <translation>键“%1”出现了两次。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>This must be an object in curly brackets.</source>
        <translation>必须是用花括号括起的对象。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>Key &quot;%1&quot;: %2</source>
        <translation>键“%1”：%2</translation>
    </message>
</context>
<context>
    <name>LightPreset</name>
    <message>
        <source>Studio</source>
        <translation>影棚</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>阴天</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
</context>
<context>
    <name>Liveries</name>
    <message>
        <source>Switch livery</source>
        <translation>切换涂装</translation>
    </message>
    <message>
        <source>Livery %1</source>
        <translation>涂装 %1</translation>
    </message>
    <message>
        <source>New livery</source>
        <translation>新建涂装</translation>
    </message>
    <message>
        <source>Rename livery</source>
        <translation>重命名涂装</translation>
    </message>
    <message>
        <source>Delete livery</source>
        <translation>删除涂装</translation>
    </message>
    <message>
        <source>Change livery</source>
        <translation>更改涂装</translation>
    </message>
    <message>
        <source>Each livery needs a name of its own.</source>
        <translation>每个涂装都需要自己的名称。</translation>
    </message>
</context>
<context>
    <name>LookReader</name>
    <message>
        <source>There is no livery called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的涂装。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known, and was ignored.</source>
        <translation>未知的键“%1”，已忽略。</translation>
    </message>
    <message>
        <source>This must be a number from %1 to %2.</source>
        <translation>此处必须是 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>This must be a list of at most %1 entries.</source>
        <translation>此处必须是最多 %1 项的列表。</translation>
    </message>
    <message>
        <source>Each entry needs a &quot;name&quot;.</source>
        <translation>每一项都需要 &quot;name&quot;。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is there twice.</source>
        <translation>名称“%1”出现了两次。</translation>
    </message>
    <message>
        <source>Each entry needs &quot;from&quot; and &quot;to&quot;.</source>
        <translation>每一项都需要 &quot;from&quot; 和 &quot;to&quot;。</translation>
    </message>
    <message>
        <source>The paint %1 is replaced twice.</source>
        <translation>涂料 %1 被替换了两次。</translation>
    </message>
    <message>
        <source>This must be one of %1.</source>
        <translation>此处必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>This must be a list of three numbers.</source>
        <translation>此处必须是三个数的列表。</translation>
    </message>
    <message>
        <source>A name is a text of 1 to %1 bytes.</source>
        <translation>名称是 1 到 %1 字节的文本。</translation>
    </message>
</context>
<context>
    <name>LoosePieces</name>
    <message>
        <source>Those blocks are locked, or linked copies share them, so they stay.</source>
        <translation>这些方块已锁定或与关联副本共用，因此予以保留。</translation>
    </message>
</context>
<context>
    <name>MeshExportText</name>
    <message>
        <source>Loose pieces: %L1. They would fall apart in a print.</source>
        <translation>松散部件：%L1。打印后它们会散开。</translation>
    </message>
    <message>
        <source>Places where blocks meet along an edge alone: %L1. These do not hold in a print.</source>
        <translation>方块仅沿棱边相接之处：%L1。打印后这些地方不牢固。</translation>
    </message>
    <message>
        <source>There are no blocks to export.</source>
        <translation>没有可导出的方块。</translation>
    </message>
    <message>
        <source>The size is too large or too small for a mesh file.</source>
        <translation>尺寸对网格文件来说过大或过小。</translation>
    </message>
    <message>
        <source>The format holds no tree of bodies. glTF and Collada do.</source>
        <translation>该格式不保存实体树。glTF 和 Collada 可以保存。</translation>
    </message>
    <message>
        <source>Bodies that are not layers became shells of their own. They hold together in a print only where they overlap.</source>
        <translation>不是图层的实体成为了独立的壳体。打印时它们只在重叠处相连。</translation>
    </message>
    <message>
        <source>A watertight mesh keeps devices as boxes.</source>
        <translation>水密网格中的设备保持为方盒。</translation>
    </message>
</context>
<context>
    <name>MeshFeature</name>
    <message>
        <source>&amp;Export Mesh…</source>
        <translation>导出网格模型(&amp;E)…</translation>
    </message>
    <message>
        <source>Write a mesh for Blender, a game engine or a 3D printer.</source>
        <translation>为 Blender、游戏引擎或 3D 打印机写出网格模型。</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Repeat the last mesh export, to the same file.</source>
        <translation>重复上一次网格导出，写入同一文件。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Export Mesh</source>
        <translation>导出网格模型</translation>
    </message>
</context>
<context>
    <name>MeshFormatText</name>
    <message>
        <source>glTF binary</source>
        <translation>glTF 二进制</translation>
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
        <translation>3D 制造格式</translation>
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
        <translation>网格的向上轴，用于格式的惯用轴不正确时</translation>
    </message>
    <message>
        <source>Mesh input: blocks along the longest side (64)</source>
        <translation>网格输入：最长边的方块数 (64)</translation>
    </message>
    <message>
        <source>Mesh input: fill the inside, or keep the skin alone (solid)</source>
        <translation>网格输入：填充内部，或只保留表层 (solid)</translation>
    </message>
    <message>
        <source>Mesh input: reduce to at most N colours</source>
        <translation>网格输入：最多保留 N 种颜色</translation>
    </message>
    <message>
        <source>Mesh input: where its nose points (fore)</source>
        <translation>网格输入：船首的朝向 (fore)</translation>
    </message>
    <message>
        <source>Mesh input: mirror port and starboard, at such a width</source>
        <translation>网格输入：镜像左右舷，宽度为奇数或偶数</translation>
    </message>
    <message>
        <source>Mesh input: the type of the blocks (hull)</source>
        <translation>网格输入：方块的类型 (hull)</translation>
    </message>
    <message>
        <source>Mesh output: no T-junctions (always on for STL and 3MF)</source>
        <translation>网格输出：没有 T 形接点（STL 和 3MF 始终如此）</translation>
    </message>
    <message>
        <source>Mesh output: leave out the walls of sealed rooms</source>
        <translation>网格输出：省略密封舱室的墙壁</translation>
    </message>
    <message>
        <source>STL and 3MF: millimetres along the longest side (1 a block)</source>
        <translation>STL 和 3MF：最长边的毫米数（每个方块 1 毫米）</translation>
    </message>
    <message>
        <source>Mesh input: leave out objects whose names fit this wildcard; may be repeated</source>
        <translation>网格输入：略去名称符合此通配符的对象；可重复使用</translation>
    </message>
    <message>
        <source>Fit these shapes to the mesh, or to the surface that the blocks suggest</source>
        <translation>用这些形状拟合网格，或拟合方块所示意的表面</translation>
    </message>
    <message>
        <source>Mesh or .vox input: make a body of each named object</source>
        <translation>网格或 .vox 输入：为每个有名称的对象建立一个实体</translation>
    </message>
    <message>
        <source>Mesh output: devices as their models, not as boxes</source>
        <translation>网格输出：设备导出为模型而非方盒</translation>
    </message>
    <message>
        <source>Mesh output: that program&apos;s names and axes, device models and no T-junctions</source>
        <translation>网格输出：该程序的命名和坐标轴、设备模型，且没有 T 形接点</translation>
    </message>
    <message>
        <source>Mesh output: one material with small textures, and one more for glass</source>
        <translation>网格输出：一种带小纹理的材质，玻璃另用一种</translation>
    </message>
    <message>
        <source>Mesh output: texture coordinates for painting and light maps</source>
        <translation>网格输出：用于绘制和光照贴图的纹理坐标</translation>
    </message>
    <message>
        <source>Mesh output: N levels of detail in all (1)</source>
        <translation>网格输出：共 N 个细节层次（1）</translation>
    </message>
    <message>
        <source>Mesh output: convex pieces or one simple mesh for each body</source>
        <translation>网格输出：每个实体的凸块或一个简单网格</translation>
    </message>
    <message>
        <source>Mesh output for games: the ship&apos;s name (that of IN)</source>
        <translation>面向游戏的网格输出：飞船的名称（取自 IN）</translation>
    </message>
    <message>
        <source>Mesh output: where the nose points in the file (fore)</source>
        <translation>网格输出：船头在文件中的朝向（fore）</translation>
    </message>
    <message>
        <source>Mesh output: which point of the ship is the origin (keep)</source>
        <translation>网格输出：以飞船的哪一点为原点（keep）</translation>
    </message>
    <message>
        <source>STL and 3MF: warn of thinner walls (0.4)</source>
        <translation>STL 和 3MF：壁厚小于此值时警告（0.4）</translation>
    </message>
    <message>
        <source>3MF: paint for slicers, in at most N colours</source>
        <translation>3MF：供切片软件读取的涂色，最多 N 种颜色</translation>
    </message>
    <message>
        <source>3MF: an object for each body</source>
        <translation>3MF：每个实体一个对象</translation>
    </message>
</context>
<context>
    <name>MeshImportText</name>
    <message>
        <source>The mesh is open: it has holes, or the file is cut short. Check that the ship is whole.</source>
        <translation>网格模型不封闭：它有孔洞，或文件不完整。请检查飞船是否完整。</translation>
    </message>
    <message>
        <source>The length and the number of colours must be at least 1.</source>
        <translation>长度和颜色数必须至少为 1。</translation>
    </message>
    <message>
        <source>The mesh is too thin to fill any block at this length.</source>
        <translation>在此长度下网格模型太薄，无法填充任何方块。</translation>
    </message>
    <message>
        <source>No object&apos;s name fits “%1”, so it skips nothing.</source>
        <translation>没有对象的名称符合“%1”，因此它没有略去任何内容。</translation>
    </message>
    <message>
        <source>These objects are named as collision shapes or lower levels of detail, and became blocks too: %1. Leave them out with --skip.</source>
        <translation>这些对象的名称表明它们是碰撞体或较低的细节层级，它们也变成了方块：%1。可用 --skip 略去。</translation>
    </message>
    <message>
        <source>All of the file&apos;s objects are left out.</source>
        <translation>文件中的所有对象都被略去了。</translation>
    </message>
    <message>
        <source>The mesh has no size: none of its faces has any area.</source>
        <translation>网格模型没有大小：所有的面都没有面积。</translation>
    </message>
    <message>
        <source>Each of the file&apos;s points became one block, so the length, fill and symmetry have no effect.</source>
        <translation>文件中的每个点都变成了一个方块，因此长度、填充和对称不起作用。</translation>
    </message>
    <message>
        <source>Blocks of the type &quot;%1&quot; are always cubes, so they cannot be fitted.</source>
        <translation>“%1”类型的方块始终是立方体，因此无法拟合。</translation>
    </message>
</context>
<context>
    <name>MeshNote</name>
    <message>
        <source>The file&apos;s content is %1, which is not what its extension says.</source>
        <translation>文件内容是 %1，与扩展名不符。</translation>
    </message>
    <message>
        <source>The file&apos;s content is not %1.</source>
        <translation>文件内容不是 %1。</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before all of its content.</source>
        <translation>文件不完整：内容未完就结束了。</translation>
    </message>
    <message>
        <source>The 3MF archive holds no model.</source>
        <translation>3MF 压缩包中没有模型。</translation>
    </message>
    <message>
        <source>The mesh cannot be read: %1</source>
        <translation>无法读取网格模型：%1</translation>
    </message>
    <message>
        <source>The file holds no triangles. Points and lines cannot be made into blocks.</source>
        <translation>文件中没有三角形。点和线无法变成方块。</translation>
    </message>
    <message>
        <source>A face of the mesh names a vertex that the file does not have.</source>
        <translation>网格模型的某个面引用了文件中不存在的顶点。</translation>
    </message>
    <message>
        <source>The mesh has a coordinate that is not a finite number.</source>
        <translation>网格模型的某个坐标不是有限的数。</translation>
    </message>
    <message>
        <source>Reading the mesh needs more memory than a file of its size should. It is probably damaged.</source>
        <translation>读取该网格模型所需的内存远超这种大小的文件应有的用量，它可能已损坏。</translation>
    </message>
    <message>
        <source>The file “%1”, which holds part of the mesh, is missing.</source>
        <translation>缺少文件“%1”，它包含网格模型的一部分。</translation>
    </message>
    <message>
        <source>The file is cut short within its last line. Check that the ship is whole.</source>
        <translation>文件在最后一行中途被截断。请检查飞船是否完整。</translation>
    </message>
    <message>
        <source>The materials file “%1” is missing, so its colours are not used.</source>
        <translation>缺少材质文件“%1”，因此未使用其颜色。</translation>
    </message>
    <message>
        <source>The texture “%1” is missing, so its colours are not used.</source>
        <translation>缺少纹理“%1”，因此未使用其颜色。</translation>
    </message>
    <message>
        <source>The texture “%1” cannot be read, so its colours are not used.</source>
        <translation>无法读取纹理“%1”，因此未使用其颜色。</translation>
    </message>
    <message>
        <source>All of the file&apos;s faces are hidden or fully transparent.</source>
        <translation>文件中所有的面都被隐藏或完全透明。</translation>
    </message>
    <message>
        <source>The file “%1”, which holds part of the mesh, is cut short.</source>
        <translation>文件“%1”包含网格模型的一部分，但它不完整。</translation>
    </message>
    <message>
        <source>The texture “%1” is on faces without texture coordinates, so it is not used there.</source>
        <translation>纹理“%1”所在的面没有纹理坐标，因此未在那里使用。</translation>
    </message>
    <message>
        <source>No materials file has the material “%1”, so its colours are not used.</source>
        <translation>材质文件中都没有材质“%1”，因此未使用其颜色。</translation>
    </message>
    <message>
        <source>The file is damaged: its “%1” is missing or not valid.</source>
        <translation>文件已损坏：其中的“%1”缺失或无效。</translation>
    </message>
    <message>
        <source>The file is damaged: line %1 lacks a number.</source>
        <translation>文件已损坏：第 %1 行缺少一个数。</translation>
    </message>
    <message>
        <source>The file is damaged: it has %1 where a count belongs.</source>
        <translation>文件已损坏：应为数量的位置出现了 %1。</translation>
    </message>
    <message>
        <source>The file needs the extension “%1”, which Hullwright cannot read. Export it without that.</source>
        <translation>该文件需要扩展“%1”，而 Hullwright 无法读取它。请在导出时不使用该扩展。</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was left out: Hullwright cannot read it.</source>
        <translation>已略去文件中的“%1”：Hullwright 无法读取它。</translation>
    </message>
    <message>
        <source>The colours in the file&apos;s “%1” were left out: Hullwright cannot read them.</source>
        <translation>已略去文件中“%1”的颜色：Hullwright 无法读取它们。</translation>
    </message>
    <message>
        <source>The file&apos;s lines and points were left out: only faces become blocks.</source>
        <translation>已略去文件中的线和点：只有面会变成方块。</translation>
    </message>
    <message>
        <source>The material “%1” is fully transparent, so its faces were left out.</source>
        <translation>材质“%1”完全透明，因此已略去它的面。</translation>
    </message>
    <message>
        <source>The material “%1” is marked as fully transparent. Its faces were kept, since many programs mean the opposite by that mark.</source>
        <translation>材质“%1”被标记为完全透明。由于许多程序用该标记表示相反的意思，已保留它的面。</translation>
    </message>
    <message>
        <source>The slicer&apos;s negative volume “%1” was left out, and is not cut from the ship.</source>
        <translation>已略去切片软件的负体积“%1”，也未将其从飞船中切除。</translation>
    </message>
</context>
<context>
    <name>MeshOutput</name>
    <message>
        <source>The export also needs the name “%1”, which another file has. Choose another name, or remove that file.</source>
        <translation>导出还需要使用名称“%1”，但已有其他文件使用该名称。请另取名称，或删除那个文件。</translation>
    </message>
</context>
<context>
    <name>MeshWorkBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>MirrorHalf</name>
    <message>
        <source>Mirror half</source>
        <translation>镜像一半</translation>
    </message>
    <message>
        <source>That half is empty, or the halves are the same already.</source>
        <translation>那一半是空的，或两半已经相同。</translation>
    </message>
</context>
<context>
    <name>MirrorHalfDialog</name>
    <message>
        <source>Mirror One Half</source>
        <translation>镜像一半</translation>
    </message>
    <message>
        <source>The other half of the whole ship is replaced by this one&apos;s image in the mirror plane.</source>
        <translation>整艘飞船的另一半将被这一半的镜像替换。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>&amp;Half to keep:</source>
        <translation>保留的一半(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Plane at:</source>
        <translation>平面位置(&amp;P)：</translation>
    </message>
</context>
<context>
    <name>ModelDialogText</name>
    <message>
        <source>Device Model</source>
        <translation>设备模型</translation>
    </message>
    <message>
        <source>Hullwright ship (*.ship)</source>
        <translation>Hullwright 飞船 (*.ship)</translation>
    </message>
    <message>
        <source>A model is a small ship, scaled into the device&apos;s box. Its nose points the way that the device faces. Whatever has the type&apos;s own colour takes each device&apos;s paint.</source>
        <translation>模型是一艘缩放到设备方盒内的小飞船，其船首指向设备的朝向。使用该类型自身颜色的部分会采用各设备的涂料。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>类型(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>模型(&amp;M)：</translation>
    </message>
    <message>
        <source>A ship file…</source>
        <translation>飞船文件…</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>默认模型</translation>
    </message>
    <message>
        <source>None: a marked box</source>
        <translation>无：带标记的方盒</translation>
    </message>
    <message>
        <source>This type has a model of its own. Replacing it cannot be undone.</source>
        <translation>此类型有自己的模型。替换后无法撤销。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Saving keeps the models of the types that the ship uses.</source>
        <translation>保存时会保留飞船所用类型的模型。</translation>
    </message>
</context>
<context>
    <name>ModelText</name>
    <message>
        <source>A model needs at least one block.</source>
        <translation>模型至少需要一个方块。</translation>
    </message>
    <message>
        <source>The ship is too large for a model, which may have %L1 blocks in %2 bodies, lying close together.</source>
        <translation>飞船太大，不能用作模型。模型最多可有 %2 个实体和 %L1 个彼此靠近的方块。</translation>
    </message>
    <message>
        <source>At most %1 of a ship&apos;s types may have models of their own.</source>
        <translation>一艘飞船最多可有 %1 种类型带有自己的模型。</translation>
    </message>
    <message>
        <source>A model may take %1 KiB, and this one takes %2. Give it fewer blocks or colours.</source>
        <translation>模型最多可占 %1 KiB，而此模型占 %2。请减少方块或颜色。</translation>
    </message>
</context>
<context>
    <name>NamedValueText</name>
    <message>
        <source>&quot;%1&quot; is not a direction. The directions are %2.</source>
        <translation>“%1”不是方向。可用的方向有 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of block. The kinds are %2.</source>
        <translation>“%1”不是方块种类。可用的种类有 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shape. Similar names: %2.</source>
        <translation>“%1”不是形状。相近的名称：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shape. Shapes have names such as %2; the manual lists them all.</source>
        <translation>“%1”不是形状。形状名称如 %2；手册中列出了全部形状。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finish. The finishes are %2.</source>
        <translation>“%1”不是表面质感。可用的有：%2。</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>&quot;%1&quot; could have thousands or decimals. Write it without a separator, or with another number of decimals.</source>
        <translation>“%1”中的符号可能是千位分隔符，也可能是小数点。请去掉分隔符，或改用其他小数位数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is not between %1 and %2.</source>
        <translation>“%3”不在 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write it like #c8ccd0.</source>
        <translation>“%1”不是颜色。请写成 #c8ccd0 的形式。</translation>
    </message>
</context>
<context>
    <name>OutlineReader</name>
    <message>
        <source>This is not a blueprint: its root element is “%1”.</source>
        <translation>这不是蓝图：其根元素为“%1”。</translation>
    </message>
    <message>
        <source>The file holds no ship: it has no blueprint or prefab with a grid.</source>
        <translation>文件中没有飞船：没有带网格的蓝图或预制件。</translation>
    </message>
    <message>
        <source>The blueprint has more than %1 grids.</source>
        <translation>蓝图的网格超过了 %1 个。</translation>
    </message>
    <message>
        <source>The grid&apos;s size is “%1”, not Large or Small.</source>
        <translation>网格大小为“%1”，而不是 Large 或 Small。</translation>
    </message>
    <message>
        <source>The blueprint has more than %1 blocks.</source>
        <translation>蓝图的方块超过了 %1 个。</translation>
    </message>
    <message>
        <source>A block stands at %1, which is not a whole number from %2 to %3.</source>
        <translation>有方块位于 %1，这不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a direction.</source>
        <translation>“%1”不是方向。</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>The name does not lead to a file.</source>
        <translation>该名称没有指向文件。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>这是设备或管道，不是文件。</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>文件是只读的。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The file would be larger than this disk or this user&apos;s limit allows.</source>
        <translation>文件将超出此磁盘或此用户允许的大小。</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>文件夹是只读的。</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>文件夹不存在。</translation>
    </message>
    <message>
        <source>Writing failed: %1.</source>
        <translation>写入失败：%1。</translation>
    </message>
    <message>
        <source>The previous version could not be set aside; the disk may be full.</source>
        <translation>无法另存上一版本；磁盘可能已满。</translation>
    </message>
    <message>
        <source>The backup could not be made: %1.</source>
        <translation>无法创建备份：%1。</translation>
    </message>
    <message>
        <source>The name is not UTF-8, so Hullwright cannot use it.</source>
        <translation>该名称不是 UTF-8 编码，因此 Hullwright 无法使用它。</translation>
    </message>
    <message>
        <source>This system does not allow that name for a file.</source>
        <translation>此系统不允许使用该文件名。</translation>
    </message>
    <message>
        <source>The file is open in another program.</source>
        <translation>文件已在另一个程序中打开。</translation>
    </message>
</context>
<context>
    <name>PaletteText</name>
    <message>
        <source>A palette holds at most %1 colours.</source>
        <translation>调色板最多容纳 %1 种颜色。</translation>
    </message>
    <message>
        <source>A colour needs three numbers: red, green and blue.</source>
        <translation>一种颜色需要三个数：红、绿、蓝。</translation>
    </message>
    <message>
        <source>The palette has no colours.</source>
        <translation>调色板中没有颜色。</translation>
    </message>
</context>
<context>
    <name>PlainText</name>
    <message>
        <source>This is a workbook or an archive, not text. Save it as plain text or CSV.</source>
        <translation>这是工作簿或压缩包，不是文本。请另存为纯文本或 CSV。</translation>
    </message>
    <message>
        <source>The text is cut short or damaged.</source>
        <translation>文本不完整或已损坏。</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>这不是文本文件。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>PointLattice</name>
    <message>
        <source>The file holds no triangles, and its points do not lie on a lattice of cubes. Make a mesh of them first.</source>
        <translation>文件中没有三角形，其中的点也不在立方体格点上。请先用它们生成网格模型。</translation>
    </message>
</context>
<context>
    <name>PresetText</name>
    <message>
        <source>Fleet</source>
        <translation>舰队</translation>
    </message>
    <message>
        <source>Industrial</source>
        <translation>工业</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>隐身</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>光谱</translation>
    </message>
</context>
<context>
    <name>PrintAdviceText</name>
    <message>
        <source>Walls thinner than the nozzle&apos;s %L1 mm: %L2% of the surface, down to %L3 mm. They may be missing from a print. A print size of %L4 mm would keep them.</source>
        <translation>薄于喷嘴（%L1 mm）的壁占表面的 %L2%，最薄 %L3 mm，打印时可能缺失。打印尺寸为 %L4 mm 时可以保留。</translation>
    </message>
    <message>
        <source>Load the filaments in this order: %1.</source>
        <translation>请按此顺序装入耗材：%1。</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The block at %1 is not attached to the ship.</source>
        <translation>位于 %1 的方块没有连在飞船上。</translation>
    </message>
    <message numerus="yes">
        <source>A piece of %n blocks at %1 is not attached to the ship.</source>
        <translation>
            <numerusform>位于 %1 的 %n 个方块没有连在飞船上。</numerusform>
        </translation>
    </message>
    <message>
        <source>No thruster drives the ship to starboard.</source>
        <translation>没有推进器能把飞船推向右舷。</translation>
    </message>
    <message>
        <source>No thruster drives the ship to port.</source>
        <translation>没有推进器能把飞船推向左舷。</translation>
    </message>
    <message>
        <source>No thruster drives the ship up.</source>
        <translation>没有推进器能把飞船向上推。</translation>
    </message>
    <message>
        <source>No thruster drives the ship down.</source>
        <translation>没有推进器能把飞船向下推。</translation>
    </message>
    <message>
        <source>No thruster drives the ship aft, so it cannot brake.</source>
        <translation>没有推进器能把飞船向后推，因此无法制动。</translation>
    </message>
    <message>
        <source>No thruster drives the ship forward.</source>
        <translation>没有推进器能把飞船向前推。</translation>
    </message>
    <message>
        <source>%1: %2 short, with %3 needed and %4 in stock.</source>
        <translation>%1：缺 %2，需要 %3，库存 %4。</translation>
    </message>
    <message>
        <source>%1 at %2: its exhaust hits the block at %3.</source>
        <translation>位于 %2 的%1：其尾焰会喷到位于 %3 的方块。</translation>
    </message>
    <message>
        <source>%1 at %2: it would shoot the block at %3.</source>
        <translation>位于 %2 的%1：它会打中位于 %3 的方块。</translation>
    </message>
    <message>
        <source>Power is %1 short: with everything on, the ship draws %2 and supplies %3.</source>
        <translation>电力缺 %1：全部开启时飞船耗电 %2，供电 %3。</translation>
    </message>
    <message>
        <source>The ship has no cockpit.</source>
        <translation>飞船没有驾驶舱。</translation>
    </message>
    <message>
        <source>%1: the thrust misses the centre of mass by %2, and turns the ship with %3.</source>
        <translation>%1：推力偏离质心 %2，以 %3 的力矩使飞船转动。</translation>
    </message>
    <message>
        <source>%1 at %2: no sealed room lies beside it. The air escapes through %3.</source>
        <translation>位于 %2 的%1：旁边没有密封舱室。空气从 %3 泄出。</translation>
    </message>
    <message>
        <source>%1 at %2: no sealed room lies beside it.</source>
        <translation>位于 %2 的%1：旁边没有密封舱室。</translation>
    </message>
    <message>
        <source>Power cannot be judged: the catalogue lacks the figures of some blocks.</source>
        <translation>无法判断电力：目录缺少某些方块的数据。</translation>
    </message>
    <message>
        <source>Air cannot be judged: the catalogue does not say whether some blocks are airtight.</source>
        <translation>无法判断气密性：目录未说明某些方块是否气密。</translation>
    </message>
    <message>
        <source>A sealed room of %1 at %2.</source>
        <translation>位于 %2 的密封舱室，容积 %1。</translation>
    </message>
    <message>
        <source>This spot is open to space.</source>
        <translation>此处与太空相通。</translation>
    </message>
    <message>
        <source>The air escapes along the line. Its way is narrowest at %1.</source>
        <translation>空气沿这条线泄出，最窄处在 %1。</translation>
    </message>
    <message>
        <source>The ship can be built from this stock.</source>
        <translation>现有库存足以建造这艘飞船。</translation>
    </message>
    <message>
        <source>The ship cannot be built from this stock. Blocks short: %1</source>
        <translation>现有库存不足以建造这艘飞船。缺少的方块：%1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>错误：%1。警告：%2。</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when it slides to %3.</source>
        <translation>“%1”滑动到 %3 时会撞到“%2”。</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when it turns to %3.</source>
        <translation>“%1”转到 %3 时会撞到“%2”。</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when “%3” slides to %4.</source>
        <translation>“%3”滑动到 %4 时，“%1”会撞到“%2”。</translation>
    </message>
    <message>
        <source>“%1” hits “%2” when “%3” turns to %4.</source>
        <translation>“%3”转到 %4 时，“%1”会撞到“%2”。</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <extracomment>A cell, and the body that it is in.</extracomment>
        <translation>“%2”的 %1</translation>
    </message>
    <message>
        <source>%1 at %2: its exhaust hits “%3”.</source>
        <translation>位于 %2 的%1：其尾焰会喷到“%3”。</translation>
    </message>
    <message>
        <source>%1 at %2: it would shoot “%3”.</source>
        <translation>位于 %2 的%1：它会打中“%3”。</translation>
    </message>
    <message>
        <source>Loose pieces: %L1</source>
        <translation>松脱部分：%L1</translation>
    </message>
    <message>
        <source>Thrusters whose exhaust is blocked: %L1</source>
        <translation>喷口被挡的推进器：%L1</translation>
    </message>
    <message>
        <source>Guns that would shoot the ship: %L1</source>
        <translation>会击中本船的火炮：%L1</translation>
    </message>
    <message>
        <source>Materials that are short: %L1</source>
        <translation>不足的材料：%L1</translation>
    </message>
    <message>
        <source>Directions without thrust: %L1</source>
        <translation>没有推力的方向：%L1</translation>
    </message>
    <message>
        <source>Directions whose thrust turns the ship: %L1</source>
        <translation>推力会使飞船转动的方向：%L1</translation>
    </message>
    <message>
        <source>Cockpits without a sealed room: %L1</source>
        <translation>没有密封舱室的驾驶舱：%L1</translation>
    </message>
    <message>
        <source>Joints that collide: %L1</source>
        <translation>发生碰撞的关节：%L1</translation>
    </message>
    <message>
        <source>Problems of one kind: %L1</source>
        <translation>同类问题：%L1</translation>
    </message>
    <message>
        <source>%1 at %2: it is not in a sealed room. The air escapes through %3.</source>
        <translation>位于 %2 的%1：不在密封舱室内。空气从 %3 泄出。</translation>
    </message>
    <message>
        <source>%1 at %2: it is not in a sealed room.</source>
        <translation>位于 %2 的%1：不在密封舱室内。</translation>
    </message>
    <message>
        <source>Connection cannot be judged near a mod&apos;s block, whose size is not known. Pieces that may hold on to one: %1, the first at %2.</source>
        <translation>模组方块的尺寸未知，无法判断其附近的连接。可能附着在模组方块上的部分：%1，第一个位于 %2。</translation>
    </message>
    <message>
        <source>Power is %1 short: at full load, the ship draws %2 and supplies %3.</source>
        <translation>电力缺 %1：满负荷时飞船耗电 %2，供电 %3。</translation>
    </message>
    <message>
        <source>%1 at %2: its flame may damage “%3”.</source>
        <translation>位于 %2 的%1：其尾焰可能损坏“%3”。</translation>
    </message>
    <message>
        <source>%1 at %2: its flame may damage the block at %3.</source>
        <translation>位于 %2 的%1：其尾焰可能损坏位于 %3 的方块。</translation>
    </message>
    <message>
        <source>%1, the ship cannot lift off: it is %2 too heavy for its upward thrust.</source>
        <extracomment>%1 is &quot;On Mars&quot;, for example.</extracomment>
        <translation>%1，飞船无法起飞：比向上推力所能承受的重 %2。</translation>
    </message>
    <message>
        <source>The ship has hydrogen thrusters, but nothing that stores or makes hydrogen.</source>
        <translation>飞船有氢气推进器，但没有储存或制造氢气的设备。</translation>
    </message>
    <message>
        <source>The ship has no gyroscope, so it cannot turn.</source>
        <translation>飞船没有陀螺仪，因此无法转向。</translation>
    </message>
    <message>
        <source>Air vents without a sealed room: %L1</source>
        <translation>没有密封舱室的通风口：%L1</translation>
    </message>
    <message>
        <source>Thrusters whose flame may damage the ship: %L1</source>
        <translation>尾焰可能损坏飞船的推进器：%L1</translation>
    </message>
    <message>
        <source>Power and flight cannot be judged. Blocks of mods, whose figures are not known: %1.</source>
        <translation>无法判断电力和飞行。数据未知的模组方块：%1。</translation>
    </message>
    <message>
        <source>Air cannot be judged near a mod&apos;s block, whose size and airtightness are not known.</source>
        <translation>模组方块的尺寸和气密性未知，无法判断其附近的气密性。</translation>
    </message>
    <message>
        <source>No joint or connector holds “%1”, but the figures count it as part of the ship.</source>
        <translation>没有关节或连接器固定“%1”，但各项数据仍将其计入飞船。</translation>
    </message>
    <message>
        <source>Grids that nothing holds: %L1</source>
        <translation>未固定的网格：%L1</translation>
    </message>
    <message>
        <source>The ship cannot be built from this stock. Kinds of component or ingot that are short: %1</source>
        <translation>现有库存不足以建造这艘飞船。缺少的组件和锭：%1 种</translation>
    </message>
    <message>
        <source>“%1” overlaps “%2”.</source>
        <translation>“%1”与“%2”重叠。</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Limit Shapes</source>
        <translation>限制形状</translation>
    </message>
    <message numerus="yes">
        <source>Space Engineers lacks the shape of %Ln block(s). Replace each by the nearest shape that it has?</source>
        <translation>
            <numerusform>Space Engineers 中没有 %Ln 个方块的形状。要分别替换为游戏中最接近的形状吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
</context>
<context>
    <name>ReaderText</name>
    <message>
        <source>The mesh reader crashed on this file, which is probably damaged.</source>
        <translation>网格读取器在读取此文件时崩溃，文件可能已损坏。</translation>
    </message>
    <message>
        <source>Reading the mesh was stopped after %1 s. The file is probably damaged.</source>
        <translation>读取网格模型在 %1 秒后被中止。文件可能已损坏。</translation>
    </message>
    <message>
        <source>The mesh reader cannot be started: %1</source>
        <translation>无法启动网格读取器：%1</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Hullwright ended before this work was saved. What you leave for later is offered again at the next start, and in the File menu.</source>
        <translation>Hullwright 在这些工作保存之前就退出了。留待以后的内容会在下次启动时再次提示，也可在“文件”菜单中找到。</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>丢弃(&amp;D)…</translation>
    </message>
    <message>
        <source>Last changed on %1 at %2</source>
        <translation>最后修改于 %1 %2</translation>
    </message>
    <message>
        <source>This work cannot be recovered.</source>
        <translation>这项工作无法恢复。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Blocks: %L1</source>
        <translation>方块：%L1</translation>
    </message>
</context>
<context>
    <name>RecoveryFeature</name>
    <message>
        <source>Crash recovery is not working, so save often</source>
        <translation>崩溃恢复未在工作，请经常保存</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>Look for ships that were open when Hullwright last crashed.</source>
        <translation>查找 Hullwright 上次崩溃时打开着的飞船。</translation>
    </message>
    <message>
        <source>Looking for unsaved work</source>
        <translation>正在查找未保存的工作</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>Discard Unsaved Work</source>
        <translation>丢弃未保存的工作</translation>
    </message>
    <message>
        <source>Delete this work for good?</source>
        <translation>要永久删除这项工作吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Crash recovery is behind</source>
        <translation>崩溃恢复滞后</translation>
    </message>
    <message>
        <source>The latest edits are not on the disk yet. A crash now would lose them.</source>
        <translation>最近的编辑尚未写入磁盘。此时崩溃会丢失这些编辑。</translation>
    </message>
</context>
<context>
    <name>RendererText</name>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>显卡驱动拒绝了一个着色器：%1</translation>
    </message>
    <message>
        <source>The graphics driver does not offer OpenGL 3.3.</source>
        <translation>显卡驱动不支持 OpenGL 3.3。</translation>
    </message>
    <message>
        <source>The graphics driver was reset.</source>
        <translation>显卡驱动已重置。</translation>
    </message>
    <message>
        <source>The graphics driver is out of memory.</source>
        <translation>显卡驱动的内存不足。</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of %1 × %2 pixels.</source>
        <translation>显卡驱动无法绘制 %1 × %2 像素的图片。</translation>
    </message>
</context>
<context>
    <name>RepeatDialog</name>
    <message>
        <source>Repeat in a Row</source>
        <translation>成排重复</translation>
    </message>
    <message>
        <source>Lays copies of the selection one after another.</source>
        <translation>将选区的副本依次排开。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>&amp;Copies:</source>
        <translation>副本数(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Gap between them:</source>
        <translation>间隔(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Towards:</source>
        <translation>方向(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Size: %1</source>
        <translation>尺寸：%1</translation>
    </message>
    <message>
        <source>Mass: %1 empty, %2 loaded</source>
        <translation>质量：空载 %1，满载 %2</translation>
    </message>
    <message>
        <source>Centre of mass, loaded: %1</source>
        <translation>质心（满载）：%1</translation>
    </message>
    <message>
        <source>Centre of mass, empty: %1</source>
        <translation>质心（空载）：%1</translation>
    </message>
    <message>
        <source>Inertia: pitch %1, yaw %2, roll %3</source>
        <translation>转动惯量：俯仰 %1，偏航 %2，滚转 %3</translation>
    </message>
    <message>
        <source>Power: %1 supplied, %2 drawn</source>
        <translation>电力：供电 %1，耗电 %2</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>力矩</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>库存</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>  Not listed: %1 more. --json lists them all.</source>
        <translation>  另有 %1 项未列出。--json 会全部列出。</translation>
    </message>
    <message>
        <source>Sealed rooms: %1, with %2</source>
        <translation>密封舱室：%1，共 %2</translation>
    </message>
    <message>
        <source>error: %1 [%2]</source>
        <translation>错误：%1 [%2]</translation>
    </message>
    <message>
        <source>warning: %1 [%2]</source>
        <translation>警告：%1 [%2]</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>其他形状</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The ship has no thrusters.</source>
        <translation>飞船没有推进器。</translation>
    </message>
    <message>
        <source>Atmospheric thrusters need air: see --planet.</source>
        <translation>大气推进器需要空气：参见 --planet。</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Ingot</source>
        <translation>锭</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>需要</translation>
    </message>
</context>
<context>
    <name>SceneObjects</name>
    <message>
        <source>The file has no named objects, so the ship is one body.</source>
        <translation>文件中没有带名称的对象，因此飞船只有一个实体。</translation>
    </message>
</context>
<context>
    <name>SectionFeature</name>
    <message>
        <source>Section</source>
        <translation>剖视</translation>
    </message>
    <message>
        <source>Cut the ship open. Tools touch only what is shown.</source>
        <translation>剖开飞船。工具只作用于显示的部分。</translation>
    </message>
    <message>
        <source>Show One More Layer</source>
        <translation>多显示一层</translation>
    </message>
    <message>
        <source>Cut One Layer Deeper</source>
        <translation>再剖深一层</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>外角</translation>
    </message>
    <message>
        <source>Inverse corner</source>
        <translation>内角</translation>
    </message>
    <message>
        <source>Half block</source>
        <translation>半块</translation>
    </message>
    <message>
        <source>Quarter block</source>
        <translation>四分之一块</translation>
    </message>
    <message>
        <source>Three-quarter block</source>
        <translation>四分之三块</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>横梁</translation>
    </message>
    <message>
        <source>Quarter slope</source>
        <translation>四分之一斜面</translation>
    </message>
    <message>
        <source>Three-quarter slope</source>
        <translation>四分之三斜面</translation>
    </message>
    <message>
        <source>Bevelled corner</source>
        <translation>倒角</translation>
    </message>
    <message>
        <source>Half slope</source>
        <translation>半斜面</translation>
    </message>
    <message>
        <source>Half corner</source>
        <translation>半角</translation>
    </message>
    <message>
        <source>Middle corner</source>
        <translation>中段角</translation>
    </message>
    <message>
        <source>Square corner</source>
        <translation>方角</translation>
    </message>
    <message>
        <source>Inverse square corner</source>
        <translation>内方角</translation>
    </message>
    <message>
        <source>Half-slope corner</source>
        <translation>半斜面角</translation>
    </message>
    <message>
        <source>Sloped half corner</source>
        <translation>倾斜半角</translation>
    </message>
    <message>
        <source>Sloped corner</source>
        <translation>斜角</translation>
    </message>
    <message>
        <source>Raised sloped corner</source>
        <translation>抬高斜角</translation>
    </message>
    <message>
        <source>Square sloped corner</source>
        <translation>方形斜角</translation>
    </message>
    <message>
        <source>Slope transition</source>
        <translation>斜面过渡</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Round slope</source>
        <translation>圆弧斜面</translation>
    </message>
    <message>
        <source>Round corner</source>
        <translation>圆弧外角</translation>
    </message>
    <message>
        <source>Round inverse corner</source>
        <translation>圆弧内角</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>薄板</translation>
    </message>
    <message>
        <source>Centre panel</source>
        <translation>居中薄板</translation>
    </message>
    <message>
        <source>Half panel</source>
        <translation>半薄板</translation>
    </message>
    <message>
        <source>Half centre panel</source>
        <translation>居中半薄板</translation>
    </message>
    <message>
        <source>Quarter panel</source>
        <translation>四分之一薄板</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧板</translation>
    </message>
    <message>
        <source>Sloped panel</source>
        <translation>斜板</translation>
    </message>
    <message>
        <source>Half sloped panel</source>
        <translation>半斜板</translation>
    </message>
    <message>
        <source>Round panel</source>
        <translation>圆弧板</translation>
    </message>
    <message>
        <source>Round corner panel</source>
        <translation>圆弧角板</translation>
    </message>
    <message>
        <source>Round side panel</source>
        <translation>圆弧侧板</translation>
    </message>
    <message>
        <source>Round inverse corner panel</source>
        <translation>圆弧内角板</translation>
    </message>
    <message>
        <source>%1, base</source>
        <translation>%1，底段</translation>
    </message>
    <message>
        <source>%1, tip</source>
        <translation>%1，尖段</translation>
    </message>
    <message>
        <source>%1, middle</source>
        <translation>%1，中段</translation>
    </message>
    <message>
        <source>%1, narrow</source>
        <translation>%1，窄</translation>
    </message>
    <message>
        <source>%1, side</source>
        <translation>%1，侧面</translation>
    </message>
    <message>
        <source>%1, half</source>
        <translation>%1，半宽</translation>
    </message>
    <message>
        <source>%1, inverted</source>
        <translation>%1，反向</translation>
    </message>
    <message>
        <source>%1, mirrored</source>
        <translation>%1，镜像</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1，左</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1，右</translation>
    </message>
    <message>
        <source>%1, piece %2</source>
        <translation>%1，第 %2 段</translation>
    </message>
    <message>
        <source>Slopes %1×1</source>
        <translation>斜面 %1×1</translation>
    </message>
    <message>
        <source>Corners %1×1</source>
        <translation>角 %1×1</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Round shapes</source>
        <translation>圆弧形状</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>薄板</translation>
    </message>
</context>
<context>
    <name>ShipCodecText</name>
    <message>
        <source>A ship holds at most %1 attachments, of %2 MiB in all.</source>
        <translation>一艘飞船最多容纳 %1 个附件，总计 %2 MiB。</translation>
    </message>
    <message>
        <source>The file is damaged: a block of several cells near %1, %2, %3 is not whole.</source>
        <translation>文件已损坏：%1, %2, %3 附近有一个多格方块不完整。</translation>
    </message>
</context>
<context>
    <name>ShipFormatText</name>
    <message>
        <source>Blocks of several cells that were not whole were left out.</source>
        <translation>不完整的多格方块已被略去。</translation>
    </message>
    <message>
        <source>Hullwright ship</source>
        <translation>Hullwright 飞船</translation>
    </message>
    <message>
        <source>Its liveries, finishes and picture settings cannot be read, and are not used. %1</source>
        <translation>无法读取其涂装、表面质感和图片设置，因此未使用。%1</translation>
    </message>
</context>
<context>
    <name>StockText</name>
    <message>
        <source>Line %1: &quot;%2&quot; is not a block type of this ship&apos;s catalogue.</source>
        <translation>第 %1 行：“%2”不是此飞船目录中的方块类型。</translation>
    </message>
    <message>
        <source>Other unknown types: %1</source>
        <translation>其他未知类型：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mass from 0 to a billion tonnes.</source>
        <translation>“%1”不是 0 到 10 亿吨之间的质量。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a component, an ingot or a block type of this ship.</source>
        <translation>第 %1 行：“%2”不是组件、锭或这艘飞船的方块类型。</translation>
    </message>
</context>
<context>
    <name>SymmetryFeature</name>
    <message>
        <source>Mirror Port and Starboard</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror Up and Down</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Mirror Fore and Aft</source>
        <translation>前后镜像</translation>
    </message>
    <message>
        <source>Every tool also works on the other side of this plane.</source>
        <translation>每个工具同时作用于此平面的另一侧。</translation>
    </message>
    <message>
        <source>Centre the Planes on the Ship</source>
        <translation>将镜像面对准飞船中心</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Symmetry on</source>
        <translation>开启对称</translation>
    </message>
    <message>
        <source>Symmetry off</source>
        <translation>关闭对称</translation>
    </message>
    <message>
        <source>Centre mirror planes</source>
        <translation>镜像面居中</translation>
    </message>
    <message>
        <source>Mo&amp;ve Mirror Planes</source>
        <translation>移动镜像面(&amp;V)</translation>
    </message>
    <message>
        <source>Drag a mirror plane through the middle of a cell or between two.</source>
        <translation>拖动镜像面，使其穿过格子中心或位于两格之间。</translation>
    </message>
    <message>
        <source>&amp;Mirror One Half…</source>
        <translation>镜像一半(&amp;M)…</translation>
    </message>
    <message>
        <source>Replace one half of the ship by the other&apos;s mirror image.</source>
        <translation>用飞船一半的镜像替换另一半。</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>The table has no header row that names the columns %1.</source>
        <translation>表格没有写明列 %1 的表头行。</translation>
    </message>
    <message>
        <source>The header names this column twice.</source>
        <translation>表头中此列出现了两次。</translation>
    </message>
    <message>
        <source>The row has too many values.</source>
        <translation>该行的值过多。</translation>
    </message>
    <message>
        <source>A quoted value is not closed where it should be.</source>
        <translation>带引号的值没有在应有的位置闭合。</translation>
    </message>
    <message>
        <source>The row has %1 values, but the header names %2. Put quotes around a value that holds the separator.</source>
        <translation>该行有 %1 个值，但表头有 %2 列。请给含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，%2 列：%3</translation>
    </message>
    <message>
        <source>The value is missing.</source>
        <translation>缺少该值。</translation>
    </message>
</context>
<context>
    <name>ToolControlsFeature</name>
    <message>
        <source>Tool &amp;Options</source>
        <translation>工具选项(&amp;O)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Draw into empty cells.</source>
        <translation>在空格子中绘制。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Remove the blocks that are drawn over.</source>
        <translation>移除画过的方块。</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>上色</translation>
    </message>
    <message>
        <source>Colour the blocks that are drawn over.</source>
        <translation>给画过的方块上色。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Exchange the blocks that are drawn over for the chosen one.</source>
        <translation>将画过的方块换成所选方块。</translation>
    </message>
    <message>
        <source>Next Drawing Mode</source>
        <translation>下一种绘制模式</translation>
    </message>
    <message>
        <source>By Box</source>
        <translation>按长方体</translation>
    </message>
    <message>
        <source>Select by dragging a box across the ship.</source>
        <translation>在飞船上拖出长方体来选择。</translation>
    </message>
    <message>
        <source>By Rectangle</source>
        <translation>按矩形</translation>
    </message>
    <message>
        <source>Select all that lies behind a rectangle on the screen.</source>
        <translation>选择屏幕上矩形后方的一切。</translation>
    </message>
    <message>
        <source>By Connection</source>
        <translation>按连通</translation>
    </message>
    <message>
        <source>Select a whole connected piece.</source>
        <translation>选择相连的一整块。</translation>
    </message>
    <message>
        <source>By Colour</source>
        <translation>按颜色</translation>
    </message>
    <message>
        <source>Select every block of one colour.</source>
        <translation>选择同一颜色的所有方块。</translation>
    </message>
    <message>
        <source>By Type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>Select every block of one type.</source>
        <translation>选择同一类型的所有方块。</translation>
    </message>
    <message>
        <source>Shell Only</source>
        <translation>仅外壳</translation>
    </message>
    <message>
        <source>Draw the walls, and leave the inside.</source>
        <translation>只画外壁，内部留空。</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>加大笔刷</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>减小笔刷</translation>
    </message>
    <message>
        <source>Plain Cubes</source>
        <translation>仅立方体</translation>
    </message>
    <message>
        <source>Draw in cubes, and fit no slopes to the surface.</source>
        <translation>只用立方体绘制，不为表面拟合斜面。</translation>
    </message>
</context>
<context>
    <name>ToolOptionsText</name>
    <message>
        <source>Brush radius</source>
        <translation>笔刷半径</translation>
    </message>
    <message>
        <source>Radius: </source>
        <translation>半径：</translation>
    </message>
</context>
<context>
    <name>TracedPicture</name>
    <message>
        <source>A traced picture may have %L1 pixels, as 4096 × 4096 has.</source>
        <translation>光线追踪图片最多可有 %L1 个像素，即 4096 × 4096。</translation>
    </message>
</context>
<context>
    <name>TypeFinder</name>
    <message>
        <source>&quot;%1&quot; could be the type &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>“%1”可能是类型“%2”或“%3”。</translation>
    </message>
    <message>
        <source>There is no block type “%1” that is one cell large.</source>
        <translation>没有只占一格的方块类型“%1”。</translation>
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
        <translation>网格或 .vox 输入：为每个有名称的对象建立一个实体</translation>
    </message>
</context>
<context>
    <name>VoxReader</name>
    <message>
        <source>The colour index 0 means an empty cell. Voxels that have it, and were left out: %1.</source>
        <translation>颜色索引 0 表示空单元格。使用该索引而被略去的体素：%1。</translation>
    </message>
</context>
<context>
    <name>VoxSceneText</name>
    <message>
        <source>The file is damaged: a model is %1 cells long, and the format allows %2.</source>
        <translation>文件已损坏：某个模型长 %1 格，而该格式只允许 %2 格。</translation>
    </message>
    <message>
        <source>The file is damaged: a model claims %1 voxels, but holds %2.</source>
        <translation>文件已损坏：某个模型声称有 %1 个体素，实际为 %2 个。</translation>
    </message>
    <message>
        <source>The file is damaged: it has no main chunk.</source>
        <translation>文件已损坏：没有主数据块。</translation>
    </message>
    <message>
        <source>The file is cut short: it has %1 of its %2 bytes.</source>
        <translation>文件不完整：应有 %2 字节，只有 %1 字节。</translation>
    </message>
    <message>
        <source>This is not a MagicaVoxel file.</source>
        <translation>这不是 MagicaVoxel 文件。</translation>
    </message>
    <message>
        <source>The file is damaged: a model has no size.</source>
        <translation>文件已损坏：某个模型没有尺寸。</translation>
    </message>
    <message>
        <source>The file holds no model.</source>
        <translation>文件中没有模型。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged: a part of it ends before its contents do.</source>
        <translation>文件不完整或已损坏：其中一部分在内容结束前就中断了。</translation>
    </message>
</context>
<context>
    <name>VoxWriterText</name>
    <message>
        <source>The format holds %1 colours; the ship&apos;s %2 were reduced to fit.</source>
        <translation>该格式只能容纳 %1 种颜色；飞船的 %2 种颜色已被缩减。</translation>
    </message>
    <message>
        <source>The format does not hold the block size, which is %1 m.</source>
        <translation>该格式不保存方块尺寸（%1 m）。</translation>
    </message>
    <message>
        <source>The ship is too large for this format, which ends at 2 GiB.</source>
        <translation>飞船对该格式来说过大，其上限为 2 GiB。</translation>
    </message>
    <message>
        <source>The format has no block types but hull, glass and light. Blocks that kept only their colour: %1.</source>
        <translation>该格式只有船体、玻璃和灯三种方块类型。只保留了颜色的方块：%1。</translation>
    </message>
    <message>
        <source>The format has no shapes. Blocks of other shapes that became cubes: %1.</source>
        <translation>此格式不支持形状。变为立方体的其他形状方块：%1。</translation>
    </message>
</context>
<context>
    <name>XmlReader</name>
    <message>
        <source>The XML declares a document type. Blueprints have none, and entities are not expanded.</source>
        <translation>该 XML 声明了文档类型。蓝图没有文档类型，实体也不会被展开。</translation>
    </message>
    <message>
        <source>This is not XML, so it is not a blueprint.</source>
        <translation>这不是 XML，因此不是蓝图。</translation>
    </message>
    <message>
        <source>There is more text after the end of the XML.</source>
        <translation>XML 结束之后还有多余的文本。</translation>
    </message>
    <message>
        <source>The XML stops before its end: the file is cut short.</source>
        <translation>XML 未完就中断了：文件不完整。</translation>
    </message>
    <message>
        <source>The XML is not well formed at “%1”.</source>
        <translation>XML 在“%1”处格式不正确。</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 levels deep.</source>
        <translation>XML 嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>The element “%1” is closed as “%2”.</source>
        <translation>元素“%1”却以“%2”闭合。</translation>
    </message>
    <message>
        <source>“%1” does not start with a character reference that XML knows.</source>
        <translation>“%1”的开头不是 XML 认识的字符引用。</translation>
    </message>
</context>
<context>
    <name>XmlValueText</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
</context>
<context>
    <name>hw::AsymmetryFeature</name>
    <message>
        <source>Show Where the Sides &amp;Differ</source>
        <translation>显示两侧的差异(&amp;D)</translation>
    </message>
    <message>
        <source>Highlight the blocks whose mirror image is missing or different.</source>
        <translation>高亮镜像缺失或不同的方块。</translation>
    </message>
    <message>
        <source>The sides are the same.</source>
        <translation>两侧完全相同。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) differ from the other side.</source>
        <translation>
            <numerusform>有 %Ln 格与另一侧不同。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::BevelTool</name>
    <message>
        <source>Bevel</source>
        <translation>倒角</translation>
    </message>
    <message>
        <source>There is no sharp edge to bevel there.</source>
        <translation>那里没有可倒角的锐边。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Bevel of %1</source>
        <translation>倒角 %1</translation>
    </message>
    <message>
        <source>All sharp edges of the selection</source>
        <translation>选区的所有锐边</translation>
    </message>
    <message>
        <source>Drag farther for a wider bevel · Esc: cancel</source>
        <translation>继续拖动以加宽倒角 · Esc：取消</translation>
    </message>
    <message>
        <source>Click or drag an edge, or the selection for all of its edges</source>
        <translation>点击或拖动一条边，或点击选区以处理它的所有边</translation>
    </message>
    <message>
        <source>Cut a sharp edge back to a slope.</source>
        <translation>把锐边切成斜面。</translation>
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
        <translation>%1 × %2 × %3 格</translation>
    </message>
    <message>
        <source>Thrust: %1 kN</source>
        <translation>推力：%1 kN</translation>
    </message>
    <message>
        <source>Supplies %1 MW</source>
        <translation>供电 %1 MW</translation>
    </message>
    <message>
        <source>Draws %1 kW</source>
        <translation>耗电 %1 kW</translation>
    </message>
    <message>
        <source>Holds %1 kg</source>
        <translation>载货 %1 kg</translation>
    </message>
    <message>
        <source>Block types</source>
        <translation>方块类型</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Where the block points: a thruster&apos;s exhaust, a gun&apos;s fire</source>
        <translation>方块指向何处：推进器的尾焰、火炮的射向</translation>
    </message>
    <message>
        <source>Facing: %1</source>
        <translation>朝向：%1</translation>
    </message>
    <message>
        <source>Find a block</source>
        <translation>查找方块</translation>
    </message>
    <message>
        <source>Needs the paid pack %1</source>
        <translation>需要付费包 %1</translation>
    </message>
</context>
<context>
    <name>hw::BlueprintDialog</name>
    <message>
        <source>&amp;Strip owner ids and the player’s name</source>
        <translation>去除所有者 ID 和玩家名称(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove the stale bp.sbcB5, which the game would load instead</source>
        <translation>删除过期的 bp.sbcB5，否则游戏会加载它(&amp;R)</translation>
    </message>
    <message>
        <source>Export Blueprint</source>
        <translation>导出蓝图</translation>
    </message>
    <message>
        <source>The game lists the blueprints in SpaceEngineers/Blueprints/local.</source>
        <translation>游戏会列出 SpaceEngineers/Blueprints/local 中的蓝图。</translation>
    </message>
    <message>
        <source>Large (2.5 m blocks)</source>
        <translation>大型（2.5 m 方块）</translation>
    </message>
    <message>
        <source>Small (0.5 m blocks)</source>
        <translation>小型（0.5 m 方块）</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>In &amp;folder:</source>
        <translation>所在文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>网格(&amp;G)：</translation>
    </message>
    <message>
        <source>Su&amp;mmary:</source>
        <translation>摘要(&amp;M)：</translation>
    </message>
    <message>
        <source>The blueprint “%1” already exists in this folder. Replace it?</source>
        <translation>此文件夹中已有蓝图“%1”。要替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Folder of Blueprints</source>
        <translation>蓝图文件夹</translation>
    </message>
    <message>
        <source>The blueprint needs a name.</source>
        <translation>蓝图需要一个名称。</translation>
    </message>
    <message>
        <source>This folder does not exist.</source>
        <translation>此文件夹不存在。</translation>
    </message>
    <message>
        <source>Writes bp.sbc and thumb.png into its folder “%1”.</source>
        <translation>将 bp.sbc 和 thumb.png 写入其文件夹“%1”。</translation>
    </message>
    <message>
        <source>Working out the summary…</source>
        <translation>正在生成摘要…</translation>
    </message>
    <message>
        <source>Blocks that keep their own settings: %L1.</source>
        <translation>保留自身设置的方块：%L1。</translation>
    </message>
    <message>
        <source>New blocks: %L1.</source>
        <translation>新方块：%L1。</translation>
    </message>
    <message>
        <source>Nothing is substituted or lost.</source>
        <translation>没有任何内容被替代或丢失。</translation>
    </message>
</context>
<context>
    <name>hw::BodiesFeature</name>
    <message>
        <source>Bodies</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>New Body</source>
        <translation>新建实体</translation>
    </message>
    <message>
        <source>Add an empty body below the active one, and work in it.</source>
        <translation>在当前实体下添加一个空实体，并在其中编辑。</translation>
    </message>
    <message>
        <source>Body from Selection</source>
        <translation>由选区建立实体</translation>
    </message>
    <message>
        <source>Move the selected blocks into a body of their own.</source>
        <translation>把选中的方块移入一个独立的实体。</translation>
    </message>
    <message>
        <source>Duplicate Body</source>
        <translation>创建实体副本</translation>
    </message>
    <message>
        <source>Place a copy that has blocks of its own.</source>
        <translation>放置一个拥有独立方块的副本。</translation>
    </message>
    <message>
        <source>Place Linked Copies</source>
        <translation>放置关联副本</translation>
    </message>
    <message>
        <source>Place copies that share the body&apos;s blocks, so that an edit changes all.</source>
        <translation>放置共用该实体方块的副本，修改一个即修改全部。</translation>
    </message>
    <message>
        <source>Mirrored Linked Copy</source>
        <translation>镜像关联副本</translation>
    </message>
    <message>
        <source>Add a linked copy on the other side of the ship.</source>
        <translation>在飞船另一侧添加一个关联副本。</translation>
    </message>
    <message>
        <source>Unlink Body</source>
        <translation>解除实体关联</translation>
    </message>
    <message>
        <source>Give the body blocks that no other shares.</source>
        <translation>让该实体拥有不与其他实体共用的方块。</translation>
    </message>
    <message>
        <source>Merge into Parent</source>
        <translation>合并到父实体</translation>
    </message>
    <message>
        <source>Move the body&apos;s blocks into its parent, and remove the body.</source>
        <translation>把该实体的方块移入父实体，并移除该实体。</translation>
    </message>
    <message>
        <source>Delete Body</source>
        <translation>删除实体</translation>
    </message>
    <message>
        <source>Delete the body and all below it.</source>
        <translation>删除该实体及其下的所有实体。</translation>
    </message>
    <message>
        <source>Rename Body</source>
        <translation>重命名实体</translation>
    </message>
    <message>
        <source>Hide Body</source>
        <translation>隐藏实体</translation>
    </message>
    <message>
        <source>Lock Body</source>
        <translation>锁定实体</translation>
    </message>
    <message>
        <source>Isolate Body</source>
        <translation>孤立显示实体</translation>
    </message>
    <message>
        <source>Show only the body, those below it and their linked copies.</source>
        <translation>只显示该实体、其下的实体及它们的关联副本。</translation>
    </message>
    <message>
        <source>Move Up the List</source>
        <translation>在列表中上移</translation>
    </message>
    <message>
        <source>Move Down the List</source>
        <translation>在列表中下移</translation>
    </message>
    <message>
        <source>Where layers overlap, the lower one in the list wins.</source>
        <translation>图层重叠处，列表中靠下的图层优先。</translation>
    </message>
    <message>
        <source>Open MagicaVoxel Scene as Bodies…</source>
        <translation>将 MagicaVoxel 场景作为实体打开…</translation>
    </message>
    <message>
        <source>Open a .vox file with a body for each named object.</source>
        <translation>打开 .vox 文件，并为每个有名称的对象建立一个实体。</translation>
    </message>
    <message>
        <source>Open MagicaVoxel Scene as Bodies</source>
        <translation>将 MagicaVoxel 场景作为实体打开</translation>
    </message>
    <message>
        <source>MagicaVoxel (*.vox)</source>
        <translation>MagicaVoxel (*.vox)</translation>
    </message>
    <message>
        <source>Working in “%1” · Isolated</source>
        <translation>正在编辑“%1” · 孤立显示</translation>
    </message>
    <message>
        <source>Working in “%1”</source>
        <translation>正在编辑“%1”</translation>
    </message>
</context>
<context>
    <name>hw::BodyEditor</name>
    <message>
        <source>New body</source>
        <translation>新建实体</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Body from selection</source>
        <translation>由选区建立实体</translation>
    </message>
    <message>
        <source>Place linked copy</source>
        <translation>放置关联副本</translation>
    </message>
    <message>
        <source>Duplicate body</source>
        <translation>创建实体副本</translation>
    </message>
    <message>
        <source>Mirrored linked copy</source>
        <translation>镜像关联副本</translation>
    </message>
    <message>
        <source>Unlink body</source>
        <translation>解除实体关联</translation>
    </message>
    <message>
        <source>Merge into parent</source>
        <translation>合并到父实体</translation>
    </message>
    <message>
        <source>Delete body</source>
        <translation>删除实体</translation>
    </message>
    <message>
        <source>Rename body</source>
        <translation>重命名实体</translation>
    </message>
    <message>
        <source>Hide body</source>
        <translation>隐藏实体</translation>
    </message>
    <message>
        <source>Show body</source>
        <translation>显示实体</translation>
    </message>
    <message>
        <source>Lock body</source>
        <translation>锁定实体</translation>
    </message>
    <message>
        <source>Unlock body</source>
        <translation>解锁实体</translation>
    </message>
    <message>
        <source>Isolate body</source>
        <translation>孤立显示实体</translation>
    </message>
    <message>
        <source>End isolation</source>
        <translation>结束孤立显示</translation>
    </message>
    <message>
        <source>Reorder bodies</source>
        <translation>调整实体顺序</translation>
    </message>
    <message>
        <source>Change parent</source>
        <translation>更改父实体</translation>
    </message>
    <message>
        <source>Change joint</source>
        <translation>更改关节</translation>
    </message>
</context>
<context>
    <name>hw::BodyPicker</name>
    <message>
        <source>Double-click “%1” to work in it.</source>
        <translation>双击“%1”以在其中编辑。</translation>
    </message>
</context>
<context>
    <name>hw::BodySummaryText</name>
    <message>
        <source>Select some blocks and make a body of them, or add an empty body and draw in it.</source>
        <translation>选中一些方块并由此建立实体，或添加一个空实体并在其中绘制。</translation>
    </message>
    <message>
        <source>A layer of “%1”.</source>
        <translation>“%1”的图层。</translation>
    </message>
    <message>
        <source>A grid of its own.</source>
        <translation>独立的网格。</translation>
    </message>
    <message numerus="yes">
        <source>It shares its blocks with %n linked body(s).</source>
        <translation>
            <numerusform>它与 %n 个关联实体共用方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its mirror image moves with it.</source>
        <translation>它的镜像会随之移动。</translation>
    </message>
    <message numerus="yes">
        <source>It wins %Ln cell(s), shown in blue, from layers higher in the list.</source>
        <translation>
            <numerusform>它覆盖了列表中靠上图层的 %Ln 个单元格（蓝色）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It loses %Ln cell(s), shown in red, to layers lower in the list.</source>
        <translation>
            <numerusform>它有 %Ln 个单元格（红色）被列表中靠下的图层覆盖。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::BrushTool</name>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>Drag to draw with a ball · Shift: erase · Alt: pick</source>
        <translation>拖动以用球形绘制 · Shift：擦除 · Alt：拾取</translation>
    </message>
    <message>
        <source>Draw freehand with a ball.</source>
        <translation>用球形笔刷自由绘制。</translation>
    </message>
</context>
<context>
    <name>hw::CageDrag</name>
    <message>
        <source>Size of the end</source>
        <translation>端面大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size in %</source>
        <translation>大小（%）</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
</context>
<context>
    <name>hw::ColorCodeField</name>
    <message>
        <source>Colour code</source>
        <translation>颜色代码</translation>
    </message>
    <message>
        <source>The colour as six hexadecimal digits</source>
        <translation>以六位十六进制数表示的颜色</translation>
    </message>
</context>
<context>
    <name>hw::ColorPicker</name>
    <message>
        <source>Colour picker</source>
        <translation>取色器</translation>
    </message>
    <message>
        <source>The arrow keys change the colour, and with Shift its hue.</source>
        <translation>方向键调整颜色，按住 Shift 调整色相。</translation>
    </message>
</context>
<context>
    <name>hw::ColorsPanel</name>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Colours of the palette</source>
        <translation>调色板中的颜色</translation>
    </message>
    <message>
        <source>This ship&apos;s colours</source>
        <translation>此飞船的颜色</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP 调色板 (*.gpl)</translation>
    </message>
    <message>
        <source>Open Palette…</source>
        <translation>打开调色板…</translation>
    </message>
    <message>
        <source>Open Palette</source>
        <translation>打开调色板</translation>
    </message>
    <message>
        <source>Save Palette…</source>
        <translation>保存调色板…</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>保存调色板</translation>
    </message>
    <message>
        <source>Forget Palette</source>
        <translation>移除调色板</translation>
    </message>
    <message>
        <source>Take the palette that is shown off the list. Its file stays.</source>
        <translation>从列表中移除当前显示的调色板，其文件会保留。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour Picker</source>
        <translation>取色器</translation>
    </message>
    <message>
        <source>Mix any colour, in place of the palette.</source>
        <translation>代替调色板，调出任意颜色。</translation>
    </message>
    <message>
        <source>Finishes…</source>
        <translation>表面质感…</translation>
    </message>
    <message>
        <source>Set how rough the ship&apos;s paint and metal are, and how strongly it glows.</source>
        <translation>设置飞船漆面和金属的粗糙度以及发光强度。</translation>
    </message>
</context>
<context>
    <name>hw::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>输入您想做的事</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command matches. Try fewer words, or other ones.</source>
        <translation>没有匹配的命令。请减少或更换关键词。</translation>
    </message>
</context>
<context>
    <name>hw::DecalFeature</name>
    <message>
        <source>Emblem from Image…</source>
        <translation>从图像创建徽标…</translation>
    </message>
    <message>
        <source>Choose an image for the Decal tool.</source>
        <translation>为贴花工具选择图像。</translation>
    </message>
    <message>
        <source>The text of the decal</source>
        <translation>贴花的文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Height in blocks</source>
        <translation>高度（方块）</translation>
    </message>
    <message>
        <source>Height: </source>
        <translation>高度：</translation>
    </message>
    <message>
        <source>How many blocks of a raised decal lie along one of the hull&apos;s</source>
        <translation>船体的一个方块对应凸起贴花的几个方块</translation>
    </message>
    <message>
        <source>Finer: </source>
        <translation>细分：</translation>
    </message>
    <message>
        <source>Choose an Emblem</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Text, then Return</source>
        <translation>输入文字后回车</translation>
    </message>
</context>
<context>
    <name>hw::DecalTool</name>
    <message>
        <source>Type the text above the ship first, or choose an image.</source>
        <translation>请先在飞船上方输入文字，或选择图像。</translation>
    </message>
    <message>
        <source>Paint decal</source>
        <translation>涂绘贴花</translation>
    </message>
    <message>
        <source>No block there was changed. Choose a colour that differs from the hull&apos;s.</source>
        <translation>那里没有方块被更改。请选择与船体不同的颜色。</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>Raise decal</source>
        <translation>凸起贴花</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Click the hull, or drag for the height · %1: turn</source>
        <translation>点击船体，或拖动以设定高度 · %1：转动</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>贴花</translation>
    </message>
    <message>
        <source>Put text or an emblem on the hull. It reads the right way on both sides.</source>
        <translation>在船体上添加文字或徽标。两侧的阅读方向都正确。</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>涂绘</translation>
    </message>
    <message>
        <source>Paint the decal on the hull&apos;s own blocks.</source>
        <translation>把贴花涂在船体自身的方块上。</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>凸起</translation>
    </message>
    <message>
        <source>Raise the decal from the hull, as a body of finer blocks.</source>
        <translation>用更细的方块做成实体，使贴花凸出船体。</translation>
    </message>
    <message>
        <source>Painted text needs a height of 5 to be read.</source>
        <translation>涂绘的文字需要高度达到 5 才能辨认。</translation>
    </message>
</context>
<context>
    <name>hw::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The ship changed meanwhile, so nothing was done.</source>
        <translation>飞船在此期间发生了变化，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it in the Outliner, or work in another body.</source>
        <translation>“%1”已隐藏。请在大纲中显示它，或改为编辑其他实体。</translation>
    </message>
</context>
<context>
    <name>hw::DrawingTool</name>
    <message>
        <source>Click a block to take its type, shape, turn and colour</source>
        <translation>点击方块以拾取其类型、形状、朝向和颜色</translation>
    </message>
    <message>
        <source>Nothing was added: no cell there is both empty and shown.</source>
        <translation>未添加任何方块：那里没有既空着又显示着的格子。</translation>
    </message>
    <message>
        <source>No block there was changed.</source>
        <translation>那里没有方块被更改。</translation>
    </message>
</context>
<context>
    <name>hw::EraseTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click or drag to erase · Alt: pick</source>
        <translation>点击或拖动以擦除 · Alt：拾取</translation>
    </message>
    <message>
        <source>Remove blocks.</source>
        <translation>移除方块。</translation>
    </message>
</context>
<context>
    <name>hw::FigureSlider</name>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>hw::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>No wall goes all round that layer. To recolour blocks, choose the Paint mode.</source>
        <translation>该层四周没有完整的围墙。若要给方块换色，请选择上色模式。</translation>
    </message>
    <message>
        <source>Click a floor or a wall to lay one layer on it, out to the walls around it</source>
        <translation>点击地板或墙面，在其上铺一层，直到四周的墙</translation>
    </message>
    <message>
        <source>Click to change all the joined blocks of one type and colour · Alt: pick</source>
        <translation>点击以更改相连的同类型同颜色方块 · Alt：拾取</translation>
    </message>
    <message>
        <source>Flood joined blocks of one kind, or a walled layer of empty cells.</source>
        <translation>填充相连的同类方块，或有围墙的一层空格子。</translation>
    </message>
</context>
<context>
    <name>hw::FitTool</name>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>There are no stairs there to fit a slope to.</source>
        <translation>那里没有可拟合为斜面的阶梯。</translation>
    </message>
    <message>
        <source>Drag over stairs, and release to turn them into slopes · Esc: cancel</source>
        <translation>拖过阶梯，松开后将其变为斜面 · Esc：取消</translation>
    </message>
    <message>
        <source>Brush over the stairs of a hull, to turn them into shallow slopes.</source>
        <translation>刷过船体的阶梯，将其变为平缓的斜面。</translation>
    </message>
</context>
<context>
    <name>hw::FittingFeature</name>
    <message>
        <source>F&amp;it</source>
        <translation>拟合(&amp;I)</translation>
    </message>
    <message>
        <source>Turn the stairs of the selection, or of the whole ship, into smooth slopes.</source>
        <translation>将选区或整艘飞船的阶梯变为平滑的斜面。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>There are no stairs to fit a slope to.</source>
        <translation>没有可拟合为斜面的阶梯。</translation>
    </message>
</context>
<context>
    <name>hw::FleetDialog</name>
    <message>
        <source>Fleet</source>
        <translation>舰队</translation>
    </message>
    <message>
        <source>&amp;Another Ship…</source>
        <translation>另一艘飞船(&amp;A)…</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>楔形</translation>
    </message>
    <message>
        <source>Line abreast</source>
        <translation>横队</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>纵队</translation>
    </message>
    <message>
        <source>Flat grid</source>
        <translation>平面方阵</translation>
    </message>
    <message>
        <source>Stacked grid</source>
        <translation>立体方阵</translation>
    </message>
    <message>
        <source> × the ship&apos;s size</source>
        <translation> × 飞船大小</translation>
    </message>
    <message>
        <source>&amp;Ship:</source>
        <translation>飞船(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Copies:</source>
        <translation>副本数(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Formation:</source>
        <translation>编队(&amp;F)：</translation>
    </message>
    <message>
        <source>S&amp;pacing:</source>
        <translation>间距(&amp;P)：</translation>
    </message>
    <message>
        <source>This ship</source>
        <translation>此飞船</translation>
    </message>
</context>
<context>
    <name>hw::FlightPage</name>
    <message>
        <source>Thrust by direction of travel</source>
        <translation>各行进方向的推力</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>力矩</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>电力</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>供电</translation>
    </message>
    <message>
        <source>Power demand</source>
        <translation>耗电</translation>
    </message>
    <message>
        <source>Moments of inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>Pitch inertia</source>
        <translation>俯仰惯量</translation>
    </message>
    <message>
        <source>Yaw inertia</source>
        <translation>偏航惯量</translation>
    </message>
    <message>
        <source>Roll inertia</source>
        <translation>滚转惯量</translation>
    </message>
    <message>
        <source>With full cargo holds</source>
        <translation>货舱满载</translation>
    </message>
    <message>
        <source>Show centre of mass and thrust</source>
        <translation>显示质心和推力</translation>
    </message>
    <message>
        <source>Show plumes and lines of fire</source>
        <translation>显示尾焰和射线</translation>
    </message>
    <message>
        <source>Thrust, acceleration, and torque about the centre of mass.
Choose a row to see its line of thrust.</source>
        <translation>推力、加速度，以及绕质心的力矩。
选择一行可查看其推力线。</translation>
    </message>
    <message>
        <source>Acceleration in metres per second squared</source>
        <translation>加速度，单位为米每二次方秒</translation>
    </message>
    <message>
        <source>The demand is with everything on.</source>
        <translation>耗电量按全部开启计算。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>%1 empty, %2 loaded</source>
        <translation>空载 %1，满载 %2</translation>
    </message>
    <message>
        <source>Power is %1 short.</source>
        <translation>电力缺 %1。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pitch: %1
Yaw: %2
Roll: %3</source>
        <translation>俯仰：%1
偏航：%2
滚转：%3</translation>
    </message>
    <message>
        <source>Count the cargo in the centre of mass, the acceleration and the inertia.</source>
        <translation>将货物计入质心、加速度和转动惯量。</translation>
    </message>
    <message>
        <source>Draw the centre of mass, and the line of thrust of the chosen row.</source>
        <translation>绘制质心，以及所选行的推力线。</translation>
    </message>
    <message>
        <source>Draw the space that thrusters and guns need. Red is blocked.</source>
        <translation>绘制推进器和火炮所需的空间。红色表示受阻。</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>A kind of thruster, its thrust here, and its thrust at best.</extracomment>
        <translation>%1：%2，最高 %3</translation>
    </message>
    <message>
        <source>Where the ship flies</source>
        <translation>飞船的飞行地点</translation>
    </message>
    <message>
        <source>Air and gravity change the thrust, and decide whether the ship lifts off.</source>
        <translation>空气和重力会改变推力，并决定飞船能否起飞。</translation>
    </message>
    <message>
        <source>Thrust and acceleration. In the game, thrusters never turn a ship.</source>
        <translation>推力和加速度。在游戏中，推进器不会使飞船转动。</translation>
    </message>
    <message>
        <source>The demand is with everything on, except the weaker of opposite thrusters.</source>
        <translation>耗电量按全部开启计算，但方向相反的推进器中较弱的一组不计。</translation>
    </message>
    <message>
        <source>Atmospheric thrusters need air: choose a planet above.</source>
        <translation>大气推进器需要空气：请在上方选择行星。</translation>
    </message>
</context>
<context>
    <name>hw::GameBlocksPanel</name>
    <message>
        <source>%1 × %2 × %3 cells</source>
        <translation>%1 × %2 × %3 格</translation>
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
        <translation>需要付费包 %1</translation>
    </message>
    <message>
        <source>Hide paid packs</source>
        <translation>隐藏付费包</translation>
    </message>
    <message>
        <source>Find a block of Space Engineers</source>
        <translation>查找 Space Engineers 方块</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>Large grid</source>
        <translation>大网格</translation>
    </message>
    <message>
        <source>Small grid</source>
        <translation>小网格</translation>
    </message>
    <message>
        <source>List only the blocks of the base game</source>
        <translation>仅列出游戏本体的方块</translation>
    </message>
    <message>
        <source>Blocks of Space Engineers</source>
        <translation>Space Engineers 的方块</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Paid: %1</source>
        <translation>付费：%1</translation>
    </message>
    <message>
        <source>No block matches.</source>
        <translation>没有匹配的方块。</translation>
    </message>
    <message>
        <source>This body is a large grid. Small blocks need a block size of 0.5 m.</source>
        <translation>此实体是大网格。小方块需要 0.5 m 的方块尺寸。</translation>
    </message>
    <message>
        <source>This body is a small grid. Large blocks need a block size of 2.5 m.</source>
        <translation>此实体是小网格。大方块需要 2.5 m 的方块尺寸。</translation>
    </message>
    <message>
        <source>This ship is limited to other shapes.</source>
        <translation>这艘飞船仅限使用其他形状。</translation>
    </message>
    <message>
        <source>Block to place: %1</source>
        <translation>要放置的方块：%1</translation>
    </message>
</context>
<context>
    <name>hw::GhostPreview</name>
    <message>
        <source>Mass: %1</source>
        <translation>质量：%1</translation>
    </message>
    <message>
        <source>The centre of mass moves %1</source>
        <translation>质心移动 %1</translation>
    </message>
    <message>
        <source>%1 acceleration: %2 → %3</source>
        <translation>%1加速度：%2 → %3</translation>
    </message>
    <message>
        <source>%1 torque: %2 → %3</source>
        <translation>%1力矩：%2 → %3</translation>
    </message>
    <message>
        <source>Spare power: %1 → %2</source>
        <translation>剩余电力：%1 → %2</translation>
    </message>
    <message>
        <source>PCU: %1</source>
        <translation>PCU：%1</translation>
    </message>
    <message>
        <source>Gyroscopes: %1 → %2</source>
        <translation>陀螺仪：%1 → %2</translation>
    </message>
    <message>
        <source>Spare lift: %1 → %2</source>
        <translation>剩余升力：%1 → %2</translation>
    </message>
</context>
<context>
    <name>hw::Hangar</name>
    <message>
        <source>This kind of object needs a later release of Hullwright.</source>
        <translation>这类对象需要较新版本的 Hullwright。</translation>
    </message>
    <message numerus="yes">
        <source>Fleet of %n ship(s)</source>
        <translation>
            <numerusform>%n 艘飞船的舰队</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet of %1 × %2</source>
        <translation>舰队：%1 × %2</translation>
    </message>
    <message>
        <source>Human figure</source>
        <translation>人形</translation>
    </message>
    <message>
        <source>Unknown object</source>
        <translation>未知对象</translation>
    </message>
    <message>
        <source>Add to hangar</source>
        <translation>添加到机库</translation>
    </message>
    <message>
        <source>Remove from hangar</source>
        <translation>从机库移除</translation>
    </message>
    <message>
        <source>Empty the hangar</source>
        <translation>清空机库</translation>
    </message>
</context>
<context>
    <name>hw::HangarFiles</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>The hangar&apos;s %L1 MiB of memory are taken. Remove other objects to show this one.</source>
        <translation>机库的 %L1 MiB 内存已用完。请移除其他对象以显示此对象。</translation>
    </message>
</context>
<context>
    <name>hw::HangarPanel</name>
    <message>
        <source>Objects in the hangar</source>
        <translation>机库中的对象</translation>
    </message>
    <message>
        <source>Show object</source>
        <translation>显示对象</translation>
    </message>
    <message>
        <source>Hide object</source>
        <translation>隐藏对象</translation>
    </message>
    <message>
        <source>Rename object</source>
        <translation>重命名对象</translation>
    </message>
    <message>
        <source>It is saved as it is, unless you choose Empty the Hangar.</source>
        <translation>除非选择“清空机库”，否则它会原样保存。</translation>
    </message>
    <message>
        <source>Add other ships, references to build over, or a figure for scale.</source>
        <translation>添加其他飞船、供参照建造的模型，或用于比例的人形。</translation>
    </message>
    <message>
        <source>Images are shown with less detail, to fit the hangar&apos;s memory.</source>
        <translation>为适应机库的内存，图像以较低的细节显示。</translation>
    </message>
</context>
<context>
    <name>hw::HangarTool</name>
    <message>
        <source>Move object</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>Turn object</source>
        <translation>转动对象</translation>
    </message>
    <message>
        <source>Click an object of the hangar to select it · Esc: done</source>
        <translation>点击机库中的对象以选中 · Esc：完成</translation>
    </message>
    <message>
        <source>Arrange the hangar</source>
        <translation>摆放机库</translation>
    </message>
    <message>
        <source>Drag an arrow to move by whole blocks, or an arc to turn · Shift: finely · Arrow keys: nudge · Delete: remove · Esc: done</source>
        <translation>拖动箭头按整块移动，拖动弧线旋转 · Shift：微调 · 方向键：轻移 · Delete：移除 · Esc：完成</translation>
    </message>
</context>
<context>
    <name>hw::JointPage</name>
    <message>
        <source>The least value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The present value</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>Kind of joint</source>
        <translation>关节类型</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑轨</translation>
    </message>
    <message>
        <source>The body&apos;s axis that it turns about or slides along</source>
        <translation>实体绕其转动或沿其滑动的轴</translation>
    </message>
    <message>
        <source>Change joint</source>
        <translation>更改关节</translation>
    </message>
    <message>
        <source>Pose the joint</source>
        <translation>调整关节姿态</translation>
    </message>
    <message>
        <source>Pose joint</source>
        <translation>调整关节</translation>
    </message>
    <message>
        <source>The pivot, in the body&apos;s blocks to starboard</source>
        <translation>轴心：向右舷的实体方块数</translation>
    </message>
    <message>
        <source>The pivot, in the body&apos;s blocks up</source>
        <translation>轴心：向上的实体方块数</translation>
    </message>
    <message>
        <source>The pivot, in the body&apos;s blocks aft</source>
        <translation>轴心：向船尾的实体方块数</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>移动轴心</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿态</translation>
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
        <translation>直线</translation>
    </message>
    <message>
        <source>Release to draw the line · Ctrl: keep to an axis · Esc: cancel</source>
        <translation>松开以画出直线 · Ctrl：沿坐标轴 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag from one end to the other · Shift: erase · Alt: pick</source>
        <translation>从一端拖到另一端 · Shift：擦除 · Alt：拾取</translation>
    </message>
    <message>
        <source>Draw a strut or a stripe between two cells.</source>
        <translation>在两个格子之间画支杆或条纹。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
</context>
<context>
    <name>hw::LiveriesPanel</name>
    <message>
        <source>Liveries</source>
        <translation>涂装</translation>
    </message>
    <message>
        <source>A livery shows the ship in other paint, and leaves its blocks as they are. Make one, and then change any of its paints.</source>
        <translation>涂装以其他涂料显示飞船，而不改变方块。先新建一个，再更改其中的任意涂料。</translation>
    </message>
    <message>
        <source>The ship&apos;s paints, and what the livery makes of them</source>
        <translation>飞船的涂料及其在涂装中的效果</translation>
    </message>
    <message>
        <source>New Livery</source>
        <translation>新建涂装</translation>
    </message>
    <message>
        <source>Delete Livery</source>
        <translation>删除涂装</translation>
    </message>
    <message>
        <source>Own paint</source>
        <translation>原有涂料</translation>
    </message>
</context>
<context>
    <name>hw::LoftDrag</name>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>hw::LoftFeature</name>
    <message>
        <source>“%1” is now plain blocks, and no longer a loft. To keep the loft, undo and draw in a new body.</source>
        <translation>“%1”现在是普通方块，不再是放样。若要保留放样，请撤销并在新实体中绘制。</translation>
    </message>
</context>
<context>
    <name>hw::LoftTool</name>
    <message>
        <source>Loft</source>
        <translation>放样</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>A loft needs two stations.</source>
        <translation>放样至少需要两个站面。</translation>
    </message>
    <message>
        <source>Edit loft</source>
        <translation>编辑放样</translation>
    </message>
    <message>
        <source>%1 wide, %2 high, %3 from the nose</source>
        <translation>宽 %1，高 %2，距船首 %3</translation>
    </message>
    <message>
        <source>Shift: both sides · Esc: cancel</source>
        <translation>Shift：两侧 · Esc：取消</translation>
    </message>
    <message>
        <source>Release to make the loft · Esc: cancel</source>
        <translation>松开以生成放样 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag out the hull&apos;s plan or side. Its length runs fore and aft</source>
        <translation>拖出船体的平面或侧面。其长度沿首尾方向</translation>
    </message>
    <message>
        <source>Drag a dot · The buttons above change this station · Delete: remove it</source>
        <translation>拖动圆点 · 上方按钮更改此站面 · Delete：移除</translation>
    </message>
    <message>
        <source>Drag a white dot to shape a station, or a blue one to add one · Drag elsewhere: new loft</source>
        <translation>拖动白点调整站面，拖动蓝点添加站面 · 在别处拖动：新建放样</translation>
    </message>
    <message>
        <source>Draw a hull from cross-sections along its length, and drag them into shape.</source>
        <translation>用沿长度排列的横截面绘制船体，并拖动它们来塑形。</translation>
    </message>
    <message>
        <source>Box Section</source>
        <translation>矩形截面</translation>
    </message>
    <message>
        <source>Give the chosen station of the loft, or all, four square corners.</source>
        <translation>使放样的所选站面或全部站面有四个直角。</translation>
    </message>
    <message>
        <source>Chamfered</source>
        <translation>切角</translation>
    </message>
    <message>
        <source>Give the chosen station of the loft, or all, eight corners.</source>
        <translation>使放样的所选站面或全部站面有八个角。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Make the chosen station of the loft, or all, an ellipse.</source>
        <translation>使放样的所选站面或全部站面成为椭圆。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Stand the chosen station of the loft, or all, on a corner.</source>
        <translation>使放样的所选站面或全部站面成为菱形。</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Curve the loft&apos;s run aft of the chosen station, or all runs.</source>
        <translation>使所选站面之后的一段或全部各段成为曲线。</translation>
    </message>
</context>
<context>
    <name>hw::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Sh&amp;ip</source>
        <translation>飞船(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Main Toolbar</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or install Mesa&apos;s software renderer. The commands info, convert, render and check work without it.</source>
        <translation>编辑器需要 OpenGL 3.3，而此显示器不支持。请更新显卡驱动，或安装 Mesa 软件渲染器。info、convert、render 和 check 命令无需它即可使用。</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>欢迎页(&amp;W)</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>There was not enough memory to finish the last action</source>
        <translation>内存不足，未能完成上一个操作</translation>
    </message>
    <message>
        <source>Save the ship, and close other ships or lower the memory for undo in Preferences.</source>
        <translation>请保存飞船，并关闭其他飞船或在首选项中调低撤销所用内存。</translation>
    </message>
</context>
<context>
    <name>hw::ManualPane</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>hw::MaterialsPage</name>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>库存</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>Load Stock List…</source>
        <translation>载入库存清单…</translation>
    </message>
    <message>
        <source>Compare the ship with a CSV file that has the columns type and count.</source>
        <translation>将飞船与含有 type 和 count 列的 CSV 文件比较。</translation>
    </message>
    <message>
        <source>Forget Stock List</source>
        <translation>移除库存清单</translation>
    </message>
    <message>
        <source>Export Bill of Materials…</source>
        <translation>导出物料清单…</translation>
    </message>
    <message>
        <source>Write the blocks by type and shape as a CSV file.</source>
        <translation>按类型和形状将方块写成 CSV 文件。</translation>
    </message>
    <message>
        <source>Load Stock…</source>
        <translation>载入库存…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Load a stock list to see what is short.</source>
        <translation>载入库存清单以查看缺少什么。</translation>
    </message>
    <message>
        <source>Load Stock List</source>
        <translation>载入库存清单</translation>
    </message>
    <message>
        <source>Stock lists (*.csv *.tsv *.txt)</source>
        <translation>库存清单 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Export Bill of Materials</source>
        <translation>导出物料清单</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>逗号分隔值 (*.csv)</translation>
    </message>
    <message>
        <source>%1 materials</source>
        <translation>%1 物料</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写出 %1</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Ingots</source>
        <translation>锭</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>需要</translation>
    </message>
</context>
<context>
    <name>hw::MeshExportDialog</name>
    <message>
        <source>Export Mesh</source>
        <translation>导出网格模型</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Blocks:</source>
        <translation>方块(&amp;B)：</translation>
    </message>
    <message>
        <source>The whole ship</source>
        <translation>整艘飞船</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>&amp;Up axis:</source>
        <translation>向上的轴(&amp;U)：</translation>
    </message>
    <message>
        <source>Usual for the format</source>
        <translation>该格式的惯例</translation>
    </message>
    <message>
        <source>&amp;Print size:</source>
        <translation>打印尺寸(&amp;P)：</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>1 mm a block</source>
        <translation>每方块 1 mm</translation>
    </message>
    <message>
        <source>Along the longest side.</source>
        <translation>沿最长的一边。</translation>
    </message>
    <message>
        <source>&amp;Watertight</source>
        <translation>水密(&amp;W)</translation>
    </message>
    <message>
        <source>A closed surface without T-junctions. STL and 3MF always are.</source>
        <translation>没有 T 形接点的封闭表面。STL 和 3MF 总是水密的。</translation>
    </message>
    <message>
        <source>&amp;Outer surface only</source>
        <translation>仅外表面(&amp;O)</translation>
    </message>
    <message>
        <source>Leave out the walls of sealed rooms.</source>
        <translation>略去密封舱室的内壁。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>Width, height and length: %L1 × %L2 × %L3 mm</source>
        <translation>宽、高、长：%L1 × %L2 × %L3 mm</translation>
    </message>
    <message>
        <source>Width, height and length: %L1 × %L2 × %L3 m</source>
        <translation>宽、高、长：%L1 × %L2 × %L3 m</translation>
    </message>
    <message>
        <source>The active body and those below it</source>
        <translation>当前实体及其下的实体</translation>
    </message>
    <message>
        <source>&amp;Device models</source>
        <translation>设备模型(&amp;D)</translation>
    </message>
    <message>
        <source>Thrusters, guns and other devices in their true form, and not as boxes.</source>
        <translation>推进器、火炮等设备以真实外形而非方盒导出。</translation>
    </message>
    <message>
        <source>Fo&amp;r:</source>
        <translation>用于(&amp;R)：</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>任意程序</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>3D 打印</translation>
    </message>
    <message>
        <source>Sets the choices below, and the names and axes that the program expects.</source>
        <translation>设定下面的选项，以及该程序所需的命名和坐标轴。</translation>
    </message>
    <message>
        <source>&amp;Nose points:</source>
        <translation>船头朝向(&amp;N)：</translation>
    </message>
    <message>
        <source>Usual for the program</source>
        <translation>该程序的惯例</translation>
    </message>
    <message>
        <source>Fore (-Z)</source>
        <translation>船首（-Z）</translation>
    </message>
    <message>
        <source>Aft (+Z)</source>
        <translation>船尾（+Z）</translation>
    </message>
    <message>
        <source>Port (-X)</source>
        <translation>左舷（-X）</translation>
    </message>
    <message>
        <source>Starboard (+X)</source>
        <translation>右舷（+X）</translation>
    </message>
    <message>
        <source>Ori&amp;gin:</source>
        <translation>原点(&amp;G)：</translation>
    </message>
    <message>
        <source>As in the editor</source>
        <translation>与编辑器相同</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the base</source>
        <translation>底面中心</translation>
    </message>
    <message>
        <source>The centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>&amp;Levels of detail:</source>
        <translation>细节层次(&amp;L)：</translation>
    </message>
    <message>
        <source>Each has at most half the triangles of the one before.</source>
        <translation>每一级的三角形数至多为上一级的一半。</translation>
    </message>
    <message>
        <source>&amp;Collision:</source>
        <translation>碰撞(&amp;C)：</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Convex pieces</source>
        <translation>凸块</translation>
    </message>
    <message>
        <source>One simple mesh</source>
        <translation>一个简单网格</translation>
    </message>
    <message>
        <source>Colours in an &amp;atlas</source>
        <translation>颜色放入图集(&amp;A)</translation>
    </message>
    <message>
        <source>Small textures in place of many materials: one draw call a body, and one for glass.</source>
        <translation>用小纹理代替众多材质：每个实体一次绘制调用，玻璃另加一次。</translation>
    </message>
    <message>
        <source>Unwra&amp;p</source>
        <translation>展开 UV(&amp;P)</translation>
    </message>
    <message>
        <source>Texture coordinates for painting and light maps.</source>
        <translation>用于绘制和光照贴图的纹理坐标。</translation>
    </message>
    <message>
        <source>No&amp;zzle:</source>
        <translation>喷嘴(&amp;Z)：</translation>
    </message>
    <message>
        <source>Thinner walls are warned of.</source>
        <translation>壁厚小于此值时会警告。</translation>
    </message>
    <message>
        <source>Fi&amp;laments:</source>
        <translation>耗材数(&amp;L)：</translation>
    </message>
    <message>
        <source>All colours, not for slicers</source>
        <translation>全部颜色，切片软件不读取</translation>
    </message>
    <message>
        <source>Bodies as &amp;separate objects</source>
        <translation>实体作为独立对象(&amp;S)</translation>
    </message>
    <message>
        <source>To print moving parts by themselves. Layers stay with their host.</source>
        <translation>用于单独打印活动部件。图层随其宿主。</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>三角形：%1</translation>
    </message>
    <message>
        <source>Draw calls: %L1</source>
        <translation>绘制调用：%L1</translation>
    </message>
    <message>
        <source>Collision shapes: %L1</source>
        <translation>碰撞形状：%L1</translation>
    </message>
    <message>
        <source>Unwrapped for %L1 pixels</source>
        <translation>按 %L1 像素展开</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>文件：%1</translation>
    </message>
</context>
<context>
    <name>hw::MeshImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Reading the mesh…</source>
        <translation>正在读取网格模型…</translation>
    </message>
    <message>
        <source>As in the file (Y)</source>
        <translation>与文件相同 (Y)</translation>
    </message>
    <message>
        <source>As in the file (Z)</source>
        <translation>与文件相同 (Z)</translation>
    </message>
    <message>
        <source>&amp;Up axis:</source>
        <translation>向上的轴(&amp;U)：</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件相同</translation>
    </message>
    <message>
        <source>N&amp;ose points:</source>
        <translation>机头指向(&amp;O)：</translation>
    </message>
    <message>
        <source>Where the nose points in the file. The ship is turned so that it points fore.</source>
        <translation>文件中船首所指的方向。飞船会被转到船首朝前。</translation>
    </message>
    <message>
        <source>&amp;Fill:</source>
        <translation>填充(&amp;F)：</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>空心</translation>
    </message>
    <message>
        <source>&amp;Wall in blocks:</source>
        <translation>壁厚（方块数）(&amp;W)：</translation>
    </message>
    <message>
        <source>S&amp;mooth with slopes</source>
        <translation>用斜面平滑(&amp;M)</translation>
    </message>
    <message>
        <source>Put slopes and corners on steps.</source>
        <translation>在台阶处放上斜面和角。</translation>
    </message>
    <message>
        <source>Make s&amp;ymmetric:</source>
        <translation>使其对称(&amp;Y)：</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Odd width</source>
        <translation>奇数宽度</translation>
    </message>
    <message>
        <source>Even width</source>
        <translation>偶数宽度</translation>
    </message>
    <message>
        <source>Colou&amp;rs:</source>
        <translation>颜色数(&amp;R)：</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Block &amp;type:</source>
        <translation>方块类型(&amp;T)：</translation>
    </message>
    <message>
        <source>Open as &amp;New Ship</source>
        <translation>作为新飞船打开(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste into This Ship</source>
        <translation>粘贴到此飞船(&amp;P)</translation>
    </message>
    <message>
        <source>Making the blocks…</source>
        <translation>正在生成方块…</translation>
    </message>
    <message>
        <source>Blocks: %L1. Width, height and length: %L2 × %L3 × %L4.</source>
        <translation>方块：%L1。宽、高、长：%L2 × %L3 × %L4。</translation>
    </message>
    <message>
        <source>&amp;Longest side:</source>
        <translation>最长边(&amp;L)：</translation>
    </message>
    <message>
        <source>Blocks along the mesh&apos;s longest side.</source>
        <translation>沿网格模型最长一边的方块数。</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Turn &amp;Around</source>
        <translation>掉头(&amp;A)</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>向右转</translation>
    </message>
    <message>
        <source>S&amp;hapes:</source>
        <translation>形状(&amp;H)：</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>所有形状</translation>
    </message>
    <message>
        <source>Space Engineers&apos; shapes</source>
        <translation>Space Engineers 的形状</translation>
    </message>
    <message>
        <source>The four basic shapes</source>
        <translation>四种基本形状</translation>
    </message>
    <message>
        <source>Plain cubes</source>
        <translation>仅立方体</translation>
    </message>
    <message>
        <source>The shapes that are fitted to the mesh&apos;s surface.</source>
        <translation>用于拟合网格表面的形状。</translation>
    </message>
    <message>
        <source>&amp;Keep objects as bodies</source>
        <translation>将对象保留为实体(&amp;K)</translation>
    </message>
    <message>
        <source>Make a body of each named object, to hide, move and hinge it.</source>
        <translation>为每个有名称的对象建立一个实体，以便隐藏、移动和加装铰链。</translation>
    </message>
</context>
<context>
    <name>hw::MeshObjectList</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Checked objects become blocks. A click on one of several selected objects checks them all.</source>
        <translation>勾选的对象会变成方块。选中多个对象后，点击其中一个即可全部勾选。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>对象 %1</translation>
    </message>
</context>
<context>
    <name>hw::MeshPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Drag to turn the preview.</source>
        <translation>拖动以转动预览。</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>机头</translation>
    </message>
</context>
<context>
    <name>hw::Messages</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>hw::MirrorPlaneTool</name>
    <message>
        <source>Move mirror plane</source>
        <translation>移动镜像面</translation>
    </message>
    <message>
        <source>Drag an arrow or press the arrow keys to move a mirror plane by half cells · Esc: done</source>
        <translation>拖动箭头或按方向键，以半格为单位移动镜像面 · Esc：完成</translation>
    </message>
    <message>
        <source>Switch a mirror plane on first</source>
        <translation>请先开启一个镜像面</translation>
    </message>
    <message>
        <source>Between cells %1 and %2</source>
        <translation>在格子 %1 和 %2 之间</translation>
    </message>
    <message>
        <source>Through cell %1</source>
        <translation>穿过格子 %1</translation>
    </message>
    <message>
        <source>Move mirror planes</source>
        <translation>移动镜像面</translation>
    </message>
</context>
<context>
    <name>hw::MoveBodyTool</name>
    <message>
        <source>Move body</source>
        <translation>移动实体</translation>
    </message>
    <message>
        <source>Turn body</source>
        <translation>旋转实体</translation>
    </message>
    <message>
        <source>Click a body to move it · Esc: done</source>
        <translation>点击实体以移动它 · Esc：完成</translation>
    </message>
    <message>
        <source>Drag an arrow to move, or an arc to turn · Shift: finely · Ctrl: move the pivot · Arrow keys: nudge · Esc: done</source>
        <translation>拖动箭头移动，拖动弧线旋转 · Shift：微调 · Ctrl：移动轴心 · 方向键：轻移 · Esc：完成</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>移动轴心</translation>
    </message>
    <message>
        <source>Move and Turn</source>
        <translation>移动和旋转</translation>
    </message>
    <message>
        <source>Move and turn a body with a gizmo. Hold Ctrl to move its pivot.</source>
        <translation>用操纵器移动和旋转实体。按住 Ctrl 可移动其轴心。</translation>
    </message>
</context>
<context>
    <name>hw::MoveGizmo</name>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
</context>
<context>
    <name>hw::ObjectForm</name>
    <message>
        <source>Blocks to starboard</source>
        <translation>向右舷的方块数</translation>
    </message>
    <message>
        <source>Blocks up</source>
        <translation>向上的方块数</translation>
    </message>
    <message>
        <source>Blocks aft</source>
        <translation>向船尾的方块数</translation>
    </message>
    <message>
        <source>Pitch, in degrees</source>
        <translation>俯仰（度）</translation>
    </message>
    <message>
        <source>Yaw, in degrees</source>
        <translation>偏航（度）</translation>
    </message>
    <message>
        <source>Roll, in degrees</source>
        <translation>滚转（度）</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>Turn object</source>
        <translation>转动对象</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Blocks along the longest side</source>
        <translation>沿最长一边的方块数</translation>
    </message>
    <message>
        <source>Scale object</source>
        <translation>缩放对象</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Change opacity</source>
        <translation>更改不透明度</translation>
    </message>
    <message>
        <source>% opaque</source>
        <translation>% 不透明</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>Turn the image to be seen from starboard</source>
        <translation>转动图像，使其从右舷可见</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶面</translation>
    </message>
    <message>
        <source>Turn the image to be seen from above</source>
        <translation>转动图像，使其从上方可见</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Turn the image to be seen from ahead</source>
        <translation>转动图像，使其从前方可见</translation>
    </message>
</context>
<context>
    <name>hw::OutlineTool</name>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Far end in %</source>
        <translation>远端（%）</translation>
    </message>
    <message>
        <source>%1 deep, far end %2%</source>
        <translation>深 %1，远端 %2%</translation>
    </message>
    <message>
        <source>%1 long, at %2°</source>
        <translation>长 %1，角度 %2°</translation>
    </message>
    <message>
        <source>An outline needs three corners that are not in a line.</source>
        <translation>轮廓需要三个不共线的顶点。</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>No block there was changed.</source>
        <translation>那里没有方块被更改。</translation>
    </message>
    <message>
        <source>Click or press Return to revolve it about the yellow edge · Esc: cancel</source>
        <translation>点击或按回车，绕黄色边旋转 · Esc：取消</translation>
    </message>
    <message>
        <source>Move the pointer for the depth, then click · Left, Right: taper · Esc: cancel</source>
        <translation>移动指针设定深度，然后点击 · 左、右：锥化 · Esc：取消</translation>
    </message>
    <message>
        <source>Click the first corner, on a face or the work plane · Shift: cut · Ctrl: on a slanted face</source>
        <translation>在面或工作平面上点击第一个顶点 · Shift：切除 · Ctrl：在斜面上</translation>
    </message>
    <message>
        <source>Click each corner, then the first or Return · Ctrl: clean slopes · Backspace: take one back</source>
        <translation>依次点击顶点，再点击第一个或按回车 · Ctrl：规整斜率 · 退格：撤回一个</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Click out a polygon, and extrude or revolve it: a wing, a fin or a nacelle.</source>
        <translation>点出多边形，再挤出或旋转它：机翼、尾翼或吊舱。</translation>
    </message>
    <message>
        <source>Pull the outline out of its plane.</source>
        <translation>把轮廓从其平面中拉出。</translation>
    </message>
    <message>
        <source>Turn the outline about the line from its first corner to its last.</source>
        <translation>绕第一个顶点到最后一个顶点的连线旋转轮廓。</translation>
    </message>
    <message>
        <source>Both Ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Extrude the outline to both sides of its plane.</source>
        <translation>向平面的两侧挤出轮廓。</translation>
    </message>
</context>
<context>
    <name>hw::OutlinerPanel</name>
    <message>
        <source>Settings of the active body</source>
        <translation>当前实体的设置</translation>
    </message>
    <message>
        <source>Scroll the tabs</source>
        <translation>滚动标签页</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>挂点</translation>
    </message>
</context>
<context>
    <name>hw::OutlinerTree</name>
    <message>
        <source>Bodies</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Hidden. Click to show it.</source>
        <translation>已隐藏。点击以显示。</translation>
    </message>
    <message>
        <source>Click to hide it.</source>
        <translation>点击以隐藏。</translation>
    </message>
    <message>
        <source>Locked. Click to unlock it.</source>
        <translation>已锁定。点击以解锁。</translation>
    </message>
    <message>
        <source>Click to lock it.</source>
        <translation>点击以锁定。</translation>
    </message>
</context>
<context>
    <name>hw::PaintEditor</name>
    <message>
        <source>Finish</source>
        <translation>表面质感</translation>
    </message>
    <message>
        <source>The finish: how the paint treats light</source>
        <translation>表面质感：涂料对光线的反应</translation>
    </message>
</context>
<context>
    <name>hw::PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>上色</translation>
    </message>
    <message>
        <source>Click or drag to paint · Shift: erase · Alt: pick</source>
        <translation>点击或拖动以上色 · Shift：擦除 · Alt：拾取</translation>
    </message>
    <message>
        <source>Give blocks the chosen colour and finish.</source>
        <translation>为方块赋予所选的颜色和表面质感。</translation>
    </message>
</context>
<context>
    <name>hw::PaneCaptions</name>
    <message>
        <source>Work plane</source>
        <translation>工作平面</translation>
    </message>
    <message>
        <source>The work plane, on which this view draws. Its grip in another view moves it too.</source>
        <translation>此视图在该工作平面上绘制。也可在其他视图中拖动它的手柄。</translation>
    </message>
    <message>
        <source>From starboard</source>
        <translation>从右舷</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>从左舷</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>从上方</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>从下方</translation>
    </message>
    <message>
        <source>From aft</source>
        <translation>从船尾</translation>
    </message>
    <message>
        <source>From fore</source>
        <translation>从船首</translation>
    </message>
    <message>
        <source>%1, nose %2</source>
        <translation>%1，船首 %2</translation>
    </message>
</context>
<context>
    <name>hw::PanelGrip</name>
    <message>
        <source>Drag to move the panel</source>
        <translation>拖动以移动面板</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>关闭面板</translation>
    </message>
</context>
<context>
    <name>hw::PartLibrary</name>
    <message>
        <source>Engine pod</source>
        <translation>引擎吊舱</translation>
    </message>
    <message>
        <source>Main drive</source>
        <translation>主引擎</translation>
    </message>
    <message>
        <source>Steering cluster</source>
        <translation>姿控推进组</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>座舱盖</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>舰桥</translation>
    </message>
    <message>
        <source>Swept wing</source>
        <translation>后掠翼</translation>
    </message>
    <message>
        <source>Tail fin</source>
        <translation>尾翼</translation>
    </message>
    <message>
        <source>Twin cannon</source>
        <translation>双联炮</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>气闸</translation>
    </message>
    <message>
        <source>Cargo rack</source>
        <translation>货架</translation>
    </message>
    <message>
        <source>Landing skid</source>
        <translation>起落橇</translation>
    </message>
    <message>
        <source>Sensor mast</source>
        <translation>传感器桅杆</translation>
    </message>
    <message>
        <source>A part needs a name.</source>
        <translation>部件需要一个名称。</translation>
    </message>
    <message>
        <source>A part&apos;s name cannot hold a slash or begin with a full stop.</source>
        <translation>部件名称不能含有斜杠，也不能以句点开头。</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>名称过长。</translation>
    </message>
    <message>
        <source>The folder for parts cannot be made.</source>
        <translation>无法创建部件文件夹。</translation>
    </message>
    <message>
        <source>Gun turret</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>This system does not allow that name for a file.</source>
        <translation>此系统不允许使用该文件名。</translation>
    </message>
</context>
<context>
    <name>hw::PartsPanel</name>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Sa&amp;ve Selection as Part…</source>
        <translation>将选区存为部件(&amp;V)…</translation>
    </message>
    <message>
        <source>Load part</source>
        <translation>载入部件</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Save as Part</source>
        <translation>存为部件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>It will be in the Parts panel for every ship.</source>
        <translation>它将出现在每艘飞船的“部件”面板中。</translation>
    </message>
    <message>
        <source>You have a part called “%1” already. Replace it?</source>
        <translation>您已有名为“%1”的部件。要替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save part</source>
        <translation>保存部件</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Edit Part</source>
        <translation>编辑部件(&amp;E)</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>移到回收站(&amp;T)</translation>
    </message>
    <message>
        <source>Open Parts &amp;Folder</source>
        <translation>打开部件文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Keep the selection, or else the active body, in the Parts panel, to stamp on any ship.</source>
        <translation>把选区（没有选区时为当前实体）保存到部件面板，以便放置到任何飞船上。</translation>
    </message>
    <message>
        <source>Place as &amp;Linked Body</source>
        <translation>作为关联实体放置(&amp;L)</translation>
    </message>
</context>
<context>
    <name>hw::PasteTool</name>
    <message>
        <source>Drag an arrow or press the arrow keys · Return or click: put down · Space: follow the pointer · Esc: drop</source>
        <translation>拖动箭头或按方向键 · 回车或点击：放下 · 空格：跟随指针 · Esc：放弃</translation>
    </message>
    <message>
        <source>Click to put down · %1: turn · Arrow keys or Space: hold still and adjust · Esc: drop</source>
        <translation>点击以放下 · %1：转动 · 方向键或空格：固定并微调 · Esc：放弃</translation>
    </message>
    <message>
        <source>Nothing changed: those cells are hidden, or hold the same blocks already.</source>
        <translation>没有变化：那些格子被隐藏了，或已有相同的方块。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Put floating blocks down.</source>
        <translation>放下悬浮的方块。</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>正在旋转</translation>
    </message>
    <message numerus="yes">
        <source>This ship&apos;s shapes are limited, so %Ln block(s) took the nearest shape.</source>
        <translation>
            <numerusform>这艘飞船的形状受到限制，因此 %Ln 个方块改用了最接近的形状。</numerusform>
        </translation>
    </message>
    <message>
        <source>Body</source>
        <translation>实体</translation>
    </message>
</context>
<context>
    <name>hw::PickTool</name>
    <message>
        <source>Pick</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Take the type, shape, turn, colour and finish of a block.</source>
        <translation>拾取方块的类型、形状、朝向、颜色和表面质感。</translation>
    </message>
</context>
<context>
    <name>hw::PictureDialog</name>
    <message>
        <source>&amp;Transparent background</source>
        <translation>透明背景(&amp;T)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
</context>
<context>
    <name>hw::PicturePanel</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Preview size</source>
        <translation>预览尺寸</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>Paths of light for each pixel. More give a cleaner picture.</source>
        <translation>每个像素的光路数。越多，图片越干净。</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 次采样</translation>
    </message>
    <message>
        <source>Stop Tracing</source>
        <translation>停止追踪</translation>
    </message>
    <message>
        <source>Keep the picture as it is. Press again to go on.</source>
        <translation>保持图片现状。再按一次继续。</translation>
    </message>
    <message>
        <source>Save Traced Picture…</source>
        <translation>保存光线追踪图片…</translation>
    </message>
    <message>
        <source>Save Turntable…</source>
        <translation>保存转台动画…</translation>
    </message>
    <message>
        <source>Finished: %L1 samples</source>
        <translation>已完成：%L1 次采样</translation>
    </message>
    <message>
        <source>Stopped at %L1 samples</source>
        <translation>已停止于 %L1 次采样</translation>
    </message>
    <message>
        <source>Tracing: %L1 samples so far</source>
        <translation>正在追踪：已采样 %L1 次</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>Save Traced Picture</source>
        <translation>保存光线追踪图片</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1, with %2 × %3 pixels</source>
        <translation>已保存 %1，%2 × %3 像素</translation>
    </message>
    <message>
        <source>Save Turntable</source>
        <translation>保存转台动画</translation>
    </message>
    <message>
        <source>The ship turns once round before the present camera. Each frame is a numbered PNG file.</source>
        <translation>飞船在当前相机前旋转一周。每一帧是一个带编号的 PNG 文件。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>帧数(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Samples:</source>
        <translation>采样数(&amp;S)：</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>尺寸(&amp;Z)：</translation>
    </message>
    <message>
        <source>There are frames such as “%1” already.</source>
        <translation>已存在“%1”等帧文件。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Tracing the turntable</source>
        <translation>正在追踪转台动画</translation>
    </message>
    <message>
        <source>Saved the turntable, from %1 on</source>
        <translation>已保存转台动画，从 %1 开始</translation>
    </message>
</context>
<context>
    <name>hw::PictureSettingsPages</name>
    <message>
        <source>Picture settings</source>
        <translation>图片设置</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>The ship&apos;s own</source>
        <translation>飞船自带</translation>
    </message>
    <message>
        <source>Light:</source>
        <translation>光照：</translation>
    </message>
    <message>
        <source>Sun direction:</source>
        <translation>太阳方位：</translation>
    </message>
    <message>
        <source>Sun height:</source>
        <translation>太阳高度：</translation>
    </message>
    <message>
        <source>Sun strength:</source>
        <translation>太阳强度：</translation>
    </message>
    <message>
        <source>Shadow softness:</source>
        <translation>阴影柔和度：</translation>
    </message>
    <message>
        <source>Sky strength:</source>
        <translation>天空强度：</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>影棚</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>The sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Shadow on a floor</source>
        <translation>地面阴影</translation>
    </message>
    <message>
        <source>Background:</source>
        <translation>背景：</translation>
    </message>
    <message>
        <source>Colour of</source>
        <translation>颜色对象</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>天顶</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平线</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Saved cameras</source>
        <translation>已保存的相机</translation>
    </message>
    <message>
        <source>Choose a saved camera</source>
        <translation>选择已保存的相机</translation>
    </message>
    <message>
        <source>Save camera</source>
        <translation>保存相机</translation>
    </message>
    <message>
        <source>Save Camera</source>
        <translation>保存相机</translation>
    </message>
    <message>
        <source>The view is saved with the ship. It replaces a camera of the same name.</source>
        <translation>视角随飞船一起保存，并会替换同名相机。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>相机 %1</translation>
    </message>
    <message>
        <source>Delete camera</source>
        <translation>删除相机</translation>
    </message>
    <message>
        <source>Save Camera…</source>
        <translation>保存相机…</translation>
    </message>
    <message>
        <source>Delete Camera</source>
        <translation>删除相机</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Camera:</source>
        <translation>相机：</translation>
    </message>
    <message>
        <source>Exposure:</source>
        <translation>曝光：</translation>
    </message>
    <message>
        <source>Bloom:</source>
        <translation>光晕：</translation>
    </message>
    <message>
        <source>Depth of field:</source>
        <translation>景深：</translation>
    </message>
    <message>
        <source>With depth of field, click the picture where it should be sharp.</source>
        <translation>使用景深时，点击图片中应当清晰的位置。</translation>
    </message>
    <message>
        <source>The floor itself stays unseen.</source>
        <translation>地面本身不可见。</translation>
    </message>
    <message>
        <source>Scroll the tabs</source>
        <translation>滚动标签页</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
</context>
<context>
    <name>hw::PictureView</name>
    <message>
        <source>Traced picture</source>
        <translation>光线追踪图片</translation>
    </message>
</context>
<context>
    <name>hw::PlaceBodyTool</name>
    <message>
        <source>Click to put the body down · %1: turn · Esc: done</source>
        <translation>点击放下实体 · %1：旋转 · Esc：完成</translation>
    </message>
    <message>
        <source>Place body</source>
        <translation>放置实体</translation>
    </message>
</context>
<context>
    <name>hw::PlacePage</name>
    <message>
        <source>Metres per block</source>
        <translation>每个方块的米数</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Set block size</source>
        <translation>设置方块尺寸</translation>
    </message>
    <message>
        <source>Metres to starboard</source>
        <translation>向右舷的米数</translation>
    </message>
    <message>
        <source>Metres up</source>
        <translation>向上的米数</translation>
    </message>
    <message>
        <source>Metres aft</source>
        <translation>向船尾的米数</translation>
    </message>
    <message>
        <source>Pitch, in degrees</source>
        <translation>俯仰（度）</translation>
    </message>
    <message>
        <source>Yaw, in degrees</source>
        <translation>偏航（度）</translation>
    </message>
    <message>
        <source>Roll, in degrees</source>
        <translation>滚转（度）</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Move body</source>
        <translation>移动实体</translation>
    </message>
    <message>
        <source>Turn body</source>
        <translation>旋转实体</translation>
    </message>
</context>
<context>
    <name>hw::PlaceTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>The block does not fit there. It needs empty cells, and must be centred on any mirror plane that it crosses.</source>
        <translation>该方块放不进那里。它需要空格子，并且必须居中于它所跨过的镜像面。</translation>
    </message>
    <message>
        <source>Click or drag to erase</source>
        <translation>点击或拖动以擦除</translation>
    </message>
    <message>
        <source>Click or drag to place · Shift: erase · Ctrl: replace · Alt: pick</source>
        <translation>点击或拖动以放置 · Shift：擦除 · Ctrl：替换 · Alt：拾取</translation>
    </message>
    <message>
        <source>Put the chosen block on a face or on the grid.</source>
        <translation>把所选方块放到一个面或网格上。</translation>
    </message>
    <message>
        <source>Lay slope</source>
        <translation>铺设斜面</translation>
    </message>
    <message>
        <source>Drag on to lengthen the slope, and sideways to widen it · %1: reverse · Esc: cancel</source>
        <translation>继续拖动可加长斜面，横向拖动可加宽 · %1：反向 · Esc：取消</translation>
    </message>
    <message>
        <source>Click to place a piece, or drag to lay the slope · Shift: erase · Ctrl: replace · Alt: pick</source>
        <translation>点击放置一段，或拖动铺设整个斜面 · Shift：擦除 · Ctrl：替换 · Alt：拾取</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Hold Ctrl to set it into the slope.</source>
        <translation>按住 Ctrl 可将它嵌入斜面。</translation>
    </message>
</context>
<context>
    <name>hw::PlanePositionBox</name>
    <message>
        <source>A half puts the plane through the middle of a cell, for an odd width.
A whole number puts it between cells, for an even width.</source>
        <translation>半数使镜像面穿过格子中心，宽度为奇数。
整数使其位于格子之间，宽度为偶数。</translation>
    </message>
</context>
<context>
    <name>hw::PoseGizmo</name>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
</context>
<context>
    <name>hw::PoseJointTool</name>
    <message>
        <source>Pose joint</source>
        <translation>调整关节</translation>
    </message>
    <message>
        <source>Drag a body that has a joint · Shift: finely · Esc: done</source>
        <translation>拖动带关节的实体 · Shift：微调 · Esc：完成</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Pose Joints</source>
        <translation>调整关节</translation>
    </message>
    <message>
        <source>Drag a body to swing it on its hinge, or to slide it.</source>
        <translation>拖动实体，使其绕铰链转动或沿滑轨滑动。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
</context>
<context>
    <name>hw::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>触控板</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>A new language is used from the next start. German and Chinese are model-translated.</source>
        <translation>新语言在下次启动时生效。德语和中文由模型翻译。</translation>
    </message>
    <message>
        <source>Show the welcome page at start</source>
        <translation>启动时显示欢迎页</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Camera:</source>
        <translation>相机(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>For each open ship. Past it, the oldest steps are dropped.</source>
        <translation>按每艘打开的飞船计。超出后将丢弃最早的步骤。</translation>
    </message>
    <message>
        <source>&amp;Memory for undo:</source>
        <translation>撤销所用内存(&amp;M)：</translation>
    </message>
</context>
<context>
    <name>hw::ProblemsPanel</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select the blocks of this problem.</source>
        <translation>选择与此问题有关的方块。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this loose piece.</source>
        <translation>删除这个松散部件。</translation>
    </message>
    <message>
        <source>Problems and sealed rooms</source>
        <translation>问题和密封舱室</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>There is no ship to check yet.</source>
        <translation>还没有可检查的飞船。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>More of this kind, not listed: %1</source>
        <translation>未列出的同类问题：%1</translation>
    </message>
    <message>
        <source>Smaller rooms, not listed: %1</source>
        <translation>未列出的较小舱室：%1</translation>
    </message>
    <message>
        <source>Delete loose piece</source>
        <translation>删除松散部件</translation>
    </message>
</context>
<context>
    <name>hw::PushPullTool</name>
    <message>
        <source>Pull face</source>
        <translation>拉出面</translation>
    </message>
    <message>
        <source>Push face</source>
        <translation>推入面</translation>
    </message>
    <message>
        <source>Only a flat side can be pushed or pulled, not a slope.</source>
        <translation>只能推拉平直的侧面，不能推拉斜面。</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) in</source>
        <translation>
            <numerusform>推入 %n 层</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) out</source>
        <translation>
            <numerusform>拉出 %n 层</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a face out or in, or click to add one layer · Shift: erase</source>
        <translation>将一个面拖出或推入，或点击以加一层 · Shift：擦除</translation>
    </message>
    <message>
        <source>Click a face, or drag into it to go deeper</source>
        <translation>点击一个面，或向里拖动以深入</translation>
    </message>
    <message>
        <source>Push/Pull</source>
        <translation>推拉</translation>
    </message>
    <message>
        <source>Drag a whole flat face out or in.</source>
        <translation>将整个平面拖出或推入。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
</context>
<context>
    <name>hw::ReshapeTool</name>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>锥化</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>切变</translation>
    </message>
    <message>
        <source>Select some blocks first, with the Select tool or %1</source>
        <translation>请先用选择工具或 %1 选择方块</translation>
    </message>
    <message>
        <source>Drag the dot of a face sideways</source>
        <translation>横向拖动面上的圆点</translation>
    </message>
    <message>
        <source>Drag the dot of an edge inwards · Shift: both sides · Ctrl: both ways across</source>
        <translation>向内拖动边上的圆点 · Shift：两侧 · Ctrl：两个方向</translation>
    </message>
    <message>
        <source>Drag the dot of a face · Shift: both sides · Ctrl: keep the proportions</source>
        <translation>拖动面上的圆点 · Shift：两侧 · Ctrl：保持比例</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>Scale, taper or shear the selection, and fit it anew.</source>
        <translation>缩放、锥化或切变选区，并重新拟合。</translation>
    </message>
    <message>
        <source>Make the selection larger or smaller.</source>
        <translation>放大或缩小选区。</translation>
    </message>
    <message>
        <source>Narrow or widen one end of the selection.</source>
        <translation>收窄或加宽选区的一端。</translation>
    </message>
    <message>
        <source>Slide one end of the selection sideways.</source>
        <translation>横向滑动选区的一端。</translation>
    </message>
</context>
<context>
    <name>hw::RulerTool</name>
    <message>
        <source>Drag from one point to another · Ctrl: keep to an axis</source>
        <translation>从一点拖到另一点 · Ctrl：沿坐标轴</translation>
    </message>
    <message>
        <source>%1 blocks, %2 m</source>
        <translation>%1 个方块，%2 m</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Measure between two points, in blocks and metres.</source>
        <translation>以方块和米测量两点之间的距离。</translation>
    </message>
</context>
<context>
    <name>hw::SectionBar</name>
    <message>
        <source>Side that is cut away</source>
        <translation>被剖去的一侧</translation>
    </message>
    <message>
        <source>From starboard</source>
        <translation>从右舷</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>从左舷</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>从上方</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>从下方</translation>
    </message>
    <message>
        <source>From aft</source>
        <translation>从船尾</translation>
    </message>
    <message>
        <source>From fore</source>
        <translation>从船首</translation>
    </message>
    <message>
        <source>Last layer shown</source>
        <translation>显示的最后一层</translation>
    </message>
</context>
<context>
    <name>hw::SelectTool</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag an arrow or press the arrow keys to move (Shift+Up, Shift+Down: away, closer) · Shift: add · Ctrl: subtract</source>
        <translation>拖动箭头或按方向键以移动（Shift+上、Shift+下：远离、靠近）· Shift：加选 · Ctrl：减选</translation>
    </message>
    <message>
        <source>Drag from a block to the opposite corner, or from empty space for a rectangle</source>
        <translation>从一个方块拖到对角，或从空处拖出矩形</translation>
    </message>
    <message>
        <source>Drag a rectangle to select all that lies behind it</source>
        <translation>拖出矩形以选择其后方的一切</translation>
    </message>
    <message>
        <source>Click a block · Shift: add · Ctrl: subtract</source>
        <translation>点击方块 · Shift：加选 · Ctrl：减选</translation>
    </message>
    <message>
        <source>Select blocks, and move or turn them.</source>
        <translation>选择方块，并移动或转动它们。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
</context>
<context>
    <name>hw::SelectionCommands</name>
    <message>
        <source>Paint</source>
        <translation>上色</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
</context>
<context>
    <name>hw::SelectionFeature</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Let the copied blocks float at the pointer until you click.</source>
        <translation>让复制的方块悬浮在指针处，直到您点击。</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>原位粘贴(&amp;I)</translation>
    </message>
    <message>
        <source>Let the copied blocks float where they were copied from.</source>
        <translation>让复制的方块悬浮在原来的位置。</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Let a copy of the selection float, leaving the clipboard alone.</source>
        <translation>让选区的副本悬浮起来，不改动剪贴板。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Repeat in a Ro&amp;w…</source>
        <translation>成排重复(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Paint Selection</source>
        <translation>给选区上色(&amp;P)</translation>
    </message>
    <message>
        <source>Give the selection the chosen colour.</source>
        <translation>给选区涂上所选颜色。</translation>
    </message>
    <message>
        <source>&amp;Turn to Starboard</source>
        <translation>转向右舷(&amp;T)</translation>
    </message>
    <message>
        <source>Pitch Nose &amp;Up</source>
        <translation>向上抬头(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Roll to Starboard</source>
        <translation>向右舷滚转(&amp;R)</translation>
    </message>
    <message>
        <source>Flip Port and &amp;Starboard</source>
        <translation>左右翻转(&amp;S)</translation>
    </message>
    <message>
        <source>Flip Up and &amp;Down</source>
        <translation>上下翻转(&amp;D)</translation>
    </message>
    <message>
        <source>Flip &amp;Fore and Aft</source>
        <translation>前后翻转(&amp;F)</translation>
    </message>
    <message>
        <source>The section hides all of the selection.</source>
        <translation>剖视隐藏了整个选区。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln block(s).</source>
        <translation>
            <numerusform>已复制 %Ln 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no blocks.</source>
        <translation>剪贴板中没有方块。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Copy the selection, or else the active body with all below it.</source>
        <translation>复制选区；没有选区时复制当前实体及其下的所有实体。</translation>
    </message>
</context>
<context>
    <name>hw::SelectionMover</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>That would take blocks into the part that the section hides.</source>
        <translation>这会把方块移进被剖视隐藏的部分。</translation>
    </message>
    <message>
        <source>That would put a large block off centre on a mirror plane.</source>
        <translation>这会使大型方块在镜像面上偏离中心。</translation>
    </message>
</context>
<context>
    <name>hw::ShapeButtons</name>
    <message>
        <source>All Shapes…</source>
        <translation>所有形状…</translation>
    </message>
    <message>
        <source>Choose a shape from pictures, by family.</source>
        <translation>按系列从图片中选择形状。</translation>
    </message>
</context>
<context>
    <name>hw::ShapeLimit</name>
    <message>
        <source>Allow all shapes</source>
        <translation>允许所有形状</translation>
    </message>
    <message>
        <source>Limit shapes</source>
        <translation>限制形状</translation>
    </message>
    <message>
        <source>Only Space Engineers&apos; Shapes</source>
        <translation>仅限 Space Engineers 的形状</translation>
    </message>
    <message>
        <source>Offer and place only the shapes that the game has.</source>
        <translation>只提供和放置游戏中有的形状。</translation>
    </message>
</context>
<context>
    <name>hw::ShapePalette</name>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Families of shapes</source>
        <translation>形状系列</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>%1 · A drag with Place lays the whole slope</source>
        <translation>%1 · 用“放置”拖动可铺设整个斜面</translation>
    </message>
</context>
<context>
    <name>hw::ShapingCommands</name>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>There is no step to put a slope on.</source>
        <translation>没有可放斜面的台阶。</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>挖空</translation>
    </message>
    <message>
        <source>Nothing is thick enough to be hollowed.</source>
        <translation>没有厚到可以挖空的部分。</translation>
    </message>
    <message>
        <source>Fill inside</source>
        <translation>填实内部</translation>
    </message>
    <message>
        <source>There is no closed room to fill.</source>
        <translation>没有可填充的封闭舱室。</translation>
    </message>
    <message>
        <source>Replace colour</source>
        <translation>替换颜色</translation>
    </message>
    <message>
        <source>No block was changed.</source>
        <translation>没有方块被更改。</translation>
    </message>
    <message>
        <source>Replace type</source>
        <translation>替换类型</translation>
    </message>
</context>
<context>
    <name>hw::ShapingDialogs</name>
    <message>
        <source>This changes the selection.</source>
        <translation>这会更改选区。</translation>
    </message>
    <message>
        <source>This changes the part of the ship that the section shows.</source>
        <translation>这会更改剖视所显示的那部分飞船。</translation>
    </message>
    <message>
        <source>This changes the whole ship.</source>
        <translation>这会更改整艘飞船。</translation>
    </message>
    <message>
        <source>Inner walls go too; doors, reactors and other devices stay.</source>
        <translation>内墙也会移除；门、反应堆和其他设备保留。</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>挖空</translation>
    </message>
    <message>
        <source>&amp;Wall thickness:</source>
        <translation>壁厚(&amp;W)：</translation>
    </message>
    <message>
        <source>Replace Colour</source>
        <translation>替换颜色</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>&amp;Replace:</source>
        <translation>将(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>替换为(&amp;W)：</translation>
    </message>
    <message>
        <source>Replace Block Type</source>
        <translation>替换方块类型</translation>
    </message>
    <message>
        <source>Only a type of the same size can stand in for another.</source>
        <translation>只有大小相同的类型才能互相替换。</translation>
    </message>
    <message>
        <source>This changes what is shown of “%1”, and no other body.</source>
        <translation>这将更改“%1”中显示的部分，不影响其他实体。</translation>
    </message>
</context>
<context>
    <name>hw::ShapingFeature</name>
    <message>
        <source>&amp;Smooth</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>Put slopes and corners on the steps of the selection, or of the whole ship.</source>
        <translation>在选区或整艘飞船的台阶处放上斜面和角。</translation>
    </message>
    <message>
        <source>&amp;Hollow…</source>
        <translation>挖空(&amp;H)…</translation>
    </message>
    <message>
        <source>Keep only an airtight wall of the selection, or of the whole ship.</source>
        <translation>只保留选区或整艘飞船的气密外壁。</translation>
    </message>
    <message>
        <source>&amp;Fill Inside</source>
        <translation>填实内部(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the closed rooms of the selection, or of the whole ship, with the chosen block.</source>
        <translation>用所选方块填满选区或整艘飞船的封闭舱室。</translation>
    </message>
    <message>
        <source>Replace C&amp;olour…</source>
        <translation>替换颜色(&amp;O)…</translation>
    </message>
    <message>
        <source>Replace Block &amp;Type…</source>
        <translation>替换方块类型(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>hw::ShipFiles</name>
    <message>
        <source>Fighter</source>
        <translation>战斗机</translation>
    </message>
    <message>
        <source>Freighter</source>
        <translation>货船</translation>
    </message>
    <message>
        <source>Capital ship</source>
        <translation>主力舰</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>“%1”有尚未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>“%1” was changed by another program since it was opened. Replace those changes?</source>
        <translation>“%1”在打开之后被其他程序更改过。要覆盖那些更改吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save Ship</source>
        <translation>保存飞船</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The ship was not saved.</source>
        <translation>飞船未保存。</translation>
    </message>
    <message>
        <source>Save Failed</source>
        <translation>保存失败</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>“%1” may hold work that the recovered ship lacks. Replace it?</source>
        <translation>“%1”可能含有恢复的飞船所没有的工作。要替换它吗？</translation>
    </message>
</context>
<context>
    <name>hw::ShipWindows</name>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Start another ship, and keep this one open.</source>
        <translation>开始另一艘飞船，并保持当前飞船打开。</translation>
    </message>
    <message>
        <source>Open in New Win&amp;dow…</source>
        <translation>在新窗口中打开(&amp;D)…</translation>
    </message>
    <message>
        <source>Open another ship, and keep this one open.</source>
        <translation>打开另一艘飞船，并保持当前飞船打开。</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Ships</source>
        <translation>已打开的飞船(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Ship</source>
        <translation>下一艘飞船(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the window of the next open ship.</source>
        <translation>切换到下一艘已打开飞船的窗口。</translation>
    </message>
    <message>
        <source>Open in New Window</source>
        <translation>在新窗口中打开</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>所有支持的文件</translation>
    </message>
    <message>
        <source>That ship is open in this window.</source>
        <translation>该飞船已在此窗口中打开。</translation>
    </message>
</context>
<context>
    <name>hw::ShortcutEditor</name>
    <message>
        <source>Search commands and keys</source>
        <translation>搜索命令和按键</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Leave this command without a shortcut</source>
        <translation>让此命令没有快捷键</translation>
    </message>
    <message>
        <source>Restore All</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Give every command its default shortcut again</source>
        <translation>恢复每个命令的默认快捷键</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s) will not answer to a shared shortcut.</source>
        <translation>
            <numerusform>有 %n 个命令因共用快捷键而不会响应。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::SmoothTool</name>
    <message>
        <source>Remove slopes</source>
        <translation>移除斜面</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>There is no step there to put a slope on.</source>
        <translation>那里没有可放斜面的台阶。</translation>
    </message>
    <message>
        <source>Drag over steps to slope them · Shift: remove slopes</source>
        <translation>拖过台阶以加上斜面 · Shift：移除斜面</translation>
    </message>
    <message>
        <source>Brush slopes and corners on to the steps of a hull.</source>
        <translation>把斜面和角刷到船体的台阶上。</translation>
    </message>
</context>
<context>
    <name>hw::SocketTool</name>
    <message>
        <source>Socket</source>
        <translation>挂点</translation>
    </message>
    <message>
        <source>Add socket</source>
        <translation>添加挂点</translation>
    </message>
    <message>
        <source>Click the face that the socket is to point out of · Esc: done</source>
        <translation>点击挂点应朝外的面 · Esc：完成</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>添加挂点</translation>
    </message>
    <message>
        <source>Mark a point and a direction on a body, such as a muzzle or an exhaust.</source>
        <translation>在实体上标记一个点和方向，例如炮口或喷口。</translation>
    </message>
</context>
<context>
    <name>hw::SocketsPage</name>
    <message>
        <source>Where the socket points</source>
        <translation>挂点的朝向</translation>
    </message>
    <message>
        <source>Where the socket&apos;s top is</source>
        <translation>挂点的上方</translation>
    </message>
    <message>
        <source>The body&apos;s sockets</source>
        <translation>实体的挂点</translation>
    </message>
    <message>
        <source>Remove the socket</source>
        <translation>移除该挂点</translation>
    </message>
    <message>
        <source>Remove socket</source>
        <translation>移除挂点</translation>
    </message>
    <message>
        <source>The body&apos;s blocks to starboard</source>
        <translation>向右舷的实体方块数</translation>
    </message>
    <message>
        <source>The body&apos;s blocks up</source>
        <translation>向上的实体方块数</translation>
    </message>
    <message>
        <source>The body&apos;s blocks aft</source>
        <translation>向船尾的实体方块数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Change socket</source>
        <translation>更改挂点</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
</context>
<context>
    <name>hw::SolidTool</name>
    <message>
        <source>%1, cut by the section</source>
        <translation>%1，被剖视截断</translation>
    </message>
    <message>
        <source>Drag out the base · Shift: erase · Alt: pick</source>
        <translation>拖出底面 · Shift：擦除 · Alt：拾取</translation>
    </message>
    <message>
        <source>Move the pointer or press Up and Down to set the height, then click · Esc: cancel</source>
        <translation>移动指针或按上、下键设置高度，然后点击 · Esc：取消</translation>
    </message>
    <message>
        <source>Release to set the height next · Esc: cancel</source>
        <translation>松开后设置高度 · Esc：取消</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Draw a box: drag its base, then set its height.</source>
        <translation>画长方体：先拖出底面，再设置高度。</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>椭球</translation>
    </message>
    <message>
        <source>Draw a ball or an egg: drag its outline, then set its height.</source>
        <translation>画球或蛋形：先拖出轮廓，再设置高度。</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Draw a cylinder: drag its round end, then set its length.</source>
        <translation>画圆柱：先拖出圆形端面，再设置长度。</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圆锥</translation>
    </message>
    <message>
        <source>Draw a cone: drag its base, then pull out its tip.</source>
        <translation>画圆锥：先拖出底面，再拉出尖端。</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>楔体</translation>
    </message>
    <message>
        <source>Draw a ramp: drag from its thick end to its thin one, then set its height.</source>
        <translation>画斜坡：从厚的一端拖到薄的一端，再设置高度。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Thick end here: drag to the thin one</source>
        <translation>厚端在此：拖向薄端</translation>
    </message>
</context>
<context>
    <name>hw::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>Width × height × length, in cells</source>
        <translation>宽 × 高 × 长，以格计</translation>
    </message>
    <message>
        <source>Drawing the ship</source>
        <translation>正在绘制飞船</translation>
    </message>
    <message>
        <source>Click a ship to open it, or drop a file on the window</source>
        <translation>点击一艘飞船以打开，或将文件拖放到窗口上</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop the work that is running.</source>
        <translation>停止正在进行的工作。</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选：%1</translation>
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
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>缩短</translation>
    </message>
    <message>
        <source>Drag from a block along the ship to repeat its slice · Shift: remove the slices dragged over</source>
        <translation>从一个方块沿飞船拖动以重复其切片 · Shift：移除拖过的切片</translation>
    </message>
    <message numerus="yes">
        <source>Add %n slice(s), making %1</source>
        <translation>
            <numerusform>添加 %n 个切片，变为 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n slice(s)</source>
        <translation>
            <numerusform>移除 %n 个切片</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the whole ship longer, wider or taller at one slice.</source>
        <translation>在一个切片处把整艘飞船加长、加宽或加高。</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>切片数</translation>
    </message>
</context>
<context>
    <name>hw::SymmetryPanel</name>
    <message>
        <source>Port and starboard</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Fore and aft</source>
        <translation>前后</translation>
    </message>
    <message>
        <source>Position of the plane: %1</source>
        <translation>镜像面的位置：%1</translation>
    </message>
    <message>
        <source>Move mirror plane</source>
        <translation>移动镜像面</translation>
    </message>
</context>
<context>
    <name>hw::ToolBox</name>
    <message>
        <source>Or type: %1</source>
        <translation>或输入：%1</translation>
    </message>
    <message>
        <source>Tab: next number · M: in metres · Backspace: correct · Return: done · Esc: cancel</source>
        <translation>Tab：下一个数 · M：以米为单位 · 退格：更正 · 回车：完成 · Esc：取消</translation>
    </message>
</context>
<context>
    <name>hw::Viewport</name>
    <message>
        <source>Ship view</source>
        <translation>飞船视图</translation>
    </message>
    <message>
        <source>The ship view is not running, so there is no picture to save.</source>
        <translation>飞船视图未在运行，因此没有可保存的图片。</translation>
    </message>
    <message>
        <source>The ship cannot be drawn. It can still be saved.</source>
        <translation>无法绘制飞船，但仍可保存。</translation>
    </message>
</context>
<context>
    <name>hw::ViewportInput</name>
    <message>
        <source>W A S D: fly · Q E: down, up · Right-drag: look · Wheel: speed · Esc: land</source>
        <translation>W A S D：飞行 · Q E：下降、上升 · 右键拖动：环顾 · 滚轮：速度 · Esc：退出</translation>
    </message>
</context>
<context>
    <name>hw::WarningBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>隐藏此消息</translation>
    </message>
    <message numerus="yes">
        <source>%n more: point here to read them.</source>
        <translation>
            <numerusform>还有 %n 条：指向此处即可阅读。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hw::WelcomePage</name>
    <message>
        <source>Sample ships</source>
        <translation>示例飞船</translation>
    </message>
    <message>
        <source>Recent ships</source>
        <translation>最近的飞船</translation>
    </message>
    <message>
        <source>Draft a ship block by block, and see whether it will fly.</source>
        <translation>一块一块地造出飞船，看看它能不能飞。</translation>
    </message>
    <message>
        <source>Open this sample</source>
        <translation>打开此示例</translation>
    </message>
</context>
<context>
    <name>hw::Workbench</name>
    <message>
        <source>Block catalogues</source>
        <translation>方块目录</translation>
    </message>
</context>
</TS>
