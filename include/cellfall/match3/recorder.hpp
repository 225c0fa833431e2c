// Turns what a game does into events.
#pragma once

#include <cellfall/match3/detail/events/tracker.hpp>
#include <cellfall/match3/timeline.hpp>

#include <memory>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3 {

template <backend Backend>
class basic_game;

/// Give one to a game's calls, then `take` what they did. Keep it for the whole game, so that ids last.
class recorder final {
public:
    recorder() = default;
    recorder(const recorder& other) : tracker_(other.tracker_->clone()) {}
    recorder& operator=(const recorder& other) {
        if (this != &other) tracker_.reset(other.tracker_->clone());
        return *this;
    }
    ~recorder() = default;

    /// Everything since the last `take`, timed from 0.
    [[nodiscard]] timeline take() { return tracker_->take(); }

    /// The id of the token that is now in a cell.
    [[nodiscard]] token_id id_at(point at) const noexcept { return tracker_->id_at(at); }

    /// Brings it in step with a game's board, after an undo or a load. What has not been taken is dropped. A token that
    /// looks as the last one in its cell did keeps that id, and the others get new ones.
    void sync(const board& now) { tracker_->sync(now); }

private:
    template <backend Backend>
    friend class basic_game;

    std::unique_ptr<detail::tracker> tracker_{detail::animation<>::new_tracker()};
};

}}} // namespace cellfall::CELLFALL_ABI::match3

#ifndef CELLFALL_MATCH3_EXTERN
#include <cellfall/match3/detail/events/token_tracker.hpp>
#endif
