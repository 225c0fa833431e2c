# How our own examples, tests and benchmarks are compiled. Each links cellfall_build; none of this reaches users.
include(CheckCXXSourceRuns)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Sets `out` to what a function of backends/processor.hpp says of this machine.
function(cellfall_ask_processor question out)
  set(CMAKE_REQUIRED_INCLUDES "${PROJECT_SOURCE_DIR}/cmake/backends")
  if(NOT CMAKE_CROSSCOMPILING)
    check_cxx_source_runs("#include <processor.hpp>\nint main() { return !cellfall_processor::${question}(); }" ${out})
  endif()
endfunction()

# cellfall_backend is sse2 for a compiler's default flags, on any processor.
set(cellfall_backend sse2)
if(CELLFALL_BACKEND MATCHES "^(sse2|avx2|avx512|all)$")
  set(cellfall_backend ${CELLFALL_BACKEND})
elseif(CELLFALL_BACKEND)
  message(FATAL_ERROR "CELLFALL_BACKEND is ${CELLFALL_BACKEND}, and not one of sse2, avx2, avx512 and all")
elseif(CELLFALL_AVX2)
  set(cellfall_backend avx2)
elseif(CELLFALL_AVX2 STREQUAL "")
  cellfall_ask_processor(runs_avx512 CELLFALL_MACHINE_HAS_AVX512)
  if(CELLFALL_MACHINE_HAS_AVX512)
    set(cellfall_backend avx512)
  else()
    cellfall_ask_processor(runs_avx2 CELLFALL_MACHINE_HAS_AVX2)
    cellfall_ask_processor(extracts_bits_slowly CELLFALL_MACHINE_EXTRACTS_SLOWLY)
    if(CELLFALL_MACHINE_HAS_AVX2)
      set(cellfall_backend avx2)
    endif()
  endif()
endif()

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

if(cellfall_backend MATCHES "^avx")
  cellfall_copy_flags(${cellfall_backend} flags)
  target_compile_options(cellfall_build INTERFACE ${flags})
  # With an empty value, so that a file may define it too.
  target_compile_definitions(cellfall_build INTERFACE $<$<BOOL:${CELLFALL_MACHINE_EXTRACTS_SLOWLY}>:CELLFALL_NO_BMI2=>)
  target_link_libraries(cellfall_build INTERFACE cellfall::${cellfall_backend})
  add_library(cellfall_cpu_check OBJECT cmake/backends/require.cpp)
  target_compile_definitions(cellfall_cpu_check PRIVATE CELLFALL_RUNS=runs_${cellfall_backend}
    CELLFALL_NEEDED="${cellfall_backend}")
endif()

# Here cellfall::compiled_match3 is built as the programs are.
target_link_libraries(cellfall_compiled_match3 PUBLIC cellfall_build)
set_target_properties(cellfall_compiled_match3 PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF
  POSITION_INDEPENDENT_CODE OFF)
if(CELLFALL_EXAMPLES OR CELLFALL_TESTS OR CELLFALL_BENCH)
  cellfall_require(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev)
endif()

# An executable that, if it needs AVX2 or AVX-512, says so on a processor without it.
function(cellfall_executable name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE cellfall_build)
  if(TARGET cellfall_cpu_check)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:cellfall_cpu_check>)
  endif()
endfunction()
