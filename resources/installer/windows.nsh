; Windows knows a file by its last extension alone, so a scene is a .json file. Gloam joins "Open with" for the
; types that it reads, and takes over none of them.
!define GLOAM_CLASS "Gloam.Level"
; This folder is on every user's PATH, which therefore needs no edit.
!define GLOAM_COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\gloam.cmd"

!macro forEachExtension action
  !insertmacro ${action} json
  !insertmacro ${action} tmx
  !insertmacro ${action} tmj
  !insertmacro ${action} ldtk
!macroend

!macro offerGloam extension
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${extension}\OpenWithProgids" "${GLOAM_CLASS}" ""
!macroend

!macro withdrawGloam extension
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${extension}\OpenWithProgids" "${GLOAM_CLASS}"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${GLOAM_CLASS}" "" "Gloam level"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${GLOAM_CLASS}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${GLOAM_CLASS}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachExtension offerGloam

  ; A batch file's code page may not hold the user's name, so the usual place is written as a variable.
  StrCpy $1 $INSTDIR
  ${If} $INSTDIR == "$LOCALAPPDATA\Programs\${APP_FILENAME}"
    StrCpy $1 "%LOCALAPPDATA%\Programs\${APP_FILENAME}"
  ${EndIf}
  FileOpen $0 "${GLOAM_COMMAND}" w
  FileWrite $0 '@"$1\resources\bin\gloam.cmd" %*$\r$\n'
  FileClose $0
!macroend

!macro customUnInstall
  !insertmacro forEachExtension withdrawGloam
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${GLOAM_CLASS}"
  Delete "${GLOAM_COMMAND}"
!macroend
