#include "demo/modeller.h"

#include "viewport/floats.h"

#define TEXTURE_REPEATS_PER_UNIT 1.25

static void add_triangle(model *mesh, paint color, helve_vec3 a, helve_vec3 b, helve_vec3 c) {
    if (helve_is_zero(helve_cross(helve_sub(b, a), helve_sub(c, a)))) {
        return;
    }
    if (!mesh->corners[color]) {
        mesh->corners[color] = g_array_new(false, false, sizeof(helve_vec3));
    }
    const helve_vec3 corners[3] = {a, b, c};
    g_array_append_vals(mesh->corners[color], corners, 3);
}

static void add_quad(model *mesh, paint color, const helve_vec3 corners[4]) {
    add_triangle(mesh, color, corners[0], corners[1], corners[2]);
    add_triangle(mesh, color, corners[0], corners[2], corners[3]);
}

static helve_vec3 lift(helve_vec3 centre, helve_vec2 point, double z) {
    return helve_add(centre, helve_v3(point.x, point.y, z));
}

void model_prism(model *mesh, paint color, helve_vec3 centre, const helve_vec2 *outline, int count,
                 double depth) {
    const double z = depth / 2;
    for (int i = 0; i < count; i++) {
        const helve_vec2 from = outline[i];
        const helve_vec2 to = outline[(i + 1) % count];
        const helve_vec3 side[4] = {lift(centre, from, z), lift(centre, from, -z),
                                    lift(centre, to, -z), lift(centre, to, z)};
        add_quad(mesh, color, side);
        add_triangle(mesh, color, lift(centre, outline[0], z), side[0], side[3]);
        add_triangle(mesh, color, lift(centre, outline[0], -z), side[2], side[1]);
    }
}

void model_box(model *mesh, paint color, helve_vec3 centre, helve_vec3 size) {
    const double x = size.x / 2;
    const double y = size.y / 2;
    const helve_vec2 outline[4] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    model_prism(mesh, color, centre, outline, 4, size.z);
}

/* From -1 to 1, with no pattern that shows. */
static double scatter(int a, int b) {
    const double mixed = sin(a * 37.17 + b * 91.73 + 1.3) * 4375.85;
    return 2 * (mixed - floor(mixed)) - 1;
}

static helve_vec3 lathe_corner(const lathe *form, const ring *rings, int level, int side) {
    side %= form->sides;
    const double angle_rad = 2 * HELVE_PI * (side + 0.5) / form->sides;
    /* A side mostly strays as a whole, which keeps the rings from crossing. */
    const double stray = 0.75 * scatter(side, form->sides) + 0.25 * scatter(side, level);
    const double radius = rings[level].radius * (1 + form->wobble * stray);
    const double rise = level > 0 && radius > 0 ? form->ripple * scatter(level, side) : 0;
    return helve_add(form->base, helve_v3(radius * cos(angle_rad), rings[level].y + rise,
                                          -radius * sin(angle_rad) * (1 - form->narrowing)));
}

void model_lathe(model *mesh, lathe form, const ring *rings, int count) {
    for (int level = 0; level + 1 < count; level++) {
        for (int side = 0; side < form.sides; side++) {
            const helve_vec3 corners[4] = {lathe_corner(&form, rings, level, side),
                                           lathe_corner(&form, rings, level, side + 1),
                                           lathe_corner(&form, rings, level + 1, side + 1),
                                           lathe_corner(&form, rings, level + 1, side)};
            const paint color = rings[level].color;
            add_quad(mesh, form.striped && color == CORAL && side % 2 ? CHALK : color, corners);
        }
    }
}

/* Lays the texture flat on whichever axis plane a triangle faces most. */
static int write_texcoords(glb_writer *writer, const helve_vec3 *corners, size_t count) {
    float *uvs = g_new(float, 2 * count);
    for (size_t i = 0; i < count; i++) {
        const helve_vec3 *triangle = corners + i - i % 3;
        const helve_vec3 normal = helve_normalize(
            helve_cross(helve_sub(triangle[1], triangle[0]), helve_sub(triangle[2], triangle[0])));
        const helve_vec3 at = helve_mul(corners[i], TEXTURE_REPEATS_PER_UNIT);
        uvs[2 * i] = (float)(fabs(normal.x) > 0.7 ? at.z : at.x);
        uvs[2 * i + 1] = (float)(fabs(normal.y) > 0.7 ? at.z : at.y);
    }
    const int accessor = writer_add_floats(writer, uvs, count, 2, true);
    g_free(uvs);
    return accessor;
}

static void write_primitive(GString *json, glb_writer *writer, const GArray *source, int color) {
    const helve_vec3 *corners = (const void *)source->data;
    const size_t count = source->len;
    g_autofree float *positions = g_new(float, 3 * count);
    for (size_t i = 0; i < count; i++) {
        store_vec3(positions + 3 * i, corners[i]);
    }
    /* With no normals, glTF shades each triangle flat. */
    g_string_append_printf(json, "{\"material\":%d,\"attributes\":{\"POSITION\":%d", color,
                           writer_add_floats(writer, positions, count, 3, true));
    if (color == PLANKS) {
        g_string_append_printf(json, ",\"TEXCOORD_0\":%d", write_texcoords(writer, corners, count));
    }
    g_string_append(json, "}}");
}

int model_write(model *mesh, glb_writer *writer, const char *name) {
    g_autoptr(GString) json = g_string_new(NULL);
    g_string_printf(json, "\"name\":\"%s\",\"primitives\":[", name);
    const char *separator = "";
    for (int color = 0; color < PAINT_COUNT; color++) {
        if (mesh->corners[color]) {
            g_string_append(json, separator);
            write_primitive(json, writer, mesh->corners[color], color);
            g_array_unref(mesh->corners[color]);
            separator = ",";
        }
    }
    g_string_append_c(json, ']');
    *mesh = (model){0};
    return writer_add_mesh(writer, json->str);
}
