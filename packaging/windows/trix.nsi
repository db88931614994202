; The Windows installer. windows_installer.py defines VERSION, PROGRAM, NOTICES, ICONS and OUTPUT.
; The person's matches lie in the game's data folder, which nothing here touches.

; Debian's NSIS can make a 64-bit installer, which runs under a 64-bit-only Wine. NSIS for Windows cannot.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Trix"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Trix.Record"
!define NAME_AR "تركس"
!define NAME_EN "Trix"

Name "$(GameName)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Trix"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Trix ${VERSION}"

!define MUI_ICON "${ICONS}\trix.ico"
!define MUI_UNICON "${ICONS}\trix.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\wizard.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(WelcomeText)"
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(FinishText)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\trix.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(UninstallText)"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "${NAME_EN} - ${NAME_AR}"
!define MUI_LANGDLL_INFO "اختر اللغة$\r$\nChoose a language"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "Arabic"
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_RESERVEFILE_LANGDLL

; A right-to-left mark keeps a closing full stop on the left.
!define RLM "${U+200F}"
!macro Text id arabic english
  LangString ${id} ${LANG_ARABIC} "${arabic}"
  LangString ${id} ${LANG_ENGLISH} "${english}"
!macroend
!insertmacro Text GameName "${NAME_AR}" "${NAME_EN}"
!insertmacro Text DocumentName "لعبة تركس" "Trix match"
!insertmacro Text WelcomeTitle "أهلاً بك في تركس" "Welcome to Trix"
!insertmacro Text WelcomeText \
  "سنثبّت اللعبة على هذا الجهاز في لحظات، ولا حاجة إلى الإنترنت.${RLM}$\r$\n$\r$\nإن كانت عندك نسخة أقدم فستبقى ألعابك المحفوظة وإعداداتك كما هي.${RLM}" \
  "This puts the game on your computer. It takes a moment and needs no internet.$\r$\n$\r$\nIf you have an older version, your matches and settings stay as they are."
!insertmacro Text FinishTitle "اللعبة جاهزة" "Trix is ready"
!insertmacro Text FinishText "تجدها على سطح المكتب وفي قائمة ابدأ.${RLM}" "You will find it on the desktop and in the Start menu."
!insertmacro Text PlayNow "افتح اللعبة الآن" "Play now"
!insertmacro Text UninstallText \
  "ستُحذف اللعبة من هذا الجهاز، وتبقى ألعابك المحفوظة وإعداداتك.${RLM}" \
  "This removes the game from your computer. Your matches and settings are kept."
!insertmacro Text StillOpen "اللعبة مفتوحة الآن. أغلقها ثم أعد المحاولة.${RLM}" "Trix is open. Close it, then try again."
!insertmacro Text TooOld \
  "تحتاج اللعبة إلى ويندوز 10 (الإصدار 1809) أو أحدث، بنسخة 64 بت.${RLM}" \
  "Trix needs 64-bit Windows 10 (version 1809) or later."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME_EN}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Trix installer"
VIAddVersionKey /LANG=0 LegalCopyright ""

; Removes an installed version, by name: whatever else lies in the folder is not ours.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\trix.exe"
    ${Do}
      ; Windows refuses to open a running program for writing.
      ClearErrors
      FileOpen $0 "$INSTDIR\trix.exe" a
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
      ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
    FileClose $0
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\trix.exe"
  ${EndIf}
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$SMPROGRAMS\${NAME_AR}.lnk"
  Delete "$SMPROGRAMS\${NAME_EN}.lnk"
  Delete "$DESKTOP\${NAME_AR}.lnk"
  Delete "$DESKTOP\${NAME_EN}.lnk"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

!macro RecallLanguage
  ReadRegDWORD $LANGUAGE HKCU "${UNINSTALL_KEY}" "Language"
  ${If} $LANGUAGE != ${LANG_ENGLISH}
    StrCpy $LANGUAGE ${LANG_ARABIC}
  ${EndIf}
!macroend

Function .onInit
  !insertmacro RecallLanguage
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
  !insertmacro RecallLanguage
FunctionEnd

Section
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763 ; Version 1809, the oldest that Qt supports.
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  !insertmacro RemoveProgram

  SetOutPath "$INSTDIR"
  File /r /x THIRD-PARTY-NOTICES.txt "${PROGRAM}\*"
  File "${NOTICES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(GameName).lnk" "$INSTDIR\trix.exe"
  CreateShortcut "$DESKTOP\$(GameName).lnk" "$INSTDIR\trix.exe"

  WriteRegStr HKCU "${CLASSES}\.trix" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(DocumentName)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\trix.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\trix.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "$(GameName)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\trix.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "Language" $LANGUAGE
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; Another program may have taken the ending over since.
  ReadRegStr $0 HKCU "${CLASSES}\.trix" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.trix" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.trix"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd
