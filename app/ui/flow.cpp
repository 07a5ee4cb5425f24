#include "ui/flow.hpp"

namespace retroscena::ui {

Flow::Flow(Context& ui, ImVec2 corner, float width, float pitch)
    : ui_(ui), left_(corner.x), right_(corner.x + width), start_(corner.x), pitch_(pitch), pen_(corner) {}

void Flow::place(std::string_view text, const TextStyle& style, ImVec2 size) {
    runs_.push_back({text, style, Rect::at({pen_.x, pen_.y + (pitch_ - size.y) / 2}, size)});
    pen_.x += size.x;
}

Rect Flow::add(std::string_view text, const TextStyle& style, float gap) {
    if (text.empty()) {
        return {pen_, pen_};
    }
    const ImVec2 size = measure(ui_, text, style);
    if (pen_.x > start_ && gap + size.x <= room()) {
        pen_.x += gap;
    } else {
        new_line(start_ - left_);
    }
    const std::size_t first = runs_.size();
    if (size.x <= room()) {
        place(text, style, size);
    } else {
        for (const std::string_view line : wrap(ui_, text, room(), style)) {
            new_line(start_ - left_);
            place(line, style, measure(ui_, line, style));
        }
    }
    return runs_[first].area;
}

void Flow::new_line(float indent) {
    pen_ = {left_ + indent, bottom()};
    start_ = pen_.x;
}

void Flow::paint() const {
    for (const Run& run : runs_) {
        if (ImGui::IsRectVisible(run.area.min, run.area.max)) {
            text_at(ui_, run.area.min, run.text, run.style);
        }
    }
}

} // namespace retroscena::ui
