#include "engine/explain_text.hpp"

#include "base/letters.hpp"
#include "base/strings.hpp"
#include "engine/explain.hpp"

#include <algorithm>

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
    }
    if (!note.result.name.empty() && !is_masked(note.result)) {
        const std::string result = texts.say(in_words(note.result, texts));
        const std::string numbers = note.formula.size() > 1 ? with_numbers(note.formula) + " = " : "";
        lines.push_back((note.formula.empty() ? label_of(note.result.name, texts) + " = " : "= ") + numbers + result);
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

bool is_masked(const Input& value) {
    return value.secret && value.value == mask;
}

Message in_words(const Input& value, const Texts& texts) {
    if (value.value.empty()) {
        return message("why.nothing");
    }
    const std::string choice = "choice." + value.name;
    return texts.has(choice) && !is_masked(value) ? message(choice, message("value." + value.value))
                                                  : verbatim(value.value);
}

std::string sentence_of(const Note& note, const Texts& texts) {
    Message words = note.words();
    std::ranges::transform(note.inputs, words.arguments.begin(),
                           [&](const Input& value) { return in_words(value, texts); });
    if (std::ranges::count(note.inputs, "", &Input::value) > 0 && texts.has(words.key + ".empty")) {
        words.key += ".empty";
    } else if (std::ranges::any_of(note.inputs, is_masked) && texts.has(words.key + ".masked")) {
        words.key += ".masked";
    }
    return texts.say(words);
}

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
        if (explanation.is_aside(note)) {
            continue;
        }
        lines.push_back("  " + sentence_of(note, texts));
        for (const std::string& detail : details_of(note, texts)) {
            lines.push_back("    " + detail);
        }
    }
    return join(lines, "\n");
}

} // namespace retroscena
