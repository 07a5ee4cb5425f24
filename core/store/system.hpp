#pragma once

#include "base/texts.hpp"

#include <chrono>
#include <ctime>
#include <filesystem>
#include <memory>

// What the standard library cannot ask of the operating system. A port starts here.
namespace retroscena::system {

/// Empty if the variable is not set.
std::string_view environment(const char* name);

std::filesystem::path program_path();
std::filesystem::path home_folder();
std::filesystem::path documents_folder(const std::filesystem::path& home);
std::filesystem::path desktop_folder(const std::filesystem::path& home);

/// The folders of USB sticks and other drives that the user has mounted.
std::vector<std::filesystem::path> drives(const std::filesystem::path& table_of_mounts = "/proc/mounts");

/// $XDG_DATA_HOME/retroscena, or its default under the home folder.
std::filesystem::path default_data_dir();

/// Italian for an `it` locale, otherwise English.
Language locale_language();

bool input_is_terminal();

long process_id();

std::tm local_time(std::time_t time);

/// The processor time that the calling thread has used.
double thread_seconds();

/// Waits until a file, or a folder's list of names, is on the disk.
bool flush_to_disk(const std::filesystem::path& path);

/// Tells other programs that a file is in use, until it is destroyed or this program dies. It never waits.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False if the file is missing, or another lock has it.
    [[nodiscard]] bool held() const { return held_; }

private:
    int file_;
    bool held_;
};

/// Discards standard error while it lives, for libraries that cannot be told to keep quiet.
class QuietErrors {
public:
    QuietErrors();
    ~QuietErrors();
    QuietErrors(const QuietErrors&) = delete;
    QuietErrors& operator=(const QuietErrors&) = delete;

private:
    int saved_;
};

/// While it lives, SIGTERM, SIGINT and SIGHUP ask the program to stop instead of ending it. There is one at a time.
class Signals {
public:
    /// With `questions`, SIGUSR1 is counted too. Another thread calls `wake` after each signal.
    Signals(bool questions, void (*wake)());
    ~Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;

    [[nodiscard]] bool stop_asked() const;
    [[nodiscard]] int questions() const;

private:
    struct Listener;

    std::unique_ptr<Listener> listener_;
};

struct ChildLimits {
    std::chrono::milliseconds time{10'000};
    std::size_t printed_bytes = std::size_t{1} << 20; ///< Standard output and standard error together.
};

/// What another program did.
struct ChildRun {
    enum class End { exited, signalled, timed_out, flooded };

    End end = End::exited;
    int code = 0; ///< The exit status, or the signal.
    std::string output;
    std::string errors;
    bool read_input = false;
    bool left_children = false; ///< It ended by itself, and processes that it had started did not.
};

/// Runs a command, found on the PATH, with no shell. `input` must fit in a pipe, which holds at least 4 KiB.
/// The command's whole process group is dead when this returns, and also if this program is interrupted meanwhile.
/// Refuses only if the command cannot start.
Result<ChildRun> run_child(std::vector<std::string> command, std::string_view input, const ChildLimits& limits);

/// Such as "Segmentation fault".
std::string signal_name(int number);

} // namespace retroscena::system
