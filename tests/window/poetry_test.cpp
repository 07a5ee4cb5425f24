#include "support/catch.hpp"
#include "window/driver.hpp"

using retroscena::test::Driver;

TEST_CASE("poetry is played to the end at the back door with mistakes on the way") {
    Driver app({"--game", "poetry"});
    app.click("poetry.back");
    app.click("poetry.options");
    app.click("poetry.options.lockwood");
    app.wait_for_text("Stands so high");
    CHECK_FALSE(app.view().shows("Huge hooves"));
    CHECK_FALSE(app.view().shows("Shire Horse"));

    app.type("s");
    app.wait_for_text("That is the wrong end of the line.");
    app.type("hOrseHorse\n");
    app.wait_for_text("At the back door we say");
    app.settle();
    const auto shut = app.pixels("poetry.door");

    app.type(", please\n");
    app.wait_for_text("Michael Lockwood");
    app.settle();
    CHECK(app.view().shows(R"(backDoorPassword("horse") = "Horse, please")"));
    CHECK(app.view().shows("170 points"));
    CHECK_FALSE(app.pixels("poetry.door") == shut);

    app.click("poetry.next");
    app.wait_for_text("mistakes 0 of 3");
    CHECK_FALSE(app.view().has("poetry.ending"));
}

TEST_CASE("poetry is finished by mouse alone after a change of door is undone") {
    Driver app({"--game", "poetry"});
    app.click("poetry.options");
    app.click("poetry.options.source.2");
    app.click("poetry.options.lines");
    app.type("Once\nHere");
    app.click("poetry.options.deal");
    app.click("poetry.character.0");
    app.click("poetry.back");
    app.wait_for_text("Ctrl+Z brings it back");
    app.key("ctrl+z");
    app.wait_for_text("line 2 of 2");
    app.click("poetry.character.0");

    for (const char* key : {"key.1", "erase", "capital", "key.1", "key.0", "please", "submit"}) {
        app.click(std::string("poetry.") + key);
    }
    app.wait_for_text("mistakes 1 of 3");
    CHECK(app.view().shows("Oh, please"));
    for (std::size_t letter = 0; letter < std::string_view(", please").size(); ++letter) {
        app.click("poetry.erase");
    }
    app.click("poetry.submit");
    app.wait_for_text("Password: Oh");
}

TEST_CASE("poetry functions are tried on typed text that is never an answer") {
    Driver app({"--game", "poetry"});
    app.click("poetry.try");
    app.type("la CITTà ");
    app.wait_for_text(R"(= "La città, please")");
    CHECK(app.view().shows(R"(= "l")"));
    CHECK(app.view().shows(R"(= "à")"));

    app.key("ctrl+a space Return");
    app.wait_for_text("The text is empty or blank");
    app.key("Escape");
    app.wait_for_text("mistakes 0 of 3");
    CHECK(app.recording().find("\nanswer ") == std::string::npos);
}
