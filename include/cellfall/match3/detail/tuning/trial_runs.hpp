// The estimates that one calibration or tuning makes, and its count of their games.
#pragma once

#include <cellfall/match3/estimate.hpp>
#include <cellfall/match3/tuning_types.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

inline result<> check_share(const std::string& name, double share) {
    if (share >= 0 && share <= 1) return {};
    return error{name, "must be from 0 to 1"};
}

class trial_runs {
public:
    trial_runs(const tuning_options& options, const extensions& own) noexcept : options_(options), own_(own) {}

    [[nodiscard]] std::uint64_t games() const noexcept { return options_.games; }

    /// No game goes past the level's limit. Runs of one `round` play the same seeds, and other rounds others.
    result<difficulty> play(const level& source, double skill, std::uint64_t round = 0) {
        if (options_.games == 0) return error{"games", "must be at least 1"};
        constexpr int longest = 1'000'000;
        const estimate_options range{options_.games, round * options_.games, options_.seed, options_.threads,
                                     source.moves ? std::optional(std::min(*source.moves, longest)) : std::nullopt};
        bool going = true;
        result<difficulty> found = estimate(source, range, skilled_player(skill), own_, [&](const difficulty& so_far) {
            return going = !options_.keep_going || options_.keep_going(played_ + so_far.games);
        });
        played_ += options_.games;
        if (!going) return error{"", "was stopped"};
        return found;
    }

private:
    const tuning_options& options_;
    const extensions& own_;
    std::uint64_t played_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
