// The way into the perfect-clear solver. solver.hpp defines it.
#pragma once

#include <cellfall/search/detail/running_search.hpp>
#include <cellfall/tetris/clear_options.hpp>
#include <cellfall/tetris/detail/rules/need_definitions.hpp>
#include <cellfall/tetris/queue_list.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris::detail {

inline constexpr int max_clear_rows = 8;

constexpr bool has_only_tetrominoes(const rules& ruleset) noexcept {
    bool only = ruleset.pieces.size() <= 7;
    for (const piece_definition& each : ruleset.pieces) {
        for (const shape& form : each.shapes) only = only && form.size() == 4 && form.width <= 4;
    }
    return only;
}

template <const rules& Rules>
inline constexpr rules without_spins = Rules.with_spins(spin_rule::none);

template <const rules& Rules, backend Backend>
class queue_search : public search::detail::running_search {
public:
    [[nodiscard]] virtual std::uint64_t total() const noexcept = 0;
    [[nodiscard]] virtual std::uint64_t solved() const noexcept = 0;
    [[nodiscard]] virtual std::vector<clear_solution<Rules, Backend>> solutions() const = 0;
};

template <const rules& Rules, backend Backend>
struct perfect_clear {
    /// A solution takes so many pieces.
    static std::unique_ptr<queue_search<Rules, Backend>>
    start(const basic_field<Rules, Backend>& well, queue_list queues, const clear_options& options, std::size_t pieces);
};

}}} // namespace cellfall::CELLFALL_ABI::tetris::detail
