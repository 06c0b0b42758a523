#pragma once

#include <QString>

namespace hw {

/// The OpenGL settings that must be made before there is an application object.
void prepareOpenGL();

/// The names, the locale and the language, once there is one.
void prepareApplication();

/// Makes the application object, opens the window with `file` if there is one, and returns the exit status.
int runEditor(int& argc, char** argv, const QString& file);

} // namespace hw
