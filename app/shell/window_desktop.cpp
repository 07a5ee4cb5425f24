// The half of Window that deals with the desktop: its events and its monitors.

#include "shell/window.hpp"

#include <GLFW/glfw3.h>

#include <cfloat>
#include <span>
#include <utility>

namespace retroscena::shell {
namespace {

Window& owner(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

std::span<GLFWmonitor*> all_monitors() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    return {monitors, static_cast<std::size_t>(count)};
}

ui::Rect work_area(GLFWmonitor* monitor) {
    int x = 0;
    int y = 0;
    int width = 1280;
    int height = 720;
    if (monitor != nullptr) {
        glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
    }
    return ui::Rect::at(ImVec2(x, y), ImVec2(width, height));
}

} // namespace

void Window::point_at(double x, double y) {
    input_.push(PointerMove{ImVec2(x, y) * (size_.x / width_in_units_)});
}

void Window::listen() {
    int first_width = 0;
    int first_height = 0;
    glfwGetFramebufferSize(handle_, &first_width, &first_height);
    resize(first_width, first_height);
    width_in_units_ = std::max(bounds().width, 1);

    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        const bool shortcut = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) != 0;
        const char* printed = shortcut ? glfwGetKeyName(key, scancode) : nullptr;
        if (auto press = owner(handle).keyboard_.on_key(key, action, modifiers, printed != nullptr ? printed : "")) {
            owner(handle).input_.push(std::move(*press));
        }
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        owner(handle).input_.push(owner(handle).keyboard_.on_character(character));
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) { owner(handle).point_at(x, y); });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        // A drag goes on outside the window.
        if (entered == GLFW_FALSE && glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE) {
            owner(handle).input_.push(PointerMove{{-FLT_MAX, -FLT_MAX}});
        } else if (entered == GLFW_TRUE) {
            // A window that is raised under a resting pointer hears of no movement.
            double x = 0;
            double y = 0;
            glfwGetCursorPos(handle, &x, &y);
            owner(handle).point_at(x, y);
        }
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            owner(handle).input_.push(PointerButton{.button = button,
                                                    .down = action == GLFW_PRESS,
                                                    .ctrl = (modifiers & GLFW_MOD_CONTROL) != 0,
                                                    .shift = (modifiers & GLFW_MOD_SHIFT) != 0});
        }
    });
    glfwSetScrollCallback(
        handle_, [](GLFWwindow* handle, double x, double y) { owner(handle).input_.push(Scroll{ImVec2(x, y)}); });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        owner(handle).dropped_.insert(owner(handle).dropped_.end(), paths, paths + count);
        owner(handle).stale_ = true;
    });
    glfwSetWindowIconifyCallback(handle_, [](GLFWwindow* handle, int minimised) {
        owner(handle).minimised_ = minimised == GLFW_TRUE;
        owner(handle).stale_ = true;
    });
    glfwSetFramebufferSizeCallback(
        handle_, [](GLFWwindow* handle, int width, int height) { owner(handle).resize(width, height); });
    glfwSetWindowSizeCallback(
        handle_, [](GLFWwindow* handle, int width, int) { owner(handle).width_in_units_ = std::max(width, 1); });
    const auto spoil = [](GLFWwindow* handle, auto...) { owner(handle).stale_ = true; };
    glfwSetWindowRefreshCallback(handle_, spoil);
    glfwSetWindowContentScaleCallback(handle_, spoil);
    glfwSetWindowFocusCallback(handle_, spoil);
    glfwSetWindowCloseCallback(handle_, spoil);
}

/// The size has to be the one in the event: a window manager may announce it before the window has it.
void Window::resize(int width, int height) {
    size_ = ImVec2(std::max(width, 1), std::max(height, 1));
    stale_ = true;
}

ImVec2 Window::usual_size() {
    return work_area(glfwGetPrimaryMonitor()).size() * 0.88F;
}

Window::Bounds Window::bounds() const {
    Bounds bounds;
    glfwGetWindowPos(handle_, &bounds.x, &bounds.y);
    glfwGetWindowSize(handle_, &bounds.width, &bounds.height);
    return bounds;
}

int Window::monitor() const {
    const Bounds at = bounds();
    const ImVec2 centre(at.x + at.width / 2.0F, at.y + at.height / 2.0F);
    const std::span monitors = all_monitors();
    const auto found =
        std::ranges::find_if(monitors, [centre](GLFWmonitor* one) { return work_area(one).contains(centre); });
    return found == monitors.end() ? 0 : static_cast<int>(found - monitors.begin());
}

bool Window::full_screen() const {
    return glfwGetWindowMonitor(handle_) != nullptr;
}

void Window::enter_full_screen(int monitor) {
    const std::span monitors = all_monitors();
    GLFWmonitor* chosen = monitor >= 0 && monitor < std::ssize(monitors) ? monitors[monitor] : glfwGetPrimaryMonitor();
    if (const GLFWvidmode* mode = chosen != nullptr ? glfwGetVideoMode(chosen) : nullptr) {
        windowed_ = windowed_.value_or(bounds());
        glfwSetWindowMonitor(handle_, chosen, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

void Window::leave_full_screen() {
    if (const std::optional<Bounds> old = std::exchange(windowed_, std::nullopt)) {
        ui::Rect place = ui::Rect::at(ImVec2(old->x, old->y), ImVec2(old->width, old->height));
        if (std::ranges::none_of(all_monitors(),
                                 [&](GLFWmonitor* one) { return work_area(one).contains(place.centre()); })) {
            const ui::Rect primary = work_area(glfwGetPrimaryMonitor());
            place = primary.centred(place.size()).clipped(primary);
        }
        glfwSetWindowMonitor(handle_, nullptr, place.min.x, place.min.y, place.width(), place.height(), GLFW_DONT_CARE);
    }
}

} // namespace retroscena::shell
