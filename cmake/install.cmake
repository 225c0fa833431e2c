# Installs the headers, the packages for CMake and pkg-config and the example programs, and packs them into an archive.
include(CMakePackageConfigHelpers)
set(config_dir "${CMAKE_INSTALL_DATADIR}/cmake/cellfall")

install(DIRECTORY include/cellfall TYPE INCLUDE)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY examples/sdl examples/snippets DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
install(TARGETS cellfall cellfall_avx2 cellfall_avx512 EXPORT cellfall)
install(EXPORT cellfall NAMESPACE cellfall:: FILE cellfall-targets.cmake DESTINATION "${config_dir}")

# A downloaded xsimd goes along, out of the way of any that is installed later.
if(cellfall_xsimd_fetched)
  install(DIRECTORY "${cellfall_xsimd_includes}/xsimd" DESTINATION "${config_dir}/xsimd")
  install(FILES "${cellfall_xsimd_includes}/../LICENSE" DESTINATION "${config_dir}/xsimd")
endif()

write_basic_package_version_file(cellfall-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/cellfall-config.cmake cmake/backends.cmake cmake/compiled.cmake cmake/find_xsimd.cmake
        "${PROJECT_BINARY_DIR}/cellfall-config-version.cmake" DESTINATION "${config_dir}")
install(DIRECTORY cmake/backends cmake/compiled DESTINATION "${config_dir}")

# Its paths start from the file's own folder, so that a prefix can be moved.
set(pkgconfig_dir "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig")
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY "${pkgconfig_dir}" OUTPUT_VARIABLE way_to_headers)
set(xsimd_flags "")
if(cellfall_xsimd_fetched)
  set(xsimd_flags " -I\${pcfiledir}/../cmake/cellfall/xsimd")
endif()
configure_file(cmake/cellfall.pc.in cellfall.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/cellfall.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")

foreach(program cellfall-tetris cellfall-bot cellfall-match3)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()

# An archive is for any processor of its kind, so a build that needs AVX offers none.
if(PROJECT_IS_TOP_LEVEL AND NOT cellfall_backend MATCHES "^avx")
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME cellfall-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_SOURCE_IGNORE_FILES /\\.git /\\.build/ /build/)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
