# `cmake --install` and `cpack`.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hanoi)
write_basic_package_version_file(hanoiConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS hanoi_command)
install(TARGETS hanoi EXPORT hanoiTargets)
install(DIRECTORY include/hanoi TYPE INCLUDE)
install(EXPORT hanoiTargets NAMESPACE hanoi:: DESTINATION ${package_dir})
install(FILES cmake/hanoiConfig.cmake ${PROJECT_BINARY_DIR}/hanoiConfigVersion.cmake
        DESTINATION ${package_dir})
install(FILES docs/hanoi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The hanoi developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev)
include(CPack)
