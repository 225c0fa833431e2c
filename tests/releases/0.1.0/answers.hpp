// What the frozen programs share: checks that name their place, digests, and reading the stored files.
#pragma once

#include <cstdint>
#include <fstream>
#include <iostream>
#include <source_location>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace pinned {

inline int checks = 0;
inline int failures = 0;

inline bool expect_at(const std::string& place, const std::string& now, const std::string& then) {
    ++checks;
    if (now == then) return true;
    ++failures;
    std::cout << place << "\n  0.1.0: " << then << "\n  now:   " << now << '\n';
    return false;
}

inline void expect(const std::string& now, const std::string& then,
                   std::source_location where = std::source_location::current()) {
    expect_at(where.file_name() + (':' + std::to_string(where.line())), now, then);
}

inline void expect(bool holds, std::source_location where = std::source_location::current()) {
    expect(holds ? "true" : "false", "true", where);
}

/// The program's exit status. One that has checked nothing fails.
inline int verdict() {
    std::cout << checks << " checks, " << failures << " failed\n";
    return checks > 0 && failures == 0 ? 0 : 1;
}

/// The values, with a space between each two.
template <class... Values>
std::string words(const Values&... values) {
    std::ostringstream out;
    const char* gap = "";
    ((out << gap << values, gap = " "), ...);
    return out.str();
}

/// The top bits of 64-bit FNV-1a, once mixed, in hexadecimal.
inline std::string digest(std::string_view text, int digits = 5) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15;
    std::string out;
    for (int i = 1; i <= digits; ++i) out += "0123456789abcdef"[(hash >> (64 - 4 * i)) & 15];
    return out;
}

inline std::string contents(const std::string& path) {
    std::ostringstream all;
    all << std::ifstream(path).rdbuf();
    return all.str();
}

inline std::vector<std::string> pieces_of(const std::string& text, char separator) {
    std::vector<std::string> all;
    std::istringstream in(text);
    for (std::string each; std::getline(in, each, separator);) all.push_back(each);
    return all;
}

} // namespace pinned
