// The edit command: the level editor.
#include "match3/built_in.hpp"
#include "match3/draft.hpp"
#include "match3/live_estimate.hpp"
#include "match3/names.hpp"
#include "match3/panel.hpp"
#include "match3/play.hpp"
#include "terminal/console.hpp"
#include "terminal/files.hpp"
#include "terminal/prompt.hpp"

#include <cellfall/match3/check.hpp>

#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

namespace match3_program {
namespace {

using terminal::input;

/// A line under the board.
struct remark {
    std::string text;
    color ink = color::plain;
};

/// What the editor says of a level after each change.
remark verdict_on(const level& source) {
    const auto warnings = check(source);
    if (!warnings) return {warnings.error().message(), color::red};
    if (warnings->empty()) return {"The level is sound.", color::green};
    const std::string others = warnings->size() > 1 ? join(" (and ", warnings->size() - 1, " more)") : "";
    return {warnings->front().message() + others, color::yellow};
}

/// A level's file, and what saving over it would lose.
struct document {
    std::string path;
    level saved{.moves = 20, .specials = true, .grid = grid(9, std::string(9, '.'))};
    std::string text; // as it was last read or written
    bool bare_grid = false;

    explicit document(std::string name) : path(std::move(name)), text(on_disk()) {
        if (terminal::trim(text).empty()) {
            for (const built_in_level& each : built_in_levels()) {
                if (each.name == path) saved = read_level(each.json, path);
            }
            return;
        }
        saved = read_level(text, path);
        bare_grid = !is_json(text);
    }

    [[nodiscard]] std::string on_disk() const {
        std::error_code ignored;
        return std::filesystem::exists(path, ignored) ? terminal::read_file(path) : "";
    }

    /// Empty if nothing would be lost.
    [[nodiscard]] std::string_view loss() const {
        if (on_disk() != text) return "changes that another program has made to the file";
        return has_comments(text) ? "the file's comments" : "";
    }

    void write(const level& source) {
        std::string fresh = level_text(source, bare_grid);
        terminal::write_file(path, fresh);
        text = std::move(fresh);
        saved = source;
    }
};

class edit_app : public terminal::app {
public:
    edit_app(document file, const level_overrides& overrides)
        : file_(std::move(file)), level_(overridden(file_.saved, overrides)),
          board_(terminal::take(board_to_edit(level_), file_.path)), verdict_(verdict_on(level_)), estimate_(level_),
          cursor_{0, board_.height() - 1} {}

    void handle(const input& pressed) override {
        estimate_.give_way();
        if (trial_) {
            trial_->handle(pressed);
            if (trial_->done()) trial_.reset();
        } else if (prompt_) {
            handle_prompt(pressed);
        } else if (pressed.is(input::kind::mouse_down) || pressed.is(input::kind::mouse_up)) {
            handle_mouse(pressed);
        } else if (!pressed.is(input::kind::resumed)) {
            notice_.reset();
            const char asked = std::exchange(asked_, '\0');
            cursor_ = layout().cells.step(cursor_, pressed).value_or(cursor_);
            if (pressed.is(' ') || pressed.is(input::kind::enter)) paint_cells(cell_set::cell(cursor_));
            if (pressed.is(input::kind::character)) handle_key(pressed.character, pressed.is(asked));
        }
    }

    void tick() override { trial_ ? trial_->tick() : estimate_.tick(); }

    void draw(canvas& page) const override { trial_ ? trial_->draw(page) : draw_editor(page); }

    [[nodiscard]] terminal::extent size(terminal::extent window) const override {
        window_ = window;
        return trial_ ? trial_->size(window) : layout().size;
    }

    [[nodiscard]] bool uses_mouse() const override { return true; }

    /// For an end that the user did not confirm, such as Ctrl-C: unsaved work goes into a new file.
    void rescue() const {
        if (done() || !unsaved()) return;
        std::string path = file_.path + ".unsaved";
        for (int copy = 2; std::filesystem::exists(path); ++copy) path = join(file_.path, ".unsaved", copy);
        terminal::write_file(path, level_text(level_, file_.bare_grid));
        terminal::complain("The changes that were not saved are in " + path);
    }

private:
    [[nodiscard]] screen_layout layout() const { return {board_.width(), board_.height(), window_}; }
    [[nodiscard]] bool unsaved() const { return level_ != file_.saved; }

    void handle_key(char key, bool confirmed) {
        if (brush_keys.find(key) != std::string_view::npos) {
            brush_ = key;
            paint_cells(cell_set::cell(cursor_));
            return;
        }
        switch (key) {
        case 'q': leave(confirmed); break;
        case 'w': write(confirmed); break;
        case 't': try_level(); break;
        case 'u': undo(); break;
        case '[':
        case ']': adopt(resized(level_, key == ']' ? 1 : -1, 0)); break;
        case '{':
        case '}': adopt(resized(level_, 0, key == '}' ? 1 : -1)); break;
        case 'n': prompt_.emplace("The level's name:", level_.name); break;
        case 'e':
            if (!ask_for_count(0)) refuse("No goal has a count. O adds a goal for the brush's colour.");
            break;
        case 'o': adopt(with_goal_toggled(level_, brush_)); break;
        default: adopt(with_setting_stepped(level_, key));
        }
    }

    /// Returns false if no goal from `first` on has a count.
    bool ask_for_count(std::size_t first) {
        prompted_goal_ = next_counted_goal(level_, first);
        if (!prompted_goal_) return false;
        const goal& wanted = level_.goals[*prompted_goal_];
        prompt_.emplace(join("The count of goal ", *prompted_goal_ + 1, ", now ", describe(wanted), ':'),
                        join(std::max(wanted.count, 1)));
        return true;
    }

    void handle_prompt(const input& pressed) {
        prompt_->handle(pressed);
        if (!pressed.is(input::kind::enter) && !pressed.is(input::kind::escape)) return;
        const std::string answer = std::exchange(prompt_, std::nullopt)->answer();
        const auto counted = std::exchange(prompted_goal_, std::nullopt);
        if (pressed.is(input::kind::escape)) return;
        if (counted) {
            adopt(with_goal_count(level_, *counted, answer));
            if (!notice_) ask_for_count(*counted + 1);
        } else {
            level named = level_;
            named.name = terminal::trim(answer);
            adopt(std::move(named));
        }
    }

    /// A click paints a cell, and a drag a rectangle.
    void handle_mouse(const input& pressed) {
        const auto pointed = layout().cells.cell_at(pressed.column, pressed.line);
        const auto anchor = std::exchange(anchor_, pressed.is(input::kind::mouse_down) ? pointed : std::nullopt);
        notice_.reset();
        asked_ = '\0';
        cursor_ = pointed.value_or(cursor_);
        if (!pressed.is(input::kind::mouse_up) || !anchor || !pointed) return;
        const point least{std::min(anchor->x, pointed->x), std::min(anchor->y, pointed->y)};
        const point most{std::max(anchor->x, pointed->x), std::max(anchor->y, pointed->y)};
        paint_cells(cell_set::rectangle(least, most.x - least.x + 1, most.y - least.y + 1) & board_.area());
    }

    void paint_cells(const cell_set& cells) {
        level changed = level_;
        for (const point at : cells) paint(changed, at, brush_);
        adopt(std::move(changed));
    }

    void adopt(cellfall::result<level> changed) {
        if (const auto laid = changed ? board_to_edit(*changed) : changed.error(); !laid) {
            refuse(laid.error().message());
        } else if (!screen_layout(laid->width(), laid->height(), window_).fits(window_)) {
            refuse("The window is too small for a larger board. Enlarge it first.");
        } else if (*changed != level_) {
            history_.push_back(std::exchange(level_, *std::move(changed)));
            refresh();
        }
    }

    void undo() {
        if (history_.empty()) {
            refuse("There is nothing to undo.");
            return;
        }
        level_ = std::move(history_.back());
        history_.pop_back();
        refresh();
    }

    void leave(bool confirmed) {
        if (confirmed || !unsaved()) {
            quit();
        } else {
            ask('q', "There are unsaved changes. Q again drops them; W writes them.");
        }
    }

    void refresh() {
        board_ = *board_to_edit(level_);
        verdict_ = verdict_on(level_);
        estimate_.restart(level_);
        cursor_ = layout().cells.nearest(cursor_);
    }

    void ask(char key, std::string question) {
        asked_ = key;
        notice_ = {std::move(question), color::yellow};
    }

    void refuse(std::string reason) { notice_ = {std::move(reason), color::red}; }

    void write(bool confirmed) {
        try {
            if (const std::string_view loss = confirmed ? "" : file_.loss(); !loss.empty()) {
                ask('w', join("Writing drops ", loss, ". W again writes it."));
                return;
            }
            file_.write(level_);
            notice_ = {"Saved. " + verdict_.text, verdict_.ink};
        } catch (const terminal::bad_input& failure) {
            refuse(failure.what());
        }
    }

    void try_level() {
        try {
            trial_ = std::make_unique<play_app>(
                loaded_level{level_, std::filesystem::path(file_.path).filename().string()}, start_options{});
            trial_->make_trial();
        } catch (const terminal::bad_input& failure) {
            refuse(join("It cannot be played: ", failure.what()));
        }
    }

    void draw_editor(canvas& page) const {
        const screen_layout where = layout();
        draw_title(page, std::filesystem::path(file_.path).filename().string(),
                   join(board_.width(), " x ", board_.height(), ", cell ", cursor_, unsaved() ? ", not saved" : "",
                        level_.name.empty() ? "" : ": ", level_.name));
        scene shown = scene_at_rest(board_);
        shown.marks = flow_marks(level_);
        for (const point at : chosen_generators(level_)) shown.marks.push_back({at, "G", "G", color::green});
        shown.glows.push_back({cell_set::cell(cursor_), color::white, "[]"});
        draw_scene(page, where.cells, shown);
        draw_settings(page, where.panel);
        draw_keys(page, where,
                  {{"0-7", "colour"},
                   {". _", "any, empty"},
                   {"#", "hole"},
                   {"I S", "ice, stone"},
                   {"J", "jelly"},
                   {"C", "parcel"},
                   {"B", "special"},
                   {"G", "generator"},
                   {"D", "direction"},
                   {"Space", "paint"},
                   {"Mouse", "paint"},
                   {"[]{}", "resize"},
                   {"N", "name"},
                   {"O", "brush's goal"},
                   {"U", "undo"},
                   {"T", "try it"},
                   {"W", "write"},
                   {"Q", "quit"}});
        prompt_ ? prompt_->draw(page, 1, where.message_line()) : draw_remarks(page, where);
    }

    void draw_remarks(canvas& page, const screen_layout& where) const {
        const remark& said = notice_ ? *notice_ : verdict_;
        draw_message(page, where, said.text, {said.ink});
        // The estimate has the message's second line, unless the message needs it.
        if (std::ssize(said.text) <= where.size.columns - 2)
            page.write(1, where.message_line() + 1, estimate_.text(page.shows_unicode()));
    }

    void draw_settings(canvas& page, int column) const {
        int line = 2;
        const auto show = [&](std::string_view key, std::string_view name, const std::string& value) {
            page.write(column, line, key, terminal::strong);
            page.write(column + 6, line, name, terminal::faint);
            line = page.write_wrapped(column + 15, line, screen_layout::panel_width - 15, value);
        };
        show("", "brush", brush_name(brush_));
        show("M", "mode", name_for(level_.mode, mode_names));
        show("F", "fill", level_.fill.substr(0, 20));
        show("V", "gravity", name_for(level_.gravity, gravity_names));
        show("K", "colours", level_.colors ? join(*level_.colors) : "default");
        show("X", "specials", level_.specials ? "on" : "off");
        show("+ -", "moves", level_.moves ? terminal::grouped(*level_.moves) : "no limit");
        std::string goals;
        for (const goal& wanted : level_.goals) goals += join(goals.empty() ? "" : ", ", describe(wanted));
        if (goals.size() > 50) goals = terminal::counted(level_.goals.size(), "goal");
        show("E", "goals", goals.empty() ? "none" : goals);
    }

    document file_;
    level level_;
    board board_;
    remark verdict_;
    live_estimate estimate_;
    point cursor_;
    std::vector<level> history_;
    std::optional<remark> notice_; // shown in place of the verdict, until the next key
    std::optional<point> anchor_;  // where the mouse button went down
    char brush_ = '#';
    char asked_ = '\0'; // the key that must be pressed again to take effect
    std::optional<terminal::prompt> prompt_;
    std::optional<std::size_t> prompted_goal_; // none if the prompt is for the name
    std::unique_ptr<play_app> trial_;
    mutable terminal::extent window_; // as `size` last saw it
};

} // namespace

int run_edit(const edit_options& options) {
    if (!options.file || options.file->empty() || options.file == "-")
        throw terminal::bad_input("edit needs a FILE, which need not exist yet");
    terminal::check_writable(*options.file);
    edit_app app(document(*options.file), options.overrides);
    const int status = terminal::run(app);
    app.rescue();
    return status;
}

} // namespace match3_program
