// Kicks that are chosen at run time: from a file, say.
#pragma once

#include <cellfall/core/backend.hpp>
#include <cellfall/tetris/detail/movegen/table/plan.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

namespace detail {

template <const rules& Rules, backend Backend>
struct movegen;

constexpr bool turn_alike(const rules& a, const rules& b) noexcept {
    bool same = a.half_turns == b.half_turns && a.spins == b.spins;
    for_each_turn(a, [&](const piece_definition& each, int from, turn way) {
        same = same && a.rotation.table_for(each.letter)[from][way] == b.rotation.table_for(each.letter)[from][way];
    });
    return same;
}

} // namespace detail

/// The rotation system, half turns and spins of a variant of some rules, ready for their games and generators:
/// `kick_rules(guideline.with_rotation(table))`. It never changes, and its copies share it.
class kick_rules {
public:
    /// Stands for the rules' own.
    kick_rules() = default;

    explicit kick_rules(const rules& variant) {
        auto made = std::make_shared<prepared>(prepared{variant.with_name("custom"), {}});
        for (int i = 0; i < variant.pieces.size(); ++i)
            made->tables.push_back(detail::plan_table(variant, static_cast<piece>(i)));
        prepared_ = std::move(made);
    }

    [[nodiscard]] explicit operator bool() const noexcept { return prepared_ != nullptr; }

    /// The variant that it was made from, or if there is none the rules that it is given.
    [[nodiscard]] const rules& or_else(const rules& own) const noexcept { return prepared_ ? prepared_->variant : own; }
    [[nodiscard]] const rules& or_else(const rules&&) const = delete;

    /// Whether it can be used with these rules: it must have their field, pieces and spawn.
    [[nodiscard]] bool suits(const rules& own) const noexcept {
        const rules& variant = or_else(own);
        return !prepared_ || (variant.width == own.width && variant.height == own.height &&
                              variant.spawn == own.spawn && variant.pieces == own.pieces);
    }

    /// Equal if every piece turns alike.
    friend bool operator==(const kick_rules& a, const kick_rules& b) noexcept {
        if (!a || !b) return a.prepared_ == b.prepared_;
        return b.suits(a.prepared_->variant) && detail::turn_alike(a.prepared_->variant, b.prepared_->variant);
    }

private:
    template <const rules&, backend>
    friend struct detail::movegen;

    struct prepared {
        rules variant;
        std::vector<detail::table_plan> tables; // by piece
    };

    std::shared_ptr<const prepared> prepared_;
};

}}} // namespace cellfall::CELLFALL_ABI::tetris
