#include "boards/combat/arena.hpp"
#include "boards/poetry/visit.hpp"
#include "engine/explain.hpp"
#include "games/combat/combat.hpp"
#include "games/poetry/poetry.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

using namespace retroscena;
using test::must;

TEST_CASE("a visit picks out the response inside punctuation and shows no line to come") {
    const Game game = poetry::game();
    const Library library;
    Table table(game);
    must(table.deal({{"seed", "1"}, {"door", "back"}, {"line", " «Là, in città!» "}, {"line", "hidden"}}, library));
    must(table.play({"answer", {"a"}}, library, false));

    const poetry::Visit visit(table.view(Viewer::player));
    REQUIRE(visit.verses.size() == 1);
    CHECK(visit.verses[0].before == "«Là, in citt");
    CHECK(visit.verses[0].letter == "à");
    CHECK(visit.verses[0].after == "!»");
    CHECK(visit.call == R"(backDoorResponse(" Là, in città ") = "à")");
}

TEST_CASE("a forecast follows a slider and agrees with the game") {
    const Game game = combat::game();
    const Library library;
    Table table(game);
    must(table.deal({{"seed", "1"}, {"hero", "mage:M:80:25:10"}, {"foe", "archer:A:90:18:15"}}, library));
    for (const char* evasion : {"10", "11"}) {
        must(table.preview("foes[0].evasion", evasion));
        const combat::Arena arena(table);
        const combat::Forecast forecast(arena, {}, library);
        CHECK(forecast.taken == arena.foes[0].would_take);
        CHECK(with_numbers(forecast.workings[1].note.formula) == std::string(evasion) + " > 10");
        CHECK(forecast.reach > forecast.received);
    }
}

TEST_CASE("the combat log is bounded and an edit does not repeat it") {
    const Game game = combat::game();
    const Library library;
    Table table(game);
    must(table.deal({{"seed", "1"}, {"hero", "warrior:W:100:15:8"}}, library));
    must(table.play({"defend", {"20"}}, library, false));
    must(table.edit("heroes[0].armor", "3"));
    CHECK(combat::recent_log(table, 5).size() == 1);

    for (int step = 0; step < 20; ++step) {
        must(table.play({"status", {}}, library, false));
    }
    const auto log = combat::recent_log(table, 5);
    REQUIRE(log.size() == 5);
    CHECK(log.front().place == table.here());
}
