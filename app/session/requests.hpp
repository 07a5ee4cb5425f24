#pragma once

#include "engine/game.hpp"

#include <filesystem>

namespace retroscena {

/// A line at the foot of the window, for news that belongs to no panel.
struct Announcement {
    enum class Kind { info, success, trouble };

    Kind kind = Kind::info;
    Message text;
};

/// A file for the user to choose in the browser panel.
struct FileRequest {
    Message title;
    bool saving = false;
    std::string suggested_name;          ///< For saving.
    std::vector<std::string> extensions; ///< Such as ".csv". None lists every file.

    /// A refusal is shown in the browser, which stays open.
    std::function<Result<void>(const std::filesystem::path&)> chosen;
};

/// What boards and panels ask of the window around them. The window empties it every frame.
struct Requests {
    std::vector<std::vector<Cue>> sounds; ///< Each is one step's cues, to be played in order.
    std::vector<std::string> panels;      ///< Ids to open and bring to the front.
    std::vector<std::string> panels_to_close;
    std::vector<Announcement> announcements;
    std::vector<std::filesystem::path> open_files; ///< To be opened as if dropped.
    std::optional<FileRequest> file;               ///< The browser panel takes this one.
};

} // namespace retroscena
