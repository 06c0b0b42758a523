#!/usr/bin/env bash
# Installs what is missing, builds, and runs every suite on a display of its own. Arguments go to ctest.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/packages.sh
source "$here/packages.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}"
build_preset test "-DHULLWRIGHT_WERROR=${HULLWRIGHT_WERROR:-OFF}"
run_suites "$(dirname "$here")/build/test" "$@"
