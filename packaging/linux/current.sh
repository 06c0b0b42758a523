#!/usr/bin/env bash
# Builds and tests against the newest libraries and compilers, which come from conda-forge.
# Usage: current.sh [gcc|clang [CTEST OPTION...]]
# GCC builds as the release does. Clang builds file by file, which shows a missing include. The default is both.
set -euo pipefail
root=$(realpath "$(dirname "$(realpath "$0")")/../..")
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"

libraries=${XDG_CACHE_HOME:-$HOME/.cache}/hullwright/current-linux
conda_packages=(
    qt6-main=6.12 assimp=6 glm=1 draco meshoptimizer libzip zstd zlib libglu libgl-devel libopengl-devel
    gxx clangxx pkg-config
)

install_libraries() {
    if ! command -v micromamba >/dev/null; then
        echo "This script needs micromamba, the package manager of conda-forge." >&2
        exit 1
    fi
    local verb=create
    [[ ! -d $libraries/conda-meta ]] || verb=install
    micromamba "$verb" -q -y -p "$libraries" --override-channels -c conda-forge "${conda_packages[@]}"

    # conda-forge has neither of these. They are linked in one by one, so that no other header of Debian's is seen.
    ln -sf /usr/include/{tiny_gltf.h,stb} "$libraries/include"
    for name in tinygltf stb; do
        ln -sf "/usr/lib/$(gcc -print-multiarch)/lib$name".so* "$libraries/lib"
        sed "s|^prefix=.*|prefix=$libraries|; s|^libdir=.*|libdir=$libraries/lib|" \
            "$(pkgconf --path "$name")" >"$libraries/lib/pkgconfig/$name.pc"
    done
}

# build_and_test NAME C_COMPILER CXX_COMPILER UNITY [CTEST OPTION...]
build_and_test() {
    local build=$root/build/current-$1
    # Without mold, which is older than these compilers and links some of their programs wrongly.
    cmake -S "$root" --preset test -B "$build" -DCMAKE_PREFIX_PATH="$libraries" -DMOLD_PROGRAM=OFF \
        -DPKG_CONFIG_EXECUTABLE="$libraries/bin/pkg-config" \
        -DCMAKE_C_COMPILER="$libraries/bin/$2" -DCMAKE_CXX_COMPILER="$libraries/bin/$3" \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1 -DHULLWRIGHT_UNITY="$4" -DHULLWRIGHT_WERROR=ON
    cmake --build "$build" --parallel "$(nproc)" -- -k 0
    run_suites "$build" "${@:5}"
}

if [[ ! ${1:-gcc} =~ ^(gcc|clang)$ ]]; then
    echo "Usage: $0 [gcc|clang [CTEST OPTION...]]" >&2
    exit 2
fi
install_missing "${build_packages[@]}" "${test_packages[@]}"
install_libraries
[[ ${1:-gcc} != gcc ]] || build_and_test gcc gcc g++ ON "${@:2}"
[[ ${1:-clang} != clang ]] || build_and_test clang clang clang++ OFF "${@:2}"
