# Installing, and the Debian package. Every installed file finds the others by a relative path.
include(CMakePackageConfigHelpers)

install(TARGETS qiref qiref-cli EXPORT qiref)
if(TARGET qiref-viewer)
  install(TARGETS qiref-viewer)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/reference/include/ TYPE INCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/cases ../subject/templates DESTINATION ${CMAKE_INSTALL_DATADIR}/qiref
        REGEX "/templates/[^/]*\\.(txt|h)$|/__pycache__" EXCLUDE)
# The commands that are written in Python lie as in the source, with their messages, and with the
# reference, which `qiref coverage` compiles to count its lines.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/coverage ${PROJECT_SOURCE_DIR}/generators ${PROJECT_SOURCE_DIR}/reference
        DESTINATION ${CMAKE_INSTALL_DATADIR}/qiref REGEX "/(tests|faulty|__pycache__|CMakeLists.txt)$" EXCLUDE)
install(DIRECTORY ../base DESTINATION ${CMAKE_INSTALL_DATADIR}/qiref/harness FILES_MATCHING PATTERN zh*.po)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)

# The manual links to the cases as they lie in the source. Some file systems have no symbolic links.
file(RELATIVE_PATH cases_from_docs ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_DATADIR}/qiref/cases)
file(CREATE_LINK ${cases_from_docs} ${CMAKE_CURRENT_BINARY_DIR}/cases RESULT link_error SYMBOLIC)
if(link_error)
  message(STATUS "The installed manual's links to the cases will not work: ${link_error}")
else()
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cases TYPE DOC)
endif()

configure_file(qiref.1.in qiref.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qiref.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(qiref.pc.in qiref.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qiref.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/qiref)
write_basic_package_version_file(qiref-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT qiref NAMESPACE qiref:: FILE qiref-targets.cmake DESTINATION ${package_folder})
install(FILES qiref-config.cmake qiref-add-test.cmake ${CMAKE_CURRENT_BINARY_DIR}/qiref-config-version.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The qiref project")
set(CPACK_PACKAGE_DESCRIPTION "It names the rule that a program gets wrong, on the smallest board that shows it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.11), python3-yaml")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, libc6-dev, lcov, graphviz, fonts-wqy-microhei | fonts-noto-cjk, fonts-dejavu-core")
include(CPack)
