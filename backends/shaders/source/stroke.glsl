/* Lines and points. Each is a quad in which coverage comes from the distance to a segment.
 * ELEMENTS are the line records; after as many loose ones as there are, the POINTS follow. */

AT(0) flat VARYING vec4 v_ends;
AT(1) flat VARYING vec4 v_neighbours; /* the far ends of the previous and the next segment */
AT(2) flat VARYING vec4 v_color;
AT(3) flat VARYING vec4 v_shape; /* radius, dash length, dash phase, hidden opacity */
AT(4) flat VARYING vec4 v_depth; /* at each end; how far it is lifted, in pixels; flags */

const uint JOINS_PREVIOUS = 1u;
const uint JOINS_NEXT = 2u;
const uint IS_SQUARE = 4u;

#ifdef VERTEX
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

/* Where a line's note starts (see src/plan/notes.c), or -1. */
int find_note(int line) {
    int low = 0;
    int high = NOTE_COUNT;
    while (low + 1 < high) {
        int middle = (low + high) >> 1;
        bool is_later = int(geometry_word(NOTES + middle * 3)) > line;
        low = is_later ? low : middle;
        high = is_later ? middle : high;
    }
    return int(geometry_word(NOTES + low * 3)) == line ? NOTES + low * 3 : -1;
}

void main() {
    int element = int(uint(VERTEX_INDEX) / 6u);
    bool is_point = element >= ELEMENT_COUNT;
    int at = is_point ? POINTS + (element - ELEMENT_COUNT) * 4 : ELEMENTS + element * 7;
    int second = is_point ? at : at + 3;
    uint word = geometry_word(second + 3);
    instance copy = fetch_instance();
    paint look = fetch_paint(SOURCE == SOURCE_LOOSE ? word & 0x3FFFFFFFu : copy.paint);
    uint flags = word >> 30u;
    float dash = is_point ? 0.0 : look.dash_px;

    int previous = max(element - 1, 0);
    int next = min(element + 1, ELEMENT_COUNT - 1);
    float phase = 0.0;
    if (NOTE_COUNT > 0 && copy.share == 1.0 &&
        (dash > 0.0 || flags == JOINS_PREVIOUS || flags == JOINS_NEXT)) {
        int note = find_note(element);
        if (note >= 0) {
            int other_end = int(geometry_word(note + 1));
            previous = other_end > element ? other_end : previous;
            next = other_end < element ? other_end : next;
            flags |= other_end != element ? JOINS_PREVIOUS | JOINS_NEXT : 0u;
            phase = uintBitsToFloat(geometry_word(note + 2));
        }
    }
    vec3 start = geometry_vec3(at);
    vec3 end = geometry_vec3(second);
    float rest = copy.share * float(ELEMENT_COUNT) - float(element);
    if (copy.share < 1.0 && rest <= 1.0) {
        end = mix(start, end, rest);
        flags &= ~JOINS_NEXT;
    }
    vec4 a = to_canvas(copy, start);
    vec4 b = to_canvas(copy, end);
    int before_at = (flags & JOINS_PREVIOUS) != 0u ? ELEMENTS + previous * 7 : at;
    int after_at = (flags & JOINS_NEXT) != 0u ? ELEMENTS + next * 7 + 3 : at;
    vec4 before = to_canvas(copy, geometry_vec3(before_at));
    vec4 after = to_canvas(copy, geometry_vec3(after_at));
    vec2 cuts = vec2(cut(a, b), cut(b, a));
    vec3 from = end_of(a, b, cuts.x);
    vec3 to = end_of(b, a, cuts.y);
    flags &= ~((cuts.x > 0.0 ? JOINS_PREVIOUS : 0u) | (cuts.y > 0.0 ? JOINS_NEXT : 0u));
    flags |= is_point && (look.flags & PAINT_SQUARE) != 0u ? IS_SQUARE : 0u;

    bool is_edge = PASS == PASS_EDGE;
    float radius = (look.size_px * 0.5 + (is_edge ? EDGE_PX : 0.0)) * SAMPLES_PER_PX;
    float edge_opacity = 0.9 * look.color.a * (2.0 - look.color.a);
    v_ends = vec4(from.xy, to.xy);
    v_neighbours = vec4(end_of(before, a, cut(before, a)).xy, end_of(after, b, cut(after, b)).xy);
    v_color = is_edge ? EDGE_COLOR * vec4(1.0, 1.0, 1.0, edge_opacity) : look.color;
    v_shape = vec4(radius, vec2(dash, phase) * SAMPLES_PER_PX, look.hidden_opacity);
    /* In front of a fill in the same place, and of the strokes that were submitted earlier. */
    float order = SOURCE == SOURCE_LOOSE ? float(element) * ORDER_STEP : copy.order;
    v_depth = vec4(from.z, to.z, is_edge ? EDGE_LIFT_PX : 0.5 + 0.5 * order, float(flags));

    vec2 along = to.xy - from.xy;
    along = dot(along, along) > 1e-8 ? normalize(along) : vec2(1.0, 0.0);
    vec2 corner = quad_corner();
    vec2 reach = (corner * 2.0 - 1.0) * (radius + 0.6);
    vec2 position = (corner.x > 0.0 ? to.xy : from.xy) + along * reach.x +
                    vec2(-along.y, along.x) * reach.y;
    bool is_culled = cuts.x + cuts.y > 1.0 || (copy.share < 1.0 && rest <= 0.0) ||
                     (PASS == PASS_SOLID && look.color.a < 0.999) ||
                     (is_edge && (look.flags & PAINT_EDGED) == 0u);
    gl_Position = is_culled ? CULLED : clip_position(position, 0.0, 1.0);
}

#else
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
    float in_period = 2.0 * dash * fract((travelled + 0.5 * dash) / (2.0 * dash));
    return band_coverage(abs(in_period - dash), 0.5 * dash);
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
    gl_FragDepth = pulled(depth, v_depth.z) * OWN_DEPTH_SCALE;
}
#endif
