# Sets cellfall_xsimd_includes to the headers of an installed xsimd 8.1 or later. The installed config uses it too.
#
# Only the include folders are taken, because Debian's target links a library that is not there. No version is
# asked for, because xsimd's version file refuses every major version but its own.
set(cellfall_xsimd_includes "")
find_package(xsimd CONFIG QUIET)
if(TARGET xsimd AND NOT (xsimd_VERSION AND xsimd_VERSION VERSION_LESS 8.1))
  get_target_property(cellfall_xsimd_includes xsimd INTERFACE_INCLUDE_DIRECTORIES)
endif()
