#include "shell/loop.hpp"

#include "shell/probe.hpp"

#include <GLFW/glfw3.h>

#include <tuple>

namespace retroscena::shell {
namespace {

/// A little under a sixtieth of a second, so that where there is a monitor to wait for, it sets the pace.
constexpr double frame_seconds = 0.016;

} // namespace

Message describe(Wake reason) {
    switch (reason) {
    case Wake::input: return message("shell.wake.input");
    case Wake::window: return message("shell.wake.window");
    case Wake::animation: return message("shell.wake.animation");
    case Wake::timer: return message("shell.wake.timer");
    case Wake::thread: break;
    }
    return message("shell.wake.thread");
}

Loop::Loop(Platform& platform)
    : platform_(platform), probe_(probe_path()), signals_(probe_.has_value(), glfwPostEmptyEvent) {}

void Loop::wake() {
    woken_ = true;
    glfwPostEmptyEvent();
}

bool Loop::next() {
    follow_up_ = inputs() != inputs_seen_;
    inputs_seen_ = inputs();
    for (bool drawn = true; !signals_.stop_asked(); drawn = false) {
        const int asked = asked_;
        take_questions();
        glfwPollEvents();
        if (probe_ && (drawn || asked != asked_)) {
            write_probes();
        }
        const auto [time, reason] = due();
        const double wait = time - now();
        if (wait <= 0) {
            last_start_ = now();
            last_wake_ = reason;
            woken_ = false;
            return true;
        }
        // Polling swallows a wake-up that came since the signals were last looked at.
        if (!signals_.stop_asked() && signals_.questions() == asked_) {
            glfwWaitEventsTimeout(std::min(wait, 3600.0));
        }
    }
    return false;
}

Loop::Due Loop::due() const {
    const double paced = last_start_ + frame_seconds;
    Due first{ui::Context::never, Wake::timer};
    const auto consider = [&first](bool wanted, double time, Wake reason) {
        if (wanted && time < first.time) {
            first = {time, reason};
        }
    };
    for (const Window* window : platform_.windows()) {
        consider(window->input().urgent(), 0, Wake::input);
        consider(window->stale(), 0, Wake::window);
        consider(window->input().busy() || follow_up_, paced, Wake::input);
        consider(window->ui().animating() && !window->minimised(), paced, Wake::animation);
        consider(true, std::max(window->ui().wake_time(), paced), Wake::timer);
    }
    consider(woken_, paced, Wake::thread);
    return first;
}

long Loop::inputs() const {
    long count = 0;
    for (const Window* window : platform_.windows()) {
        count += window->input().consumed();
    }
    return count;
}

bool Loop::dealing_with_input() const {
    return follow_up_ || std::ranges::any_of(platform_.windows(), [](const Window* window) {
               return window->input().busy() || window->stale();
           });
}

/// A test sends its keys and then SIGUSR1. Asking the display server anything makes sure that those keys have arrived.
void Loop::take_questions() {
    if (const int questions = signals_.questions(); questions != asked_ && !platform_.windows().empty()) {
        asked_ = questions;
        std::ignore = platform_.windows().front()->focused();
    }
}

void Loop::write_probes() {
    const std::vector<Window*>& windows = platform_.windows();
    const bool quiet = !dealing_with_input();
    const bool moving = std::ranges::any_of(
        windows, [](const Window* window) { return window->ui().animating() && !window->minimised(); });
    answered_ = quiet ? asked_ : answered_;
    // The first window's file comes last: a test that has seen it can trust the others.
    for (std::size_t index = std::max(windows.size(), probed_windows_); index-- > 0;) {
        const std::string path = probe_->string() + (index == 0 ? "" : "." + std::to_string(index));
        if (std::error_code ignored; index >= windows.size()) {
            std::filesystem::remove(path, ignored);
        } else if (windows[index]->statistics().frames_built > 0) {
            write_probe(path, *windows[index], {inputs_seen_, answered_, quiet && !moving});
        }
    }
    probed_windows_ = windows.size();
}

} // namespace retroscena::shell
