#include "desktop/notices.hpp"

#include "ui/surface.hpp"
#include "ui/widgets.hpp"

namespace retroscena {

void Notices::add(Announcement announcement, double now) {
    // Only the latest piece of good news is worth its room. Every trouble stays until it has been read.
    const bool trouble = announcement.kind == Announcement::Kind::trouble;
    std::erase_if(shown_, [&](const Shown& each) {
        return each.announcement.text == announcement.text ||
               (!trouble && each.announcement.kind != Announcement::Kind::trouble);
    });
    shown_.push_back({std::move(announcement), now + (trouble ? 20 : 4)});
}

void Notices::withdraw(std::string_view key) {
    std::erase_if(shown_, [&](const Shown& each) { return each.announcement.text.key == key; });
}

void Notices::drop_read(double now) {
    std::erase_if(shown_, [&](const Shown& each) { return each.until <= now; });
}

void Notices::draw(ui::Context& ui, ui::Rect& area) {
    const ui::Theme& theme = ui.theme();
    const float spare = area.height() * 0.75F;
    for (std::size_t index = shown_.size(); index-- > 0 && area.height() > spare;) {
        const Announcement announcement = shown_[index].announcement;
        const std::string id = "notice." + std::to_string(index);
        const std::string text = ui.say(announcement.text);
        const float height =
            std::max(ui::wrapped_height(ui, text, area.width() - ui.px(96)) + ui.px(8), ui.control_height());
        ui::Rect line = area.cut_bottom(height + ui.px(4));
        const ui::Surface surface(id.c_str(), line, 0, {0, 0});
        line.cut_bottom(ui.px(4));
        line = line.inset(ui.px(6), 0);

        const auto kind = static_cast<std::size_t>(announcement.kind);
        const ui::Colour colour = std::array{theme.info, theme.good, theme.warning}[kind];
        const std::string_view icon = std::array{ui::icon::info, ui::icon::success, ui::icon::warning}[kind];
        ui::fill(ui, line, theme.raised, ui.px(8));
        ui::text_in(ui, line.cut_left(ui.px(40)), icon, {.colour = colour, .align = ui::Align::centre});
        ImGui::SetCursorScreenPos(line.cut_right(ui.px(44)).centred({ui.control_height(), ui.control_height()}).min);
        if (ui::icon_button(ui, id + ".close", ui::icon::close, ui.say("desktop.dismiss"))) {
            shown_.erase(shown_.begin() + static_cast<std::ptrdiff_t>(index));
        }
        ui::text_in(ui, line, text, {.fit = ui::Fit::wrap});
    }
}

std::optional<bool> offer(ui::Context& ui, ui::Rect& area, std::string_view id, std::string_view text,
                          std::string_view accept, std::string_view decline) {
    ui::Rect line = area.cut_top(ui.control_height() + ui.px(10));
    const ui::Surface surface("offer", line, 0, {0, 0});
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
