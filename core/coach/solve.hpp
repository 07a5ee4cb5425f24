#pragma once

#include "coach/search.hpp"

namespace retroscena::coach {

/// How a way of playing fares over every answer, with no letter given and no limit on attempts.
struct Solution {
    WordId opener = 0;
    std::vector<std::size_t> won_at; ///< How many games end at the first guess, at the second, and so on.

    /// Whether no way of playing has a lower total (with this opener, if one was asked for).
    /// Otherwise this is the best found within the width, which may still be the best there is.
    bool proven = false;

    [[nodiscard]] Total total() const;
    [[nodiscard]] std::size_t worst() const { return won_at.size(); }
};

struct Progress {
    WordId opener;
    std::size_t answers_done;
    std::size_t answers;
};

struct SolveOptions {
    std::optional<WordId> opener;
    Effort effort; ///< For each group that an opener leaves. The width also limits the number of openers.
    std::function<void(const Progress&)> report; ///< Called from any thread, one call at a time.
};

// Each gives nothing if the lexicon has no answers or a stop was requested.

/// Always plays the guess with the most expected bits.
std::optional<Solution> play_greedily(const Lexicon& lexicon, std::optional<WordId> opener = {},
                                      const std::stop_token& stop = {});

/// Searches for the lowest total.
std::optional<Solution> solve(const Lexicon& lexicon, const SolveOptions& options, const std::stop_token& stop = {});

} // namespace retroscena::coach
