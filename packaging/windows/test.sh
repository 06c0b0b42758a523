#!/usr/bin/env bash
# Builds the suites for Windows and runs them under Wine. Arguments go to ctest.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/packages.sh
source "$here/../packages.sh"
# shellcheck source=packaging/windows/libraries.sh
source "$here/libraries.sh"
# shellcheck source=packaging/windows/wine.sh
source "$here/wine.sh"
build=$(realpath -m "$here/../../build/windows")

if [[ ${1:-} != --on-own-display ]]; then
    install_missing "${build_packages[@]}" "${windows_packages[@]}" "${wine_packages[@]}"
    build_windows_libraries
    build_preset windows "-DHULLWRIGHT_WERROR=${HULLWRIGHT_WERROR:-OFF}"
    cmake --build "$build" --parallel "$(nproc)"
    on_own_display "$0" --on-own-display "$@"
    exit
fi

use_wine "$windows_cache/wine"
# Without a console, Qt Test would print to the debugger. Wine passes a QT_ variable on under this prefix.
export WINEPATH=$prefix/bin WINEQT_FORCE_STDERR_LOGGING=1
ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 600 --parallel "$(nproc)" "${@:2}"
