#pragma once

#include "content/word_import.hpp"
#include "ui/context.hpp"

// The parts of a word list's preview. Each draws at the cursor.
namespace retroscena::library {

/// Every way in which a file could be read otherwise. True if one was chosen.
bool draw_choices(ui::Context& ui, const WordImport& list, ImportChoices& choices, bool plain_text);

/// A click on an entry, or on the button that removes it.
struct Touch {
    std::size_t index = 0;
    bool removes = false;
};

std::optional<Touch> draw_entries(ui::Context& ui, const std::vector<WordEntry>& entries, bool selectable,
                                  std::optional<std::size_t> selected = {});
void draw_skipped(ui::Context& ui, const WordImport& list);

} // namespace retroscena::library
