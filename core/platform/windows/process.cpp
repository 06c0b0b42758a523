#include "core/platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <tlhelp32.h>
#include <windows.h>

#include <cstdio>
#include <string>

namespace hw::platform {
namespace {

DWORD parentId() {
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W process{};
    process.dwSize = sizeof process;
    BOOL found = Process32FirstW(all, &process);
    while (found != FALSE && process.th32ProcessID != GetCurrentProcessId())
        found = Process32NextW(all, &process);
    CloseHandle(all);
    return found != FALSE ? process.th32ParentProcessID : 0;
}

void CALLBACK endSelf(void* /*context*/, BOOLEAN /*timedOut*/) {
    TerminateProcess(GetCurrentProcess(), 1);
}

} // namespace

QString ownProgram() {
    // No upgrade can replace the file of a running program.
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return QString::fromStdWString(path);
}

std::uint64_t physicalMemoryBytes() {
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    GlobalMemoryStatusEx(&memory);
    return memory.ullTotalPhys;
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

void confineSelf(std::uint64_t maxMemoryBytes) {
    // The handles stay open for as long as the process lives.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    if (HANDLE parent = OpenProcess(SYNCHRONIZE, FALSE, parentId())) {
        HANDLE wait = nullptr;
        RegisterWaitForSingleObject(&wait, parent, endSelf, nullptr, INFINITE, WT_EXECUTEONLYONCE);
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = maxMemoryBytes;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

int reserveStandardOutput() {
    const int reserved = _dup(_fileno(stdout));
    _dup2(_fileno(stderr), _fileno(stdout));
    _setmode(reserved, _O_BINARY);
    return reserved;
}

} // namespace hw::platform
