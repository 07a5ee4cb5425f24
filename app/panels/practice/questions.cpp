#include "panels/practice/questions.hpp"

#include <algorithm>

namespace retroscena::practice {
namespace {

/// A small library may hold fewer different questions than are wanted, so the search for a new one has an end.
constexpr int most_tries = 10;

lesson::Prose prose(Texts& texts, const Message& what) {
    lesson::Prose both;
    for (const Language language : lesson::languages) {
        texts.speak(language);
        both.written_in(language) = texts.say(what);
    }
    return both;
}

View view_after(Workbench bench, const std::vector<Command>& commands) {
    for (const Command& command : commands) {
        bench.replay(command);
    }
    return bench.active().value()->view(Viewer::terminal);
}

/// The same round, stopped at one of its lines to ask for the reply to that.
Drill about_one_line(Drill drill, const Workbench& empty, Rng& rng) {
    const Number lines = view_after(empty, drill.setup).number("lines");
    drill.setup.push_back({"set", {"answered", std::to_string(rng.below(lines))}});
    const View view = view_after(empty, drill.setup);
    return {.setup = drill.setup,
            .move = {"reveal"},
            .path = "expected",
            .question = message("practice.reply", message("value." + view.text("door")), view.text("line"))};
}

struct Exercise {
    Drill drill;
    bool exact = false;
};

Exercise exercise_for(const Game& game, const Workbench& empty, Rng& rng) {
    Drill drill = game.drill(rng, empty.library());
    const View start = view_after(empty, drill.setup);
    if (const Field* asked = start.find(drill.path); asked == nullptr || !asked->secret) {
        return {drill};
    }
    if (start.find("expected") != nullptr && rng.below(2) == 0) {
        return {about_one_line(drill, empty, rng)};
    }
    // No move shows a secret, and the board must not show it early: the class works it out, then it is revealed.
    drill.setup.push_back(std::exchange(drill.move, {"reveal"}));
    return {drill, true};
}

std::vector<lesson::Move> moves_of(const std::vector<Command>& commands) {
    std::vector<lesson::Move> moves(commands.size());
    std::ranges::transform(commands, moves.begin(), [](const Command& command) { return lesson::Move{{command}}; });
    return moves;
}

} // namespace

lesson::Lesson questions(const Workbench& model, std::span<const Game* const> games, int count, Rng& rng, Texts texts) {
    const Workbench empty = model.cleared();
    lesson::Lesson made{.title = prose(texts, message("panel.practice")), .aim = prose(texts, message("practice.aim"))};
    std::vector<Message> asked;
    for (int number = 1; number <= count; ++number) {
        const Game& game = *games[(number - 1) % games.size()];
        Exercise next = exercise_for(game, empty, rng);
        for (int tries = 1; tries < most_tries && std::ranges::count(asked, next.drill.question) > 0; ++tries) {
            next = exercise_for(game, empty, rng);
        }
        const Drill& drill = next.drill;
        asked.push_back(drill.question);
        made.pages.push_back({.moves = moves_of(drill.setup),
                              .narration = prose(texts, message("practice.question", number, count, drill.question)),
                              .question = {drill.path},
                              .exact = next.exact});
        made.pages.push_back({.moves = moves_of({drill.move}),
                              .narration = prose(texts, message(number < count ? "practice.go_on" : "practice.done")),
                              .highlights = {{drill.path}}});
    }
    return made;
}

} // namespace retroscena::practice
