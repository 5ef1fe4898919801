/* Icons: line art on a dark disc, which reads on any background and needs no texture. */
#include "core/services.h"
#include "draw/badge.h"
#include "math/straighten.h"
#include "visualizers/state.h"
#include "visualizers/stock/common.h"

#include <helve/settings.h>
#include <helve/view.h>

#define MAX_GLYPH_LINES 32

/* A selected icon is drawn this much deeper than it is, so that the gizmo stands in front of it. */
#define BEHIND_GIZMO_PX 250

static const helve_proxy_type icon_type = {.struct_size = sizeof icon_type,
                                           .name = "icon",
                                           .priority = HELVE_PRIORITY_WIREFRAME,
                                           .cursor = HELVE_CURSOR_HAND};

const helve_proxy_type *helve_icon_proxy_type(void) {
    return &icon_type;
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

static void find_color(const hv_icon_type *icon, const void *value, helve_color *color) {
    *color = icon->color;
    if (icon->tint) {
        icon->tint(value, color);
    }
}

/* Adds the icon's proxy, and describes all of its badge but the colour and the depth. Returns false
 * if it is not seen. */
static inline bool make_badge(helve_visualizers *vis, const helve_camera *camera,
                              const hv_icon_type *icon, const helve_mat4 *world, hv_badge *badge) {
    badge->position_world = helve_mat4_column(world, 3);
    if (!camera || !hv_sees_badge(camera, &badge->position_world)) {
        return false;
    }
    badge->control = vis->control;
    badge->part = hv_add_lone_proxy(vis, &icon_type);
    badge->priority = icon_type.priority;
    badge->cursor = icon_type.cursor;
    badge->art = mesh_of(vis, icon->glyph);
    return true;
}

static void draw_idle_icon(helve_visualizers *vis, const helve_component_data *data) {
    const hv_icon_type *icon = vis->subject.visualizer->icon;
    hv_badge badge;
    find_color(icon, data->value, &badge.color);
    badge.behind_px = 0;
    if (make_badge(vis, helve_get_camera(vis->ctx), icon, &data->world, &badge)) {
        hv_draw_badge(vis->ctx, &badge);
    }
}

static void draw_visited_icon(const helve_visit *visit, const hv_icon_type *icon,
                              helve_color color) {
    helve_context *ctx = visit->ctx;
    hv_badge badge;
    if (!make_badge(visit->visualizers, visit->camera, icon, &visit->world, &badge)) {
        return;
    }
    if (helve_get_status(ctx) != 0) {
        helve_push(ctx);
        color = helve_get_state_color(ctx, helve_set_part(ctx, badge.part), color);
        helve_pop(ctx);
    }
    badge.color = color;
    badge.behind_px = visit->selected ? BEHIND_GIZMO_PX : 0;
    hv_draw_badge(ctx, &badge);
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

bool hv_show_icon(helve_visit *visit, const hv_icon_type *icon) {
    hv_visualizer *visualizer = visit->visualizers->subject.visualizer;
    if (visualizer->def.draw == icon->draw && !visualizer->def.draw_screen) {
        visualizer->icon = icon;
        visualizer->draw_icon = draw_idle_icon;
    }
    helve_color color;
    find_color(icon, visit->value, &color);
    draw_visited_icon(visit, icon, color);
    if (!visit->selected || !visit->camera) {
        return false;
    }
    const helve_mat4 rigid = without_scale(&visit->world);
    hv_set_finite_matrix(visit->ctx, &rigid);
    helve_set_color(visit->ctx, color);
    return true;
}
