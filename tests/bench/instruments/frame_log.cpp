// Preloaded into a program, this notes when each of its frames has been shown: one double, in seconds of the steady
// clock, is added to the file that FRAME_LOG names. So the program that is timed is the very one that users get.
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <tuple>

struct GLFWwindow;

extern "C" void glfwSwapBuffers(GLFWwindow* window) {
    static const auto swap = reinterpret_cast<void (*)(GLFWwindow*)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"));
    static const char* const path = std::getenv("FRAME_LOG");
    static const int log = path == nullptr ? -1 : open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    swap(window);
    const double now = std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    std::ignore = write(log, &now, sizeof now);
}
