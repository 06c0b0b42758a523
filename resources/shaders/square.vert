// The square from (0, 0) to (1, 1), as a strip of four vertices.

uniform mat4 toClip;
out vec2 inSquare;

void main() {
    inSquare = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = toClip * vec4(inSquare, 0, 1);
}
