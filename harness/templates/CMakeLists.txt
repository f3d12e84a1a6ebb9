# Embeds each GAME/NAME.EXTENSION as text, so that qiref needs no file to print it. The extension
# gives the language. Editing or adding a template makes the next build configure again.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.c */*.py */*.java */*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

set(entries "")
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH game)
  cmake_path(GET file EXTENSION LAST_ONLY extension)
  # As bytes, because C11 promises only 4,095 characters in a string literal.
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND entries "    {\"${game}\", \"${extension}\", (const char[]){${bytes}0}},\n")
endforeach()
file(CONFIGURE OUTPUT templates.c @ONLY CONTENT [[
#include "templates/templates.h"

const Template templates[] = {
@entries@    {0}};
]])

add_library(templates STATIC ${CMAKE_CURRENT_BINARY_DIR}/templates.c)
target_include_directories(templates PUBLIC ..)
