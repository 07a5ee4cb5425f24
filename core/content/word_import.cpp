#include "content/word_import.hpp"

#include "base/letters.hpp"
#include "content/decode.hpp"
#include "content/delimited.hpp"

#include <unordered_set>

namespace retroscena {

Result<WordImport> import_words(std::string_view bytes, std::string_view file_name, const ImportChoices& choices) {
    const auto text = decode_text(bytes);
    if (!text) {
        return refuse("import.refused", file_name, text.error());
    }
    WordImport list{.columns = {{}}};
    std::unordered_set<std::string> seen;
    const char separator = choices.separator.value_or(detect_separator(*text).value_or('\t'));
    for (DelimitedReader reader(*text, separator); !reader.done();) {
        const auto cells = reader.next_record().cells;
        const std::string word = spelled(cells[0]);
        if (!word.empty() && !word.starts_with('#') && seen.insert(word).second) {
            list.entries.push_back({word, cells.size() > 1 ? cells[1] : ""});
        }
    }
    if (list.entries.empty()) {
        return refuse("import.refused", file_name, message("import.no_words"));
    }
    return list;
}

std::string print_word_list(const WordList& list) {
    std::string text = "#retroscena-words:1\n";
    for (const WordEntry& entry : list.entries) {
        text += entry.word + '\t' + delimited_cell(entry.meaning, '\t') + '\n';
    }
    return text;
}

} // namespace retroscena
