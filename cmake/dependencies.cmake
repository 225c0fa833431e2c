# Every dependency: the installed package first, then a pinned download, then a message that names the package.
include(FetchContent)
option(CELLFALL_DOWNLOAD "Download the dependencies that are not installed" ON)

set(cellfall_xsimd_source https://github.com/xtensor-stack/xsimd/archive/14.2.0.tar.gz
    21e841ab684b05331e81e7f782431753a029ef7b7d9d6d3ddab837e7782a40ee)
set(cellfall_nlohmann_json_source https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
    4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
set(cellfall_CLI11_source https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz
    46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)
set(cellfall_doctest_source https://github.com/onqtam/doctest/archive/v2.5.2.zip
    988fd276cd1c2786790776cd8d9715766d21b45718256bff123a30379a6352a7)
set(cellfall_benchmark_source https://github.com/google/benchmark/archive/v1.9.5.tar.gz
    9631341c82bac4a288bef951f8b26b41f69021794184ece969f8473977eaa340)

# Sets `out` to the unpacked source, or to nothing. The download is a step of its own because a failure inside
# FetchContent cannot be caught.
function(cellfall_fetch name out)
  set(${out} "" PARENT_SCOPE)
  list(GET cellfall_${name}_source 0 url)
  list(GET cellfall_${name}_source 1 hash)
  cmake_path(GET url FILENAME file)
  set(archive "${PROJECT_BINARY_DIR}/downloads/${name}-${file}")
  if(NOT EXISTS "${archive}")
    if(NOT CELLFALL_DOWNLOAD OR FETCHCONTENT_FULLY_DISCONNECTED)
      return()
    endif()
    message(STATUS "cellfall: ${name} is not installed; downloading it")
    file(DOWNLOAD "${url}" "${archive}.part" STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 20)
    list(GET status 0 failure)
    if(failure)
      return()
    endif()
    file(RENAME "${archive}.part" "${archive}")
  endif()
  string(TOLOWER "cellfall_${name}" content)
  FetchContent_Declare(${content} URL "${archive}" URL_HASH SHA256=${hash} SOURCE_SUBDIR unpack-only)
  FetchContent_MakeAvailable(${content})
  set(${out} "${${content}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Makes `target` exist, or stops. `debian` is the package to name.
function(cellfall_require name target debian)
  if(NOT TARGET ${target})
    find_package(${name} CONFIG QUIET)
  endif()
  if(TARGET ${target})
    return()
  endif()
  cellfall_fetch(${name} source)
  if(NOT source)
    message(FATAL_ERROR "cellfall needs ${name}, which is not installed and could not be downloaded. "
                        "Install it: on Debian and Ubuntu the package is ${debian}.")
  elseif(name STREQUAL "benchmark")
    set(BENCHMARK_ENABLE_TESTING OFF CACHE BOOL "")
    set(BENCHMARK_ENABLE_INSTALL OFF CACHE BOOL "")
    set(BENCHMARK_ENABLE_WERROR OFF CACHE BOOL "")
    add_subdirectory("${source}" "${PROJECT_BINARY_DIR}/benchmark" EXCLUDE_FROM_ALL)
  else()
    add_library(${target} INTERFACE IMPORTED)
    if(EXISTS "${source}/include")
      string(APPEND source /include)
    endif()
    target_include_directories(${target} INTERFACE "${source}")
  endif()
endfunction()

# Sets cellfall_xsimd_includes if there is an xsimd to use, and cellfall_xsimd_fetched if it was downloaded.
function(cellfall_find_xsimd)
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/find_xsimd.cmake")
  if(NOT cellfall_xsimd_includes)
    cellfall_fetch(xsimd source)
    if(source)
      set(cellfall_xsimd_includes "${source}/include")
      set(cellfall_xsimd_fetched TRUE PARENT_SCOPE)
    endif()
  endif()
  set(cellfall_xsimd_includes "${cellfall_xsimd_includes}" PARENT_SCOPE)
endfunction()
