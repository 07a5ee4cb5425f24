#include "engine/trace.hpp"

#include <algorithm>

namespace retroscena {

Message Note::words() const {
    Message words = message("rule." + rule);
    for (const Input& each : inputs) {
        words.arguments.push_back(verbatim(each.value));
    }
    return words;
}

Trace Trace::switched_on() {
    Trace trace;
    trace.on_ = true;
    return trace;
}

Term Trace::given(std::string_view name, Number value) const {
    return on_ ? Term(value, input(name, value)) : Term(value);
}

Term Trace::field(std::string_view name, Number value, std::string_view path) const {
    if (!on_) {
        return value;
    }
    Input read = input(name, value, path.empty() ? owner_ + std::string(name) : path);
    // If this very step has already changed the field, the value came from that note and not from an earlier step.
    for (const Note& earlier : notes_) {
        if (earlier.result.path == read.path) {
            read.note = earlier.id;
        }
    }
    return {value, read};
}

Note& Trace::add(std::string_view rule, const std::string& value, Here here) {
    const int id = static_cast<int>(notes_.size());
    const std::string name(rule.substr(rule.rfind('.') + 1));
    return notes_.emplace_back(Note{.id = id,
                                    .rule = std::string(rule),
                                    .result = {.name = name, .value = value, .path = owner_ + name, .note = id},
                                    .subjects = subjects_,
                                    .part = part_,
                                    .file = here.file_name(),
                                    .line = static_cast<int>(here.line())});
}

Note& Trace::add_formula(std::string_view rule, const Term& formula, const std::string& value, Here here) {
    Note& note = add(rule, value, here);
    note.formula = formula.formula();
    note.remarks = formula.remarks();
    for (const Input& piece : note.formula) {
        if (!piece.name.empty() && std::ranges::find(note.inputs, piece) == note.inputs.end()) {
            note.inputs.push_back(piece);
        }
    }
    return note;
}

Term Trace::let(std::string_view rule, const Term& formula, Here here) {
    if (!on_) {
        return formula.value();
    }
    return {formula.value(), add_formula(rule, formula, std::to_string(formula.value()), here).result};
}

bool Trace::test(std::string_view rule, const Term& comparison, Here here) {
    const bool holds = comparison.value() != 0;
    if (on_) {
        add_formula(rule, comparison, holds ? "true" : "false", here);
    }
    return holds;
}

void Trace::note(std::string_view rule, Inputs inputs, Here here) {
    if (on_) {
        Note& note = add(rule, "", here);
        note.inputs = inputs;
        note.result = {};
    }
}

std::string Trace::gives(std::string_view rule, std::string value, Inputs inputs, Here here) {
    if (on_) {
        add(rule, value, here).inputs = inputs;
    }
    return value;
}

Term Trace::counts(std::string_view rule, Number value, Inputs inputs, Here here) {
    if (!on_) {
        return value;
    }
    gives(rule, std::to_string(value), inputs, here);
    return {value, notes_.back().result};
}

void Trace::owner(std::string_view path) {
    owner_ = path.empty() ? "" : std::string(path) + '.';
}

Input input(std::string_view name, std::string_view value, std::string_view path) {
    return {.name = std::string(name), .value = std::string(value), .path = std::string(path)};
}

Input input(std::string_view name, Number value, std::string_view path) {
    return input(name, std::to_string(value), path);
}

Input hidden(Input shown) {
    shown.secret = true;
    return shown;
}

} // namespace retroscena
