// A hash table of bounded size, for remembering what a search has worked out.
#pragma once

#include <cellfall/core/bits.hpp>
#include <cellfall/core/fixed_vector.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace search::detail {

/// Open addressing in one array, which a node-based table is several times slower than. It may forget an entry: rarely
/// while it can grow, and one for each new one after that. A key's first word is never 0.
template <int Words, std::semiregular Value>
class memo {
public:
    using key_type = fixed_array<std::uint64_t, Words>;

    /// Valid until the next `insert`.
    [[nodiscard]] const Value* find(const key_type& key) const noexcept {
        const entry& found = entries_[index_of(key)];
        return same(found.key, key) ? &found.value : nullptr;
    }

    void insert(const key_type& key, const Value& value) {
        if (2 * ++size_ > entries_.size() && entries_.size() < max_entries) grow();
        entries_[index_of(key)] = {key, value};
    }

    /// Keeps room for as much as it held.
    void clear() {
        entries_.assign(std::clamp(std::bit_ceil(3 * size_), min_entries, max_entries), {});
        size_ = 0;
    }

private:
    static constexpr std::size_t min_entries = 64;
    static constexpr std::size_t max_entries = std::size_t{1} << 21;
    static constexpr std::size_t max_probes = 8;

    struct entry {
        key_type key{};
        Value value{};
    };

    static bool same(const key_type& a, const key_type& b) noexcept {
        std::uint64_t difference = 0;
        for (int i = 0; i < Words; ++i) difference |= a[i] ^ b[i];
        return difference == 0;
    }

    /// Where the key is, or else an empty entry, or else the one that it would replace.
    [[nodiscard]] std::size_t index_of(const key_type& key) const noexcept {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) hash = std::rotl(hash * 0x9E3779B97F4A7C15, 29) ^ word;
        hash = mix_bits(hash);
        const std::size_t mask = entries_.size() - 1;
        for (std::size_t probe = 0; probe < max_probes; ++probe) {
            const auto index = static_cast<std::size_t>(hash + probe) & mask;
            if (entries_[index].key[0] == 0 || same(entries_[index].key, key)) return index;
        }
        return static_cast<std::size_t>(hash + (hash >> 32) % max_probes) & mask;
    }

    CELLFALL_NOINLINE void grow() {
        std::vector<entry> old(std::min(4 * entries_.size(), max_entries));
        old.swap(entries_);
        for (const entry& each : old) {
            if (each.key[0] != 0) entries_[index_of(each.key)] = each;
        }
    }

    std::vector<entry> entries_ = std::vector<entry>(min_entries);
    std::size_t size_ = 0;
};

}}} // namespace cellfall::CELLFALL_ABI::search::detail
