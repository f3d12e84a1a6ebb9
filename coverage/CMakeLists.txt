# qiref with its reference in a shared library, so that an instrumented or a mutated one can take
# its place with no new link.
get_target_property(sources qiref SOURCES)
add_library(qiref-rules SHARED ${sources})
target_include_directories(qiref-rules PUBLIC ${PROJECT_SOURCE_DIR}/reference/include
                           PRIVATE ${PROJECT_SOURCE_DIR}/reference)
add_executable(qiref-swappable)
target_sources(qiref-swappable PRIVATE ../harness/cli/window/exec_viewer.c)
target_link_libraries(qiref-swappable PRIVATE qiref-part-cli)
set_target_properties(qiref-swappable PROPERTIES QIREF_SHARED_RULES ON)

# A RUNPATH yields to LD_LIBRARY_PATH, where an RPATH would not. Apple's linker has no such flag.
if(NOT APPLE)
  target_link_options(qiref-rules INTERFACE LINKER:--enable-new-dtags)
endif()

# `qiref coverage` finds these by their place beside bin/.
set_target_properties(qiref-swappable PROPERTIES INSTALL_RPATH $ORIGIN)
cmake_path(SET private_programs NORMALIZE ${CMAKE_INSTALL_BINDIR}/../libexec/qiref)
install(TARGETS qiref-swappable qiref-rules DESTINATION ${private_programs})
if(NOT BUILD_TESTING)
  return()
endif()

add_executable(qiref-ctest-swappable)
target_link_libraries(qiref-ctest-swappable PRIVATE ctest-runner)
set_target_properties(qiref-ctest-swappable PROPERTIES QIREF_SHARED_RULES ON)

# The C test that kills the mutants of c_test_only.yaml.
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
add_executable(qiref-api-test tests/test_api.c)
target_link_libraries(qiref-api-test PRIVATE qiref-rules PkgConfig::cmocka)
add_dependencies(qiref-swappable qiref-api-test)
add_test(NAME coverage/api COMMAND qiref-api-test)
set_tests_properties(coverage/api PROPERTIES LABELS coverage)

add_custom_target(coverage
  COMMAND ${QIREF_PYTHON} -m coverage --qiref $<TARGET_FILE:qiref-swappable>
          --out ${CMAKE_CURRENT_BINARY_DIR}/out
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)

add_test(NAME coverage/unit COMMAND ${QIREF_PYTHON} -m unittest discover -s coverage/tests -t .
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(coverage/unit PROPERTIES LABELS "coverage;python;slow" COST 200
                     ENVIRONMENT QIREF_SWAPPABLE=$<TARGET_FILE:qiref-swappable>)
