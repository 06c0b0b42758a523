hullwright_library(hw_render FOLDERS . USES hw_mesh hw_shaders Qt6::Gui Qt6::OpenGL)
