// Runs the example programs: through pipes as a script would, or in a pseudo-terminal as a player would.
#pragma once

#include "programs/keyboard_modes.hpp"
#include "support/testing.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include <termios.h>
#include <vterm.h>

namespace testing {

struct finished_process {
    int status;
    std::string out;
    std::string err;
};

/// Runs a shell command in which the programs can be named without a path. It has a home folder of its own.
finished_process run_shell(const std::string& command);

/// The JSON that a command prints. It must succeed.
nlohmann::json run_json(const std::string& command);

/// The one line with which a command refuses its input. It must exit with status 2, and print nothing else.
std::string refusal_of(const std::string& command);

/// A new folder, removed with its contents at the end.
class scratch_folder {
public:
    scratch_folder();
    scratch_folder(const scratch_folder&) = delete;
    scratch_folder& operator=(const scratch_folder&) = delete;
    ~scratch_folder();

    [[nodiscard]] std::string path(const std::string& name) const { return (path_ / name).string(); }
    [[nodiscard]] std::string write(const std::string& name, const std::string& text) const;

private:
    std::filesystem::path path_;
};

/// Whether a terminal knows the kitty keyboard protocol, and whether its answers come only after `answer`.
enum class terminal_kind : std::uint8_t { plain, kitty, slow_kitty };

/// A shell with job control in an 80 x 24 terminal, and a command typed into it. It has a home folder of its own.
class terminal_session {
public:
    explicit terminal_session(const std::string& command, terminal_kind kind = terminal_kind::plain);
    terminal_session(const terminal_session&) = delete;
    terminal_session& operator=(const terminal_session&) = delete;
    ~terminal_session();

    void type(const std::string& keys) const;
    void click(int column, int line) const;
    void resize(int columns, int lines);
    void signal(int number) const; ///< To the command that is running.
    void answer();                 ///< Sends the answers that the terminal owes.

    [[nodiscard]] const scratch_folder& home() const { return home_; }
    [[nodiscard]] int keyboard_flags() const { return keyboard_.flags(); }

    /// Each waits for up to 20 seconds, and fails the test with a picture of the screen.
    void expect(const std::string& text);
    void expect_gone(const std::string& text);
    void expect_that(const std::string& what, const std::function<bool()>& holds);

    /// Waits for the shell, and checks the command's exit status and that the terminal is as it was.
    void expect_exit(int status);

    [[nodiscard]] std::string screen() const;
    [[nodiscard]] bool shows(const std::string& text) const { return screen().find(text) != std::string::npos; }
    [[nodiscard]] const std::string& bytes() const { return bytes_; } ///< All that has been sent to the terminal.

private:
    scratch_folder home_;
    terminal_kind kind_;
    keyboard_modes keyboard_;
    int master_ = -1;
    int shell_ = -1;
    termios at_start_{};
    VTerm* emulator_;
    std::string bytes_;
};

} // namespace testing
