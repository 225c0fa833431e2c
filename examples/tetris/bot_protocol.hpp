// The bot's side of the Tetris Bot Protocol.
#pragma once

#include "tetris/scene.hpp"

#include <cellfall/tetris/situation.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tetris_program {

struct suggestion {
    std::vector<placement> moves{};
    std::uint64_t nodes = 0;
    int depth = 0;
};

class bot_protocol {
public:
    using thinker = std::function<suggestion(const situation&)>;

    explicit bot_protocol(thinker think, const settings& chosen = {}) : think_(std::move(think)), settings_(chosen) {}

    [[nodiscard]] static std::string greeting();

    /// The line to send back, which is empty for most messages. A bad message changes nothing.
    [[nodiscard]] result<std::string> answer(std::string_view line);

    /// Null unless a game is on.
    [[nodiscard]] const situation* position() const { return playing_ ? &game_ : nullptr; }

    /// It goes up whenever the position changes.
    [[nodiscard]] std::uint64_t changes() const { return changes_; }
    [[nodiscard]] bool has_quit() const { return quit_; }

private:
    void start(situation given);
    [[nodiscard]] std::string suggest() const;

    thinker think_;
    settings settings_;
    situation game_;
    bool playing_ = false;
    std::uint64_t changes_ = 0;
    bool quit_ = false;
};

} // namespace tetris_program
