#include "desktop/class_screen.hpp"

#include "base/strings.hpp"
#include "desktop/notices.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace retroscena {

void draw_board_alone(ui::Context& ui, ui::Rect area, Board& board) {
    const Surface surface("board", area, ui.theme().panel, {ui.px(16), ui.px(12)},
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                              ImGuiWindowFlags_NoBringToFrontOnFocus);
    ui.anchor("board", area);
    board.present(ui);
}

ClassScreen::RoundId ClassScreen::present_round() const {
    const Table& table = session_.active();
    return {session_.generation(), table.game().name, table.timeline().at(table.here()).round};
}

void ClassScreen::reveal(bool shown) {
    if (shown) {
        session_.show_secret(true);
    }
    revealed_round_ = shown ? std::optional(present_round()) : std::nullopt;
}

void ClassScreen::draw_secrets(ui::Context& ui, ui::Rect line) {
    std::vector<std::string> secrets;
    const auto view = session_.view(session_.active_game(), Viewer::inspector);
    for (const Field& field : view->fields) {
        if (field.secret && !field.value.empty() && field.source != Field::Source::reported &&
            field.path == field.name()) {
            secrets.push_back(ui.say("command.about", field.label(), field.value));
        }
    }
    const Surface surface("secrets", line, ui.theme().highlight, {0, 0});
    ui::text_in(
        ui, line.inset(ui.px(12), 0), join(secrets, "    "),
        {.face = ui::Face::bold, .size = line.height() / 2, .align = ui::Align::centre, .fit = ui::Fit::shrink});
}

void ClassScreen::draw(ui::Context& ui, Board& board, const std::vector<std::unique_ptr<Tool>>& tools) {
    ui::Rect area = ui::screen_rect();
    if (revealed()) {
        draw_secrets(ui, area.cut_top(ui.px(52)));
    }
    if (std::ranges::any_of(tools, &Tool::presents)) {
        const Surface side("side", area.cut_right(area.width() * 0.42F), ui.theme().background, {ui.px(18), ui.px(16)},
                           0);
        for (const auto& tool : tools) {
            if (tool->presents()) {
                ImGui::PushID(tool->id().c_str());
                tool->present(ui, revealed() ? Viewer::inspector : Viewer::player);
                ImGui::PopID();
                ImGui::Dummy({0, ui.px(12)});
            }
        }
    }
    draw_board_alone(ui, area, board);
}

} // namespace retroscena
