function(add_generator_test name)
  add_test(NAME generators/${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(generators/${name} PROPERTIES LABELS "generators;python" COST 10
                       ENVIRONMENT QIREF_DB=:memory:)
endfunction()

add_generator_test(unit ${QIREF_PYTHON} -m unittest discover -s generators/tests -t .)
add_generator_test(fresh ${QIREF_PYTHON} -m generators --check)
set_property(TEST generators/fresh APPEND PROPERTY LABELS slow)
add_generator_test(messages ${QIREF_PYTHON} -m generators.catalogue)
add_generator_test(words ${CMAKE_COMMAND} -E env QIREF=$<TARGET_FILE:qiref-cli>
                   ${QIREF_PYTHON} -m generators.tests.word_graphs)
foreach(game xiangqi checkers)
  add_generator_test(exhaustive-${game} bash -o pipefail -c
                     [["$0" -m generators --exhaustive --game "$2" | "$1" run -]]
                     ${QIREF_PYTHON} $<TARGET_FILE:qiref-cli> ${game})
  set_property(TEST generators/exhaustive-${game} APPEND PROPERTY LABELS slow)
endforeach()
add_generator_test(own-graphs generators/tests/own_graphs.sh $<TARGET_FILE:qiref-cli>)
set_property(TEST generators/own-graphs APPEND PROPERTY LABELS slow)
