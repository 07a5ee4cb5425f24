#include "bench/rig.hpp"

#include "engine/recording.hpp"
#include "games/catalogue.hpp"
#include "store/builtin.hpp"
#include "store/files.hpp"

#include <cstdlib>

namespace retroscena::bench {
namespace {

SessionSetup setup_in(const std::filesystem::path& data_dir) {
    SessionSetup setup{.catalogue = catalogue(),
                       .library = test::must(load_builtin_library(Language::english)),
                       .data_dir = data_dir,
                       .seed = 1};
    setup.settings.tour_dismissed = true;
    return setup;
}

Command guess_a_word(const View& view) {
    constexpr std::array words{"crane", "moist", "bulky", "porch", "fudge", "wives"};
    return {"guess", {words[view.number("rows") % words.size()]}};
}

Command try_a_letter(const View& view) {
    const std::string_view letters = "ETAOINSRHLDCUMFPGWYBVKXJQZ";
    const char untried = letters.at(letters.find_first_not_of(view.text("tried")));
    return {"press", {view.flag("started") ? std::string{untried} : "-"}};
}

Command answer_the_guard(const View& view) {
    const bool recited = view.number("answered") == view.number("lines");
    return recited ? Command{"password", {view.text("password")}} : Command{"answer", {view.text("expected")}};
}

Command attack(const View& /*view*/) {
    return {"attack"};
}

Command edit_health(const View& view) {
    return {"set", {"heroes[0].health", std::to_string(view.number("heroes[0].health") % 100 + 1)}};
}

} // namespace

Rig::Rig(int width, int height)
    : display_(width, height), texts_(test::texts()), platform_(test::must(shell::Platform::start())),
      window_(
          test::must(shell::Window::open(*platform_, texts_, {.title = "Bench", .width = width, .height = height}))),
      session_(texts_, setup_in(data_.path())), desktop_(session_, *platform_, *window_, {.mute = true}) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    settle();
}

void Rig::open_every_panel() {
    dock::PanelIds in_front = dock::open_panels(desktop_.layout());
    std::erase_if(in_front, [this](const std::string& panel) { return !dock::is_visible(desktop_.layout(), panel); });
    for (const dock::PanelIds& panels : {desktop_.panel_ids(), in_front}) {
        std::ranges::for_each(panels, [this](const std::string& panel) { session_.show_panel(panel); });
    }
    settle();
}

void Rig::show_every_panel() {
    constexpr std::size_t per_row = 5;
    const dock::PanelIds panels = desktop_.panel_ids();
    std::vector<dock::Node> rows((panels.size() + per_row - 1) / per_row);
    for (std::size_t index = 0; index < panels.size(); ++index) {
        rows[index / per_row].children.push_back(dock::tabs({panels[index]}));
    }
    desktop_.layout() = {dock::column(rows)};
    dock::tidy(desktop_.layout());
    settle();
    for (const std::string& panel : panels) {
        if (!dock::is_visible(desktop_.layout(), panel)) {
            throw std::runtime_error("the panel " + panel + " is not in sight");
        }
    }
}

void Rig::open(const Workbench& bench) {
    test::must(write_file(data_ / "played.retroscena", recording_of(bench)));
    test::must(session_.open_recording(data_ / "played.retroscena"));
    settle();
}

double Rig::frame() {
    desktop_.frame();
    return desktop_.statistics().build_seconds * 1000;
}

void Rig::settle() {
    frame();
    test::wait_until("the window to stand still", [this] {
        frame();
        return !window_->ui().animating();
    });
}

Command Habit::next(const Table& table) const {
    return is_over(table.status()) ? Command{"next"} : move(table.view(Viewer::terminal));
}

void Habit::play(Workbench& bench, int steps) const {
    test::must(bench.run(test::must(parse_command(deal))));
    for (int step = 1; step < steps; ++step) {
        test::must(bench.run(next(*test::must(bench.active()))));
    }
}

std::span<const Habit> habits() {
    static constexpr std::array<Habit, 5> all{{{"Lingo", "new lingo seed=1 length=5", guess_a_word},
                                               {"hangman", "new hangman seed=1", try_a_letter},
                                               {"poetry", "new poetry seed=1", answer_the_guard},
                                               {"skirmish", "new combat seed=1", attack},
                                               {"one round of edits", "new combat seed=1", edit_health, true}}};
    return all;
}

} // namespace retroscena::bench
