#!/usr/bin/env bash
# Installs what is missing, builds the editor and starts it with this script's arguments.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/packages.sh
source "$here/packages.sh"

install_missing "${build_packages[@]}"
build_preset release
exec "$here/../build/release/hullwright" "$@"
