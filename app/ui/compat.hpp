#pragma once

#include "ui/keys.hpp"

#include <imgui.h>

#include <optional>

// All that differs between versions of Dear ImGui, and all that needs its internal header.
namespace retroscena::ui::compat {

/// Sets up the current ImGui context.
void configure();
void use_clipboard(const char* (*get)(void*), void (*set)(void*, const char*));

/// Builds an atlas of one font whose line is `height` pixels, with its letters moved up by `rise`.
/// False if the file is not a font.
bool bake(ImFontAtlas& atlas, std::string& file, int height, float rise, const std::u32string& letters);

/// Makes a font, from any atlas, the one that the next frame starts with.
void use_font(ImFont& font);

/// Removes the first code point of a text that is not empty.
char32_t take_code_point(std::string_view& text);
std::string utf8_of(char32_t code_point);

/// Holds a key and its modifiers down for the next frame, or types its character.
void press(const KeyPress& key);
void release_keys();
void move_pointer(ImVec2 position);
void set_button(int button, bool down);
void scroll(ImVec2 amount);
void set_modifiers(bool ctrl, bool shift);

/// A text box has the keyboard.
bool typing();
void stop_typing();

/// A menu, a drop-down or a popover is open.
bool popup_open();

/// Whether the current window is the front popup or lies inside it.
bool in_front_popup();

bool escape_pressed();

/// How many popups the current window lies inside.
int popup_depth();

/// The colour of ImGui's own focus ring.
constexpr ImGuiCol focus_colour = ImGuiCol_NavHighlight;

/// What a text box holds, if it has the keyboard. ImGui edits a copy and ignores the original meanwhile.
std::optional<std::string> text_being_typed(ImGuiID item);

/// A box of several lines is a group, which has no id of its own.
void name_last_item(ImGuiID item);

/// Gives the last item, a text box, the keyboard from the next frame on.
void type_in_last_item();

/// -1 or 1 if the last item has the focus and Left or Right was pressed, which then does not move the focus.
int take_sideways_step();

ImGuiID last_item();
ImGuiID focused_item();

/// Gives the last item the keyboard focus, shows that it has it, and scrolls to it.
void focus_last_item(bool start_typing);
void hide_focus();
bool focus_visible();

/// Moves the focus to the main menu bar, if there is one. Call it at the start of a frame.
void focus_menu_bar();
bool menu_bar_focused();

} // namespace retroscena::ui::compat
