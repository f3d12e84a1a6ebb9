file(GLOB sources CONFIGURE_DEPENDS xiangqi/*.c checkers/*.c fast/*.c)
add_library(qiref STATIC ${sources})
add_library(qiref::qiref ALIAS qiref)
target_include_directories(qiref PRIVATE .
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(qiref PROPERTIES POSITION_INDEPENDENT_CODE ON)
# In position-independent code, GCC otherwise inlines no function that another file could call.
target_compile_options(qiref PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# With each game and its fast generator compiled as one unit, the rules' many small functions are inlined.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(qiref PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_definitions(qiref PRIVATE QIREF_FORCE_INLINE)
  foreach(game xiangqi checkers)
    file(GLOB unit ${game}/*.c fast/${game}.c)
    set_source_files_properties(${unit} PROPERTIES UNITY_GROUP ${game})
  endforeach()
endif()
