# cellfall::compiled, and its halves for one game: static libraries that the user's own build makes if something links
# them. The installed config uses this file too.
cmake_policy(VERSION 3.22)

# A static library `name` of one game's files in compiled/, whose users see `macro`.
function(cellfall_compiled_library name game macro)
  file(GLOB sources "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compiled/${game}*.cpp")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  target_compile_definitions(${name} PUBLIC ${macro})
  target_link_libraries(${name} PUBLIC cellfall::cellfall)
  if(CELLFALL_BACKEND MATCHES "^avx(2|512)$")
    target_link_libraries(${name} PUBLIC cellfall::${CELLFALL_BACKEND})
  elseif(CELLFALL_AVX2 AND NOT CELLFALL_BACKEND)
    target_link_libraries(${name} PUBLIC cellfall::avx2)
  endif()

  # Symbols are named for the instruction set, so the library is of no use to a target with other -m flags. Such a
  # target has the property CELLFALL_OWN_FLAGS, which cellfall::avx2 and ::avx512 pass on, and compiles the files itself.
  set(user_has_flags "$<BOOL:$<TARGET_PROPERTY:CELLFALL_OWN_FLAGS>>")
  set(library_has_them "$<BOOL:$<TARGET_PROPERTY:${name},CELLFALL_OWN_FLAGS>>")
  foreach(source IN LISTS sources)
    target_sources(${name} INTERFACE "$<$<AND:${user_has_flags},$<NOT:${library_has_them}>>:${source}>")
  endforeach()
endfunction()

# This waits for the end of the user's project, so that an nlohmann-json of their own is the one that is used.
function(cellfall_give_json_to_compiled)
  if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json CONFIG QUIET)
  endif()
  if(TARGET nlohmann_json::nlohmann_json)
    target_link_libraries(cellfall_compiled_match3 PUBLIC nlohmann_json::nlohmann_json)
  endif()
endfunction()

if(TARGET cellfall::compiled OR NOT CMAKE_CXX_COMPILER_LOADED)
  return()
endif()

# The public names are imported targets, so that a user's library can link them and still be exported.
add_library(cellfall::compiled INTERFACE IMPORTED GLOBAL)
function(cellfall_compiled_game game macro)
  cellfall_compiled_library(cellfall_compiled_${game} ${game} ${macro})
  add_library(cellfall::compiled_${game} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(cellfall::compiled_${game} INTERFACE cellfall_compiled_${game})
  target_link_libraries(cellfall::compiled INTERFACE cellfall::compiled_${game})
endfunction()
cellfall_compiled_game(match3 CELLFALL_MATCH3_EXTERN)
cellfall_compiled_game(tetris CELLFALL_COMPILED)
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL cellfall_give_json_to_compiled)
