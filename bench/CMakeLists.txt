cellfall_require(benchmark benchmark::benchmark_main libbenchmark-dev)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cellfall_executable(cellfall-bench ${sources})
target_link_libraries(cellfall-bench PRIVATE benchmark::benchmark_main nlohmann_json::nlohmann_json)
target_compile_definitions(cellfall-bench PRIVATE CELLFALL_LEVELS_DIR="${PROJECT_SOURCE_DIR}/examples/match3/levels")
