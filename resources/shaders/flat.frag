// Variant SOFT smooths the rim of a line or a dot.

in vec4 ink;
in vec3 inStroke; // Pixels from the middle in xy, and the radius.
out vec4 result;

void main() {
#ifdef SOFT
    result = ink * clamp(inStroke.z + 0.5 - length(inStroke.xy), 0.0, 1.0);
#else
    result = ink;
#endif
}
