#pragma once

#include "engine/timeline.hpp"

#include <map>

namespace retroscena {

/// Something to explain.
struct Question {
    std::string game;
    std::string path;           ///< A field, or one letter of it: `rows[0].marks[2]`.
    std::optional<Place> place; ///< Without one, the question follows the present step.

    bool operator==(const Question&) const = default;
};

/// What the user is looking at. Boards and panels share it; it is no part of any game's history.
struct Attention {
    std::optional<Question> question;

    /// For each game, the paths pinned in the inspector.
    std::map<std::string, std::vector<std::string>, std::less<>> pinned;

    /// Whether the history is being played back. A watch that trips turns it off.
    bool playing_back = false;

    /// The paths of the active game that a lesson points at.
    std::vector<std::string> highlighted;

    /// The class is being asked to predict a move, so a board must not work it out beforehand.
    bool predicting = false;

    /// What the teacher has sent to the class screen: for each game some paths, and whether the question's answer.
    std::map<std::string, std::vector<std::string>, std::less<>> presented;
    bool question_presented = false;
    bool class_screen_open = false;
};

} // namespace retroscena
