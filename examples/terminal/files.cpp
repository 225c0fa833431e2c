// Whole files, on POSIX.
#include "terminal/files.hpp"

#include "terminal/console.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include <sys/stat.h>
#include <unistd.h>

namespace terminal {
namespace {

struct closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

using open_file = std::unique_ptr<std::FILE, closer>;

[[noreturn]] void fail(const std::string& path, const char* action, int code = errno) {
    throw bad_input(file_label(path) + ": cannot " + action + " it: " + std::strerror(code));
}

/// A new file beside the target, which takes the target's place in one step or else is removed.
class replacement {
public:
    explicit replacement(const std::string& path) : target_(path) {
        // Write through a symbolic link, and keep the permissions of the file that is there.
        const std::unique_ptr<char, decltype(&std::free)> resolved(realpath(path.c_str(), nullptr), &std::free);
        if (resolved) target_ = resolved.get();
        struct stat old{};
        const bool exists = stat(target_.c_str(), &old) == 0;
        if (exists && !S_ISREG(old.st_mode)) throw bad_input(path + ": cannot write it: it is not a regular file");
        if (exists && access(target_.c_str(), W_OK) != 0) fail(path, "write");
        temporary_ = target_ + ".tmp" + std::to_string(getpid());
        file_.reset(std::fopen(temporary_.c_str(), "wbx"));
        if (!file_) fail(path, "write");
        if (exists) fchmod(fileno(file_.get()), old.st_mode & 0777U);
    }

    replacement(const replacement&) = delete;
    replacement& operator=(const replacement&) = delete;
    ~replacement() { unlink(temporary_.c_str()); }

    void commit(std::string_view text) {
        const bool saved = std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size() &&
                           std::fflush(file_.get()) == 0 && fsync(fileno(file_.get())) == 0 &&
                           std::rename(temporary_.c_str(), target_.c_str()) == 0;
        if (!saved) fail(target_, "write");
    }

private:
    std::string target_;
    std::string temporary_;
    open_file file_;
};

} // namespace

std::string read_file(const std::string& path, std::size_t limit) {
    const open_file file(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    std::FILE* const source = path == "-" ? stdin : file.get();
    if (source == nullptr) fail(path, "read");
    std::string text(limit + 1, 0);
    text.resize(std::fread(text.data(), 1, text.size(), source));
    if (std::ferror(source) != 0) fail(path, "read");
    return text;
}

void write_file(const std::string& path, std::string_view text) {
    if (path == "-") {
        print(text);
    } else {
        replacement(path).commit(text);
    }
}

void check_writable(const std::string& path) {
    if (path.empty()) throw bad_input("the name of the file to write is empty");
    if (path != "-") const replacement trial(path);
}

std::string file_label(const std::string& path) { return path == "-" ? "standard input" : path; }

} // namespace terminal
