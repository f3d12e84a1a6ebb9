add_library(test-support STATIC support.c)
target_link_libraries(test-support PUBLIC qiref-part-records PkgConfig::cmocka)
target_compile_definitions(test-support PUBLIC
  QIREF_SOURCE="${PROJECT_SOURCE_DIR}" QIREF_BUILD="$<TARGET_FILE_DIR:qiref-cli>" QIREF_PYTHON="${QIREF_PYTHON}")

add_subdirectory(ctest)
add_subdirectory(viewer)

file(GLOB tests CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS tests)
  get_filename_component(program ${source} NAME_WE)
  string(REPLACE "test_" "harness/" name ${program})
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE test-support)
  add_test(NAME ${name} COMMAND ${program})
  set_tests_properties(${name} PROPERTIES LABELS harness)
endforeach()

# These mostly wait for time-outs, so they start first and the others run beside them.
set_tests_properties(harness/adapters harness/engines harness/unruly PROPERTIES COST 50)

set_tests_properties(harness/asking harness/diagnosis harness/report PROPERTIES LABELS "harness;slow")
set_tests_properties(harness/diagnosis harness/report PROPERTIES COST 40)

add_executable(mock-engine programs/mock_engine.c)
target_link_libraries(mock-engine PRIVATE qiref-part-subject)
set_target_properties(mock-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

add_executable(release-program release/program.c)
target_link_libraries(release-program PRIVATE qiref::qiref)
add_test(NAME harness/release-program COMMAND release-program)
add_test(NAME harness/counts COMMAND sh harness/tests/counts.sh $<TARGET_FILE:qiref-cli>
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(harness/release-program harness/counts PROPERTIES LABELS harness)

add_test(NAME harness/fast-million COMMAND test_fast 1000000)
set_tests_properties(harness/fast-million PROPERTIES LABELS "harness;slow" COST 100)

get_property(parts GLOBAL PROPERTY QIREF_PARTS)
add_test(NAME harness/layers COMMAND_EXPAND_LISTS
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${parts}
                 -- $<TARGET_OBJECTS:qiref-part-base> $<TARGET_OBJECTS:qiref-part-viewer>
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/harness)
set_tests_properties(harness/layers PROPERTIES LABELS harness)
