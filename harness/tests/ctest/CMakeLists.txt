add_library(ctest-runner OBJECT run_file.c shared_diagnosis.c)
target_link_libraries(ctest-runner PUBLIC qiref-part-output PkgConfig::cmocka)
add_executable(qiref-ctest)
target_link_libraries(qiref-ctest PRIVATE ctest-runner)

configure_file(discover.cmake.in discover.configured.cmake @ONLY)
file(GENERATE OUTPUT $<TARGET_FILE_DIR:qiref-cli>/discover.cmake
     INPUT ${CMAKE_CURRENT_BINARY_DIR}/discover.configured.cmake)

# A multi-config generator gives each configuration its own folder, which `ctest -C` then names.
set(folder ${PROJECT_BINARY_DIR})
get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(is_multi_config)
  string(APPEND folder "/\${CTEST_CONFIGURATION_TYPE}")
endif()
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${folder}/discover.cmake)
