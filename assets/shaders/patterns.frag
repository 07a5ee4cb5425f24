// Bakes one surface pattern, in the order of gl::Pattern. All but the last repeat without a seam.

uniform int pattern;
in vec2 uv;
out vec4 colour;

// A software renderer runs every branch for every pixel, so the patterns share three noises. These are their cells.
const vec2 coarse_cells[6] = vec2[](vec2(3, 4), vec2(1), vec2(1), vec2(1), vec2(36, 22), vec2(40));
const vec2 medium_cells[6] = vec2[](vec2(12, 10), vec2(1), vec2(1), vec2(1), vec2(90, 50), vec2(1));
const vec2 fine_cells[6] = vec2[](vec2(16, 110), vec2(4, 128), vec2(1), vec2(1), vec2(128, 64), vec2(1));
float coarse, medium, fine;

// Noise with so many cells across the texture, wrapping at its edges.
float tiled(vec2 p, vec2 cells) {
    vec2 low = floor(p * cells);
    return blend_corners(mod(low, cells), mod(low + 1.0, cells), fract(p * cells));
}

vec3 grain() {
    vec2 plank = fract(uv * vec2(1.0, 2.0) + vec2(0.37 * floor(uv.y * 2.0), 0.0));
    vec2 from_knot = (plank - vec2(0.55, 0.5)) * vec2(22.0, 5.0);
    float knot = exp(-dot(from_knot, from_knot));
    float rings = uv.y * 13.0 + 3.2 * coarse + 0.5 * medium + 1.8 * knot;
    float late_wood = smoothstep(0.35, 0.9, fract(rings)) * fade(0.88, 1.0, fract(rings));
    vec3 wood = mix(vec3(1.0), vec3(0.76, 0.69, 0.62), late_wood) * (0.88 + 0.13 * fine);
    return wood * (1.0 - 0.4 * smoothstep(0.6, 0.95, knot));
}

vec3 brushed() {
    return vec3(0.94 + 0.06 * fine);
}

// A tube is wrapped in an eighth of the texture.
vec3 twist() {
    return vec3(0.6 + 0.4 * abs(sin((uv.x * 36.0 + uv.y * 16.0) * pi)));
}

vec3 wicker() {
    float row = uv.y * 7.0;
    float over = 0.5 + 0.5 * sin((uv.x * 24.0 + floor(row)) * pi);
    return vec3(0.42 + 0.58 * sin(fract(row) * pi) * (0.45 + 0.55 * over));
}

vec3 rind() {
    float ragged = coarse + 0.5 * medium - 0.75;
    float stripe = smoothstep(-0.25, 0.25, sin(uv.x * 22.0 * pi + ragged * 1.7) - 0.1);
    vec3 skin = mix(vec3(0.08, 0.29, 0.12), vec3(0.47, 0.72, 0.30), stripe) * (0.88 + 0.2 * fine);
    return mix(skin, vec3(0.36, 0.33, 0.14), smoothstep(0.47, 0.485, abs(uv.y - 0.5)));
}

// How much of a point is covered by a ring of drop-shaped seeds.
float seeds(vec2 p, float ring, float count) {
    float around = atan(p.y, p.x) / (2.0 * pi) * count;
    float out_by = (length(p) - ring - 0.08 * random(vec2(floor(around), count))) / 0.075;
    float aside = (fract(around) - 0.5) * 2.0 * pi * ring / count / (0.034 + 0.012 * clamp(out_by, -1.0, 1.0));
    return fade(0.8, 1.1, length(vec2(out_by, aside)));
}

vec3 flesh() {
    vec2 p = uv * 2.0 - 1.0;
    float r = length(p);
    vec3 pulp = mix(vec3(0.93, 0.20, 0.27), vec3(0.98, 0.38, 0.40), 0.5 * coarse + 0.4 * r * r);
    pulp = mix(pulp, vec3(0.12, 0.07, 0.06), max(seeds(p, 0.27, 7.0), seeds(p, 0.53, 13.0)));
    pulp = mix(pulp, vec3(0.90, 0.96, 0.74), smoothstep(0.78, 0.86, r));
    return mix(pulp, vec3(0.16, 0.45, 0.16), smoothstep(0.9, 0.95, r));
}

void main() {
    coarse = tiled(uv, coarse_cells[pattern]);
    medium = tiled(uv, medium_cells[pattern]);
    fine = tiled(uv, fine_cells[pattern]);
    switch (pattern) {
    case 0: colour.rgb = grain(); break;
    case 1: colour.rgb = brushed(); break;
    case 2: colour.rgb = twist(); break;
    case 3: colour.rgb = wicker(); break;
    case 4: colour.rgb = rind(); break;
    default: colour.rgb = flesh(); break;
    }
    colour.a = 1.0;
}
