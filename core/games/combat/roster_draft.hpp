#pragma once

#include "base/result.hpp"
#include "content/library.hpp"
#include "engine/options.hpp"

#include <array>

// A roster while it is being typed into a form, where any box may hold anything.
namespace retroscena::combat {

struct FighterDraft {
    int kind = 0; ///< An index of kind_names.
    std::string name;
    std::array<std::string, 3> numbers{"100", "15", "8"}; ///< Health, then the kind's two stats.

    /// From KIND:NAME:HEALTH:STAT:STAT. What is wrong in it is left for the user to mend.
    static FighterDraft from(std::string_view text);

    /// The field that one of `numbers` fills: "health", "armor".
    [[nodiscard]] std::string field(std::size_t number) const;

    /// KIND:NAME:HEALTH:STAT:STAT, if the game would take it.
    [[nodiscard]] Result<std::string> text() const;

    bool operator==(const FighterDraft&) const = default;
};

struct RosterDraft {
    explicit RosterDraft(const Roster& roster = {});

    /// The ability that one of `powers` belongs to: "fire", "ice" or "strike".
    static std::string ability(std::size_t power);

    /// A roster with no name, or the first mistake. How many may fight is for the game to say when it deals.
    [[nodiscard]] Result<Roster> roster() const;

    bool operator==(const RosterDraft&) const = default;

    std::vector<FighterDraft> heroes;
    std::vector<FighterDraft> foes;
    std::array<std::string, 3> powers;
};

/// The options of a `new` that deals this roster without naming it.
Options options_for(const Roster& roster);

} // namespace retroscena::combat
