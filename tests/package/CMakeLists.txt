# A user's project, which takes cellfall in the way that HOW names.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(HOW STREQUAL "find_package")
  find_package(cellfall 0.1 REQUIRED)
elseif(HOW STREQUAL "add_subdirectory")
  add_subdirectory("${CELLFALL_SOURCE}" cellfall)
else()
  include(FetchContent)
  FetchContent_Declare(cellfall URL "${CELLFALL_ARCHIVE}")
  FetchContent_MakeAvailable(cellfall)
endif()

if(TARGET cellfall-tetris OR TARGET test-core OR NOT TARGET cellfall::avx2)
  message(FATAL_ERROR "a user should get the library's two targets, and nothing else")
endif()
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE cellfall::cellfall)
