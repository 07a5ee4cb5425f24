#pragma once

#include "desktop/desktop.hpp"
#include "support/display.hpp"
#include "support/fixtures.hpp"

namespace retroscena::bench {

/// The whole program inside this process, on a private display, with its frames under the benchmark's control.
class Rig {
public:
    Rig(int width, int height);

    Session& session() { return session_; }
    shell::Window& window() { return *window_; }
    Desktop& desktop() { return desktop_; }

    /// As tabs, behind those of the default layout.
    void open_every_panel();

    /// Gives every board and tool a cell of a grid, so that all are in sight at once.
    void show_every_panel();

    /// Opens the workbench's history, as a recording.
    void open(const Workbench& bench);

    /// Builds and draws a frame. Returns the processor time of the building, in milliseconds.
    double frame();

    /// Makes frames until nothing moves.
    void settle();

private:
    test::TempDir data_;
    test::Display display_;
    Texts texts_;
    std::unique_ptr<shell::Platform> platform_;
    std::unique_ptr<shell::Window> window_;
    Session session_;
    Desktop desktop_;
};

/// A way of playing that can go on for ever, one step at a time. The same position always gets the same command.
struct Habit {
    std::string_view name;
    std::string_view deal;
    Command (*move)(const View& view);
    bool one_round = false;

    [[nodiscard]] Command next(const Table& table) const;

    /// Deals, and plays until that many steps have been added.
    void play(Workbench& bench, int steps) const;
};

/// One for each game, and one that never ends its round.
std::span<const Habit> habits();

} // namespace retroscena::bench
