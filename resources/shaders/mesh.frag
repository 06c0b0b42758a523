// A reference mesh, lit from both sides.

uniform vec3 towardLight;
uniform vec4 ink;
in vec3 place;
out vec4 result;

void main() {
    vec3 normal = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
    result = vec4(ink.rgb * (0.7 + 0.3 * dot(normal, towardLight)), ink.a);
}
