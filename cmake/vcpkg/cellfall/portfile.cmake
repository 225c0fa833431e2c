# An overlay port of the source tree that it lies in.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(VCPKG_BUILD_TYPE release) # only headers are installed

vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}"
  OPTIONS -DCELLFALL_EXAMPLES=OFF -DCELLFALL_TESTS=OFF -DCELLFALL_DOWNLOAD=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH share/cmake/cellfall)

file(MAKE_DIRECTORY "${CURRENT_PACKAGES_DIR}/lib") # where vcpkg wants a pkg-config file that names a linker flag
file(RENAME "${CURRENT_PACKAGES_DIR}/share/pkgconfig" "${CURRENT_PACKAGES_DIR}/lib/pkgconfig")
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/doc")
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/cellfall")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
