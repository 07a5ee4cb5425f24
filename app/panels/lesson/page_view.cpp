#include "panels/lesson/page_view.hpp"

#include "panels/lesson/question_view.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace retroscena::lesson {
namespace {

namespace icon = ui::icon;
using ui::Rect;
using Wish = PageView::Wish;

/// In pixels of the screen: at a high zoom, a whole page in smaller letters serves better than one line in large ones.
constexpr float least_narration = 18;

/// What stands under the narration: why a command was refused, or how the class did.
std::string footnote(ui::Context& ui, const Player& player) {
    if (player.refusal()) {
        return ui.say("lesson.refused", *player.refusal());
    }
    const auto [right, given] = player.tally();
    return player.at_end() && given > 0 ? ui.say("lesson.tally", right, given) : "";
}

/// As large as fits, but never too small to read. What does not fit even so scrolls, and on a page
/// that asks it opens at its end, where the question is.
void draw_narration(ui::Context& ui, Rect area, const std::string& text, const std::string& note, bool fresh,
                    bool asks) {
    ui::TextStyle style;
    ui::TextStyle note_style{.colour = ui.theme().warning};
    float height = 0;
    for (const float size : {32, 26, 22, 19, 17, 16, 14, 12, 10, 8, 7}) {
        style.size = std::max(ui.px(size), std::min(ui.small_size(), least_narration));
        note_style.size = std::min(style.size, ui.small_size());
        height = ui::wrapped_height(ui, text, area.width(), style);
        if (!note.empty()) {
            height += ImGui::GetStyle().ItemSpacing.y + ui::wrapped_height(ui, note, area.width(), note_style);
        }
        const bool short_lines = size > 19 && area.width() < style.size * 24;
        if (!short_lines && height <= area.height()) {
            break;
        }
    }
    ui.anchor("lesson.narration", area);
    ImGui::SetCursorScreenPos(area.min);
    ImGui::BeginChild("narration", {area.width(), std::max(area.height(), 1.0F)}, false, ImGuiWindowFlags_NoBackground);
    ui::paragraph(ui, text, style);
    if (!note.empty()) {
        ui::paragraph(ui, note, note_style);
    }
    if (fresh) {
        ImGui::SetScrollY(asks ? ImGui::GetCursorPosY() : 0);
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
    const Rect bar = label.cut_bottom(area.height() * 0.28F);
    const std::string place = ui.say("lesson.place", player.index() + 1, player.pages());
    const ui::TextStyle style{.size = std::min(ui.small_size(), label.height() * 0.7F), .colour = ui.theme().dim};
    ui::text_in(ui, label.cut_left(ui::measure(ui, place, style).x + ui.px(10)), place, style);
    if (label.width() > ui.px(player.page().exercise ? 60 : 140)) {
        ui::text_in(ui, label, heading, style);
    }
    const float gap = bar.width() / static_cast<float>(player.pages()) > ui.px(5) ? ui.px(2) : 0;
    for (int page = 0; page < player.pages(); ++page) {
        Rect segment = bar.column(page, player.pages(), gap);
        segment.cut_top(player.lesson().pages[page].question.value.empty() ? bar.height() * 0.45F : 0);
        ui::fill(ui, segment.snapped(), page <= player.index() ? ui.theme().accent : ui.theme().line);
    }
    if (clicked) {
        stage.jump(page_at_pointer());
    }
}

bool square_button(ui::Context& ui, Rect area, std::string_view id, std::string_view sign, const Message& tip,
                   ui::ButtonStyle style = {.tone = ui::Tone::quiet}) {
    const std::string tooltip = ui.say(tip);
    style.icon = sign;
    style.tooltip = tooltip;
    return ui::button_in(ui, id, area, {}, style);
}

/// Next, Reveal or Finish, cut off the right of the line: in words where they leave room for the other controls.
bool next_button(ui::Context& ui, Rect& line, float side, const Player& player) {
    const bool asks = player.question() != nullptr;
    const std::string label = ui.say(player.at_end() ? "lesson.finish" : asks ? "lesson.reveal" : "lesson.next");
    const float width = std::max(ui::button_width(ui, label), ui.px(line.width() > ui.px(400) ? 110 : 84));
    if (line.width() < width + side + ui.px(52)) {
        const std::string_view sign = player.at_end() ? icon::check : asks ? icon::eye : icon::chevron_right;
        return square_button(ui, line.cut_right(side), "lesson.next", sign, verbatim(label),
                             {.tone = ui::Tone::primary});
    }
    const std::string tip = player.at_end() ? "" : ui.say(asks ? "lesson.reveal_tip" : "lesson.next_tip");
    return ui::button_in(ui, "lesson.next", line.cut_right(width), label, {.tone = ui::Tone::primary, .tooltip = tip});
}

/// Where even its icon does not fit, Back does the same.
bool return_button(ui::Context& ui, Rect& line, float side) {
    const std::string label = ui.say("lesson.return");
    const float width = ui::button_width(ui, label, {.icon = icon::undo});
    if (line.width() >= width) {
        return ui::button_in(ui, "lesson.return", line.cut_right(width), label, {.icon = icon::undo});
    }
    return line.width() >= side &&
           square_button(ui, line.cut_right(side), "lesson.return", icon::undo, message("lesson.return"), {});
}

/// Back, Next and the ways out, cut off the ends of the line.
Wish draw_controls(ui::Context& ui, Rect& line, Stage& stage) {
    const Player& player = stage.player();
    const float side = std::min(line.height() + ui.px(2), line.width() / 3);
    const bool strayed = stage.strayed();
    Wish wish = Wish::none;
    if (square_button(ui, line.cut_left(side), "lesson.end", icon::close, message("lesson.end"))) {
        wish = Wish::end;
    }
    if (line.width() > ui.px(440) &&
        square_button(ui, line.cut_left(side), "lesson.edit", icon::pencil, message("lesson.edit"))) {
        wish = Wish::edit;
    }
    if (next_button(ui, line, side, player)) {
        wish = player.at_end() ? Wish::end : wish;
        stage.forward();
    }
    if (square_button(ui, line.cut_right(side), "lesson.back", icon::chevron_left, message("lesson.back"),
                      {.disabled = player.index() == 0 && !strayed})) {
        stage.back();
    }
    line.cut_right(ui.px(4));
    if (strayed && return_button(ui, line, side)) {
        stage.jump(player.index());
    }
    line = line.inset(ui.px(2), 0);
    return wish;
}

/// The parts of the panel, from the top.
struct Parts {
    Rect verdict;
    Rect narration;
    Rect answer;
    Rect controls;
    bool shared = false; ///< The answer has no row of its own, and stands between the controls.
};

/// In a low panel the rows give up some height, except a text box, which cannot. Below their least, the panel scrolls.
Parts parts_of(ui::Context& ui, Rect area, const Player& player) {
    const Truth* truth = player.question();
    const float row = std::clamp(area.height() / 5, ui.control_height() * 0.5F, ui.control_height());
    const float gap = row / 6;
    const float verdict = player.verdict() != nullptr ? row : 0;
    const float answer = truth == nullptr ? 0 : truth->typed() ? ui.control_height() : row;
    if (area.height() < ui.control_height() * 2 && area.width() > area.height() * 4) {
        // No room for one thing above another, as at the highest zoom: the narration takes the left.
        Rect narration = area.cut_left(area.width() * 0.55F);
        area.cut_left(gap);
        const Rect top = (truth == nullptr ? area : narration).cut_top(verdict);
        Parts parts{.verdict = top, .narration = narration, .shared = answer > row};
        parts.answer = area.cut_top(parts.shared ? 0 : answer);
        parts.controls = parts.shared ? area.centred({area.width(), row}) : area.cut_bottom(row);
        return parts;
    }
    Parts parts{.shared = answer > row && area.height() < verdict + answer + row * 3};
    area.max.y = std::max(area.max.y, area.min.y + verdict + answer + row * (parts.shared ? 0.6F : 1.6F));
    parts.verdict = area.cut_top(verdict);
    area.cut_top(verdict / 8);
    if (!parts.shared) {
        parts.controls = area.cut_bottom(row);
        area.cut_bottom(truth != nullptr ? gap : 0);
    }
    parts.answer = area.cut_bottom(answer);
    if (parts.shared) {
        parts.controls = parts.answer.centred({area.width(), row});
    }
    area.cut_bottom(gap);
    parts.narration = area;
    return parts;
}

/// The narration and its footnote, as large as `size` if they fit. Returns where they end.
float present_narration(ui::Context& ui, Rect area, const Stage& stage, Viewer viewer, float size) {
    const std::string note = footnote(ui, stage.player());
    const ui::TextStyle note_style{
        .size = size * 0.75F, .colour = ui.theme().warning, .fit = ui::Fit::wrap, .top = true};
    const float note_height =
        note.empty() ? 0 : std::min(ui::wrapped_height(ui, note, area.width(), note_style), area.height() * 0.4F);
    area.cut_bottom(note_height);
    const float end =
        ui::text_in(ui, area, stage.narration(viewer), {.size = size, .fit = ui::Fit::wrap, .top = true}).max.y;
    ui::text_in(ui, Rect::at({area.min.x, end}, {area.width(), note_height}), note, note_style);
    return end + note_height;
}

/// Under a board: the narration, and beside it the verdict and the question.
void present_wide(ui::Context& ui, Rect area, Stage& stage, Viewer viewer, float size) {
    const Player& player = stage.player();
    if (player.verdict() != nullptr || player.question() != nullptr) {
        Rect side = area.cut_right(area.width() * 0.36F);
        area.cut_right(size);
        if (const Verdict* verdict = player.verdict()) {
            draw_verdict(ui, side.cut_top(std::min(size * 1.9F, side.height() / 3)), *verdict);
        }
        if (const Truth* truth = player.question()) {
            present_question(ui, side, *truth, stage.answer(),
                             std::min(size, side.height() / presented_height(*truth, 1)));
        }
    }
    present_narration(ui, area, stage, viewer, size);
}

/// Beside a board, above the page's fields and explanation, to which the narration gives way. Returns where it ends.
float present_tall(ui::Context& ui, Rect area, Stage& stage, Viewer viewer, float size) {
    const Player& player = stage.player();
    const Truth* truth = player.question();
    const float question = truth != nullptr ? presented_height(*truth, size) : 0;
    const float others = ui.px(96) * static_cast<float>(stage.fields_presented()) +
                         (stage.explanation_presented() ? area.height() * 0.75F : 0);
    if (const Verdict* verdict = player.verdict()) {
        draw_verdict(ui, area.cut_top(size * 1.9F), *verdict);
    }
    const float room = std::max(area.height() - question - others, size * 4.5F);
    area.min.y = present_narration(ui, Rect(area).cut_top(room), stage, viewer, size);
    if (truth != nullptr) {
        present_question(ui, area.cut_top(question), *truth, stage.answer(), size);
    }
    return area.min.y;
}

} // namespace

Wish PageView::draw(ui::Context& ui, Stage& stage, Viewer viewer) {
    const bool fresh = std::exchange(showing_, stage.showing()) != stage.showing();
    const Player& player = stage.player();
    const Truth* truth = player.question();
    Parts parts = parts_of(ui, ui::content_rect(), player);
    if (const Verdict* verdict = player.verdict()) {
        draw_verdict(ui, parts.verdict, *verdict);
    }
    // The scroll bar comes a frame late and wraps the lines anew, so the end of a text is known only in the third.
    const bool resized = std::exchange(narration_height_, parts.narration.height()) != parts.narration.height();
    settling_ = fresh || resized ? 3 : std::max(settling_ - 1, 0);
    draw_narration(ui, parts.narration, stage.narration(viewer), footnote(ui, player), settling_ > 0, truth != nullptr);
    const Wish wish = draw_controls(ui, parts.controls, stage);
    if (parts.shared) {
        parts.answer = parts.controls.centred({parts.controls.width(), ui.control_height()});
    } else if (parts.controls.width() > ui.px(40)) {
        draw_progress(ui, parts.controls, stage, heading_of(ui, player));
    }
    if (truth != nullptr && showing_ == stage.showing() && ask(ui, parts.answer, *truth, stage.answer(), fresh)) {
        stage.forward();
    }
    if (settling_ > 0 || showing_ != stage.showing()) {
        ui.animate();
    }
    return wish;
}

void PageView::present(ui::Context& ui, Stage& stage, Viewer viewer) {
    const Player& player = stage.player();
    const Rect whole = ui::content_rect();
    const bool wide = whole.width() > whole.height() * 2;
    const float size = wide ? whole.height() / 7 : std::min(ui.px(26), whole.width() / 16);
    Rect area = whole;
    ui::text_in(ui, area.cut_top(size * 1.1F),
                ui.say("lesson.place", player.index() + 1, player.pages()) + "   " + heading_of(ui, player),
                {.face = ui::Face::semibold, .size = size * 0.66F, .colour = ui.theme().dim, .top = true});
    float end = whole.max.y;
    if (wide) {
        present_wide(ui, area, stage, viewer, size);
    } else {
        end = present_tall(ui, area, stage, viewer, size);
    }
    ImGui::SetCursorScreenPos(whole.min);
    ImGui::Dummy({whole.width(), end - whole.min.y});
}

} // namespace retroscena::lesson
