@echo off
rem A comment (with a parenthesis
setlocal EnableDelayedExpansion
set "ROOT=%ProgramFiles(x86)%\a & b"
set /a COUNT += 1
if /i not "%~1"=="" (
  call :build %* 2>&1 >"%TEMP%\log.txt" || goto fail
) else if %COUNT% geq 2 (echo many) else echo (one)
for /f "tokens=1,2 delims==" %%a in ('set ^| find "A"') do (
  :inner
  set NAME=!NAME:%%a=%%~nxb!
)
goto:eof

:build target
<nul set /p LOCAL=Building ^
  now
exit /b 0

:: What to do last.
:fail
echo ^) 100%% failed!
