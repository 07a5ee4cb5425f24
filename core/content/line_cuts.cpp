#include "content/line_cuts.hpp"

#include "base/letters.hpp"
#include "content/cell_text.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace retroscena {
namespace {

std::optional<Pair> pair_at(std::string_view line, std::size_t at, std::string_view mark) {
    if (at == not_found || at == 0) {
        return std::nullopt;
    }
    return Pair{trimmed(line.substr(0, at)), mark, trimmed(line.substr(at + mark.size()))};
}

std::optional<Pair> at_gap(std::string_view line) {
    return pair_at(line, line.find("  "), "  ");
}

std::optional<Pair> after_number(std::string_view line) {
    const std::size_t end = line.find_first_not_of("0123456789");
    return end != not_found && line[end] == ' ' ? pair_at(line, end, " ") : std::nullopt;
}

std::optional<Pair> before_number(std::string_view line) {
    const std::size_t end = line.find_last_not_of("0123456789.");
    return end != not_found && line[end] == ' ' ? pair_at(line, end, " ") : std::nullopt;
}

std::optional<Pair> at_hyphen(std::string_view line) {
    const auto pair = pair_at(line, line.find('-'), "-");
    return pair && pair->left.size() > 1 && pair->right.size() > 1 ? pair : std::nullopt;
}

std::optional<Pair> at_slash(std::string_view line) {
    const auto pair = pair_at(line, line.find('/'), "/");
    return pair && pair->right.size() > 2 && !is_among(pair->right, " TRICE ESSA ") ? pair : std::nullopt;
}

/// "B. luna" and "IV. mare", which on their own could be names.
std::optional<Pair> after_capital_label(std::string_view line) {
    const std::size_t end = line.find_first_not_of("IVX", 1);
    return end != not_found && line.substr(end).starts_with(". ") ? pair_at(line, end, ".") : std::nullopt;
}

} // namespace

std::optional<Pair> at_space(std::string_view line) {
    return pair_at(line, line.find(' '), " ");
}

std::optional<Pair> at_conjunction(std::string_view items) {
    for (const std::string_view mark : {" e ", " ed ", " and "}) {
        if (items.starts_with(mark.substr(1))) {
            return Pair{"", mark, items.substr(mark.size() - 1)};
        }
        if (const auto pair = pair_at(items, items.rfind(mark), mark)) {
            return pair;
        }
    }
    return std::nullopt;
}

std::optional<Cut> agreed_cut(const Lines& sample) {
    const bool chain = sample.size() == 1 && std::ranges::count(sample[0], '-') > 3;
    const std::array<std::pair<Cut, std::size_t>, 6> cuts{{{after_number, 2},
                                                           {after_capital_label, 3},
                                                           {at_gap, 2},
                                                           {before_number, 2},
                                                           {at_slash, 2},
                                                           {at_hyphen, chain ? 1 : 2}}};
    for (const auto& [cut, least_lines] : cuts) {
        std::set<std::string_view> starts; // "Apollo 11" and "Apollo 13" are not one word with two counts.
        for (const std::string_view line : sample) {
            if (const auto pair = cut(line)) {
                starts.insert(pair->left);
            }
        }
        if (starts.size() >= least_lines && starts.size() * 4 >= sample.size() * 3) {
            return cut;
        }
    }
    return std::nullopt;
}

bool mark_repeats(const Lines& sample, Cut cut) {
    const auto repeats = [cut](std::string_view line) {
        const auto first = cut(line);
        const auto second = first ? cut(first->right) : std::nullopt;
        return second && second->mark == first->mark;
    };
    return std::ranges::count_if(sample, repeats) * 2 > std::ssize(sample);
}

} // namespace retroscena
