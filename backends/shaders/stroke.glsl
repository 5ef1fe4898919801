/* Lines and points. Each is a quad in which coverage comes from the distance to a segment. */

AT(0) flat VARYING vec4 v_ends;
AT(1) flat VARYING vec4 v_neighbours; /* the far ends of the previous and the next segment */
AT(2) flat VARYING vec4 v_color;
AT(3) flat VARYING vec4 v_shape; /* radius, dash length, dash phase, hidden opacity */
AT(4) flat VARYING vec4 v_depth; /* at each end; the order; flags */

const uint JOINS_PREVIOUS = 1u;
const uint JOINS_NEXT = 2u;
const uint IS_SQUARE = 4u;

#ifdef VERTEX
const uint LINE_IS_POINT = 0x10000000u;
const uint LINE_IS_GHOST = 0x20000000u;

float largest(vec4 v) {
    return max(max(v.x, v.y), max(v.z, v.w));
}

vec4 guard_distances(vec4 p) {
    return vec4(p.xy - GUARD.xy * p.w, GUARD.zw * p.w - p.xy);
}

/* The share of the way from `a` to `b` that lies outside the near plane or the guard. */
float cut(vec4 a, vec4 b) {
    vec4 at_a = guard_distances(a);
    vec4 sides = max(-at_a, 0.0) / max(guard_distances(b) - at_a, 1e-20);
    return max(largest(sides), max(NEAR_DEPTH - a.z, 0.0) / max(b.z - a.z, 1e-20));
}

/* {x, y, depth} of `a`, once it has moved toward `b` by a cut. */
vec3 end_of(vec4 a, vec4 b, float share) {
    vec4 p = a + (b - a) * min(share, 1.0);
    float depth = max(p.z, NEAR_DEPTH);
    return vec3(clamp(IS_PERSPECTIVE ? p.xy / depth : p.xy, GUARD.xy, GUARD.zw), depth);
}

void main() {
    int element = VERTEX_INDEX / 6;
    int at = FIRST_ELEMENT + element * 2;
    uvec4 first = fetch_geometry(at);
    uvec4 second = fetch_geometry(at + 1);
    instance copy = fetch_instance();
    bool is_loose = copy.paint == OWN_PAINT;
    paint look = fetch_paint(is_loose ? first.w & 0x0FFFFFFFu : copy.paint);
    uint flags = first.w >> 30u;
    if ((first.w & LINE_IS_POINT) != 0u && (look.flags & PAINT_SQUARE) != 0u) {
        flags |= IS_SQUARE;
    }

    vec4 a = to_canvas(copy, first.xyz);
    vec4 b = to_canvas(copy, second.xyz);
    vec4 before = to_canvas(copy, fetch_geometry((flags & JOINS_PREVIOUS) != 0u ? at - 2 : at).xyz);
    vec4 after = to_canvas(copy, fetch_geometry((flags & JOINS_NEXT) != 0u ? at + 3 : at).xyz);
    vec2 cuts = vec2(cut(a, b), cut(b, a));
    vec3 from = end_of(a, b, cuts.x);
    vec3 to = end_of(b, a, cuts.y);
    flags &= ~((cuts.x > 0.0 ? JOINS_PREVIOUS : 0u) | (cuts.y > 0.0 ? JOINS_NEXT : 0u));

    float radius = look.size_px * SAMPLES_PER_PX * 0.5;
    float dash = (first.w & LINE_IS_POINT) != 0u ? 0.0 : look.dash_px;
    v_ends = vec4(from.xy, to.xy);
    v_neighbours = vec4(end_of(before, a, cut(before, a)).xy, end_of(after, b, cut(after, b)).xy);
    v_color = look.color;
    v_shape = vec4(radius, vec2(dash, uintBitsToFloat(second.w)) * SAMPLES_PER_PX,
                   look.hidden_opacity);
    v_depth = vec4(from.z, to.z, is_loose ? float(element) / ELEMENT_COUNT : copy.order,
                   float(flags));

    vec2 along = to.xy - from.xy;
    along = dot(along, along) > 1e-8 ? normalize(along) : vec2(1.0, 0.0);
    vec2 corner = quad_corner();
    vec2 reach = (corner * 2.0 - 1.0) * (radius + 0.6);
    vec2 position = (corner.x > 0.0 ? to.xy : from.xy) + along * reach.x +
                    vec2(-along.y, along.x) * reach.y;
    bool is_culled = cuts.x + cuts.y > 1.0 || (first.w & LINE_IS_GHOST) != 0u ||
                     (PASS == PASS_SOLID && look.color.a < 0.999);
    gl_Position = is_culled ? CULLED : clip_position(position, 0.0, 1.0);
}

#else
/* How far along a segment its nearest point to `p` is, from 0 to 1. */
float nearest_share(vec2 p, vec2 from, vec2 to) {
    vec2 along = to - from;
    return clamp(dot(p - from, along) / max(dot(along, along), 1e-12), 0.0, 1.0);
}

float distance_to(vec2 p, vec2 from, vec2 to) {
    return length(p - from - (to - from) * nearest_share(p, from, to));
}

/* How much of a sample, `offset` from the middle of a band, lies within `reach` of that middle. */
float band_coverage(float offset, float reach) {
    return clamp(reach - offset + 0.5, 0.0, 1.0) - clamp(0.5 - reach - offset, 0.0, 1.0);
}

/* Where joined segments overlap, only the nearest draws; in a tie, the earlier. */
bool is_nearest(vec2 p, float own, uint flags) {
    const float TIE = 0.004; /* above the rounding of a distance on a canvas of 16384 samples */
    bool after_previous = own < distance_to(p, v_neighbours.xy, v_ends.xy) - TIE;
    bool before_next = distance_to(p, v_ends.zw, v_neighbours.zw) >= own - TIE;
    return (after_previous || (flags & JOINS_PREVIOUS) == 0u) &&
           (before_next || (flags & JOINS_NEXT) == 0u);
}

float dash_coverage(vec2 p) {
    vec2 along = v_ends.zw - v_ends.xy;
    float travelled = v_shape.z + dot(p - v_ends.xy, along) / max(length(along), 1e-6);
    float dash = max(v_shape.y, 1.0);
    return band_coverage(abs(mod(travelled + 0.5 * dash, 2.0 * dash) - dash), 0.5 * dash);
}

/* A line that lies on a slanted surface keeps its whole width, though one side dips under it. */
bool shows_in_scene(vec2 p, vec2 on_axis, float depth) {
    float here = scene_depth(to_target(p));
    float dip_px = (distance(p, on_axis) / SAMPLES_PER_PX + 1.0) * STEEPEST_SLOPE;
    bool axis_shows = is_before(pulled(depth, 1.5), smooth_scene_depth(to_target(on_axis)));
    return is_before(pulled(depth, axis_shows ? dip_px : 1.0), here);
}

void main() {
    vec2 p = gl_FragCoord.xy;
    uint flags = uint(v_depth.w);
    float t = nearest_share(p, v_ends.xy, v_ends.zw);
    vec2 offset = p - v_ends.xy - (v_ends.zw - v_ends.xy) * t;
    float own = length(offset);
    float coverage = (flags & IS_SQUARE) != 0u
        ? band_coverage(abs(offset.x), v_shape.x) * band_coverage(abs(offset.y), v_shape.x)
        : band_coverage(own, v_shape.x);
    float alpha = v_color.a * coverage * (v_shape.y > 0.0 ? dash_coverage(p) : 1.0);
    float depth = IS_PERSPECTIVE ? 1.0 / ((1.0 - t) / v_depth.x + t / v_depth.y)
                                 : v_depth.x + (v_depth.y - v_depth.x) * t;
    if (!belongs_to_pass(alpha) || !is_nearest(p, own, flags)) {
        discard;
    }
    if (BUFFER_SIGN != 0.0 && !shows_in_scene(p, p - offset, depth)) {
        alpha *= v_shape.w;
    }
    result = vec4(v_color.rgb, 1.0) * alpha;
    /* In front of a fill in the same place, and of the strokes that were submitted earlier. */
    gl_FragDepth = pulled(depth, 0.5 + 0.5 * v_depth.z) * OWN_DEPTH_SCALE;
}
#endif
