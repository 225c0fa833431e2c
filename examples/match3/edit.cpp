// The edit command: the level editor.
#include "match3/descriptions.hpp"
#include "match3/document.hpp"
#include "match3/edit_panel.hpp"
#include "match3/live_estimate.hpp"
#include "match3/panel.hpp"
#include "match3/play.hpp"
#include "terminal/console.hpp"
#include "terminal/prompt.hpp"

#include <cellfall/match3/check.hpp>

#include <filesystem>
#include <memory>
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

class edit_app : public terminal::app {
public:
    edit_app(document file, const level_overrides& overrides)
        : file_(std::move(file)), level_(overridden(file_.saved, overrides)),
          board_(terminal::take(board_to_edit(level_), file_.path)), verdict_(verdict_on(level_)), estimate_(level_),
          cursor_{0, board_.height() - 1} {}

    void handle(const input& pressed) override {
        if (trial_) {
            trial_->handle(pressed);
            if (trial_->done()) trial_.reset();
        } else if (prompt_) {
            handle_prompt(pressed);
        } else if (legend_.handle(pressed)) {
            asked_ = '\0';
        } else if (pressed.is(input::kind::mouse_down) || pressed.is(input::kind::mouse_up)) {
            handle_mouse(pressed);
        } else if (!pressed.is(input::kind::resumed)) {
            notice_.reset();
            const char asked = std::exchange(asked_, '\0');
            cursor_ = layout().cells.step(cursor_, pressed).value_or(cursor_);
            if (pressed.is(' ') || pressed.is(input::kind::enter)) paint_cells(cell_set::cell(cursor_));
            if (pressed.is(input::kind::character)) handle_key(pressed, pressed.is(asked));
            if (pressed.is(input::kind::escape)) portal_from_.reset();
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

    void handle_key(const input& pressed, bool confirmed) {
        const char key = pressed.character;
        if (key != '@') portal_from_.reset();
        if (brush_keys.find(key) != std::string_view::npos) {
            brush_ = {key};
            paint_cells(cell_set::cell(cursor_));
            return;
        }
        switch (key) {
        case 'q': leave(confirmed); break;
        case 'w': write(confirmed); break;
        case 't': try_level(); break;
        case 'u': undo(); break;
        case '[':
        case ']': resize(key == ']' ? 1 : -1, 0); break;
        case '{':
        case '}': resize(0, key == '}' ? 1 : -1); break;
        case 'p': choose_piece(pressed.typed == 'P'); break;
        case '@': place_portal(); break;
        case 'r': adopt(with_next_book(level_)); break;
        case 'n': prompt_.emplace("The level's name:", level_.name); break;
        case 'e':
            if (!ask_for_count(0)) refuse("No goal has a count. O adds a goal for the brush's colour.");
            break;
        case 'o': adopt(with_goal_toggled(level_, brush_)); break;
        default: adopt(with_setting_stepped(level_, key));
        }
    }

    void resize(int more_columns, int more_rows) {
        const cell_set before = painted_cells(level_);
        adopt(resized(level_, more_columns, more_rows));
        if (const int lost = (before & ~board_.area()).count(); lost > 0)
            notice_ = {join("That cut off ", terminal::counted(lost, "painted cell"), ". U undoes it."), color::yellow};
    }

    void choose_piece(bool backward) {
        const std::optional<brush> next = piece_after(brush_, level_, backward);
        brush_ = next.value_or(brush_);
        notice_ = {next ? describe_piece(next->piece, level_) : "The book has no piece of its own to paint."};
    }

    /// The first press starts a portal, or removes the one that starts here. The second says where it leads.
    void place_portal() {
        level changed = level_;
        if (const auto from = std::exchange(portal_from_, std::nullopt)) {
            if (from != cursor_) changed.portals.push_back({*from, cursor_});
        } else if (std::erase_if(changed.portals, [&](portal each) { return each.from == cursor_; }) == 0) {
            portal_from_ = cursor_;
        }
        adopt(std::move(changed));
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

    void paint_cells(const cell_set& cells) { adopt(painted(level_, cells, brush_)); }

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
        const rule_book book = book_of(level_);
        const bool known =
            named(book.blockers, brush_.piece) != nullptr || named(book.specials, brush_.piece) != nullptr;
        if (!brush_.piece.empty() && !known) brush_ = {};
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
        scene shown = draft_scene(level_, board_);
        if (legend_.is_open()) {
            legend_.draw(page, level_, shown);
            return;
        }
        const screen_layout where = layout();
        draw_title(page, where, std::filesystem::path(file_.path).filename().string(),
                   join(board_.width(), " x ", board_.height(), ", cell ", cursor_, unsaved() ? ", not saved" : "",
                        level_.name.empty() ? "" : ": ", level_.name));
        if (portal_from_) shown.glows.push_back({cell_set::cell(*portal_from_), color::orange, "<>"});
        shown.glows.push_back({cell_set::cell(cursor_), color::white, "[]"});
        draw_scene(page, where, shown);
        draw_edit_panel(page, where, level_, brush_);
        prompt_ ? prompt_->draw(page, 1, where.message_line()) : draw_remarks(page, where);
    }

    void draw_remarks(canvas& page, const screen_layout& where) const {
        remark said = notice_.value_or(verdict_);
        if (portal_from_)
            said = {join("Go to where the portal from ", *portal_from_, " leads, and press @ again."), color::yellow};
        draw_message(page, where, said.text, {said.ink});
        // The estimate has the message's second line, unless the message needs it.
        if (std::ssize(said.text) <= where.size.columns - 2)
            page.write(1, where.message_line() + 1, estimate_.text(page.shows_unicode()));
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
    std::optional<point> portal_from_;
    brush brush_;
    legend legend_;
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
    int status = 0;
    try {
        status = terminal::run(app);
    } catch (...) {
        app.rescue();
        throw;
    }
    app.rescue();
    return status;
}

} // namespace match3_program
