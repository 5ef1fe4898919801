/* What precedes every shader, in GLSL 3.30, GLSL ES 3.00 and Vulkan's GLSL alike.
 *
 * There are no vertex attributes. Records are read word by word, as draw_data.h lays them out. The
 * "canvas" is what is being drawn into, and a "sample" is one of its pixels. Its rows run the same
 * way as those of the host's target. */

#ifndef VULKAN
precision highp float;
precision highp int;
uniform uvec4 constants[16];
uniform highp usampler2D frame_words;
uniform highp usampler2D geometry_words;
#ifdef SCENE_IS_ARRAY
uniform highp sampler2DArray image0;
#else
uniform highp sampler2D image0;
#endif
uniform highp sampler2D image1;
ivec2 wrap(int index) { return ivec2(index & 2047, index >> 11); }
uint frame_word(int index) { return texelFetch(frame_words, wrap(index), 0).r; }
uint geometry_word(int index) { return texelFetch(geometry_words, wrap(index), 0).r; }
#define VERTEX_INDEX gl_VertexID
#define INSTANCE_INDEX gl_InstanceID
#define AT(slot)
#define SAMPLED(image) image

#else
/* The table in shaders.h. */
#ifdef MULTIVIEW
#extension GL_EXT_multiview : require
#endif
#if defined(FOR_WGSL)
#extension GL_EXT_samplerless_texture_functions : require
#define BIND(group, slot, in_msl, in_wgsl) set = 0, binding = in_wgsl
#elif defined(FOR_MSL)
#define BIND(group, slot, in_msl, in_wgsl) set = group, binding = in_msl
#else
#define BIND(group, slot, in_msl, in_wgsl) set = group, binding = slot
#endif

#ifdef VERTEX
layout(BIND(1, 0, 0, 0)) uniform constant_block { uvec4 constants[16]; };
layout(BIND(0, 0, 1, 1)) readonly buffer frame_block { uint frame_words[]; };
layout(BIND(0, 1, 2, 2)) readonly buffer geometry_block { uint geometry_words[]; };
uint frame_word(int index) { return frame_words[index]; }
#else
layout(BIND(3, 0, 0, 0)) uniform constant_block { uvec4 constants[16]; };
layout(BIND(2, IMAGE_COUNT, 1, 2)) readonly buffer geometry_block { uint geometry_words[]; };
#ifdef FOR_WGSL
layout(BIND(2, 0, 0, 3)) uniform texture2D image0;
layout(BIND(2, 1, 1, 4)) uniform texture2D image1;
layout(BIND(2, 2, 2, 5)) uniform sampler texture_sampler;
#define SAMPLED(image) sampler2D(image, texture_sampler)
#else
layout(BIND(2, 0, 0, 3)) uniform sampler2D image0;
layout(BIND(2, 1, 1, 4)) uniform sampler2D image1;
#define SAMPLED(image) image
#endif
#endif
uint geometry_word(int index) { return geometry_words[index]; }
#define VERTEX_INDEX gl_VertexIndex
#define INSTANCE_INDEX gl_InstanceIndex
#define AT(slot) layout(location = slot)
#endif

/* The fields of `hv_constants`, which src/plan/constants.h explains. */
#define NUMBERS(row) uintBitsToFloat(constants[row])
#define CANVAS_FROM_POSITION mat4(NUMBERS(0), NUMBERS(1), NUMBERS(2), NUMBERS(3))
#define TOE NUMBERS(0).xy
#define EXPONENTS NUMBERS(0).zw
#define RATIO NUMBERS(1).xyz
#define WHITE NUMBERS(1).w
#define IS_WIDE (NUMBERS(2).x > 0.0)
#define CANVAS_FROM_PX NUMBERS(3)
#define CANVAS_SIZE NUMBERS(4).xy
#define SAMPLES_PER_PX NUMBERS(4).z
#define SUPERSAMPLING NUMBERS(4).w
#define TARGET_ORIGIN NUMBERS(5).xy
#define TARGET_SIZE NUMBERS(5).zw
#define GUARD NUMBERS(6)
#define NEAR_DEPTH NUMBERS(7).x
#define OWN_DEPTH_SCALE NUMBERS(7).y
#define PIXEL_SIZE NUMBERS(7).z
#define IS_PERSPECTIVE (NUMBERS(7).w > 0.0)
#define BUFFER_OFFSET NUMBERS(8).x
#define BUFFER_SCALE NUMBERS(8).y
#define BUFFER_SIGN NUMBERS(8).z
#define Y_SIGN NUMBERS(8).w
#define LIGHT_SIDE NUMBERS(9).xyz
#define PUSH_PX NUMBERS(9).w
#define BACKWARD NUMBERS(10).xyz
#define ORDER_STEP NUMBERS(10).w
#define EDGE_COLOR NUMBERS(11)
#define EDGE_PX NUMBERS(12).x
#define EDGE_LIFT_PX NUMBERS(12).y
#define ATLAS_SIZE NUMBERS(12).zw
#define PASS int(constants[13].x)
#define SOURCE int(constants[13].y)
#define LAYER int(constants[13].z)
#define ATLAS int(constants[13].w)
#define ELEMENTS int(constants[14].x)
#define ELEMENT_COUNT int(constants[14].y)
#define VERTICES int(constants[14].z)
#define POINTS int(constants[14].w)
#define INSTANCES int(constants[15].x)
#define CHOSEN int(constants[15].y)
#define NOTES int(constants[15].z)
#define NOTE_COUNT int(constants[15].w)

const int PASS_SOLID = 0;
const int PASS_BLEND = 1;
const int PASS_EDGE = 2;
const int PASS_HIDDEN = 3;

const int SOURCE_LOOSE = 0;
const int SOURCE_MESH = 1;
const int SOURCE_ROUND = 2;

const uint PAINT_LIT = 1u;
const uint PAINT_SQUARE = 2u;
const uint PAINT_EDGED = 4u;

#ifdef VERTEX
#define VARYING out

const vec4 CULLED = vec4(2.0, 2.0, 0.0, 1.0);

vec3 frame_vec3(int at) {
    return uintBitsToFloat(uvec3(frame_word(at), frame_word(at + 1), frame_word(at + 2)));
}

vec4 frame_vec4(int at) {
    return vec4(frame_vec3(at), uintBitsToFloat(frame_word(at + 3)));
}

vec3 geometry_vec3(int at) {
    return uintBitsToFloat(uvec3(geometry_word(at), geometry_word(at + 1), geometry_word(at + 2)));
}

struct paint {
    vec4 color;
    float size_px;
    float dash_px;
    float hidden_opacity;
    uint flags;
};

struct instance {
    mat3 axes;
    vec3 origin;
    uint paint;
    float order; /* from 0 to 1, as submitted */
    float share; /* of its mesh's elements, which it draws */
};

paint fetch_paint(uint index) {
    int at = int(index) * 8;
    vec3 sizes = frame_vec3(at + 4);
    return paint(frame_vec4(at), sizes.x, sizes.y, sizes.z, frame_word(at + 7));
}

/* Loose records have the identity. */
instance fetch_instance() {
    instance copy = instance(mat3(1.0), vec3(0.0), 0u, 0.0, 1.0);
    if (SOURCE != SOURCE_LOOSE) {
        int index = int(frame_word(CHOSEN + INSTANCE_INDEX));
        int at = INSTANCES + index * 14;
        vec3 third = frame_vec3(at + 6);
        copy = instance(mat3(frame_vec3(at), frame_vec3(at + 3), third), frame_vec3(at + 9),
                        frame_word(at + 12), float(index) * ORDER_STEP,
                        SOURCE == SOURCE_ROUND ? min(third.x, 1.0) : 1.0);
    }
    return copy;
}

/* {x * w, y * w, depth, w}. The origin goes apart so that a far one does not round off the mesh. */
vec4 to_canvas(instance copy, vec3 position) {
    return CANVAS_FROM_POSITION * vec4(copy.origin, 1.0) +
           CANVAS_FROM_POSITION * vec4(copy.axes * position, 0.0);
}

vec4 clip_position(vec2 at, float z, float w) {
    vec4 position = vec4((at * 2.0 / CANVAS_SIZE - w) * vec2(1.0, Y_SIGN), z, w);
#ifdef FOR_WGSL
    position.y = -position.y; /* the translator negates it again */
#endif
    return position;
}

/* The corners of a unit square, as two triangles. */
vec2 quad_corner() {
    uint corner = uint(VERTEX_INDEX) % 6u;
    return vec2(float((0x32u >> corner) & 1u), float((0x2Cu >> corner) & 1u));
}

#else
#define VARYING in
layout(location = 0) out vec4 result;

/* Surfaces that recede faster than this, in depth per length on screen, count as seen edge-on. */
const float STEEPEST_SLOPE = 12.0;

/* Moves a depth toward the camera by the length that some pixels span there. */
float pulled(float depth, float px) {
    return IS_PERSPECTIVE ? depth * max(1.0 - px * PIXEL_SIZE, 0.5) : depth - px * PIXEL_SIZE;
}

/* Opaque fragments hide what is behind them; the others are blended in a later pass. */
bool belongs_to_pass(float alpha) {
    return alpha > 0.0 && (PASS == PASS_EDGE || (alpha > 0.9995) == (PASS == PASS_SOLID));
}

/* How much of a sample, `offset` from the middle of a band, lies within `reach` of that middle. */
float band_coverage(float offset, float reach) {
    return clamp(reach - offset + 0.5, 0.0, 1.0) - clamp(0.5 - reach - offset, 0.0, 1.0);
}

/* How far along a segment its nearest point to `p` is, from 0 to 1. */
float nearest_share(vec2 p, vec2 from, vec2 to) {
    vec2 along = to - from;
    return clamp(dot(p - from, along) / max(dot(along, along), 1e-12), 0.0, 1.0);
}

float distance_to(vec2 p, vec2 from, vec2 to) {
    return length(p - from - (to - from) * nearest_share(p, from, to));
}

vec2 to_target(vec2 at) {
    return at / SUPERSAMPLING + TARGET_ORIGIN;
}

/* In the shaders that draw on the canvas, it is the first image. */
float scene_depth(vec2 in_target) {
    ivec2 pixel = ivec2(clamp(in_target, vec2(0.0), TARGET_SIZE - 1.0));
#ifdef SCENE_IS_ARRAY
    return texelFetch(image0, ivec3(pixel, LAYER), 0).r;
#else
    return texelFetch(image0, pixel, 0).r;
#endif
}

/* Exact on a plane, whose depth buffer values are affine in screen space. */
float smooth_scene_depth(vec2 in_target) {
    vec2 low = in_target - 0.5;
    vec2 t = fract(low);
    vec2 first = vec2(scene_depth(low), scene_depth(low + vec2(0.0, 1.0)));
    vec2 second = vec2(scene_depth(low + vec2(1.0, 0.0)), scene_depth(low + 1.0));
    vec2 rows = first + (second - first) * t.x;
    return rows.x + (rows.y - rows.x) * t.y;
}

/* What lies past the host's far plane shows where the host drew nothing. */
bool is_before(float depth, float stored) {
    const float ROUNDING = 3e-7; /* a few steps of a 24-bit or float depth buffer */
    float own = BUFFER_OFFSET + BUFFER_SCALE * (IS_PERSPECTIVE ? 1.0 / depth : depth);
    return (clamp(own, 0.0, 1.0) - stored) * BUFFER_SIGN <= ROUNDING * stored;
}

/* The atlas is in the geometry, four texels to a word. */
float atlas_coverage(vec2 texel) {
    ivec2 at = ivec2(clamp(texel, vec2(0.0), ATLAS_SIZE - 1.0));
    int index = at.y * int(ATLAS_SIZE.x) + at.x;
    return float((geometry_word(ATLAS + (index >> 2)) >> uint((index & 3) * 8)) & 255u) / 255.0;
}

/* Encodings. "Light" is linear, in the output's primaries, with 1 as its largest code. */

/* ITU-R BT.2087. */
const mat3 REC2020_FROM_SRGB = mat3(0.627404, 0.069097, 0.016391, 0.329283, 0.919540, 0.088013,
                                    0.043313, 0.011362, 0.895595);

vec3 power(vec3 base, float exponent) {
    return pow(max(base, vec3(1e-30)), vec3(exponent));
}

vec3 to_light(vec3 color) {
    return IS_WIDE ? min(REC2020_FROM_SRGB * color * WHITE, vec3(1.0)) : color * WHITE;
}

/* One formula holds every curve; see `hv_curve`. */
vec3 encode(vec3 light) {
    vec3 y = power(light, EXPONENTS.x);
    return mix(power((RATIO.x + RATIO.y * y) / (1.0 + RATIO.z * y), EXPONENTS.y), light * TOE.y,
               lessThan(light, vec3(TOE.x)));
}

vec3 decode(vec3 code) {
    vec3 e = power(IS_WIDE ? min(code, vec3(1.0)) : code, 1.0 / EXPONENTS.y);
    return mix(power((e - RATIO.x) / (RATIO.y - RATIO.z * e), 1.0 / EXPONENTS.x), code / TOE.y,
               lessThan(code, vec3(TOE.x * TOE.y)));
}
#endif
