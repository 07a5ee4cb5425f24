#pragma once

#include "engine/game.hpp"

/// Every game, in the order of the window's tabs. Each is a namespace with a `game()` in core/games and a
/// `make_board()` in app/boards. It is a macro so that this one line can name both, while core knows nothing of boards.
#define RETROSCENA_EACH_GAME(DO) DO(lingo) DO(hangman) DO(poetry) DO(combat)

namespace retroscena {

Catalogue catalogue();

} // namespace retroscena
