#pragma once

#include "base/letters.hpp"
#include "engine/trace.hpp"

namespace retroscena::lingo {

constexpr char green = 'G';  ///< The right letter in the right place.
constexpr char orange = 'Y'; ///< In the word, elsewhere.
constexpr char blue = 'B';   ///< Not in the word, or no copy of it is left.
constexpr char red = 'R';    ///< The guess has the wrong length.

/// One mark for each letter of the guess. Case and accents do not count.
std::string marks(const Letters& secret, const Letters& guess, Trace& trace);

} // namespace retroscena::lingo
