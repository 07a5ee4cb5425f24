#pragma once

#include "support/fixtures.hpp"
#include "ui/compat.hpp"
#include "ui/context.hpp"

// Only a header, because the tests of core do not link the toolkit.
namespace retroscena::test {

/// Builds real frames with no display and no OpenGL.
class Headless {
public:
    explicit Headless(ImVec2 size = {800, 600}, Language language = Language::english)
        : ui(texts(language), must(ui::load_fonts()),
             {.create = [this](const unsigned char*, int, int) { return ui::compat::texture_id(++textures_made); },
              .destroy = [this](ImTextureID) { ++textures_freed; }}),
          size_(size) {
        ui.keep_shown();
    }

    /// Calls `draw` inside an ImGui window that fills the screen, a sixtieth of a second after the last frame.
    void frame(const std::function<void()>& draw) {
        ui.begin_frame(size_, 1, time += 1.0 / 60);
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(size_);
        ImGui::Begin("screen", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
        draw();
        ImGui::End();
        ui.end_frame();
    }

    [[nodiscard]] std::optional<ui::Rect> anchor(std::string_view name) const {
        for (const auto& [known, area] : ui.shown()->anchors) {
            if (known == name) {
                return area;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool shows(std::string_view part) const {
        return std::ranges::any_of(ui.shown()->texts,
                                   [part](const std::string& text) { return text.find(part) != text.npos; });
    }

    double time = 0;
    int textures_made = 0;
    int textures_freed = 0;
    ui::Context ui;

private:
    ImVec2 size_;
};

} // namespace retroscena::test
