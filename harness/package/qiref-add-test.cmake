# qiref_add_test(NAME name {ADAPTER | ENGINE} program [argument...] [FLAGS flag...])
#
# Adds a test that runs the suite against a program, which is an executable target or a command.
# FLAGS go to `qiref run`. The test runs in the current source folder, and keeps its runs in qiref.db
# at the top of the build tree.
function(qiref_add_test)
  cmake_parse_arguments(PARSE_ARGV 0 given "" NAME "ADAPTER;ENGINE;FLAGS")
  if(NOT DEFINED given_NAME OR DEFINED given_UNPARSED_ARGUMENTS
     OR (DEFINED given_ADAPTER AND DEFINED given_ENGINE)
     OR NOT (DEFINED given_ADAPTER OR DEFINED given_ENGINE))
    message(FATAL_ERROR "usage: qiref_add_test(NAME name {ADAPTER | ENGINE} program [argument...] [FLAGS flag...])")
  endif()
  set(kind --adapter)
  if(DEFINED given_ENGINE)
    set(kind --engine)
  endif()

  # qiref hands the command to a shell, so each word is quoted.
  set(command "")
  foreach(word IN LISTS given_ADAPTER given_ENGINE)
    if(command STREQUAL "" AND TARGET "${word}")
      set(word "$<TARGET_FILE:${word}>")
    else()
      string(REPLACE "'" "'\\''" word "${word}")
    endif()
    string(APPEND command " '${word}'")
  endforeach()
  string(STRIP "${command}" command)

  add_test(NAME "${given_NAME}"
           COMMAND qiref::cli run ${kind} "${command}" --db "${CMAKE_BINARY_DIR}/qiref.db" ${given_FLAGS}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties("${given_NAME}" PROPERTIES LABELS qiref)
endfunction()
