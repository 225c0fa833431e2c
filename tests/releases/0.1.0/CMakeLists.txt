# The programs and answers here are frozen. Only this file follows the project's build.
function(cellfall_pinned_program name)
  cellfall_executable(pinned-${name} ${ARGN})
  target_compile_options(pinned-${name} PRIVATE -O0 -UNDEBUG)
  target_link_libraries(pinned-${name} PRIVATE nlohmann_json::nlohmann_json)
endfunction()

cellfall_pinned_program(match3-games match3_games.cpp)
target_link_libraries(pinned-match3-games PRIVATE cellfall::compiled_match3)
target_compile_options(pinned-match3-games PRIVATE -O1) # unoptimised, it runs for most of a minute
foreach(games built_in generated extended pairs saved)
  add_test(NAME releases/0.1.0/match3_${games}
    COMMAND pinned-match3-games ${CMAKE_CURRENT_SOURCE_DIR}/match3 ${games}.txt)
endforeach()

cellfall_pinned_program(core-names core_names.cpp)
cellfall_pinned_program(tetris-names tetris_names.cpp)
cellfall_pinned_program(match3-names match3_names.cpp)
target_link_libraries(pinned-match3-names PRIVATE cellfall_checked_match3) # which is match3_engine.cpp
foreach(module core tetris match3)
  add_test(NAME releases/0.1.0/${module}_names COMMAND pinned-${module}-names ${module}_names.txt
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

if(CELLFALL_EXAMPLES AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME releases/0.1.0/programs COMMAND ${CMAKE_COMMAND} -DTETRIS=$<TARGET_FILE:cellfall-tetris>
    -DMATCH3=$<TARGET_FILE:cellfall-match3> -P ${CMAKE_CURRENT_SOURCE_DIR}/programs.cmake)
endif()
include(cmake_names.cmake)
