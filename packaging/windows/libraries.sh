# shellcheck shell=bash
# Builds the libraries for Windows from Debian's source packages, each once, into a cache outside the checkout.

windows_folder=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
windows_cache=${HULLWRIGHT_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hullwright/windows}
export HULLWRIGHT_WINDOWS_LIBRARIES=$windows_cache/prefix
prefix=$HULLWRIGHT_WINDOWS_LIBRARIES
work=$windows_cache/work
triplet=x86_64-w64-mingw32

# Unpacks a source package to $work/NAME. Apt uses the system's mirrors, and keeps its lists in the cache.
fetch_source() {
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/apt/sources.list" -o "Dir::Etc::SourceParts=$work/apt/parts"
        -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt" -o "APT::Sandbox::User=$(id -un)")
    if [[ ! -d $work/apt ]]; then
        mkdir -p "$work"/apt/{parts,lists/partial}
        # shellcheck disable=SC2016 # Apt fills these in.
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
            'Identifier: Packages' 'Origin: Debian' | sort -u >"$work/apt/sources.list"
        "${apt[@]}" update || { rm -r "$work/apt" && return 1; }
    fi
    if [[ ! -d $work/$1 ]]; then
        (cd "$work" && "${apt[@]}" source --download-only "$1" && dpkg-source -q -x "$1"_*.dsc "$1")
    fi
    take_licence "$1" "$(dpkg-parsechangelog -l "$work/$1/debian/changelog" -S Version)" "$work/$1/debian/copyright"
}

# take_licence SOURCE_PACKAGE VERSION FILE
take_licence() {
    mkdir -p "$prefix/licences"
    { printf 'Built from the Debian source package %s %s.\n\n' "$1" "$2" && cat "$3"; } >"$prefix/licences/$1.txt"
}

take_installed_licence() {
    local package source version
    for package in "$@"; do
        # shellcheck disable=SC2016 # Dpkg fills these in.
        read -r source version < <(dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package")
        take_licence "$source" "$version" "/usr/share/doc/$package/copyright"
    done
}

# cmake_library SOURCE_PACKAGE[/FOLDER] [OPTION...]
cmake_library() {
    local source=$1 name=${1%%/*}
    shift
    fetch_source "$name"
    cmake -S "$work/$source" -B "$work/build/$name" -G Ninja --toolchain "$windows_folder/toolchain.cmake" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON "$@"
    cmake --build "$work/build/$name" --parallel "$(nproc)"
    cmake --install "$work/build/$name" --strip
}

# plain_library NAME SOURCE...: for those whose own build cannot cross-compile, or that have none.
plain_library() {
    local name=$1 folder=$work/build/$1
    shift
    mkdir -p "$folder" "$prefix/lib/pkgconfig"
    (cd "$folder" && "$triplet-gcc-posix" -O2 -DNDEBUG -I"$prefix/include" -I"$prefix/include/stb" -c "$@" &&
        "$triplet-ar" rcs "$prefix/lib/lib$name.a" ./*.o)
    printf 'Name: %s\nDescription: %s\nVersion: 0\nCflags: -I%s\nLibs: -L%s -l%s\n' \
        "$name" "$name" "$prefix/include" "$prefix/lib" "$name" >"$prefix/lib/pkgconfig/$name.pc"
}

# What is only headers, or comes with the compiler, is the system's own.
library_system() {
    mkdir -p "$prefix"/{bin,include,share/cmake,translations}
    cp -r /usr/include/{glm,nlohmann,stb,tiny_gltf.h,utf8cpp/.} "$prefix/include"
    cp -r /usr/share/cmake/glm "$prefix/share/cmake"
    cp /usr/share/qt6/translations/qtbase_{de,zh_CN}.qm "$prefix/translations"
    local dll
    for dll in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
        "$triplet-strip" -o "$prefix/bin/$dll.dll" "$("$triplet-g++-posix" -print-file-name="$dll.dll")"
    done
    take_installed_licence libglm-dev nlohmann-json3-dev libstb-dev libtinygltf-dev libutfcpp-dev libz-mingw-w64 \
        mingw-w64-common gcc-mingw-w64-base qt6-translations-l10n nsis-common
    # Debian's notices refer to these by name.
    local text
    for text in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0 CC0-1.0; do
        cp "/usr/share/common-licenses/$text" "$prefix/licences/$text.txt"
    done
}

library_qt() {
    # Debian's source lacks the tablet's headers. The rest is not used, and would double the time.
    local unused=(tabletevent network sql xml dbus concurrent printsupport direct2d directwrite3 vulkan zstd
        mimetype pdf textodfwriter graphicsview mdiarea wizard calendarwidget columnview lcdnumber dial undoview tuiotouch)
    unused=("${unused[@]/#/-DFEATURE_}")
    cmake_library qt6-base -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=dynamic \
        -DFEATURE_optimize_size=ON "${unused[@]/%/=OFF}"
}

library_image_formats() {
    cmake_library qt6-imageformats -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

library_zstd() {
    cmake_library libzstd/build/cmake -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_STATIC=OFF -DZSTD_LEGACY_SUPPORT=OFF
}

library_zip() {
    cmake_library libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,WINDOWS_CRYPTO}=OFF
}

library_meshoptimizer() {
    cmake_library meshoptimizer
}

library_draco() {
    cmake_library draco -DBUILD_SHARED_LIBS=OFF -DDRACO_JS_GLUE=OFF -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'
}

library_gltf() {
    mkdir -p "$work"
    echo '#include <tiny_gltf.h>' >"$work/tinygltf.cpp"
    plain_library tinygltf -DTINYGLTF_IMPLEMENTATION "$work/tinygltf.cpp"
    printf '#include <%s>\n' stb_image.h stb_image_write.h >"$work/stb.c"
    plain_library stb -DSTB_IMAGE_IMPLEMENTATION -DSTB_IMAGE_WRITE_IMPLEMENTATION "$work/stb.c"
}

library_assimp() {
    fetch_source minizip
    cp "$work"/minizip/{unzip,ioapi}.h "$prefix/include"
    plain_library minizip "$work"/minizip/{unzip,ioapi}.c
    # The formats that we read with it, and those that the suites check our files and make samples with.
    cmake_library assimp -DBUILD_SHARED_LIBS=OFF -DASSIMP_{BUILD_TESTS,BUILD_ASSIMP_TOOLS,BUILD_ZLIB,WARNINGS_AS_ERRORS}=OFF \
        -DASSIMP_BUILD_ALL_{IMPORTERS,EXPORTERS}_BY_DEFAULT=OFF \
        -DASSIMP_BUILD_{STL,FBX,COLLADA,3DS,GLTF,OBJ,PLY,3MF}_IMPORTER=ON -DASSIMP_BUILD_{FBX,3DS}_EXPORTER=ON \
        -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'
}

# A library is built again when its function above changes.
build_windows_libraries() {
    local library stamp
    for library in system qt image_formats zstd zip meshoptimizer draco gltf assimp; do
        stamp=$prefix/recipes/$library
        [[ -f $stamp && $(<"$stamp") == "$(declare -f "library_$library")" ]] && continue
        echo "Building $library for Windows" >&2
        "library_$library" >&2
        mkdir -p "$prefix/recipes"
        declare -f "library_$library" >"$stamp"
    done
    rm -rf "$work"
}
