#include "base/rng.hpp"
#include "support/catch.hpp"
#include "ui/line_editor.hpp"

namespace retroscena::ui {
namespace {

LineEditor holding(std::string_view text, std::size_t most_letters = 40) {
    LineEditor editor(most_letters);
    editor.set_text(text);
    return editor;
}

} // namespace

TEST_CASE("the caret moves and deletes by letters and not by bytes") {
    LineEditor editor = holding("città");
    editor.press({.key = Key::backspace});
    CHECK(editor.text() == "citt");
    editor.press({.key = Key::home});
    editor.press({.key = Key::right});
    editor.press({.key = Key::del});
    editor.press({.text = "è"});
    CHECK(editor.text() == "cètt");
    CHECK(editor.caret() == 2);
}

TEST_CASE("an accent that arrives after its letter joins it") {
    LineEditor editor = holding("citta", 5);
    editor.press({.text = "\u0300"});
    CHECK(editor.text() == "città");
    CHECK(editor.caret() == 5);
}

TEST_CASE("typing replaces the selection") {
    LineEditor editor = holding("porta sul retro");
    editor.press({.key = Key::left, .ctrl = true, .shift = true});
    editor.press({.text = "X"});
    CHECK(editor.text() == "porta sul X");
    editor.press({.key = Key::backspace, .ctrl = true});
    editor.press({.key = Key::backspace, .ctrl = true});
    CHECK(editor.text() == "porta ");
    editor.press({.shortcut = 'a', .ctrl = true});
    editor.press({.key = Key::del});
    CHECK(editor.empty());
}

TEST_CASE("a paste becomes one line and never pushes out what follows the caret") {
    LineEditor editor = holding("END", 10);
    editor.press({.key = Key::home});
    editor.press({.shortcut = 'v', .ctrl = true}, " one\r\ntwo\x07 three\n");
    CHECK(editor.text() == "one twoEND");
}

TEST_CASE("Enter and shortcuts are left to the board") {
    LineEditor editor = holding("palla");
    CHECK_FALSE(editor.press({.key = Key::enter}));
    CHECK_FALSE(editor.press({.shortcut = 'z', .ctrl = true}));
    CHECK_FALSE(editor.press({.key = Key::left, .alt = true}));
    CHECK(editor.text() == "palla");
}

TEST_CASE("no run of keys breaks the length cap or strands the caret") {
    const std::vector<std::string> texts{"a", "È", " ", "\u0301", "👍🏽", "\xFF", "\n", "tre parole lunghe"};
    const std::vector keys{Key::left, Key::right, Key::home, Key::end, Key::backspace, Key::del};
    Rng rng(11);
    LineEditor editor(8);
    for (int step = 0; step < 3000; ++step) {
        editor.press(rng.below(2) == 0
                         ? KeyPress{.text = rng.pick(texts)}
                         : KeyPress{.key = rng.pick(keys), .ctrl = rng.below(4) == 0, .shift = rng.below(4) == 0});
        REQUIRE(editor.letters().size() <= 8);
        REQUIRE(editor.selection().second <= editor.letters().size());
        REQUIRE(is_utf8(editor.text()));
    }
}

} // namespace retroscena::ui
