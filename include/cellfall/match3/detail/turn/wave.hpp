// The first half of a wave: find the matches, fire the specials, hit the blockers, and clear.
#pragma once

#include <cellfall/match3/detail/turn/goals.hpp>
#include <cellfall/match3/detail/turn/legal_moves.hpp>
#include <cellfall/match3/detail/turn/specials.hpp>

#include <algorithm>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

/// Made, given its causes, and then resolved.
template <any_bitboard Grid>
class wave {
public:
    wave(position<Grid>& at, const context& with) noexcept : at_(at), with_(with) {}

    /// What the pending move, or else the board as it lies, sets off. A swap has already been made.
    void gather() {
        const compiled_level& level = with_.level;
        const std::optional<move>& pending = with_.tally.pending;
        if (level.source.mode == mode::tap) {
            if (pending) add_tap(level.view.to_frame(pending->to));
            return;
        }
        joined_ = find_runs(at_);
        hit_.matched = joined_.cells();
        if (with_.watcher != nullptr || (level.source.specials && joined_.may_make_special())) split_runs();
        if (!level.detectors.empty()) add_detected();
        if (pending && at_.kinds.nonzero().any())
            fire_pair(at_, with_, hit_, level.view.to_frame(pending->from), level.view.to_frame(pending->to));
    }

    void add_blast(const Grid& cells) noexcept { hit_.blast |= cells & at_.cells; }

    [[nodiscard]] bool empty() const noexcept { return (hit_.matched | hit_.blast).none(); }
    [[nodiscard]] int specials_made() const noexcept { return born_.count(); }

    /// Returns the cells whose items were cleared.
    Grid resolve() {
        const compiled_level& level = with_.level;
        if (at_.kinds.nonzero().intersects(hit_.matched | hit_.blast)) fire_specials(at_, with_, hit_);
        const Grid cleared = hit_.cleared(at_, level);
        if (!level.goals.empty()) count_clears(at_, with_, joined_, hit_.matched, cleared);
        if (with_.watcher != nullptr) report_clears(cleared);
        at_.remove_items(cleared & ~born_);
        add_points(with_, cleared.count(), at_.present != 0 ? hit_blockers(cleared) : 0);
        if (born_.any()) place_specials();
        if (level.source.scoring == scoring::samegame && cleared.any() && at_.items.none())
            with_.tally.score += empty_board_bonus;
        if (!level.goals.empty()) count_standing(at_, with_);
        return cleared;
    }

private:
    /// Runs that share a cell are one match.
    CELLFALL_NOINLINE void split_runs() {
        const Grid all_crossings = joined_.crossings();
        const links<Grid> threes = joined_.longer();
        const links<Grid> fours = threes.longer();
        const Grid inside_vertical = threes.vertical.template shifted<above>();
        const Grid inside_horizontal = threes.horizontal.template shifted<rightward>();
        for (Grid rest = hit_.matched; rest.any();) {
            const Grid cells = joined_.around(Grid::cell(rest.first()));
            const Grid crossing = cells & all_crossings;
            rest &= ~cells;
            match_shape shape = crossing.any() ? match_shape::l : match_shape::line;
            if (crossing.intersects(inside_vertical | inside_horizontal)) shape = match_shape::t;
            if (crossing.intersects(inside_vertical & inside_horizontal)) shape = match_shape::cross;
            int makes = 0;
            if (fours.within(cells).any()) makes = cells.intersects(fours.vertical) ? clears_row : clears_column;
            if (crossing.any()) makes = explodes;
            if (fours.within(cells).longer().any()) makes = colorless;
            add_match(cells, shape, makes, crossing);
        }
    }

    CELLFALL_NOINLINE void add_tap(point tapped) {
        if (tappable_specials(at_).test(tapped)) return add_blast(Grid::cell(tapped));
        const links<Grid> same = same_color_links(at_);
        const Grid group = same.around(Grid::cell(tapped));
        joined_ = same.within(group);
        add_match(group, match_shape::group, with_.level.source.specials ? made_by_group(group) : 0, {});
    }

    static int made_by_group(const Grid& group) noexcept {
        const int size = group.count();
        if (size >= 7) return size >= 9 ? colorless : explodes;
        if (size < 5) return 0;
        point least = group.first();
        point most = least;
        group.for_each([&](point cell) {
            least.x = std::min(least.x, cell.x);
            most = {std::max(most.x, cell.x), cell.y};
        });
        return most.x - least.x > most.y - least.y ? clears_row : clears_column;
    }

    CELLFALL_COLD void add_detected() {
        const compiled_level& level = with_.level;
        const board plain = at_.to_board(level);
        for (const int detector : level.detectors) {
            for (const detected_match& found : level.known.detectors[static_cast<std::size_t>(detector)].find(plain)) {
                const Grid cells = level.view.template to_frame<Grid>(found.cells) & at_.items;
                if (cells.intersects(~at_.spent))
                    add_match(cells, match_shape::custom,
                              cells.intersects(used_) ? 0 : kind_bits(found.makes, level.view), {});
            }
        }
    }

    /// A special is born where the player acted, or else at the crossing, or else in the lowest, leftmost cell.
    CELLFALL_NOINLINE void add_match(const Grid& cells, match_shape shape, int makes, const Grid& crossing) {
        const compiled_level& level = with_.level;
        hit_.matched |= cells;
        if (with_.watcher != nullptr) with_.watcher->on_match(level.view.to_level(cells), shape);
        if (makes == 0 || !level.source.specials) return;
        Grid candidates = cells & hit_.cleared(at_, level);
        if (candidates.none()) return;
        Grid played;
        if (const auto& pending = with_.tally.pending) {
            for (const point cell : {pending->from, pending->to}) played.set(level.view.to_frame(cell));
        }
        if (candidates.intersects(played)) candidates &= played;
        if (candidates.intersects(crossing)) candidates &= crossing;
        point birth = candidates.first();
        candidates.for_each([&](point cell) { birth = cell.x < birth.x ? cell : birth; });
        born_.set(birth);
        born_kinds_.fill(Grid::cell(birth), makes);
        used_ |= cells;
    }

    CELLFALL_COLD void report_clears(const Grid& cleared) const {
        with_.watcher->on_clear(with_.level.view.to_level(cleared & hit_.matched), clear_cause::match);
        with_.watcher->on_clear(with_.level.view.to_level(cleared & ~hit_.matched), clear_cause::blast);
    }

    /// Returns the number of layers taken off.
    CELLFALL_NOINLINE int hit_blockers(const Grid& cleared) {
        const compiled_level& level = with_.level;
        int total = 0;
        at_.for_each_blocker([&](int i) {
            const Grid cells =
                hit_.hitting(level.blockers[static_cast<std::size_t>(i)].hit_by, cleared) & at_.layers[i].nonzero();
            if (cells.none()) return;
            at_.layers[i].decrement(cells);
            with_.tally.hits[i] += cells.count();
            total += cells.count();
            if (with_.watcher != nullptr)
                with_.watcher->on_hit(level.view.to_level(cells), static_cast<blocker_id>(i), 1);
        });
        at_.spent |= hit_.matched & at_.pinned;
        if (total > 0) at_.refresh_blockers(level);
        return total;
    }

    /// Each keeps the colour of the item that it replaces.
    CELLFALL_NOINLINE void place_specials() {
        for (int bit = 0; bit < 3; ++bit)
            at_.kinds.planes[bit] = (at_.kinds.planes[bit] & ~born_) | born_kinds_.planes[bit];
        at_.colors.fill(born_kinds_.planes[2], 0);
        if (with_.watcher == nullptr) return;
        const frame view = with_.level.view;
        born_.for_each(
            [&](point cell) { with_.watcher->on_special_made(view.to_level(cell), at_.item_at(cell, view)); });
    }

    position<Grid>& at_;
    const context& with_;
    links<Grid> joined_; // of the runs, or of the tapped group
    strike<Grid> hit_;
    Grid born_;
    bit_planes<Grid, 3> born_kinds_;
    Grid used_; // the matches that have made a special
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
