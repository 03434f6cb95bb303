@echo off
rem The command of the packaged app. It runs Electron as plain Node, and starts GLOAM_APP when a call wants a window.
setlocal
set "GLOAM_APP=%~dp0..\..\Gloam.exe"
set "ELECTRON_RUN_AS_NODE=1"
"%GLOAM_APP%" "%~dp0..\app.asar\dist\node\cli.js" %*
exit /b %ERRORLEVEL%
