// Dusk in the hills. Points are on the camera's pane: the horizon is y = 0, and the machine is about 0.5 tall.

uniform vec4 view; // The lower left corner, then the upper right.
uniform vec3 eye;
in vec2 uv;
out vec4 colour;

const vec2 sunset = vec2(0.3, -0.01);
const vec3 lamplight = vec3(1.0, 0.78, 0.42);

float pixel; // A pixel's size on the pane.

// The share of a pixel that a shape covers, from the distance to its edge (negative inside).
float inside(float edge) {
    return clamp(0.5 - edge / pixel, 0.0, 1.0);
}

float box(vec2 p, vec2 half_size) {
    vec2 beyond = abs(p) - half_size;
    return max(beyond.x, beyond.y);
}

// At most one dot of light to a cell, never smaller than a pixel.
float specks(vec2 p, float cell_size, float rarity, float radius) {
    vec2 cell = floor(p / cell_size);
    float luck = random(cell);
    vec2 at = (cell + 0.25 + 0.5 * fract(luck * vec2(97.0, 571.0))) * cell_size;
    float drawn = max(radius, pixel);
    return step(rarity, luck) * fade(0.0, drawn, distance(p, at)) * (0.35 + 0.65 * fract(luck * 53.0)) * radius / drawn;
}

float moon(vec2 p) {
    float disc = inside(length(p) - 0.019) * (1.0 - inside(distance(p, vec2(-0.008, 0.005)) - 0.0175));
    return disc + 0.13 * exp(-length(p) * 30.0);
}

vec3 sky(vec2 p) {
    float height = p.y / max(0.21, view.w * 0.8);
    vec3 c = mix(vec3(0.93, 0.50, 0.36), vec3(0.55, 0.27, 0.43), smoothstep(-0.05, 0.36, height));
    c = mix(c, vec3(0.21, 0.16, 0.37), smoothstep(0.15, 0.72, height));
    c = mix(c, vec3(0.07, 0.08, 0.20), smoothstep(0.5, 1.15, height));
    float glow = exp(-length((p - sunset) * vec2(4.5, 17.0)));
    c += vec3(0.55, 0.45, 0.16) * glow;
    // The stars dim towards the top, where the board writes.
    c += specks(p, 0.021, 0.66, 0.0014) * smoothstep(0.35, 0.8, height) * (1.0 - 0.6 * smoothstep(0.86, 0.92, uv.y));
    c = mix(c, vec3(1.0, 0.96, 0.84), min(moon(p - vec2(max(-0.3, view.x + 0.06), max(0.118, view.w * 0.52))), 1.0));
    float wisps = 0.6 * noise(p * vec2(7, 62)) + 0.28 * noise(p * vec2(21, 140)) + 0.12 * noise(p * vec2(60, 330));
    float cloud = smoothstep(0.52, 0.8, wisps) * fade(0.3, 0.72, height);
    vec3 blush = mix(vec3(0.98, 0.56, 0.48), vec3(0.50, 0.29, 0.47), smoothstep(0.1, 0.6, height));
    return mix(c, blush + glow * 0.3, cloud * 0.7);
}

float near_ridge(float x) {
    return -0.040 + 0.011 * sin(x * 8.0 + 4.2) + 0.005 * sin(x * 19.0);
}

float middle_ridge(float x) {
    return -0.014 + 0.013 * sin(x * 9.0 + 4.1) + 0.004 * sin(x * 27.0 + 1.0);
}

// Houses and a bell tower on the middle ridge.
vec3 village(vec3 c, vec2 p, vec3 stone) {
    const float plot = 0.0125;
    float house = floor(p.x / plot);
    float from_tower = abs(house + 23.0);
    float x = (house + 0.5) * plot;
    float tower = step(from_tower, 0.5);
    float eaves = middle_ridge(x) + 0.006 + 0.009 * random(vec2(house, 3)) + 0.022 * tower;
    vec2 q = vec2(p.x - x, p.y - eaves);
    float built = step(from_tower, 4.5);
    float walls = max(abs(q.x) - mix(plot, 0.0042, tower), q.y - (0.006 - abs(q.x)) * (0.45 + 1.6 * tower));
    c = mix(c, stone, inside(walls) * built);
    float window = inside(box(q + vec2(0.0, 0.0042), vec2(0.0011, 0.0016)));
    return mix(c, lamplight, window * built * step(0.25, random(vec2(house, 8))));
}

// Clumps of them along the near ridge, leaving the middle to the machine.
float cypresses(vec2 p) {
    const float plot = 0.021;
    float tree = floor(p.x / plot);
    float x = (tree + 0.5) * plot;
    float planted = step(0.45, sin(x * 17.0 + 1.9) + 0.5 * random(vec2(tree, 1))) * step(0.17, abs(x));
    float tall = 0.036 + 0.036 * random(vec2(tree, 2));
    float up = (p.y - near_ridge(x) + 0.005) / tall;
    float t = clamp(up, 0.0, 1.0);
    float girth = tall * 0.25 * sqrt(t) * (1.0 - t) * (1.0 + 0.4 * t + 0.25 * noise(p * 420.0));
    return planted * inside(abs(p.x - x) - girth) * min(girth / pixel * 2.0, 1.0);
}

vec3 meadow(vec2 p) {
    float depth = eye.y / max(-p.y, 0.02);
    vec2 spot = vec2(p.x * depth, depth - length(eye.xz)); // On the ground, from the machine.
    float pool = exp(-dot(spot, spot) / 48.0);
    vec3 c = mix(vec3(0.10, 0.17, 0.17), vec3(0.31, 0.39, 0.18), pool);
    float blades = 0.6 * noise(vec2(p.x * 620.0 + spot.y * 2.0, spot.y * 7.0)) + 0.4 * noise(spot * vec2(11.0, 5.0));
    float sharp = fade(0.6, 2.0, pixel * 620.0) * fade(11.0, 26.0, depth);
    c *= 0.84 + 0.26 * noise(spot * vec2(0.9, 0.7)) + 0.3 * (blades - 0.5) * sharp;
    c = mix(c, vec3(0.17, 0.15, 0.25), smoothstep(14.0, 60.0, depth));
    return c + lamplight * (specks(p, 0.043, 0.8, 0.002) + 0.16 * specks(p, 0.043, 0.8, 0.009)) * (1.0 - pool);
}

void main() {
    vec2 p = mix(view.xy, view.zw, uv);
    pixel = abs(dFdy(p.y));

    vec3 c = vec3(0.0);
    if (p.y > -0.06) {
        c = sky(p);
        vec3 haze = vec3(0.3, 0.14, 0.02) * exp(-abs(p.x - sunset.x) * 4.0);
        float peaks = -0.012 + 0.034 * noise(vec2(p.x * 8.0, 0.0)) + 0.009 * noise(vec2(p.x * 31.0, 5.0));
        vec3 mountain = mix(vec3(0.60, 0.34, 0.43), vec3(0.45, 0.27, 0.43), smoothstep(-0.03, 0.02, p.y));
        c = mix(c, mountain + haze, inside(p.y - peaks));
        vec3 hill = mix(vec3(0.38, 0.24, 0.38), vec3(0.27, 0.19, 0.34), smoothstep(-0.05, -0.005, p.y)) + haze * 0.4;
        c = mix(village(c, p, hill), hill, inside(p.y - middle_ridge(p.x)));
        c = mix(c, vec3(0.10, 0.11, 0.18), cypresses(p));
    }
    if (p.y < -0.02) {
        c = mix(c, meadow(p), inside(p.y - near_ridge(p.x)));
    }

    vec2 off_centre = uv - 0.5;
    c *= 1.0 - 0.45 * dot(off_centre, off_centre);
    // A little grain keeps the gradients from banding.
    colour = vec4(c + (random(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
