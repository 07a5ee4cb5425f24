#pragma once

#include "engine/game.hpp"

namespace retroscena {

/// Every game, in the order of the window's tabs.
Catalogue catalogue();

} // namespace retroscena
