#include "ui/compat.hpp"

#include <imgui_freetype.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <vector>

namespace retroscena::ui::compat {
namespace {

constexpr std::array<std::pair<Key, ImGuiKey>, 12> named_keys{{{Key::enter, ImGuiKey_Enter},
                                                               {Key::escape, ImGuiKey_Escape},
                                                               {Key::tab, ImGuiKey_Tab},
                                                               {Key::backspace, ImGuiKey_Backspace},
                                                               {Key::del, ImGuiKey_Delete},
                                                               {Key::insert, ImGuiKey_Insert},
                                                               {Key::left, ImGuiKey_LeftArrow},
                                                               {Key::right, ImGuiKey_RightArrow},
                                                               {Key::up, ImGuiKey_UpArrow},
                                                               {Key::down, ImGuiKey_DownArrow},
                                                               {Key::home, ImGuiKey_Home},
                                                               {Key::end, ImGuiKey_End}}};

constexpr std::array<std::pair<char, ImGuiKey>, 6> editing_shortcuts{
    {{'a', ImGuiKey_A}, {'c', ImGuiKey_C}, {'v', ImGuiKey_V}, {'x', ImGuiKey_X}, {'y', ImGuiKey_Y}, {'z', ImGuiKey_Z}}};

void hold(ImGuiKey key) {
    ImGui::GetIO().KeysDown[key] = true;
}

template <class Table, class Name>
void hold_if_listed(const Table& table, Name name) {
    for (const auto& [listed, key] : table) {
        if (listed == name) {
            hold(key);
        }
    }
}

} // namespace

void configure() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // A blinking caret would keep an idle window drawing.
    io.ConfigInputTextCursorBlink = false;
    for (int key = 0; key < ImGuiKey_COUNT; ++key) {
        io.KeyMap[key] = key;
    }
}

void use_clipboard(const char* (*get)(void*), void (*set)(void*, const char*)) {
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
}

bool bake(ImFontAtlas& atlas, std::string& file, int height, float rise, const std::u32string& letters) {
    if (file.empty()) {
        return false;
    }
    std::vector<ImWchar> ranges;
    for (const char32_t letter : letters) {
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(letter));
    }
    ranges.push_back(0);

    ImFontConfig config;
    config.FontDataOwnedByAtlas = true;
    config.GlyphOffset.y = -rise;
    config.FontBuilderFlags =
        height <= 48 ? ImGuiFreeTypeBuilderFlags_LightHinting : ImGuiFreeTypeBuilderFlags_NoHinting;
    config.OversampleH = 1;
    // This version's FreeType builder overruns its buffer on a letter of more than 256 by 256 pixels. Large letters
    // need no hinting, so ImGui's other builder does as well.
    atlas.FontBuilderIO = height <= 128 ? ImGuiFreeType::GetBuilderForFreeType() : nullptr;
    atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoPowerOfTwoHeight;
    atlas.TexDesiredWidth = height <= 32 ? 256 : height <= 256 ? 512 : 1024;
    atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), height, &config, ranges.data());
    const bool built = atlas.Build();
    // The atlas would copy a file that it did not own, so it owns this one only while it builds.
    atlas.ConfigData[0].FontDataOwnedByAtlas = false;
    atlas.ConfigData[0].GlyphRanges = nullptr;
    return built;
}

void use_font(ImFont& font) {
    ImGui::GetIO().Fonts = font.ContainerAtlas;
}

char32_t take_code_point(std::string_view& text) {
    unsigned letter = static_cast<unsigned char>(text.front());
    const int length = letter < 0x80 ? 1 : ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size());
    text.remove_prefix(std::clamp<std::size_t>(length, 1, text.size()));
    return letter;
}

std::string utf8_of(char32_t code_point) {
    char bytes[5];
    return ImTextCharToUtf8(bytes, code_point);
}

void press(const KeyPress& key) {
    // ImGui would move the focus out of a box that has no use for Up and Down, and the next letter would be a guess.
    if (typing() && (key.key == Key::up || key.key == Key::down) && !ImGui::IsActiveIdUsingNavDir(ImGuiDir_Up)) {
        return;
    }
    // In this version only Space presses the focused widget.
    if (!typing() && (key.key == Key::enter || key.text == " ")) {
        hold(ImGuiKey_Space);
    } else if (!key.text.empty()) {
        ImGui::GetIO().AddInputCharactersUTF8(key.text.c_str());
    } else {
        hold_if_listed(named_keys, key.key);
        hold_if_listed(editing_shortcuts, key.shortcut);
    }
    set_modifiers(key.ctrl, key.shift);
}

void release_keys() {
    std::ranges::fill(ImGui::GetIO().KeysDown, false);
    set_modifiers(false, false);
}

void move_pointer(ImVec2 position) {
    ImGui::GetIO().MousePos = position;
}

void set_button(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}

void scroll(ImVec2 amount) {
    ImGui::GetIO().MouseWheelH += amount.x;
    ImGui::GetIO().MouseWheel += amount.y;
}

void set_modifiers(bool ctrl, bool shift) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
}

bool typing() {
    return GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID;
}

void stop_typing() {
    if (typing()) {
        ImGui::ClearActiveID();
    }
}

bool popup_open() {
    return std::any_of(GImGui->OpenPopupStack.begin(), GImGui->OpenPopupStack.end(),
                       [](const ImGuiPopupData& popup) { return popup.Window != nullptr && popup.Window->Active; });
}

bool in_front_popup() {
    return !GImGui->OpenPopupStack.empty() && GImGui->BeginPopupStack.Size == GImGui->OpenPopupStack.Size;
}

bool escape_pressed() {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape), false);
}

int popup_depth() {
    return GImGui->BeginPopupStack.Size;
}

std::optional<std::string> text_being_typed(ImGuiID item) {
    const ImGuiInputTextState& state = GImGui->InputTextState;
    if (GImGui->ActiveId != item || state.ID != item || !state.TextAIsValid) {
        return std::nullopt;
    }
    return state.TextA.Data;
}

void name_last_item(ImGuiID item) {
    GImGui->LastItemData.ID = item;
}

void type_in_last_item() {
    GImGui->NavNextActivateId = last_item();
    GImGui->NavNextActivateFlags = ImGuiActivateFlags_PreferInput;
    ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
}

int take_sideways_step() {
    const ImGuiDir direction = GImGui->NavMoveDir;
    if (!ImGui::IsItemFocused() || (direction != ImGuiDir_Left && direction != ImGuiDir_Right)) {
        return 0;
    }
    ImGui::NavMoveRequestCancel();
    return direction == ImGuiDir_Left ? -1 : 1;
}

ImGuiID last_item() {
    return ImGui::GetItemID();
}

ImGuiID focused_item() {
    return typing() ? GImGui->ActiveId : GImGui->NavId;
}

void focus_last_item(bool start_typing) {
    ImGuiContext& g = *GImGui;
    ImGui::FocusWindow(g.CurrentWindow);
    ImGui::SetFocusID(last_item(), g.CurrentWindow);
    ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
    g.NavInitRequest = false;
    g.NavInitResultId = 0;
    g.NavDisableHighlight = false;
    g.NavDisableMouseHover = true;
    if (start_typing) {
        type_in_last_item();
    }
}

void hide_focus() {
    GImGui->NavDisableHighlight = true;
    GImGui->NavDisableMouseHover = false;
}

bool focus_visible() {
    return !GImGui->NavDisableHighlight;
}

void focus_menu_bar() {
    ImGuiContext& g = *GImGui;
    for (ImGuiWindow* window : g.Windows) {
        if (window->WasActive && (window->Flags & ImGuiWindowFlags_MenuBar) != 0) {
            ImGui::FocusWindow(window);
            g.NavLayer = ImGuiNavLayer_Menu;
            ImGui::NavInitWindow(window, true);
            g.NavDisableHighlight = false;
            g.NavDisableMouseHover = true;
            return;
        }
    }
}

bool menu_bar_focused() {
    return GImGui->NavLayer == ImGuiNavLayer_Menu;
}

} // namespace retroscena::ui::compat
