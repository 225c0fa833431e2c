// Searches the skills for the best fit. It plays only at a few of 17 even marks, and draws straight lines between them.
#pragma once

#include <cellfall/match3/detail/tuning/trial_runs.hpp>

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

class calibrator {
public:
    calibrator(std::span<const observation> seen, const tuning_options& options, const extensions& own) noexcept
        : seen_(seen), runs_(options, own) {}

    result<calibration> best_fit() {
        check_observations();
        if (!outcome_) return outcome_.error();
        int mark = last_mark / 2;
        for (int stride = last_mark / 4; stride > 1; stride /= 2) mark = better_neighbor(mark, stride);
        for (int before = -1; mark != before; mark = better_neighbor(mark, 1)) before = mark;
        calibration best = fit_at(mark);
        for (const int other : {std::max(mark - 1, 0), std::min(mark + 1, last_mark)}) {
            constexpr int parts = 16;
            for (int part = 1; part < parts; ++part) {
                if (const calibration next = between(mark, other, static_cast<double>(part) / parts);
                    next.error < best.error)
                    best = next;
            }
        }
        if (!outcome_) return outcome_.error();
        return best;
    }

private:
    static constexpr int last_mark = 16;

    void check_observations() {
        if (seen_.empty()) outcome_ = error{"", "there is no level to calibrate by"};
        for (std::size_t i = 0; i < seen_.size() && outcome_; ++i) {
            const observation& each = seen_[i];
            if (each.wins > each.attempts) outcome_ = error{place_of(i), "has more wins than attempts"};
            if (each.attempts == 0) outcome_ = error{place_of(i), "has no attempts"};
            if (each.source.goals.empty()) outcome_ = error{place_of(i), "has no goals, so every game of it is won"};
        }
    }

    static std::string place_of(std::size_t i) { return join("level ", i + 1); }

    /// The lower one is tried first, as less skill is quicker to play.
    int better_neighbor(int mark, int stride) {
        for (const int other : {mark - stride, mark + stride}) {
            if (other >= 0 && other <= last_mark && fit_at(other).error < fit_at(mark).error) return other;
        }
        return mark;
    }

    /// After a failure nothing more is played, and the rates are 0.
    const std::vector<double>& rates_at(int mark) {
        std::vector<double>& rates = rates_[mark];
        while (rates.size() < seen_.size() && outcome_) {
            const result<difficulty> found =
                runs_.play(seen_[rates.size()].source, static_cast<double>(mark) / last_mark);
            if (!found) outcome_ = found.error().within(place_of(rates.size()));
            rates.push_back(found ? found->win_rate() : 0);
        }
        rates.resize(seen_.size());
        return rates;
    }

    calibration fit_at(int mark) { return between(mark, mark, 0); }

    calibration between(int mark, int other, double share) {
        calibration fit{.skill = std::lerp(static_cast<double>(mark), static_cast<double>(other), share) / last_mark};
        double weights = 0;
        for (std::size_t i = 0; i < seen_.size(); ++i) {
            const double rate = std::lerp(rates_at(mark)[i], rates_at(other)[i], share);
            const auto attempts = static_cast<double>(seen_[i].attempts);
            const double gap = rate - static_cast<double>(seen_[i].wins) / attempts;
            const double weight = 1 / (1 / attempts + 1 / static_cast<double>(runs_.games()));
            fit.win_rates.push_back(rate);
            fit.error += weight * gap * gap;
            fit.chance_error += rate * (1 - rate);
            weights += weight;
        }
        fit.error = std::sqrt(fit.error / weights);
        fit.chance_error = std::sqrt(fit.chance_error / weights);
        return fit;
    }

    std::span<const observation> seen_;
    trial_runs runs_;
    fixed_array<std::vector<double>, last_mark + 1> rates_{};
    result<> outcome_;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
