#include "engine/command.hpp"

#include "base/letters.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"

#include <algorithm>

namespace retroscena {
namespace {

constexpr std::string_view gaps = " \t";

/// Takes one word off the front of a line that starts with one.
Result<std::string> take_word(std::string_view& line) {
    std::string word;
    bool in_quotes = false;
    for (; !line.empty() && (in_quotes || gaps.find(line[0]) == std::string_view::npos); line.remove_prefix(1)) {
        if (line[0] == '"') {
            in_quotes = !in_quotes;
            continue;
        }
        if (in_quotes && (line.starts_with("\\\"") || line.starts_with("\\\\"))) {
            line.remove_prefix(1);
        }
        word += line[0];
    }
    if (in_quotes) {
        return refuse("command.open_quote");
    }
    return word;
}

} // namespace

Result<Command> parse_command(std::string_view line) {
    if (line.size() > limits::command_bytes) {
        return refuse("command.too_long", limits::command_bytes >> 10);
    }
    line = trimmed(line);
    Command command;
    if (line.starts_with('#')) {
        return command;
    }
    for (bool first = true; !line.empty(); first = false) {
        auto word = take_word(line);
        if (!word) {
            return pass_on(word);
        }
        if (first && word->empty()) {
            return refuse("command.unknown", "");
        }
        (first ? command.verb : command.arguments.emplace_back()) = std::move(*word);
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(gaps)));
    }
    return check_printable(command).map([&] { return std::move(command); });
}

Result<void> check_printable(const Command& command) {
    const std::string line = line_of(command);
    if (line.size() > limits::command_bytes) {
        return refuse("command.too_long", limits::command_bytes >> 10);
    }
    const auto is_control_byte = [](unsigned char byte) { return (byte < ' ' && byte != '\t') || byte == 0x7F; };
    if (!is_utf8(line) || std::ranges::any_of(line, is_control_byte)) {
        return refuse("command.not_text");
    }
    return {};
}

std::string quoted_word(std::string_view word) {
    if (!word.empty() && word.find_first_of(" \t\"") == std::string_view::npos && trimmed(word) == word) {
        return std::string(word);
    }
    const std::size_t key_end = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    const std::size_t value = key_end != std::string_view::npos && word[key_end] == '=' ? key_end + 1 : 0;
    std::string text = std::string(word.substr(0, value)) + '"';
    for (const char byte : word.substr(value)) {
        if (byte == '"' || byte == '\\') {
            text += '\\';
        }
        text += byte;
    }
    return text + '"';
}

std::string line_of(const Command& command) {
    std::string line = command.verb;
    for (const std::string& argument : command.arguments) {
        line += ' ' + quoted_word(argument);
    }
    return line;
}

std::string Usage::text() const {
    return std::string(verb).append(arguments.empty() ? "" : " ").append(arguments);
}

Result<void> Usage::check(const Command& command) const {
    const auto words = arguments.empty() ? std::vector<std::string_view>() : split(arguments, ' ');
    const auto needed = std::ranges::count_if(words, [](std::string_view word) { return !word.starts_with('['); });
    if (std::ssize(command.arguments) < needed) {
        return refuse("command.too_few", text());
    }
    if (command.arguments.size() > words.size() && arguments.find("…") == std::string_view::npos) {
        return refuse(words.empty() ? "command.takes_nothing" : "command.too_many", text());
    }
    return {};
}

Refusal refuse_unknown(std::string_view key, std::string_view typed, const std::vector<std::string>& known) {
    const Message unknown = message(key, excerpt(typed));
    const std::string meant = closest(typed, known);
    if (!meant.empty()) {
        return refuse("command.did_you_mean", unknown, meant);
    }
    constexpr std::size_t few = 10;
    const bool worth_listing = !known.empty() && known.size() <= few;
    return worth_listing ? refuse("command.choose_from", unknown, join(known, ", ")) : Refusal(unknown);
}

} // namespace retroscena
