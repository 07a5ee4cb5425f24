#pragma once

#include "gl/mesh.hpp"

namespace retroscena::gl {

// The ground is y = 0, and the blade falls in the plane z = 0, with its face towards +z.
constexpr float deck_top = 0.5F;
constexpr glm::vec2 deck_half{2.45F, 1.6F};
constexpr float block_top = deck_top + 0.4F;
constexpr float crossbeam_y = 4.45F;
constexpr float hook_y = 3.95F; ///< Where the rope holds the raised weight.
constexpr float summit = 5.45F;
constexpr float melon_radius = 0.46F;
constexpr float melon_half_length = 0.6F;

/// How a part behaves in an ending. Wheels, fruit and confetti are built around the origin; the rest, in place.
enum class Role { fixed, falling, hanging_rope, wheel, melon, front_half, back_half, confetti };

struct Part {
    int stage = 0; ///< The first stage that shows it.
    Role role = Role::fixed;
    Mesh mesh;
    glm::vec3 home{0}; ///< Where the mesh's origin comes to rest.
};

/// Every piece of the scene, in the order of the stages.
std::vector<Part> build_model();

} // namespace retroscena::gl
