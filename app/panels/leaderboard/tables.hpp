#pragma once

#include "panels/leaderboard/standings.hpp"
#include "ui/context.hpp"

// The leaderboard's three views. Each fills what is left of the panel.
namespace retroscena::leaderboard {

/// What the user asked to delete, and is now asked to confirm.
struct Deletion {
    Message question;
    std::optional<std::string> round; ///< An id. Without one, it is all the rounds of `player`.
    std::string player;
};

enum class Words { hidden, shown };

/// `present` is the id of the round to highlight, and `seek` scrolls to it.
std::optional<Deletion> draw_rounds(ui::Context& ui, const Standings& standings, Words words,
                                    const std::string& present, bool seek);
std::optional<Deletion> draw_players(ui::Context& ui, const Standings& standings);
void draw_missed(ui::Context& ui, const Standings& standings, Words words);

} // namespace retroscena::leaderboard
