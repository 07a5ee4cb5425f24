// Seeded random keys, clicks, drags and resizes on the real window, whose ImGui keeps its assertions.
// RETROSCENA_MONKEY=COUNT makes a longer run, and RETROSCENA_MONKEY_SEED another one.
#include "base/rng.hpp"
#include "support/catch.hpp"
#include "window/driver.hpp"

#include <algorithm>
#include <cstdlib>

using namespace retroscena;
using namespace retroscena::test;

namespace {

int number_from_environment(const char* name, int usual) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoi(text) : usual;
}

/// Anything on screen but what leads to Quit or to the class screen's own window.
Point somewhere(Rng& rng, const View& view) {
    std::vector<Area> areas;
    for (const auto& [name, area] : view.anchors) {
        const bool leaves = name == "menu.file" || name == "menu.help" || name == "menu.all" || name == "bar.present" ||
                            name.starts_with("class.") || name == "full_screen";
        if (!leaves && area.y + area.height <= view.height && area.x + area.width <= view.width) {
            areas.push_back(area);
        }
    }
    return rng.pick(areas).at({rng.between(2, 8) / 10.0, rng.between(2, 8) / 10.0});
}

void act(Driver& app, Rng& rng, const View& view) {
    static const std::vector<std::string> keys{"Return", "Return", "Escape", "Escape", "BackSpace", "Tab",    "Down",
                                               "Next",   "Next",   "Prior",  "ctrl+z", "ctrl+y",    "ctrl+n", "ctrl+l",
                                               "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+4", "ctrl+plus", "ctrl+0", "ctrl+0",
                                               "F3",     "F3",     "F4",     "F9 F9"};
    static const std::vector<std::string> words{"porta\n", "quaderno\n", "-ae", "zxq", "1", "%s##{0}", "città", ">."};
    const std::size_t choice = rng.below(40);
    if (choice == 0) {
        app.resize(rng.between(640, 1280), rng.between(420, 720));
    } else if (choice < 6) {
        app.type(rng.pick(words));
    } else if (choice < 14) {
        app.key(rng.pick(keys));
    } else {
        app.move_to(somewhere(rng, view));
        app.press();
        if (choice < 19) {
            app.move_to(somewhere(rng, view));
        }
        app.release();
    }
}

} // namespace

TEST_CASE("a monkey cannot crash the window or lose a board") {
    const TempDir home;
    Rng rng(number_from_environment("RETROSCENA_MONKEY_SEED", 1));
    Driver app({"--size", "1280x720"}, {{"HOME", home.path()}});
    for (int count = number_from_environment("RETROSCENA_MONKEY", 300); count > 0; --count) {
        const View view = app.view();
        // The file browser could write anywhere, so it is put away.
        if (view.has("panel:files")) {
            app.key("Escape Escape F3");
        } else {
            act(app, rng, view);
        }
    }
    app.key("Escape Escape ctrl+0 F3 ctrl+4");
    app.wait_for_anchor("panel:combat");
    CHECK(app.close() == 0);
}
