#include "boards/board.hpp"

#include "boards/chrome.hpp"
#include "boards/combat/cards.hpp"
#include "boards/combat/cast_form.hpp"
#include "boards/combat/orders.hpp"
#include "boards/combat/reports.hpp"

#include <cmath>

namespace retroscena::combat {
namespace {

using ui::Rect;

constexpr int log_length = 40;

/// A small board shows one of these at a time.
enum class Report { formula, log, chart };

/// What the parts of the board share while one frame is drawn.
struct Frame {
    ui::Context& ui;
    const Arena& arena;
    Blow blow;
    std::string asked; ///< The field that is being explained, if it is this game's.
    float unit;        ///< For controls.
    float scale;       ///< For the game itself, which grows sooner.
    bool small;
    bool with_controls;
};

class CombatBoard final : public Board {
public:
    explicit CombatBoard(Session& session) : Board(session, "combat") {}

    void draw(ui::Context& ui) override { draw_all(ui, true); }
    void present(ui::Context& ui) override { draw_all(ui, false); }
    void press(const ui::KeyPress& key) override { obey(orders_.press(key, *arena())); }

private:
    /// Shared, so that a frame can go on reading it after a move.
    std::shared_ptr<const Arena> arena() {
        if (revision_ != session().revision()) {
            revision_ = session().revision();
            arena_ = std::make_shared<Arena>(table());
            forecast_.reset();
        }
        // The log belongs to the step, so a slider in motion does not have it read again.
        if (const std::pair step{session().generation(), table().here()}; step != logged_step_) {
            logged_step_ = step;
            log_ = recent_log(table(), log_length);
            log_skipped_ = 0;
        }
        return arena_;
    }

    const Forecast& forecast(const Frame& frame) {
        if (!forecast_ || forecast_blow_ != frame.blow) {
            forecast_.emplace(frame.arena, frame.blow, session().library());
            forecast_blow_ = frame.blow;
        }
        return *forecast_;
    }

    void obey(const std::optional<Command>& command) {
        if (command) {
            run(*command);
        }
    }

    void deal(const Options& options) {
        if (const auto dealt = session().deal("combat", options); !dealt) {
            session().announce(Announcement::Kind::trouble, dealt.error());
        }
    }

    void draw_all(ui::Context& ui, bool with_controls) {
        const std::shared_ptr<const Arena> now = arena();
        const std::optional<Question>& question = session().attention().question;
        Rect area = ui::content_rect();
        const float unit = chrome::unit_of(ui, area);
        const Frame frame{.ui = ui,
                          .arena = *now,
                          .blow = orders_.blow(*now),
                          .asked = question && question->game == "combat" ? question->path : "",
                          .unit = unit,
                          .scale = std::max(std::min(area.width() / 860, area.height() / 540), unit),
                          .small = area.width() < 600 * unit || area.height() < 400 * unit,
                          .with_controls = with_controls};
        chrome::Header header(ui, "combat", area, unit);
        draw_header(frame, header);
        chrome::message_line(ui, area.cut_bottom((frame.small ? 19 : 22) * unit), unit, problem(), advice(frame));
        if (now->training()) {
            draw_training(frame, area.cut_top(std::min(area.height() * 0.56F, 156 * frame.scale)));
        } else {
            draw_skirmish(frame, area);
        }
        area.cut_top((frame.small ? 4 : 10) * frame.scale);
        draw_reports(frame, area);
    }

    static std::string advice(const Frame& frame) {
        if (frame.arena.over()) {
            return frame.ui.say("combat_board.over_advice");
        }
        if (frame.arena.training()) {
            return frame.ui.say("combat_board.training_advice");
        }
        return frame.ui.say(frame.blow.with_ability ? "combat_board.cast_advice" : "combat_board.advice",
                            frame.arena.actor().character.name);
    }

    void draw_header(const Frame& frame, chrome::Header& header) {
        ui::Context& ui = frame.ui;
        if (frame.with_controls) {
            header.help(ui.say("game.combat"), ui.say("combat_board.help"));
            cast_.draw(ui, session(), header.options());
        }
        if (frame.small && !frame.arena.over()) {
            draw_report_switch(frame, header);
        }
        const float width = std::min(header.rest().width() / 2, 140 * frame.unit);
        for (const bool training : {false, true}) {
            const std::string name = training ? "training" : "skirmish";
            const bool here = training == frame.arena.training();
            if (!frame.with_controls) {
                ui::text_in(ui, header.rest(), here ? ui.say("combat_board." + name) : "",
                            {.face = ui::Face::semibold, .size = 19 * frame.unit});
            } else if (ui::button_in(ui, "combat." + name,
                                     header.rest().cut_left(width).cut_left(width - 4 * frame.unit),
                                     ui.say("combat_board." + name), {.selected = here}) &&
                       !here) {
                deal(training ? Options{{"hero", trainees().front()}} : Options());
            }
        }
    }

    void draw_report_switch(const Frame& frame, chrome::Header& header) {
        const auto choice = [&](Report report, const std::string& name, std::string_view icon) {
            const std::string tip = frame.ui.say("combat_board." + name);
            if (header.button(name, "",
                              {.tone = ui::Tone::quiet, .icon = icon, .tooltip = tip, .selected = report_ == report})) {
                report_ = report;
            }
        };
        choice(Report::chart, "show_chart", ui::icon::chart);
        choice(Report::log, "show_log", ui::icon::list);
        choice(Report::formula, "show_formula", ui::icon::code);
    }

    /// The heroes of the default roster. If that is missing, the game's refusal of an empty hero says what to write.
    std::vector<std::string> trainees() {
        const Roster* roster = session().library().roster("default");
        return roster != nullptr && !roster->heroes.empty() ? roster->heroes : std::vector<std::string>(1);
    }

    void draw_training(const Frame& frame, Rect area) {
        const float gap = 4 * frame.unit;
        Rect left = area.column(0, 2, 2 * gap);
        const Rect row = left.row(0, 4, gap);
        const std::vector<std::string> heroes = frame.with_controls ? trainees() : std::vector<std::string>();
        for (int index = 0; index < std::ssize(heroes); ++index) {
            const auto fighter = parse_fighter(heroes[index]);
            const std::string name = fighter ? character_of(*fighter).name : "";
            if (ui::button_in(frame.ui, "combat.trainee." + std::to_string(index),
                              row.column(index, static_cast<int>(heroes.size()), gap), name,
                              {.selected = name == frame.arena.actor().character.name})) {
                deal({{"hero", heroes[index]}});
            }
        }
        left.cut_top(heroes.empty() ? 0 : row.height() + gap);
        draw_fighter(frame, left, frame.arena.actor());
        obey(orders_.draw_training(frame.ui, area.column(1, 2, 2 * gap), frame.arena, has_keyboard(), frame.unit));
    }

    void draw_skirmish(const Frame& frame, Rect& area) {
        const Arena& arena = frame.arena;
        const auto rows = static_cast<int>(std::max(arena.heroes.size(), arena.foes.size()));
        const float gap = (frame.small ? 3 : 6) * frame.scale;
        const Rect field =
            area.cut_top(std::min(area.height() * (frame.small ? 0.47F : 0.45F), rows * 92 * frame.scale));
        const auto place = [&](const Card& card) {
            const bool hero = card.slot.side == Side::heroes;
            const float pitch = (field.height() + gap) / rows;
            const float drop = pitch * (rows - std::ssize(hero ? arena.heroes : arena.foes)) / 2;
            return field.column(hero ? 0 : 1, 2, field.width() * 0.065F)
                .row(card.slot.index, rows, gap)
                .moved({0, drop});
        };
        for (const Card& hero : arena.heroes) {
            draw_fighter(frame, place(hero), hero);
        }
        for (const Card& foe : arena.foes) {
            draw_fighter(frame, place(foe), foe);
            if (foe.aim) {
                // Arrows at one hero end a little apart.
                const Rect hero = place(arena.heroes[*foe.aim]);
                const float spread = hero.height() * 0.22F * (foe.slot.index - (arena.foes.size() - 1) / 2.0F);
                draw_aim(frame.ui, {place(foe).min.x, place(foe).centre().y},
                         {hero.max.x + 1, hero.centre().y + spread}, foe.slot.index == frame.blow.target, frame.scale);
            }
        }
        area.cut_top(gap + 2 * frame.scale);
        if (arena.over()) {
            draw_ending(frame, area.cut_top((frame.small ? 44 : 54) * frame.scale));
        } else {
            const Rect row = area.cut_top((frame.small ? 27 : 34) * frame.scale);
            obey(orders_.draw_skirmish(frame.ui, row, arena, powers(), frame.scale));
        }
    }

    [[nodiscard]] std::array<std::string, 4> powers() const {
        const Roster usual;
        const Options& dealt = table().round().dealt;
        return {"", dealt.text("fire", std::to_string(usual.fire)), dealt.text("ice", std::to_string(usual.ice)),
                "×" + dealt.text("strike", std::to_string(usual.strike))};
    }

    void draw_fighter(const Frame& frame, Rect area, const Card& card) {
        const Arena& arena = frame.arena;
        const bool hero = card.slot.side == Side::heroes;
        const bool attackable = card.would_take.has_value();
        // The foes' replies show after the hero's blow.
        const double delay = hero && !arena.training() ? 0.35 : 0;
        const CardLook look{.acting = hero && card.slot.index == arena.turn && !arena.over() && !arena.training(),
                            .targeted = attackable && card.slot.index == frame.blow.target,
                            .attackable = attackable,
                            .preview = frame.blow.with_ability ? card.would_take_ability : card.would_take,
                            .aim = card.aim ? arena.heroes[*card.aim].character.name : std::string_view(),
                            .asked = frame.asked,
                            .struck = (arrival().live ? arrival().time : Arrival().time) + delay};
        const CardClick click = draw_card(frame.ui, area, card, look, frame.unit);
        if (click.attack) {
            run(orders_.strike(card.slot.index, arena));
        } else if (!click.asked.empty()) {
            ask(click.asked);
        } else if (click.pointed && attackable && !look.targeted) {
            orders_.aim_at(card.slot.index);
            frame.ui.animate();
        }
    }

    void draw_ending(const Frame& frame, Rect area) {
        const chrome::EndingClick click =
            chrome::ending_banner(frame.ui, "combat", area, frame.scale, *view(),
                                  {.next_label = frame.ui.say("combat_board.next"), .score_asked = is_asked("score")});
        if (click.next) {
            run({"next", {}});
        } else if (!click.asked.empty()) {
            ask(click.asked);
        }
    }

    void draw_reports(const Frame& frame, Rect area) {
        if (frame.arena.over()) {
            draw_report(frame, area, Report::log);
        } else if (frame.small) {
            draw_report(frame, area, report_);
        } else {
            draw_report(frame, area.cut_right(area.width() * 0.48F), Report::chart);
            area.cut_right(14 * frame.scale);
            const float formulas = 18 * frame.scale * formula_lines(forecast(frame));
            draw_report(frame, area.cut_top(std::min(formulas, area.height() * 0.6F)), Report::formula);
            area.cut_top(4 * frame.scale);
            draw_report(frame, area, Report::log);
        }
    }

    void draw_report(const Frame& frame, Rect area, Report report) {
        const float size = std::round(15 * frame.scale);
        if (report == Report::formula) {
            if (const std::string path = draw_formulas(frame.ui, area, forecast(frame), frame.asked, size);
                !path.empty()) {
                ask(path);
            }
        } else if (report == Report::log) {
            if (const LogLine* line =
                    draw_log(frame.ui, area, log_, session().attention().question, log_skipped_, size)) {
                ask(line->path, line->place);
            }
        } else if (const auto damage =
                       draw_chart(frame.ui, area, forecast(frame), frame.arena.training(), std::round(size * 0.87F))) {
            orders_.set_damage(*damage);
        }
    }

    std::shared_ptr<const Arena> arena_;
    long revision_ = -1;
    std::optional<Forecast> forecast_;
    Blow forecast_blow_;
    std::vector<LogLine> log_;
    std::pair<long, Place> logged_step_{-1, {}};
    int log_skipped_ = 0;
    Orders orders_;
    CastForm cast_;
    Report report_ = Report::formula;
};

} // namespace

std::unique_ptr<Board> make_board(Session& session) {
    return std::make_unique<CombatBoard>(session);
}

} // namespace retroscena::combat
