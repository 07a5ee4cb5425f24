// An explanation as the terminal and the console print it.
#include "base/letters.hpp"
#include "base/strings.hpp"
#include "engine/explain.hpp"

namespace retroscena {
namespace {

std::string label_of(const std::string& name, const Texts& texts) {
    return texts("name." + name);
}

std::string text_of(const Figure::Strip& strip, const Texts& texts) {
    std::string line = label_of(strip.name, texts) + ": ";
    for (const Figure::Cell& cell : strip.cells) {
        line += cell.tone == Figure::Tone::picked ? '[' + visible(cell.letter) + ']' : visible(cell.letter);
    }
    return line;
}

std::vector<std::string> details_of(const Note& note, const Texts& texts) {
    std::vector<std::string> lines;
    if (!note.formula.empty()) {
        lines.push_back(label_of(note.result.name, texts) + " = " + with_names(note.formula, texts));
        const std::string numbers = with_numbers(note.formula);
        lines.push_back(numbers == note.result.value ? "= " + numbers : "= " + numbers + " = " + note.result.value);
    } else if (!note.result.name.empty()) {
        lines.push_back(label_of(note.result.name, texts) + " = " + note.result.value);
    }
    for (const Message& remark : note.remarks) {
        lines.push_back(texts.say(remark));
    }
    for (const Figure::Strip& strip : note.figure.strips) {
        lines.push_back(text_of(strip, texts));
    }
    return lines;
}

} // namespace

std::string with_names(const Formula& formula, const Texts& texts) {
    std::string text;
    for (const Input& piece : formula) {
        text += piece.name.empty() ? piece.value : label_of(piece.name, texts);
    }
    return text;
}

std::string with_numbers(const Formula& formula) {
    std::string text;
    for (const Input& piece : formula) {
        text += piece.value;
    }
    return text;
}

std::string visible(const std::string& letter) {
    if (letter == "\t") {
        return "→";
    }
    return is_white_space(letter) ? "·" : letter;
}

std::string text_of(const Explanation& explanation, const Texts& texts) {
    std::vector<std::string> lines{explanation.field.path + " = " + explanation.field.value};
    if (explanation.origin) {
        lines.push_back(texts("why.origin", explanation.origin->step, explanation.command));
    }
    for (const Note& note : explanation.notes) {
        if (explanation.part >= 0 && note.part >= 0 && note.part != explanation.part) {
            continue;
        }
        lines.push_back("  " + texts.say(note.words()));
        for (const std::string& detail : details_of(note, texts)) {
            lines.push_back("    " + detail);
        }
    }
    return join(lines, "\n");
}

} // namespace retroscena
