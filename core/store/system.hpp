#pragma once

#include "base/texts.hpp"

#include <filesystem>

// What the standard library cannot ask of the operating system. A port starts here.
namespace retroscena::system {

std::filesystem::path program_path();

/// $XDG_DATA_HOME/retroscena, or its default under the home folder.
std::filesystem::path default_data_dir();

/// Italian for an `it` locale, otherwise English.
Language locale_language();

bool input_is_terminal();

long process_id();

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

} // namespace retroscena::system
