// The two programs' command lines, on CLI11. Only the implementation includes it: it is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;      // NOLINT(readability-identifier-naming)
}

namespace terminal {

/// Declares one command's arguments. A name without dashes is positional. A target's first value is its default.
class command {
public:
    explicit command(CLI::App& parser) : parser_(&parser) {}

    command& flag(const std::string& name, bool& target, const std::string& help);
    command& text(const std::string& name, std::optional<std::string>& target, const std::string& help);
    command& texts(const std::string& name, std::vector<std::string>& target, const std::string& help);
    command& repeated(const std::string& name, std::vector<std::string>& target, const std::string& help);
    command& choice(const std::string& name, std::string& target, const std::vector<std::string>& allowed,
                    const std::string& help);
    command& number(const std::string& name, int& target, int least, int most, const std::string& help);
    command& number(const std::string& name, std::optional<std::int64_t>& target, std::int64_t least, std::int64_t most,
                    const std::string& help);
    command& real(const std::string& name, std::optional<double>& target, double least, double most,
                  const std::string& help);

    /// Any 64-bit number, signed or not.
    command& seed(std::optional<std::uint64_t>& target, const std::string& help);
    command& threads(int& target);
    command& json(bool& target) { return flag("--json", target, "Print one JSON object"); }

    /// The two cannot be given together.
    command& exclusive(const std::string& one, const std::string& other);

private:
    CLI::App* parser_;
};

class program {
public:
    program(const std::string& name, const std::string& summary);
    ~program();
    program(const program&) = delete;
    program& operator=(const program&) = delete;

    /// The first command added is the default. An action returns the exit status.
    command add(const std::string& name, const std::string& summary, const std::string& example,
                std::function<int()> action);

    /// Parses the arguments, runs the command, and turns `bad_input` into a message and exit status 2.
    int run(std::vector<std::string> arguments);

private:
    std::unique_ptr<CLI::App> parser_;
    std::string default_command_;
    std::function<int()> chosen_;
};

} // namespace terminal
