# Gives the library qiref::qiref, the program qiref::cli, and the function qiref_add_test.
include("${CMAKE_CURRENT_LIST_DIR}/qiref-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/qiref-add-test.cmake")
