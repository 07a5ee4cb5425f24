#pragma once

#include "content/table.hpp"
#include "content/word_import.hpp"

// The steps of `import_words`: a reader for each kind of file makes a CellTable; then its titles, layout and columns
// are settled; then the words are collected.
namespace retroscena {

/// One import in progress: what the user asked for, and what there is to tell so far.
class ImportRun {
public:
    ImportRun(const ImportChoices& asked, std::string_view file_name);

    /// Keeps the first note of each kind, which stands for the rest.
    void note(Message what);
    void skip(std::size_t line, std::string_view text, Message reason);

    /// Reading is the first half of the work and collecting the second. Cheap enough to call for every cell.
    bool goes_on(std::size_t done, std::size_t total);
    void start_second_half() { base_ = 0.5; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }

    const ImportChoices& choices;
    std::string extension; ///< In small letters, without the dot.
    WordImport list;

private:
    std::size_t calls_ = 0;
    double base_ = 0;
    double told_ = 0;
    bool cancelled_ = false;
};

/// The index of the one of `names` that the user means, by name or by its number from 1.
std::optional<std::size_t> index_of_choice(std::string_view choice, const std::vector<std::string>& names);

/// `names` with their numbers, to choose from.
std::string numbered_choices(const std::vector<std::string>& names);

bool is_saved_list(std::string_view text);
Result<CellTable> read_saved_list(std::string_view text, ImportRun& run);

CellTable read_text(std::string_view text, ImportRun& run);
Result<CellTable> read_json(std::string_view text, ImportRun& run);
Result<CellTable> read_xml(std::string_view text, ImportRun& run);
Result<CellTable> read_archive(std::string_view bytes, ImportRun& run);

/// Reports the titles and the header as skipped, names the table's columns, and returns the first row after them.
std::size_t skip_heading(CellTable& table, ImportRun& run);

/// Fills in the list's layout and columns.
Result<void> choose_reading(const CellTable& table, std::size_t first_row, ImportRun& run);

Result<void> collect_words(const CellTable& table, std::size_t first_row, ImportRun& run);

} // namespace retroscena
