// Office files, which are zip archives of XML: the archive, Excel's sheets, and the choice of a sheet.
#include "base/letters.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "content/cell_text.hpp"
#include "content/decode.hpp"
#include "content/xml.hpp"

#include <zip.h>

#include <algorithm>
#include <array>

namespace retroscena {
namespace {

constexpr std::size_t most_sheets = 1000;
constexpr std::size_t last_line = std::size_t{1} << 24;

class Archive {
public:
    explicit Archive(std::string_view bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!zip_) {
            zip_source_free(source); // An archive that opens owns its source.
        }
    }

    [[nodiscard]] bool is_open() const { return zip_ != nullptr; }
    [[nodiscard]] bool has(const char* name) const { return zip_name_locate(zip_.get(), name, ZIP_FL_NOCASE) >= 0; }

    Result<pugi::xml_document> xml(const std::string& name) {
        return unpack(name).and_then(decode_part).and_then(parse_xml);
    }

private:
    static Result<std::string> decode_part(const std::string& bytes) {
        return decode_text(bytes).map_error([](const Message&) { return message("import.damaged"); });
    }

    /// The stated size gives the quick refusal; it may lie, so what comes out is counted too.
    Result<std::string> unpack(const std::string& name) {
        zip_stat_t stated{};
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
        if (!file || zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &stated) != 0) {
            return refuse("import.damaged");
        }
        std::string bytes;
        std::array<char, 1 << 16> chunk{};
        while (std::max<std::size_t>(stated.size, bytes.size()) <= allowance_) {
            const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size());
            if (count < 0) {
                return refuse("import.damaged");
            }
            if (count == 0) {
                allowance_ -= bytes.size();
                return bytes;
            }
            bytes.append(chunk.data(), count);
        }
        return refuse("import.too_large_unpacked", limits::file_bytes >> 20);
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    std::size_t allowance_ = limits::file_bytes;
};

/// "C7" is column 2. Some programs leave the reference out.
std::size_t column_of(pugi::xml_node cell, std::size_t next) {
    std::size_t number = 0;
    for (const char c : attribute_of(cell, "r").substr(0, 3)) {
        number = c >= 'A' && c <= 'Z' ? number * 26 + (c - 'A' + 1) : number;
    }
    return std::max(number, next + 1) - 1;
}

std::string excel_text(pugi::xml_node node) {
    std::string text = visible_text(node);
    replace_all(text, "_x000D_", "");
    return text;
}

std::string cell_text(pugi::xml_node cell, const std::vector<std::string>& shared) {
    const std::string_view type = attribute_of(cell, "t");
    const std::string_view value =
        cell.find_child([](pugi::xml_node one) { return local_name(one) == "v"; }).child_value();
    if (type == "s") {
        const auto index = parse_number(trimmed(value), 0, std::ssize(shared) - 1);
        return index ? shared[*index] : "\uFFFD";
    }
    return type == "inlineStr" ? excel_text(cell) : std::string(value);
}

CellTable read_excel_sheet(const pugi::xml_document& sheet, const std::vector<std::string>& shared, ImportRun& run) {
    CellTable table;
    const auto rows = elements_in(sheet, "row");
    std::size_t line = 0;
    for (std::size_t i = 0; i < rows.size() && run.goes_on(i, rows.size()); ++i) {
        line = parse_number(attribute_of(rows[i], "r"), 1, last_line).value_or(line + 1);
        table.start_row(line);
        std::size_t column = 0;
        for (const pugi::xml_node cell : elements_in(rows[i], "c")) {
            if (table.overflowed()) {
                return table;
            }
            column = column_of(cell, column);
            table.add(column++, trimmed(cell_text(cell, shared)));
        }
    }
    return table;
}

/// The path of the part whose relationship has an attribute that ends in `value`, or an empty text.
std::string part_where(const std::vector<pugi::xml_node>& relations, std::string_view attribute,
                       std::string_view value) {
    for (const pugi::xml_node relation : relations) {
        const std::string_view found = attribute_of(relation, attribute);
        if (attribute == "Id" ? found == value : found.ends_with(value)) {
            const std::string target(attribute_of(relation, "Target"));
            return target.starts_with('/') ? target.substr(1) : "xl/" + target;
        }
    }
    return "";
}

Result<std::vector<std::string>> shared_strings(Archive& archive, const std::string& part) {
    std::vector<std::string> strings;
    if (part.empty() || !archive.has(part.c_str())) {
        return strings;
    }
    return archive.xml(part).map([&](const pugi::xml_document& document) {
        for (const pugi::xml_node item : elements_in(document, "si")) {
            strings.push_back(excel_text(item));
        }
        return std::move(strings);
    });
}

Result<CellTable> read_excel(Archive& archive, ImportRun& run) {
    const auto workbook = archive.xml("xl/workbook.xml");
    const auto links = archive.xml("xl/_rels/workbook.xml.rels");
    if (!workbook || !links) {
        return pass_on(workbook ? links : workbook);
    }
    const auto relations = elements_in(*links, "Relationship");
    const auto shared = shared_strings(archive, part_where(relations, "Type", "/sharedStrings"));
    if (!shared) {
        return pass_on(shared);
    }
    std::vector<Sheet> sheets;
    for (const pugi::xml_node sheet : elements_in(*workbook, "sheet")) {
        const auto read = [&, sheet] {
            return archive.xml(part_where(relations, "Id", attribute_of(sheet, "id")))
                .map([&](const pugi::xml_document& cells) { return read_excel_sheet(cells, *shared, run); });
        };
        const std::string_view state = attribute_of(sheet, "state");
        sheets.push_back({std::string(attribute_of(sheet, "name")), !state.empty() && state != "visible", read});
    }
    return read_one_sheet(sheets, run);
}

/// Up to two: enough to tell a list from a cover sheet.
std::size_t rows_with_words(const CellTable& table) {
    std::size_t count = 0;
    for (std::size_t row = 0; row < table.sample_end() && count < 2; ++row) {
        for (std::size_t n = 0; n < std::min<std::size_t>(table.filled(row), 16); ++n) {
            const std::string_view cell = table.nth_filled(row, n).text;
            if (looks_like_word(cell) && pieces_of(cell.substr(0, 1000)).size() <= 3) {
                ++count;
                break;
            }
        }
    }
    return count;
}

Result<CellTable> first_sheet_with_words(const std::vector<Sheet>& sheets, ImportRun& run) {
    CellTable best;
    std::size_t best_merit = 0;
    for (std::size_t i = 0; i < sheets.size() && best_merit <= 2; ++i) {
        auto table = sheets[i].hidden ? CellTable() : sheets[i].read();
        if (!table || table->overflowed()) {
            return table;
        }
        const bool cover = is_among(sheets[i].name, " ISTRUZIONI INSTRUCTIONS README LEGGIMI INFO NOTE COPERTINA ");
        const std::size_t merit = table->rows() == 0 ? 0 : 1 + (cover ? 0 : rows_with_words(*table));
        if (merit > best_merit) {
            best = std::move(*table);
            best_merit = merit;
            run.list.sheet = i;
        }
    }
    return best;
}

/// A sheet with one column may be a typed list, or a CSV file that was opened with the wrong separator.
CellTable as_typed_if_one_column(CellTable table, ImportRun& run) {
    if (table.columns() != 1 || table.overflowed() || table.line(table.rows() - 1) > last_line) {
        return table;
    }
    std::string text;
    for (std::size_t row = 0, line = 1; row < table.rows(); ++row, ++line) {
        for (; line < std::min(table.line(row), last_line); ++line) {
            text += '\n';
        }
        text.append(table.first(row)) += '\n';
    }
    return read_text(text, run);
}

} // namespace

Result<CellTable> read_one_sheet(const std::vector<Sheet>& sheets, ImportRun& run) {
    if (sheets.size() > most_sheets) {
        return refuse("import.too_many_sheets", most_sheets);
    }
    WordImport& list = run.list;
    for (const Sheet& sheet : sheets) {
        list.sheets.push_back(on_one_line(sheet.name));
    }
    const bool asked = !run.choices.sheet.empty();
    const auto index = asked ? index_of_choice(run.choices.sheet, list.sheets) : 0;
    if (!index) {
        return refuse("import.no_such_sheet", excerpt(run.choices.sheet), numbered_choices(list.sheets));
    }
    list.sheet = *index;
    auto table = asked ? sheets[*index].read() : first_sheet_with_words(sheets, run);
    if (sheets.size() > 1) {
        run.note(message("import.note_sheet", excerpt(list.sheets[list.sheet]), numbered_choices(list.sheets)));
    }
    return table ? as_typed_if_one_column(std::move(*table), run) : std::move(table);
}

Result<CellTable> read_archive(std::string_view bytes, ImportRun& run) {
    Archive archive(bytes);
    if (!archive.is_open()) {
        return refuse("import.damaged");
    }
    if (archive.has("xl/workbook.xml")) {
        return read_excel(archive, run);
    }
    for (const char* part : {"content.xml", "word/document.xml"}) {
        if (archive.has(part)) {
            return archive.xml(part).and_then([&](const pugi::xml_document& root) { return read_document(root, run); });
        }
    }
    if (archive.has("collection.anki2") || archive.has("collection.anki21")) {
        return refuse("import.is_anki_package");
    }
    return refuse(archive.has("Index/Document.iwa") || archive.has("xl/workbook.bin") ? "import.is_other_office"
                                                                                      : "import.is_archive");
}

} // namespace retroscena
