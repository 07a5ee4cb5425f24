#include "ui/rect.hpp"

#include <cmath>

namespace retroscena::ui {
namespace {

float within(float length, float available) {
    return std::max(0.0F, std::min(length, available));
}

} // namespace

Rect Rect::cut_top(float length) {
    const Rect strip = at(min, {width(), within(length, height())});
    min.y = strip.max.y;
    return strip;
}

Rect Rect::cut_bottom(float length) {
    const Rect strip{{min.x, max.y - within(length, height())}, max};
    max.y = strip.min.y;
    return strip;
}

Rect Rect::cut_left(float length) {
    const Rect strip = at(min, {within(length, width()), height()});
    min.x = strip.max.x;
    return strip;
}

Rect Rect::cut_right(float length) {
    const Rect strip{{max.x - within(length, width()), min.y}, max};
    max.x = strip.min.x;
    return strip;
}

Rect Rect::inset(float x, float y) const {
    const ImVec2 margin{std::min(x, width() / 2), std::min(y, height() / 2)};
    return {min + margin, max - margin};
}

Rect Rect::clipped(Rect limit) const {
    return {{std::max(min.x, limit.min.x), std::max(min.y, limit.min.y)},
            {std::min(max.x, limit.max.x), std::min(max.y, limit.max.y)}};
}

Rect Rect::kept_in(Rect limit) const {
    return at({std::max(limit.min.x, std::min(min.x, limit.max.x - width())),
               std::max(limit.min.y, std::min(min.y, limit.max.y - height()))},
              size());
}

Rect Rect::column(int index, int count, float gap) const {
    const float pitch = (width() + gap) / count;
    return at({min.x + pitch * index, min.y}, {pitch - gap, height()});
}

Rect Rect::row(int index, int count, float gap) const {
    const float pitch = (height() + gap) / count;
    return at({min.x, min.y + pitch * index}, {width(), pitch - gap});
}

Rect Rect::snapped() const {
    return {{std::round(min.x), std::round(min.y)}, {std::round(max.x), std::round(max.y)}};
}

Rect content_rect() {
    // What is left is negative in a panel that is smaller than its own padding.
    const ImVec2 left = ImGui::GetContentRegionAvail();
    return Rect::at(ImGui::GetCursorScreenPos(), {std::max(left.x, 0.0F), std::max(left.y, 0.0F)});
}

Rect item_rect() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

Rect screen_rect() {
    return {{0, 0}, ImGui::GetIO().DisplaySize};
}

} // namespace retroscena::ui
