#include "boards/combat/cards.hpp"

#include "boards/chrome.hpp"
#include "boards/combat/emblems.hpp"

#include <cmath>

namespace retroscena::combat {
namespace {

using ui::Align;
using ui::Face;
using ui::Fit;
using ui::Rect;

std::string minus(Number amount) {
    return "−" + std::to_string(amount);
}

/// Draws one card, and gathers what was clicked on it.
struct CardPainter {
    ui::Context& ui;
    const Card& card;
    const CardLook& look;
    float unit;
    float size; ///< Of the name; the other texts are a little smaller.
    CardClick click;

    [[nodiscard]] bool alive() const { return card.character.alive(); }

    void explains(Rect area, std::string_view member, bool tab_stop = false) {
        const std::string path = card.slot.path(member);
        if (chrome::askable(ui, "combat." + path, area, look.asked == path, tab_stop)) {
            click.asked = path;
        }
    }

    void surface(Rect area) const {
        const ui::Theme& theme = ui.theme();
        const float rounding = 8 * unit;
        ui::fill(ui, area, look.acting ? theme.highlight : (alive() ? theme.raised : theme.panel), rounding);
        if (look.acting || look.targeted) {
            ui::outline(ui, area, look.acting ? theme.accent : theme.bad, rounding, std::round(2 * unit));
        } else {
            ui::outline(ui, area, alive() ? theme.outline : theme.line, rounding);
        }
    }

    /// On the emblem: the key that attacks a foe, or a pointer at the hero whose turn it is.
    void badge(Rect emblem) const {
        const float radius = std::max(emblem.height() * 0.17F, 7 * unit);
        const Rect area = Rect::around(emblem.max - ImVec2{radius, radius} * 0.75F, ImVec2{radius, radius} * 2);
        const bool lit = look.acting || look.targeted;
        const ui::Colour fill = look.acting ? ui.theme().accent : ui.theme().bad;
        ui.canvas().AddCircleFilled(area.centre(), radius + unit, ui.theme().raised, 24);
        ui.canvas().AddCircleFilled(area.centre(), radius, lit ? fill : ui.theme().background, 24);
        ui::text_in(ui, area, look.acting ? std::string(ui::icon::play) : std::to_string(card.slot.index + 1),
                    {.face = Face::bold,
                     .size = radius * (look.acting ? 0.95F : 1.35F),
                     .colour = lit ? ui.theme().on_accent : ui.theme().text,
                     .align = Align::centre});
    }

    void aim(Rect& row) {
        const ui::TextStyle style{.size = size * 0.84F, .colour = ui.theme().warning};
        const float width = ui::measure(ui, look.aim, style).x + size * 1.7F;
        const Rect all = row.cut_right(std::min(width, row.width() * 0.5F));
        Rect rest = all.inset(size * 0.2F, 0);
        ui::text_in(ui, rest.cut_left(size * 1.05F), ui::icon::target, style);
        ui::text_in(ui, rest, look.aim, style);
        explains(all, "target", true);
        ui::tooltip(ui, ui.say("combat_board.aims", card.character.name, look.aim));
    }

    void name(Rect row) {
        const ui::TextStyle aside{.size = size * 0.84F, .colour = ui.theme().dim, .align = Align::right};
        std::string remark = alive() ? "" : ui.say("combat_board.fallen");
        if (!look.aim.empty()) {
            aim(row);
        } else if (alive() && card.ability != 0 && !card.ability_used) {
            remark =
                ui.say("combat_board.holds", message("value." + std::string(ability_names[card.ability])), card.power);
        }
        const Rect drawn = ui::text_in(ui, row, card.character.name,
                                       {.face = Face::semibold, .size = size, .colour = alive() ? 0 : ui.theme().dim});
        row.cut_left(drawn.width() + size * 0.5F);
        if (ui::measure(ui, remark, aside).x <= row.width()) {
            ui::text_in(ui, row, remark, aside);
        }
    }

    /// The part that the blow would take is hatched, so that it does not rely on its colour.
    void preview(Rect part) const {
        const ui::MarkColours& red = ui.theme().mark(ui::Mark::red);
        part = part.snapped();
        ui::fill(ui, part, red.fill, part.height() * 0.2F);
        ui.canvas().PushClipRect(part.min, part.max, true);
        for (int stripe = -1; stripe * part.height() * 0.7F < part.width(); ++stripe) {
            const float x = part.min.x + stripe * part.height() * 0.7F;
            ui.canvas().AddLine({x, part.max.y}, {x + part.height(), part.min.y}, ui::faded(red.letter, 0.6F), unit);
        }
        ui.canvas().PopClipRect();
    }

    void bar(Rect area) const {
        const Character& who = card.character;
        const auto up_to = [&](float health) {
            return Rect(area).cut_left(area.width() * std::max(health, 0.0F) / who.max_health);
        };
        const float drained = card.health_before > who.health ? ui.progress(look.struck, 0.7) : 1;
        const float rounding = area.height() * 0.3F;
        ui::fill(ui, area, ui.theme().background, rounding);
        ui::fill(ui, up_to(std::lerp(card.health_before, who.health, drained)), ui.theme().text, rounding);
        const bool low = who.health * 4 <= who.max_health;
        ui::fill(ui, up_to(who.health), low ? ui.theme().warning : ui.theme().good, rounding);
        if (look.preview) {
            const Rect whole = up_to(who.health);
            const float start = std::min(up_to(who.health - *look.preview).max.x, whole.max.x - 2 * unit);
            preview({{std::max(start, area.min.x), area.min.y}, whole.max});
        }
        ui::outline(ui, area, ui.theme().outline, rounding);
    }

    void health(Rect row) {
        const Character& who = card.character;
        ui::TextStyle style{.face = Face::mono, .size = size * 0.84F, .align = Align::right, .fit = Fit::shrink};
        const std::string most = std::to_string(who.max_health);
        const float digit = ui::measure(ui, "0", style).x;
        Rect rest = row;
        const float width = digit * (2 * std::max<std::size_t>(most.size(), 3) + 2);
        style.colour = alive() ? 0 : ui.theme().dim;
        ui::text_in(ui, rest.cut_right(std::min(width, row.width() * 0.4F)), std::to_string(who.health) + '/' + most,
                    style);
        if (look.preview) {
            style.colour = ui.theme().bad;
            ui::text_in(ui, rest.cut_right(digit * 3.6F), minus(*look.preview), style);
        }
        bar(rest.centred({rest.width(), std::round(size * 0.62F)}));
        explains(row.inset(-2 * unit, 0), "health", true);
    }

    [[nodiscard]] std::string stats() const {
        const auto name = [&](int stat) { return message("name." + std::string(stat_names[card.kind][stat])); };
        return ui.say("combat_board.stats", name(0), card.stats[0], name(1), card.stats[1], card.attack);
    }

    void floating_damage(Rect emblem) const {
        const int lost = card.health_before - card.character.health;
        const float age = lost > 0 ? ui.linear_progress(look.struck, 1.0) : 1;
        if (age <= 0 || age >= 1) {
            return;
        }
        const ui::MarkColours& red = ui.theme().mark(ui::Mark::red);
        const float opacity = std::clamp(3 * (1 - age), 0.01F, 1.0F);
        const ui::TextStyle style{
            .face = Face::bold, .size = size * 1.3F, .colour = ui::faded(red.letter, opacity), .align = Align::centre};
        const Rect area = Rect::around(emblem.centre() - ImVec2{0, emblem.height() * (0.55F * age - 0.2F)},
                                       ui::measure(ui, minus(lost), style) + ImVec2{size * 0.7F, 0});
        ui::fill(ui, area, ui::faded(red.fill, opacity), area.height() / 2);
        ui::text_in(ui, area, minus(lost), style);
    }
};

} // namespace

CardClick draw_card(ui::Context& ui, Rect area, const Card& card, const CardLook& look, float unit) {
    const bool tall = area.height() >= 48 * unit;
    const float by_height = tall ? 5 * unit + area.height() * 0.21F : area.height() * 0.42F;
    const float size = std::floor(std::min(by_height, area.width() * 0.068F));
    CardPainter painter{ui, card, look, unit, std::max(size, 9.0F), {}};
    painter.surface(area);

    Rect rest = area.inset(area.height() * 0.09F);
    // A card that is tall for its width gives the stats a row of its whole width.
    const bool upright = area.height() > area.width() * 0.3F;
    const Rect footer = rest.cut_bottom(upright ? size * 1.3F : 0);
    const float side = std::min(rest.height(), rest.width() * 0.26F);
    const Rect emblem = rest.cut_left(side).centred({side, side});
    draw_emblem(ui, emblem, card.kind, card.slot.side == Side::foes, !card.character.alive());
    if (look.acting || look.attackable) {
        painter.badge(emblem);
    }
    rest = rest.inset(size * 0.4F, 0).moved({size * 0.15F, 0});
    const int rows = tall && !upright ? 3 : 2;
    rest = rest.centred({rest.width(), std::min(rest.height(), rows * size * 1.6F)});
    painter.name(rest.row(0, rows));
    painter.health(rest.row(1, rows));
    if (tall) {
        ui::text_in(ui, upright ? footer : rest.row(2, rows), painter.stats(),
                    {.size = size * 0.86F, .colour = ui.theme().dim, .fit = Fit::shrink});
    }
    painter.floating_damage(emblem);

    // The parts came first, so a click on one of them is not also a click on the card.
    const std::string id = "combat." + card.slot.path();
    if (look.attackable) {
        painter.click.attack = ui::clickable(ui, id, area).clicked;
    } else if (chrome::askable(ui, id, area, false, false)) {
        painter.click.asked = card.slot.path("attack");
    }
    ui::tooltip(ui, tall ? "" : painter.stats());
    const ImGuiIO& io = ImGui::GetIO();
    painter.click.pointed =
        (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) && ImGui::IsWindowHovered() && area.contains(io.MousePos);
    return painter.click;
}

void draw_aim(ui::Context& ui, ImVec2 from, ImVec2 to, bool strong, float unit) {
    const ui::Colour colour = ui::mixed(ui.theme().panel, ui.theme().warning, strong ? 1 : 0.5F);
    const float head = std::min(8 * unit, (from.x - to.x) * 0.3F);
    const ImVec2 neck = to + ImVec2{head, 0};
    const ImVec2 bend{(from.x - neck.x) * 0.6F, 0};
    ui.canvas().AddBezierCubic(from, from - bend, neck + bend, neck, colour, (strong ? 2 : 1.5F) * unit, 20);
    ui.canvas().AddTriangleFilled(to, neck - ImVec2{0, head * 0.6F}, neck + ImVec2{0, head * 0.6F}, colour);
}

} // namespace retroscena::combat
