#include "base/strings.hpp"
#include "games/poetry/poetry.hpp"

namespace retroscena::poetry {

Drill drill(Rng& rng, const Library& library) {
    const bool front = rng.below(2) == 0;
    std::vector<const Poem*> poems;
    for (const Poem& poem : library.poems) {
        if (poem.language == library.language && (front ? poem.front : poem.back)) {
            poems.push_back(&poem);
        }
    }
    const Poem& poem = *rng.pick(poems);
    const std::string door = front ? "front" : "back";
    Command deal{"new", {"poetry", "door=" + door}};
    for (const std::string& line : poem.lines) {
        deal.arguments.push_back("line=" + line);
    }
    // The recital is skipped by an edit, since its answers would spell the password out on the board.
    if (rng.below(2) == 0) {
        const std::size_t line = rng.below(poem.lines.size());
        return {.setup = {deal, {"set", {"answered", std::to_string(line)}}},
                .move = {"reveal", {}},
                .path = "expected",
                .question = message("drill.poetry_reply", message("value." + door), poem.lines[line]),
                .given = {input("door", door), input("lines", poem.lines[line])}};
    }
    const std::string verse = join(poem.lines, " / ");
    return {.setup = {deal},
            .move = {"set", {"answered", std::to_string(poem.lines.size())}},
            .path = "password",
            .question = message("drill.poetry_" + door, verse),
            .given = {input("door", door), input("lines", verse)}};
}

} // namespace retroscena::poetry
