#include "gl/painter.hpp"

#include "gl/choreography.hpp"

#include <glm/common.hpp>

namespace retroscena::gl {
namespace {

constexpr Size pattern_size{512, 256};
constexpr Size shadow_size{768, 768};

/// OpenGL takes an offset into a buffer in the guise of a pointer.
const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

template <class T>
void fill(GLenum kind, const Object& buffer, const std::vector<T>& items) {
    glBindBuffer(kind, buffer.name());
    glBufferData(kind, items.size() * sizeof(T), items.data(), GL_STATIC_DRAW);
}

/// Runs a program made with cover.vert over the whole viewport.
void cover() {
    glDisable(GL_DEPTH_TEST);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void begin_solids() {
    constexpr float farthest = 1;
    glClearBufferfv(GL_DEPTH, 0, &farthest);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
}

} // namespace

Result<Programs> Programs::load() {
    std::vector<Program> loaded;
    for (const auto& [vertex, fragment] : {std::pair{"cover.vert", "patterns.frag"},
                                           {"cover.vert", "backdrop.frag"},
                                           {"shadow.vert", "shadow.frag"},
                                           {"model.vert", "model.frag"},
                                           {"model.vert", "ground.frag"},
                                           {"cover.vert", "compose.frag"}}) {
        auto program = Program::load(vertex, fragment);
        if (!program) {
            return pass_on(program);
        }
        loaded.push_back(std::move(*program));
    }
    return Programs{std::move(loaded[0]), std::move(loaded[1]), std::move(loaded[2]),
                    std::move(loaded[3]), std::move(loaded[4]), std::move(loaded[5])};
}

void Painter::Range::draw() const {
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset(first * sizeof(std::uint32_t)));
}

Painter::Painter(Programs programs) : programs_(std::move(programs)) {
    upload_meshes();
    bake_patterns();
}

GLuint Painter::paint(const Pose& pose, Size size, const Quality& quality) {
    glBindVertexArray(vertex_array_.name());
    if (std::exchange(size_, size) != size) {
        paint_backdrop(size);
    }
    paint_shadows(pose);
    paint_layer(pose, quality);
    compose();
    return picture_.texture();
}

void Painter::upload_meshes() {
    Mesh all = face(shadow_ground(), {});
    ground_ = {0, all.indices.size()};
    for (Part& part : parts_) {
        ranges_.push_back({all.indices.size(), part.mesh.indices.size()});
        all.add(std::exchange(part.mesh, {}));
    }
    glBindVertexArray(vertex_array_.name());
    fill(GL_ARRAY_BUFFER, vertices_, all.vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_, all.indices);
    for (GLuint member = 0; member < sizeof(Vertex) / sizeof(glm::vec3); ++member) {
        glEnableVertexAttribArray(member);
        glVertexAttribPointer(member, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset(member * sizeof(glm::vec3)));
    }
}

void Painter::bake_patterns() {
    bind_texture(1, GL_TEXTURE_2D_ARRAY, patterns_.name());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, pattern_size.width, pattern_size.height, pattern_count, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    const Object framebuffer = Object::framebuffer();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glViewport(0, 0, pattern_size.width, pattern_size.height);
    programs_.patterns.use();
    for (int layer = 0; layer < pattern_count; ++layer) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, patterns_.name(), 0, layer);
        programs_.patterns.set("pattern", layer);
        cover();
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
}

void Painter::paint_backdrop(Size size) {
    const glm::vec2 pixels(size.width, size.height);
    const View view = frame(pixels.x / pixels.y);
    backdrop_.draw_into(size);
    programs_.backdrop.use();
    programs_.backdrop.set("view", glm::vec4(view.low, view.high));
    programs_.backdrop.set("eye", eye);
    cover();
    backdrop_.copy_to(picture_);

    // The layer is snapped to whole pixels, so that at full scale it is laid down without blur.
    const glm::vec2 pixel = (view.high - view.low) / pixels;
    const View area = action_area();
    const glm::vec2 low = glm::max(glm::floor((area.low - view.low) / pixel), 0.0F);
    const glm::vec2 high = glm::min(glm::ceil((area.high - view.low) / pixel), pixels);
    layer_corner_ = low;
    layer_extent_ = high - low;
    layer_view_ = {view.low + low * pixel, view.low + high * pixel};
}

void Painter::paint_shadows(const Pose& pose) {
    shadows_.draw_into(shadow_size);
    begin_solids();
    programs_.shadow.use();
    programs_.shadow.set("light", light_matrix());
    draw_parts(programs_.shadow, pose);
}

void Painter::paint_layer(const Pose& pose, const Quality& quality) {
    const glm::ivec2 extent = glm::ceil(glm::vec2(layer_extent_) * quality.scale);
    (quality.multisampled ? samples_ : layer_).draw_into({extent.x, extent.y});
    constexpr std::array<float, 4> transparent{};
    glClearBufferfv(GL_COLOR, 0, transparent.data());
    begin_solids();
    bind_texture(0, GL_TEXTURE_2D, shadows_.texture());
    bind_texture(1, GL_TEXTURE_2D_ARRAY, patterns_.name());
    const auto use = [&](const Program& program) {
        program.use();
        program.set("camera", camera_matrix(layer_view_));
        program.set("light", light_matrix());
        program.set("shadow_taps", quality.shadow_taps);
    };
    use(programs_.model);
    programs_.model.set("patterns", 1);
    programs_.model.set("eye", eye);
    programs_.model.set("towards_light", towards_light);
    draw_parts(programs_.model, pose);
    use(programs_.ground);
    programs_.ground.set("placement", glm::mat4(1));
    ground_.draw();
    if (quality.multisampled) {
        samples_.copy_to(layer_);
    }
}

void Painter::draw_parts(const Program& program, const Pose& pose) const {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (const auto placement = place(parts_[i], pose)) {
            program.set("placement", *placement);
            ranges_[i].draw();
        }
    }
}

void Painter::compose() {
    picture_.draw_into(size_);
    glViewport(layer_corner_.x, layer_corner_.y, layer_extent_.x, layer_extent_.y);
    bind_texture(0, GL_TEXTURE_2D, backdrop_.texture());
    bind_texture(1, GL_TEXTURE_2D, layer_.texture());
    programs_.compose.use();
    programs_.compose.set("layer", 1);
    cover();
}

} // namespace retroscena::gl
