# shellcheck shell=bash
# A Windows drive of its own, so that the user's Wine is left alone.

# use_wine FOLDER
use_wine() {
    # Wine would offer to download Mono and Gecko, and would add menu entries to the desktop.
    export WINEPREFIX=$1 WINEARCH=win64 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    trap 'wineserver --kill || true' EXIT
    mkdir -p "$WINEPREFIX"
    wine winecfg -v win10
    # Qt cannot find the fonts that Wine names for its dialogs and for Chinese, and would take a serif.
    wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v 'MS Shell Dlg' /d 'Liberation Sans' /f >/dev/null
    wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v SimSun /d 'WenQuanYi Micro Hei' /f >/dev/null
    # A crash must end the program, and not wait at the debugger's dialog.
    wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
    # Wine reads its fonts once.
    wineserver --kill
    wineserver --wait
    wineserver --persistent
    # Started by a suite, its services would hold that suite's output open.
    wine wineboot
    # The same goes for its desktop, which lasts as long as some window does.
    wine notepad >/dev/null 2>&1 &
    sleep 3
}
