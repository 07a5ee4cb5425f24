#pragma once

#include "base/texts.hpp"

namespace retroscena {

struct CoachOptions {
    std::string answers;
    std::string guesses; ///< Words that may be played besides the answers; none if empty.

    std::size_t top = 10; ///< For `rank`.

    // For `solve`.
    std::string opener; ///< The coach chooses if this is empty.
    bool greedy = false;
    std::optional<std::size_t> width; ///< The most guesses tried in a position; 0 is no limit.
};

/// `retroscena-cli coach rank`: `WORD BITS` for each of the best first guesses. Returns the exit status.
int coach_rank(const CoachOptions& options, const Texts& texts);

/// `retroscena-cli coach solve`: plays every answer, with progress on standard error, and ends with the line
/// `total=N mean=X.XXXX worst=N`. Returns the exit status.
int coach_solve(const CoachOptions& options, const Texts& texts);

} // namespace retroscena
