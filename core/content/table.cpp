#include "content/table.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <span>

namespace retroscena {
namespace {

constexpr std::size_t most_rows = limits::words_in_list + 1000; // Titles and comments are rows too.
constexpr std::size_t most_cells = limits::words_in_list * 8;
constexpr std::size_t most_text = limits::file_bytes * 2; // Windows-1252 grows as UTF-8.

} // namespace

void CellTable::start_row(std::size_t line) {
    next_line_ = line;
    row_open_ = false;
}

void CellTable::add(std::size_t column, std::string_view text) {
    if (!text.empty()) {
        overflowed_ |= rows_.size() > most_rows || cells_.size() > most_cells || text_.size() > most_text;
        if (overflowed_) {
            return;
        }
        if (!row_open_) {
            rows_.push_back({static_cast<std::uint32_t>(next_line_), static_cast<std::uint32_t>(cells_.size()), 0});
            row_open_ = true;
        }
        text_ += text;
        cells_.push_back({static_cast<std::uint32_t>(column), static_cast<std::uint32_t>(text_.size())});
        columns_ = std::clamp(column + 1, columns_, most_columns);
    }
    if (row_open_) {
        rows_.back().width = column + 1;
    }
}

std::size_t CellTable::filled(std::size_t row) const {
    return (row + 1 < rows_.size() ? rows_[row + 1].first_cell : cells_.size()) - rows_[row].first_cell;
}

CellTable::Cell CellTable::nth_filled(std::size_t row, std::size_t n) const {
    const std::size_t index = rows_[row].first_cell + n;
    const std::size_t start = index == 0 ? 0 : cells_[index - 1].end;
    return {cells_[index].column, std::string_view(text_).substr(start, cells_[index].end - start)};
}

std::string_view CellTable::at(std::size_t row, std::size_t column) const {
    const auto cells = std::span(cells_).subspan(rows_[row].first_cell, filled(row));
    const auto cell = std::ranges::lower_bound(cells, column, {}, &Span::column);
    return cell != cells.end() && cell->column == column ? nth_filled(row, cell - cells.begin()).text : "";
}

std::string CellTable::row_text(std::size_t row) const {
    std::string text;
    for (std::size_t n = 0; n < std::min<std::size_t>(filled(row), 8); ++n) {
        text.append(n == 0 ? "" : " | ").append(nth_filled(row, n).text.substr(0, 400));
    }
    return text;
}

std::size_t CellTable::sample_end() const {
    return std::min<std::size_t>(rows_.size(), 500);
}

} // namespace retroscena
