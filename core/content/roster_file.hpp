#pragma once

#include "content/library.hpp"

namespace retroscena {

/// One roster from versioned JSON. What each character's text says is for the combat game to judge.
Result<Roster> parse_roster(std::string_view bytes);

std::string print_roster(const Roster& roster);

} // namespace retroscena
