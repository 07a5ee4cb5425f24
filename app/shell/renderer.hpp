#pragma once

#include "shell/image.hpp"
#include "ui/context.hpp"

namespace retroscena::shell {

/// Draws ImGui's triangles with OpenGL 3.3. Its GL context must be current whenever it is used or destroyed.
///
/// ImGui's own backend knows one font texture, of four bytes a pixel; the toolkit has many, of one byte.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// False if the driver could not compile the shaders.
    [[nodiscard]] bool works() const;

    /// For the fonts, which must not outlive the renderer.
    ui::Textures textures();

    /// Whether a frame may look different from the one that this was last asked about. Drawing is what costs on a
    /// software renderer, and most frames after a movement of the pointer change nothing.
    bool changed(const ImDrawData& frame);

    /// Into the window. Returns the number of draw calls.
    int draw(const ImDrawData& frame, ui::Colour background) const;

    /// Off screen, so that it does not matter what covers the window.
    [[nodiscard]] Image capture(const ImDrawData& frame, ui::Colour background, ui::Rect area) const;

private:
    int paint(const ImDrawData& frame, ui::Colour background) const;

    unsigned program_;
    unsigned vertex_array_ = 0;
    unsigned vertices_ = 0;
    unsigned indices_ = 0;
    std::vector<ImTextureID> font_textures_;
    std::string last_frame_;
    std::string this_frame_;
};

} // namespace retroscena::shell
