// Reading and writing files. Failures are thrown as `bad_input`.
#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace terminal {

/// `-` is standard input. It stops one byte past the limit, which is enough for a parser to refuse the text.
[[nodiscard]] std::string read_file(const std::string& path, std::size_t limit = std::size_t{1} << 20);

/// For the programs' own parsers: it refuses what is too long or is not text, and drops a byte-order mark.
[[nodiscard]] std::string read_text(const std::string& path, std::size_t limit = std::size_t{1} << 20);

struct file_closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

/// A file that is written a part at a time, and replaces the old one only at `commit`. It keeps that one's links, owner
/// and permissions. `-` is standard output.
class output_file {
public:
    /// Fails now if the file cannot be written.
    explicit output_file(std::string path);
    output_file(const output_file&) = delete;
    output_file& operator=(const output_file&) = delete;
    ~output_file();

    void add(std::string_view text);
    void commit();

private:
    void flush();
    void copy_into_target();

    std::string path_;
    std::string target_;    // where its links lead
    std::string temporary_; // beside that
    std::unique_ptr<std::FILE, file_closer> file_;
    bool renames_ = true;
    std::string pending_;
};

void write_file(const std::string& path, std::string_view text);

/// Fails now if `write_file` is bound to fail later.
void check_writable(const std::string& path);

/// How to name a path in a message.
[[nodiscard]] std::string file_label(const std::string& path);

} // namespace terminal
