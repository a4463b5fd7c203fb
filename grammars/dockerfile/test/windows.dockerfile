# escape=`
FROM mcr.microsoft.com/windows/servercore:ltsc2022 AS build
WORKDIR C:\app\
ENV A=C:\tools\ `
    B=2
RUN powershell -Command `
    $ErrorActionPreference = 'Stop'
no instruction
FROM build
