// Plain text to a table: finds what divides the lines, and cuts them there.
#include "base/letters.hpp"
#include "base/strings.hpp"
#include "content/cell_text.hpp"
#include "content/delimited.hpp"
#include "content/import_run.hpp"
#include "content/line_cuts.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace retroscena {
namespace {

constexpr char pair_mark = '='; // Stands for all of them, since one list often mixes them.

struct Body {
    std::string_view text;
    std::size_t first_line = 1;
    std::optional<char> separator;
};

std::string_view take_line(std::string_view& text) {
    const auto length = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(length);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::optional<char> separator_named(std::string_view name) {
    const std::map<std::string, char> names{{"tab", '\t'}, {"comma", ','}, {"semicolon", ';'},
                                            {"pipe", '|'}, {"colon", ':'}, {"space", ' '}};
    const auto named = names.find(lower(trimmed(name)));
    if (named != names.end()) {
        return named->second;
    }
    return name.size() == 1 ? std::optional(name[0]) : std::nullopt;
}

/// Anki's "#key:value" lines. Returns false for any other line.
bool obey_directive(std::string_view line, Body& body, CellTable& table) {
    const std::size_t colon = line.substr(0, 20).find(':');
    if (!line.starts_with('#') || colon == not_found) {
        return false;
    }
    const std::string key = lower(line.substr(1, colon - 1));
    const std::string_view value = line.substr(colon + 1, 4096);
    if (key == "separator") {
        body.separator = separator_named(value);
    } else if (key == "columns") {
        const char separator = body.separator.value_or(detect_separator(value).value_or('\t'));
        table.names = DelimitedReader(value, separator).next_record().cells;
    } else if (key.ends_with(" column")) {
        table.service.push_back(parse_number(trimmed(value), 1, CellTable::most_columns).value_or(0) - 1);
    } else if (!is_among(key, " HTML TAGS DECK NOTETYPE ")) {
        return false;
    }
    table.headless = true;
    return true;
}

Body after_directives(std::string_view text, CellTable& table) {
    Body body{.text = text, .separator = declared_separator(text)};
    if (body.separator) {
        take_line(body.text);
        ++body.first_line;
    }
    for (std::string_view rest = body.text; body.first_line < 32 && obey_directive(take_line(rest), body, table);) {
        body.text = rest;
        ++body.first_line;
    }
    // A programming class keeps its words as `words = ["sole", "luna"]`.
    std::string_view rest = body.text;
    if (const std::size_t open = take_line(rest).substr(0, 80).find("= [");
        open != not_found && has_any(body.text.substr(open + 3, 1), "\"'\r\n")) {
        body.text.remove_prefix(open + 3);
    }
    return body;
}

/// The starts of the first lines that have content, without their markers and closing separators.
Lines sample_of(std::string_view text) {
    Lines lines;
    while (!text.empty() && lines.size() < 500) {
        text = trimmed(text);
        const std::string_view whole = trimmed(take_line(text).substr(0, 2000));
        const std::string_view line = without_marker(whole.substr(0, whole.find_last_not_of(",; \t") + 1));
        if (!line.empty() && !is_comment(line) && !is_heading(line)) {
            lines.push_back(line);
        }
    }
    return lines;
}

/// The line with a letter in place of each quoted or bracketed part, whose punctuation divides nothing.
std::string outline_of(std::string_view line) {
    std::string outline;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t end =
            has_any(line.substr(at, 1), "\"(") ? line.find(line[at] == '(' ? ')' : '"', at + 1) : not_found;
        outline += end == not_found ? line[at] : 'x';
        at = end == not_found ? at : end;
    }
    return outline;
}

/// Programs write no space after a separator, so one that has none is more likely to be one than to be prose.
bool has_tight(std::string_view line, char separator) {
    const std::size_t at = line.find(separator);
    return at != not_found && !line.substr(at + 1).starts_with(' ');
}

std::optional<char> divider_of(std::string_view line) {
    if (has_any(line, "\t")) {
        return '\t';
    }
    const auto pair = split_pair(line);
    if (pair && !has_any(pair->left, ";|") && !has_tight(pair->left, ',') && std::ranges::count(pair->left, ',') < 2) {
        return pair_mark;
    }
    if (has_tight(line, ';') || (has_any(line, ";") && !has_tight(line, ','))) {
        return ';';
    }
    for (const char separator : {'|', ','}) {
        if (line.find(separator) != not_found) {
            return separator;
        }
    }
    return line.find(" / ") != not_found || std::ranges::count(line, '/') > 2 ? std::optional('/') : std::nullopt;
}

/// Each line votes. A separator that few lines have is left to those lines, unless the file claims to be a table.
std::optional<char> elect_separator(std::string_view text, const Lines& sample, CellTable& table,
                                    const ImportRun& run) {
    std::map<char, std::size_t> votes;
    std::map<char, std::size_t> tight;
    for (const std::string_view line : sample) {
        const std::string outline = outline_of(line);
        if (const auto divider = divider_of(outline)) {
            ++votes[*divider];
            tight[*divider] += has_tight(outline, *divider) ? 1 : 0;
        }
    }
    char winner = '\t';
    for (const char rival : {';', '|', ',', pair_mark, '/'}) {
        winner = votes[rival] > votes[winner] ? rival : winner;
    }
    const bool empty_cells =
        text.find(std::string{winner, '\n'}) != not_found || text.find(std::string{winner, '\r'}) != not_found;
    const bool claims_table = empty_cells || run.extension == "csv" || run.extension == "tsv" || winner == '\t';
    if (votes[winner] == 0 || (votes[winner] * 2 < sample.size() && (!claims_table || tight[winner] == 0))) {
        return std::nullopt;
    }
    table.typed = winner != '\t' && tight[winner] * 2 < votes[winner];
    return winner;
}

/// Quizlet can put every card on one line, as "cane,dog;gatto,cat", and people write "cane=dog, gatto=cat".
std::optional<std::string> cards_on_lines(std::string_view text, const Lines& sample) {
    if (sample.size() != 1) {
        return std::nullopt;
    }
    for (const std::string_view between : {";", ","}) {
        Lines cards = pieces_of(sample[0], between);
        cards.resize(std::min<std::size_t>(cards.size(), 10));
        const auto all = [&](auto test) { return cards.size() > 1 && std::ranges::all_of(cards, test); };
        if (all([](std::string_view card) { return split_pair(card).has_value(); }) ||
            all([](std::string_view card) { return has_tight(card, ','); })) {
            std::string lines(text);
            replace_all(lines, between, "\n");
            return lines;
        }
    }
    return std::nullopt;
}

void cut_at_separator(const Body& body, CellTable& table, ImportRun& run) {
    table.separator = {*body.separator};
    DelimitedReader reader(body.text, *body.separator, body.first_line);
    const auto goes_on = [&] {
        return !table.overflowed() && run.goes_on(body.text.size() - reader.bytes_left(), body.text.size());
    };
    while (!reader.done() && goes_on()) {
        const std::size_t line = reader.line();
        table.start_row(line);
        std::size_t column = 0;
        do {
            table.add(column++, trimmed(reader.next_cell()));
        } while (reader.mid_record() && goes_on());
        if (reader.line() > line + 1) {
            run.note(message("import.note_long_cell", line, reader.line() - 1));
        }
    }
}

void add_line(std::string_view line, Cut cut, bool repeats, CellTable& table) {
    // The marker stays in the first cell, where it tells the items of a list from its title.
    const std::string_view item = without_marker(line);
    auto pair = is_comment(line) || is_heading(line) ? std::nullopt : cut(item);
    if (!pair || pair->left.empty()) {
        table.add(0, line);
        return;
    }
    table.separator = table.separator.empty() ? pair->mark : table.separator;
    table.add(0, line.substr(0, pair->left.end() - line.begin()));
    std::size_t column = 1;
    for (std::optional<Pair> next; repeats && (next = cut(pair->right)); pair = next) {
        table.add(column++, next->left);
    }
    table.add(column, pair->right);
}

void cut_lines(const Body& body, Cut cut, bool repeats, CellTable& table, ImportRun& run) {
    std::string_view rest = body.text;
    for (std::size_t line = body.first_line; !rest.empty() && !table.overflowed(); ++line) {
        if (!run.goes_on(body.text.size() - rest.size(), body.text.size())) {
            return;
        }
        table.start_row(line);
        const std::string_view text = trimmed(take_line(rest));
        if (text.empty() || is_bare_word(text)) {
            table.add(0, text);
        } else {
            add_line(text, cut, repeats, table);
        }
    }
}

/// Each word has its meaning on the next line. Titles and comments stand alone.
void pair_lines(const Body& body, CellTable& table, ImportRun& run) {
    table.separator = "\n";
    bool title_due = run.choices.header == true;
    bool meaning_due = false;
    std::string_view rest = body.text;
    for (std::size_t line = body.first_line;
         !rest.empty() && !table.overflowed() && run.goes_on(body.text.size() - rest.size(), body.text.size());
         ++line) {
        const std::string_view text = trimmed(take_line(rest));
        if (text.empty()) {
            continue;
        }
        if (std::exchange(meaning_due, false)) {
            table.add(1, text);
        } else {
            table.start_row(line);
            table.add(0, text);
            meaning_due = !std::exchange(title_due, false) && !is_comment(text) && !is_heading(text);
        }
    }
}

/// Whether every other row has a trait that most of those between them lack.
bool alternates(const CellTable& table, std::size_t first, const std::function<bool(std::size_t)>& trait) {
    const std::size_t pairs = (table.sample_end() - first) / 2;
    std::array<std::size_t, 2> counts{};
    for (std::size_t row = 0; row < 2 * pairs; ++row) {
        counts.at(row % 2) += trait(first + row) ? 1 : 0;
    }
    const auto [fewer, more] = std::ranges::minmax(counts);
    return pairs > 1 && more * 10 >= pairs * 9 && fewer * 2 < pairs;
}

/// Nothing proves that a list of single cells holds meanings too, so these are only told.
void note_hidden_pairs(const CellTable& table, ImportRun& run) {
    std::size_t first = 0;
    while (first < table.sample_end() && (is_comment(table.first(first)) || is_heading(table.first(first)))) {
        ++first;
    }
    const auto one_word = [&](std::size_t row) { return !has_any(without_marker(table.first(row)), " "); };
    const auto ends_as_italian = [&](std::size_t row) {
        const char last = table.first(row).back();
        return has_any({&last, 1}, "aeiouAEIOU") || (last & 0x80) != 0;
    };
    const auto touches_next = [&](std::size_t row) {
        return row + 1 < table.rows() && table.line(row + 1) == table.line(row) + 1;
    };
    const bool paired = alternates(table, first, one_word) || alternates(table, first, ends_as_italian) ||
                        alternates(table, first, touches_next);
    if (paired && std::ranges::any_of(table.first(first + 1), is_ascii_letter)) {
        run.note(message("import.note_alternating", excerpt(table.first(first)), excerpt(table.first(first + 1))));
    }
    std::vector<std::size_t> hyphenated;
    for (std::size_t row = 0; row < table.sample_end(); ++row) {
        if (has_any(without_marker(table.first(row)), "-")) {
            hyphenated.push_back(row);
        }
    }
    if (!hyphenated.empty() && hyphenated.size() * 3 >= table.sample_end()) {
        run.note(message("import.note_hyphen_kept", table.line(hyphenated[0]), excerpt(table.first(hyphenated[0]))));
    }
}

} // namespace

CellTable read_text(std::string_view text, ImportRun& run) {
    CellTable table;
    Body body = after_directives(text, table);
    if (run.choices.layout == WordLayout::phrases) {
        cut_lines(body, [](std::string_view) { return std::optional<Pair>(); }, false, table, run);
        return table;
    }
    if (run.choices.separator == '\n') {
        pair_lines(body, table, run);
        return table;
    }
    body.separator = run.choices.separator ? run.choices.separator : body.separator;
    if (body.separator) {
        cut_at_separator(body, table, run);
        return table;
    }
    Lines sample = sample_of(body.text);
    const auto cards = run.choices.layout == WordLayout::run_on ? std::nullopt : cards_on_lines(body.text, sample);
    if (cards) {
        run.note(message("import.note_cards"));
        body.text = *cards;
        sample = sample_of(body.text);
    }
    body.separator = elect_separator(body.text, sample, table, run);
    if (body.separator && body.separator != pair_mark) {
        cut_at_separator(body, table, run);
    } else {
        const Cut cut =
            body.separator
                ? split_pair
                : agreed_cut(sample).value_or(run.choices.layout == WordLayout::table ? at_space : split_pair);
        table.typed = true;
        cut_lines(body, cut, mark_repeats(sample, cut), table, run);
        if (table.columns() == 1 && !run.choices.layout) {
            note_hidden_pairs(table, run);
        }
    }
    return table;
}

} // namespace retroscena
