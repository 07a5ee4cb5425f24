#pragma once

#include "session/session.hpp"
#include "ui/context.hpp"

namespace retroscena::combat {

/// What the Options button opens: who trains, or who fights whom.
class CastForm {
public:
    /// Call it right after that button.
    void draw(ui::Context& ui, Session& session, bool open);

private:
    /// A fighter as typed. The game checks it when it deals.
    struct Recruit {
        int kind = 0;
        std::string name;
        std::array<std::string, 3> numbers; ///< Health and the two stats.

        bool operator==(const Recruit&) const = default;
    };

    struct Cast {
        std::vector<Recruit> heroes;
        std::vector<Recruit> foes;
        std::array<std::string, 3> powers;

        bool operator==(const Cast&) const = default;
    };

    static std::vector<Recruit> recruits_of(const std::vector<std::string>& fighters);
    static Cast cast_of(const Roster& roster);
    static void draw_recruit(ui::Context& ui, const std::string& id, Recruit& recruit);
    static void draw_side(ui::Context& ui, std::string_view side, std::vector<Recruit>& recruits, bool fixed);

    void start_from(const Table& table);
    void draw_rosters(ui::Context& ui, const Library& library);
    void draw_powers(ui::Context& ui);
    [[nodiscard]] Options options(const Library& library) const;

    Cast cast_;
    std::optional<Message> problem_;
};

} // namespace retroscena::combat
