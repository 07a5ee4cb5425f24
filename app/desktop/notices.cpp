#include "desktop/notices.hpp"

#include "ui/widgets.hpp"

namespace retroscena {

using Kind = Announcement::Kind;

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
    const double seconds = announcement.kind == Kind::trouble ? 30 : 6;
    std::erase_if(shown_, [&](const Shown& each) { return each.announcement.text == announcement.text; });
    shown_.push_back({std::move(announcement), now + seconds});
    if (shown_.size() > most) {
        shown_.erase(shown_.begin());
    }
}

void Notices::draw(ui::Context& ui) {
    const ui::Theme& theme = ui.theme();
    ui::Rect room = ui::screen_rect().inset(ui.px(14));
    room = room.cut_right(ui.px(430));
    std::erase_if(shown_, [&](const Shown& each) { return each.until <= ui.now(); });
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        auto& [announcement, until] = shown_[index];
        const std::string id = "notice." + std::to_string(index);
        const std::string text = ui.say(announcement.text);
        const float text_height = ui::wrapped_height(ui, text, room.width() - ui.px(84));
        ui::Rect box = room.cut_bottom(std::max(text_height, ui.control_height()) + ui.px(16));
        room.cut_bottom(ui.px(8));

        const Surface surface(id.c_str(), box, 0, {0, 0});
        const bool trouble = announcement.kind == Kind::trouble;
        const bool success = announcement.kind == Kind::success;
        const ui::Colour colour = trouble ? theme.warning : (success ? theme.good : theme.info);
        ui::fill(ui, box, theme.raised, ui.px(8));
        ui::outline(ui, box, colour, ui.px(8));
        ui::text_in(ui, box.cut_left(ui.px(40)),
                    trouble ? ui::icon::warning : (success ? ui::icon::success : ui::icon::info),
                    {.colour = colour, .align = ui::Align::centre});
        ImGui::SetCursorScreenPos(box.cut_right(ui.px(44)).centred({ui.control_height(), ui.control_height()}).min);
        if (ui::icon_button(ui, id + ".close", ui::icon::close, ui.say("desktop.dismiss"))) {
            until = ui.now();
        }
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
