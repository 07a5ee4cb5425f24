#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace retroscena::coach {

constexpr std::size_t longest_word = 8;

using WordId = std::uint32_t;
using WordIds = std::vector<WordId>;
using Spellings = std::span<const std::string_view>;

/// A row of marks as a number in base 3, first letter lowest: B is 0, Y is 1, G is 2.
using Pattern = std::uint16_t;

/// One letter of a word, with a bit for each place where it stands. PALLA is {P 1}, {A 2 5} and {L 3 4}.
struct Piece {
    std::uint32_t letter = 0;
    std::uint8_t places = 0;
};

/// Different letters never compete for a mark, so a pattern is the sum of this over the guess's pieces.
Pattern marks_of_piece(unsigned in_guess, unsigned in_answer);

/// The answers that give a guess the same marks.
struct Group {
    Pattern pattern = 0;
    WordIds words;
};

/// The words of one length, each cut into pieces. Nothing after this class knows about alphabets or accents.
class Lexicon {
public:
    /// Indexes into `pieces()`, padded with 0, which is no piece.
    using PieceIds = std::array<std::uint32_t, longest_word>;

    /// Keeps the words of `length` letters (at most `longest_word`) and nothing else. Words that differ only in case
    /// or accents are one, spelled as it first came. Every answer is a guess too; ids follow `guesses`, then `answers`.
    Lexicon(std::size_t length, Spellings answers, Spellings guesses = {});

    [[nodiscard]] std::size_t length() const { return length_; }
    [[nodiscard]] std::size_t size() const { return words_.size(); }
    [[nodiscard]] const WordIds& answers() const { return answers_; } ///< In rising order.
    [[nodiscard]] std::string spelling(WordId word) const;
    [[nodiscard]] std::optional<WordId> find(std::string_view text) const;
    [[nodiscard]] WordIds answers_from(std::string_view first_letter) const;

    /// Rises in alphabetical order; letters beyond Z follow in the order in which they were met.
    [[nodiscard]] std::uint64_t order(WordId word) const { return orders_[word]; }

    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] const PieceIds& piece_ids(WordId word) const { return words_[word]; }
    [[nodiscard]] std::size_t words_with(std::uint32_t piece) const { return words_with_[piece]; }
    [[nodiscard]] std::size_t letter_count() const { return piece_at_.size(); }
    [[nodiscard]] std::vector<Piece> pieces_of(WordId word) const;

    /// The pieces of any guess, in the list or not. There are none if it is not a word of this length.
    [[nodiscard]] std::optional<std::vector<Piece>> cut(std::string_view text) const;

    [[nodiscard]] Pattern pattern(std::span<const Piece> guess, WordId answer) const;
    [[nodiscard]] std::size_t pattern_count() const;
    [[nodiscard]] Pattern all_green() const { return pattern_count() - 1; }

    /// A pattern as the game writes it: "GYBBG".
    [[nodiscard]] std::string marks(Pattern pattern) const;

    /// Largest first. Each keeps the order of `answers`.
    [[nodiscard]] std::vector<Group> groups(std::span<const Piece> guess, const WordIds& answers) const;

private:
    using Codes = std::array<std::uint32_t, longest_word>;

    std::optional<WordId> add(std::string_view text);
    std::uint32_t learn(const std::string& letter);
    [[nodiscard]] std::uint32_t code_of(const std::string& letter) const;
    [[nodiscard]] std::size_t slot_of(const PieceIds& word) const;

    std::size_t length_;
    WordIds answers_;
    std::vector<PieceIds> words_;
    std::vector<std::string> spellings_;
    std::vector<std::uint64_t> orders_;
    std::vector<Piece> pieces_{Piece{}};
    std::vector<std::uint32_t> words_with_;
    std::vector<std::array<std::uint32_t, 1U << longest_word>> piece_at_; ///< By letter, then by places.
    std::map<std::string, std::uint32_t, std::less<>> letters_beyond_z_;
    std::vector<WordId> slots_; ///< A hash table of id + 1. A node for each word would cost more than a whole ranking.
};

} // namespace retroscena::coach
