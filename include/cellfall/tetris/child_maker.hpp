// Makes all the children of many fields, a batch at a time. This is how our bot and solver search.
#pragma once

#include <cellfall/tetris/batch_placements.hpp>
#include <cellfall/tetris/detail/movegen/child_builder.hpp>

#include <concepts>
#include <cstddef>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// It holds some 50 KB of working space, so make one and use it again.
template <const rules& Rules, backend Backend = default_backend>
class child_maker {
    using builder = detail::child_builder<Rules.width, Rules.height, Backend>;

public:
    using batch = child_batch<Rules.width, Rules.height, Backend>;

    /// The number is your own, and comes back with each child. Add dozens of parents, if you can, to fill the lanes.
    void add_parent(const basic_field<Rules, Backend>& parent, std::size_t number) {
        builder_.add_parent(parent.cells(), number);
    }

    /// Locks a piece at each of its placements in each parent, and then forgets the parents. The children come in the
    /// parents' order, and then in that of `placements`. `visit` must not use this maker, but it may throw.
    template <std::invocable<const batch&> Visit>
    void expand(piece which, const move_options& options, Visit visit) {
        detail::need_definitions<Rules, Backend>();
        const auto find = [&](const typename batch::boards& fields, int size, typename builder::found_rows& out) {
            detail::movegen<Rules, Backend>::find(fields, size, which, options, out);
        };
        builder_.expand(Rules.pieces[which], which, find, [&] { visit(builder_.batch()); });
    }

private:
    builder builder_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
