// A hash table from 128-bit keys to small values, for remembering what a search has worked out.
#pragma once

#include <cellfall/core/bits.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

struct memo_key {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    friend constexpr bool operator==(memo_key, memo_key) = default;
};

/// Open addressing in one array, which a node-based table is several times slower than. The zero key is not allowed.
template <std::semiregular Value>
class memo {
public:
    /// Valid until the next `insert`.
    [[nodiscard]] const Value* find(memo_key key) const noexcept {
        const slot& found = slots_[index_of(key)];
        return found.key == key ? &found.value : nullptr;
    }

    void insert(memo_key key, const Value& value) {
        if (2 * ++size_ > slots_.size()) {
            std::vector<slot> old(4 * slots_.size());
            old.swap(slots_);
            for (const slot& each : old) {
                if (each.key != memo_key{}) slots_[index_of(each.key)] = each;
            }
        }
        slots_[index_of(key)] = {key, value};
    }

    [[nodiscard]] std::size_t size() const noexcept { return size_; }

private:
    struct slot {
        memo_key key;
        Value value{};
    };

    [[nodiscard]] std::size_t index_of(memo_key key) const noexcept {
        const std::size_t mask = slots_.size() - 1;
        auto index = static_cast<std::size_t>(mix_bits(key.low ^ key.high * 0x9E3779B97F4A7C15) & mask);
        while (slots_[index].key != key && slots_[index].key != memo_key{}) index = (index + 1) & mask;
        return index;
    }

    std::vector<slot> slots_ = std::vector<slot>(256);
    std::size_t size_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
