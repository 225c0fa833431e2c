// A bot that sees only what a player sees.
#pragma once

#include <cellfall/tetris/bot_options.hpp>
#include <cellfall/tetris/detail/beam/entry.hpp>
#include <cellfall/tetris/situation.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// It searches the piece in play, the hold and the queue, and then each piece that may follow. Keep one for a whole
/// game: it goes on from the best lines of its last move.
template <const rules& Rules, backend Backend = default_backend>
class bot_search {
public:
    using evaluation = stack_evaluation<Rules.width, Rules.height, Backend>;

    explicit bot_search(const bot_options& options = {}, evaluation own = {})
        : search_(detail::placement_beam<Rules, Backend>::start_bot(options, std::move(own))) {
        detail::need_definitions<Rules, Backend>();
    }

    /// Starts on a move. From here on there is an answer, which `advance` improves.
    void think_about(const basic_situation<Rules, Backend>& seen) { search_->think_about(seen); }

    /// Only the time in this call counts toward the move's limit. It may run over by about a millisecond.
    void advance(search::budget slice) { search_->advance(slice); }
    [[nodiscard]] bool finished() const noexcept { return search_->finished(); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return search_->nodes(); } ///< Over all its moves.

    /// Best first, so far. Each is of the piece in play, or of the one that a hold brings. One that locks out is never
    /// among them, and one that loses at once is first only if all do.
    [[nodiscard]] std::vector<ranked_move> moves() const { return search_->moves(); }

    /// Thinks to the limit, and gives the best move.
    [[nodiscard]] std::optional<placement> suggest(const basic_situation<Rules, Backend>& seen) {
        think_about(seen);
        advance({});
        const std::vector<ranked_move> found = moves();
        return found.empty() ? std::nullopt : std::optional(found[0].move);
    }

private:
    std::unique_ptr<detail::running_bot<Rules, Backend>> search_;
};

/// The placement to play next, from a new `bot_search`. Nothing if every placement locks out. It uses about the
/// budget's nodes, and with no time limit its answer is always the same.
template <const rules& Rules, backend Backend>
[[nodiscard]] std::optional<placement> suggest(const basic_situation<Rules, Backend>& seen,
                                               search::budget limit = {default_bot_nodes}) {
    return bot_search<Rules, Backend>({.limit = limit}).suggest(seen);
}

template <const rules& Rules, piece_source Source, backend Backend>
[[nodiscard]] std::optional<placement> suggest(const basic_game<Rules, Source, Backend>& played,
                                               search::budget limit = {default_bot_nodes}) {
    return suggest(situation_of(played), limit);
}

}}} // namespace cellfall::CELLFALL_ABI::tetris

#ifndef CELLFALL_COMPILED
#include <cellfall/tetris/detail/beam/solvers.hpp>
#endif
