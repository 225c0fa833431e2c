// PIN(values...) holds some values to the next line of the transcript that the same program gave under 0.1.0.
#pragma once

#include "answers.hpp"

#include <optional>
#include <type_traits>

namespace pinned {

/// Absent while a transcript is being made.
inline std::optional<std::vector<std::string>> transcript;

template <class Value>
auto printable(const Value& value) {
    if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, unsigned char>) {
        return static_cast<int>(value);
    } else {
        return value;
    }
}

template <class... Values>
void pin(const char* file, int line, const Values&... values) {
    const auto next = static_cast<std::size_t>(checks);
    std::string now = words(printable(values)...);
    for (char& c : now) c = c == '\n' ? '/' : c;
    if (!transcript) {
        std::cout << now << '\n';
        return;
    }
    expect_at(file + (':' + std::to_string(line)), now, next < transcript->size() ? (*transcript)[next] : "nothing");
}

/// Usage: TRANSCRIPT. With none, it prints one.
inline int run_pins(int count, char** arguments, void (*body)()) {
    if (count > 1) transcript = pieces_of(contents(arguments[1]), '\n');
    body();
    if (!transcript) return 0;
    expect_at("the number of lines", std::to_string(checks), std::to_string(transcript->size()));
    return verdict();
}

} // namespace pinned

#define PIN(...) pinned::pin(__FILE__, __LINE__, __VA_ARGS__)
