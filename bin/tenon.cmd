@echo off
rem Starts tenon on Windows, from an unpacked archive.
setlocal
set "TENON_HOME=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not exist "%TENON_HOME%\lib\tenon-cli.jar" (
    echo tenon: on Windows, run mvn package and unpack the .zip in dist\target 1>&2
    exit /b 1
)

rem Without a size for the heap, --memory bounds tenon's buffers and not the whole process.
"%JAVA%" "@%TENON_HOME%\bin\jvm.options" -XX:MaxRAMPercentage=47 -Xmn24m %TENON_JAVA_OPTS% -cp "%TENON_HOME%\lib\*" dev.tenon.internal.cli.Main %*
exit /b %ERRORLEVEL%
