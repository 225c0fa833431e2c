# How our own examples, tests and benchmarks are compiled. Each links cellfall_build; none of this reaches users.
include(CheckCXXSourceRuns)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT DEFINED CELLFALL_AVX2 AND NOT CMAKE_CROSSCOMPILING)
  check_cxx_source_runs([[int main() { return !(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")); }]]
                        CELLFALL_MACHINE_HAS_AVX2)
endif()
option(CELLFALL_AVX2 "Build the examples, tests and benchmarks for AVX2" ${CELLFALL_MACHINE_HAS_AVX2})

add_library(cellfall_build INTERFACE)
target_link_libraries(cellfall_build INTERFACE cellfall::cellfall)
if(NOT MSVC)
  target_compile_options(cellfall_build INTERFACE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
    -Wold-style-cast -Wcast-qual -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    $<$<BOOL:${CELLFALL_WERROR}>:-Werror>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(cellfall_build INTERFACE -Wno-restrict) # a false alarm inside std::string
endif()

if(CELLFALL_SANITIZE)
  # Without __OPTIMIZE__ the kernels are not flattened. With a check on each access, that takes minutes for each file.
  target_compile_options(cellfall_build INTERFACE -fsanitize=${CELLFALL_SANITIZE} -fno-sanitize-recover=all -U__OPTIMIZE__)
  target_compile_options(cellfall_build INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>) # false alarms
  target_link_options(cellfall_build INTERFACE -fsanitize=${CELLFALL_SANITIZE})
endif()

if(CELLFALL_AVX2)
  target_link_libraries(cellfall_build INTERFACE cellfall::avx2)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    # Otherwise GCC copies a struct in halves of a register, and the whole-register load that follows stalls.
    target_compile_options(cellfall_build INTERFACE -mmove-max=256 -mstore-max=256)
  endif()
  add_library(cellfall_cpu_check OBJECT examples/terminal/cpu_check.cpp)
endif()

# Here cellfall::compiled is built as the programs are.
foreach(library cellfall_compiled_match3 cellfall_compiled_tetris)
  # compiled.cmake links this only once the option is cached. Flags that changed their order would rebuild the library.
  if(CELLFALL_AVX2)
    target_link_libraries(${library} PUBLIC cellfall::avx2)
  endif()
  target_link_libraries(${library} PUBLIC cellfall_build)
  set_target_properties(${library} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF POSITION_INDEPENDENT_CODE OFF)
endforeach()
if(CELLFALL_EXAMPLES OR CELLFALL_TESTS OR CELLFALL_BENCH)
  cellfall_require(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev)
endif()

# An executable that, if it needs AVX2, says so on a processor without it.
function(cellfall_executable name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE cellfall_build)
  if(TARGET cellfall_cpu_check)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:cellfall_cpu_check>)
  endif()
endfunction()
