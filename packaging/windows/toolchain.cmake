# Builds for 64-bit Windows with Debian's MinGW, against what libraries.sh put in $HULLWRIGHT_WINDOWS_LIBRARIES.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(triplet x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${triplet}-gcc-posix)
set(CMAKE_CXX_COMPILER ${triplet}-g++-posix)
set(CMAKE_RC_COMPILER ${triplet}-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH $ENV{HULLWRIGHT_WINDOWS_LIBRARIES} /usr/${triplet})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
# Assimp names minizip without its folder.
set(CMAKE_EXE_LINKER_FLAGS_INIT -L$ENV{HULLWRIGHT_WINDOWS_LIBRARIES}/lib)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{HULLWRIGHT_WINDOWS_LIBRARIES}/lib/pkgconfig:/usr/${triplet}/lib/pkgconfig)

# Moc, rcc and lrelease are the system's own.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")
