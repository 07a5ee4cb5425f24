#include "shell/platform.hpp"

#include <GLFW/glfw3.h>

#include <span>

namespace retroscena::shell {

Result<std::unique_ptr<Platform>> Platform::start() {
    if (glfwInit() == GLFW_FALSE) {
        return refuse("shell.no_display", platform_error());
    }
    return std::unique_ptr<Platform>(new Platform);
}

Platform::~Platform() {
    glfwTerminate();
}

std::vector<Monitor> Platform::monitors() const {
    int count = 0;
    GLFWmonitor** handles = glfwGetMonitors(&count);
    std::vector<Monitor> found;
    for (GLFWmonitor* handle : std::span(handles, count)) {
        const GLFWvidmode* mode = glfwGetVideoMode(handle);
        found.push_back(
            {glfwGetMonitorName(handle), mode != nullptr ? mode->width : 0, mode != nullptr ? mode->height : 0});
    }
    return found;
}

double now() {
    return glfwGetTime();
}

std::string platform_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "?";
}

} // namespace retroscena::shell
