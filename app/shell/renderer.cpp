#include "shell/renderer.hpp"

#include <glad/gl.h>

#include <bit>
#include <span>

namespace retroscena::shell {
namespace {

constexpr const char* vertex_shader = R"(#version 330 core
uniform vec2 screen;
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
out vec2 uv;
out vec4 tint;
void main() {
    uv = texel;
    tint = colour;
    gl_Position = vec4(position / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

constexpr const char* fragment_shader = R"(#version 330 core
uniform sampler2D picture;
in vec2 uv;
in vec4 tint;
out vec4 pixel;
void main() {
    pixel = tint * texture(picture, uv);
})";

GLuint name_of(ImTextureID texture) {
    return static_cast<GLuint>(std::bit_cast<std::uintptr_t>(texture));
}

/// OpenGL takes a place in a buffer as a pointer.
const void* offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

void attach(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

ImTextureID upload_coverage(const unsigned char* pixels, int width, int height) {
    constexpr std::array<GLint, 4> white_with_coverage{GL_ONE, GL_ONE, GL_ONE, GL_RED};
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, white_with_coverage.data());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, pixels);
    return std::bit_cast<ImTextureID>(std::uintptr_t{texture});
}

std::span<ImDrawList* const> lists_of(const ImDrawData& frame) {
    return {frame.CmdListsCount > 0 ? &frame.CmdLists[0] : nullptr, static_cast<std::size_t>(frame.CmdListsCount)};
}

template <class T>
void append_bytes(std::string& bytes, const ImVector<T>& items) {
    bytes.append(reinterpret_cast<const char*>(items.Data), items.size_in_bytes());
}

/// A panel that draws with OpenGL may have left any state behind.
void reset_state(ImVec2 size, ui::Colour background) {
    for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_FRAMEBUFFER_SRGB}) {
        glDisable(feature);
    }
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background);
    glViewport(0, 0, size.x, size.y);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_SCISSOR_TEST);
    glActiveTexture(GL_TEXTURE0);
}

int paint_list(const ImDrawList& list, float screen_height) {
    glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
    int calls = 0;
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ui::Rect clip{{command.ClipRect.x, command.ClipRect.y}, {command.ClipRect.z, command.ClipRect.w}};
        if (command.ElemCount == 0 || clip.empty()) {
            continue;
        }
        glScissor(clip.min.x, screen_height - clip.max.y, clip.width(), clip.height());
        glBindTexture(GL_TEXTURE_2D, name_of(command.GetTexID()));
        glDrawElementsBaseVertex(GL_TRIANGLES, command.ElemCount,
                                 sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                                 offset(command.IdxOffset * sizeof(ImDrawIdx)), command.VtxOffset);
        ++calls;
    }
    return calls;
}

} // namespace

Renderer::Renderer() : program_(glCreateProgram()) {
    attach(program_, GL_VERTEX_SHADER, vertex_shader);
    attach(program_, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program_);

    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &vertices_);
    glGenBuffers(1, &indices_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), offset(offsetof(ImDrawVert, pos)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), offset(offsetof(ImDrawVert, uv)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert), offset(offsetof(ImDrawVert, col)));
    for (const GLuint attribute : {0, 1, 2}) {
        glEnableVertexAttribArray(attribute);
    }
    glBindVertexArray(0);
}

Renderer::~Renderer() {
    glDeleteBuffers(1, &indices_);
    glDeleteBuffers(1, &vertices_);
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteProgram(program_);
}

bool Renderer::works() const {
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    return linked == GL_TRUE;
}

ui::Textures Renderer::textures() {
    return {.create =
                [this](const unsigned char* pixels, int width, int height) {
                    last_frame_.clear();
                    return font_textures_.emplace_back(upload_coverage(pixels, width, height));
                },
            .destroy =
                [this](ImTextureID texture) {
                    const GLuint name = name_of(texture);
                    glDeleteTextures(1, &name);
                    std::erase(font_textures_, texture);
                }};
}

bool Renderer::changed(const ImDrawData& frame) {
    // Someone else's texture may have new pixels under the same triangles.
    bool foreign = false;
    this_frame_.clear();
    for (const ImDrawList* list : lists_of(frame)) {
        append_bytes(this_frame_, list->VtxBuffer);
        append_bytes(this_frame_, list->IdxBuffer);
        append_bytes(this_frame_, list->CmdBuffer);
        for (const ImDrawCmd& command : list->CmdBuffer) {
            foreign |= std::ranges::find(font_textures_, command.GetTexID()) == font_textures_.end();
        }
    }
    std::swap(this_frame_, last_frame_);
    return foreign || this_frame_ != last_frame_;
}

int Renderer::draw(const ImDrawData& frame, ui::Colour background) const {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return paint(frame, background);
}

int Renderer::paint(const ImDrawData& frame, ui::Colour background) const {
    reset_state(frame.DisplaySize, background);
    glUseProgram(program_);
    glUniform2f(glGetUniformLocation(program_, "screen"), frame.DisplaySize.x, frame.DisplaySize.y);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    int calls = 0;
    for (const ImDrawList* list : lists_of(frame)) {
        calls += paint_list(*list, frame.DisplaySize.y);
    }
    glBindVertexArray(0);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    return calls;
}

Image Renderer::capture(const ImDrawData& frame, ui::Colour background, ui::Rect area) const {
    area = area.snapped().clipped({{0, 0}, frame.DisplaySize});
    if (area.empty()) {
        return {};
    }
    GLuint framebuffer = 0;
    GLuint colours = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &colours);
    glBindRenderbuffer(GL_RENDERBUFFER, colours);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, frame.DisplaySize.x, frame.DisplaySize.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
    paint(frame, background);

    Image image{.width = static_cast<int>(area.width()), .height = static_cast<int>(area.height())};
    const std::size_t row_bytes = std::size_t{4} * image.width;
    image.pixels.resize(row_bytes * image.height);
    for (int row = 0; row < image.height; ++row) {
        glReadPixels(area.min.x, frame.DisplaySize.y - area.min.y - 1 - row, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &image.pixels[row * row_bytes]);
    }
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &colours);
    return image;
}

} // namespace retroscena::shell
