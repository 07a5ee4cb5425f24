// Lays the model's layer, whose colours are already multiplied by their alpha, over the backdrop.

uniform sampler2D backdrop;
uniform sampler2D layer;
in vec2 uv;
out vec4 colour;

void main() {
    vec4 front = texture(layer, uv);
    colour = front + texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0) * (1.0 - front.a);
}
