#include "ui/compat/glyphs.hpp"

#if IMGUI_VERSION_NUM >= 19200

#include <utility>

namespace retroscena::ui::compat {
namespace {

/// ImGui draws each letter into one growing texture when it is first used, and says when that has changed.
class GlyphsOnDemand final : public Glyphs {
public:
    GlyphsOnDemand(FontFiles files, Textures textures)
        : files_(std::move(files)), textures_(std::move(textures)), atlas_(*ImGui::GetIO().Fonts) {
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
        atlas_.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
        atlas_.TexDesiredFormat = ImTextureFormat_Alpha8;
        for (std::string& file : files_) {
            ImFontConfig config;
            config.FontDataOwnedByAtlas = false;
            config.PixelSnapH = true;
            config.OversampleH = 1;
            atlas_.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), 0, &config);
        }
    }

    ~GlyphsOnDemand() override {
        for (ImTextureData* texture : atlas_.TexList) {
            release(*texture);
        }
    }

    GlyphsOnDemand(const GlyphsOnDemand&) = delete;
    GlyphsOnDemand& operator=(const GlyphsOnDemand&) = delete;

    ImFont& font(Face face, int /*height*/, std::string_view /*text*/) override {
        return *atlas_.Fonts[static_cast<int>(face)];
    }

    void begin_frame(int height) override { ImGui::GetStyle().FontSizeBase = height; }

    void end_frame() override {
        for (ImTextureData* texture : atlas_.TexList) {
            if (texture->Status == ImTextureStatus_WantCreate || texture->Status == ImTextureStatus_WantUpdates) {
                release(*texture);
                texture->SetTexID(textures_.create(texture->Pixels, texture->Width, texture->Height));
                texture->SetStatus(ImTextureStatus_OK);
            } else if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0) {
                release(*texture);
                texture->SetStatus(ImTextureStatus_Destroyed);
            }
        }
    }

    [[nodiscard]] std::size_t texture_bytes() const override {
        return atlas_.TexData != nullptr ? atlas_.TexData->GetSizeInBytes() : 0;
    }

private:
    void release(ImTextureData& texture) const {
        if (texture.TexID != ImTextureID_Invalid) {
            textures_.destroy(std::exchange(texture.TexID, ImTextureID_Invalid));
        }
    }

    FontFiles files_;
    Textures textures_;
    ImFontAtlas& atlas_;
};

} // namespace

std::unique_ptr<Glyphs> make_glyphs(FontFiles files, Textures textures) {
    return std::make_unique<GlyphsOnDemand>(std::move(files), std::move(textures));
}

} // namespace retroscena::ui::compat

#endif
