# The targets that users link: cellfall::cellfall, cellfall::avx2, cellfall::avx512 and cellfall::compiled.
include(GNUInstallDirs)

add_library(cellfall INTERFACE)
add_library(cellfall::cellfall ALIAS cellfall)
target_compile_features(cellfall INTERFACE cxx_std_20)
target_include_directories(cellfall INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

find_package(Threads QUIET)
if(Threads_FOUND)
  target_link_libraries(cellfall INTERFACE "$<BUILD_INTERFACE:Threads::Threads>")
endif()

if(CELLFALL_XSIMD)
  cellfall_find_xsimd()
endif()
if(cellfall_xsimd_includes)
  foreach(folder IN LISTS cellfall_xsimd_includes)
    target_include_directories(cellfall SYSTEM INTERFACE "$<BUILD_INTERFACE:${folder}>")
  endforeach()
else()
  message(STATUS "cellfall: using the scalar back end. For SIMD, install xsimd (libxsimd-dev) and keep CELLFALL_XSIMD on.")
  target_compile_definitions(cellfall INTERFACE "$<BUILD_INTERFACE:CELLFALL_NO_XSIMD>")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/backends.cmake")
foreach(backend avx2 avx512)
  add_library(cellfall_${backend} INTERFACE)
  add_library(cellfall::${backend} ALIAS cellfall_${backend})
  set_target_properties(cellfall_${backend} PROPERTIES EXPORT_NAME ${backend}
    COMPATIBLE_INTERFACE_BOOL CELLFALL_OWN_FLAGS INTERFACE_CELLFALL_OWN_FLAGS ON) # see compiled.cmake
  target_link_libraries(cellfall_${backend} INTERFACE cellfall)
  cellfall_backend_flags(${backend} flags)
  string(TOUPPER ${backend} arch)
  target_compile_options(cellfall_${backend} INTERFACE "$<IF:$<CXX_COMPILER_ID:MSVC>,/arch:${arch},${flags}>")
endforeach()
# With AVX-512, GCC copies whole registers unasked. backends.cmake tells why that needs this flag.
target_compile_options(cellfall_avx512 INTERFACE
  "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,12.3>>:-fno-dse>")

include("${CMAKE_CURRENT_LIST_DIR}/compiled.cmake")
