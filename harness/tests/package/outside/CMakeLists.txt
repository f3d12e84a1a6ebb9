# Someone else's project. It gets qiref from QIREF_GIT if that is given, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.20)
project(outside LANGUAGES C)
enable_testing()

if(QIREF_GIT)
  include(FetchContent)
  FetchContent_Declare(qiref GIT_REPOSITORY ${QIREF_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(qiref)
else()
  find_package(qiref 0.1 REQUIRED)
endif()

# The name is one that qiref's own targets must leave free.
add_executable(harness adapter.c)
target_link_libraries(harness PRIVATE qiref::qiref)

qiref_add_test(NAME right ADAPTER harness)
qiref_add_test(NAME wrong ADAPTER harness "the horse's leg" FLAGS --quick)
