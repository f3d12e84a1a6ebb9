add_library(viewer-driver STATIC driver.c)
target_link_libraries(viewer-driver PUBLIC qiref-part-viewer test-support)

function(add_viewer_test name source)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE ${ARGN})
  add_test(NAME viewer/${name} COMMAND test_${name})
  set_tests_properties(viewer/${name} PROPERTIES LABELS viewer)
endfunction()

add_viewer_test(playing test_playing.c viewer-driver)
add_viewer_test(viewing test_viewing.c viewer-driver)
add_viewer_test(star test_star.c viewer-driver)
if(TARGET qiref-viewer)
  add_viewer_test(canvas test_canvas.c qiref-sdl test-support)
  # Not one of ctest's, because it needs a display: xvfb-run -s '-screen 0 1280x900x24' test_window
  add_executable(test_window test_window.c)
  target_link_libraries(test_window PRIVATE viewer-driver)
endif()
