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

/// Rows as CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_of(const std::vector<std::vector<std::string>>& rows, const CsvStyle& style = {});

/// A cell that was read back, less the apostrophe that `csv_of` gave it.
std::string_view unguarded(std::string_view cell);

} // namespace retroscena
