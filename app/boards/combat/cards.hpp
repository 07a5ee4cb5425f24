#pragma once

#include "boards/combat/arena.hpp"
#include "ui/draw.hpp"

namespace retroscena::combat {

struct CardLook {
    bool acting = false;
    bool targeted = false;
    bool attackable = false;
    std::optional<Number> preview; ///< What the blow being weighed up would take.
    std::string_view aim;          ///< The name of the hero that it would strike.
    std::string_view asked;        ///< The field being explained, whoever's it is.
    double struck = 0;             ///< When its health begins to drain.
};

struct CardClick {
    bool attack = false;
    bool pointed = false; ///< The pointer has just moved over it.
    std::string asked;    ///< The field whose part of the card was clicked.
};

/// Its parts are named after their fields: "combat.foes[0]", "combat.foes[0].health".
CardClick draw_card(ui::Context& ui, ui::Rect area, const Card& card, const CardLook& look, float unit);

/// A curved arrow from a foe's card to the card of the hero that it aims at.
void draw_aim(ui::Context& ui, ImVec2 from, ImVec2 to, bool strong, float unit);

} // namespace retroscena::combat
