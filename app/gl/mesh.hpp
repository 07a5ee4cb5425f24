#pragma once

#include <glm/mat4x4.hpp>

#include <cstdint>
#include <numbers>
#include <vector>

namespace retroscena::gl {

constexpr float pi = std::numbers::pi_v<float>;
constexpr glm::vec3 x_axis{1, 0, 0};
constexpr glm::vec3 y_axis{0, 1, 0};
constexpr glm::vec3 z_axis{0, 0, 1};

/// The layers of the texture that patterns.frag bakes, in its order.
enum class Pattern { grain, brushed, twist, wicker, rind, flesh };
constexpr int pattern_count = 6;

struct Material {
    Pattern pattern = Pattern::brushed;
    glm::vec3 tint{1};
    float gloss = 0;
    float metal = 0;
    float glow = 0;
};

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 texel; ///< u, v and the pattern's layer.
    glm::vec3 tint;
    glm::vec3 finish; ///< Gloss, metal and glow.
};

/// Triangles, anticlockwise when seen from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    Mesh& add(const Mesh& other, const glm::mat4& transform = glm::mat4(1));
};

glm::mat4 moved(glm::vec3 offset);
glm::mat4 turned(float angle, glm::vec3 axis);
glm::mat4 scaled(glm::vec3 factors);

/// A flat convex polygon. Its pattern is projected along z, and spans -1 to 1 in x and y.
Mesh face(const std::vector<glm::vec3>& corners, const Material& material);

/// A bar with every edge bevelled and the pattern running along it. `section` is its size along `across`, and at
/// right angles to that.
Mesh beam(glm::vec3 from, glm::vec3 to, glm::vec2 section, const Material& material, glm::vec3 across = z_axis);

/// A profile of (radius, height) points, bottom first, spun around y from +z towards +x. A repeated point is a crease.
Mesh lathe(const std::vector<glm::vec2>& profile, int segments, const Material& material, float sweep = 2 * pi);

/// An open tube along a path that never runs parallel to z.
Mesh tube(const std::vector<glm::vec3>& path, float radius, const Material& material);

/// Points on a circle in the xy plane, both ends included.
std::vector<glm::vec3> arc(glm::vec3 centre, float radius, float from_angle, float to_angle, int steps);

} // namespace retroscena::gl
