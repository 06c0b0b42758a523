// Triangles that come ready in clip space: the backdrop, lines and gizmos.

layout(location = 0) in vec4 clip;
layout(location = 1) in vec4 color;
layout(location = 2) in vec3 rim;
uniform mat4 crop;
out vec4 ink;
out vec3 inStroke;

void main() {
    gl_Position = crop * clip;
    ink = color;
    inStroke = rim;
}
