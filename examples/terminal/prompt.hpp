// A question, and the line of text that is being typed in answer.
#pragma once

#include "terminal/screen.hpp"

#include <cstddef>
#include <string>
#include <utility>

namespace terminal {

class prompt {
public:
    /// The first character that is typed replaces `answer`, unless Backspace comes before it.
    prompt(std::string question, std::string answer) : question_(std::move(question)), answer_(std::move(answer)) {}

    /// Takes characters and Backspace. Enter and Esc are for the caller to act on.
    void handle(const input& pressed) {
        if (pressed.is(input::kind::character)) {
            if (!touched_) answer_.clear();
            if (answer_.size() < max_bytes || (continues(pressed.typed) && answer_.size() < max_bytes + 3))
                answer_ += pressed.typed;
        } else if (pressed.is(input::kind::backspace)) {
            while (!answer_.empty() && continues(answer_.back())) answer_.pop_back();
            if (!answer_.empty()) answer_.pop_back();
        } else {
            return;
        }
        touched_ = true;
    }

    [[nodiscard]] const std::string& answer() const { return answer_; }

    /// On one line, with the keys on the next.
    void draw(canvas& page, int column, int line) const {
        const int start = page.write(column, line, question_, {color::yellow}) + 1;
        page.write(page.write(start, line, answer_, {.bold = true, .reverse = !touched_}), line, "_");
        page.write(column, line + 1, "Enter keeps it; Esc leaves it as it was.", faint);
    }

private:
    static constexpr std::size_t max_bytes = 60;

    /// Whether a byte of UTF-8 is not the first of its character.
    static bool continues(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

    std::string question_;
    std::string answer_;
    bool touched_ = false;
};

} // namespace terminal
