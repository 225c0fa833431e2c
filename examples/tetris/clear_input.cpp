// Flags win over a file, and a file over the defaults.
#include "tetris/clear_input.hpp"

#include "terminal/text.hpp"
#include "tetris/kicks.hpp"

#include <cellfall/tetris/fumen.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <system_error>

namespace tetris_program {
namespace {

using terminal::bad_input;
using terminal::join;

/// What a page's comment asks for, in solution-finder's words.
struct page_comment {
    std::string place;
    std::map<std::string, std::string> values{}; // by the option's long name

    [[nodiscard]] std::string operator[](const std::string& name) const {
        const auto found = values.find(name);
        return found != values.end() ? found->second : "";
    }

    /// The option's value, which must be one of these or none.
    [[nodiscard]] std::string one_of(const std::string& name, const std::vector<std::string>& known,
                                     std::string_view advice) const {
        const std::string given = (*this)[name];
        for (const std::string& each : known) {
            if (terminal::same_letters(each, given)) return each;
        }
        if (given.empty()) return "";
        throw bad_input(join(place, ": ", name, ' ', terminal::quote(given), " is not understood: ", advice));
    }
};

/// A comment is a quiz, or else a number of rows and options. Its other words are for people.
page_comment read_page_comment(std::string_view text, std::string place) {
    page_comment read{std::move(place)};
    text = terminal::trim(text);
    if (text.starts_with("#Q=")) {
        read.values["--patterns"] = text.substr(0, text.find(';'));
        return read;
    }
    const std::vector<std::string_view> words = terminal::split(text, " \t\r\n");
    if (!words.empty() && std::ranges::all_of(words[0], terminal::is_digit)) read.values["--clear-line"] = words[0];
    const std::map<std::string_view, std::string> names{
        {"-c", "--clear-line"}, {"-p", "--patterns"}, {"-H", "--hold"}, {"-d", "--drop"}, {"-K", "--kicks"}};
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (const auto& [brief, name] : names) {
            if (words[i].starts_with(name + '=')) read.values[name] = words[i].substr(name.size() + 1);
            if ((words[i] == brief || words[i] == name) && i + 1 < words.size()) read.values[name] = words[i + 1];
        }
    }
    return read;
}

queue_pattern read_queue_pattern(const queue_flags& flags, const page_comment& comment, const std::string& command) {
    const auto parse = [](const std::string& text, const std::string& source) {
        return terminal::take(queue_pattern::parse(guideline, text), source);
    };
    if (flags.queue) return parse(*flags.queue, "--queue");
    if (flags.queue_file) return parse(terminal::read_file(*flags.queue_file), terminal::file_label(*flags.queue_file));
    if (comment["--patterns"].empty()) throw bad_input(command + " needs --queue or --queue-file");
    return parse(comment["--patterns"], comment.place);
}

kick_rules read_clear_kicks(const queue_flags& flags, const page_comment& comment, bool half_turns) {
    std::string name = flags.kicks.value_or("srs");
    if (!flags.kicks && comment.one_of("--kicks", {"srs", "@srs", "@nokicks"}, "give --kicks") == "@nokicks")
        name = "none";
    return name == "srs" && !half_turns ? kick_rules() : kick_rules(read_kicks(guideline, name, half_turns));
}

queue_choice read_queue_choice(const queue_flags& flags, const page_comment& comment, const std::string& command) {
    if (flags.json && flags.csv == "-") throw bad_input("--csv: standard output cannot take both a table and --json");
    const queue_pattern pattern = read_queue_pattern(flags, comment, command);
    std::optional<piece> held = pattern.held();
    if (flags.held) {
        const std::vector<piece> given = terminal::take(parse_queue(guideline, *flags.held), "--held");
        if (given.size() != 1) throw bad_input(join("--held: ", terminal::quote(*flags.held), " is not one piece"));
        held = given[0];
    }
    const bool hold =
        flags.held || (!flags.no_hold && comment.one_of("--hold", {"use", "avoid"}, "give use or avoid") != "avoid");
    if (held && !hold) throw bad_input("--no-hold: the quiz starts with a piece in the hold");
    const std::string drop =
        flags.hard_drop ? "hard"
                        : comment.one_of("--drop", {"soft", "softdrop", "hard", "harddrop", "180", "softdrop180"},
                                         "give soft, hard or 180");
    return {pattern, held, hold, drop.starts_with("hard") ? movement::hard_drop : movement::any,
            read_clear_kicks(flags, comment, flags.half_turns || drop.ends_with("180"))};
}

int read_rows_to_clear(const std::string& text, const std::string& place) {
    const int rows = terminal::parse_number<int>(text).value_or(0);
    if (rows >= 1 && rows <= 8) return rows;
    throw bad_input(join(place, ": ", terminal::quote(text), " is not a number of rows from 1 to 8: give --lines"));
}

std::vector<fumen_page> read_setup(std::string_view text, const std::string& place) {
    const std::vector<fumen_page> pages = terminal::take(parse_fumen(text), place);
    const std::size_t mark = text.find('#', text.find_first_of("@%"));
    if (mark == std::string_view::npos || terminal::trim(text.substr(mark - 1, 1)).empty()) return pages;
    const std::string_view range = text.substr(mark + 1, text.find_first_of(" \t", mark) - mark - 1);
    const std::size_t colon = std::min(range.find(':'), range.size());
    const auto page_at = [&](std::string_view digits, std::size_t otherwise) {
        return digits.empty() ? otherwise : terminal::parse_number<std::size_t>(digits).value_or(0);
    };
    const std::size_t first = page_at(range.substr(0, colon), 1);
    const std::size_t last = page_at(range.substr(std::min(colon + 1, range.size())), pages.size());
    if (first < 1 || first > last || last > pages.size())
        throw bad_input(join(place, ": ", terminal::quote(range), " is not a range of pages within 1:", pages.size()));
    return {pages.begin() + static_cast<std::ptrdiff_t>(first - 1), pages.begin() + static_cast<std::ptrdiff_t>(last)};
}

} // namespace

clear_question read_clear_question(const pc_command_options& options) {
    if (options.start.field_file == "-" && options.flags.queue_file == "-")
        throw bad_input("--queue-file: standard input already gives the field");
    const std::string source = field_source(options.start);
    const given_field given = read_given_field(options.start);
    std::vector<fumen_page> pages{{terminal::take(parse_field<guideline>(given.rows), source)}};
    if (!given.fumen.empty()) pages = terminal::take(parse_fumen(given.fumen), source);
    const auto number = static_cast<std::size_t>(options.page.value_or(1));
    if (number > pages.size())
        throw bad_input(join("--page: is ", number, ", and the field has ", terminal::counted(pages.size(), "page")));
    fumen_page& page = pages[number - 1];
    if (page.piece && page.lock) {
        if (!page.field.field().fits(*page.piece))
            throw bad_input(join(source, ", page ", number, ": the piece overlaps the field"));
        page.field.fill(*page.piece);
    }
    const page_comment comment = read_page_comment(page.comment, join(source, ", the comment of page ", number));
    int lines = static_cast<int>(options.lines.value_or(4));
    if (!options.lines && !given.rows_to_clear.empty()) {
        lines = read_rows_to_clear(given.rows_to_clear, source);
    } else if (!options.lines && !comment["--clear-line"].empty()) {
        lines = read_rows_to_clear(comment["--clear-line"], comment.place);
    }
    return {page.field, lines, read_queue_choice(options.flags, comment, "pc")};
}

queue_choice read_cover_queues(const queue_flags& flags) { return read_queue_choice(flags, {}, "cover"); }

std::vector<std::vector<fumen_page>> read_setups(const std::vector<std::string>& arguments) {
    std::vector<std::vector<fumen_page>> setups;
    for (const std::string& argument : arguments) {
        if (std::error_code ignored; argument != "-" && !std::filesystem::exists(argument, ignored)) {
            if (argument.find_first_of("@%") == std::string::npos)
                throw bad_input(terminal::quote(argument) + " is not a fumen, and there is no such file");
            setups.push_back(read_setup(argument, join("setup ", setups.size() + 1)));
            continue;
        }
        const std::string file = terminal::file_label(argument);
        const std::string text = terminal::read_file(argument);
        if (text.size() > std::size_t{1} << 20) throw bad_input(file + ": is larger than the limit of 1048576 bytes");
        const std::size_t before = setups.size();
        for (const std::string_view line : terminal::split(without_byte_order_mark(text), "\r\n")) {
            if (!line.starts_with('#')) setups.push_back(read_setup(line, join(file, ", setup ", setups.size() + 1)));
        }
        if (setups.size() == before) throw bad_input(file + ": has no fumen in it");
    }
    return setups;
}

} // namespace tetris_program
