// A terminal's side of the kitty keyboard protocol, which libvterm lacks: a stack of modes for each screen.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace testing {

class keyboard_modes {
public:
    /// A terminal without the protocol still answers a request for its attributes.
    explicit keyboard_modes(bool supported) : supported_(supported) {}

    /// Obeys the protocol's codes in a program's output, and returns the rest.
    std::string filter(std::string_view output) {
        std::string rest;
        for (const char next : output) {
            code_ += next;
            const bool inside = code_.starts_with("\x1b[") && (code_.size() == 2 || next < '@');
            if (inside || code_ == "\x1b") continue;
            if (!obey()) rest += code_;
            code_.clear();
        }
        return rest;
    }

    [[nodiscard]] std::string take_answers() { return std::exchange(answers_, {}); }
    [[nodiscard]] int flags() const { return stacks_.at(screen_).empty() ? 0 : stacks_.at(screen_).back(); }
    [[nodiscard]] bool untouched() const { return stacks_[0].empty() && stacks_[1].empty(); }

private:
    bool obey() {
        if (code_ == "\x1b[?1049h" || code_ == "\x1b[?1049l") screen_ = code_.back() == 'h' ? 1 : 0;
        if (code_ == "\x1b[c") answers_ += "\x1b[?62;22c";
        if (!code_.starts_with("\x1b[") || !code_.ends_with('u')) return false;
        std::vector<int>& stack = stacks_.at(screen_);
        if (supported_ && code_[2] == '>') stack.push_back(std::stoi(code_.substr(3)));
        if (supported_ && code_[2] == '<' && !stack.empty()) stack.pop_back();
        if (supported_ && code_[2] == '?') answers_ += "\x1b[?" + std::to_string(flags()) + "u";
        return true;
    }

    bool supported_;
    std::string code_; // as much of an escape sequence as has come
    std::string answers_;
    std::array<std::vector<int>, 2> stacks_;
    std::size_t screen_ = 0;
};

} // namespace testing
