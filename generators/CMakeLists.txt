# The first python3 on PATH may not be the one that Debian's packages install into.
find_program(QIREF_PYTHON python3 HINTS /usr/bin)

function(add_generator_test name)
  add_test(NAME generators/${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(generators/${name} PROPERTIES LABELS generators COST 10)
endfunction()

add_generator_test(unit ${QIREF_PYTHON} -m unittest discover -s generators/tests -t .)
add_generator_test(fresh ${QIREF_PYTHON} -m generators --check)
add_generator_test(exhaustive bash -o pipefail -c [["$0" -m generators --exhaustive | "$1" run -]]
                   ${QIREF_PYTHON} $<TARGET_FILE:qiref-cli>)
