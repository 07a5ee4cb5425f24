#pragma once

#include "support/process.hpp"

#include <optional>

namespace retroscena::test {

/// A private X server (Xvfb). While it lives, DISPLAY names it, for this process and for those that it starts.
class Display {
public:
    explicit Display(int width = 1920, int height = 1080);
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    /// Such as ":3".
    [[nodiscard]] const std::string& name() const { return name_; }

    /// Starts openbox. Full screen, minimising and the close button need a window manager.
    void start_window_manager();

    /// A layout as setxkbmap names it. xdotool types accents reliably with "it".
    void use_keyboard(const std::string& layout) const;

private:
    std::string name_;
    std::optional<std::string> previous_;
    std::optional<Process> server_;
    std::optional<Process> window_manager_;
};

} // namespace retroscena::test
