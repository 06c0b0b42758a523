; Installs for one user, so it needs no administrator. build.sh runs it in the build folder.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hullwright"
!define SHIP_TYPE "Hullwright.Ship"
!define PROGRAM "$INSTDIR\hullwright.exe"

Name "Hullwright"
BrandingText "Hullwright ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Hullwright"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "resources/hullwright.ico"
!define MUI_UNICON "resources/hullwright.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

; Model-translated.
LangString SHIP_NAME ${LANG_ENGLISH} "Hullwright ship"
LangString SHIP_NAME ${LANG_GERMAN} "Hullwright-Schiff"
LangString SHIP_NAME ${LANG_SIMPCHINESE} "Hullwright 飞船"
LangString RUNNING ${LANG_ENGLISH} "Hullwright is running. Save your ships and close it, then try again."
LangString RUNNING ${LANG_GERMAN} "Hullwright läuft. Speichern Sie Ihre Schiffe, schließen Sie es und versuchen Sie es erneut."
LangString RUNNING ${LANG_SIMPCHINESE} "Hullwright 正在运行。请保存飞船并关闭程序，然后重试。"

; The files of a running program cannot be replaced, and half of them must not be.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RequireClosed
    SetOutPath "$INSTDIR"
    File /r "Hullwright/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; File dialogs first offer the folder that the program starts in.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Hullwright.lnk" "${PROGRAM}"

    WriteRegStr HKCU "Software\Classes\.ship" "" "${SHIP_TYPE}"
    WriteRegStr HKCU "Software\Classes\${SHIP_TYPE}" "" "$(SHIP_NAME)"
    WriteRegStr HKCU "Software\Classes\${SHIP_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "Software\Classes\${SHIP_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Hullwright"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Settings, parts, catalogues and journals stay.
Section Uninstall
    !insertmacro RequireClosed
    !include uninstall.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Hullwright.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.ship" ""
    ${If} $0 == "${SHIP_TYPE}"
        DeleteRegValue HKCU "Software\Classes\.ship" ""
        DeleteRegKey /ifempty HKCU "Software\Classes\.ship"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${SHIP_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd
