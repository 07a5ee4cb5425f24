#pragma once

#include "engine/game.hpp"

// Start with characters.hpp and abilities.hpp, which are the exercise. Training and Skirmish are the two ways to play
// it.
namespace retroscena::combat {

constexpr int most_fighters = 3;

Game game();
Drill drill(Rng& rng, const Library& library);

} // namespace retroscena::combat
