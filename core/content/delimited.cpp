#include "content/delimited.hpp"

#include "base/letters.hpp"

#include <algorithm>

namespace retroscena {
namespace {

std::size_t line_ends_in(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        count += text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n")) ? 1 : 0;
    }
    return count;
}

bool is_blank(const Record& record) {
    return std::ranges::all_of(record.cells, [](const std::string& cell) { return trimmed(cell).empty(); });
}

/// How many of the first records this separator divides. One that leaves quotes around has cut inside a quoted cell.
int records_divided(std::string_view text, char separator) {
    int divided = 0;
    for (DelimitedReader reader(text.substr(0, std::size_t{64} << 10), separator); !reader.done();) {
        const Record record = reader.next_record();
        const bool torn = std::ranges::any_of(
            record.cells, [](const std::string& cell) { return std::ranges::count(cell, '"') % 2 != 0; });
        divided += record.cells.size() > 1 && !torn ? 1 : 0;
    }
    return divided;
}

} // namespace

bool DelimitedReader::ends_cell(std::size_t at) const {
    return at >= rest_.size() || rest_[at] == separator_ || rest_[at] == '\n' || rest_[at] == '\r';
}

std::size_t DelimitedReader::after_spaces(std::size_t at) const {
    while (!ends_cell(at) && rest_[at] == ' ') {
        ++at;
    }
    return at;
}

bool DelimitedReader::take_quoted() {
    const std::size_t open = after_spaces(0);
    if (ends_cell(open) || rest_[open] != '"') {
        return false;
    }
    unquoted_.clear();
    for (std::size_t from = open + 1, quote = 0; (quote = rest_.find('"', from)) != std::string_view::npos;) {
        unquoted_ += rest_.substr(from, quote - from);
        if (!rest_.substr(quote).starts_with("\"\"")) {
            const std::size_t end = after_spaces(quote + 1);
            if (!ends_cell(end)) {
                return false;
            }
            line_ += line_ends_in(unquoted_);
            rest_.remove_prefix(end);
            return true;
        }
        unquoted_ += '"';
        from = quote + 2;
    }
    return false;
}

std::string_view DelimitedReader::next_cell() {
    std::string_view cell;
    if (take_quoted()) {
        cell = unquoted_;
    } else {
        std::size_t end = 0;
        while (!ends_cell(end)) {
            ++end;
        }
        cell = rest_.substr(0, end);
        rest_.remove_prefix(end);
    }
    mid_record_ = rest_.starts_with(separator_) && separator_ != '\n';
    line_ += mid_record_ ? 0 : 1;
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    return cell;
}

Record DelimitedReader::next_record() {
    Record record{.line = line_};
    do {
        record.cells.emplace_back(next_cell());
    } while (mid_record_);
    return record;
}

std::optional<char> declared_separator(std::string_view text) {
    const std::size_t start = text.starts_with('"') ? 1 : 0;
    if (text.size() < start + 5 || lower(text.substr(start, 4)) != "sep=") {
        return std::nullopt;
    }
    const char separator = text[start + 4];
    return std::string_view(",;\t|:= ~^").find(separator) != std::string_view::npos ? std::optional(separator)
                                                                                    : std::nullopt;
}

std::optional<char> detect_separator(std::string_view text) {
    std::optional<char> best = declared_separator(text);
    if (best) {
        return best;
    }
    int most = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        if (const int divided = records_divided(text, separator); divided > most) {
            best = separator;
            most = divided;
        }
    }
    return best;
}

std::vector<Record> read_delimited(std::string_view text) {
    DelimitedReader reader(text, detect_separator(text).value_or(','));
    if (declared_separator(text)) {
        reader.next_record();
    }
    std::vector<Record> records;
    while (!reader.done()) {
        if (Record record = reader.next_record(); !is_blank(record)) {
            records.push_back(std::move(record));
        }
    }
    return records;
}

std::string delimited_cell(std::string_view text, char separator) {
    if (text.find_first_of(std::string{separator, '"', '\r', '\n'}) == std::string_view::npos) {
        return std::string(text);
    }
    std::string cell = "\"";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell + '"';
}

} // namespace retroscena
