find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     base/*.c game/*.c cases/*.c subject/*.c program/*.c judge/*.c diagnosis/*.c report/*.c picture/*.c store/*.c
     records/*.c)
add_library(harness STATIC ${sources})
target_include_directories(harness PUBLIC .)
target_compile_definitions(harness PUBLIC _GNU_SOURCE
  QIREF_VERSION="${PROJECT_VERSION}" QIREF_SOURCE_CASES="${PROJECT_SOURCE_DIR}/cases")
# Each program links a reference of its own choice, so that coverage/ can swap it.
target_include_directories(harness PUBLIC ${PROJECT_SOURCE_DIR}/reference/include)
target_link_libraries(harness PUBLIC
  PkgConfig::yaml PkgConfig::jansson PkgConfig::sqlite ${CSV_LIBRARY} Threads::Threads m)

file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER sources EXCLUDE REGEX "/hand_over.c$")
add_library(commands OBJECT ${sources})
add_subdirectory(templates)
target_link_libraries(commands PUBLIC harness templates)
add_executable(qiref-cli cli/hand_over.c)
target_link_libraries(qiref-cli PRIVATE commands harness qiref)
set_target_properties(qiref-cli PROPERTIES
  OUTPUT_NAME qiref RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(BUILD_TESTING)
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
  add_subdirectory(ctest)
  add_subdirectory(tests)
endif()
if(BUILD_TESTING OR QIREF_FUZZ)
  add_subdirectory(fuzz)
endif()
add_subdirectory(viewer)
