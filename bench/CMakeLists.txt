cellfall_require(benchmark benchmark::benchmark_main libbenchmark-dev)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cellfall_executable(cellfall-bench ${sources})
target_link_libraries(cellfall-bench PRIVATE benchmark::benchmark_main)
