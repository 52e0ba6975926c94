@echo off
rem Set up whatever is missing, then run `voicehost ARGS`.
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set python="%VOICEHOST_PYTHON%"
if defined VOICEHOST_PYTHON %python% -c "%check%" <nul >nul 2>&1 && goto start
set python=py -3
%python% -c "%check%" <nul >nul 2>&1 && goto start
set python=python
%python% -c "%check%" <nul >nul 2>&1 && goto start
rem Last, because Windows can't make an environment again while its Python is running.
set python="%~dp0..\.venv\Scripts\python.exe"
%python% -c "%check%" <nul >nul 2>&1 && goto start
echo voicehost needs Python 3.11 to 3.14, and none was found. Install 3.13 from python.org, or set VOICEHOST_PYTHON to its path. 1>&2
set status=2
goto end

:start
%python% -P "%~dp0start.py" play %*
set status=%errorlevel%

:end
rem A double click gives no arguments, and its window would close on the error.
if not "%status%"=="0" if "%~1"=="" pause 1>&2
exit /b %status%
