find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

# A file as the initialiser of a C string: bytes, because C11 promises a literal only 4,095 characters.
function(qiref_read_bytes file result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  set(${result} "${bytes}0" PARENT_SCOPE)
endfunction()

# The file's SHA-256 in base 64, where three hexadecimal digits make two characters.
function(qiref_read_digest file result)
  set(alphabet ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/)
  file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/${file} hex)
  string(REGEX MATCHALL "..." groups "${hex}00")
  set(digest "")
  foreach(group IN LISTS groups)
    foreach(shift 6 0)
      math(EXPR index "(0x${group} >> ${shift}) & 63")
      string(SUBSTRING ${alphabet} ${index} 1 character)
      string(APPEND digest ${character})
    endforeach()
  endforeach()
  string(SUBSTRING ${digest} 0 43 digest)
  set(${result} "${digest}=" PARENT_SCOPE)
endfunction()

# qiref_add_part(FOLDER [USES folder...] [LIBRARIES library...] [SOURCES file...])
#
# Makes the library qiref-part-FOLDER of the C files in a folder, or of SOURCES. The test harness/layers
# fails if they include a file of any folder but their own and those that they use.
function(qiref_add_part folder)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "USES;LIBRARIES;SOURCES")
  if(NOT part_SOURCES)
    file(GLOB_RECURSE part_SOURCES CONFIGURE_DEPENDS ${folder}/*.c)
  endif()
  add_library(qiref-part-${folder} STATIC ${part_SOURCES})
  foreach(used IN LISTS part_USES)
    if(NOT TARGET qiref-part-${used})
      message(FATAL_ERROR "${folder}/ may use only the folders below it, and ${used}/ is not one")
    endif()
    target_link_libraries(qiref-part-${folder} PUBLIC qiref-part-${used})
  endforeach()
  target_link_libraries(qiref-part-${folder} PUBLIC ${part_LIBRARIES})
  list(JOIN part_USES "," uses)
  set_property(GLOBAL APPEND PROPERTY QIREF_PARTS "${folder}=${uses}")
endfunction()

qiref_add_part(base LIBRARIES Threads::Threads Iconv::Iconv m)
target_include_directories(qiref-part-base PUBLIC .)
# Without _DARWIN_C_SOURCE, macOS hides some of POSIX.1-2008, such as mkdtemp.
target_compile_definitions(qiref-part-base PUBLIC _XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>
                           QIREF_VERSION="${PROJECT_VERSION}")
file(GLOB catalogues CONFIGURE_DEPENDS base/zh*.po)
add_custom_command(OUTPUT catalogue.c DEPENDS base/catalogue.cmake ${catalogues} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/base -DOUTPUT=catalogue.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/base/catalogue.cmake)
target_sources(qiref-part-base PRIVATE catalogue.c)

# A program with the property QIREF_SHARED_RULES gets the reference that coverage/ can swap.
qiref_add_part(game USES base)
target_link_libraries(qiref-part-game INTERFACE
  $<IF:$<BOOL:$<TARGET_PROPERTY:QIREF_SHARED_RULES>>,qiref-rules,qiref>)
target_include_directories(qiref-part-game PUBLIC ${PROJECT_SOURCE_DIR}/reference/include)

qiref_add_part(cases USES base game LIBRARIES PkgConfig::yaml PkgConfig::zip PkgConfig::expat ${CSV_LIBRARY})
target_include_directories(qiref-part-cases SYSTEM PUBLIC ${CSV_INCLUDE_DIR})
file(RELATIVE_PATH installed_cases ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/qiref/cases)
target_compile_definitions(qiref-part-cases PRIVATE
  QIREF_SOURCE_CASES="${PROJECT_SOURCE_DIR}/cases" QIREF_INSTALLED_CASES="${installed_cases}")

add_subdirectory(subject/templates)
file(GLOB sources CONFIGURE_DEPENDS subject/*.c subject/program/*.c subject/program/engine/*.c)
qiref_add_part(subject USES base game LIBRARIES qiref-templates SOURCES ${sources})

qiref_add_part(judge USES base game cases subject)
qiref_add_part(diagnosis USES base game subject judge)
qiref_add_part(store USES base game cases judge diagnosis LIBRARIES PkgConfig::sqlite)

qiref_add_part(output USES base game cases subject judge diagnosis store LIBRARIES PkgConfig::jansson)
qiref_read_bytes(output/page/style.css style_bytes)
qiref_read_bytes(output/page/script.js script_bytes)
qiref_read_digest(output/page/script.js script_digest)
configure_file(output/page/style.c.in page_style.c @ONLY)
target_sources(qiref-part-output PRIVATE page_style.c)

qiref_add_part(records USES base game cases subject judge store output)

# The viewer's state, input and pictures need no SDL, and are built and tested everywhere.
file(GLOB sources CONFIGURE_DEPENDS viewer/*.c viewer/paint/*.c)
qiref_add_part(viewer USES base game cases subject judge store output records SOURCES ${sources})

# qiref and qiref-viewer share every command. Only the second links viewer/, from cli/window/.
file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
qiref_add_part(cli USES base game cases subject judge diagnosis store output records viewer
               SOURCES ${sources})
file(RELATIVE_PATH installed_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/qiref)
target_compile_definitions(qiref-part-cli PRIVATE
  QIREF_SOURCE_ROOT="${PROJECT_SOURCE_DIR}" QIREF_INSTALLED_ROOT="${installed_data}")
add_executable(qiref-cli cli/window/exec_viewer.c)
target_link_libraries(qiref-cli PRIVATE qiref-part-cli)
set_target_properties(qiref-cli PROPERTIES
  OUTPUT_NAME qiref EXPORT_NAME cli RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(qiref::cli ALIAS qiref-cli)

if(QIREF_VIEWER)
  pkg_check_modules(sdl IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_image fontconfig)
endif()
if(QIREF_VIEWER AND sdl_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS viewer/sdl/*.c)
  add_library(qiref-sdl STATIC ${sources})
  target_link_libraries(qiref-sdl PUBLIC qiref-part-viewer PkgConfig::sdl)
  add_executable(qiref-viewer cli/window/open_viewer.c cli/window/show_window.c)
  target_link_libraries(qiref-viewer PRIVATE qiref-part-cli qiref-sdl)
  set_target_properties(qiref-viewer PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

if(BUILD_TESTING)
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
  add_subdirectory(tests)
endif()
if(BUILD_TESTING OR QIREF_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
include(package/qiref-add-test.cmake)
if(QIREF_IS_TOP_LEVEL)
  add_subdirectory(package)
endif()
