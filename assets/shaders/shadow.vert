// The scene as the light sees it.

uniform mat4 light;
uniform mat4 placement;
layout(location = 0) in vec3 position;

void main() {
    gl_Position = light * (placement * vec4(position, 1.0));
}
