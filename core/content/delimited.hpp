#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// CSV and its relatives, from text that is already UTF-8.
namespace retroscena {

struct Record {
    std::size_t line = 0; ///< Where it starts, from 1. A quoted cell may run over several lines.
    std::vector<std::string> cells;

    bool operator==(const Record&) const = default;
};

/// Gives one cell at a time, so that the caller decides what is worth keeping. Nothing is refused: a quote that does
/// not close a whole cell is an ordinary character.
class DelimitedReader {
public:
    DelimitedReader(std::string_view text, char separator, std::size_t first_line = 1)
        : rest_(text), separator_(separator), line_(first_line) {}

    [[nodiscard]] bool done() const { return rest_.empty() && !mid_record_; }
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }

    /// Whether the record has more cells after the one last read.
    [[nodiscard]] bool mid_record() const { return mid_record_; }

    /// Valid until the next call. Unquoted, but not trimmed.
    std::string_view next_cell();

    Record next_record();

private:
    [[nodiscard]] bool ends_cell(std::size_t at) const;
    [[nodiscard]] std::size_t after_spaces(std::size_t at) const;
    bool take_quoted();

    std::string_view rest_;
    char separator_;
    std::size_t line_;
    bool mid_record_ = false;
    std::string unquoted_;
};

/// What a first line such as `sep=;` declares.
std::optional<char> declared_separator(std::string_view text);

/// The declared separator, or else the one of tab, semicolon, bar and comma that divides most of the first records.
std::optional<char> detect_separator(std::string_view text);

/// Every record that has something in it, less a `sep=` line, with the detected separator or else a comma.
std::vector<Record> read_delimited(std::string_view text);

/// A cell as it is written: in quotes, if it would not be read back without them.
std::string delimited_cell(std::string_view text, char separator);

} // namespace retroscena
