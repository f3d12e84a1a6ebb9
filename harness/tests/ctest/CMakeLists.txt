add_executable(qiref-ctest run_file.c)
target_link_libraries(qiref-ctest PRIVATE qiref-part-output PkgConfig::cmocka)

configure_file(discover.cmake.in discover.configured.cmake @ONLY)
file(GENERATE OUTPUT discover.cmake INPUT ${CMAKE_CURRENT_BINARY_DIR}/discover.configured.cmake)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
             ${CMAKE_CURRENT_BINARY_DIR}/discover.cmake)
