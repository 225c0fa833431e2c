// What every test file shares: doctest, the list of back ends, and reading test data.
#pragma once

#include <cellfall/core.hpp>

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

// For TEST_CASE_TEMPLATE: each distinct back end from the default down, which with AVX2 is 256 bits, 128 and scalar.
#if CELLFALL_DETAIL_XSIMD && XSIMD_WITH_AVX2
#define EVERY_BACKEND cellfall::default_backend, cellfall::default_backend::narrower, cellfall::scalar
#elif CELLFALL_DETAIL_XSIMD && (XSIMD_WITH_SSE2 || XSIMD_WITH_NEON64)
#define EVERY_BACKEND cellfall::default_backend, cellfall::scalar
#else
#define EVERY_BACKEND cellfall::scalar
#endif

namespace testing {

/// Under a sanitizer, the longest counts are left out.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

inline std::string read_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    REQUIRE_MESSAGE(file.is_open(), path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

inline std::string data_path(const std::string& name) { return CELLFALL_TESTS_DIR "/data/" + name; }

inline std::vector<std::string> split(std::string_view text, std::string_view separators) {
    const auto parts = cellfall::text_tools::split(text, separators);
    return {parts.begin(), parts.end()};
}

/// The rows of a tab-separated file, without its heading.
inline std::vector<std::vector<std::string>> read_table(const std::string& path) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : split(read_file(path), "\n")) rows.push_back(split(line, "\t"));
    REQUIRE(rows.size() > 1);
    rows.erase(rows.begin());
    return rows;
}

/// A result's error, or "no error".
template <std::movable T>
std::string message_of(const cellfall::result<T>& outcome) {
    return outcome ? "no error" : outcome.error().message();
}

/// The value of a result that must have one.
template <std::movable T>
T must(cellfall::result<T> outcome) {
    REQUIRE(message_of(outcome) == "no error");
    return *std::move(outcome);
}

} // namespace testing
