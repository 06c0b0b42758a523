uniform sampler2D image; // Premultiplied.
uniform vec4 ink;
in vec2 inSquare;
out vec4 result;

void main() {
    result = texture(image, vec2(inSquare.x, 1.0 - inSquare.y)) * ink;
}
