/* Lines and points as triangles: a solid core, and a fringe that fades over one physical pixel. */
#include "flatten.h"

/* Sharper turns than this cosine get two round ends, since their mitre would be a spike. */
static const double SHARPEST_MITRE = -0.1;

/* Ends that are nearer than this on the screen meet. */
static const double JOINT_GAP_PX = 0.02;

enum {
    MOST_CAP_STEPS = 48
};

typedef struct screen_segment {
    helve_vec3 ends[2];
    helve_vec2 direction;
    double length_px;
} screen_segment;

typedef struct pen {
    const helve_paint *paint;
    double core_px; /* half the width of the solid part */
    double edge_px; /* half the width with the fringe */
    int cap_steps;
    helve_vec2 cap_turn; /* the cosine and sine of one step */
} pen;

/* One end of a piece of line. `across` points to its side, and is longer at a mitre. */
typedef struct stroke_end {
    helve_vec3 at;
    helve_vec2 across;
    bool is_round;
} stroke_end;

static helve_vec2 normal_of(helve_vec2 direction) {
    return helve_v2(-direction.y, direction.x);
}

/* Changes the pen, and the flattener's ink, unless they are those of `paint` already. */
static void take_pen(helve_flattener *flattener, const helve_paint *paint, pen *p) {
    if (p->paint == paint) {
        return;
    }
    const double fringe = flattener->fringe_px;
    const double core = fmax(paint->size_px - fringe, 0) / 2;
    helve_color color = paint->color;
    color.a *= (float)helve_clamp(paint->size_px / fringe, 0, 1);
    hv_flat_set_color(flattener, color);
    flattener->ink.hidden_opacity = paint->hidden_opacity;
    /* A chord strays from its arc by less than a tenth of a physical pixel. */
    const int steps = (int)fmin(4.5 * sqrt(core / fringe) + 2, MOST_CAP_STEPS);
    *p = (pen){paint, core, core + fringe, steps, {cos(HELVE_PI / steps), sin(HELVE_PI / steps)}};
}

/* Adds the fringe and the core on one side, and then the core and the fringe on the other. */
static uint32_t add_section(helve_flattener *flattener, const pen *p, stroke_end end) {
    hv_flat_set_depth(flattener, end.at.z);
    const uint32_t first = flat_vertex(flattener, shifted(end.at, end.across, p->edge_px), true);
    flat_vertex(flattener, shifted(end.at, end.across, p->core_px), false);
    flat_vertex(flattener, shifted(end.at, end.across, -p->core_px), false);
    flat_vertex(flattener, shifted(end.at, end.across, -p->edge_px), true);
    return first;
}

/* Half a disc on a section; `side` is 1 at the start of a line and -1 at its end. */
static void add_cap(helve_flattener *flattener, const pen *p, stroke_end end, uint32_t section,
                    double side) {
    hv_flat_set_depth(flattener, end.at.z);
    helve_vec2 spoke = end.across;
    uint32_t edge = section;
    uint32_t core = section + 1;
    for (int step = 1; step < p->cap_steps; step++) {
        spoke = helve_vec2_add(helve_vec2_mul(spoke, p->cap_turn.x),
                               helve_vec2_mul(normal_of(spoke), side * p->cap_turn.y));
        const uint32_t next = flat_vertex(flattener, shifted(end.at, spoke, p->edge_px), true);
        flat_vertex(flattener, shifted(end.at, spoke, p->core_px), false);
        flat_quad(flattener, edge, next, next + 1, core);
        flat_triangle(flattener, section + 2, core, next + 1);
        edge = next;
        core = next + 1;
    }
    flat_quad(flattener, edge, section + 3, section + 2, core);
}

static bool is_cut(const helve_flattener *flattener, helve_vec3 end) {
    const helve_rect view = flattener->camera.viewport_px;
    return end.x < view.x || end.x > view.x + view.width || end.y < view.y ||
           end.y > view.y + view.height || end.z <= flattener->camera.near_depth;
}

/* Its nearer end puts an outline over the triangles that it borders. An end that the view cut off
 * borders nothing, and would put a guide or a grid over all that stands on it. */
static double sorting_depth(const helve_flattener *flattener, helve_vec3 from, helve_vec3 to) {
    const helve_vec3 nearer = from.z < to.z ? from : to;
    return is_cut(flattener, nearer) ? fmax(from.z, to.z) : nearer.z;
}

static void add_stroke(helve_flattener *flattener, const pen *p, stroke_end from, stroke_end to) {
    const size_t steps = (size_t)p->cap_steps;
    const double depth = sorting_depth(flattener, from.at, to.at);
    if (!hv_flat_begin(flattener, depth, 0, 8 + 4 * steps, 18 + 18 * steps)) {
        return;
    }
    const uint32_t a = add_section(flattener, p, from);
    const bool has_length = from.at.x != to.at.x || from.at.y != to.at.y;
    const uint32_t b = has_length ? add_section(flattener, p, to) : a;
    for (uint32_t i = 0; has_length && i < 3; i++) {
        flat_quad(flattener, a + i, a + i + 1, b + i + 1, b + i);
    }
    if (from.is_round) {
        add_cap(flattener, p, from, a, 1);
    }
    if (to.is_round) {
        add_cap(flattener, p, to, b, -1);
    }
}

static bool meet(const screen_segment *first, const screen_segment *second) {
    return helve_vec2_length(xy_of(helve_sub(first->ends[1], second->ends[0]))) < JOINT_GAP_PX;
}

static stroke_end end_of(const screen_segment *segment, int end, const screen_segment *neighbour) {
    const helve_vec2 normal = normal_of(segment->direction);
    if (neighbour && (end == 0 ? meet(neighbour, segment) : meet(segment, neighbour))) {
        const double cosine = helve_vec2_dot(segment->direction, neighbour->direction);
        if (cosine > SHARPEST_MITRE) {
            const helve_vec2 sum = helve_vec2_add(normal, normal_of(neighbour->direction));
            return (stroke_end){segment->ends[end], helve_vec2_mul(sum, 1 / (1 + cosine)), false};
        }
    }
    return (stroke_end){segment->ends[end], normal, true};
}

static stroke_end dash_end(const helve_flattener *flattener, const screen_segment *segment,
                           double along_px) {
    const double t = along_px / segment->length_px;
    helve_vec3 at = helve_lerp(segment->ends[0], segment->ends[1], t);
    if (flattener->camera.perspective) {
        at.z = 1 / ((1 - t) / segment->ends[0].z + t / segment->ends[1].z);
    }
    return (stroke_end){at, normal_of(segment->direction), false};
}

static void add_chain(helve_flattener *flattener, const screen_segment *chain, uint32_t count,
                      const pen *p) {
    const double dash_px = helve_clamp(p->paint->dash_px, flattener->fringe_px / 2, INFINITY);
    double phase_px = 0;
    for (uint32_t i = 0; i < count; i++) {
        const screen_segment *segment = &chain[i];
        const bool wraps = count > 2;
        stroke_end from = end_of(segment, 0,
                                 i > 0   ? segment - 1
                                 : wraps ? &chain[count - 1]
                                         : NULL);
        stroke_end to = end_of(segment, 1, i + 1 < count ? segment + 1 : wraps ? chain : NULL);
        if (!(p->paint->dash_px > 0)) {
            add_stroke(flattener, p, from, to);
            continue;
        }
        from.is_round = to.is_round = false;
        for (double start = -phase_px; start < segment->length_px && !flattener->result;) {
            const double end = start + dash_px;
            if (end > 0) {
                add_stroke(flattener, p, start > 0 ? dash_end(flattener, segment, start) : from,
                           end < segment->length_px ? dash_end(flattener, segment, end) : to);
            }
            start = end + dash_px;
        }
        phase_px = fmod(phase_px + segment->length_px, 2 * dash_px);
    }
}

static bool project(const helve_flattener *flattener, helve_vec3 from, helve_vec3 to,
                    const helve_paint *paint, screen_segment *segment) {
    const double margin_px = paint->size_px / 2 + 2 * flattener->fringe_px;
    if (!helve_layer_camera_project_segment(&flattener->camera, from, to, margin_px,
                                            segment->ends)) {
        return false;
    }
    const helve_vec2 along = xy_of(helve_sub(segment->ends[1], segment->ends[0]));
    segment->length_px = helve_vec2_length(along);
    segment->direction =
        segment->length_px > 0 ? helve_vec2_mul(along, 1 / segment->length_px) : helve_v2(1, 0);
    return true;
}

static void flatten_chain(helve_flattener *flattener, const helve_line_record *lines,
                          uint32_t count, const helve_instance_record *instance, pen *p) {
    const helve_paint *paint =
        &flattener->data->paints[instance ? instance->paint : lines->paint & HELVE_LINE_PAINT_MASK];
    const helve_mat4 matrix = instance ? instance_matrix(instance) : helve_mat4_identity();
    screen_segment *chain = hv_flat_scratch(flattener, count, sizeof *chain);
    uint32_t kept = 0;
    for (uint32_t i = 0; chain && i < count; i++) {
        helve_vec3 from = vec3_of_floats(lines[i].from);
        helve_vec3 to = vec3_of_floats(lines[i].to);
        if (instance) {
            from = helve_transform_point(&matrix, from);
            to = helve_transform_point(&matrix, to);
        }
        /* A segment of no length has no direction to join by; it counts only if it is all. */
        if (project(flattener, from, to, paint, &chain[kept]) &&
            (chain[kept].length_px > 0 || (kept == 0 && i + 1 == count))) {
            kept++;
        }
    }
    if (kept > 0) {
        take_pen(flattener, paint, p);
        add_chain(flattener, chain, kept, p);
    }
}

static bool continues(const helve_line_record *line) {
    return (line[0].paint & HELVE_LINE_JOINS_NEXT) && (line[1].paint & HELVE_LINE_JOINS_PREVIOUS) &&
           ((line[0].paint ^ line[1].paint) & HELVE_LINE_PAINT_MASK) == 0;
}

void hv_flatten_lines(helve_flattener *flattener, const helve_line_record *lines, uint32_t count,
                      const helve_instance_record *instance) {
    pen p = {0};
    for (uint32_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && continues(&lines[last])) {
            last++;
        }
        flatten_chain(flattener, lines + first, last + 1 - first, instance, &p);
    }
}

static void add_square(helve_flattener *flattener, const pen *p, helve_vec3 at) {
    static const helve_vec2 CORNERS[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    if (!hv_flat_begin(flattener, at.z, 0, 8, 30)) {
        return;
    }
    hv_flat_set_depth(flattener, at.z);
    const uint32_t first = flattener->vertices.count;
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t core = flat_vertex(flattener, shifted(at, CORNERS[i], p->core_px), false);
        const uint32_t edge = flat_vertex(flattener, shifted(at, CORNERS[i], p->edge_px), true);
        const uint32_t next = first + (i + 1) % 4 * 2;
        flat_quad(flattener, core, edge, next + 1, next);
    }
    flat_quad(flattener, first, first + 2, first + 4, first + 6);
}

void hv_flatten_points(helve_flattener *flattener, const helve_point_record *points,
                       uint32_t count) {
    pen p = {0};
    for (uint32_t i = 0; i < count; i++) {
        const helve_paint *paint = &flattener->data->paints[points[i].paint];
        const helve_vec3 position = vec3_of_floats(points[i].position);
        screen_segment dot;
        if (!project(flattener, position, position, paint, &dot)) {
            continue;
        }
        take_pen(flattener, paint, &p);
        if (paint->flags & HELVE_PAINT_SQUARE) {
            add_square(flattener, &p, dot.ends[0]);
        } else {
            add_stroke(flattener, &p, end_of(&dot, 0, NULL), end_of(&dot, 0, NULL));
        }
    }
}
