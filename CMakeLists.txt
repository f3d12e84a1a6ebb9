cmake_minimum_required(VERSION 3.20)
project(qiref VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Rules conformance suite for Xiangqi and Chinese checkers")
include(GNUInstallDirs)

# Within another project, qiref leaves out its own tests, its window and its installation.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" QIREF_IS_TOP_LEVEL)

if(QIREF_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
else()
  set(BUILD_TESTING OFF)
endif()
option(QIREF_VIEWER "Build the window, if SDL and SDL_ttf 2.0.18 are installed" ${QIREF_IS_TOP_LEVEL})
option(QIREF_WERROR "Treat warnings as errors" OFF)
option(QIREF_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(QIREF_FUZZ "Build the fuzzer, with the sanitizers; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND QIREF_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Werror=switch $<$<BOOL:${QIREF_WERROR}>:-Werror>)
# In C an enumerator is an int, and the usual way to name a number. Clang judges it as in C++.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>)
if(QIREF_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(QIREF_SANITIZE OR QIREF_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(BUILD_TESTING)
  enable_testing()
  # The first python3 on PATH may not be the one that Debian's packages install into.
  if(EXISTS /etc/debian_version)
    set(python_folder /usr/bin)
  endif()
  find_program(QIREF_PYTHON python3 HINTS ${python_folder})
endif()
add_subdirectory(reference)
add_subdirectory(harness)
if(BUILD_TESTING)
  add_subdirectory(generators)
  add_subdirectory(coverage)
endif()
