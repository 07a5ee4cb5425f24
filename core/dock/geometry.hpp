#pragma once

namespace retroscena::dock {

struct Point {
    float x = 0;
    float y = 0;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] Rect grown(float margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    bool operator==(const Rect&) const = default;
};

/// The direction in which a split's children follow each other.
enum class Axis { row, column };

inline float start_of(const Rect& rect, Axis axis) {
    return axis == Axis::row ? rect.x : rect.y;
}

inline float length_of(const Rect& rect, Axis axis) {
    return axis == Axis::row ? rect.width : rect.height;
}

/// The part of a rectangle that begins `offset` into it along an axis, at its full size across.
inline Rect slice(const Rect& rect, Axis axis, float offset, float length) {
    return axis == Axis::row ? Rect{rect.x + offset, rect.y, length, rect.height}
                             : Rect{rect.x, rect.y + offset, rect.width, length};
}

} // namespace retroscena::dock
