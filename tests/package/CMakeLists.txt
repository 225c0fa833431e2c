# A user's project, which takes cellfall from a git URL, from a folder, or else from an installed prefix.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(cellfall GIT_REPOSITORY "${GIT_URL}" GIT_TAG release)
  FetchContent_MakeAvailable(cellfall)
elseif(FOLDER)
  add_subdirectory("${FOLDER}" cellfall)
else()
  find_package(cellfall 0.1 REQUIRED)
endif()

if(TARGET cellfall-tetris OR TARGET test-core OR NOT TARGET cellfall::avx2)
  message(FATAL_ERROR "a user should get the library's two targets, and nothing else")
endif()
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE cellfall::cellfall)
