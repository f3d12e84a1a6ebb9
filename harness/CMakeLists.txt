find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
find_library(CSV_LIBRARY csv REQUIRED)

# A file as the initialiser of a C string: bytes, because C11 promises a literal only 4,095 characters.
function(qiref_read_bytes file result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  set(${result} "${bytes}0" PARENT_SCOPE)
endfunction()

qiref_read_bytes(page/style.css style_bytes)
configure_file(page/style.c.in page_style.c @ONLY)
file(RELATIVE_PATH installed_cases ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/qiref/cases)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     base/*.c game/*.c cases/*.c subject/*.c program/*.c judge/*.c diagnosis/*.c report/*.c picture/*.c store/*.c
     records/*.c page/*.c)
add_library(qiref-harness STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/page_style.c)
target_include_directories(qiref-harness PUBLIC .)
target_compile_definitions(qiref-harness PUBLIC _GNU_SOURCE
  QIREF_VERSION="${PROJECT_VERSION}" QIREF_SOURCE_CASES="${PROJECT_SOURCE_DIR}/cases"
  QIREF_INSTALLED_CASES="${installed_cases}")
# Each program links a reference of its own choice, so that coverage/ can swap it.
target_include_directories(qiref-harness PUBLIC ${PROJECT_SOURCE_DIR}/reference/include)
target_link_libraries(qiref-harness PUBLIC
  PkgConfig::yaml PkgConfig::jansson PkgConfig::sqlite ${CSV_LIBRARY} Threads::Threads m)

file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER sources EXCLUDE REGEX "/hand_over.c$")
add_library(qiref-commands OBJECT ${sources})
add_subdirectory(templates)
target_link_libraries(qiref-commands PUBLIC qiref-harness qiref-templates)
add_executable(qiref-cli cli/hand_over.c)
target_link_libraries(qiref-cli PRIVATE qiref-commands qiref-harness qiref)
set_target_properties(qiref-cli PROPERTIES
  OUTPUT_NAME qiref EXPORT_NAME cli RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(qiref::cli ALIAS qiref-cli)

if(BUILD_TESTING)
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
  add_subdirectory(ctest)
  add_subdirectory(tests)
endif()
if(BUILD_TESTING OR QIREF_FUZZ)
  add_subdirectory(fuzz)
endif()
add_subdirectory(viewer)
include(package/qiref-add-test.cmake)
if(QIREF_IS_TOP_LEVEL)
  add_subdirectory(package)
endif()
