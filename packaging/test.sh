#!/usr/bin/env bash
# Installs what is missing, builds, and runs every suite on a display of its own. Arguments go to ctest.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/packages.sh
source "$here/packages.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}"
build_preset test "-DHULLWRIGHT_WERROR=${HULLWRIGHT_WERROR:-OFF}"

cd "$here/.."
# A real German locale, for the test that output does not depend on it.
export LOCPATH=$PWD/build/test/locales
mkdir -p "$LOCPATH"
[[ -d $LOCPATH/de_DE.UTF-8 ]] || localedef -i de_DE -f UTF-8 "$LOCPATH/de_DE.UTF-8"
# The desktop's own scale, theme and session must not reach the suites. The screen fits a window at scale 2.
unset WAYLAND_DISPLAY QT_SCALE_FACTOR QT_SCREEN_SCALE_FACTORS QT_QPA_PLATFORMTHEME XDG_CURRENT_DESKTOP
export QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8
xvfb-run --auto-servernum --server-args='-screen 0 2800x1700x24 -dpi 96 -noreset' \
    ctest --preset test --parallel "$(nproc)" "$@"
