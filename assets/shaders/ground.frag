// The grass belongs to the backdrop; this only darkens it, in shadows and under what stands on it.

uniform vec3 melon;
in vec3 world;
in vec3 on_shadow_map;
out vec4 colour;

void main() {
    float from_platform = length(max(abs(world.xz) - vec2(2.35, 1.5), 0.0));
    float cast_shadow = (1.0 - lit(on_shadow_map, 0.005 + 0.002 * from_platform)) * fade(0.8, 3.6, from_platform);
    float clear = (1.0 - 0.55 * cast_shadow) * (1.0 - 0.65 * fade(0.0, 0.45, from_platform));
    clear *= 1.0 - 0.7 * fade(0.45, 0.78, distance(world, melon));
    colour = vec4(0.02, 0.02, 0.06, 1.0) * (1.0 - clear);
}
