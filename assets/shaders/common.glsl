// Put before every fragment shader.

const float pi = 3.14159265;

// The same number from 0 to 1 for the same cell, on every driver.
float random(vec2 cell) {
    uvec2 c = uvec2(ivec2(cell) + 4096);
    uint n = (c.x * 1597334673u) ^ (c.y * 3812015801u);
    n = (n ^ (n >> 15)) * 2246822519u;
    return float(int(n >> 8)) / 16777216.0;
}

float blend_corners(vec2 low, vec2 high, vec2 within) {
    vec2 t = within * within * (3.0 - 2.0 * within);
    return mix(mix(random(low), random(vec2(high.x, low.y)), t.x),
               mix(random(vec2(low.x, high.y)), random(high), t.x), t.y);
}

float noise(vec2 p) {
    return blend_corners(floor(p), floor(p) + 1.0, fract(p));
}

// 1 below `from`, easing to 0 at `to`.
float fade(float from, float to, float x) {
    return 1.0 - smoothstep(from, to, x);
}

uniform sampler2DShadow shadows;
uniform int shadow_taps;

// How much of the light reaches a point of the shadow map, averaged over a spiral to soften the edge.
float lit(vec3 point, float softness) {
    const mat2 golden_turn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    float share = 1.0 / float(shadow_taps);
    vec2 arm = vec2(softness, 0.0);
    float sum = 0.0;
    for (int tap = 0; tap < shadow_taps; ++tap) {
        sum += textureLod(shadows, vec3(point.xy + arm * sqrt(float(tap) * share), point.z), 0.0);
        arm = golden_turn * arm;
    }
    return sum * share;
}
