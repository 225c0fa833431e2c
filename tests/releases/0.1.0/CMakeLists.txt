# The programs and answers here are frozen. Only this file follows the project's build.
function(cellfall_pinned_program name)
  cellfall_executable(pinned-${name} ${ARGN})
  target_compile_options(pinned-${name} PRIVATE -O0 -UNDEBUG)
  target_link_libraries(pinned-${name} PRIVATE nlohmann_json::nlohmann_json)
endfunction()

cellfall_pinned_program(match3-games match3_games.cpp)
target_link_libraries(pinned-match3-games PRIVATE cellfall_match3_engine)
target_compile_options(pinned-match3-games PRIVATE -O1) # unoptimised, it runs for most of a minute
foreach(games built_in generated extended pairs saved)
  add_test(NAME releases/0.1.0/match3_${games}
    COMMAND pinned-match3-games ${CMAKE_CURRENT_SOURCE_DIR}/match3 ${games}.txt)
endforeach()
