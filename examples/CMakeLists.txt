cellfall_require(CLI11 CLI11::CLI11 libcli11-dev)

add_library(cellfall_terminal STATIC terminal/command_line.cpp terminal/json_line.cpp terminal/canvas.cpp
  terminal/child_process.cpp terminal/line_reader.cpp terminal/console.cpp terminal/csv.cpp terminal/files.cpp terminal/user_folders.cpp terminal/utf8.cpp)
target_include_directories(cellfall_terminal PUBLIC .)
target_link_libraries(cellfall_terminal PUBLIC cellfall_build nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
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

# Two Tetris commands search under rule sets that cellfall::compiled lacks. The rest of the program has no hot code.
file(GLOB sources CONFIGURE_DEPENDS tetris/*.cpp)
list(FILTER sources EXCLUDE REGEX "/tetris/main\\.cpp$")
add_library(cellfall_tetris_commands STATIC ${sources})
target_link_libraries(cellfall_tetris_commands PUBLIC cellfall_terminal cellfall::compiled_tetris)
set_target_properties(cellfall_tetris_commands PROPERTIES OPTIMIZE_DEPENDENCIES ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(cellfall_tetris_commands PRIVATE $<$<CONFIG:Release>:-O1>)
string(REGEX MATCH "-O[0-9a-z]*" level "${CMAKE_CXX_FLAGS_RELEASE}")
set_source_files_properties(tetris/perft.cpp tetris/evaluate.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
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
