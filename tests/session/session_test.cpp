#include "engine/recording.hpp"
#include "games/player.hpp"
#include "session/session.hpp"
#include "store/files.hpp"
#include "support/catch.hpp"

using namespace retroscena;
using namespace retroscena::test;

namespace {

struct Window {
    TempDir dir;
    Texts words = texts();
    std::uint64_t starts = 0;
    std::unique_ptr<Session> session = start();
    double now = 0;

    std::unique_ptr<Session> start(Settings settings = {}) {
        return std::make_unique<Session>(words, SessionSetup{.catalogue = catalogue(),
                                                             .library = library(),
                                                             .settings = std::move(settings),
                                                             .data_dir = dir.path(),
                                                             .record = dir / "record",
                                                             .entropy = ++starts,
                                                             .today = 20260314});
    }

    void run(std::string_view line) const { must(session->run(must(parse_command(line)))); }
    [[nodiscard]] std::string get(std::string_view path) const {
        return session->active().view(Viewer::terminal).text(path);
    }
    [[nodiscard]] std::size_t stored() const { return must(session->scores().best()).size(); }

    void pass(int seconds, bool counting = true, const std::function<void()>& last_chance = {}) {
        session->tick(now, counting);
        for (int second = 0; second < seconds; ++second) {
            session->tick(now += 1, counting, last_chance);
        }
    }
};

} // namespace

TEST_CASE_METHOD(Window, "the clock runs only once touched and while the game is seen and not paused") {
    pass(5);
    CHECK(get("time_left") == "30");
    session->clock().touch();
    pass(2);
    CHECK(session->view("lingo", Viewer::player)->text("time_left") == "28");
    pass(5, false);
    session->activate("hangman");
    pass(5);
    session->activate("lingo");
    session->clock().set_paused(true);
    pass(5);
    CHECK(get("time_left") == "28");
    CHECK_FALSE(session->tick(now, true));
}

TEST_CASE_METHOD(Window, "seeking is silent and holds the clock until the next move") {
    run("guess aaaaa");
    session->requests().sounds.clear();
    run("undo");
    pass(5);
    CHECK(get("time_left") == "30");
    CHECK(session->requests().sounds.empty());
    CHECK_FALSE(session->arrival("lingo").live);
    run("guess bbbbb");
    pass(5);
    CHECK(get("time_left") == "25");
}

TEST_CASE_METHOD(Window, "a board's last chance takes the place of a time-out") {
    run("new lingo word=banco timer=2");
    pass(2, true, [&] { run("guess barca"); });
    CHECK(get("rows[0].text") == "BARCA");
    pass(2);
    CHECK(get("rows") == "2");
    CHECK(get("rows[1].text").empty());
}

TEST_CASE_METHOD(Window, "a round is stored once under the player's name and a lesson's never") {
    session->settings().choose_player("Zoë");
    run("new lingo word=banco");
    run("guess banco");
    run("undo");
    run("guess banco");
    REQUIRE(stored() == 1);
    CHECK(must(session->scores().best())[0].player == "Zoë");
    CHECK(must(session->scores().best())[0].id == session->stored_id("lingo"));

    session->borrow(session->bench().cleared());
    run("new lingo word=porta");
    run("guess porta");
    session->give_back();
    CHECK(stored() == 1);
    CHECK(get("secret") == "BANCO");
}

TEST_CASE_METHOD(Window, "a score that the disk refuses is stored with the next") {
    std::filesystem::create_directory(dir / "scores.sqlite");
    run("new lingo word=banco");
    run("guess banco");
    CHECK(session->requests().announcements.back().text.key == "session.score_waits");
    std::filesystem::remove(dir / "scores.sqlite");
    run("new lingo word=porta");
    run("guess porta");
    CHECK(stored() == 2);
}

TEST_CASE_METHOD(Window, "the record file always replays to the open work") {
    run("new lingo word=banco timer=2");
    pass(3);
    run("guess barca");
    pass(1);
    session->finish(true);
    CHECK(must(read_file(dir / "record")) == recording_of(session->bench()));
    CHECK(recording_of(session->bench()).ends_with("wait 3000\nguess barca\nwait 1000\n"));
}

TEST_CASE_METHOD(Window, "interrupted rounds are offered back and still count") {
    run("new lingo word=banco dealt=true");
    run("guess barca");
    CHECK_FALSE(start()->has_interrupted()); // Its window is still open.

    session.reset();
    session = start();
    REQUIRE(session->has_interrupted());
    session->answer_interrupted(true);
    CHECK(get("hint") == "BA.C.");
    run("guess banco");
    CHECK_FALSE(must(session->scores().best()).at(0).assisted);

    run("next");
    run("guess barca");
    session->finish(true);
    session.reset();
    CHECK_FALSE(start()->has_interrupted());
}

TEST_CASE_METHOD(Window, "closing on purpose during a lesson interrupts nothing") {
    run("new lingo word=banco");
    run("guess barca");
    session->borrow(session->bench().cleared());
    must(session->finish(true));
    session->give_back(); // As the lesson does when it is destroyed.
    session.reset();
    CHECK_FALSE(start()->has_interrupted());
}

TEST_CASE_METHOD(Window, "closing says how many scores the disk never took") {
    std::filesystem::create_directory(dir / "scores.sqlite");
    run("new lingo word=porta");
    run("guess porta");
    CHECK_THAT(test::texts().say(session->finish(true).error()), includes("1 score was not stored."));
}

TEST_CASE_METHOD(Window, "an opened recording stays unscored through a crash") {
    must(write_file(dir / "half", "new lingo word=banco\nguess barca\n"));
    must(session->open_recording(dir / "half"));
    CHECK(session->active_game() == "lingo");
    CHECK(session->table("combat").has_round());
    for (int crash = 0; crash < 2; ++crash) {
        session.reset();
        session = start();
        session->answer_interrupted(true);
    }
    run("guess banco");
    CHECK(stored() == 0);
    CHECK(must(read_file(dir / "record.earlier-1")).starts_with(recording_header));
}

TEST_CASE_METHOD(Window, "trying a value out or typing a secret is help") {
    session->activate("poetry");
    must(session->preview("answered", "0"));
    CHECK(get("assisted") == "false");
    must(session->preview("answered", "2"));
    session->end_preview();
    CHECK(get("assisted") == "true");

    must(session->deal("lingo", {{"word", "banco"}, {"dealt", "true"}}));
    CHECK(get("assisted") == "true");
}

TEST_CASE_METHOD(Window, "a change of language deals again only what nobody has touched") {
    run("guess aaaaa");
    session->speak(Language::italian);
    CHECK(session->active_game() == "lingo");
    CHECK(get("rows") == "1");
    CHECK(session->table("hangman").round().dealt.text("list") == "it");
    CHECK(session->table("combat").timeline().size() == 1);
}

TEST_CASE_METHOD(Window, "each game's secret is shown and hidden by itself") {
    session->show_secret(true);
    session->show_secret(false);
    session->activate("hangman");
    session->show_secret(true);
    session->activate("lingo");
    CHECK(session->view("lingo", session->viewer())->text("secret") == mask);
}

TEST_CASE_METHOD(Window, "settings of a round are remembered and its secret is not") {
    must(session->deal("hangman", {{"attempts", "3"}, {"word", "re"}, {"seed", "5"}}));
    session = start(session->settings());
    CHECK(session->active_game() == "hangman");
    CHECK(get("attempts") == "3");
    CHECK(get("assisted") == "false");
    CHECK(session->view("poetry", Viewer::player)->text("seed") == "20260314");
}
