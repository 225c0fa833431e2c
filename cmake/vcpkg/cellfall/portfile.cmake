# An overlay port of the source tree that it lies in.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(VCPKG_BUILD_TYPE release) # only headers are installed

vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}"
  OPTIONS -DCELLFALL_EXAMPLES=OFF -DCELLFALL_TESTS=OFF -DCELLFALL_DOWNLOAD=OFF)
vcpkg_cmake_install()

file(RENAME "${CURRENT_PACKAGES_DIR}/share/cmake/cellfall" "${CURRENT_PACKAGES_DIR}/share/cellfall")
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/cmake" "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
