#pragma once

#include "engine/workbench.hpp"

#include <filesystem>

namespace retroscena {

/// Keeps a file equal to a workbench's recording, by appending what is new.
class Recorder {
public:
    explicit Recorder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes the whole recording afresh, for a workbench that is not the one followed so far.
    /// `comment` is a line to put after it.
    Result<void> restart(const Workbench& bench, std::string_view comment = "");

    /// Adds the journal's new lines. The closing `wait` is written too, and replaced the next time.
    Result<void> follow(const Workbench& bench);

private:
    Result<void> append(const Workbench& bench, std::string_view comment);

    std::filesystem::path path_;
    std::size_t lines_ = 0; ///< Of the journal, already in the file.
    std::size_t bytes_ = 0; ///< Of the file, less the closing `wait`.
};

} // namespace retroscena
