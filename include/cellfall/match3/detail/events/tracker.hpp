// What a recorder asks of the part that does its work.
#pragma once

#include <cellfall/match3/detail/events/animation.hpp>
#include <cellfall/match3/detail/state/observer.hpp>

#include <cstdint>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail {

class tracker : public observer {
public:
    tracker() = default;
    tracker(const tracker&) = default;
    tracker& operator=(const tracker&) = delete;
    virtual ~tracker() = default;

    [[nodiscard]] virtual tracker* clone() const = 0;
    [[nodiscard]] virtual timeline take() = 0;
    [[nodiscard]] virtual std::uint32_t id_at(point at) const noexcept = 0;
    virtual void sync(const board& now) = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::match3::detail
