@echo off
rem Runs an installed Maven 3.8 or later. Without one, it downloads the Maven pinned in .mvn\wrapper, once.
setlocal

rem Maven finds its home from the path that it is called by, so a bare name in quotes would not do.
for %%m in (mvn.cmd) do set "maven=%%~$PATH:m"
if not defined maven goto pinned
call "%maven%" --version 2>nul | findstr /r /c:"Apache Maven 3\.[89]\." /c:"Apache Maven 3\.[1-9][0-9]\." /c:"Apache Maven [4-9]\." >nul
if not errorlevel 1 goto run

:pinned
for /f "usebackq tokens=1,* delims==" %%a in ("%~dp0.mvn\wrapper\maven-wrapper.properties") do set "%%a=%%b"
for %%f in ("%distributionUrl:/=\%") do set "archive=%%~nxf"
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "store=%MAVEN_USER_HOME%\wrapper\dists\slidewise"
set "maven=%store%\%archive:-bin.tar.gz=%\bin\mvn.cmd"
if exist "%maven%" goto run

echo Downloading %distributionUrl% 1>&2
if not exist "%store%" mkdir "%store%"
curl --fail --silent --show-error --location --output "%store%\%archive%" "%distributionUrl%" || exit /b 1
certutil -hashfile "%store%\%archive%" SHA256 | findstr /i /c:"%distributionSha256Sum%" >nul
if errorlevel 1 (
  echo The download does not match its pinned checksum. Try again, or install Maven 3.8 or later. 1>&2
  exit /b 1
)
tar -xzf "%store%\%archive%" -C "%store%" || exit /b 1
del "%store%\%archive%"

:run
call "%maven%" %*
exit /b %errorlevel%
