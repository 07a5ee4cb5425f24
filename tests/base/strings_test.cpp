#include "base/rng.hpp"
#include "base/strings.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

using namespace retroscena;
using test::refusal;

TEST_CASE("lines end in any of the three ways") {
    CHECK(join(lines_of("\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive\n"), "|") == "one|two|three||five");
}

TEST_CASE("a number is whole and in range") {
    CHECK(parse_number("12", 1, 12) == 12);
    CHECK(refusal(parse_number("13", 1, 12)) == "13 is out of range: choose from 1 to 12.");
    CHECK(refusal(parse_number("1.5", 1, 12)) == "“1.5” is not a whole number.");
    CHECK_FALSE(parse_number("", 0, 1));
    CHECK_FALSE(parse_number("99999999999999999999999", 0, 1));
}

TEST_CASE("only a near name is suggested") {
    CHECK(closest("gues", {"get", "guess"}) == "guess");
    CHECK(closest("banana", {"get", "guess"}).empty());
}

TEST_CASE("texts fill slots and choose plurals and leave users' text alone") {
    Texts texts;
    REQUIRE(texts.add(R"({"k": {"en": "{1}: {0} {0|letter|letters}", "it": "{1}: {0} {0|lettera|lettere}"}})"));
    CHECK(texts("k", 1, "{0} %s") == "{0} %s: 1 letter");
    texts.speak(Language::italian);
    CHECK(texts("k", 2, message("k", 1, "x")) == "x: 1 lettera: 2 lettere");
    CHECK_FALSE(texts.add(R"({"k": {"en": "again", "it": "ancora"}})"));
    CHECK_FALSE(texts.add(R"({"half": {"en": "only"}})"));
}

TEST_CASE("the generator gives the published SplitMix64 sequence") {
    Rng rng(0);
    CHECK(rng.next() == 0xE220A8397B1DCDAF);
    CHECK(rng.next() == 0x6E789E6AA1B965F4);
}
