#include "panels/why/answer.hpp"

#include "base/letters.hpp"
#include "base/strings.hpp"
#include "base/texts.hpp"
#include "panels/inspector/field_text.hpp"

#include <algorithm>

namespace retroscena::why {
namespace {

/// How much there is to learn from an explanation.
int richness(const Explanation& why) {
    // A line of a log, or a whole list, gathers the notes of the numbers behind it and would always outweigh them.
    if (why.field.type == Field::Type::list || !why.field.wording.arguments.empty()) {
        return 0;
    }
    int points = why.field.source == Field::Source::derived ? 2 : 0;
    for (const Note& note : why.notes) {
        points += 1 + (note.formula.empty() ? 0 : 2) + (note.figure.strips.empty() ? 0 : 3);
    }
    return points;
}

/// The last note whose result is the value, or a number that the value's sentence quotes.
const Note* giver_of(const Explanation& why) {
    const auto gives_it = [&](const Note& note) {
        return !note.result.name.empty() &&
               (note.result.value == why.field.value ||
                std::ranges::count(why.field.wording.arguments, note.result.value, &Message::literal) > 0);
    };
    const auto giver = std::find_if(why.notes.rbegin(), why.notes.rend(), gives_it);
    return giver == why.notes.rend() || why.field.masked ? nullptr : &*giver;
}

std::optional<Explanation> most_telling(const Table& table, Viewer viewer) {
    const std::optional<View> before = view_before(table, viewer);
    if (!before) {
        return std::nullopt;
    }
    const View view = table.view(viewer);
    const std::vector<Change> changes = telling_changes(*before, view);
    std::optional<Explanation> best;
    for (const Field& field : view.fields) {
        // A move that changed nothing may still have reported the same thing again.
        const bool candidate = changes.empty() ? field.source == Field::Source::reported && !field.secret
                                               : std::ranges::count(changes, field.path, &Change::path) > 0;
        if (!candidate) {
            continue;
        }
        auto why = explain(table, table.here(), field.path, viewer);
        if (why && why->origin.value_or(table.here()) == table.here() && (!best || richness(*why) > richness(*best))) {
            best = std::move(*why);
        }
    }
    return best ? best : explain(table, table.here(), "step", viewer).value();
}

/// The last figure, if its first strip is a row of marks.
const Note* marked_figure(const Explanation& why) {
    const auto note = std::find_if(why.notes.rbegin(), why.notes.rend(),
                                   [](const Note& each) { return !each.figure.strips.empty(); });
    if (note == why.notes.rend() || note->figure.indexed || why.part >= std::ssize(note->figure.strips[0].cells)) {
        return nullptr;
    }
    return &*note;
}

Message colour_of(Figure::Tone tone) {
    switch (tone) {
    case Figure::Tone::right: return message("why.green");
    case Figure::Tone::elsewhere: return message("why.orange");
    case Figure::Tone::wrong: return message("why.red");
    default: return message("why.blue");
    }
}

Message heading_of(const Explanation& why, const View& view, const Texts& texts) {
    const Field& field = why.field;
    const std::string owner = excerpt(owner_of(view, field.path));
    const std::string label = label_in_words(field, texts);
    const Message subject = owner.empty() ? message("why.subject", label) : message("why.subject_of", label, owner);
    if (const Note* drawn = marked_figure(why)) {
        if (why.part < 0) {
            return message("why.ask_row", owner);
        }
        const Figure::Cell& cell = drawn->figure.strips[0].cells[why.part];
        return message("why.ask_tile", cell.letter, why.part + 1, owner, colour_of(cell.tone));
    }
    if (field.masked) {
        return message("why.ask_masked", subject);
    }
    if (why.part >= 0) {
        return message("why.ask_letter", subject, visible(letters_of(field.value)[why.part]), why.part + 1);
    }
    if (field.type == Field::Type::list) {
        return message("why.ask_list", subject, field.value);
    }
    if (!field.wording.arguments.empty()) {
        return message("why.ask_sentence", field.wording);
    }
    const std::string value = value_in_words(field, texts);
    if (value.empty()) {
        return message("why.ask_empty", subject);
    }
    return message(field.type == Field::Type::number ? "why.ask_number" : "why.ask_text", subject, value);
}

/// Puts the notes of one explanation into words.
class Writer {
public:
    Writer(const Table& table, const Explanation& why, Viewer viewer, const Texts& texts)
        : table_(table), why_(why), texts_(texts), inputs_(table.view(why.inputs_at, viewer)),
          masked_(table.masks(why.asked, viewer)) {}

    [[nodiscard]] std::vector<Passage> working() const {
        std::vector<Passage> passages;
        passages.reserve(why_.notes.size());
        for (const Note& note : why_.notes) {
            passages.push_back(passage(note));
        }
        return passages;
    }

    /// What was found about the letter in question, or else the note that gave the value.
    [[nodiscard]] std::vector<Passage> conclusion() const {
        constexpr std::size_t short_working = 2;
        std::vector<Passage> passages;
        for (const Note& note : why_.notes) {
            if (why_.part >= 0 && note.part == why_.part) {
                passages.push_back(passage(note));
            }
        }
        if (const Note* drawn = marked_figure(why_); drawn != nullptr && !passages.empty()) {
            add_figure(passages.back(), drawn->figure);
        }
        if (const Note* giver = giver_of(why_);
            giver != nullptr && passages.empty() && why_.notes.size() > short_working) {
            passages.push_back(passage(*giver));
            borrow_figure(passages.back(), *giver);
        }
        return passages;
    }

private:
    [[nodiscard]] std::string label(const Input& value) const { return texts_("name." + value.name); }

    [[nodiscard]] Piece link(std::string text, const Input& value) const {
        Piece piece{std::move(text)};
        const bool asks_again = value.path == why_.field.path && why_.inputs_at == why_.asked;
        if (why_.source_of(value) != nullptr) {
            piece.note = value.note;
        } else if (inputs_.find(value.path) != nullptr && !asks_again) {
            const bool present = why_.inputs_at == table_.here();
            piece.question = {std::string(table_.game().name), value.path,
                              present ? std::nullopt : std::optional(why_.inputs_at)};
        }
        return piece;
    }

    [[nodiscard]] std::string result_of(const Note& note) const {
        const std::string& value = note.result.value;
        if (!note.formula.empty() && (value == "true" || value == "false")) {
            return texts_("value." + value);
        }
        return value.empty() ? texts_("inspector.empty") : value_in_words({.value = value}, texts_);
    }

    void add_figure(Passage& passage, const Figure& figure) const {
        passage.figure = figure;
        if (masked_ && std::ranges::any_of(figure.strips, &Figure::Strip::secret)) {
            passage.remarks.push_back(texts_("why.arrows_masked"));
        }
    }

    /// A conclusion stands alone, so it shows the figure in which its input was found.
    void borrow_figure(Passage& passage, const Note& note) const {
        for (const Input& value : note.inputs) {
            if (const Note* source = why_.source_of(value); source != nullptr && passage.figure.strips.empty()) {
                add_figure(passage, source->figure);
            }
        }
    }

    void add_working(Passage& passage, const Note& note) const {
        passage.name = label(note.result);
        for (const Input& piece : note.formula) {
            passage.formula.push_back(piece.name.empty() ? Piece{piece.value} : link(label(piece), piece));
        }
        passage.numbers = note.formula.size() > 1 ? with_numbers(note.formula) : "";
        passage.result = result_of(note);
    }

    [[nodiscard]] Passage passage(const Note& note) const {
        Passage passage{.note = note.id,
                        .words = texts_.say(note.words()),
                        .other_part = why_.part >= 0 && note.part >= 0 && note.part != why_.part};
        if (!note.result.name.empty()) {
            add_working(passage, note);
        }
        for (const Input& value : note.inputs) {
            if (Piece piece = link(label(value), value); note.formula.empty() && piece.is_link()) {
                passage.inputs.push_back(std::move(piece));
            }
        }
        for (const Message& remark : note.remarks) {
            passage.remarks.push_back(texts_.say(remark));
        }
        add_figure(passage, note.figure);
        return passage;
    }

    const Table& table_;
    const Explanation& why_;
    const Texts& texts_;
    View inputs_;
    bool masked_;
};

std::optional<Explanation> explanation_asked(const Table& table, const std::optional<Question>& question,
                                             Viewer viewer) {
    if (!question || question->game != table.game().name) {
        return std::nullopt;
    }
    const bool fixed = question->place && table.timeline().has(*question->place);
    auto why = explain(table, fixed ? *question->place : table.here(), question->path, viewer);
    return why ? std::optional(std::move(*why)) : std::nullopt;
}

} // namespace

std::optional<Answer> answer(const Table& table, const std::optional<Question>& question, Viewer viewer,
                             const Texts& texts) {
    std::optional<Explanation> why = explanation_asked(table, question, viewer);
    const bool asked = why.has_value();
    if (!asked) {
        why = most_telling(table, viewer);
    }
    if (!why) {
        return std::nullopt;
    }
    const Timeline& timeline = table.timeline();
    const Writer writer(table, *why, viewer, texts);
    return Answer{.question = asked ? *question : Question{std::string(table.game().name), why->field.path},
                  .explanation = *why,
                  .chosen_for_user = !asked,
                  .of_other_step = timeline.home_of(why->asked) != timeline.home_of(table.here()),
                  .heading = texts.say(heading_of(*why, table.view(why->asked, viewer), texts)),
                  .conclusion = writer.conclusion(),
                  .working = writer.working()};
}

std::vector<Command> way_to(const Timeline& timeline, Place place) {
    const Command seek{"seek", {std::to_string(place.step)}};
    const Place along_this_line{timeline.here().line, place.step};
    if (timeline.has(along_this_line) && timeline.home_of(along_this_line) == timeline.home_of(place)) {
        return {seek};
    }
    return {{"branch", {std::to_string(place.line)}}, seek};
}

bool Trail::can_go(int direction) const {
    return index_ + direction >= 0 && index_ + direction < std::ssize(questions_);
}

void Trail::visit(const std::optional<Question>& question) {
    constexpr int longest = 200;
    if (question == present()) {
        return;
    }
    questions_.resize(index_ + 1);
    if (std::ssize(questions_) == longest) {
        questions_.erase(questions_.begin());
    }
    index_ = static_cast<int>(questions_.size());
    questions_.push_back(question);
}

} // namespace retroscena::why
