# The targets that users link: cellfall::cellfall, cellfall::avx2 and cellfall::compiled.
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

# Every processor with AVX2 and BMI2 has the other three.
set(cellfall_avx2_flags -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
add_library(cellfall_avx2 INTERFACE)
add_library(cellfall::avx2 ALIAS cellfall_avx2)
set_target_properties(cellfall_avx2 PROPERTIES EXPORT_NAME avx2
  COMPATIBLE_INTERFACE_BOOL CELLFALL_OWN_FLAGS INTERFACE_CELLFALL_OWN_FLAGS ON) # see compiled.cmake
target_link_libraries(cellfall_avx2 INTERFACE cellfall)
target_compile_options(cellfall_avx2 INTERFACE "$<IF:$<CXX_COMPILER_ID:MSVC>,/arch:AVX2,${cellfall_avx2_flags}>")

include("${CMAKE_CURRENT_LIST_DIR}/compiled.cmake")
