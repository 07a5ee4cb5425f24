#include "games/combat/abilities.hpp"

#include <fmt/core.h>

namespace retroscena::combat {

std::string FireSpell::use() const {
    return fmt::format("Casts fireball for {} damage", power);
}

Term FireSpell::damage(const Term& /*attack*/, Trace& trace) const {
    return trace.let("fire.damage", trace.field("power", power));
}

std::string IceSpell::use() const {
    return fmt::format("Casts ice shard for {} damage", power);
}

Term IceSpell::damage(const Term& /*attack*/, Trace& trace) const {
    return trace.let("ice.damage", trace.field("power", power));
}

std::string PowerStrike::use() const {
    return fmt::format("Performs power strike at {}x damage", power);
}

Term PowerStrike::damage(const Term& attack, Trace& trace) const {
    return trace.let("strike.damage", attack * trace.field("power", power));
}

std::string NoAbility::use() const {
    return "No ability set";
}

Term NoAbility::damage(const Term& /*attack*/, Trace& trace) const {
    return trace.counts("no_ability.damage", 0);
}

AnyAbility make_ability(std::size_t type, int power) {
    const std::array<AnyAbility, 4> all{NoAbility{}, FireSpell{power}, IceSpell{power}, PowerStrike{power}};
    return all.at(type);
}

int power_of(const AnyAbility& ability) {
    return std::visit([](const auto& held) { return held.power; }, ability);
}

} // namespace retroscena::combat
