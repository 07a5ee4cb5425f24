#include "engine/options.hpp"

#include "base/letters.hpp"
#include "base/strings.hpp"

#include <algorithm>
#include <array>

namespace retroscena {

Result<std::size_t> parse_choice(std::string_view text, Names names) {
    const auto found = std::ranges::find(names, lower(text));
    if (found == names.end()) {
        return refuse("command.not_a_choice", excerpt(text), join(names, ", "));
    }
    return found - names.begin();
}

Result<bool> parse_flag(std::string_view text) {
    constexpr std::array<std::string_view, 2> names{"false", "true"};
    return parse_choice(text, names).map([](std::size_t index) { return index == 1; });
}

Result<Options> Options::parse(std::span<const std::string> words) {
    Options options;
    for (const std::string& word : words) {
        const std::size_t equals = word.find('=');
        if (equals == std::string::npos) {
            return refuse("command.not_an_option", excerpt(word));
        }
        options.add(word.substr(0, equals), word.substr(equals + 1));
    }
    return options;
}

std::vector<std::string> Options::words() const {
    std::vector<std::string> words;
    words.reserve(entries_.size());
    for (const auto& [key, value] : entries_) {
        words.push_back(key + '=' + value);
    }
    return words;
}

std::string Options::text(std::string_view key, std::string_view fallback) const {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found == entries_.end() ? std::string(fallback) : found->value;
}

std::vector<std::string> Options::all(std::string_view key) const {
    std::vector<std::string> values;
    for (const Entry& entry : entries_) {
        if (entry.key == key) {
            values.push_back(entry.value);
        }
    }
    return values;
}

void Options::add(std::string_view key, std::string_view value) {
    entries_.push_back({std::string(key), std::string(value)});
}

void Options::set(std::string_view key, std::string_view value) {
    erase(key);
    add(key, value);
}

void Options::erase(std::string_view key) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.key == key; });
}

Command new_command(std::string_view game, const Options& options) {
    Command command{"new", options.words()};
    command.arguments.emplace(command.arguments.begin(), game);
    return command;
}

OptionReader& OptionReader::number(std::string_view key, int& value, int least, int most) {
    return read(key, value, [&](const std::string& text) { return parse_number(text, least, most); });
}

OptionReader& OptionReader::flag(std::string_view key, bool& value) {
    return read(key, value, parse_flag);
}

} // namespace retroscena
