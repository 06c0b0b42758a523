#!/usr/bin/env bash
# Builds the installer and the portable zip for Windows into build/windows, on Debian.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/packages.sh
source "$here/../packages.sh"
# shellcheck source=packaging/windows/libraries.sh
source "$here/libraries.sh"

install_missing "${build_packages[@]}" "${windows_packages[@]}"
build_windows_libraries
build_preset windows "-DHULLWRIGHT_WERROR=${HULLWRIGHT_WERROR:-OFF}"

cd "$here/../../build/windows"
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' CMakeCache.txt)
name=Hullwright-$version-windows-x64

# Copies a program or a plug-in, and to the top folder each of our DLLs that it needs.
ship() {
    local dll
    mkdir -p "$(dirname "Hullwright/$2")"
    "$triplet-strip" -o "Hullwright/$2" "$1"
    for dll in $("$triplet-objdump" -p "$1" | sed -n 's/^\s*DLL Name: //p'); do
        if [[ -f $prefix/bin/$dll && ! -f Hullwright/$dll ]]; then
            ship "$prefix/bin/$dll" "$dll"
        fi
    done
}

rm -rf Hullwright "$name".zip
ship hullwright.exe hullwright.exe
ship hullwright.com hullwright.com
for plugin in "$prefix"/plugins/{platforms/qwindows.dll,imageformats/*.dll}; do
    ship "$plugin" "${plugin#"$prefix/"}"
done
printf '[Paths]\r\nPrefix=.\r\n' >Hullwright/qt.conf
cp -r "$prefix"/{licences,translations} Hullwright
cp "$here/../../LICENSE" Hullwright/licences/hullwright.txt
cp "$here/licences.txt" Hullwright/licences/README.txt

zip -qr "$name.zip" Hullwright
# The uninstaller removes these files and no others, whatever else the user has put into the folder.
# shellcheck disable=SC2016 # The installer fills it in.
find Hullwright -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
    sed 's|/|\\|g' >uninstall.nsh
makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION="$version" -DOUTPUT="$name-setup.exe" "$here/installer.nsi"
realpath "$name-setup.exe" "$name.zip"
