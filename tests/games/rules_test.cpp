#include "base/strings.hpp"
#include "games/combat/protocol.hpp"
#include "games/lingo/marks.hpp"
#include "games/player.hpp"
#include "games/poetry/doors.hpp"
#include "support/catch.hpp"

#include <set>

using namespace retroscena;
using namespace retroscena::test;

namespace {

std::string protocol_output(std::string_view input) {
    combat::Protocol protocol;
    std::string output;
    for (const std::string_view line : lines_of(input)) {
        const auto printed = protocol.feed(line);
        output += printed ? (*printed ? **printed + '\n' : "") : "! " + refusal(printed) + '\n';
    }
    return output;
}

/// Plays the default skirmish, always attacking the first of these foes who is alive.
std::string skirmish_with_order(std::initializer_list<int> order) {
    Player player;
    player.run("new combat");
    for (const int foe : order) {
        while (player.view().text("status") == "playing" && player.view().flag(item("foes", foe, "alive"))) {
            player.run("attack " + std::to_string(foe));
        }
    }
    return player.view().text("status");
}

} // namespace

TEST_CASE("each letter gets as many greens and oranges as both words have of it") {
    Rng rng(1);
    Trace off;
    const Letters alphabet{"A", "B", "C"};
    for (int round = 0; round < 1000; ++round) {
        Letters secret(rng.between(5, 8));
        Letters guess(secret.size());
        std::ranges::generate(secret, [&] { return rng.pick(alphabet); });
        std::ranges::generate(guess, [&] { return rng.pick(alphabet); });
        const std::string marks = lingo::marks(secret, guess, off);
        CAPTURE(secret, guess, marks);
        for (const std::string& letter : alphabet) {
            std::string own;
            for (std::size_t i = 0; i < guess.size(); ++i) {
                REQUIRE((marks[i] == 'G') == (guess[i] == secret[i]));
                own += guess[i] == letter ? marks.substr(i, 1) : "";
            }
            const auto coloured = std::ssize(own) - std::ranges::count(own, 'B');
            REQUIRE(coloured == std::min(std::ranges::count(secret, letter), std::ranges::count(guess, letter)));
            REQUIRE(own.find('Y', own.find('B')) == std::string::npos);
        }
    }
}

TEST_CASE("each miss adds to the guillotine and the last completes it") {
    for (int attempts = 1; attempts <= 12; ++attempts) {
        Player player;
        player.run("new hangman word=z started=true attempts=" + std::to_string(attempts));
        for (int miss = 0; miss < attempts; ++miss) {
            const Number before = player.view().number("stage");
            player.run(std::string("press ") + static_cast<char>('a' + miss));
            REQUIRE(player.view().number("stage") > before);
        }
        CHECK(player.view().number("stage") == 12);
        CHECK(player.view().text("status") == "lost");
    }
}

TEST_CASE("the last guess plays its own cue and then the ending's") {
    Player player;
    player.run("new hangman word=a attempts=1 started=true");
    CHECK(player.run("press a").effects.cues == std::vector{Cue::hit, Cue::victory});
    CHECK(player.run("undo").effects.cues.empty());
    CHECK(player.run("press b").effects.cues == std::vector{Cue::miss, Cue::defeat});
}

TEST_CASE("a seed deals every word of a length once before any comes again") {
    Player player;
    player.run("new lingo seed=42 length=8 list=it");
    std::set<std::string> dealt;
    while (dealt.insert(player.view().text("secret")).second) {
        player.run("next");
    }
    const auto& entries = library().list("it")->entries;
    CHECK(std::ssize(dealt) == std::ranges::count_if(entries, [](const WordEntry& entry) {
              return letters_of(entry.word).size() == 8 && entry.word.find_first_of(" '") == std::string::npos;
          }));
}

TEST_CASE("the four functions count letters and skip every kind of white space") {
    Trace off;
    CHECK(must(poetry::frontDoorResponse("\t\u00A0Stands so high", off)) == "S");
    CHECK(must(poetry::backDoorResponse("la citta\u0300 \u00A0", off)) == "à");
    CHECK(must(poetry::frontDoorPassword("èRBA", off)) == "Èrba");
    CHECK(must(poetry::backDoorPassword("horse", off)) == "Horse, please");
    for (const poetry::DoorFunction& function : poetry::door_functions) {
        CHECK_FALSE(function.call(" \t", off));
    }
}

TEST_CASE("the protocol answers the three examples") {
    CHECK(protocol_output("warrior\nThorin\n100\n15\n8\n5\nstatus\nattack\ndefend 20\nstatus\ndefend 100\n") ==
          "Thorin: 100/100 HP\nThorin attacks for 15 damage\nThorin takes 12 damage\nThorin: 88/100 HP\n"
          "Thorin takes 92 damage\n");
    CHECK(protocol_output("mage\nGandalf\n80\n25\n10\n6\nattack\nuseability\nsetability fire 30\nuseability\n"
                          "setability ice 25\nuseability\ndefend 40\n") ==
          "Gandalf attacks for 50 damage\nNo ability set\nCasts fireball for 30 damage\n"
          "Casts ice shard for 25 damage\nGandalf takes 35 damage\n");
    CHECK(protocol_output("\xEF\xBB\xBF ARCHER\r\n\r\nLegolas\r\n90\r\n18\r\n15\r\n2\r\nAttack\r\nDEFEND\t 24") ==
          "Legolas attacks for 23 damage\nLegolas takes 18 damage\n");
    CHECK(protocol_output("mage\nA\n1\n-1") == "! intelligence: -1 is out of range: choose from 0 to 1000000.\n");
}

TEST_CASE("the choice of targets decides the default skirmish") {
    CHECK(skirmish_with_order({1, 2, 0}) == "won");
    CHECK(skirmish_with_order({0, 1, 2}) == "lost");
}

TEST_CASE("every built-in roster and poem can be dealt") {
    Player player;
    for (const Roster& roster : library().rosters) {
        CHECK(refusal(player.attempt("new combat roster=" + roster.name)).empty());
    }
    for (const Poem& poem : library().poems) {
        CHECK(refusal(player.attempt("new poetry poem=" + poem.name)).empty());
    }
}
