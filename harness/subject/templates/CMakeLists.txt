# Embeds each GAME/NAME.EXTENSION as text, so that qiref needs no file to print it. The extension
# gives the language. Editing or adding a template makes the next build configure again.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.c */*.py */*.java */*.js)

set(entries "")
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH game)
  cmake_path(GET file EXTENSION LAST_ONLY extension)
  qiref_read_bytes(${file} bytes)
  string(APPEND entries "    {\"${game}\", \"${extension}\", (const char[]){${bytes}}},\n")
endforeach()
file(CONFIGURE OUTPUT templates.c @ONLY CONTENT [[
#include "subject/templates/templates.h"

const Template templates[] = {
@entries@    {0}};
]])

add_library(qiref-templates STATIC ${CMAKE_CURRENT_BINARY_DIR}/templates.c)
target_include_directories(qiref-templates PUBLIC ../..)
