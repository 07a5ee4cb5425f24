#include "desktop/notices.hpp"

#include "ui/widgets.hpp"

namespace retroscena {

Surface::Surface(const char* id, ui::Rect area, ui::Colour colour, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(area.min);
    ImGui::SetNextWindowSize(area.size());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colour);
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(4);
}

Surface::~Surface() {
    ImGui::End();
}

void Notices::add(Announcement announcement, double now) {
    constexpr std::size_t most = 3;
    const double seconds = announcement.kind == Announcement::Kind::trouble ? 20 : 6;
    std::erase_if(shown_, [&](const Shown& each) { return each.announcement.text == announcement.text; });
    shown_.push_back({std::move(announcement), now + seconds});
    if (shown_.size() > most) {
        shown_.erase(shown_.begin());
    }
}

void Notices::draw(ui::Context& ui) {
    const ui::Theme& theme = ui.theme();
    const ui::Overlay in_front(ui);
    const ui::Rect screen = ui::screen_rect().inset(ui.px(14));
    ui::Rect room = screen.centred({std::min(screen.width(), ui.px(520)), screen.height()});
    std::erase_if(shown_, [&](const Shown& each) { return each.until <= ui.now(); });
    for (auto& [announcement, until] : shown_) {
        const std::string text = ui.say(announcement.text);
        ui::Rect box = room.cut_bottom(ui::wrapped_height(ui, text, room.width() - ui.px(76)) + ui.px(20));
        room.cut_bottom(ui.px(8));
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && box.contains(ImGui::GetMousePos())) {
            until = ui.now();
        }
        const auto kind = static_cast<std::size_t>(announcement.kind);
        const ui::Colour colour = std::array{theme.info, theme.good, theme.warning}[kind];
        const std::string_view icon = std::array{ui::icon::info, ui::icon::success, ui::icon::warning}[kind];
        ui::fill(ui, box, theme.raised, ui.px(8));
        ui::outline(ui, box, colour, ui.px(8));
        ui::text_in(ui, box.cut_left(ui.px(40)), icon, {.colour = colour, .align = ui::Align::centre});
        ui::text_in(ui, box.cut_right(ui.px(34)), ui::icon::close, {.colour = theme.dim, .align = ui::Align::centre});
        ui::text_in(ui, box, text, {.fit = ui::Fit::wrap});
        ui.wake_in(until - ui.now());
    }
}

std::optional<bool> offer(ui::Context& ui, ui::Rect& area, std::string_view id, std::string_view text,
                          std::string_view accept, std::string_view decline) {
    ui::Rect line = area.cut_top(ui.control_height() + ui.px(10));
    const Surface surface("offer", line, 0, {0, 0});
    line = line.inset(ui.px(6), ui.px(1));
    ui::fill(ui, line, ui.theme().highlight, ui.px(8));
    line = line.inset(ui.px(12), ui.px(4));
    const auto place = [&](std::string_view name, std::string_view label, ui::Tone tone) {
        ImGui::SetCursorScreenPos(line.cut_right(ui::button_width(ui, label)).min);
        line.cut_right(ui.px(8));
        return ui::button(ui, std::string(id).append(name), label, {.tone = tone});
    };
    const bool declined = place(".decline", decline, ui::Tone::quiet);
    const bool accepted = place(".accept", accept, ui::Tone::primary);
    ui::text_in(ui, line, text, {.fit = ui::Fit::wrap});
    return accepted || declined ? std::optional(accepted) : std::nullopt;
}

} // namespace retroscena
