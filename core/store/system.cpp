#include "store/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>

namespace retroscena::system {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

std::filesystem::path program_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::filesystem::path default_data_dir() {
    const std::filesystem::path chosen = environment("XDG_DATA_HOME");
    return (chosen.is_absolute() ? chosen : std::filesystem::path(environment("HOME")) / ".local/share") / "retroscena";
}

Language locale_language() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string_view locale = environment(name); !locale.empty()) {
            return locale.substr(0, locale.find_first_of("_.@")) == "it" ? Language::italian : Language::english;
        }
    }
    return Language::english;
}

bool input_is_terminal() {
    return isatty(STDIN_FILENO) == 1;
}

long process_id() {
    return getpid();
}

bool flush_to_disk(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const bool flushed = fsync(file) == 0;
    close(file);
    return flushed;
}

FileLock::FileLock(const std::filesystem::path& path)
    : file_(open(path.c_str(), O_RDONLY | O_CLOEXEC)), held_(file_ >= 0 && flock(file_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
    if (file_ >= 0) {
        close(file_);
    }
}

QuietErrors::QuietErrors() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0) {
        if (saved_ >= 0) {
            dup2(nowhere, STDERR_FILENO);
        }
        close(nowhere);
    }
}

QuietErrors::~QuietErrors() {
    if (saved_ >= 0) {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
}

} // namespace retroscena::system
