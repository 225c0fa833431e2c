// Files, on POSIX.
#include "terminal/files.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <system_error>
#include <utility>

#include <sys/stat.h>
#include <unistd.h>

namespace terminal {
namespace {

using open_file = std::unique_ptr<std::FILE, file_closer>;

constexpr std::size_t block_size = 65'536;

[[noreturn]] void fail(const std::string& path, const char* action, int code = errno) {
    throw bad_input(file_label(path) + ": cannot " + action + " it: " + std::strerror(code));
}

/// Unlike `canonical`, it follows a link to a file that does not exist yet.
std::string end_of_links(const std::string& path) {
    constexpr int most_links = 40;
    std::filesystem::path end = path;
    for (int links = 0; links < most_links; ++links) {
        std::error_code no_link;
        const std::filesystem::path next = std::filesystem::read_symlink(end, no_link);
        if (no_link) return end.string();
        end = end.parent_path() / next;
    }
    fail(path, "write", ELOOP);
}

bool reaches_disk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

} // namespace

std::string read_file(const std::string& path, std::size_t limit) {
    const open_file file(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    std::FILE* const source = path == "-" ? stdin : file.get();
    if (source == nullptr) fail(path, "read");
    std::string text;
    for (std::array<char, block_size> block{}; text.size() <= limit && std::feof(source) == 0;) {
        text.append(block.data(), std::fread(block.data(), 1, std::min(block_size, limit + 1 - text.size()), source));
        if (std::ferror(source) != 0) fail(path, "read");
    }
    return text;
}

std::string read_text(const std::string& path, std::size_t limit) {
    const std::string text = read_file(path, limit);
    if (text.size() > limit) throw bad_input(join(file_label(path), ": is larger than the limit of ", limit, " bytes"));
    if (text.find('\0') != std::string::npos)
        throw bad_input(file_label(path) + ": is UTF-16, or no text at all; save it as UTF-8");
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

output_file::output_file(std::string path) : path_(std::move(path)) {
    if (path_.empty()) throw bad_input("the name of the file to write is empty");
    if (path_ == "-") return;
    struct stat old{};
    const bool exists = stat(path_.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) throw bad_input(path_ + ": cannot write it: it is not a regular file");
    if (exists && access(path_.c_str(), W_OK) != 0) fail(path_, "write");
    target_ = end_of_links(path_);
    temporary_ = target_ + ".tmp" + std::to_string(getpid());
    file_.reset(std::fopen(temporary_.c_str(), "w+bx"));
    if (!file_) fail(path_, "write");
    if (!exists) return;
    // A new file would part from the old one's other names, and only a privileged user can give it another owner.
    renames_ = old.st_nlink == 1 && fchown(fileno(file_.get()), old.st_uid, old.st_gid) == 0;
    fchmod(fileno(file_.get()), renames_ ? old.st_mode & 0777U : 0600U);
}

output_file::~output_file() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
}

void output_file::add(std::string_view text) {
    pending_ += text;
    if (pending_.size() >= block_size) flush();
}

void output_file::flush() {
    if (!file_) print(pending_);
    if (file_ && std::fwrite(pending_.data(), 1, pending_.size(), file_.get()) != pending_.size()) fail(path_, "write");
    pending_.clear();
}

void output_file::commit() {
    flush();
    if (!file_) return;
    if (!reaches_disk(file_.get())) fail(path_, "write");
    if (!renames_) copy_into_target();
    if (renames_ && std::rename(temporary_.c_str(), target_.c_str()) != 0) fail(path_, "write");
}

/// This is not one step, so the whole copy stays if it fails.
void output_file::copy_into_target() {
    const open_file target(std::fopen(target_.c_str(), "wb"));
    bool copied = target && std::fseek(file_.get(), 0, SEEK_SET) == 0;
    for (std::array<char, block_size> block{}; copied && std::feof(file_.get()) == 0;) {
        const std::size_t size = std::fread(block.data(), 1, block_size, file_.get());
        copied = std::ferror(file_.get()) == 0 && std::fwrite(block.data(), 1, size, target.get()) == size;
    }
    if (copied && reaches_disk(target.get())) return;
    const std::string cause = std::strerror(errno);
    throw bad_input(path_ + ": cannot write it: " + cause + ". What it should hold is in " +
                    std::exchange(temporary_, ""));
}

void write_file(const std::string& path, std::string_view text) {
    output_file file(path);
    file.add(text);
    file.commit();
}

void check_writable(const std::string& path) { const output_file trial(path); }

std::string file_label(const std::string& path) { return path == "-" ? "standard input" : path; }

} // namespace terminal
