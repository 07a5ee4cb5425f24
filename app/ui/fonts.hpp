#pragma once

#include "base/result.hpp"

#include <imgui.h>

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>

namespace retroscena::ui {

enum class Face { regular, semibold, bold, italic, mono, icons };

/// The bytes of each face's file.
using FontFiles = std::array<std::string, 6>;

/// From share/retroscena/fonts. A file that is missing or damaged is refused by name.
Result<FontFiles> load_fonts();
Result<FontFiles> load_fonts(const std::filesystem::path& folder);

/// How baked letters reach the renderer.
struct Textures {
    /// Takes one byte of coverage for each pixel.
    std::function<ImTextureID(const unsigned char* pixels, int width, int height)> create;
    std::function<void(ImTextureID)> destroy;
};

/// Every face at every size, never scaled and so always sharp.
///
/// Each face and size has a small texture of its own, baked at the moment when it is first drawn, and baked again if
/// a text needs letters that it lacks. Start-up pays only for what the first frame shows.
class Fonts {
public:
    Fonts(FontFiles files, Textures textures);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// A font that can draw `text`, valid until the frame ends. `size` is the em in pixels, as in CSS. Large sizes are
    /// rounded down to the rungs of a ladder, so that resizing a board does not bake at every pixel.
    ImFont& get(Face face, float size, std::string_view text = {});

    /// Call between frames. Frees what was replaced and, over a budget, what the last frame did not use.
    void collect();

    [[nodiscard]] std::size_t texture_bytes() const;

private:
    struct Sheet;

    std::unique_ptr<Sheet> bake(Face face, int height, std::u32string letters);

    FontFiles files_;
    Textures textures_;
    std::map<std::pair<Face, int>, std::unique_ptr<Sheet>> sheets_;
    std::vector<std::unique_ptr<Sheet>> replaced_;
};

} // namespace retroscena::ui
