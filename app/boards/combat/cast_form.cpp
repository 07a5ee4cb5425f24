#include "boards/combat/cast_form.hpp"

#include "base/strings.hpp"
#include "games/combat/characters.hpp"
#include "games/combat/combat.hpp"
#include "ui/popups.hpp"

namespace retroscena::combat {
namespace {

constexpr float kind_width = 122;
constexpr float name_width = 140;
constexpr float number_width = 76;

std::string label_of(ui::Context& ui, const Roster& roster) {
    const auto names = [](const std::vector<std::string>& side) {
        std::vector<std::string> all;
        for (const std::string& text : side) {
            if (const auto fighter = parse_fighter(text)) {
                all.push_back(character_of(*fighter).name);
            }
        }
        return join(all, ", ");
    };
    return ui.say("combat_board.roster", names(roster.heroes), names(roster.foes));
}

/// The heading of a side, and of its columns of numbers.
void draw_headings(ui::Context& ui, std::string_view side) {
    ui::Rect row = ui::content_rect().cut_top(ui.px(20));
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    ui::text_in(ui, row.cut_left(ui.px(kind_width) + ui.px(name_width) + 2 * gap),
                ui.say(side == "hero" ? "combat_board.heroes" : "combat_board.foes"), {.face = ui::Face::semibold});
    for (const char* key : {"name.health", "combat_board.first_stat", "combat_board.second_stat"}) {
        ui::text_in(ui, row.cut_left(ui.px(number_width) + gap), ui.say(key),
                    {.size = ui.small_size(), .colour = ui.theme().dim});
    }
    ImGui::Dummy({1, row.height() - ui.px(4)});
}

} // namespace

std::vector<CastForm::Recruit> CastForm::recruits_of(const std::vector<std::string>& fighters) {
    std::vector<Recruit> recruits;
    for (const std::string& text : fighters) {
        if (auto fighter = parse_fighter(text)) {
            const auto [first, second] = stats_of(*fighter);
            const Character& character = character_of(*fighter);
            recruits.push_back({static_cast<int>(fighter->index()),
                                character.name,
                                {std::to_string(character.health), std::to_string(*first), std::to_string(*second)}});
        }
    }
    return recruits;
}

CastForm::Cast CastForm::cast_of(const Roster& roster) {
    return {recruits_of(roster.heroes),
            recruits_of(roster.foes),
            {std::to_string(roster.fire), std::to_string(roster.ice), std::to_string(roster.strike)}};
}

void CastForm::start_from(const Table& table) {
    const Options& dealt = table.round().dealt;
    cast_ = cast_of({.heroes = dealt.all("hero"), .foes = dealt.all("foe")});
    for (std::size_t index = 0; index < cast_.powers.size(); ++index) {
        cast_.powers[index] = dealt.text(ability_names[index + 1], cast_.powers[index]);
    }
    problem_.reset();
}

Options CastForm::options(const Library& library) const {
    for (const Roster& roster : library.rosters) {
        if (cast_of(roster) == cast_) {
            // Naming nothing keeps the default skirmish unassisted.
            return roster.name == "default" ? Options() : Options{{"roster", roster.name}};
        }
    }
    Options options;
    for (const auto& [key, side] : {std::pair{"hero", &cast_.heroes}, {"foe", &cast_.foes}}) {
        for (const Recruit& recruit : *side) {
            options.add(key,
                        std::string(kind_names[recruit.kind]) + ':' + recruit.name + ':' + join(recruit.numbers, ":"));
        }
    }
    for (std::size_t index = 0; index < cast_.powers.size() && !cast_.foes.empty(); ++index) {
        options.add(ability_names[index + 1], cast_.powers[index]);
    }
    return options;
}

void CastForm::draw_recruit(ui::Context& ui, const std::string& id, Recruit& recruit) {
    ui::drop_down(ui, id + ".kind", {ui.say("value.warrior"), ui.say("value.mage"), ui.say("value.archer")},
                  recruit.kind, ui.px(kind_width));
    ImGui::SameLine();
    const std::string hint = ui.say("name.name");
    ui::text_box(ui, id + ".name", recruit.name, {.hint = hint, .width = ui.px(name_width), .most_bytes = 800});
    for (std::size_t index = 0; index < recruit.numbers.size(); ++index) {
        const std::string name(index == 0 ? "health" : stat_names[recruit.kind][index - 1]);
        ImGui::SameLine();
        ui::text_box(ui, id + '.' + name, recruit.numbers[index], {.width = ui.px(number_width), .most_bytes = 12});
        // A colon would shift the numbers along in KIND:NAME:HEALTH:STAT:STAT.
        std::erase(recruit.numbers[index], ':');
        ui::tooltip(ui, ui.say("name." + name));
    }
}

void CastForm::draw_side(ui::Context& ui, std::string_view side, std::vector<Recruit>& recruits, bool fixed) {
    const std::string prefix = "combat.options." + std::string(side);
    draw_headings(ui, side);
    std::optional<std::ptrdiff_t> removed;
    for (std::ptrdiff_t index = 0; index < std::ssize(recruits); ++index) {
        const std::string id = prefix + '.' + std::to_string(index);
        draw_recruit(ui, id, recruits[index]);
        if (recruits.size() > 1) {
            ImGui::SameLine();
            removed =
                ui::icon_button(ui, id + ".remove", ui::icon::trash, ui.say("combat_board.remove")) ? index : removed;
        }
    }
    if (removed) {
        recruits.erase(recruits.begin() + *removed);
    }
    if (!fixed && recruits.size() < most_fighters &&
        ui::button(ui, prefix + ".add", ui.say("combat_board.add"),
                   {.tone = ui::Tone::quiet, .icon = ui::icon::plus})) {
        recruits.push_back({.numbers = {"100", "15", "8"}});
    }
}

void CastForm::draw_rosters(ui::Context& ui, const Library& library) {
    std::vector<std::string> labels;
    int chosen = -1;
    for (const Roster& roster : library.rosters) {
        chosen = cast_of(roster) == cast_ ? static_cast<int>(labels.size()) : chosen;
        labels.push_back(label_of(ui, roster));
    }
    if (chosen < 0) {
        chosen = static_cast<int>(labels.size());
        labels.push_back(ui.say("combat_board.own_roster"));
    }
    if (ui::drop_down(ui, "combat.options.roster", labels, chosen) && chosen < std::ssize(library.rosters)) {
        cast_ = cast_of(library.rosters[chosen]);
    }
}

void CastForm::draw_powers(ui::Context& ui) {
    for (std::size_t index = 0; index < cast_.powers.size(); ++index) {
        const std::string name(ability_names[index + 1]);
        if (index > 0) {
            ImGui::SameLine();
        }
        ui::label(ui, ui.say("value." + name), {.size = ui.small_size(), .colour = ui.theme().dim});
        ImGui::SameLine();
        ui::text_box(ui, "combat.options." + name, cast_.powers[index], {.width = ui.px(56), .most_bytes = 12});
    }
}

void CastForm::draw(ui::Context& ui, Session& session, bool open) {
    const ui::Popover box{ui, "combat.options.box", open, ui.px(610)};
    if (!box) {
        return;
    }
    if (box.appearing()) {
        start_from(session.table("combat"));
    }
    const bool training = cast_.foes.empty();
    if (!training) {
        draw_rosters(ui, session.library());
    }
    draw_side(ui, "hero", cast_.heroes, training);
    if (!training) {
        draw_side(ui, "foe", cast_.foes, false);
        draw_powers(ui);
    }
    ui::notice(ui, ui::Notice::error, problem_ ? ui.say(*problem_) : "");
    if (!ui::button(ui, "combat.options.deal", ui.say("combat_board.start"), {.tone = ui::Tone::primary})) {
        return;
    }
    if (const auto dealt = session.deal("combat", options(session.library()))) {
        box.close();
    } else {
        problem_ = dealt.error();
    }
}

} // namespace retroscena::combat
