/* The spline visualizer: what it shows, and what clicks, keys and its menu do. */
#include "visualizers/stock/spline.h"

#include "core/services.h"
#include "visualizers/state.h"
#include "visualizers/stock/common.h"

#include <helve/input.h>
#include <helve/measure.h>
#include <helve/menu.h>
#include <helve/settings.h>

#define CURVE_PX 2.5
#define DASH_PX 6
#define ARM_PX 1.5
#define POINT_PX 10
#define TANGENT_PX 8

/* Points that crowd on the screen, as a baked animation's do, shrink to this part of their gaps so
 * that the curve shows between them. */
#define CROWDED_SHARE 0.6
#define LEAST_POINT_PX 3

/* A tangent of no length shows as a dashed stub, by which it can still be selected. */
#define STUB_PX 40
#define STUB_DASH_PX 3

/* Points win over their segments, and lose to the gizmo. */
#define NEAR_DOT_PRIORITY (-50)

/* Right on its dot, a point or tangent that is not selected wins over the gizmo too. */
#define ON_DOT_PRIORITY 20

/* A point is inserted at least this part of a segment from its ends, so that it can be told from
 * them, in place and in time. */
#define END_MARGIN 0.01

/* Parts in none of these are drawn directly, for a baked animation has thousands. */
#define STATES_THAT_SHOW (HELVE_HOVERED | HELVE_HOT | HELVE_SELECTED | HELVE_DISABLED)

static const helve_color curve_color = {0.16F, 0.62F, 0.95F, 1};
static const helve_color point_color = {0.92F, 0.94F, 0.97F, 1};
static const helve_color tangent_color = {0.95F, 0.42F, 0.72F, 1};

#define PROXY_TYPE(type_name, rank, click_only)                                                    \
    {                                                                                              \
        .struct_size = sizeof(helve_proxy_type), .name = (type_name), .priority = (rank),          \
        .cursor = HELVE_CURSOR_HAND, .selectable = true, .by_click_only = (click_only)             \
    }

static const helve_proxy_type types[] = {
    [HELVE_SPLINE_POINT] = PROXY_TYPE("point", NEAR_DOT_PRIORITY, false),
    [HELVE_SPLINE_SEGMENT] = PROXY_TYPE("segment", HELVE_PRIORITY_WIREFRAME, true),
    [HELVE_SPLINE_IN] = PROXY_TYPE("in", NEAR_DOT_PRIORITY, true),
    [HELVE_SPLINE_OUT] = PROXY_TYPE("out", NEAR_DOT_PRIORITY, true)};

const helve_proxy_type *helve_spline_proxy_type(helve_spline_part part) {
    return (size_t)part < HV_COUNT(types) ? &types[part] : NULL;
}

static helve_spline_part part_of(const helve_proxy *proxy) {
    return (helve_spline_part)(proxy->type - types);
}

/* Drawing */

static void draw_segments(helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    helve_push(ctx);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_hidden_opacity(ctx, HV_HIDDEN_OPACITY);
    helve_set_line_width(ctx, hv_sized(visit->ctx, CURVE_PX));
    helve_set_dash(ctx, hv_spline(visit)->dashed ? hv_sized(visit->ctx, DASH_PX) : 0);
    helve_set_color(ctx, curve_color);
    for (size_t i = 0; i < hv_segment_count(visit); i++) {
        const helve_status status =
            helve_visit_set_proxy(visit, &types[HELVE_SPLINE_SEGMENT], (uint32_t)i, NULL);
        helve_vec3 points[4];
        hv_segment_points(visit, i, points);
        const bool is_straight = hv_is_linear(visit, i) && hv_is_linear(visit, i + 1);
        if (status & STATES_THAT_SHOW) {
            points[1] = is_straight ? points[3] : points[1];
            hv_draw_stroke(visit, points, is_straight ? 2 : 4);
            continue;
        }
        helve_set_edged(ctx, true);
        if (is_straight) {
            helve_draw_line(ctx, points[0], points[3]);
        } else {
            helve_draw_bezier(ctx, points);
        }
    }
    helve_pop(ctx);
}

/* By the wider gap, so that two points in one place do not make a crowd. */
static double point_size_px(const helve_visit *visit, size_t index) {
    const helve_vec3 position = hv_spline_point(visit, index)->position;
    const double gap = 3 * fmax(helve_length(hv_linear_tangent(visit, index, HELVE_SPLINE_IN)),
                                helve_length(hv_linear_tangent(visit, index, HELVE_SPLINE_OUT)));
    const double pixel = helve_get_pixel_size(visit->ctx, position);
    return gap > 0 && pixel > 0
               ? helve_clamp(CROWDED_SHARE * gap / pixel, hv_sized(visit->ctx, LEAST_POINT_PX),
                             hv_sized(visit->ctx, POINT_PX))
               : hv_sized(visit->ctx, POINT_PX);
}

/* Whether a tangent is seen so nearly end-on that its dot lies on its point's. */
static bool covers_point(const helve_visit *visit, size_t index, helve_vec3 tip) {
    const helve_vec3 point = hv_spline_point(visit, index)->position;
    helve_vec2 point_px;
    helve_vec2 tip_px;
    return visit->camera &&
           helve_camera_project(visit->camera, helve_transform_point(&visit->world, point),
                                &point_px) &&
           helve_camera_project(visit->camera, helve_transform_point(&visit->world, tip),
                                &tip_px) &&
           helve_vec2_length(helve_vec2_sub(tip_px, point_px)) <
               hv_sized(visit->ctx, POINT_PX + TANGENT_PX) / 2.0;
}

static void draw_dot(helve_visit *visit, helve_spline_part part, size_t index,
                     helve_vec3 position) {
    helve_context *ctx = visit->ctx;
    const bool is_point = part == HELVE_SPLINE_POINT;
    const helve_status status = helve_visit_set_proxy(visit, &types[part], (uint32_t)index, NULL);
    const bool selected = status & HELVE_SELECTED;
    const double size_px = !is_point                            ? hv_sized(visit->ctx, TANGENT_PX)
                           : selected || status & HELVE_HOVERED ? hv_sized(visit->ctx, POINT_PX)
                                                                : point_size_px(visit, index);
    const bool yields = !is_point && !selected && covers_point(visit, index, position);
    if (yields) {
        helve_set_priority(ctx, NEAR_DOT_PRIORITY - 1);
    }
    if (status & STATES_THAT_SHOW || !is_point) {
        helve_set_color(ctx, is_point ? point_color : tangent_color);
        hv_draw_mark(visit, position, size_px, !is_point);
    } else {
        helve_set_color(ctx, point_color);
        helve_set_edged(ctx, true);
        helve_draw_point(ctx, position, size_px);
    }
    if (selected || yields) {
        return;
    }
    helve_push(ctx);
    helve_set_usage(ctx, HELVE_PICK_ONLY);
    helve_set_priority(ctx, ON_DOT_PRIORITY);
    helve_set_pick_radius(ctx, 0);
    helve_draw_point(ctx, position, size_px);
    helve_pop(ctx);
}

static bool has_tangent(const helve_visit *visit, size_t index, helve_spline_part side) {
    return !hv_is_linear(visit, index) && hv_has_side(visit, index, side);
}

static void draw_tangent(helve_visit *visit, size_t index, helve_spline_part side) {
    helve_context *ctx = visit->ctx;
    if (!has_tangent(visit, index, side)) {
        return;
    }
    const helve_vec3 position = hv_spline_point(visit, index)->position;
    helve_vec3 tangent = hv_tangent(visit, index, side);
    helve_push(ctx);
    if (helve_is_zero(tangent)) {
        tangent = helve_mul(helve_normalize(hv_linear_tangent(visit, index, side)),
                            hv_sized(visit->ctx, STUB_PX) * helve_get_pixel_size(ctx, position));
        helve_set_dash(ctx, hv_sized(visit->ctx, STUB_DASH_PX));
    }
    helve_visit_clear_proxy(visit);
    helve_set_color(ctx, tangent_color);
    helve_visit_draw_line(visit, position, helve_add(position, tangent));
    draw_dot(visit, side, index, helve_add(position, tangent));
    helve_pop(ctx);
}

static void draw(helve_visit *visit) {
    draw_segments(visit);
    helve_set_line_width(visit->ctx, hv_sized(visit->ctx, ARM_PX));
    for (size_t i = 0; i < visit->item_count; i++) {
        draw_dot(visit, HELVE_SPLINE_POINT, i, hv_spline_point(visit, i)->position);
        if (visit->selection_count > 0 && hv_is_point_active(visit, i)) {
            draw_tangent(visit, i, HELVE_SPLINE_IN);
            draw_tangent(visit, i, HELVE_SPLINE_OUT);
        }
    }
}

/* The gizmo */

static bool locate(const helve_visit *visit, const helve_proxy *proxy, helve_vec3 *position) {
    if (proxy->index >= visit->item_count) {
        return false; /* the host has selected a sub-object of a type of its own */
    }
    const helve_spline_part part = part_of(proxy);
    *position = hv_spline_point(visit, proxy->index)->position;
    if (part == HELVE_SPLINE_POINT) {
        return true;
    }
    if (part == HELVE_SPLINE_SEGMENT) {
        *position = hv_segment_at(visit, proxy->index, 0.5);
        return proxy->index < hv_segment_count(visit);
    }
    *position = helve_add(*position, hv_tangent(visit, proxy->index, part));
    return has_tangent(visit, proxy->index, part);
}

/* On a single sub-object, the local X axis runs along the spline. */
static void place_gizmo(const helve_visit *visit, helve_gizmo_placement *widget) {
    if (visit->selection_count != 1 || visit->selection->index >= visit->item_count) {
        return;
    }
    const size_t index = visit->selection->index;
    const helve_spline_part part = part_of(visit->selection);
    const helve_vec3 along = part != HELVE_SPLINE_IN && hv_has_side(visit, index, HELVE_SPLINE_OUT)
                                 ? hv_tangent(visit, index, HELVE_SPLINE_OUT)
                                 : helve_mul(hv_tangent(visit, index, HELVE_SPLINE_IN), -1);
    if (!helve_is_zero(along)) {
        widget->basis = helve_quat_between(helve_axis(0), along);
    }
    /* A lone position has nothing to turn or scale. */
    if (part == HELVE_SPLINE_POINT ? hv_is_linear(visit, index) : part != HELVE_SPLINE_SEGMENT) {
        widget->modes = HELVE_MODE_TRANSLATE;
    }
}

/* Clicks, keys and the menu */

static bool split_at_click(helve_visit *visit, const helve_click *click) {
    if (part_of(&click->proxy) != HELVE_SPLINE_SEGMENT ||
        click->proxy.index >= hv_segment_count(visit)) {
        return false;
    }
    helve_vec3 points[4];
    hv_segment_points(visit, click->proxy.index, points);
    for (int i = 0; i < 4; i++) {
        points[i] = helve_transform_point(&visit->world, points[i]);
    }
    double t;
    helve_closest_on_bezier(points, click->position_world, &t);
    return helve_spline_split(visit, click->proxy.index,
                              helve_clamp(t, END_MARGIN, 1 - END_MARGIN));
}

static bool handle_click(helve_visit *visit, const helve_click *click) {
    return visit->selected && click->button == HELVE_BUTTON_PRIMARY && click->click_count == 2 &&
           split_at_click(visit, click);
}

static bool handle_key(helve_visit *visit, uint32_t key, uint32_t modifiers) {
    (void)modifiers;
    if (visit->selection_count == 0 ||
        (key != HELVE_KEYCODE_DELETE && key != HELVE_KEYCODE_INSERT)) {
        return false;
    }
    /* Used even if nothing can be deleted, or the host would delete the whole object. */
    helve_spline_edit(visit,
                      key == HELVE_KEYCODE_DELETE ? HELVE_SPLINE_DELETE : HELVE_SPLINE_INSERT);
    return true;
}

static helve_menu_item mode_item(const helve_visit *visit, const char *label,
                                 helve_spline_action action, helve_spline_mode mode) {
    bool all = true;
    for (size_t i = 0; all && i < visit->item_count; i++) {
        all = hv_spline_point(visit, i)->mode == mode || !hv_is_point_active(visit, i);
    }
    return (helve_menu_item){.label = label, .action = action, .checked = all};
}

static void offer_menu(helve_visit *visit, const helve_click *click) {
    const helve_spline *spline = hv_spline(visit);
    const helve_menu_item modes[] = {
        mode_item(visit, "Linear", HELVE_SPLINE_MAKE_LINEAR, HELVE_SPLINE_LINEAR),
        mode_item(visit, "Smooth", HELVE_SPLINE_MAKE_SMOOTH, HELVE_SPLINE_SMOOTH),
        mode_item(visit, "Broken", HELVE_SPLINE_MAKE_BROKEN, HELVE_SPLINE_BROKEN)};
    const helve_menu_item items[] = {
        {.label = "Insert Here",
         .action = HELVE_SPLINE_INSERT,
         .disabled = part_of(&click->proxy) != HELVE_SPLINE_SEGMENT},
        {.label = "Delete",
         .action = HELVE_SPLINE_DELETE,
         .disabled = !hv_can_delete_points(visit)},
        {0},
        {.label = "Tangents",
         .submenu = modes,
         .submenu_count = HV_COUNT(modes),
         .disabled = spline->straight},
        {.label = "Closed Loop", .action = HELVE_SPLINE_TOGGLE_CLOSED, .checked = spline->closed}};
    if (visit->selected) {
        helve_offer_menu(visit->ctx, items, HV_COUNT(items) - spline->fixed_closure);
    }
}

static void act(helve_visit *visit, const helve_click *click, uint32_t action) {
    if (action == HELVE_SPLINE_INSERT) {
        split_at_click(visit, click);
    } else {
        helve_spline_edit(visit, (helve_spline_action)action);
    }
}

const helve_visualizer *helve_spline_visualizer(void) {
    static const helve_property properties[] = {HV_PROPERTY(helve_spline, closed)};
    static const helve_visualizer visualizer = {.struct_size = sizeof visualizer,
                                                .value_size = sizeof(helve_spline),
                                                .item_size = sizeof(helve_spline_point),
                                                .properties = properties,
                                                .property_count = HV_COUNT(properties),
                                                .items_name = "points",
                                                .draw = draw,
                                                .click = handle_click,
                                                .menu = offer_menu,
                                                .act = act,
                                                .key = handle_key,
                                                .locate = locate,
                                                .place_gizmo = place_gizmo,
                                                .transform = hv_transform_spline};
    return &visualizer;
}
