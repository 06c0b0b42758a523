#!/usr/bin/env bash
# Installs what build.sh made into a new Wine, and works the installed program with keys and clicks.
# Pictures of the window go to build/windows/trial.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/packages.sh
source "$here/../packages.sh"
# shellcheck source=packaging/windows/wine.sh
source "$here/wine.sh"
build=$(realpath -m "$here/../../build/windows")
trial=$build/trial

if [[ ${1:-} != --on-own-display ]]; then
    install_missing "${wine_packages[@]}" imagemagick
    rm -rf "$trial"
    SCREEN=1366x768 on_own_display "$0" --on-own-display
    exit
fi

picture() { import -silent -window root "$trial/$1.png"; }
press() { xdotool key --delay 150 "$@"; }

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 90))
    until "${@:2}" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            picture failure
            echo "FAILED: $1" >&2
            exit 1
        fi
        sleep 0.5
    done
    echo "ok: $1"
}

activate() {
    local window
    window=$(xdotool search --onlyvisible --name "$1" | tail -n 1) && xdotool windowactivate "$window"
}
# A window that has only just appeared may lose the keyboard again.
await_window() { await "window $1" activate "$1" && sleep 2 && activate "$1" && sleep 1; }

# A command of the installed program, through its console half.
hullwright() { wine "$installed/hullwright.com" "$@" </dev/null; }
blocks_in() { hullwright info "$1" --json | grep -oP '"total_blocks":\K\d+'; }
has_blocks() { test "$(blocks_in "$1")" "$2" "$3"; }

# choose_file TITLE PATH. It is pasted, as the keyboard has no keys for such a name.
choose_file() {
    await_window "$1"
    printf %s "$2" | xclip -selection clipboard >/dev/null 2>&1
    sleep 1
    press Home shift+End ctrl+v Return
}

click() { xdotool mousemove $(($1 + 1)) "$2" sleep 0.3 mousemove "$1" "$2" sleep 0.3 click 1; }

place_block() {
    click 560 400
    await_window '\*'
}

# The window manager ends with the display.
openbox >/dev/null 2>&1 &
use_wine "$trial/wine"
installed=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/Programs/Hullwright
folder='C:\Werft Köln 飞船'
ship=$folder'\Möwe.ship'
mkdir "$WINEPREFIX/drive_c/${folder#C:\\}"

wine "$build"/Hullwright-*-setup.exe /S
wine "$installed/hullwright.exe" &
editor=$!
await_window '^Untitled'
# The first sample on the welcome page.
click 230 320
await_window '^Fighter'
press ctrl+s
choose_file '^Save Ship' "$ship"
await "a sample is saved" has_blocks "$ship" -gt 0
await_window '^Möwe'
blocks=$(blocks_in "$ship")
picture sample

place_block
press ctrl+s
await "an edit is saved" has_blocks "$ship" -gt "$blocks"
edited=$(blocks_in "$ship")
press ctrl+z ctrl+s
await "it is undone" has_blocks "$ship" -eq "$blocks"

place_block
kill -KILL "$editor"
wait "$editor" 2>/dev/null || true
wine "$installed/hullwright.exe" &
await_window '^Recover'
picture recovery
press Return
await_window '^Möwe.*\*'
press ctrl+shift+s
choose_file '^Save Ship' "$folder"'\Gerettet.ship'
await "the edit is recovered after a kill" has_blocks "$folder"'\Gerettet.ship' -eq "$edited"

await_window '^Gerettet'
press ctrl+e
await_window '^Export Mesh'
picture export
press Return
choose_file '^Export Mesh' "$folder"'\海鸥.glb'
await "a mesh is exported" test -s "$WINEPREFIX/drive_c/${folder#C:\\}/海鸥.glb"

await_window '^Gerettet'
press ctrl+s
await_window '^Gerettet [^*]*$'
press ctrl+i
choose_file '^Import' "$folder"'\海鸥.glb'
await_window '^Import.*海鸥'
sleep 5
picture import
press Return
await_window '^海鸥'
press ctrl+s
choose_file '^Save Ship' "$folder"'\Netz.ship'
await "the mesh is imported" has_blocks "$folder"'\Netz.ship' -gt 1000
await_window '^Netz'
press ctrl+q

# Wine looks only at the machine's file types, where Windows adds the user's.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
wine start "$ship"
await_window '^Möwe'
echo "ok: a .ship opens in the editor"
press ctrl+q
is_closed() { ! wine tasklist | grep -q hullwright; }
await "the editor closes" is_closed

wine "$installed/uninstall.exe" /S
await "the uninstaller removes the folder" test ! -e "$installed"
is_unregistered() { ! wine reg query 'HKCU\Software\Classes\Hullwright.Ship'; }
await "and the file type" is_unregistered

unzip -q "$build"/Hullwright-*.zip -d "$WINEPREFIX/drive_c/${folder#C:\\}"
installed=$WINEPREFIX/drive_c/${folder#C:\\}/Hullwright
await "the portable copy reads a mesh" hullwright convert "$folder"'\海鸥.glb' "$folder"'\Zip.ship'
wine "$installed/hullwright.exe" "$folder"'\Zip.ship' &
await_window '^Zip'
echo Passed
