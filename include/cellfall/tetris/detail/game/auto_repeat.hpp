// How held keys repeat.
#pragma once

#include <cellfall/tetris/key.hpp>
#include <cellfall/tetris/settings.hpp>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

/// Left, right and soft drop repeat. Of left and right, the one pressed last counts.
class auto_repeat {
public:
    /// Enough steps to cross any field.
    static constexpr int all_the_way = 64;

    struct steps {
        key sideways = key::left;
        int sideways_count = 0;
        int down_count = 0;
    };

    /// False if the key was already down.
    constexpr bool press(key pressed, const settings& timing) noexcept {
        if (held(pressed)) return false;
        held_ |= bit(pressed);
        if (pressed == key::soft_drop) down_wait_ = timing.soft_drop_interval;
        if (pressed == key::left || pressed == key::right) start(pressed, timing);
        return true;
    }

    constexpr void release(key released, const settings& timing) noexcept {
        held_ &= ~bit(released);
        const key opposite = released == key::left ? key::right : key::left;
        if (released == sideways_ && held(opposite)) start(opposite, timing);
    }

    constexpr steps tick(const settings& timing) noexcept {
        return {sideways_, held(sideways_) ? count_down(sideways_wait_, timing.repeat_interval) : 0,
                held(key::soft_drop) ? count_down(down_wait_, timing.soft_drop_interval) : 0};
    }

    friend constexpr bool operator==(const auto_repeat&, const auto_repeat&) = default;

private:
    static constexpr unsigned bit(key which) noexcept { return 1U << static_cast<unsigned>(which); }
    [[nodiscard]] constexpr bool held(key which) const noexcept { return (held_ & bit(which)) != 0; }

    constexpr void start(key side, const settings& timing) noexcept {
        sideways_ = side;
        sideways_wait_ = timing.repeat_delay;
    }

    static constexpr int count_down(int& wait, int interval) noexcept {
        if (--wait > 0) return 0;
        wait = interval;
        return interval == 0 ? all_the_way : 1;
    }

    unsigned held_ = 0;
    key sideways_ = key::left;
    int sideways_wait_ = 0;
    int down_wait_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
