#pragma once

#include "coach/lexicon.hpp"

#include <stop_token>

namespace retroscena::coach {

/// How finely each guess of a lexicon splits some answers. Both lists are indexed by guess.
struct Survey {
    std::vector<std::uint16_t> groups;
    std::vector<std::uint32_t> pairs; ///< Pairs of answers that it fails to tell apart.
};

/// The marks of every guess against some answers, kept for a search that will look at many subsets of them.
class PatternTable {
public:
    /// After a stop request the table is incomplete, and good for nothing.
    PatternTable(const Lexicon& lexicon, const WordIds& answers, const std::stop_token& stop);

    [[nodiscard]] Pattern at(WordId guess, WordId answer) const {
        return cells_[guess / lanes * answer_count_ + row_of_[answer]].patterns[guess % lanes];
    }

    [[nodiscard]] Survey survey(const WordIds& answers) const;

    static constexpr std::size_t lanes = 64;

    /// One answer's patterns for consecutive guesses, side by side so that one instruction compares many.
    struct alignas(64) Cell {
        std::array<Pattern, lanes> patterns;
    };

private:
    std::size_t guess_count_;
    std::size_t answer_count_;
    std::size_t pattern_count_;
    std::vector<std::uint32_t> row_of_; ///< By word.
    std::vector<Cell> cells_;           ///< By block of `lanes` guesses, then by row.
};

} // namespace retroscena::coach
