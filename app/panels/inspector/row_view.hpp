#pragma once

#include "panels/inspector/outline.hpp"
#include "ui/flow.hpp"

namespace retroscena::inspector {

/// How a row stands out.
struct RowLook {
    bool open = false;
    bool loose = false; ///< Shown outside its group, as a pinned row is.
    bool hovered = false;
    bool asked = false;
    bool pointed_at = false;
    float glow = 0; ///< From 1 when it has just changed, to 0.
};

/// One row laid out in a width: label, code name and value in columns while they fit, and on more lines when not.
class RowView {
public:
    /// The value keeps `reserved` clear of the right edge, for buttons.
    RowView(ui::Context& ui, const Row& row, ImVec2 corner, float width, bool loose, float reserved);

    [[nodiscard]] ui::Rect area() const { return area_; }
    [[nodiscard]] ui::Rect first_line() const { return ui::Rect(area_).cut_top(line_height_); }
    [[nodiscard]] float text_left() const { return text_left_; }

    /// Returns the colour of the surface.
    ui::Colour paint(const RowLook& look) const;

private:
    [[nodiscard]] ui::Flow lay_out_value(float reserved);

    ui::Context& ui_;
    const Row& row_;
    const std::string& label_;
    ui::Rect area_;
    float line_height_;
    float text_left_;
    float label_right_ = 0;
    float code_left_ = 0;
    float value_left_ = 0;
    ui::Flow value_;
};

/// A field for the class screen, at ImGui's cursor.
void present_row(ui::Context& ui, const Row& row, float glow);

} // namespace retroscena::inspector
