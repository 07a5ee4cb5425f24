#pragma once

#include "coach/lexicon.hpp"

#include <stop_token>

namespace retroscena::coach {

struct Ranked {
    WordId word = 0;
    double bits = 0;         ///< The entropy of its marks: how many times it is expected to halve the candidates.
    bool candidate = false;  ///< Whether it could be the answer.
    std::uint64_t order = 0; ///< Its place in the alphabet, as `Lexicon::order` gives it.
};

/// The `top` guesses of the whole lexicon, by most bits, then those that could be the answer, then alphabetically.
/// The result is exact, and empty if there are no candidates or a stop was requested.
std::vector<Ranked> rank(const Lexicon& lexicon, const WordIds& candidates, std::size_t top,
                         const std::stop_token& stop = {});

/// The same measure for a split that is already at hand.
double bits_of(const std::vector<Group>& groups);

} // namespace retroscena::coach
