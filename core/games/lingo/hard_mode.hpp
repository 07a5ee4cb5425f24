#pragma once

#include "base/letters.hpp"
#include "base/result.hpp"

namespace retroscena::lingo {

/// Hard mode: refuses a guess that ignores what the hint or an earlier row has shown.
/// It looks only at what is on the board, so a refusal tells the player nothing new.
Result<void> check_keeps_hint(const Letters& guess, const Letters& hint);
Result<void> check_uses_row(const Letters& guess, const Letters& row, std::string_view marks);

} // namespace retroscena::lingo
