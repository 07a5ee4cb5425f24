#pragma once

#include "shell/dock_drag.hpp"

namespace retroscena::shell {

/// The width at which a tab shows all of its title.
float tab_width(const DockFrame& frame, const std::string& panel);

/// A group's tabs, their menus and the button at the end of the row.
void draw_tab_row(DockFrame& frame, DockDrag& drag, const dock::GroupBox& box);

} // namespace retroscena::shell
