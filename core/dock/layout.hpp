#pragma once

#include "dock/tree.hpp"

#include <map>

namespace retroscena::dock {

enum class Zone { tabs, left, right, top, bottom, floating };

/// A place for a panel: where it is dropped, or where it was before it closed. It is given by the panels around it,
/// not by a path in the tree, so it stays meaningful while the tree changes.
struct Target {
    Zone zone = Zone::tabs;
    PanelIds neighbours; ///< The panels to join or to stand beside. None means the whole window.
    std::string before;  ///< Among tabs: the one that will follow it. Without one it comes last.
    float share = 0.5F;  ///< Beside them: how much of their room it takes.
    Rect rect;           ///< Floating: where.

    bool operator==(const Target&) const = default;
};

struct Floating {
    Node group;
    Rect rect;
    Target home; ///< Where it was docked before.

    bool operator==(const Floating&) const = default;
};

/// Where every panel is. Each is in one group, docked or floating, or else it is closed.
struct Layout {
    Node root;
    std::vector<Floating> floating;                    ///< The topmost last.
    std::map<std::string, Target, std::less<>> closed; ///< Where each closed panel was.
    std::string maximised;                             ///< A panel whose group fills the window for now, if any.

    bool operator==(const Layout&) const = default;
};

PanelIds open_panels(const Layout& layout);
bool is_open(const Layout& layout, std::string_view panel);

/// Open, in front of its group, and not hidden by a maximised one.
bool is_visible(const Layout& layout, std::string_view panel);

/// Makes a panel visible. A closed one returns to where it was or, if that place is gone or it never had one, joins
/// the tabs of `sibling`; failing that, it takes an edge of the window.
void show(Layout& layout, std::string_view panel, std::string_view sibling = {});

void close(Layout& layout, std::string_view panel);

/// Moves a panel, open or not, to a target, and brings it to the front there.
void drop(Layout& layout, std::string_view panel, const Target& target);

/// Puts a floating panel back among the docked ones: where it came from, or else at the window's right edge.
void dock_again(Layout& layout, std::string_view panel);

/// Moves or resizes the floating group that has a panel.
void place_floating(Layout& layout, std::string_view panel, const Rect& rect);

/// Lets a panel's group fill the window, or gives the others their room back.
void toggle_maximised(Layout& layout, std::string_view panel);

/// Tidies every tree, and drops floating groups that have no tab.
void tidy(Layout& layout);

} // namespace retroscena::dock
