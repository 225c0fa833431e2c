// The bot's side of the Tetris Bot Protocol (tetris-bot-protocol/tbp-spec).
#pragma once

#include "tetris/scene.hpp"

#include <cellfall/tetris/situation.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tetris_program {

class bot_protocol {
public:
    static constexpr std::size_t max_line_bytes = 1 << 16;
    using thinker = std::function<std::optional<placement>(const situation&)>;

    explicit bot_protocol(thinker think) : think_(std::move(think)) {}

    [[nodiscard]] static std::string greeting();

    /// The line to send back, which is empty for most messages. A bad message changes nothing.
    [[nodiscard]] result<std::string> answer(std::string_view line);

    [[nodiscard]] bool has_quit() const { return quit_; }

private:
    thinker think_;
    std::optional<situation> game_;
    bool quit_ = false;
};

} // namespace tetris_program
