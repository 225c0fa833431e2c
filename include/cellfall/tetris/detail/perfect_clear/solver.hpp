// The parts of the perfect-clear solver that depend on the rules: the mover, and the solutions as users see them.
#pragma once

#include <cellfall/tetris/detail/perfect_clear/entry.hpp>
#include <cellfall/tetris/placements.hpp>

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

template <const rules& Rules, backend Backend>
class mover_of final : public mover {
    using field_type = basic_field<Rules, Backend>;

public:
    mover_of(movement allowed, kick_rules kicks) noexcept : kicks_(std::move(kicks)), options_{allowed, &kicks_} {}

    [[nodiscard]] bool reaches(const setup_board& cells, const location& where) const noexcept override {
        return placements(field_type(typename field_type::board(cells)), where.piece, options_).contains({where});
    }

    void list(const clear_board& cells, int rows, piece which, std::vector<location>& found) const override {
        placements(field_type(typename field_type::board(cells)), which, options_).for_each([&](const placement& each) {
            const shape& form = Rules.pieces.shape_of(each.location);
            if (each.location.center.y + form.corner.y + form.height <= rows) found.push_back(each.location);
        });
    }

private:
    kick_rules kicks_;
    move_options options_;
};

template <const rules& Rules, backend Backend>
std::shared_ptr<const mover> perfect_clear<Rules, Backend>::mover_for(movement allowed, const kick_rules* kicks) {
    const bool own = kicks == nullptr || !*kicks;
    return std::make_shared<mover_of<without_spins<Rules>, Backend>>(
        allowed, own ? kick_rules() : kick_rules(kicks->or_else(Rules).with_spins(spin_rule::none)));
}

/// The search ignores spins, so each placement now takes the least spin that it can be reached with.
template <const rules& Rules, backend Backend>
clear_solution<Rules, Backend> perfect_clear<Rules, Backend>::describe(const queue_search& search, std::size_t number,
                                                                       const move_options& moves) {
    found_tiling found = search.at(number);
    basic_field<Rules, Backend> now{typename basic_field<Rules, Backend>::board(search.problem().cells)};
    starting_rows cells = rows_of(search.problem().cells);
    clear_solution<Rules, Backend> made{
        std::move(found.queue), {}, basic_painted_field<Rules, Backend>(now), found.queues};
    paint(made.tiling, found.tiles);
    for (const tile& each : found.tiles) {
        placement move{each.in(Rules.pieces, open_rows(cells))};
        const auto reachable = placements(now, each.which, moves);
        for (const spin kind : {spin::full, spin::mini, spin::none})
            move.spin = reachable.contains({move.location, kind}) ? kind : move.spin;
        made.placements.push_back(move);
        now.lock(move.location);
        each.add_to(Rules.pieces, cells);
    }
    return made;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/perfect_clear/engine.hpp>
#endif
