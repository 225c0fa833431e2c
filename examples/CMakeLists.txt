cellfall_require(CLI11 CLI11::CLI11 libcli11-dev)

add_library(cellfall_terminal STATIC terminal/command_line.cpp terminal/json_line.cpp terminal/canvas.cpp
  terminal/child_process.cpp terminal/line_reader.cpp terminal/console.cpp terminal/csv.cpp terminal/files.cpp terminal/user_folders.cpp terminal/utf8.cpp)
target_include_directories(cellfall_terminal PUBLIC .)
target_link_libraries(cellfall_terminal PUBLIC cellfall_build nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
set_target_properties(cellfall_terminal PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(terminal/screen_ncurses.cpp terminal/input_ncurses.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON) # for ncurses' macros
# It runs once, and would take most of the build's time if it were optimised.
set_source_files_properties(terminal/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(terminal/json_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

set(CURSES_NEED_NCURSES TRUE)
if(NOT APPLE) # whose libncurses is wide, and has no other name
  set(CURSES_NEED_WIDE TRUE)
endif()
find_package(Curses QUIET)
if(CURSES_FOUND)
  target_sources(cellfall_terminal PRIVATE terminal/screen_ncurses.cpp terminal/input_ncurses.cpp
    terminal/key_reports.cpp terminal/keyboard.cpp terminal/rescue.cpp)
  target_include_directories(cellfall_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(cellfall_terminal PRIVATE ${CURSES_LIBRARIES})
else()
  message(STATUS "cellfall: building without the interactive commands. For them, install ncurses (libncurses-dev).")
  target_sources(cellfall_terminal PRIVATE terminal/screen_absent.cpp)
endif()
set(cellfall_interactive ${CURSES_FOUND} PARENT_SCOPE)

# Most of a file's compile time goes on templates that its neighbours need too, so they are compiled together.
file(GLOB sources CONFIGURE_DEPENDS match3/*.cpp)
cellfall_executable(cellfall-match3 ${sources})
target_link_libraries(cellfall-match3 PRIVATE cellfall_terminal)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP match3)
set_target_properties(cellfall-match3 PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

# The Tetris program's hot code is the files of cellfall::compiled, and two commands that search under other rules.
cellfall_compiled_library(cellfall_tetris_engine tetris CELLFALL_COMPILED)
target_link_libraries(cellfall_tetris_engine PUBLIC cellfall_terminal)
get_property(sources TARGET cellfall_tetris_engine PROPERTY SOURCES)
list(PREPEND sources tetris/perft.cpp tetris/evaluate.cpp) # so that the slower group starts first
set_property(TARGET cellfall_tetris_engine PROPERTY SOURCES ${sources})
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP searches)
list(FILTER sources INCLUDE REGEX "(placements|perfect_clear|perft)\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP kernels)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
if(cores LESS 6) # with more, the build ends sooner in more files
  set_target_properties(cellfall_tetris_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()

# The rest is one object, so the linker already has all of it when those two commands call back into it.
file(GLOB sources CONFIGURE_DEPENDS tetris/*.cpp)
list(FILTER sources EXCLUDE REGEX "/tetris/(main|perft|evaluate)\\.cpp$")
add_library(cellfall_tetris_commands STATIC ${sources})
target_compile_options(cellfall_tetris_commands PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(cellfall_tetris_commands PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(cellfall_tetris_commands PUBLIC cellfall_tetris_engine)
foreach(library cellfall_tetris_engine cellfall_tetris_commands)
  set_target_properties(${library} PROPERTIES OPTIMIZE_DEPENDENCIES ON POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${library} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=500000>) # quicker to build
endforeach()
foreach(name tetris bot)
  cellfall_executable(cellfall-${name} ${name}/main.cpp)
  target_link_libraries(cellfall-${name} PRIVATE cellfall_tetris_commands)
endforeach()

# The built-in levels are the files of match3/levels/, in order. Each is named for its file, without the number.
file(GLOB level_files CONFIGURE_DEPENDS match3/levels/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${level_files})
set(level_entries "")
foreach(file IN LISTS level_files)
  cmake_path(GET file STEM name)
  string(REGEX REPLACE "^[0-9]+-" "" name "${name}")
  file(READ "${file}" text)
  string(APPEND level_entries "        {\"${name}\", R\"json(${text})json\"},\n")
endforeach()
configure_file(match3/built_in.cpp.in match3_built_in.cpp @ONLY)
target_sources(cellfall-match3 PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/match3_built_in.cpp")
target_link_libraries(cellfall-match3 PRIVATE cellfall::compiled_match3)

if(cellfall_backend STREQUAL "all")
  target_compile_definitions(cellfall_terminal PRIVATE CELLFALL_HOLDS_ALL_BACKENDS)
  foreach(name tetris bot match3)
    cellfall_all_backends(cellfall-${name})
  endforeach()
endif()

# The games in a window, in which the tutorials end. They are examples to read, and are not installed.
find_package(SDL2 2.0.18 CONFIG QUIET)
if(TARGET SDL2::SDL2)
  add_library(cellfall_window INTERFACE)
  target_include_directories(cellfall_window INTERFACE sdl)
  target_link_libraries(cellfall_window INTERFACE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
  cellfall_executable(cellfall-sdl sdl/match3/main.cpp)
  target_link_libraries(cellfall-sdl PRIVATE cellfall_window cellfall::compiled_match3)
  cellfall_executable(cellfall-sdl-tetris sdl/tetris/main.cpp)
  target_link_libraries(cellfall-sdl-tetris PRIVATE cellfall_window)
endif()
