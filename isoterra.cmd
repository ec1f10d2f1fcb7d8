@echo off
rem Starts Isoterra from a checkout, building it when its sources have changed, or from an unpacked download.
setlocal
for %%I in ("%~dp0.") do set "ISOTERRA_HOME=%%~fI"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%ISOTERRA_HOME%\runtime\bin\java.exe" set "JAVA=%ISOTERRA_HOME%\runtime\bin\java.exe"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo isoterra: Java was not found. Install JDK 17 or later, or set JAVA_HOME to it. 1>&2
  exit /b 2
)

set "LIBS=%ISOTERRA_HOME%\lib"
if not exist "%ISOTERRA_HOME%\pom.xml" goto run
rem Compiling the browser game takes longer than all the rest, so it waits for a command that may need it.
set "WEB=cached"
for %%C in (serve --server web play) do if "%~1"=="%%C" set "WEB=release"
if "%~1"=="gate" for %%A in (%*) do for %%E in (chromium firefox) do if "%%~A"=="%%E" set "WEB=release"
powershell -NoProfile -ExecutionPolicy Bypass -File "%ISOTERRA_HOME%\cli\build.ps1" %WEB% 1>&2 <nul
if errorlevel 1 exit /b 2
set /p BUILT=<"%ISOTERRA_HOME%\.isoterra-build\current"
set "LIBS=%ISOTERRA_HOME%\.isoterra-build\%BUILT%"

:run
set "FLAGS=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -Dpolyglotimpl.AttachLibraryFailureAction=ignore"
rem The POSIX launcher, isoterra, gives the reason for each of these.
set "LATE_COMPILER=-XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000 -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=400000"
set "GAME_COMPILER=-XX:FreqInlineSize=100 -XX:InlineSmallCode=1000"
set "SERVER_COMPILER=-XX:FreqInlineSize=160 -XX:InlineSmallCode=1000"
set "FRAME_COMPILER=-XX:CompileCommand=quiet -XX:CompileCommand=CompileThresholdScaling,isoterra.client.*::*,0.05"
set "SERVER_COLLECTOR=-XX:MaxGCPauseMillis=20 -XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=40 -XX:MaxTenuringThreshold=1 -XX:G1RSetUpdatingPauseTimePercent=70"
for %%C in (gate map) do if "%~1"=="%%C" set "FLAGS=%FLAGS% --add-modules=jdk.incubator.vector"
for %%C in (gate play) do if "%~1"=="%%C" set "FLAGS=%FLAGS% %LATE_COMPILER%"
if "%~1"=="play" set "FLAGS=%FLAGS% %GAME_COMPILER% %FRAME_COMPILER%"
for %%C in (serve --server) do if "%~1"=="%%C" set "FLAGS=%FLAGS% %SERVER_COMPILER% %SERVER_COLLECTOR%"
"%JAVA%" %FLAGS% %ISOTERRA_JAVA_OPTS% "-Disoterra.home=%ISOTERRA_HOME%" -cp "%LIBS%\*" isoterra.cli.Main %*
exit /b %errorlevel%
