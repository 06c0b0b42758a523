layout(location = 0) in vec3 corner;
uniform mat4 toClip;
out vec3 place;

void main() {
    place = corner;
    gl_Position = toClip * vec4(corner, 1);
}
