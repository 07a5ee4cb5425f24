uniform mat4 camera;
uniform mat4 light;
uniform mat4 placement;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec3 vertex_texel;
layout(location = 3) in vec3 vertex_tint;
layout(location = 4) in vec3 vertex_finish;

out vec3 world;
out vec3 normal;
out vec3 on_shadow_map;
out vec3 texel;
flat out vec3 tint;
flat out vec3 finish;

void main() {
    world = (placement * vec4(position, 1.0)).xyz;
    normal = normalize(mat3(placement) * vertex_normal);
    // Looked up from just off the surface, which would otherwise shadow itself.
    on_shadow_map = (light * vec4(world + normal * 0.045, 1.0)).xyz * 0.5 + 0.5;
    texel = vertex_texel;
    tint = vertex_tint;
    finish = vertex_finish;
    gl_Position = camera * vec4(world, 1.0);
}
