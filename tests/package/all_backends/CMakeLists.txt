# A user's game that is shipped as one binary, with its rules in a library of their own.
cmake_minimum_required(VERSION 3.22)
project(all_backends CXX)
find_package(cellfall REQUIRED)

add_library(rules STATIC rules.cpp)
target_link_libraries(rules PUBLIC cellfall::cellfall)
target_compile_options(rules PRIVATE -O3)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE rules)
cellfall_all_backends(game)
