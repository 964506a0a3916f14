@echo off
rem Runs rackql on Windows. RACKQL_OPTS holds further options for the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData %RACKQL_OPTS% -jar "%~dp0..\lib\rackql.jar" %*
exit /b %ERRORLEVEL%
