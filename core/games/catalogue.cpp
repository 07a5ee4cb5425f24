#include "games/catalogue.hpp"

#include "games/combat/combat.hpp"
#include "games/hangman/hangman.hpp"
#include "games/lingo/lingo.hpp"
#include "games/poetry/poetry.hpp"

namespace retroscena {

Catalogue catalogue() {
    static const std::array games{
        lingo::game(),
        hangman::game(),
        poetry::game(),
        combat::game(),
    };
    return games;
}

} // namespace retroscena
