#include "games/combat/characters.hpp"
#include "games/combat/combat.hpp"

#include <fmt/core.h>

namespace retroscena::combat {

Drill drill(Rng& rng, const Library& /*library*/) {
    constexpr std::array<std::string_view, 3> names{"Thorin", "Gandalf", "Legolas"};
    const std::size_t kind = rng.below(kind_names.size());
    const bool archer = kind_names[kind] == "archer";
    const int health = 10 * rng.between(5, 10);

    // An archer stands at the boundary of the dodge; for the others, one blow in three is too weak to get through.
    const int defence = archer ? rng.between(9, 12) : rng.between(5, 19);
    const int damage = !archer && rng.below(3) == 0 ? rng.between(1, defence / 2) : rng.between(13, 47);
    const std::string stat(stat_names[kind][1]);
    const std::string hero = fmt::format("hero={}:{}:{}:15:{}", kind_names[kind], names[kind], health, defence);
    return {.setup = {{"new", {"combat", hero}}},
            .move = {"defend", {std::to_string(damage)}},
            .path = "heroes[0].health",
            .question = message("drill.combat", names[kind], message("value." + std::string(kind_names[kind])),
                                message("name." + stat), defence, health, damage),
            .given = {input("kind", kind_names[kind]), input("health", health), input("defence", defence),
                      input("damage", damage)}};
}

} // namespace retroscena::combat
