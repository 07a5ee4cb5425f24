#pragma once

#include "panels/tool.hpp"

namespace retroscena {

/// What the File menu offers to take away: the present round as a trace table, and practice for the active game.
void add_export_actions(Session& session, std::vector<Action>& actions);

} // namespace retroscena
