// The editor's estimate, which grows by a slice in each tick.
#pragma once

#include "match3/report.hpp"

#include <cellfall/match3/estimate.hpp>

#include <optional>
#include <string>

namespace match3_program {

class live_estimate {
public:
    explicit live_estimate(const level& source) { restart(source); }

    /// A level that cannot be played has no estimate.
    void restart(const level& source) {
        source_ = source;
        running_.reset();
        if (auto started = estimator<>::start(source, {.games = 10'000})) running_.emplace(*std::move(started));
    }

    void tick() {
        if (running_) running_->advance({.time = cellfall::search::seconds(0.008)});
    }

    /// A sentence, or nothing before the first game has ended.
    [[nodiscard]] std::string text(bool unicode) const {
        if (!running_ || running_->nodes() == 0) return "";
        return "Greedy play: " + summary_of(running_->so_far(), source_, 0.5, unicode) + ".";
    }

private:
    level source_;
    std::optional<estimator<>> running_;
};

} // namespace match3_program
