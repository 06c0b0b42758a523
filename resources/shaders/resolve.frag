// Shrinks a supersampled tile to its pixels. Variant OCCLUSION darkens creases: a depth buffer's values are
// linear over any plane, so a point that lies behind the middle of two opposite samples is in a hollow.

uniform sampler2D colors;
uniform sampler2D depths;
uniform ivec3 tile; // The screen pixel at the tile's corner, and the samples along a pixel's side.
out vec4 result;

#ifdef OCCLUSION
uniform vec3 depthToCells; // x + y * depth; if z is set, the inverse of that.
uniform vec3 reach;        // Pixels for each cell at a distance of one; the least and the most radius in pixels.
uniform int pairs;

float distanceAt(float depth) {
    float linear = depthToCells.x + depthToCells.y * depth;
    return depthToCells.z > 0.0 ? 1.0 / linear : linear;
}

float openness(ivec2 middle, float depth) {
    float own = distanceAt(depth);
    float cellPixels = depthToCells.z > 0.0 ? reach.x / own : reach.x;
    float radius = clamp(2.0 * cellPixels, reach.y, reach.z);
    float perCell = cellPixels / radius;
    const mat2 goldenTurn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
    vec2 arm = vec2(0.92, 0.39) * radius * float(tile.z) / float(pairs);
    float closed = 0.0;
    for (int pair = depth < 1.0 ? 1 : pairs; pair <= pairs; ++pair) {
        ivec2 offset = ivec2(round(arm * float(pair)));
        float between = 0.5 * (texelFetch(depths, middle + offset, 0).r + texelFetch(depths, middle - offset, 0).r);
        float hollow = (own - distanceAt(between)) * perCell;
        // Something far in front is not a crease.
        closed += clamp(hollow * 3.0 - 0.06, 0.0, 1.0) * clamp(2.0 - hollow, 0.0, 1.0);
        arm = goldenTurn * arm;
    }
    return 1.0 - 0.42 * closed / float(pairs);
}
#endif

void main() {
    vec2 place = (gl_FragCoord.xy - vec2(tile.xy)) * float(tile.z);
    result = textureLod(colors, place / vec2(textureSize(colors, 0)), 0.0);
    ivec2 middle = ivec2(place - 0.25);
    float depth = texelFetch(depths, middle, 0).r;
    gl_FragDepth = depth;
#ifdef OCCLUSION
    result.rgb *= depth < 1.0 ? openness(middle, depth) : 1.0;
#endif
}
