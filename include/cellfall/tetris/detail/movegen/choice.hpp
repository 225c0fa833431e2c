// Picks the kernel for a search: the one compiled for the rules' own kicks if it can, and else the run-time one.
#pragma once

#include <cellfall/tetris/detail/movegen/table/entry.hpp>
#include <cellfall/tetris/field.hpp>

#include <cstddef>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Only the run-time kernel knows the centre-column rule.
constexpr bool has_compiled_kernels(const rules& ruleset) noexcept {
    bool compiled = ruleset.compiled_kicks;
    for_each_turn(ruleset, [&](const piece_definition& each, int from, turn way) {
        for (const kick tried : ruleset.rotation.table_for(each.letter)[from][way])
            compiled = compiled && !tried.center_column_rule;
    });
    return compiled;
}

template <const rules& Rules, backend Backend>
struct movegen {
    using by_table = table_movegen<Rules.width, Rules.height, Backend>;
    using batch = typename by_table::batch;
    using rows = typename by_table::rows;
    using found = typename by_table::found;
    static constexpr bool compiled = has_compiled_kernels(Rules);

    // Without options, the run-time kernel is not even built unless the rules need it.
    static void find(const basic_field<Rules, Backend>& field, piece which, found& out) noexcept {
        if constexpr (compiled) {
            single_movegen<Rules, Backend>::find(field.cells(), which, true, out);
        } else {
            find(field, which, {}, out);
        }
    }

    static void find(const batch& fields, int size, piece which, rows& out) noexcept {
        if constexpr (compiled) {
            batch_movegen<Rules, Backend>::find(fields, size, which, out);
        } else {
            find(fields, size, which, {}, out);
        }
    }

    static void find(const basic_field<Rules, Backend>& field, piece which, const move_options& options,
                     found& out) noexcept {
        const bool lifts = options.higher_spawn && !field.fits(Rules.spawn_of(which));
        if constexpr (compiled) {
            if (!has_kicks(options) && !lifts && options.movement != movement::instant_gravity)
                return single_movegen<Rules, Backend>::find(field.cells(), which, options.movement == movement::any,
                                                            out);
        }
        by_table::find(field.cells(), {table_for(which, options), options.movement, lifts}, out);
    }

    static void find(const batch& fields, int size, piece which, const move_options& options, rows& out) noexcept {
        const bool lifts = options.higher_spawn && any_spawn_blocked(fields, size, which);
        if constexpr (compiled) {
            if (!has_kicks(options) && !lifts && options.movement == movement::any)
                return find(fields, size, which, out);
        }
        by_table::find(fields, size, {table_for(which, options), options.movement, lifts}, out);
    }

private:
    static bool has_kicks(const move_options& options) noexcept { return options.kicks != nullptr && *options.kicks; }

    static const table_plan& table_for(piece which, const move_options& options) noexcept {
        if (!has_kicks(options)) return own_table<Rules>(which);
        CELLFALL_ASSERT(options.kicks->suits(Rules), "the kicks were made from other rules");
        return options.kicks->prepared_->tables[static_cast<std::size_t>(which)];
    }

    static bool any_spawn_blocked(const batch& fields, int size, piece which) noexcept {
        const shape& form = Rules.pieces[which].shapes[0];
        return fields.under(form.bits, Rules.spawn + form.corner).intersects(batch::row_lanes::first(size));
    }
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
