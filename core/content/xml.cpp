// XML files: KHangMan's vocabularies, and the documents inside .ods, .odt and .docx.
#include "content/xml.hpp"

#include "base/letters.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "content/cell_text.hpp"

#include <algorithm>

namespace retroscena {
namespace {

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

struct DepthCheck : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        return node.type() != pugi::node_element || static_cast<std::size_t>(depth()) < limits::nesting;
    }
};

void find_elements(pugi::xml_node parent, std::string_view name, std::vector<pugi::xml_node>& found) {
    for (const pugi::xml_node child : parent.children()) {
        if (local_name(child) == name) {
            found.push_back(child);
        } else {
            find_elements(child, name, found);
        }
    }
}

void append_visible(pugi::xml_node parent, bool in_text, std::string& text) {
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view name = local_name(node);
        if (name.empty()) {
            text += in_text ? node.value() : "";
        } else if (name == "s" || name == "tab") {
            text += name == "s" ? ' ' : '\t';
        } else if (name == "br" || name == "line-break") {
            text += '\n';
        } else if (name != "annotation" && name != "note" && name != "rPh" && name != "pPr" && name != "Fallback") {
            // Word keeps its text in <w:t> alone, and OpenDocument anywhere inside a paragraph.
            const bool paragraph = name == "p" || name == "h";
            text += paragraph && !text.empty() ? "\n" : "";
            const bool words = std::string_view(node.name()).starts_with("w:");
            append_visible(node, name == "t" || (!words && (paragraph || in_text)), text);
        }
    }
}

std::size_t repeats_of(pugi::xml_node node, std::string_view attribute) {
    const std::string_view count = attribute_of(node, attribute);
    return count.empty() ? 1 : parse_number(count, 1, 1 << 24).value_or(1);
}

void add_open_row(pugi::xml_node row, CellTable& table) {
    std::size_t column = 0;
    for (const pugi::xml_node cell : row.children()) {
        if (local_name(cell).ends_with("table-cell") && column < std::size_t{1} << 24) {
            const std::string text(trimmed(visible_text(cell)));
            const std::size_t repeats = repeats_of(cell, "number-columns-repeated");
            for (std::size_t i = 0; i < std::min(repeats, CellTable::most_columns) && !text.empty(); ++i) {
                table.add(column + i, text);
            }
            column += repeats;
        }
    }
}

CellTable read_open_sheet(pugi::xml_node sheet, ImportRun& run) {
    CellTable table;
    const auto rows = elements_in(sheet, "table-row");
    std::size_t line = 1;
    for (std::size_t i = 0; i < rows.size() && !table.overflowed() && run.goes_on(i, rows.size()); ++i) {
        // Further copies of a row would only be further duplicates.
        const std::size_t repeats = repeats_of(rows[i], "number-rows-repeated");
        for (std::size_t copy = 0; copy < std::min<std::size_t>(repeats, 4); ++copy) {
            table.start_row(line + copy);
            add_open_row(rows[i], table);
        }
        line += repeats;
    }
    return table;
}

/// A line for each paragraph, and for each row of a table, with tabs between its cells.
void append_lines(pugi::xml_node parent, std::string& text) {
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view name = local_name(node);
        if (name == "p" || name == "h") {
            std::string line;
            append_visible(node, !std::string_view(node.name()).starts_with("w:"), line);
            const bool title = name == "h" || node.child("w:pPr").child("w:outlineLvl") ||
                               is_among(attribute_of(node.child("w:pPr").child("w:pStyle"), "val"),
                                        " TITLE TITOLO HEADING1 HEADING2 HEADING3 TITOLO1 TITOLO2 TITOLO3 ");
            text += (title && !line.empty() ? "# " : "") + line + '\n';
        } else if (name == "tr" || name == "table-row") {
            for (const pugi::xml_node cell : elements_in(node, name == "tr" ? "tc" : "table-cell")) {
                text += on_one_line(visible_text(cell)) + '\t';
            }
            text += '\n';
        } else if (name != "tracked-changes") {
            append_lines(node, text);
        }
    }
}

/// The word, its comment, then its translations. Old files and some new ones keep the comment as a translation.
void add_kvtml_entry(pugi::xml_node entry, CellTable& table) {
    std::vector<std::string_view> cells{entry.child_value("o"), ""};
    for (const pugi::xml_node side : entry.children()) {
        if (local_name(side) == "t") {
            cells.emplace_back(side.child_value());
        } else if (local_name(side) == "translation" && side.attribute("id").as_int() == 0) {
            cells[0] = side.child_value("text");
            cells[1] = side.child_value("comment");
        } else if (local_name(side) == "translation") {
            cells.emplace_back(side.child_value("text"));
        }
    }
    if (cells.size() > 2 && trimmed(cells[1]).empty()) {
        cells[1] = cells[2];
    }
    for (std::size_t column = 0; column < cells.size(); ++column) {
        table.add(column, trimmed(cells[column]));
    }
}

CellTable read_kvtml(pugi::xml_node root, std::string_view text, ImportRun& run) {
    CellTable table;
    table.headless = table.word_first = true;
    run.list.title = excerpt(on_one_line(root.child("information").child_value("title")));
    std::size_t line = 1;
    std::size_t counted = 0;
    for (const pugi::xml_node entry : root.child("entries") ? root.child("entries") : root) {
        if ((local_name(entry) == "entry" || local_name(entry) == "e") && run.goes_on(counted, text.size())) {
            const std::size_t offset = std::clamp<std::size_t>(entry.offset_debug(), counted, text.size());
            line += std::ranges::count(text.substr(counted, offset - counted), '\n');
            counted = offset;
            table.start_row(line);
            add_kvtml_entry(entry, table);
        }
    }
    return table;
}

} // namespace

Result<pugi::xml_document> parse_xml(std::string_view text) {
    // Each element takes far more memory than its four bytes of text.
    if (static_cast<std::size_t>(std::ranges::count(text, '<')) > limits::words_in_list * 4) {
        return refuse("import.too_many_words", limits::words_in_list);
    }
    pugi::xml_document document;
    const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata,
                                             pugi::encoding_utf8);
    if (!parsed) {
        return refuse("import.broken_xml", 1 + std::ranges::count(text.substr(0, parsed.offset), '\n'));
    }
    if (DepthCheck check; !document.traverse(check)) {
        return refuse("import.too_deep", limits::nesting);
    }
    return document;
}

std::string_view local_name(pugi::xml_node node) {
    return without_prefix(node.name());
}

std::string_view attribute_of(pugi::xml_node node, std::string_view name) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (without_prefix(attribute.name()) == name) {
            return attribute.value();
        }
    }
    return "";
}

std::vector<pugi::xml_node> elements_in(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    find_elements(parent, name, found);
    return found;
}

std::string visible_text(pugi::xml_node node) {
    std::string text;
    append_visible(node, false, text);
    return text;
}

Result<CellTable> read_document(pugi::xml_node root, ImportRun& run) {
    const auto bodies = elements_in(root, "body");
    if (bodies.empty()) {
        return refuse("import.other_xml");
    }
    const auto workbooks = elements_in(bodies[0], "spreadsheet");
    if (workbooks.empty()) {
        std::string text;
        append_lines(bodies[0], text);
        return read_text(text, run);
    }
    std::vector<Sheet> sheets;
    for (const pugi::xml_node sheet : elements_in(workbooks[0], "table")) {
        sheets.push_back({.name = std::string(attribute_of(sheet, "name")),
                          .read = [sheet, &run] { return read_open_sheet(sheet, run); }});
    }
    return read_one_sheet(sheets, run);
}

Result<CellTable> read_xml(std::string_view text, ImportRun& run) {
    const std::string start = lower(text.substr(0, 1000));
    if (start.find("<html") != std::string::npos || trimmed(start).starts_with("<table")) {
        return refuse("import.is_web_page");
    }
    const auto document = parse_xml(text);
    if (!document) {
        return pass_on(document);
    }
    const pugi::xml_node root = document->document_element();
    return local_name(root) == "kvtml" ? read_kvtml(root, text, run) : read_document(root, run);
}

} // namespace retroscena
