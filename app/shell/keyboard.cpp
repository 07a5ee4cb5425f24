#include "shell/keyboard.hpp"

#include "base/letters.hpp"

#include <GLFW/glfw3.h>

#include <cctype>

namespace retroscena::shell {
namespace {

using ui::Key;

Key named(int key) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return static_cast<Key>(static_cast<int>(Key::f1) + key - GLFW_KEY_F1);
    }
    switch (key) {
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_DELETE: return Key::del;
    case GLFW_KEY_INSERT: return Key::insert;
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    default: return Key::none;
    }
}

/// What is printed on the key decides, so that Ctrl+Z follows the Z on a German keyboard. Where that is no Latin
/// character, as on a Russian keyboard or for the zero of a French one, its place on an American keyboard decides.
char shortcut_of(int key, std::string_view printed) {
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return static_cast<char>('0' + key - GLFW_KEY_KP_0);
    }
    if (key == GLFW_KEY_KP_ADD || key == GLFW_KEY_KP_SUBTRACT) {
        return key == GLFW_KEY_KP_ADD ? '+' : '-';
    }
    if (printed.size() == 1) {
        // Where plus is Shift and equals, people leave out the Shift.
        return printed == "=" ? '+' : static_cast<char>(std::tolower(printed.front()));
    }
    const bool plain =
        key == GLFW_KEY_SPACE || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) || (key >= GLFW_KEY_A && key <= GLFW_KEY_Z);
    return plain ? static_cast<char>(std::tolower(key)) : '\0';
}

} // namespace

std::optional<ui::KeyPress> Keyboard::on_key(int key, int action, int modifiers, std::string_view printed) {
    repeat_ = action == GLFW_REPEAT;
    shift_ = (modifiers & GLFW_MOD_SHIFT) != 0;
    ui::KeyPress press{.key = named(key),
                       .ctrl = (modifiers & GLFW_MOD_CONTROL) != 0,
                       .shift = shift_,
                       .alt = (modifiers & GLFW_MOD_ALT) != 0,
                       .repeat = repeat_};
    // Ctrl and Alt together are how Windows reports AltGr, whose character follows.
    if (press.key == Key::none && press.ctrl != press.alt) {
        press.shortcut = shortcut_of(key, printed);
    }
    if (action == GLFW_RELEASE || (press.key == Key::none && press.shortcut == 0)) {
        return std::nullopt;
    }
    return press;
}

ui::KeyPress Keyboard::on_character(char32_t character) const {
    return {.text = utf8_of(character), .shift = shift_, .repeat = repeat_};
}

} // namespace retroscena::shell
