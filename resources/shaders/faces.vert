// Makes four corners of each FaceRecord (core/mesh/display/face_record.h). A record is an instanced
// attribute, or with FETCH a texel that is found by the vertex index.
// Variants: DEPTH_ONLY, or any of EDGES, MARKINGS, SHADOWS, SEE_THROUGH and those of paint.glsl.
// Each may have PIECES and FETCH.

#ifdef FETCH
uniform usamplerBuffer records;
#else
layout(location = 0) in uvec4 record;
#endif
uniform ivec3 anchor; // Counted from the world's lowest corner, like a record's place.
uniform mat4 toClip;  // From cells measured from the anchor.
uniform float overlap; // Widens faces by a sliver of a pixel, or T-junctions would let single pixels through.

invariant gl_Position;

#ifdef PIECES
uniform usamplerBuffer pieceQuads;
#endif
#if defined(EDGES) || defined(MARKINGS)
out vec3 inBlocks; // Whole numbers lie on the edges of blocks.
#endif
#ifdef MARKINGS
out vec2 inMarking;
flat out vec2 marking; // The picture, negative for none; and the light on it.
#endif

#include "paint.glsl"

// Where a record keeps its fields, as in FaceRecord.
const uint coordinateBits = 16u;
const uint coordinateMask = 0xFFFFu;
const uvec3 sizeShifts = uvec3(16, 21, 26);
const uint sizeMask = 31u;
const uint markedBit = 1u << 31;
const uvec3 colorShifts = uvec3(16, 8, 0);
const uint colorMask = 255u;
const uvec3 normalShifts = uvec3(24, 26, 28);
const uint normalMask = 3u;
const uint pieceBit = 1u << 30;
const uint glowBit = 1u << 31;
const uint cornerBits = 3u;
const uvec3 cornerShifts = uvec3(0, 1, 2);
const uint levelShift = 4u * cornerBits;
const uint levelMask = 7u;
const uint finishShift = 30u;
// The detail of a marked record, as in Marking.
const uint pictureMask = 63u;
const uint upAlongUBit = 1u << 6;
const uint upPositiveBit = 1u << 7;
const uvec2 extentShifts = uvec2(8, 13);
const uvec2 phaseShifts = uvec2(18, 23);
// The words of a PieceQuad.
const uvec3 latticeShifts = uvec3(0, 6, 12);
const uint latticeMask = 63u;
const uint unitShift = 18u;
const float unitOne = 8191.0;

const float latticeSteps = 48.0;
const int lowestCoordinate = -32768;

ivec3 fieldsOf(uint word, uvec3 shifts, uint mask) {
    return ivec3((uvec3(word) >> shifts) & mask);
}

void main() {
#ifdef FETCH
    uvec4 record = texelFetch(records, gl_VertexID >> 2);
#endif
    uint span = record.y;
    uint shading = record.z;
    uint detail = record.w;
    uint vertex = uint(gl_VertexID) & 3u;
    ivec3 origin = ivec3(record.x & coordinateMask, record.x >> coordinateBits, span & coordinateMask);
    ivec3 cells = fieldsOf(span, sizeShifts, sizeMask) + 1;
    vec3 size = vec3(cells << int(detail >> levelShift & levelMask));
    vec3 normal = vec3(fieldsOf(shading, normalShifts, normalMask) - 1);
    vec3 corner = vec3(fieldsOf(detail >> cornerBits * vertex, cornerShifts, 1u));
    vec3 across = abs(normal);
    vec3 blockSize = vec3(1);
    vec3 inFirstBlock = vec3(0);

#if defined(MARKINGS) || defined(DEPTH_ONLY)
    bool marked = span >= markedBit;
    vec3 u = across.zxy;
    vec3 v = across.yzx;
    if (marked) {
        bool positive = dot(normal, vec3(1)) > 0.0;
        vec2 along = vec2((vertex ^ vertex >> 1) & 1u, vertex >> 1);
        corner = max(normal, 0.0) + (positive ? along.x * u + along.y * v : along.y * u + along.x * v);
        size = vec3(cells);
        vec2 extent = vec2((uvec2(detail) >> extentShifts) & sizeMask);
        vec2 phase = vec2((uvec2(detail) >> phaseShifts) & sizeMask);
        blockSize += extent.x * u + extent.y * v;
        inFirstBlock = floor(mod(vec3(origin + lowestCoordinate) - phase.x * u - phase.y * v + 0.5, blockSize));
    }
#endif

    vec3 outward = (corner - 0.5) * (1.0 - across);
#ifdef PIECES
    if ((shading & pieceBit) != 0u) {
        uvec4 quad = texelFetch(pieceQuads, int(detail & ((1u << finishShift) - 1u)));
        vec3 onLattice = vec3(fieldsOf(quad[vertex], latticeShifts, latticeMask));
        vec3 middle = vec3(fieldsOf(quad.x, latticeShifts, latticeMask) + fieldsOf(quad.y, latticeShifts, latticeMask) +
                           fieldsOf(quad.z, latticeShifts, latticeMask) + fieldsOf(quad.w, latticeShifts, latticeMask)) / 4.0;
        corner = onLattice / latticeSteps;
        outward = 0.7 * normalize(onLattice - middle);
        size = vec3(cells);
        normal = vec3(quad.xyz >> unitShift) / unitOne - 1.0;
        across = step(0.9999, abs(normal));
    }
#endif

    vec3 place = vec3(origin - anchor) + corner * size;
    float depth = dot(vec4(toClip[0].w, toClip[1].w, toClip[2].w, toClip[3].w), vec4(place, 1));
    // Faces smaller than a pixel would otherwise gain much of their area.
    float widening = min(overlap * abs(depth), size.x / float(cells.x) / 24.0);
    gl_Position = toClip * vec4(place + outward * widening, 1);

#ifndef DEPTH_ONLY
    vec3 color = vec3(fieldsOf(shading, colorShifts, colorMask)) / 255.0;
    float light = paintFace(color, detail >> finishShift, shading >= glowBit, normal, place);
#endif
#if defined(EDGES) || defined(MARKINGS)
    inBlocks = mix((inFirstBlock + corner * size) / blockSize, vec3(0.5), across);
#endif
#ifdef MARKINGS
    inMarking = vec2(dot(inBlocks, u), dot(inBlocks, v));
    inMarking = (detail & upAlongUBit) != 0u ? inMarking.yx : inMarking;
    inMarking.y *= (detail & upPositiveBit) != 0u ? -1.0 : 1.0;
    marking = vec2(marked ? float(detail & pictureMask) : -1.0, light);
#endif
}
