@echo off
rem The command of the packaged app. Calls that need no window run as plain Node.
setlocal
set "ELECTRON_RUN_AS_NODE="
:scan
if "%~1"=="" goto run
for %%F in (--bake --import --serve --help --version -h -v) do if "%~1"=="%%F" set ELECTRON_RUN_AS_NODE=1
shift /1
goto scan
:run
if defined ELECTRON_RUN_AS_NODE (
  "%~dp0..\..\Gloam.exe" "%~dp0..\app\dist\node\cli.js" %*
) else (
  "%~dp0..\..\Gloam.exe" %*
)
exit /b %ERRORLEVEL%
