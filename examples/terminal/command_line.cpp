// Command lines on CLI11, with our own reading of numbers: it takes 010 for octal, and wraps -1 around.
#include "terminal/command_line.hpp"

#include "terminal/console.hpp"
#include "terminal/text.hpp"

#include <cellfall/core/backend.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdlib>
#include <new>
#include <thread>

namespace terminal {
namespace {

CLI::Option* add_option(CLI::App& parser, const std::string& name, const std::string& kind, const std::string& help,
                        const std::function<void(const std::string&)>& read) {
    return parser.add_option_function<std::string>(name, read, help)->type_name(kind);
}

std::int64_t read_number(const std::string& name, const std::string& text, std::int64_t least, std::int64_t most) {
    const auto value = parse_number<std::int64_t>(text);
    if (value && *value >= least && *value <= most) return *value;
    throw bad_input(name + ": " + quote(text) + " is not a whole number from " + grouped(least) + " to " +
                    grouped(most));
}

std::string shortest(double value) {
    std::string text = fixed(value, 6);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::vector<std::string> extras_of(const CLI::App& parser) {
    std::vector<std::string> extras = parser.remaining(true);
    std::erase(extras, "--");
    return extras;
}

/// `implied` is whether the user named no command, and so may have misspelt one.
void parse(CLI::App& parser, std::vector<std::string>& reversed, bool implied) {
    try {
        parser.parse(reversed);
    } catch (const CLI::ArgumentMismatch& failure) {
        const std::string_view text = failure.what();
        throw bad_input(join(text.substr(0, text.find(':')),
                             text.ends_with("missing") ? ": needs a value" : ": is given more than once"));
    } catch (const CLI::ExcludesError&) {
        if (extras_of(parser).empty()) throw; // or else an unknown flag's value was taken for an argument
    }
    const std::vector<std::string> extras = extras_of(parser);
    if (extras.empty()) return;
    const std::string name = parser.get_subcommands()[0]->get_name();
    if (extras[0].starts_with('-'))
        throw bad_input(join(quote(extras[0]), " is not a flag of ", name, ": see its --help"));
    if (!implied) throw bad_input(join(quote(extras[0]), " is one argument too many: put text with spaces in quotes"));
    std::string names;
    for (const CLI::App* each : parser.get_subcommands({})) names += join(names.empty() ? "" : ", ", each->get_name());
    throw bad_input(join(quote(extras[0]), " is not a command: use one of ", names));
}

std::string version_of(const std::string& name) {
#ifdef CELLFALL_NO_BMI2
    constexpr std::string_view remark = " without bit extract";
#else
    constexpr std::string_view remark;
#endif
    return join(name, " ", cellfall::version, " (", cellfall::default_backend::name, ")", remark);
}

/// The back end was chosen before `main`, by this flag if that was possible. What is left is to say why it was not.
void check_backend(const std::string& asked) {
    if (asked == cellfall::default_backend::name) return;
#ifdef CELLFALL_HOLDS_ALL_BACKENDS
    if (asked == "sse2") throw bad_input("--backend: is given more than once");
    if (asked == "avx2" || asked == "avx512") throw bad_input("--backend: this processor cannot run " + asked);
    throw bad_input("--backend: " + quote(asked) + " is not one of sse2|avx2|avx512");
#else
    throw bad_input(join("--backend: this build holds only ", cellfall::default_backend::name, ", and not ",
                         quote(asked), ". The release archive's programs hold sse2, avx2 and avx512."));
#endif
}

/// The flags that mean the same with any command and with none.
void add_general_flags(CLI::App& parser, const std::string& program_name) {
    add_option(parser, "--backend", "NAME", "Use these SIMD instructions, and not the widest", check_backend);
    parser.set_version_flag("--version", version_of(program_name));
}

/// How many arguments a leading `--backend` takes up.
std::size_t leading_flags(const std::vector<std::string>& arguments) {
    if (arguments.empty()) return 0;
    if (arguments[0].starts_with("--backend=")) return 1;
    return arguments[0] == "--backend" && arguments.size() > 1 ? 2 : 0;
}

} // namespace

command& command::flag(const std::string& name, bool& target, const std::string& help) {
    parser_->add_flag_callback(name, [&target] { target = true; }, help);
    return *this;
}

command& command::text(const std::string& name, std::optional<std::string>& target, const std::string& help) {
    add_option(*parser_, name, "TEXT", help, [&target](const std::string& given) { target = given; });
    return *this;
}

command& command::texts(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    const auto read = [&target](const CLI::results_t& given) { return !(target = given).empty(); };
    parser_->add_option(name, read, help)->expected(1, -1)->allow_extra_args()->required();
    return *this;
}

command& command::repeated(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    add_option(*parser_, name, "TEXT", help, [&target](const std::string& given) {
        target.push_back(given);
    })->trigger_on_parse();
    return *this;
}

command& command::choice(const std::string& name, std::string& target, const std::vector<std::string>& allowed,
                         const std::string& help) {
    std::string names;
    for (const std::string& each : allowed) names += join(names.empty() ? "" : "|", each);
    add_option(*parser_, name, names, target.empty() ? help : help + " (" + target + ")",
               [=, &target](const std::string& given) {
                   const auto found = std::ranges::find_if(
                       allowed, [&](const std::string& each) { return same_letters(each, given); });
                   if (found == allowed.end()) throw bad_input(name + ": " + quote(given) + " is not one of " + names);
                   target = *found;
               });
    return *this;
}

command& command::number(const std::string& name, int& target, int least, int most, const std::string& help) {
    add_option(*parser_, name, "N", help + " (" + std::to_string(target) + ")", [=, &target](const std::string& given) {
        target = static_cast<int>(read_number(name, given, least, most));
    });
    return *this;
}

command& command::number(const std::string& name, std::optional<std::int64_t>& target, std::int64_t least,
                         std::int64_t most, const std::string& help) {
    add_option(*parser_, name, "N", help,
               [=, &target](const std::string& given) { target = read_number(name, given, least, most); });
    return *this;
}

command& command::real(const std::string& name, std::optional<double>& target, double least, double most,
                       const std::string& help) {
    add_option(*parser_, name, "X", help, [=, &target](const std::string& given) {
        char* end = nullptr;
        target = std::strtod(given.c_str(), &end);
        if (!given.empty() && *end == 0 && *target >= least && *target <= most) return;
        throw bad_input(name + ": " + quote(given) + " is not a number from " + shortest(least) + " to " +
                        shortest(most));
    });
    return *this;
}

command& command::seed(std::optional<std::uint64_t>& target, const std::string& help) {
    add_option(*parser_, "--seed", "N", help, [&target](const std::string& given) {
        target = parse_number<std::uint64_t>(given);
        if (const auto negative = parse_number<std::int64_t>(given)) target = static_cast<std::uint64_t>(*negative);
        if (!target) throw bad_input("--seed: " + quote(given) + " is not a whole number that fits in 64 bits");
    });
    return *this;
}

command& command::threads(int& target) {
    target = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return number("--threads", target, 1, 256, "Threads to use");
}

command& command::exclusive(const std::string& one, const std::string& other) {
    parser_->get_option(one)->excludes(parser_->get_option(other));
    return *this;
}

program::program(const std::string& name, const std::string& summary)
    : parser_(std::make_unique<CLI::App>(summary, name)) {
    add_general_flags(*parser_, name);
    parser_->require_subcommand(1);
    parser_->allow_extras(); // so that we can word the complaint
    parser_->footer("Each command has its own help, with an example: " + name + " COMMAND --help");
}

program::~program() = default;

command program::add(const std::string& name, const std::string& summary, const std::string& example,
                     std::function<int()> action) {
    if (default_command_.empty()) default_command_ = name;
    CLI::App* const added = parser_->add_subcommand(name, summary);
    add_general_flags(*added, parser_->get_name());
    added->footer("Example:\n  " + parser_->get_name() + " " + name + " " + example);
    added->callback([this, chosen = std::move(action)] { chosen_ = chosen; });
    return command(*added);
}

int program::run(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments[0] == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    const std::size_t skipped = leading_flags(arguments);
    const std::string first = skipped < arguments.size() ? arguments[skipped] : "";
    const auto names_first = [&](const CLI::App* each) { return each->get_name() == first; };
    const bool general = first == "--help" || first == "-h" || first == "--version";
    const bool implied = !general && parser_->get_subcommands(names_first).empty();
    if (implied) arguments.insert(arguments.begin(), default_command_);
    std::ranges::reverse(arguments); // CLI11 takes them last first
    try {
        parse(*parser_, arguments, implied);
        return chosen_();
    } catch (const CLI::Success& asked) {
        return parser_->exit(asked);
    } catch (const std::bad_alloc&) {
        complain(parser_->get_name() + ": out of memory");
        return 2;
    } catch (const std::exception& failure) {
        complain(parser_->get_name() + ": " + failure.what());
        return 2;
    }
}

} // namespace terminal
