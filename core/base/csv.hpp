#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace retroscena {

/// How a table is written. The defaults suit standard output.
struct CsvStyle {
    char separator = ',';
    bool for_spreadsheet = false; ///< With a byte order mark, which Excel needs to read UTF-8, and CRLF line ends.
};

/// Rows as CSV, each cell `guarded`.
std::string csv_of(const std::vector<std::vector<std::string>>& rows, const CsvStyle& style = {});

/// With an apostrophe in front, if a spreadsheet would run it as a formula.
std::string guarded(std::string_view cell);

/// A cell that was read back, less that apostrophe.
std::string_view unguarded(std::string_view cell);

} // namespace retroscena
