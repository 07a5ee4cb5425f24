#include "panels/lesson/stage.hpp"
#include "panels/practice/questions.hpp"
#include "panels/scripted.hpp"
#include "support/catch.hpp"

namespace retroscena::practice {
namespace {

TEST_CASE("every game's questions can be asked in full and answered and the user's round comes back") {
    test::Scripted own("new lingo word=PORTA\nguess PALLA");
    own.session.speak(GENERATE(Language::english, Language::italian));
    const auto journal = own.session.bench().journal();
    std::vector<const Game*> games;
    for (const Game& game : catalogue()) {
        games.push_back(&game);
    }
    Rng rng(3);
    constexpr int count = 12;
    const std::string text = lesson::text_of(questions(own.session.bench(), games, count, rng, own.words));
    {
        lesson::Stage stage(own.session, test::must(lesson::player_for(own.session, text, "practice")));
        for (int number = 0; number < count; ++number) {
            CAPTURE(stage.narration(Viewer::terminal));
            REQUIRE(stage.player().question() != nullptr);
            CHECK(own.session.active_game() == games[number % games.size()]->name);
            CHECK(stage.narration(Viewer::player).find(mask) == std::string::npos);

            // The pupil looks ahead on a copy of the boards, and gets the first question wrong.
            const lesson::Page& next = stage.player().lesson().pages[stage.player().index() + 1];
            Workbench ahead = own.session.bench();
            test::must(ahead.run(next.moves.front().usual.value));
            const View after = test::must(ahead.active())->view(Viewer::terminal);
            stage.answer().text = number == 0 ? "?" : after.text(stage.player().page().question.value);
            stage.forward();
            CHECK(own.session.attention().question);
            stage.forward();
        }
        CHECK(stage.player().tally() == std::pair(count - 1, count));
    }
    CHECK(own.session.bench().journal() == journal);
}

} // namespace
} // namespace retroscena::practice
