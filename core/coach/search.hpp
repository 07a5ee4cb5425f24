#pragma once

#include "coach/pattern_table.hpp"

#include <unordered_map>

namespace retroscena::coach {

/// Guesses added up over a set of answers: one game for each, the winning guess included.
using Total = std::int64_t;

constexpr std::size_t any_width = SIZE_MAX;

struct Effort {
    std::size_t width = any_width; ///< The most guesses tried in one position.

    /// The width applies only once this many marks have been looked at, so that an easy problem gets a proof and a
    /// hard one still gets an answer. It counts work and not time, to give the same result on every machine.
    std::uint64_t free_marks = 0;
};

/// Finds the way of playing that takes the fewest guesses in total, by branch and bound.
/// Every set that it is asked about is a subset of the first `answers`, in rising order, and not empty.
/// After a stop request its results mean nothing.
class Search {
public:
    struct Choice {
        WordId guess = 0;
        Total total = 0;
    };

    Search(const Lexicon& lexicon, const WordIds& answers, Effort effort, std::stop_token stop);

    Choice best(const WordIds& answers);

    /// The total when this guess comes first and the best play follows.
    Total total_with(WordId guess, const WordIds& answers);

    /// True while the width has cut off no guess that might have done better: every total so far is the least there is.
    /// Otherwise the totals are still those of a real way of playing.
    [[nodiscard]] bool proven() const { return proven_; }

private:
    /// The best total of a set and the guess that reaches it or, while there is no guess, a floor under that total.
    struct Finding {
        Total total = 0;
        std::optional<WordId> guess;
    };

    struct Hash {
        std::size_t operator()(const WordIds& words) const;
    };

    // Each of these returns the true total if that is below `limit`, and otherwise a floor that is not below it.
    Total solve(const WordIds& answers, Total limit);
    Finding explore(const WordIds& answers, Total limit);
    Total try_guess(WordId guess, const WordIds& answers, Total limit);

    Finding& recall(const WordIds& answers);
    [[nodiscard]] Finding first_look(const WordIds& answers) const;
    [[nodiscard]] std::vector<WordIds> open_groups(WordId guess, const WordIds& answers, Total& settled) const;

    PatternTable table_;
    Effort effort_;
    std::stop_token stop_;
    std::unordered_map<WordIds, Finding, Hash> findings_;
    std::uint64_t marks_seen_ = 0;
    bool proven_ = true;
};

} // namespace retroscena::coach
