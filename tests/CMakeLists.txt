cellfall_require(doctest doctest::doctest doctest-dev)
option(CELLFALL_SLOW_TESTS "Add the tests that take minutes each" OFF)
set(needs_avx OFF)
if(cellfall_backend MATCHES "^avx")
  set(needs_avx ON)
endif()

# The tests keep their assertions, and optimise only as far as pays for itself.
add_library(cellfall_test_support STATIC support/main.cpp)
target_include_directories(cellfall_test_support PUBLIC .)
target_compile_definitions(cellfall_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  CELLFALL_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(cellfall_test_support PUBLIC -O1 -UNDEBUG)
target_link_libraries(cellfall_test_support PUBLIC cellfall_build doctest::doctest nlohmann_json::nlohmann_json)
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)

# A folder is one executable, compiled as one file so that its templates are instantiated once.
# Each of its files is one CTest test.
function(cellfall_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*.cpp)
  cellfall_executable(test-${folder} ${sources})
  target_link_libraries(test-${folder} PRIVATE cellfall_test_support)
  set_target_properties(test-${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    string(REPLACE "_test.cpp" "" name ${source})
    add_test(NAME ${name} COMMAND test-${folder} --source-file=*/${source})
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
  endforeach()
endfunction()

foreach(folder core search tetris match3)
  cellfall_test_folder(${folder})
endforeach()

# The Tetris part of cellfall::compiled once more, with its assertions.
cellfall_compiled_library(cellfall_checked_tetris tetris CELLFALL_COMPILED)
set_target_properties(cellfall_checked_tetris PROPERTIES UNITY_BUILD ON)
target_link_libraries(cellfall_checked_tetris PUBLIC cellfall_build)
target_compile_options(cellfall_checked_tetris PRIVATE -O1 -UNDEBUG)
target_link_libraries(test-tetris PRIVATE cellfall_checked_tetris)
# To bound the compiler's memory, the tests are compiled in batches, and the other kernels have files of their own.
# Without __OPTIMIZE__ those are not flattened.
set_target_properties(test-tetris PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
target_compile_options(test-tetris PRIVATE -U__OPTIMIZE__)
target_compile_definitions(test-tetris PRIVATE $<$<BOOL:${CELLFALL_SLOW_TESTS}>:CELLFALL_SLOW_TESTS>)
set_source_files_properties(tetris/default_kernels.cpp tetris/narrower_kernels.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

# The Match-3 tests run on the engine that the programs link, and then the same objects on one with its assertions.
# That one is also the engine of the pinned program of names, so it is compiled from that program's file.
target_link_libraries(test-match3 PRIVATE cellfall::compiled_match3)
add_library(cellfall_checked_match3 STATIC releases/0.1.0/match3_engine.cpp)
target_compile_definitions(cellfall_checked_match3 PUBLIC CELLFALL_MATCH3_EXTERN)
target_compile_options(cellfall_checked_match3 PRIVATE -O1 -UNDEBUG -U__OPTIMIZE__)
target_link_libraries(cellfall_checked_match3 PUBLIC cellfall_build nlohmann_json::nlohmann_json)
if(CELLFALL_SLOW_TESTS)
  add_executable(test-match3-checked $<TARGET_OBJECTS:test-match3>)
  add_dependencies(test-match3-checked test-match3)
  target_link_libraries(test-match3-checked PRIVATE cellfall_test_support cellfall_checked_match3)
  add_test(NAME match3_checked/all COMMAND test-match3-checked)
endif()

# An engine that is compiled once serves every back end, so the narrower ones are tested header-only.
set(backends scalar)
if(CELLFALL_SLOW_TESTS AND needs_avx AND cellfall_xsimd_includes)
  list(APPEND backends sse2)
endif()
foreach(backend IN LISTS backends)
  cellfall_executable(test-match3-${backend} match3_backends/model_test.cpp)
  target_compile_definitions(test-match3-${backend} PRIVATE CELLFALL_TESTED_BACKEND=${backend})
  target_compile_options(test-match3-${backend} PRIVATE -U__OPTIMIZE__)
  target_link_libraries(test-match3-${backend} PRIVATE cellfall_test_support)
  add_test(NAME match3_backends/${backend} COMMAND test-match3-${backend})
endforeach()

# These replace operator new and pthread_create, as the linker allows on Linux.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  cellfall_test_folder(strain)
  target_link_libraries(test-strain PRIVATE cellfall_checked_tetris cellfall_checked_match3 ${CMAKE_DL_LIBS})
  target_compile_options(test-strain PRIVATE -O0)
endif()

if(CELLFALL_CASES_DIR)
  target_compile_definitions(test-match3 PRIVATE CELLFALL_CASES_DIR="${CELLFALL_CASES_DIR}")
  target_compile_definitions(test-tetris PRIVATE CELLFALL_CASES_DIR="${CELLFALL_CASES_DIR}")
endif()

# The programs are played through a pseudo-terminal, and libvterm tells what they have drawn.
find_library(CELLFALL_VTERM vterm)
if(CELLFALL_EXAMPLES AND cellfall_interactive AND CELLFALL_VTERM)
  cellfall_test_folder(programs)
  target_link_libraries(test-programs PRIVATE ${CELLFALL_VTERM} util)
  target_compile_definitions(test-programs PRIVATE CELLFALL_BIN_DIR="$<TARGET_FILE_DIR:cellfall-tetris>")
  target_compile_options(test-programs PRIVATE -O0)
elseif(CELLFALL_EXAMPLES)
  message(STATUS "cellfall: the programs' tests are left out. For them, install ncurses and libvterm (libvterm-dev).")
endif()

# The schema is tried with a real validator. The system's Python has it, though another may come first in the PATH.
find_program(CELLFALL_PYTHON python3 HINTS /usr/bin)
if(CELLFALL_EXAMPLES AND CELLFALL_PYTHON AND NOT CMAKE_CROSSCOMPILING)
  execute_process(COMMAND ${CELLFALL_PYTHON} -c "from jsonschema import Draft7Validator" RESULT_VARIABLE lacks_validator
    ERROR_QUIET)
  if(lacks_validator)
    message(STATUS "cellfall: the schema's test is left out. For it, install jsonschema (python3-jsonschema).")
  else()
    add_test(NAME programs/schema COMMAND ${CELLFALL_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/programs/schema_test.py
      $<TARGET_FILE:cellfall-match3>)
  endif()
endif()

# A program whose last comment says what it prints.
function(cellfall_printing_test name target source)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${source}
    "-DPROGRAM=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:${target}>" -P ${CMAKE_CURRENT_SOURCE_DIR}/support/check_snippet.cmake)
endfunction()

# Each step of the tutorials is built. The first ones print, and the others are played in an X server.
find_program(CELLFALL_XVFB xvfb-run)
find_program(CELLFALL_XDOTOOL xdotool)
if(TARGET cellfall_window)
  file(GLOB steps CONFIGURE_DEPENDS ../examples/sdl/*/step_*.cpp)
  foreach(source IN LISTS steps)
    string(REGEX REPLACE ".*/([a-z3]+)/step_([0-9]+).cpp" "step-\\1-\\2" name ${source})
    cellfall_executable(${name} ${source})
    target_compile_options(${name} PRIVATE -O0 -UNDEBUG)
    target_link_libraries(${name} PRIVATE cellfall_window)
    if(name MATCHES "match3")
      target_link_libraries(${name} PRIVATE cellfall_checked_match3)
    endif()
    if(name MATCHES "-1$")
      cellfall_printing_test(snippets/${name} ${name} ${source})
    endif()
  endforeach()
  cellfall_test_folder(windows)
  target_link_libraries(test-windows PRIVATE cellfall_window)
  target_compile_options(test-windows PRIVATE -O0)
endif()
if(TARGET cellfall_window AND CELLFALL_XVFB AND CELLFALL_XDOTOOL)
  # Without -noreset the server restarts whenever its last client leaves, and turns the next one away meanwhile.
  add_test(NAME windows/play COMMAND ${CELLFALL_XVFB} -a -s "-screen 0 1024x768x24 -nolisten tcp -noreset"
    ${CMAKE_CURRENT_SOURCE_DIR}/windows/play $<TARGET_FILE_DIR:cellfall-sdl>)
  # It is kept from the desktop's graphics driver and message buses. SDL itself leaks a few blocks.
  set_property(TEST windows/play PROPERTY ENVIRONMENT SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software
    SDL_FRAMEBUFFER_ACCELERATION=0 DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
    ASAN_OPTIONS=detect_leaks=0)
  set_property(TEST windows/play PROPERTY TIMEOUT 240)
endif()

find_program(CELLFALL_QEMU qemu-x86_64)
if(CELLFALL_EXAMPLES AND needs_avx AND CELLFALL_QEMU AND NOT CELLFALL_SANITIZE)
  add_test(NAME programs/without_avx2 COMMAND ${CELLFALL_QEMU} -cpu Nehalem $<TARGET_FILE:cellfall-tetris> --version)
  set_tests_properties(programs/without_avx2 PROPERTIES PASS_REGULAR_EXPRESSION "which this processor lacks")
endif()

if(CELLFALL_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  set(ways find_package add_subdirectory fetch_content hosts)
  if(CELLFALL_SLOW_TESTS)
    list(APPEND ways include)
  endif()
  if(cellfall_xsimd_includes)
    list(APPEND ways download)
    list(GET cellfall_xsimd_includes 0 xsimd_folder)
  endif()
  if(TARGET cellfall_window)
    list(APPEND ways tutorial)
  endif()
  find_program(CELLFALL_PKG_CONFIG pkg-config)
  if(CELLFALL_PKG_CONFIG)
    list(APPEND ways pkg_config)
  endif()
  if(needs_avx)
    list(APPEND ways mixed_flags abi)
  endif()
  if(needs_avx AND cellfall_xsimd_includes AND CELLFALL_QEMU)
    list(APPEND ways all_backends)
  endif()
  foreach(how IN LISTS ways)
    add_test(NAME package/${how} COMMAND ${CMAKE_COMMAND} -DHOW=${how} -DSOURCE=${PROJECT_SOURCE_DIR}
      -DBUILD=${PROJECT_BINARY_DIR} -DCXX=${CMAKE_CXX_COMPILER} -DXSIMD=${xsimd_folder} -DAVX2=${needs_avx}
      -DCOMPILED=${CELLFALL_SLOW_TESTS} -DBACKEND=${cellfall_backend} -DQEMU=${CELLFALL_QEMU}
      "-DSYSTEM_INCLUDES=${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}"
      "-DJSON=$<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>"
      -P ${CMAKE_CURRENT_SOURCE_DIR}/package/check.cmake)
  endforeach()
endif()

file(GLOB snippets CONFIGURE_DEPENDS ../examples/snippets/*.cpp)
foreach(source IN LISTS snippets)
  cmake_path(GET source STEM name)
  cellfall_executable(snippet-${name} ${source})
  target_compile_options(snippet-${name} PRIVATE -O0 -UNDEBUG)
  target_link_libraries(snippet-${name} PRIVATE nlohmann_json::nlohmann_json)
  if(name MATCHES "^(match3_game|first_game)$")
    # These show that the headers alone are enough.
  elseif(name MATCHES "^match3")
    target_link_libraries(snippet-${name} PRIVATE cellfall_checked_match3)
  elseif(name MATCHES "tetris|exhaustive|own_pieces")
    target_link_libraries(snippet-${name} PRIVATE cellfall_checked_tetris)
  endif()
  cellfall_printing_test(snippets/${name} snippet-${name} ${source})
endforeach()
add_test(NAME snippets/docs COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/support/check_docs.cmake)

add_subdirectory(releases/0.1.0)
