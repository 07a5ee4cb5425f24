#pragma once

#include "games/combat/abilities.hpp"

namespace retroscena::combat {

constexpr int largest_number = 1'000'000;

/// What every kind has. The kinds embed it; they do not inherit from it.
struct Character {
    std::string name;
    int health = 0;
    int max_health = 0;

    [[nodiscard]] bool alive() const { return health > 0; }
    void lose(const Term& taken, Trace& trace);
};

template <class T>
concept Attacker = requires(const T fighter, Trace& trace) {
    { fighter.attack(trace) } -> std::same_as<Term>;
};

template <class T>
concept Defender = requires(const T fighter, const Term& damage, Trace& trace) {
    { fighter.defend(damage, trace) } -> std::same_as<Term>; // The damage taken.
};

struct Warrior {
    Character character;
    int strength = 0;
    int armor = 0;

    Term attack(Trace& trace) const;
    Term defend(const Term& damage, Trace& trace) const;
};

struct Mage {
    Character character;
    int intelligence = 0;
    int magic_resist = 0;
    AnyAbility ability;
    bool ability_used = false;

    Term attack(Trace& trace) const;
    Term defend(const Term& damage, Trace& trace) const;
};

struct Archer {
    Character character;
    int agility = 0;
    int evasion = 0;

    Term attack(Trace& trace) const;
    Term defend(const Term& damage, Trace& trace) const;
};

template <class... Kinds>
    requires((Attacker<Kinds> && Defender<Kinds>) && ...)
using AnyOf = std::variant<Kinds...>;

using Fighter = AnyOf<Warrior, Mage, Archer>;

/// In the order of Fighter.
constexpr std::array<std::string_view, 3> kind_names{"warrior", "mage", "archer"};
constexpr std::array<std::array<std::string_view, 2>, 3> stat_names{
    {{"strength", "armor"}, {"intelligence", "magic_resist"}, {"agility", "evasion"}}};

// One interface, three formulas: these work on any kind.
Character& character_of(Fighter& fighter);
const Character& character_of(const Fighter& fighter);
Term attack(const Fighter& fighter, Trace& trace);
Term defend(const Fighter& fighter, const Term& damage, Trace& trace);

/// The two stats, in the order of stat_names.
std::array<int*, 2> stats_of(Fighter& fighter);

Fighter make_fighter(std::size_t kind, const Character& character, int first_stat, int second_stat);

/// Reads KIND:NAME:HEALTH:STAT:STAT. The name may itself hold colons.
Result<Fighter> parse_fighter(std::string_view text);

Result<void> check_name(std::string_view name);

} // namespace retroscena::combat
