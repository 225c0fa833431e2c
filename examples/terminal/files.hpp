// Reading and writing whole files. Failures are thrown as `bad_input`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace terminal {

/// `-` is standard input. It stops one byte past the limit, which is enough for a parser to refuse the text.
[[nodiscard]] std::string read_file(const std::string& path, std::size_t limit = std::size_t{1} << 20);

/// The file afterwards holds either what it held before or all of the text, whatever happens meanwhile.
void write_file(const std::string& path, std::string_view text);

/// Fails now if `write_file` is bound to fail later.
void check_writable(const std::string& path);

/// How to name a path in a message.
[[nodiscard]] std::string file_label(const std::string& path);

} // namespace terminal
