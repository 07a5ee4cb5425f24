#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace retroscena::coach {

struct LetterChance {
    char letter = 'A';
    std::size_t hits = 0; ///< How many of the possible words hold it.
    double chance = 0;    ///< From 0 to 1.
};

struct HangmanAdvice {
    std::vector<std::string> possible; ///< In list order. None means that the secret is outside the list.
    std::vector<LetterChance> letters; ///< Each untried letter from A to Z, likeliest first; none without words.
};

/// `shown` is the board, such as "C_TT_" or "L'A___ __", and `misses` the letters that missed. Every word of the list
/// is taken as equally likely, and words that differ only in case or accents as one. A stop request gives nothing.
std::optional<HangmanAdvice> advise_hangman(std::span<const std::string_view> words, std::string_view shown,
                                            std::string_view misses, const std::stop_token& stop = {});

} // namespace retroscena::coach
