#pragma once

#include "content/cell_text.hpp"

// Ways to cut a line in two where a list has no ordinary separator.
namespace retroscena {

using Lines = std::vector<std::string_view>;
using Cut = std::optional<Pair> (*)(std::string_view);

std::optional<Pair> at_space(std::string_view line);

/// The end of a list in prose: "banana e arancia", or "and orange" with nothing on the left.
std::optional<Pair> at_conjunction(std::string_view items);

/// A cut at a number, a gap, a slash or a hyphen. One line could mean anything, so nearly all must agree.
std::optional<Cut> agreed_cut(const Lines& sample);

/// A mark that comes once may come again inside the meaning; one that most lines repeat divides columns.
bool mark_repeats(const Lines& sample, Cut cut);

} // namespace retroscena
