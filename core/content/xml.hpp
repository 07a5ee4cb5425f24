#pragma once

#include "content/import_run.hpp"

#include <pugixml.hpp>

// What the readers of XML formats share. Programs differ in their namespace prefixes, so names are compared without.
namespace retroscena {

/// Within the limits on nesting and size.
Result<pugi::xml_document> parse_xml(std::string_view text);

std::string_view local_name(pugi::xml_node node);
std::string_view attribute_of(pugi::xml_node node, std::string_view name);

/// The elements of that name under `parent`, at any depth but not inside each other.
std::vector<pugi::xml_node> elements_in(pugi::xml_node parent, std::string_view name);

/// What a reader sees of a cell or a paragraph of either office format, with a line end between paragraphs.
std::string visible_text(pugi::xml_node node);

struct Sheet {
    std::string name;
    bool hidden = false;
    std::function<Result<CellTable>()> read;
};

/// Reads the sheet that was asked for, or else the first that has words.
Result<CellTable> read_one_sheet(const std::vector<Sheet>& sheets, ImportRun& run);

/// An OpenDocument spreadsheet or text, or a Word document.
Result<CellTable> read_document(pugi::xml_node root, ImportRun& run);

} // namespace retroscena
