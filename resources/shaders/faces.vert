// Makes four corners of each FaceRecord (core/mesh/display/face_record.h), which it fetches by vertex index.
// Variants: DEPTH_ONLY, or any of EDGES, MARKINGS, SHADOWS and SEE_THROUGH.

uniform usamplerBuffer records;
uniform ivec3 anchor; // Counted from the world's lowest corner, like a record's place.
uniform mat4 toClip;  // From cells measured from the anchor.
uniform float overlap; // Widens faces by a sliver of a pixel, or T-junctions would let single pixels through.

invariant gl_Position;

#ifndef DEPTH_ONLY
uniform vec3 keyLight;
uniform vec4 ambientLight;
uniform vec3 abeamLight;
flat out vec4 paint; // The colour without the key light's shadow, and the share of it that a shadow leaves.
#endif
#if defined(EDGES) || defined(MARKINGS)
out vec3 inBlocks; // Whole numbers lie on the edges of blocks.
#endif
#ifdef EDGES
uniform float darkPaint;
uniform float inkOnDarkPaint;
flat out float edgeInk;
#endif
#ifdef MARKINGS
out vec2 inMarking;
flat out vec2 marking; // The picture, negative for none; and the light on it.
#endif
#ifdef SHADOWS
uniform mat4 toShadow;
uniform float shadowLift;
out vec3 inShadowMap;
#endif
#ifdef SEE_THROUGH
uniform vec4 tint;
#endif

void main() {
    uvec4 record = texelFetch(records, gl_VertexID >> 2);
    uint vertex = uint(gl_VertexID) & 3u;
    ivec3 origin = ivec3(record.x & 0xFFFFu, record.x >> 16, record.y & 0xFFFFu);
    vec3 size = vec3(ivec3((((uvec3(record.y) >> uvec3(16, 21, 26)) & 31u) + 1u) << (record.w >> 12 & 7u)));
    vec3 normal = vec3(ivec3((uvec3(record.z) >> uvec3(24, 26, 28)) & 3u) - 1);
    vec3 corner = vec3(ivec3((uvec3(record.w >> 3u * vertex) >> uvec3(0, 1, 2)) & 1u));
    vec3 across = abs(normal);
    vec3 blockSize = vec3(1);
    vec3 inFirstBlock = vec3(0);

#if defined(MARKINGS) || defined(DEPTH_ONLY)
    bool marked = record.y >= 0x80000000u;
    vec3 u = across.zxy;
    vec3 v = across.yzx;
    if (marked) {
        bool positive = dot(normal, vec3(1)) > 0.0;
        vec2 along = vec2((vertex ^ vertex >> 1) & 1u, vertex >> 1);
        corner = max(normal, 0.0) + (positive ? along.x * u + along.y * v : along.y * u + along.x * v);
        size = vec3(((uvec3(record.y) >> uvec3(16, 21, 26)) & 31u) + 1u);
        vec4 fields = vec4((uvec4(record.w) >> uvec4(8, 13, 18, 23)) & 31u);
        blockSize += fields.x * u + fields.y * v;
        inFirstBlock = floor(mod(vec3(origin - 32768) - fields.z * u - fields.w * v + 0.5, blockSize));
    }
#endif

    vec3 place = vec3(origin - anchor) + corner * size;
    float depth = dot(vec4(toClip[0].w, toClip[1].w, toClip[2].w, toClip[3].w), vec4(place, 1));
    gl_Position = toClip * vec4(place + (corner - 0.5) * (1.0 - across) * (overlap * abs(depth)), 1);

#ifndef DEPTH_ONLY
    float slant = dot(across, across);
    normal *= inversesqrt(slant);
    bool glows = record.z >= 0x80000000u;
    float ambient = glows ? 1.0 : dot(ambientLight, vec4(normal, 1)) + abs(dot(abeamLight, normal));
    float light = glows ? 1.0 : ambient + max(dot(keyLight, normal), 0.0);
    vec3 color = vec3(ivec3((uvec3(record.z) >> uvec3(16, 8, 0)) & 255u)) / 255.0;
    paint = vec4(color * light, ambient / light);
#endif
#ifdef EDGES
    edgeInk = max(color.r, max(color.g, color.b)) < darkPaint ? inkOnDarkPaint : 0.0;
#endif
#ifdef SEE_THROUGH
    paint.rgb = mix(paint.rgb, tint.rgb * (0.5 + 0.5 * light), tint.a);
#endif
#if defined(EDGES) || defined(MARKINGS)
    inBlocks = slant > 1.5 ? corner * size : mix((inFirstBlock + corner * size) / blockSize, vec3(0.5), across);
#endif
#ifdef MARKINGS
    inMarking = vec2(dot(inBlocks, u), dot(inBlocks, v));
    inMarking = (record.w & 64u) != 0u ? inMarking.yx : inMarking;
    inMarking.y *= (record.w & 128u) != 0u ? -1.0 : 1.0;
    marking = vec2(marked ? float(record.w & 63u) : -1.0, light);
#endif
#ifdef SHADOWS
    inShadowMap = (toShadow * vec4(place + normal * shadowLift, 1)).xyz * 0.5 + 0.5;
#endif
}
