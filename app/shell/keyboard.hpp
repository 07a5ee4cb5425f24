#pragma once

#include "ui/keys.hpp"

#include <optional>

namespace retroscena::shell {

/// Turns GLFW's two streams, of keys and of characters, into one of key presses.
class Keyboard {
public:
    /// The arguments of GLFW's key callback. `printed` is what the layout puts on that key, if anything.
    std::optional<ui::KeyPress> on_key(int key, int action, int modifiers, std::string_view printed);

    /// It follows the key that typed it, and takes from that key whether it is a repeat.
    [[nodiscard]] ui::KeyPress on_character(char32_t character) const;

private:
    bool repeat_ = false;
    bool shift_ = false;
};

} // namespace retroscena::shell
