# shellcheck shell=bash
# The Debian packages that the scripts beside this one need, and how they get them.

# shellcheck disable=SC2034 # The lists are read by the scripts that source this file.
{
    build_packages=(
        build-essential ccache cmake ninja-build pkgconf
        qt6-base-dev qt6-svg-dev libqt6opengl6-dev qt6-qpa-plugins qt6-image-formats-plugins
        qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
        libassimp-dev libdraco-dev libglu1-mesa-dev libmeshoptimizer-dev libstb-dev libtinygltf-dev
        libglm-dev libzip-dev libzstd-dev zlib1g-dev
        libgl-dev libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
    )
    test_packages=(locales mold xauth xdotool xvfb)
    lint_packages=(clang-format clang-tidy git mypy python3 shellcheck)
    deb_packages=(appstream desktop-file-utils dpkg-dev file lintian)
}

# Installs those of the named packages that are missing.
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) -gt 0 ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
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
    (cd "$root" && cmake --build --preset "$preset" --parallel "$(nproc)") >&2
}
