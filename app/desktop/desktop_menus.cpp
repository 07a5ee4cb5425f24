// The menu bar, and the controls at its right end.
#include "base/letters.hpp"
#include "desktop/desktop.hpp"
#include "ui/popups.hpp"

namespace retroscena {
namespace {

constexpr std::array<std::string_view, 6> menus{"file", "game", "panels", "view", "lessons", "help"};

std::string label_of(ui::Context& ui, std::string_view menu) {
    return ui.say("menu." + std::string(menu));
}

void draw_items(ui::Context& ui, const std::vector<Action>& actions, std::string_view menu) {
    bool first = true;
    for (const Action& action : actions) {
        if (action.menu != menu) {
            continue;
        }
        if (!std::exchange(first, false) && action.starts_group) {
            ui::separator(ui);
        }
        if (ui::menu_item(ui, action.id, ui.say(action.label),
                          {action.shortcut, action.icon, action.checked, action.disabled})) {
            action.run();
        }
    }
}

/// Puts the cursor where a control of that width goes, at the right of what is left. False if there is no room.
bool make_room(ui::Context& ui, ui::Rect& room, float width) {
    if (room.width() < width) {
        return false;
    }
    ImGui::SetCursorScreenPos(room.cut_right(width).min);
    room.cut_right(ui.px(6));
    return true;
}

} // namespace

void Desktop::draw_menu_bar(ui::Context& ui, ui::Rect& area) {
    ui::Rect bar = area.cut_top(ui.control_height() + ui.px(8));
    area.min.y -= ui.px(4);
    const ui::TextStyle logo{.face = ui::Face::bold, .colour = ui.theme().accent};
    const float gap = ui.px(18);
    float menus_width = ui.px(14);
    for (const std::string_view menu : menus) {
        menus_width += ui::measure(ui, label_of(ui, menu)).x + gap;
    }
    const float logo_width = ui::measure(ui, "Retroscena", logo).x + gap;
    const bool folded = bar.width() < menus_width + ui.px(100);
    const bool with_logo = bar.width() > menus_width + logo_width + ui.px(320);
    const ui::Rect left = bar.cut_left(folded ? ui.px(90) : menus_width + (with_logo ? logo_width : 0));
    {
        const Surface controls("controls", bar, 0, {0, 0});
        draw_quick_controls(ui, bar.inset(ui.px(6), ui.px(4)));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (left.height() - ImGui::GetTextLineHeight()) / 2});
    const Surface surface("menus", left, 0, {ui.px(14), 0}, ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
    if (ImGui::BeginMenuBar()) {
        if (with_logo) {
            ui::Rect name = left.inset(ui.px(14), 0);
            ui::text_in(ui, name.cut_left(logo_width), "Retroscena", logo);
            ImGui::SetCursorScreenPos({name.min.x, ImGui::GetCursorScreenPos().y});
        }
        ImGui::PopStyleVar();
        draw_menus(ui, folded);
        ImGui::EndMenuBar();
    } else {
        ImGui::PopStyleVar();
    }
}

void Desktop::draw_menus(ui::Context& ui, bool folded) {
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    const auto draw_menu = [&](const std::string& id, const std::string& label, bool on_bar, const auto& contents) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {on_bar ? ui.px(9) : spacing.x, spacing.y});
        const ui::Menu menu(ui, id, label);
        if (menu) {
            contents();
        }
        ImGui::PopStyleVar();
    };
    const auto draw_all = [&] {
        for (const std::string_view menu : menus) {
            draw_menu("menu." + std::string(menu), label_of(ui, menu), !folded,
                      [&] { draw_items(ui, actions(), menu); });
        }
    };
    folded ? draw_menu("menu.all", ui.say("menu.all"), true, draw_all) : draw_all();
}

void Desktop::draw_quick_controls(ui::Context& ui, ui::Rect room) {
    const ui::ButtonStyle quiet{.tone = ui::Tone::quiet};
    const auto act = [&](std::string_view id) { run_action([&](const Action& action) { return action.id == id; }); };
    if (make_room(ui, room, ui.control_height())) {
        draw_sound(ui);
    }
    const bool italian = session_.texts().language() == Language::italian;
    if (make_room(ui, room, ui::button_width(ui, "EN"))) {
        const std::string tip = ui.say("desktop.switch_language");
        if (ui::button(ui, "bar.language", italian ? "IT" : "EN",
                       {.tone = ui::Tone::quiet, .tooltip = tip, .width = ui::button_width(ui, "EN")})) {
            choose_language(italian ? Language::english : Language::italian);
        }
    }
    const std::string name = session_.player();
    const float name_width = std::min(ui::button_width(ui, name, {.icon = ui::icon::user}), ui.px(150));
    if (make_room(ui, room, name_width)) {
        draw_player(ui, name, name_width);
    }
    const std::string present = ui.say("desktop.present");
    const std::string present_tip = ui.say("desktop.present_tip");
    const ui::ButtonStyle projector{
        .icon = ui::icon::screen, .tooltip = present_tip, .selected = class_window_ != nullptr};
    if (make_room(ui, room, ui::button_width(ui, present, projector)) &&
        ui::button(ui, "bar.present", present, projector)) {
        act("class.open");
    }
    std::vector<std::string> labels;
    labels.reserve(preset_names.size());
    for (const std::string_view preset : preset_names) {
        labels.push_back(ui.say("layout." + std::string(preset)));
    }
    const std::optional<Preset> preset = workspace_.preset();
    int chosen = preset ? static_cast<int>(*preset) : -1;
    if (make_room(ui, room, ui::segmented_width(ui, labels)) && ui::segmented(ui, "bar.layout", labels, chosen)) {
        choose_preset(static_cast<Preset>(chosen));
    }
    const std::string zoom = std::to_string(session_.settings().zoom) + '%';
    if (session_.settings().zoom != 100 && make_room(ui, room, ui::button_width(ui, zoom))) {
        if (ui::button(ui, "bar.zoom", zoom, quiet)) {
            act("zoom_reset");
        }
        ui::tooltip(ui, ui.say("action.zoom_reset"));
    }
}

void Desktop::draw_player(ui::Context& ui, const std::string& name, float width) {
    const std::string tip = ui.say("desktop.player_tip");
    const bool asked = ui::button(ui, "bar.player", name,
                                  {.tone = ui::Tone::quiet, .icon = ui::icon::user, .tooltip = tip, .width = width});
    const ui::Popover box(ui, "bar.player.box", asked, ui.px(280));
    if (!box) {
        return;
    }
    session_.clock().skip_tick();
    Settings& settings = session_.settings();
    if (box.appearing()) {
        typed_player_.clear();
    }
    ui::text(ui, ui.say("desktop.who_plays"), {.face = ui::Face::semibold});
    const std::string hint = ui.say("desktop.type_name");
    if (ui::text_box(ui, "bar.player.name", typed_player_, {.hint = hint, .focus = box.appearing(), .most_bytes = 80})
            .submitted) {
        if (!trimmed(typed_player_).empty()) {
            settings.choose_player(composed(trimmed(typed_player_)));
        }
        box.close();
    }
    int index = 0;
    for (const std::string& recent : std::vector(settings.recent_players)) {
        if (ui::menu_item(ui, "bar.player." + std::to_string(index++), recent, {.checked = recent == name})) {
            settings.choose_player(recent);
        }
    }
}

void Desktop::draw_sound(ui::Context& ui) {
    const bool silent = muted() || (speaker_ && !speaker_->available());
    const bool asked =
        ui::icon_button(ui, "bar.sound", silent ? ui::icon::mute : ui::icon::volume, ui.say("desktop.sound"));
    if (const ui::Popover box{ui, "bar.sound.box", asked, ui.px(280)}) {
        if (bool on = !muted(); ui::toggle(ui, "bar.sound.on", ui.say("desktop.sound"), on)) {
            set_muted(!on);
        }
        ui::text(ui, ui.say("desktop.volume", session_.settings().volume));
        ui::slider(ui, "bar.sound.volume", session_.settings().volume, 0, 100);
        if (ImGui::IsItemDeactivated()) {
            session_.requests().sounds.push_back({Cue::hit});
        }
        if (speaker_ && speaker_->trouble()) {
            ui::notice(ui, ui::Notice::info, ui.say(*speaker_->trouble()));
        }
    }
}

} // namespace retroscena
