# shellcheck shell=bash
# The Debian packages that the scripts beside this one need, and how they get them.

# shellcheck disable=SC2034 # The lists are read by the scripts that source this file.
{
    build_packages=(
        build-essential ccache cmake librsvg2-bin ninja-build pkgconf
        qt6-base-dev libqt6opengl6-dev qt6-qpa-plugins qt6-wayland
        qt6-image-formats-plugins 'qt6-svg-plugins|libqt6svg6'
        qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
        libassimp-dev libdraco-dev libglu1-mesa-dev libmeshoptimizer-dev libstb-dev libtinygltf-dev
        libglm-dev libzip-dev libzstd-dev zlib1g-dev
        libgl-dev libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
    )
    test_packages=(locales mold xauth xdotool xvfb)
    lint_packages=(clang-format clang-tidy g++-mingw-w64-x86-64-posix git mypy python3 shellcheck)
    deb_packages=(appstream desktop-file-utils dpkg-dev file lintian)
    windows_packages=(
        dpkg-dev g++-mingw-w64-x86-64-posix icoutils libutfcpp-dev libz-mingw-w64-dev nlohmann-json3-dev nsis
        qt6-base-private-dev zip
    )
    wine_packages=(fonts-liberation fonts-wine openbox unzip wine wine64 xauth xclip xdotool xvfb)
}

# Installs those of the named packages that are missing. "A|B" is A, or B on a system that has no A.
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package installed missing=() as_root=()
    # With what they provide: a later release may have merged one package into another.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' | sed -n 's/^installed //p' |
        sed 's/ ([^)]*)//g; s/, /\n/g')
    for package in "$@"; do
        grep -qxF "${package//|/$'\n'}" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get satisfy ${missing[*]@Q}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get satisfy -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Configures and builds a preset; further arguments go to the configure step. All it prints goes to
# standard error, so that the program's own output can be piped.
build_preset() {
    local root preset=$1
    root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
    shift
    if [[ ! -f $root/build/$preset/build.ninja || $# -gt 0 ]]; then
        cmake -S "$root" --preset "$preset" "$@" >&2
    fi
    # With paths relative to the checkout, presets that have the same flags share what ccache keeps.
    (cd "$root" && CCACHE_BASEDIR=$root cmake --build --preset "$preset" --parallel "$(nproc)") >&2
}

# Runs a command on a display of its own, of the size $SCREEN or one that fits a window at scale 2. The desktop's
# scale, theme and session do not reach it.
on_own_display() {
    env -u WAYLAND_DISPLAY -u QT_SCALE_FACTOR -u QT_SCREEN_SCALE_FACTORS -u QT_QPA_PLATFORMTHEME \
        -u QT_QPA_PLATFORM -u XDG_CURRENT_DESKTOP LC_ALL=C.UTF-8 \
        xvfb-run --auto-servernum --server-args="-screen 0 ${SCREEN:-2800x1700}x24 -dpi 96 -noreset" "$@"
}

# run_suites BUILD_FOLDER [CTEST OPTION...]
run_suites() {
    # A real German locale, for the test that output does not depend on it.
    local locales=$1/locales
    mkdir -p "$locales"
    [[ -d $locales/de_DE.UTF-8 ]] || localedef -i de_DE -f UTF-8 "$locales/de_DE.UTF-8"
    on_own_display env QT_QPA_PLATFORM=xcb LOCPATH="$locales" \
        ctest --output-on-failure --no-tests=error --timeout 300 --parallel "$(nproc)" --test-dir "$@"
}
