hullwright_library(hw_document MOC FOLDERS document tools USES hw_operations hw_scene Qt6::Gui)
hullwright_library(hw_shell MOC FOLDERS viewport shell
    USES hw_document hw_render hw_icons Qt6::Widgets Qt6::OpenGLWidgets)

# A feature's state and tools cannot see Qt Widgets. Its "ui" folder can.
set(ui "/features/([^/]+/ui/|feature_table)")
hullwright_library(hw_features MOC ONE_UNIT FOLDERS features EXCEPT ${ui} USES hw_document)
hullwright_library(hw_feature_ui MOC ONE_UNIT FOLDERS features ONLY ${ui} USES hw_features hw_shell hw_manual)
