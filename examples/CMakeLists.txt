cellfall_require(CLI11 CLI11::CLI11 libcli11-dev)
cellfall_require(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev)

add_library(cellfall_terminal STATIC terminal/command_line.cpp terminal/json_line.cpp terminal/canvas.cpp
  terminal/console.cpp terminal/files.cpp terminal/utf8.cpp)
target_include_directories(cellfall_terminal PUBLIC .)
target_link_libraries(cellfall_terminal PUBLIC cellfall_build nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
# These two run once, and take most of the build's time when optimised.
set_source_files_properties(terminal/command_line.cpp terminal/json_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses QUIET)
if(CURSES_FOUND)
  target_sources(cellfall_terminal PRIVATE terminal/screen_ncurses.cpp)
  target_include_directories(cellfall_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(cellfall_terminal PRIVATE ${CURSES_LIBRARIES})
else()
  message(STATUS "cellfall: building without the interactive commands. For them, install ncurses (libncurses-dev).")
  target_sources(cellfall_terminal PRIVATE terminal/screen_absent.cpp)
endif()
set(cellfall_interactive ${CURSES_FOUND} PARENT_SCOPE)

foreach(game tetris)
  file(GLOB sources CONFIGURE_DEPENDS ${game}/*.cpp)
  cellfall_executable(cellfall-${game} ${sources})
  target_link_libraries(cellfall-${game} PRIVATE cellfall_terminal)
endforeach()
