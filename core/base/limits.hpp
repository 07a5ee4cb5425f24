#pragma once

#include <cstddef>

// Past these comes a quick, clear refusal.
namespace retroscena::limits {

constexpr std::size_t file_bytes = std::size_t{64} << 20;
constexpr std::size_t command_bytes = std::size_t{64} << 10;
constexpr std::size_t words_in_list = 2'000'000;
constexpr std::size_t letters_in_word = 40;
constexpr std::size_t nesting = 64;
constexpr std::size_t steps = 1'000'000;

/// In per cent. A zoom beyond them is brought back without a word.
constexpr int least_zoom = 75;
constexpr int most_zoom = 300;

} // namespace retroscena::limits
