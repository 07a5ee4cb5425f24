#pragma once

#include "dock/layout.hpp"

#include <functional>
#include <optional>

namespace retroscena::dock {

/// Sizes in pixels.
struct Metrics {
    float gap = 8;
    float tab_height = 36;
    float least_tab_width = 84;
    float least_width = 160; ///< Of a group.
    float least_height = 96;
    float window_edge = 20; ///< How near to the window's edge a drop docks along all of it.
    std::function<float(const std::string& panel)> tab_width = [](const std::string&) { return 120.0F; };
};

struct TabBox {
    std::string panel;
    Rect rect;
};

struct GroupBox {
    PanelIds panels;
    std::string front;
    bool floating = false;
    bool maximised = false;
    Rect rect;
    Rect tab_row;
    Rect body;
    std::vector<TabBox> tabs; ///< Those that fit, the front one always among them.
    std::optional<Rect> menu; ///< The button that reaches hidden tabs, and the way back from floating or maximised.
};

/// The gap after child `index` of the split that `path` leads to from the root.
struct Splitter {
    std::vector<std::size_t> path;
    std::size_t index = 0;
    Axis axis = Axis::row;
    Rect rect;
    Rect split;
};

/// A layout in pixels. The docked groups and the splitters tile the area.
struct Arrangement {
    Rect area;
    std::vector<GroupBox> groups; ///< The docked ones, then the floating ones from the lowest up.
    std::vector<Splitter> splitters;
};

Arrangement arrange(const Layout& layout, const Rect& area, const Metrics& metrics);

/// A floating rectangle, resized and moved so that all of it is inside the area. `arrange` does this on the fly and
/// the layout keeps the original, so a panel returns to its place when the window grows again.
Rect within_reach(Rect rect, const Rect& area, const Metrics& metrics);

/// Moves a splitter's leading edge as near to `position` as the least sizes on its two sides allow.
void move_splitter(Layout& layout, const Splitter& splitter, float position, const Metrics& metrics);

} // namespace retroscena::dock
