#include "base/csv.hpp"

#include "base/strings.hpp"

namespace retroscena {
namespace {

/// Apostrophes are skipped, so that '=1 gets a guard too and taking one off always gives the text back.
bool looks_like_formula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos && std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

/// Every usual separator is quoted, since the spreadsheet's locale decides where it splits.
std::string written(const std::string& cell) {
    std::string text = guarded(cell);
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos) {
        return text;
    }
    return '"' + join(split(text, '"'), "\"\"") + '"';
}

} // namespace

std::string csv_of(const std::vector<std::vector<std::string>>& rows, const CsvStyle& style) {
    std::string csv = style.for_spreadsheet ? "\xEF\xBB\xBF" : "";
    for (const auto& row : rows) {
        std::string_view between;
        for (const std::string& cell : row) {
            csv.append(between).append(written(cell));
            between = {&style.separator, 1};
        }
        csv += style.for_spreadsheet ? "\r\n" : "\n";
    }
    return csv;
}

std::string guarded(std::string_view cell) {
    return (looks_like_formula(cell) ? "'" : "") + std::string(cell);
}

std::string_view unguarded(std::string_view cell) {
    return cell.starts_with('\'') && looks_like_formula(cell) ? cell.substr(1) : cell;
}

} // namespace retroscena
