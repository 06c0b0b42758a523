// Windows kills a process's other threads before it unloads the DLLs. If one of them was ending just then,
// MinGW's libstdc++ waits for ever for a lock that it held. So `exit` is linked to this, which unloads
// nothing.
#ifdef __MINGW32__

#include <process.h>
#include <windows.h>

extern "C" void __wrap_exit(int status) { // NOLINT(readability-identifier-naming)
    _cexit();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}

#endif
