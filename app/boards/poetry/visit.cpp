#include "boards/poetry/visit.hpp"

#include "base/strings.hpp"
#include "games/poetry/doors.hpp"

#include <algorithm>
#include <span>

namespace retroscena::poetry {
namespace {

/// Only white space and punctuation lie beyond the response, so it is the first of its kind from that end.
Verse cut_around(const std::string& response, std::string_view line, bool from_back) {
    const Letters letters = letters_of(trimmed(line));
    const auto found = from_back ? std::find(letters.rbegin(), letters.rend(), response).base() - 1
                                 : std::ranges::find(letters, response);
    return {join(std::span(letters.begin(), found)), response, join(std::span(found + 1, letters.end()))};
}

std::string call_as_code(const DoorFunction& function, std::string_view argument, std::string_view result) {
    return std::string(function.name) + "(" + literal(argument) + ") = " + literal(result);
}

} // namespace

Visit::Visit(const View& view)
    : back(view.text("door") == "back"), won(view.text("status") == "won"), over(won || view.text("status") == "lost"),
      line_count(static_cast<int>(view.number("lines"))), answered(static_cast<int>(view.number("answered"))),
      mistakes(static_cast<int>(view.number("mistakes"))), line(letters_of(view.text("line"))),
      verdict(view.text("verdict")), password(view.text("password")), title(view.text("title")),
      author(view.text("author")) {
    const DoorFunction& respond = door_functions[back ? 2 : 0];
    Trace off;
    std::string letters;
    for (int index = 0; index < (over ? line_count : answered); ++index) {
        const std::string recited = view.text(item("lines", index));
        const std::string heard = view.text("punctuation") == "skip" ? without_end_punctuation(recited) : recited;
        // The game lets no blank line into a poem.
        const std::string response = respond.call(heard, off).value();
        verses.push_back(cut_around(response, recited, back));
        letters += response;
        call = call_as_code(respond, heard, response);
        call_path = item("letters", index);
    }
    if (over) {
        call = call_as_code(door_functions[back ? 3 : 1], letters, password);
        call_path = "password";
    }
}

std::string Visit::spelling() const {
    Letters letters(verses.size());
    std::ranges::transform(verses, letters.begin(), &Verse::letter);
    return join(letters, ", ");
}

std::vector<Trial> try_functions(std::string_view text) {
    std::vector<Trial> trials;
    for (const DoorFunction& function : door_functions) {
        Trace trace = Trace::switched_on();
        Trial trial{.name = function.name, .result = function.call(text, trace)};
        for (const Note& note : trace.notes()) {
            if (!note.figure.strips.empty()) {
                trial.figure = note.figure;
            }
        }
        trials.push_back(std::move(trial));
    }
    return trials;
}

std::string literal(std::string_view text) {
    std::string code = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\' || byte == '\t') {
            code += '\\';
        }
        code += byte == '\t' ? 't' : byte;
    }
    return code + '"';
}

} // namespace retroscena::poetry
