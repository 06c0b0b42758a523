#!/usr/bin/env bash
# Builds the Debian package into build/release, and checks it and its desktop files.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/packages.sh
source "$here/packages.sh"

install_missing "${build_packages[@]}" "${deb_packages[@]}"
build_preset release

cd "$here/../build/release"
rm -f hullwright_*.deb
(umask 022 && cpack)
desktop-file-validate "$here"/linux/*.desktop
appstreamcli validate --no-net "$here"/linux/*.metainfo.xml
lintian --allow-root --fail-on error hullwright_*.deb
realpath hullwright_*.deb
