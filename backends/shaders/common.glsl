/* What precedes every shader, in GLSL 3.30, GLSL ES 3.00 and Vulkan's GLSL alike.
 *
 * There are no vertex attributes. Records are fetched from arrays of uvec4, laid out as
 * backends/shared/records.h says. The "canvas" is what is being drawn into, and a "sample" is one
 * of its pixels. Its rows run the same way as those of the host's target. */

#ifdef VULKAN
layout(set = 0, binding = 0) uniform constant_block { vec4 constants[13]; };
layout(set = 0, binding = 1) readonly buffer frame_block { uvec4 frame_texels[]; };
layout(set = 0, binding = 2) readonly buffer geometry_block { uvec4 geometry_texels[]; };
layout(set = 0, binding = 3) uniform sampler2D picture;
layout(set = 0, binding = 4) uniform sampler2D scene;
layout(constant_id = 0) const int VARIANT = 0;
uvec4 fetch_frame(int index) { return frame_texels[index]; }
uvec4 fetch_geometry(int index) { return geometry_texels[index]; }
#define VERTEX_INDEX gl_VertexIndex
#define INSTANCE_INDEX gl_InstanceIndex
#define AT(slot) layout(location = slot)
#else
precision highp float;
precision highp int;
uniform vec4 constants[13];
uniform highp usampler2D frame_texels;
uniform highp usampler2D geometry_texels;
#ifdef SCENE_IS_ARRAY
uniform highp sampler2DArray scene;
#else
uniform highp sampler2D scene;
#endif
uniform highp sampler2D picture;
ivec2 wrap(int index) { return ivec2(index & 1023, index >> 10); }
uvec4 fetch_frame(int index) { return texelFetch(frame_texels, wrap(index), 0); }
uvec4 fetch_geometry(int index) { return texelFetch(geometry_texels, wrap(index), 0); }
#define VERTEX_INDEX gl_VertexID
#define INSTANCE_INDEX gl_InstanceID
#define AT(slot)
#endif

/* The fields of `shader_constants`, which backends/shared/plan.h explains. */
#define CANVAS_FROM_POSITION mat4(constants[0], constants[1], constants[2], constants[3])
#define CANVAS_SIZE constants[4].xy
#define SAMPLES_PER_PX constants[4].z
#define SUPERSAMPLING constants[4].w
#define TARGET_ORIGIN constants[5].xy
#define TARGET_SIZE constants[5].zw
#define GUARD constants[6]
#define NEAR_DEPTH constants[7].x
#define OWN_DEPTH_SCALE constants[7].y
#define PIXEL_SIZE constants[7].z
#define IS_PERSPECTIVE (constants[7].w > 0.0)
#define BUFFER_OFFSET constants[8].x
#define BUFFER_SCALE constants[8].y
#define BUFFER_SIGN constants[8].z
#define SCENE_LAYER int(constants[8].w)
#define FIRST_ELEMENT int(constants[9].x)
#define ELEMENT_COUNT constants[9].y
#define FIRST_INSTANCE int(constants[9].z)
#define PASS int(constants[9].w)
#define LIGHT_SIDE constants[10].xyz
#define PUSH_PX constants[10].w
#define BACKWARD constants[11].xyz
#define WHITE constants[11].w
#define CURVE constants[12]

const int PASS_SOLID = 0;
const int PASS_BLEND = 1;
const int PASS_HIDDEN = 2;

const uint PAINT_LIT = 1u;
const uint PAINT_SQUARE = 2u;

#ifdef VERTEX
#define VARYING out

const vec4 CULLED = vec4(2.0, 2.0, 0.0, 1.0);
const uint OWN_PAINT = 0xFFFFFFFFu;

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
    uint paint; /* OWN_PAINT: each element has its own, and its own order */
    float order; /* from 0 to 1, as submitted */
};

paint fetch_paint(uint index) {
    uvec4 rest = fetch_frame(int(index) * 2 + 1);
    vec3 numbers = uintBitsToFloat(rest.xyz);
    return paint(uintBitsToFloat(fetch_frame(int(index) * 2)), numbers.x, numbers.y, numbers.z,
                 rest.w);
}

instance fetch_instance() {
    int at = FIRST_INSTANCE + INSTANCE_INDEX * 4;
    uvec4 x = fetch_frame(at);
    uvec4 y = fetch_frame(at + 1);
    mat3 axes = mat3(uintBitsToFloat(x.xyz), uintBitsToFloat(y.xyz),
                     uintBitsToFloat(fetch_frame(at + 2).xyz));
    return instance(axes, uintBitsToFloat(fetch_frame(at + 3).xyz), x.w, uintBitsToFloat(y.w));
}

/* {x * w, y * w, depth, w}. The origin goes apart so that a far one does not round off the mesh. */
vec4 to_canvas(instance copy, uvec3 position) {
    return CANVAS_FROM_POSITION * vec4(copy.origin, 1.0) +
           CANVAS_FROM_POSITION * vec4(copy.axes * uintBitsToFloat(position), 0.0);
}

vec4 clip_position(vec2 at, float z, float w) {
    return vec4(at * 2.0 / CANVAS_SIZE - w, z, w);
}

/* The corners of a unit square, as two triangles. */
vec2 quad_corner() {
    int corner = VERTEX_INDEX % 6;
    return vec2((0x32 >> corner) & 1, (0x2C >> corner) & 1);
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
    return alpha > 0.0 && (alpha > 0.9995) == (PASS == PASS_SOLID);
}

vec2 to_target(vec2 at) {
    return at / SUPERSAMPLING + TARGET_ORIGIN;
}

float scene_depth(vec2 in_target) {
    ivec2 pixel = ivec2(clamp(in_target, vec2(0.0), TARGET_SIZE - 1.0));
#ifdef SCENE_IS_ARRAY
    return texelFetch(scene, ivec3(pixel, SCENE_LAYER), 0).r;
#else
    return texelFetch(scene, pixel, 0).r;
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

/* The geometry is the atlas, sixteen texels to an element and ELEMENT_COUNT to a row. */
float atlas_coverage(vec2 texel) {
    int index = int(texel.y) * int(ELEMENT_COUNT) + int(texel.x);
    uvec4 words = fetch_geometry(index >> 4);
    uvec2 pair = (index & 8) == 0 ? words.xy : words.zw;
    uint word = (index & 4) == 0 ? pair.x : pair.y;
    return float((word >> uint((index & 3) * 8)) & 255u) / 255.0;
}

/* Encodings. "Light" is linear, in the output's primaries, with 1 as its largest code. */
const int CURVE_POWER = 0;
const int CURVE_PQ = 1;
const int CURVE_LINEAR = 2;

/* SMPTE ST 2084. */
const float PQ_M1 = 2610.0 / 16384.0;
const float PQ_M2 = 2523.0 / 32.0;
const float PQ_C1 = 107.0 / 128.0;
const float PQ_C2 = 2413.0 / 128.0;
const float PQ_C3 = 2392.0 / 128.0;

/* ITU-R BT.2087. */
const mat3 REC2020_FROM_SRGB = mat3(0.627404, 0.069097, 0.016391, 0.329283, 0.919540, 0.088013,
                                    0.043313, 0.011362, 0.895595);

vec3 power(vec3 base, float exponent) {
    return pow(max(base, 1e-30), vec3(exponent));
}

vec3 to_light(vec3 color) {
    return (VARIANT == CURVE_PQ ? REC2020_FROM_SRGB * color : color) * WHITE;
}

vec3 encode(vec3 light) {
    if (VARIANT == CURVE_POWER) {
        return mix(CURVE.z * power(light, CURVE.w) - (CURVE.z - 1.0), light * CURVE.y,
                   lessThan(light, vec3(CURVE.x)));
    }
    if (VARIANT == CURVE_PQ) {
        vec3 y = power(min(light, 1.0), PQ_M1);
        return power((PQ_C1 + PQ_C2 * y) / (1.0 + PQ_C3 * y), PQ_M2);
    }
    return light;
}

vec3 decode(vec3 code) {
    if (VARIANT == CURVE_POWER) {
        return mix(power((code + (CURVE.z - 1.0)) / CURVE.z, 1.0 / CURVE.w), code / CURVE.y,
                   lessThan(code, vec3(CURVE.x * CURVE.y)));
    }
    vec3 e = power(min(code, 1.0), 1.0 / PQ_M2);
    return power((e - PQ_C1) / (PQ_C2 - PQ_C3 * e), 1.0 / PQ_M1);
}
#endif
