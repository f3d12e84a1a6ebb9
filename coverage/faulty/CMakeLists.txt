# Adapters with switchable rule faults, for testing the suite and a user's cases. They link nothing of
# qiref's, so that a mistake in the reference cannot hide in both.
add_library(faulty-adapter STATIC flags.c protocol.c)
target_include_directories(faulty-adapter PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(faulty-xiangqi
  xiangqi/algebraic.c
  xiangqi/attack.c
  xiangqi/board.c
  xiangqi/chinese.c
  xiangqi/faults.c
  xiangqi/game.c
  xiangqi/legal.c
  xiangqi/main.c
  xiangqi/obstacles.c
  xiangqi/pieces.c
  xiangqi/text.c
  xiangqi/threat.c
  xiangqi/tournament.c
  xiangqi/validity.c
  xiangqi/wxf.c)
target_link_libraries(faulty-xiangqi PRIVATE faulty-adapter)
set_target_properties(faulty-xiangqi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

add_executable(faulty-checkers
  checkers/board.c
  checkers/faults.c
  checkers/game.c
  checkers/main.c
  checkers/marble.c
  checkers/players.c
  checkers/text.c
  checkers/validity.c)
target_link_libraries(faulty-checkers PRIVATE faulty-adapter)
set_target_properties(faulty-checkers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

install(TARGETS faulty-xiangqi faulty-checkers DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/qiref)
