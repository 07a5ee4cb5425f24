#pragma once

#include "base/result.hpp"

#include <memory>

namespace retroscena::shell {

class Window;

struct Monitor {
    std::string name;
    int width = 0;
    int height = 0;
};

/// The connection to the desktop. There is one, made and used on the main thread, and it outlives every window.
class Platform {
public:
    /// Refuses if there is no display.
    static Result<std::unique_ptr<Platform>> start();
    ~Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;

    /// Those plugged in now, the primary one first.
    [[nodiscard]] std::vector<Monitor> monitors() const;

    /// In the order in which they were opened.
    [[nodiscard]] const std::vector<Window*>& windows() const { return windows_; }

private:
    friend class Window;

    Platform() = default;

    std::vector<Window*> windows_;
};

/// Seconds since the platform started: the clock of `ui::Context::now`.
double now();

/// GLFW's own words for its last failure.
std::string platform_error();

} // namespace retroscena::shell
