file(GLOB sources CONFIGURE_DEPENDS xiangqi/*.c)
add_library(qiref STATIC ${sources})
target_include_directories(qiref PUBLIC include)

# Compiled as one unit, the rules' many small functions are inlined, which more than doubles perft.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(qiref PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
