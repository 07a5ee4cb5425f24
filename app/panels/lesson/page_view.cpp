#include "panels/lesson/page_view.hpp"

#include "base/strings.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace retroscena::lesson {
namespace {

namespace icon = ui::icon;
using CellTone = Figure::Tone;
using ui::Rect;
using Wish = PageView::Wish;

std::optional<ui::Mark> mark_of(CellTone tone) {
    constexpr std::array marks{ui::Mark::green, ui::Mark::orange, ui::Mark::blue};
    const auto place = std::ranges::find(tile_colours, tone) - tile_colours.begin();
    return place < std::ssize(marks) ? std::optional(marks[place]) : std::nullopt;
}

CellTone colour_after(CellTone tone) {
    const auto place = std::ranges::find(tile_colours, tone) - tile_colours.begin();
    return place + 1 < std::ssize(tile_colours) ? tile_colours[place + 1] : tile_colours[0];
}

/// Cuts one square for each tile off the left of a line.
std::vector<Rect> cut_tiles(ui::Context& ui, Rect& line, std::size_t count) {
    const float pitch = std::min(line.height() + ui.px(4), line.width() / static_cast<float>(count));
    std::vector<Rect> squares(count);
    for (Rect& square : squares) {
        square = line.cut_left(pitch).centred({pitch - ui.px(4), pitch - ui.px(4)}).snapped();
    }
    return squares;
}

void ask_colours(ui::Context& ui, Rect& line, const Truth& truth, Answer& answer) {
    const std::vector<Rect> squares = cut_tiles(ui, line, truth.tiles.size());
    for (std::size_t index = 0; index < squares.size(); ++index) {
        const ui::Pointer pointer = ui::clickable(ui, "lesson.tile." + std::to_string(index), squares[index]);
        if (answer.empty()) {
            ui::tooltip(ui, ui.say("lesson.click_tiles"));
        }
        if (pointer) {
            answer.colours[index] = colour_after(answer.colours[index]);
        }
        ui::tile(ui, squares[index], truth.tiles[index].letter,
                 {.mark = mark_of(answer.colours[index]), .border = ui.theme().accent, .selected = pointer.hovered});
    }
}

/// True once one is chosen.
bool ask_choice(ui::Context& ui, Rect line, const Truth& truth, Answer& answer) {
    const std::vector<std::string> choices = truth.choices();
    const int count = static_cast<int>(choices.size());
    line = line.cut_left(ui.px(150) * static_cast<float>(count));
    for (int index = 0; index < count; ++index) {
        if (ui::button_in(ui, "lesson.choice." + choices[index], line.column(index, count, ui.px(6)),
                          ui.say(truth.wording_of(choices[index])))) {
            answer.text = choices[index];
        }
    }
    return !answer.text.empty();
}

std::string question_text(ui::Context& ui, const Truth& truth) {
    return ui.say("lesson.question", truth.label());
}

/// True once the answer is given.
bool ask(ui::Context& ui, Rect line, const Truth& truth, Answer& answer, bool fresh) {
    const bool typed = truth.tiles.empty() && truth.choices().empty();
    if (typed || line.width() > ui.px(480)) {
        const ui::TextStyle style{.face = ui::Face::semibold, .colour = ui.theme().accent, .fit = ui::Fit::shrink};
        const std::string label = question_text(ui, truth);
        ui::text_in(ui, line.cut_left(std::min(ui::measure(ui, label, style).x + 1, line.width() / 2)), label, style);
        line.cut_left(ui.px(10));
    }
    if (!truth.tiles.empty()) {
        ask_colours(ui, line, truth, answer);
        if (line.width() > ui.px(240)) {
            ui::text_in(ui, line.inset(ui.px(8), 0), ui.say("lesson.click_tiles"), {.colour = ui.theme().dim});
        }
        return false;
    }
    if (!typed) {
        return ask_choice(ui, line, truth, answer);
    }
    const std::string hint = ui.say("lesson.answer_hint");
    ImGui::SetCursorScreenPos(line.min);
    return ui::text_box(ui, "lesson.answer", answer.text,
                        {.hint = hint, .width = std::min(line.width(), ui.px(320)), .focus = fresh, .most_bytes = 400})
        .submitted;
}

Message verdict_text(const Verdict& verdict) {
    const Truth& truth = verdict.truth;
    if (!truth.tiles.empty()) {
        return message(verdict.right ? "lesson.colours_right" : "lesson.colours_wrong");
    }
    const Message value = truth.wording_of(truth.field.value);
    if (verdict.right || verdict.answer.empty()) {
        return message(verdict.right ? "lesson.right" : "lesson.was", truth.label(), value);
    }
    return message("lesson.wrong", truth.label(), value, truth.wording_of(excerpt(verdict.answer.text)));
}

/// Right or wrong. A wrong row of colours is shown as the class gave it, with a ring around each wrong tile.
void draw_verdict(ui::Context& ui, Rect line, const Verdict& verdict) {
    const ui::Theme& theme = ui.theme();
    const bool skipped = verdict.answer.empty();
    const ui::Colour colour = skipped ? theme.accent : verdict.right ? theme.good : theme.bad;
    const float size = line.height() * 0.56F;
    ui.anchor(skipped ? "lesson.skipped" : verdict.right ? "lesson.right" : "lesson.wrong", line);
    const std::string_view sign = skipped ? icon::light_bulb : verdict.right ? icon::check : icon::close;
    ui::text_in(ui, line.cut_left(size * 1.4F), sign, {.size = size, .colour = colour});
    const std::vector<Figure::Cell>& tiles = verdict.truth.tiles;
    if (!tiles.empty()) {
        Rect row = line;
        row.max.x -= skipped ? 0 : line.width() * 0.3F;
        const std::vector<Rect> squares = cut_tiles(ui, row, tiles.size());
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const CellTone given = skipped ? tiles[index].tone : verdict.answer.colours[index];
            ui::tile(ui, squares[index], tiles[index].letter,
                     {.mark = mark_of(given), .selected = given != tiles[index].tone});
        }
        line.min.x = row.min.x + ui.px(6);
    }
    if (tiles.empty() || !skipped) {
        ui::text_in(ui, line, ui.say(verdict_text(verdict)),
                    {.face = ui::Face::semibold, .size = size, .colour = colour, .fit = ui::Fit::shrink});
    }
}

/// What stands under the narration: why a command was refused, or how the class did.
std::string footnote(ui::Context& ui, const Player& player) {
    if (player.refusal()) {
        return ui.say("lesson.refused", *player.refusal());
    }
    const auto [right, given] = player.tally();
    return player.at_end() && given > 0 ? ui.say("lesson.tally", right, given) : "";
}

/// As large as fits. What does not fit even at the smallest size scrolls.
void draw_narration(ui::Context& ui, Rect area, const std::string& text, const std::string& note, bool fresh) {
    const ui::TextStyle note_style{.size = ui.small_size(), .colour = ui.theme().warning};
    const float spacing = ImGui::GetStyle().ItemSpacing.y;
    const float note_height = note.empty() ? 0 : ui::wrapped_height(ui, note, area.width(), note_style) + spacing;
    ui::TextStyle style;
    for (const float size : {32, 26, 22, 19, 17, 16, 14}) {
        style.size = ui.px(size);
        const bool short_lines = size > 19 && area.width() < style.size * 24;
        if (!short_lines && ui::wrapped_height(ui, text, area.width(), style) + note_height <= area.height()) {
            break;
        }
    }
    ui.anchor("lesson.narration", area);
    ImGui::SetCursorScreenPos(area.min);
    ImGui::BeginChild("narration", {area.width(), std::max(area.height(), 1.0F)}, false, ImGuiWindowFlags_NoBackground);
    if (fresh) {
        ImGui::SetScrollY(0);
    }
    ui::paragraph(ui, text, style);
    if (!note.empty()) {
        ui::paragraph(ui, note, note_style);
    }
    ImGui::EndChild();
}

std::string heading_of(ui::Context& ui, const Player& player) {
    return player.page().exercise ? ui.say("lesson.exercise") : player.lesson().title.in(player.language());
}

/// A segment for each page, which goes there when clicked. Questions stand taller.
void draw_progress(ui::Context& ui, Rect area, Stage& stage, std::string_view heading) {
    const Player& player = stage.player();
    const auto page_at_pointer = [&] {
        const float share = (ImGui::GetMousePos().x - area.min.x) / area.width();
        return static_cast<int>(share * static_cast<float>(player.pages()));
    };
    const bool clicked = static_cast<bool>(ui::clickable(ui, "lesson.progress", area, false));
    ui::tooltip(ui, ui.say("lesson.progress"));
    Rect label = area;
    const Rect bar = label.cut_bottom(ui.px(9));
    const std::string place = ui.say("lesson.place", player.index() + 1, player.pages());
    const ui::TextStyle style{.size = ui.small_size(), .colour = ui.theme().dim};
    ui::text_in(ui, label.cut_left(ui::measure(ui, place, style).x + ui.px(10)), place, style);
    if (label.width() > ui.px(player.page().exercise ? 60 : 140)) {
        ui::text_in(ui, label, heading, style);
    }
    const float gap = bar.width() / static_cast<float>(player.pages()) > ui.px(5) ? ui.px(2) : 0;
    for (int page = 0; page < player.pages(); ++page) {
        Rect segment = bar.column(page, player.pages(), gap);
        segment.cut_top(player.lesson().pages[page].question.value.empty() ? ui.px(4) : 0);
        ui::fill(ui, segment.snapped(), page <= player.index() ? ui.theme().accent : ui.theme().line);
    }
    if (clicked) {
        stage.jump(page_at_pointer());
    }
}

bool square_button(ui::Context& ui, Rect area, std::string_view id, std::string_view sign, const Message& tip,
                   ui::ButtonStyle style = {.tone = ui::Tone::quiet}) {
    ImGui::SetCursorScreenPos(area.min);
    return ui::icon_button(ui, id, sign, ui.say(tip), style);
}

/// Back, the progress, Next, and the ways out.
Wish draw_controls(ui::Context& ui, Rect line, Stage& stage) {
    const Player& player = stage.player();
    const float side = line.height() + ui.px(4);
    const bool roomy = line.width() > ui.px(480);
    Wish wish = Wish::none;
    if (square_button(ui, line.cut_left(side), "lesson.end", icon::close, message("lesson.end"))) {
        wish = Wish::end;
    }
    if (roomy && square_button(ui, line.cut_left(side), "lesson.edit", icon::pencil, message("lesson.edit"))) {
        wish = Wish::edit;
    }
    const std::string next = ui.say(player.at_end()                ? "lesson.finish"
                                    : player.question() != nullptr ? "lesson.reveal"
                                                                   : "lesson.next");
    const Rect next_area = line.cut_right(std::max(ui::button_width(ui, next), ui.px(roomy ? 110 : 84)));
    const bool strayed = stage.strayed();
    if (square_button(ui, line.cut_right(side), "lesson.back", icon::chevron_left, message("lesson.back"),
                      {.disabled = player.index() == 0 && !strayed})) {
        stage.back();
    }
    const std::string tip = ui.say(player.question() != nullptr ? "lesson.reveal_tip" : "lesson.next_tip");
    if (ui::button_in(ui, "lesson.next", next_area, next,
                      {.tone = ui::Tone::primary, .tooltip = player.at_end() ? std::string_view() : tip})) {
        wish = player.at_end() ? Wish::end : wish;
        stage.forward();
    }
    line = line.inset(ui.px(6), 0);
    if (strayed) {
        const std::string label = ui.say("lesson.return");
        const Rect area = line.cut_right(ui::button_width(ui, label, {.icon = icon::undo}));
        if (ui::button_in(ui, "lesson.return", area, label, {.icon = roomy ? icon::undo : ""})) {
            stage.jump(player.index());
        }
        line.cut_right(ui.px(10));
    }
    if (line.width() > ui.px(40)) {
        draw_progress(ui, line, stage, heading_of(ui, player));
    }
    return wish;
}

/// Takes a line of this height at the cursor.
Rect next_line(float height) {
    const Rect line = Rect::at(ImGui::GetCursorScreenPos(), {ui::content_rect().width(), height});
    ImGui::Dummy(line.size());
    return line;
}

void present_question(ui::Context& ui, const Truth& truth, Answer& answer) {
    ui::paragraph(ui, question_text(ui, truth) + ' ' + answer.text,
                  {.face = ui::Face::bold, .size = ui.px(24), .colour = ui.theme().accent});
    if (!truth.tiles.empty()) {
        Rect line = next_line(ui.px(52));
        const ImVec2 after = ImGui::GetCursorScreenPos();
        ask_colours(ui, line, truth, answer);
        ImGui::SetCursorScreenPos(after);
    }
    std::vector<std::string> labels = truth.choices();
    std::ranges::transform(labels, labels.begin(), [&](const auto& each) { return ui.say(truth.wording_of(each)); });
    ui::paragraph(ui, join(labels, "  ·  "), {.size = ui.px(20)});
}

} // namespace

Wish PageView::draw(ui::Context& ui, Stage& stage, Viewer viewer) {
    const bool fresh = std::exchange(showing_, stage.showing()) != stage.showing();
    const Player& player = stage.player();
    const float gap = ui.px(6);
    Rect area = ui::content_rect();
    const Rect controls = area.cut_bottom(ui.control_height());
    area.cut_bottom(gap);
    if (const Verdict* verdict = player.verdict()) {
        draw_verdict(ui, area.cut_top(ui.px(30)), *verdict);
        area.cut_top(gap / 2);
    }
    bool answered = false;
    if (const Truth* truth = player.question()) {
        answered = ask(ui, area.cut_bottom(ui.control_height()), *truth, stage.answer(), fresh);
        area.cut_bottom(gap);
    }
    draw_narration(ui, area, stage.narration(viewer), footnote(ui, player), fresh);
    const Wish wish = draw_controls(ui, controls, stage);
    if (answered && showing_ == stage.showing()) {
        stage.forward();
    }
    if (showing_ != stage.showing()) {
        ui.animate();
    }
    return wish;
}

void PageView::present(ui::Context& ui, Stage& stage, Viewer viewer) {
    const Player& player = stage.player();
    ui::paragraph(ui, ui.say("lesson.place", player.index() + 1, player.pages()) + "   " + heading_of(ui, player),
                  {.face = ui::Face::semibold, .colour = ui.theme().dim});
    if (const Verdict* verdict = player.verdict()) {
        draw_verdict(ui, next_line(ui.px(44)), *verdict);
    }
    const Rect room = ui::content_rect();
    const float height = ui::wrapped_height(ui, stage.narration(viewer), room.width(), {.size = ui.px(24)});
    ui::paragraph(ui, stage.narration(viewer), {.size = ui.px(height + ui.px(110) < room.height() ? 24 : 19)});
    if (const std::string note = footnote(ui, player); !note.empty()) {
        ui::paragraph(ui, note, {.size = ui.px(19), .colour = ui.theme().warning});
    }
    if (const Truth* truth = player.question()) {
        present_question(ui, *truth, stage.answer());
    }
}

} // namespace retroscena::lesson
