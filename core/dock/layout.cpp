#include "dock/layout.hpp"

#include <algorithm>

namespace retroscena::dock {
namespace {

constexpr float side_share = 0.3F;

auto floating_with(auto& layout, std::string_view panel) {
    return std::ranges::find_if(layout.floating, [&](const Floating& one) { return group_of(one.group, panel); });
}

/// Docked or floating.
auto* group_in(auto& layout, std::string_view panel) {
    const auto floating = floating_with(layout, panel);
    return floating != layout.floating.end() ? &floating->group : group_of(layout.root, panel);
}

bool holds_any(const Node& node, const PanelIds& panels) {
    return std::ranges::any_of(panels, [&](const std::string& panel) { return group_of(node, panel); });
}

/// Takes a lone panel out of a split. Its room goes to one neighbour, so that nothing else moves.
Target leave_split(Node& split, std::string_view panel) {
    const auto child = std::ranges::find_if(split.children, [&](const Node& one) { return group_of(one, panel); });
    if (child->is_split()) {
        return leave_split(*child, panel);
    }
    const bool first = child == split.children.begin();
    Node& heir = first ? child[1] : child[-1];
    heir.weight += child->weight;
    const Zone in_row = first ? Zone::left : Zone::right;
    const Zone in_column = first ? Zone::top : Zone::bottom;
    Target place{.zone = split.axis == Axis::row ? in_row : in_column,
                 .neighbours = panels_of(heir),
                 .share = child->weight / heir.weight};
    split.children.erase(child);
    return place;
}

Target leave_tabs(Node& group, std::string_view panel) {
    const auto next = group.tabs.erase(std::ranges::find(group.tabs, panel));
    Target place{.neighbours = group.tabs, .before = next == group.tabs.end() ? "" : *next};
    if (group.front == panel && !group.tabs.empty()) {
        group.front = place.before.empty() ? group.tabs.back() : place.before;
    }
    return place;
}

/// Removes an open panel and says where it was.
Target take_out(Layout& layout, std::string_view panel) {
    Node& group = *group_in(layout, panel);
    const auto floating = floating_with(layout, panel);
    const bool alone = group.tabs.size() == 1;
    const bool docked = floating == layout.floating.end();
    Target place =
        alone && docked && layout.root.is_split() ? leave_split(layout.root, panel) : leave_tabs(group, panel);
    if (alone && !docked) {
        place = {.zone = Zone::floating, .rect = floating->rect};
    }
    tidy(layout);
    return place;
}

/// The smallest node that has all the docked ones among `panels`. Where they fill only some children of a split,
/// those are first gathered in a node of their own.
Node& enclosing(Node& node, const PanelIds& panels) {
    const auto holds = [&](const Node& child) { return holds_any(child, panels); };
    auto& children = node.children;
    const auto first = std::ranges::find_if(children, holds);
    if (first == children.end()) {
        return node;
    }
    const auto end = std::find_if(children.rbegin(), children.rend(), holds).base();
    if (end == first + 1) {
        return enclosing(*first, panels);
    }
    Node gathered{.axis = node.axis, .children = {first, end}, .weight = 0};
    for (const Node& child : gathered.children) {
        gathered.weight += child.weight;
    }
    return *children.insert(children.erase(first, end), std::move(gathered));
}

void stand_beside(Node& neighbour, Node group, Zone side, float share) {
    Node split{.axis = side == Zone::top || side == Zone::bottom ? Axis::column : Axis::row,
               .weight = neighbour.weight};
    group.weight = std::clamp(share, 0.02F, 0.98F);
    neighbour.weight = 1 - group.weight;
    split.children = {neighbour, std::move(group)};
    if (side == Zone::left || side == Zone::top) {
        std::swap(split.children[0], split.children[1]);
    }
    neighbour = std::move(split);
}

Node* group_to_join(Layout& layout, const Target& target) {
    const auto found = std::ranges::find_if(target.neighbours, [&](const auto& one) { return is_open(layout, one); });
    return found == target.neighbours.end() ? nullptr : group_in(layout, *found);
}

bool still_exists(Layout& layout, const Target& place) {
    if (place.zone == Zone::tabs) {
        return group_to_join(layout, place) != nullptr;
    }
    return place.zone == Zone::floating || holds_any(layout.root, place.neighbours);
}

void put(Layout& layout, const std::string& panel, const Target& target) {
    if (target.zone == Zone::floating) {
        layout.floating.push_back({tabs({panel}), target.rect});
    } else if (target.zone != Zone::tabs) {
        stand_beside(enclosing(layout.root, target.neighbours), tabs({panel}), target.zone, target.share);
    } else if (Node* group = group_to_join(layout, target)) {
        group->tabs.insert(std::ranges::find(group->tabs, target.before), panel);
    } else {
        stand_beside(layout.root, tabs({panel}), Zone::right, side_share);
    }
    layout.closed.erase(panel);
    tidy(layout);
}

void bring_to_front(Layout& layout, const std::string& panel) {
    Node* group = group_in(layout, panel);
    group->front = panel;
    if (group != group_in(layout, layout.maximised)) {
        layout.maximised.clear();
    }
    if (const auto floating = floating_with(layout, panel); floating != layout.floating.end()) {
        std::rotate(floating, floating + 1, layout.floating.end());
    }
}

/// A panel dropped on nothing but itself, or in front of its own tab.
bool stays_put(const Layout& layout, const std::string& panel, const Target& target) {
    return is_open(layout, panel) && (target.neighbours == PanelIds{panel} || target.before == panel);
}

} // namespace

PanelIds open_panels(const Layout& layout) {
    PanelIds panels = panels_of(layout.root);
    for (const Floating& floating : layout.floating) {
        panels.insert(panels.end(), floating.group.tabs.begin(), floating.group.tabs.end());
    }
    return panels;
}

bool is_open(const Layout& layout, std::string_view panel) {
    return group_in(layout, panel) != nullptr;
}

bool is_visible(const Layout& layout, std::string_view panel) {
    const Node* group = group_in(layout, layout.maximised.empty() ? panel : layout.maximised);
    return group != nullptr && group->front == panel;
}

// The functions below copy the panel's name first: callers may pass one that lives in the layout.

void show(Layout& layout, std::string_view panel, std::string_view sibling) {
    const std::string name(panel);
    if (!is_open(layout, name)) {
        const auto remembered = layout.closed.find(name);
        const bool returns = remembered != layout.closed.end() && still_exists(layout, remembered->second);
        put(layout, name, returns ? remembered->second : Target{.neighbours = {std::string(sibling)}});
    }
    bring_to_front(layout, name);
}

void close(Layout& layout, std::string_view panel) {
    const std::string name(panel);
    if (is_open(layout, name)) {
        layout.closed.emplace(name, take_out(layout, name));
    }
}

void drop(Layout& layout, std::string_view panel, const Target& target) {
    const std::string name(panel);
    if (!stays_put(layout, name, target)) {
        const auto floating = floating_with(layout, name);
        const Target home = floating == layout.floating.end() ? Target{} : floating->home;
        const bool docked = group_of(layout.root, name) != nullptr;
        const Target left = is_open(layout, name) ? take_out(layout, name) : home;
        put(layout, name, target);
        if (target.zone == Zone::floating) {
            layout.floating.back().home = docked ? left : home;
        }
    }
    bring_to_front(layout, name);
}

void dock_again(Layout& layout, std::string_view panel) {
    if (const auto floating = floating_with(layout, panel); floating != layout.floating.end()) {
        Target home = floating->home;
        std::erase_if(home.neighbours, [&](const std::string& one) { return group_of(layout.root, one) == nullptr; });
        drop(layout, panel, home.neighbours.empty() ? Target{} : home);
    }
}

void place_floating(Layout& layout, std::string_view panel, const Rect& rect) {
    if (const auto floating = floating_with(layout, panel); floating != layout.floating.end()) {
        floating->rect = rect;
    }
}

void toggle_maximised(Layout& layout, std::string_view panel) {
    const std::string name(panel);
    if (is_open(layout, name)) {
        bring_to_front(layout, name);
        layout.maximised = layout.maximised.empty() ? name : "";
    }
}

void tidy(Layout& layout) {
    tidy(layout.root);
    for (Floating& floating : layout.floating) {
        tidy(floating.group);
    }
    std::erase_if(layout.floating, [](const Floating& floating) { return floating.group.empty(); });
    if (!is_open(layout, layout.maximised)) {
        layout.maximised.clear();
    }
}

} // namespace retroscena::dock
