#pragma once

#include "content/library.hpp"

namespace retroscena {

/// One poem from versioned JSON. Its lines are kept as written, blank ones and pauses included.
Result<Poem> parse_poem(std::string_view bytes);

std::string print_poem(const Poem& poem);

} // namespace retroscena
