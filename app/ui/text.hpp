#pragma once

#include "ui/context.hpp"

// Text, always drawn as it is: never read as a format or as an id.
namespace retroscena::ui {

enum class Align { left, centre, right };

/// What happens to a text that is too large for its area.
enum class Fit {
    /// One line, cut short with "…".
    ellipsis,
    /// One line, at a smaller size.
    shrink,
    /// Several lines, and at a smaller size if they are too many.
    wrap,
};

struct TextStyle {
    Face face = Face::regular;
    /// The em in pixels, already scaled: `ui.small_size()`, or a share of a tile. 0 is the body size.
    float size = 0;
    /// 0 is the theme's text.
    Colour colour = 0;
    Align align = Align::left;
    Fit fit = Fit::ellipsis;
    /// In an area taller than the text: at its top, not its middle.
    bool top = false;
};

/// Small monospaced text, for commands and values.
TextStyle code_style(const Context& ui, Colour colour = 0);

/// A small, dim line above or below something.
void caption(Context& ui, std::string_view text);

/// The size of one line.
ImVec2 measure(Context& ui, std::string_view text, const TextStyle& style = {});

/// The lines of a text, broken at line ends, at spaces, and inside words that are too long for a line of their own.
std::vector<std::string_view> wrap(Context& ui, std::string_view text, float width, const TextStyle& style = {});
float wrapped_height(Context& ui, std::string_view text, float width, const TextStyle& style = {});

// On the canvas. Each returns the area that the text took.

Rect text_at(Context& ui, ImVec2 corner, std::string_view text, const TextStyle& style = {});
Rect text_in(Context& ui, Rect area, std::string_view text, const TextStyle& style = {});

// At ImGui's cursor, like widgets.

/// One line. If it has to be cut short, a tooltip gives all of it. It never widens a table's column.
void text(Context& ui, std::string_view text, const TextStyle& style = {});

/// One line, as tall as a button, to stand beside one.
void label(Context& ui, std::string_view text, const TextStyle& style = {});

/// Wrapped to the window's width.
void paragraph(Context& ui, std::string_view text, const TextStyle& style = {});
void heading(Context& ui, std::string_view text);

/// Explains the last widget, once the pointer or the keyboard focus has rested on it.
void tooltip(Context& ui, std::string_view text);

enum class Notice { info, success, warning, error };

/// A wrapped line with an icon, to put where the thing happened. An empty text draws nothing.
void notice(Context& ui, Notice kind, std::string_view text);

/// Fills the rest of an empty panel with what will appear in it.
void empty_state(Context& ui, std::string_view icon, std::string_view text);

} // namespace retroscena::ui
