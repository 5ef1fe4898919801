#include "draw/stock.h"

#include "core/meshes.h"

/* A solid's outline needs less care than a line's, and a sphere grows with the square. */
#define MAX_SOLID_LEVEL 4
#define MAX_SPHERE_LEVEL 2

_Static_assert(HV_STOCK_COUNT * 2 * HV_DETAIL_LEVELS <= HV_MAX_STOCK_MESHES,
               "the table is too small");

/* Each shape is built twice: first with no arrays, to count, and then to fill them. */
typedef struct builder {
    hv_geometry geometry;
    uint32_t segments; /* in a full circle */
} builder;

static void narrow(helve_vec3 v, float out[3]) {
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
}

static void add_vertex(builder *b, helve_vec3 position, helve_vec3 normal) {
    if (b->geometry.vertices) {
        narrow(position, b->geometry.vertices[b->geometry.vertex_count].position);
        narrow(normal, b->geometry.vertices[b->geometry.vertex_count].normal);
    }
    b->geometry.vertex_count++;
}

static void add_triangle(builder *b, uint32_t first, uint32_t second, uint32_t third) {
    if (b->geometry.indices) {
        uint32_t *indices = b->geometry.indices + b->geometry.index_count;
        indices[0] = first;
        indices[1] = second;
        indices[2] = third;
    }
    b->geometry.index_count += 3;
}

/* Line `index` of a chain of `count`. */
static void add_line(builder *b, helve_vec3 from, helve_vec3 to, uint32_t index, uint32_t count) {
    if (b->geometry.lines) {
        helve_line_record *line = &b->geometry.lines[b->geometry.line_count];
        narrow(from, line->from);
        narrow(to, line->to);
        line->paint = (index > 0 ? HELVE_LINE_JOINS_PREVIOUS : 0) |
                      (index + 1 < count ? HELVE_LINE_JOINS_NEXT : 0);
    }
    b->geometry.line_count++;
}

/* A point of the unit circle about an axis. */
static helve_vec3 on_circle(const builder *b, int axis, uint32_t index) {
    const double angle = 2 * HELVE_PI * (index % b->segments) / b->segments;
    return helve_add_scaled(helve_mul(helve_axis((axis + 1) % 3), cos(angle)),
                            helve_axis((axis + 2) % 3), sin(angle));
}

static void add_arc(builder *b, int axis, double height, uint32_t count) {
    const helve_vec3 centre = helve_mul(helve_axis(axis), height);
    for (uint32_t i = 0; i < count; i++) {
        add_line(b, helve_add(centre, on_circle(b, axis, i)),
                 helve_add(centre, on_circle(b, axis, i + 1)), i, count);
    }
}

static helve_vec3 square_corner(int axis, double height, uint32_t index) {
    const double u = (index + 1) % 4 < 2 ? -1 : 1;
    const double v = index % 4 < 2 ? -1 : 1;
    return helve_add_scaled(
        helve_add_scaled(helve_mul(helve_axis(axis), height), helve_axis((axis + 1) % 3), u),
        helve_axis((axis + 2) % 3), v);
}

static helve_vec3 triangle_corner(uint32_t index) {
    return helve_v3(index % 3 == 1, index % 3 == 2, 0);
}

static void add_square(builder *b, double height) {
    for (uint32_t i = 0; i < 4; i++) {
        add_line(b, square_corner(2, height, i), square_corner(2, height, i + 1), i, 4);
    }
}

static void build_wire(builder *b, helve_form shape) {
    switch (shape) {
    case HELVE_FORM_SQUARE:
        add_square(b, 0);
        break;
    case HELVE_FORM_TRIANGLE:
        for (uint32_t i = 0; i < 3; i++) {
            add_line(b, triangle_corner(i), triangle_corner(i + 1), i, 3);
        }
        break;
    case HELVE_FORM_BOX:
        add_square(b, -1);
        add_square(b, 1);
        for (uint32_t i = 0; i < 4; i++) {
            add_line(b, square_corner(2, -1, i), square_corner(2, 1, i), 0, 1);
        }
        break;
    case HELVE_FORM_SPHERE:
        for (int axis = 0; axis < 3; axis++) {
            add_arc(b, axis, 0, b->segments);
        }
        break;
    case HELVE_FORM_DOME:
        add_arc(b, 0, 0, b->segments / 2);
        for (uint32_t i = 0; i < b->segments / 2; i++) { /* about Y, angles count from Z */
            const uint32_t index = i + 3 * b->segments / 4;
            add_line(b, on_circle(b, 1, index), on_circle(b, 1, index + 1), i, b->segments / 2);
        }
        break;
    case HELVE_FORM_CYLINDER:
    case HELVE_FORM_TUBE:
    case HELVE_FORM_CONE:
        add_arc(b, 2, 0, b->segments);
        add_arc(b, 2, 1, shape != HELVE_FORM_CONE ? b->segments : 0);
        for (uint32_t i = 0; i < 4; i++) {
            const helve_vec3 foot = on_circle(b, 2, i * b->segments / 4);
            add_line(b, foot, helve_add_scaled(helve_axis(2), foot, shape != HELVE_FORM_CONE), 0,
                     1);
        }
        break;
    default:
        add_arc(b, 2, 0, b->segments);
    }
}

static void add_face(builder *b, int axis, double height) {
    const uint32_t first = b->geometry.vertex_count;
    for (uint32_t i = 0; i < 4; i++) {
        add_vertex(b, square_corner(axis, height, i),
                   helve_mul(helve_axis(axis), height < 0 ? -1 : 1));
    }
    add_triangle(b, first, first + 1, first + 2);
    add_triangle(b, first, first + 2, first + 3);
}

/* A point of a profile, and its normal, as (radius, z). */
typedef struct profile_point {
    helve_vec2 at, normal;
} profile_point;

/* The band that the line between two profile points sweeps about Z. */
static void add_band(builder *b, profile_point low, profile_point high) {
    const uint32_t count = b->segments;
    const uint32_t first = b->geometry.vertex_count;
    for (uint32_t i = 0; i <= count; i++) {
        const helve_vec3 out = on_circle(b, 2, i);
        for (int end = 0; end < 2; end++) {
            const profile_point p = end ? high : low;
            add_vertex(b, helve_v3(out.x * p.at.x, out.y * p.at.x, p.at.y),
                       helve_v3(out.x * p.normal.x, out.y * p.normal.x, p.normal.y));
        }
    }
    for (uint32_t i = first; i < first + 2 * count; i += 2) {
        if (low.at.x > 0) {
            add_triangle(b, i, i + 2, i + 1);
        }
        if (high.at.x > 0) {
            add_triangle(b, i + 1, i + 2, i + 3);
        }
    }
}

static void add_disc(builder *b, double height, double facing) {
    add_band(b, (profile_point){{0, height}, {0, facing}},
             (profile_point){{1, height}, {0, facing}});
}

static void add_sector(builder *b) {
    add_vertex(b, helve_v3(0, 0, 0), helve_axis(2));
    for (uint32_t i = 0; i < b->segments; i++) {
        add_vertex(b, on_circle(b, 2, i), helve_axis(2));
        add_triangle(b, 0, 1 + i, 1 + (i + 1) % b->segments);
    }
}

static profile_point on_meridian(const builder *b, uint32_t index) {
    const double angle = 2 * HELVE_PI * index / b->segments;
    const helve_vec2 at = {index % (b->segments / 2) == 0 ? 0 : sin(angle), -cos(angle)};
    return (profile_point){at, at};
}

static void build_solid(builder *b, helve_form shape) {
    const helve_vec2 slope = {sqrt(0.5), sqrt(0.5)};
    switch (shape) {
    case HELVE_FORM_SQUARE:
        add_face(b, 2, 0);
        break;
    case HELVE_FORM_TRIANGLE:
        for (uint32_t i = 0; i < 3; i++) {
            add_vertex(b, triangle_corner(i), helve_axis(2));
        }
        add_triangle(b, 0, 1, 2);
        break;
    case HELVE_FORM_BOX:
        for (int face = 0; face < 6; face++) {
            add_face(b, face % 3, face < 3 ? -1 : 1);
        }
        break;
    case HELVE_FORM_SPHERE:
    case HELVE_FORM_DOME:
        for (uint32_t i = shape == HELVE_FORM_DOME ? b->segments / 4 : 0; i < b->segments / 2;
             i++) {
            add_band(b, on_meridian(b, i), on_meridian(b, i + 1));
        }
        break;
    case HELVE_FORM_CYLINDER:
    case HELVE_FORM_TUBE:
        if (shape == HELVE_FORM_CYLINDER) {
            add_disc(b, 0, -1);
            add_disc(b, 1, 1);
        }
        add_band(b, (profile_point){{1, 0}, {1, 0}}, (profile_point){{1, 1}, {1, 0}});
        break;
    case HELVE_FORM_CONE:
        add_disc(b, 0, -1);
        add_band(b, (profile_point){{1, 0}, slope}, (profile_point){{0, 1}, slope});
        break;
    default:
        add_sector(b);
    }
}

static helve_mesh_form form_of(helve_form shape, bool solid) {
    if (!solid) {
        return shape == HELVE_FORM_CIRCLE ? HELVE_MESH_ARC : HELVE_MESH_ANY;
    }
    return shape == HELVE_FORM_CIRCLE   ? HELVE_MESH_SECTOR
           : shape == HELVE_FORM_CONE   ? HELVE_MESH_CONE
           : shape == HELVE_FORM_SPHERE ? HELVE_MESH_SPHERE
           : shape == HELVE_FORM_BOX    ? HELVE_MESH_BOX
                                        : HELVE_MESH_ANY;
}

uint32_t hv_make_stock_mesh(helve_context *ctx, helve_form shape, bool solid, int level) {
    if (shape == HELVE_FORM_HALF_CIRCLE) {
        return hv_stock_mesh(ctx, HELVE_FORM_CIRCLE, solid, level);
    }
    const bool meets_sphere =
        shape == HELVE_FORM_SPHERE || shape == HELVE_FORM_DOME || shape == HELVE_FORM_TUBE;
    const int most = meets_sphere ? MAX_SPHERE_LEVEL : MAX_SOLID_LEVEL;
    if (solid && level > most && shape != HELVE_FORM_CIRCLE) {
        return hv_stock_mesh(ctx, shape, solid, most);
    }
    void (*const build)(builder *, helve_form) = solid ? build_solid : build_wire;
    builder b = {.geometry.form = form_of(shape, solid),
                 .segments = (uint32_t)HV_FEWEST_SEGMENTS << (unsigned)level};
    build(&b, shape);
    if (!hv_allocate_geometry(ctx, &b.geometry)) {
        return 0;
    }
    b.geometry.vertex_count = b.geometry.index_count = b.geometry.line_count = 0;
    build(&b, shape);
    return hv_add_mesh(ctx, &b.geometry, true);
}
