// Registers a benchmark once for each back end.
#pragma once

#include <cellfall/core.hpp>

#include <benchmark/benchmark.h>

#include <concepts>
#include <string>

namespace bench {

/// `body` is called as body(Backend{}, state), from the default back end down to scalar.
template <cellfall::backend Backend = cellfall::default_backend, std::invocable<Backend, benchmark::State&> Body>
void add_for_each_backend(const std::string& name, const Body& body) {
    benchmark::RegisterBenchmark((name + "/" + std::string(Backend::name)).c_str(),
                                 [body](benchmark::State& state) { body(Backend{}, state); });
    if constexpr (!std::same_as<Backend, cellfall::scalar>)
        add_for_each_backend<typename Backend::narrower>(name, body);
}

} // namespace bench
