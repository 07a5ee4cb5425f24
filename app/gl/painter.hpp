#pragma once

#include "gl/camera.hpp"
#include "gl/model.hpp"
#include "gl/objects.hpp"
#include "gl/pose.hpp"

namespace retroscena::gl {

struct Programs {
    Program patterns, backdrop, shadow, model, ground, compose;

    static Result<Programs> load();
};

/// The drawing passes. The backdrop is painted once for each size; the model goes on a transparent layer, which is
/// laid over the part of the backdrop where things can move. Every call needs a BorrowedState.
class Painter {
public:
    explicit Painter(Programs programs);

    /// Returns the picture's texture.
    GLuint paint(const Pose& pose, Size size, const Quality& quality);

private:
    /// A mesh's stretch of the index buffer.
    struct Range {
        std::size_t first = 0;
        std::size_t count = 0;

        void draw() const;
    };

    void upload_meshes();
    void bake_patterns();
    void paint_backdrop(Size size);
    void paint_shadows(const Pose& pose);
    void paint_layer(const Pose& pose, const Quality& quality);
    void draw_parts(const Program& program, const Pose& pose) const;
    void compose();

    Programs programs_;
    std::vector<Part> parts_ = build_model();
    std::vector<Range> ranges_;
    Range ground_;
    Object vertex_array_ = Object::vertex_array();
    Object vertices_ = Object::buffer();
    Object indices_ = Object::buffer();
    Object patterns_ = Object::texture();
    Target shadows_{Target::Kind::shadow};
    Target samples_{Target::Kind::multisampled};
    Target layer_{Target::Kind::colour_and_depth};
    Target backdrop_{Target::Kind::colour};
    Target picture_{Target::Kind::colour};
    Size size_;
    glm::ivec2 layer_corner_{0}; ///< Where the layer goes in the picture, in pixels.
    glm::ivec2 layer_extent_{0};
    View layer_view_{};
};

} // namespace retroscena::gl
