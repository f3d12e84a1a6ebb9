# cmake -DFOLDER=... -DOUTPUT=... -P catalogue.cmake
# Turns the catalogue into C. PO strings are C strings already, so building needs no gettext.
file(GLOB files "${FOLDER}/zh*.po")
set(entries "")
foreach(file IN LISTS files)
  file(READ "${file}" text)
  string(APPEND entries "\n${text}")
endforeach()
string(REGEX REPLACE "\n#[^\n]*" "" entries "${entries}")
string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\n}, {\\1, " entries "${entries}")
string(REPLACE "\nmsgid " "\n}, {\"\", " entries "${entries}")
string(REPLACE "\nmsgstr " ",\n" entries "${entries}")
file(WRITE "${OUTPUT}" "#include \"base/catalogue.h\"
CatalogueEntry catalogue[] = {{\"\", \"\", \"\"${entries}}};
const size_t catalogue_size = sizeof catalogue / sizeof *catalogue;
")
