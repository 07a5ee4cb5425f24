#pragma once

#include "base/result.hpp"

namespace retroscena {

/// One line of the command language, split into words. A blank line or a comment has no verb.
struct Command {
    std::string verb;
    std::vector<std::string> arguments;

    bool operator==(const Command&) const = default;
};

Result<Command> parse_command(std::string_view line);

/// Refuses what could not be written on one line and read back: control characters, broken UTF-8, sheer length.
Result<void> check_printable(const Command& command);

/// A word with quotes around it if it needs them. In `key=value` only the value is quoted.
std::string quoted_word(std::string_view word);

/// The line that parses back to this command.
std::string line_of(const Command& command);

/// A command and how it is called, such as {"attack", "[TARGET]"}. A last word that ends in "…" repeats.
struct Usage {
    std::string_view verb;
    std::string_view arguments;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] Result<void> check(const Command& command) const;
};

/// "Unknown command X", with "did you mean Y?" if one of the known names is close.
Refusal refuse_unknown(std::string_view key, std::string_view typed, const std::vector<std::string>& known);

} // namespace retroscena
