// The bot's weights as text: a name and a whole number on each line.
#pragma once

#include <cellfall/core/detail/text.hpp>
#include <cellfall/tetris/bot_weights.hpp>
#include <cellfall/tetris/detail/text/lines.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cellfall { inline namespace CELLFALL_ABI { namespace tetris {

/// Every weight, in order.
[[nodiscard]] inline std::string to_text(const bot_weights& weights) {
    std::string text;
    for (const auto& [name, member] : bot_weight_names) text += detail::join(name, ' ', weights.*member, '\n');
    return text;
}

/// A weight that is not named keeps its default. Names are in either case, with `_` or `-`; spaces, `=`, `:`, `,` or
/// `;` may come before the number, and `#` starts a comment.
[[nodiscard]] inline result<bot_weights> parse_weights(std::string_view text) {
    const auto opened = detail::open_text(text, "the weights");
    if (!opened) return opened.error();
    bot_weights weights;
    std::vector<std::size_t> given_on(bot_weight_names.size());
    const result<> read = detail::read_lines(*opened, [&](std::size_t number, std::string_view line) -> result<> {
        const auto words = detail::split(line.substr(0, line.find('#')), " \t=:,;\"");
        if (words.empty()) return {};
        if (words[0].starts_with('{')) return error{"", "this is not JSON: write lines such as 'holes -400'"};
        std::string name(words[0]);
        std::ranges::replace(name, '-', '_');
        const auto named = [&](const named_weight& each) { return detail::same_letters(each.name, name); };
        const auto index =
            static_cast<std::size_t>(std::ranges::find_if(bot_weight_names, named) - bot_weight_names.begin());
        if (index == bot_weight_names.size())
            return error{"", detail::quote(words[0]) + " is not the name of a weight"};
        std::size_t& earlier = given_on[index];
        if (earlier != 0) return error{name, detail::join("was already given on line ", earlier)};
        earlier = number;
        const auto value = words.size() == 2 ? detail::parse_number<int>(words[1]) : std::nullopt;
        if (!value || *value < -bot_weights::limit || *value > bot_weights::limit) {
            const std::string_view rest =
                line.substr(static_cast<std::size_t>(words[0].data() - line.data()) + words[0].size());
            return error{name, detail::join("takes one whole number from ", -bot_weights::limit, " to ",
                                            bot_weights::limit, ", not ", detail::quote(detail::trim(rest)))};
        }
        weights.*bot_weight_names[index].member = *value;
        return {};
    });
    if (!read) return read.error();
    if (std::ranges::max(given_on) == 0) return error{"", "names no weight"};
    return weights;
}

}}} // namespace cellfall::CELLFALL_ABI::tetris
