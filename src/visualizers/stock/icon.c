/* Icons: line art on a dark disc, which reads on any background and needs no texture. */
#include "core/services.h"
#include "draw/badge.h"
#include "math/straighten.h"
#include "visualizers/state.h"
#include "visualizers/stock/common.h"

#include <helve/settings.h>

#define DISC_PX 28
#define MAX_GLYPH_LINES 32

/* A selected icon is drawn this much deeper than it is, so that the gizmo stands in front of it. */
#define BEHIND_GIZMO_PX 250

static const hv_badge badge = {.disc_color = {0.012F, 0.014F, 0.018F, 0.96F},
                               .disc_px = DISC_PX,
                               .stroke_px = 1.5F,
                               .lift_px = 12};

static const helve_proxy_type icon_type = {.struct_size = sizeof icon_type,
                                           .name = "icon",
                                           .priority = HELVE_PRIORITY_WIREFRAME,
                                           .cursor = HELVE_CURSOR_HAND};

const helve_proxy_type *helve_icon_proxy_type(void) {
    return &icon_type;
}

/* `offset` is from the eye, and `w` is what the projection divides by. */
static bool is_on_screen(const helve_camera *camera, helve_vec3 offset, double w) {
    const helve_rect box = camera->viewport_px;
    const double x = helve_dot(camera->to_x, offset) + (camera->centre_px.x - box.x) * w;
    const double y = helve_dot(camera->to_y, offset) + (camera->centre_px.y - box.y) * w;
    const double margin = DISC_PX * w;
    return x > -margin && y > -margin && x < box.width * w + margin && y < box.height * w + margin;
}

/* A mesh of the glyph's strokes, whose unit is a pixel. */
static helve_mesh make_mesh(helve_context *ctx, const hv_glyph *glyph) {
    float positions[MAX_GLYPH_LINES * 2][3] = {{0}};
    uint32_t count = 0;
    while (*glyph != HV_LIFT && count < HV_COUNT(positions)) {
        for (const hv_glyph *end = glyph; end < glyph + 4; end += 2, count++) {
            positions[count][0] = (float)end[0] / 10;
            positions[count][1] = (float)end[1] / 10;
        }
        glyph += glyph[4] == HV_LIFT ? 5 : 2;
    }
    return helve_add_mesh(
        ctx,
        &(helve_mesh_options){.lines = true, .positions = positions[0], .vertex_count = count});
}

static helve_mesh mesh_of(helve_visualizers *vis, const hv_glyph *glyph) {
    hv_icon *icon = vis->icons;
    while (icon < vis->icons + HV_MAX_ICONS - 1 && icon->glyph && icon->glyph != glyph) {
        icon++;
    }
    if (!icon->mesh) {
        *icon = (hv_icon){glyph, make_mesh(vis->ctx, glyph)};
    }
    return icon->mesh;
}

static void draw_icon(helve_visit *visit, const hv_glyph *glyph, helve_color color) {
    helve_context *ctx = visit->ctx;
    const helve_camera *camera = visit->camera;
    const helve_vec3 offset = helve_sub(helve_mat4_column(&visit->world, 3), camera->eye);
    const double depth = helve_dot(offset, camera->forward);
    const double w = camera->orthographic ? 1 : depth;
    if (!(depth > camera->min_depth) || !is_on_screen(camera, offset, w)) {
        return;
    }
    helve_push(ctx);
    helve_set_pick_radius(ctx, 0);
    const helve_status status = helve_visit_set_proxy(visit, &icon_type, 0, NULL);
    if (status != 0) {
        color = helve_get_state_color(ctx, status, color);
    }
    hv_draw_badge(ctx, &badge, offset, visit->selected ? BEHIND_GIZMO_PX : 0,
                  mesh_of(visit->visualizers, glyph), &color);
    helve_pop(ctx);
}

/* Whether two vectors are there, and at right angles but for the rounding of floats. */
static bool are_square(helve_vec3 a, helve_vec3 b) {
    const double product = helve_dot(a, b);
    return product * product < HV_FLOAT_NOISE * HV_FLOAT_NOISE * helve_dot(a, a) * helve_dot(b, b);
}

/* Under a parent that is scaled unevenly, the nearest rotation would point beside the Z axis, along
 * which a light shines and a camera looks. So that axis stays exact, and the others give way. */
static helve_mat4 without_scale(const helve_mat4 *world) {
    const helve_vec3 x = helve_mat4_column(world, 0);
    helve_vec3 y = helve_mat4_column(world, 1);
    helve_vec3 z = helve_mat4_column(world, 2);
    if (!are_square(x, y) || !are_square(y, z) || !are_square(z, x)) {
        const helve_quat nearest = helve_mat4_to_trs(world).rotation;
        y = helve_rotate(nearest, helve_axis(1));
        z = helve_is_zero(helve_normalize(z)) ? helve_rotate(nearest, helve_axis(2)) : z;
    }
    const helve_vec3 back = helve_normalize(z);
    const helve_vec3 right = helve_normalize(helve_cross(y, z));
    return helve_mat4_from_columns(right, helve_cross(back, right), back,
                                   helve_mat4_column(world, 3));
}

bool hv_show_icon(helve_visit *visit, const hv_glyph *glyph, helve_color color) {
    if (visit->camera) {
        draw_icon(visit, glyph, color);
    }
    if (!visit->selected || !visit->camera) {
        return false;
    }
    const helve_mat4 rigid = without_scale(&visit->world);
    hv_set_finite_matrix(visit->ctx, &rigid);
    helve_set_color(visit->ctx, color);
    return true;
}
