hullwright_library(hw_document MOC FOLDERS document tools USES hw_operations hw_scene Qt6::Gui)
hullwright_library(hw_widgets MOC FOLDERS shell viewport panels dialogs actions
    USES hw_document hw_render hw_icons hw_manual Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
