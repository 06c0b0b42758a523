# All flags that belong to one compiler or system.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/utf-8 /bigobj)
    set(strict_warnings /W4 $<$<BOOL:${HULLWRIGHT_WERROR}>:/WX>)
else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    set(strict_warnings -Wall -Wextra -Wconversion -Wno-sign-conversion
                        $<$<BOOL:${HULLWRIGHT_WERROR}>:-Werror>)
    set(suite_options -Wall -Wextra $<$<CONFIG:Release>:-Og>)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        # Every block lookup counts bits.
        add_compile_options(-mpopcnt)
    endif()
endif()

if(HULLWRIGHT_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes each included source for a header, and warns of its file-local types.
    add_compile_options(-Wno-subobject-linkage)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It warns of every lookup in a table by a temporary key.
    add_compile_options(-Wno-dangling-reference)
endif()

if(LINUX)
    add_compile_options(-fno-semantic-interposition)
    find_program(MOLD_PROGRAM mold)
    if(MOLD_PROGRAM AND HULLWRIGHT_TESTS)
        # Each suite is a program of its own, so linking is a large part of a test build.
        add_link_options(-fuse-ld=mold)
    endif()
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    # Each thread gets the stack that it has on Linux.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    # A unity build has more sections than an ordinary object file holds.
    add_compile_options(-Wa,-mbig-obj)
    # See core/platform/windows/exit.cpp.
    add_link_options(LINKER:--wrap=exit)
endif()
