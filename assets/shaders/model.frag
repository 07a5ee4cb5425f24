// A warm key light with shadows, the violet sky, the afterglow from behind on the right, and the lantern.

uniform sampler2DArray patterns;
uniform vec3 eye;
uniform vec3 towards_light;

in vec3 world;
in vec3 normal;
in vec3 on_shadow_map;
in vec3 texel;
flat in vec3 tint;
flat in vec3 finish;
out vec4 colour;

const vec3 key_colour = vec3(1.75, 1.36, 0.98);
const vec3 towards_afterglow = vec3(0.86, 0.2, -0.47);
const vec3 lantern = vec3(-2.1, 0.8, 1.25);

// What polished steel mirrors: the sky, crossed by two gleams that slide along it as it falls.
vec3 mirrored() {
    float across = world.x * 1.1 - world.y * 0.75 + 2.5;
    float gleam = fade(0.0, 0.3, abs(fract(across * 0.6 + 0.5) - 0.5) / 0.6);
    gleam += 0.5 * fade(0.02, 0.09, abs(across - 0.42));
    return mix(vec3(0.30, 0.34, 0.52), vec3(0.62, 0.50, 0.52), world.x * 0.6 + 0.5) + gleam * 1.5;
}

void main() {
    float gloss = finish.x, metal = finish.y, glow = finish.z;
    vec3 n = normalize(normal);
    vec3 pattern = texture(patterns, texel).rgb;
    vec3 albedo = pattern * pattern * tint;

    float key = lit(on_shadow_map, 0.0042) * max(dot(n, towards_light), 0.0);
    // Little sky reaches the foot of an upright face.
    float open = mix(0.55 + 0.45 * smoothstep(0.4, 1.3, world.y), 1.0, max(n.y, 0.0));
    vec3 to_lantern = lantern - world;
    float far = dot(to_lantern, to_lantern) + 0.08;
    vec3 light = key_colour * key + mix(vec3(0.16, 0.11, 0.11), vec3(0.24, 0.24, 0.42), n.y * 0.5 + 0.5) * open +
                 vec3(0.46, 0.19, 0.20) * max(dot(n, towards_afterglow), 0.0) * open +
                 vec3(0.75, 0.36, 0.1) * max(dot(n, to_lantern), 0.0) * inversesqrt(far) / far;

    float shine = max(dot(n, normalize(normalize(eye - world) + towards_light)), 0.0);
    shine = shine / (48.0 - 47.0 * shine); // Schlick's cheap stand-in for a high power.
    vec3 radiance = albedo * (mix(light, mirrored() * (0.7 + 0.5 * key), metal) + glow);
    radiance += key_colour * key * gloss * shine * 0.6;

    // Rolls the highlights off, then encodes for the screen with a gamma of 2.
    colour = vec4(sqrt(radiance * inversesqrt(1.0 + radiance * radiance * 0.8)), 1.0);
}
