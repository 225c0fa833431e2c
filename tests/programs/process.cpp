// Child processes and pseudo-terminals, on POSIX, with libvterm as the terminal.
#include "programs/process.hpp"

#include <cellfall/core/utf8.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include <poll.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace testing {

scratch_folder::scratch_folder() {
    std::string name = (std::filesystem::temp_directory_path() / "cellfall-XXXXXX").string();
    REQUIRE(mkdtemp(name.data()) != nullptr);
    path_ = name;
}

scratch_folder::~scratch_folder() {
    std::error_code ignored; // an editor that has just lost its terminal may still be writing there
    std::filesystem::remove_all(path_, ignored);
}

std::string scratch_folder::write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
}

finished_process run_shell(const std::string& command) {
    const scratch_folder folder;
    const std::string line =
        "PATH='" CELLFALL_BIN_DIR "':$PATH; unset XDG_CONFIG_HOME XDG_DATA_HOME; export HOME=" + folder.path("home") +
        "; (" + command + ") </dev/null >" + folder.path("out") + " 2>" + folder.path("err");
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read_file(folder.path("out")), read_file(folder.path("err"))};
}

nlohmann::json run_json(const std::string& command) {
    const finished_process done = run_shell(command + " --json");
    REQUIRE_MESSAGE(done.status == 0, done.err);
    return nlohmann::json::parse(done.out);
}

std::string refusal_of(const std::string& command) {
    const finished_process done = run_shell(command);
    CHECK_MESSAGE(done.status == 2, command);
    CHECK(done.out.empty());
    REQUIRE(std::ranges::count(done.err, '\n') == 1);
    const std::size_t start = done.err.find(": ") + 2;
    return done.err.substr(start, done.err.size() - start - 1);
}

terminal_session::terminal_session(const std::string& command, terminal_kind kind)
    : kind_(kind), keyboard_(kind != terminal_kind::plain), emulator_(vterm_new(24, 80)) {
    vterm_set_utf8(emulator_, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_), 1);
    vterm_screen_reset(vterm_obtain_screen(emulator_), 1);
    const std::string home = "HOME=" + home_.path("");
    winsize size{24, 80, 0, 0};
    shell_ = forkpty(&master_, nullptr, nullptr, &size);
    if (shell_ == 0) {
        // The shell does no line editing, so the terminal's settings are whatever the program leaves behind.
        const std::array<const char*, 6> environment{"TERM=xterm-256color", "LC_ALL=C.UTF-8",
                                                     "PS1=ready> ",         "PATH=" CELLFALL_BIN_DIR ":/usr/bin:/bin",
                                                     home.c_str(),          nullptr};
        for (const int number : {SIGINT, SIGTSTP, SIGTTIN, SIGTTOU, SIGHUP, SIGQUIT})
            static_cast<void>(std::signal(number, SIG_DFL));
        const rlimit no_core_files{0, 0};
        setrlimit(RLIMIT_CORE, &no_core_files);
        execle("/bin/sh", "sh", "-i", nullptr, environment.data());
        _exit(127);
    }
    REQUIRE(shell_ > 0);
    expect("ready>");
    tcgetattr(master_, &at_start_);
    type(command + "\n");
}

terminal_session::~terminal_session() {
    close(master_);
    kill(shell_, SIGKILL);
    waitpid(shell_, nullptr, 0);
    vterm_free(emulator_);
}

void terminal_session::type(const std::string& keys) const {
    REQUIRE(write(master_, keys.data(), keys.size()) == std::ssize(keys));
}

void terminal_session::click(int column, int line) const {
    const std::string report = "\x1b[<0;" + std::to_string(column + 1) + ";" + std::to_string(line + 1);
    type(report + "M" + report + "m");
}

void terminal_session::resize(int columns, int lines) {
    vterm_set_size(emulator_, lines, columns);
    winsize size{static_cast<unsigned short>(lines), static_cast<unsigned short>(columns), 0, 0};
    REQUIRE(ioctl(master_, TIOCSWINSZ, &size) == 0);
}

void terminal_session::signal(int number) const {
    const pid_t job = tcgetpgrp(master_);
    REQUIRE((job > 0 && job != shell_));
    REQUIRE(kill(job, number) == 0);
}

void terminal_session::answer() {
    if (const std::string owed = keyboard_.take_answers(); !owed.empty()) type(owed);
}

void terminal_session::expect_that(const std::string& what, const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) FAIL("waited for ", what, " on\n", screen());
        pollfd waiting{master_, POLLIN, 0};
        std::array<char, 65536> buffer{};
        const ssize_t count = poll(&waiting, 1, 50) > 0 ? read(master_, buffer.data(), buffer.size()) : 0;
        if (count <= 0) continue;
        bytes_.append(buffer.data(), static_cast<std::size_t>(count));
        const std::string others = keyboard_.filter({buffer.data(), static_cast<std::size_t>(count)});
        vterm_input_write(emulator_, others.data(), others.size());
        if (kind_ != terminal_kind::slow_kitty) answer();
    }
}

void terminal_session::expect(const std::string& text) {
    expect_that(text, [&] { return shows(text); });
}

void terminal_session::expect_gone(const std::string& text) {
    expect_that("the end of " + text, [&] { return !shows(text); });
}

void terminal_session::expect_exit(int status) {
    expect_that("the shell", [&] { return cellfall::text_tools::trim(screen()).ends_with("ready>"); });
    termios now{};
    tcgetattr(master_, &now);
    CHECK(now.c_lflag == at_start_.c_lflag);
    CHECK(now.c_iflag == at_start_.c_iflag);
    CHECK(now.c_oflag == at_start_.c_oflag);
    const auto undone = [&](const char* set, const char* reset) {
        return bytes_.rfind(set) + 1 <= bytes_.rfind(reset) + 1;
    };
    CHECK_MESSAGE(undone("\x1b[?1049h", "\x1b[?1049l"), "the alternate screen is still on");
    CHECK_MESSAGE(undone("\x1b[?25l", "\x1b[?25h"), "the cursor is still hidden");
    CHECK_MESSAGE(undone("1000h", "1000l"), "the mouse is still reported");
    CHECK_MESSAGE(undone("1004h", "1004l"), "the focus is still reported");
    CHECK_MESSAGE(keyboard_.untouched(), "the keyboard's mode is still changed");
    type("echo status $?.\n");
    expect("status " + std::to_string(status) + ".");
}

std::string terminal_session::screen() const {
    int lines = 0;
    int columns = 0;
    vterm_get_size(emulator_, &lines, &columns);
    std::string text;
    for (int line = 0; line < lines; ++line) {
        for (int column = 0; column < columns; ++column) {
            VTermScreenCell cell{};
            vterm_screen_get_cell(vterm_obtain_screen(emulator_), {line, column}, &cell);
            const char32_t shown = cell.chars[0] == 0 || cell.chars[0] > 0x10FFFF ? U' ' : cell.chars[0];
            text += cellfall::text_tools::encode_utf8({shown});
        }
        text += '\n';
    }
    return text;
}

} // namespace testing
