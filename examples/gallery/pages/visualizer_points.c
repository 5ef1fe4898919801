#include "page.h"

#include <string.h>

#define ROUTE 1
#define COUNT 5

static helve_vec3 route[COUNT] = {
    {-1.8, 0.2, 0.8}, {-0.9, 0.7, -0.4}, {0.1, 0.3, 0.5}, {1, 0.9, -0.5}, {1.8, 0.2, 0.2}};
static helve_visualizers *visualizers;
static helve_history *history;

/* The visualizer */

static const helve_proxy_type point_proxy = {.priority = HELVE_PRIORITY_WIREFRAME,
                                             .selectable = true};

static void draw(helve_visit *visit) {
    const helve_vec3 *points = visit->items;
    helve_draw_polyline(visit->ctx, points, visit->item_count, false);
    for (uint32_t i = 0; i < visit->item_count; i++) {
        helve_visit_set_proxy(visit, &point_proxy, i, NULL);
        helve_visit_draw_point(visit, points[i], 10);
    }
}

static bool locate(const helve_visit *visit, const helve_proxy *proxy, helve_vec3 *position) {
    *position = ((const helve_vec3 *)visit->items)[proxy->index];
    return true;
}

static void transform(helve_visit *visit, const helve_gizmo_drag *drag) {
    for (size_t i = 0; i < visit->selection_count; i++) {
        helve_vec3 *point = (helve_vec3 *)visit->items + visit->selection[i].index;
        *point = helve_transform_point(&drag->total.matrix, *point);
    }
}

static const helve_visualizer points_visualizer = {
    .item_size = sizeof(helve_vec3), .draw = draw, .locate = locate, .transform = transform};

/* The host */

static bool read_route(void *user, helve_id component, helve_component_data *data) {
    data->items = user;
    data->item_count = COUNT;
    return component == ROUTE;
}

static bool write_route(void *user, helve_id component, const helve_component_data *data) {
    memcpy(user, data->items, sizeof route);
    return component == ROUTE;
}

static void store(helve_context *ctx, void *user, const helve_value *value) {
    (void)ctx;
    helve_visualizers_store(user, value);
}

static void open_page(helve_context *ctx) {
    const helve_visualizer_host host = {
        .user = route, .read = read_route, .write = write_route, .make_events = true};
    visualizers = helve_visualizers_create(ctx, &host);
    helve_visualizers_add(visualizers, "route", &points_visualizer);
    history =
        helve_history_create(ctx, &(helve_history_options){.store = store, .user = visualizers});
}

static void take_event(helve_context *ctx, const helve_event *event) {
    (void)ctx;
    helve_history_record_event(history, event, NULL);
}

static void frame(helve_context *ctx) {
    (void)ctx;
    helve_visualizers_gizmo(visualizers, helve_id_of("gizmo"), NULL, 0, NULL);
    helve_visualizers_submit(visualizers, ROUTE, "route", true);
}

static void key(helve_context *ctx, char letter, bool with_ctrl) {
    (void)ctx;
    if (with_ctrl && (letter == 'z' || letter == 'Z')) {
        (letter == 'z' ? helve_history_undo : helve_history_redo)(history);
    }
}

static void close_page(helve_context *ctx) {
    (void)ctx;
    helve_visualizers_destroy(visualizers);
    helve_history_destroy(history);
}

const gallery_page visualizer_points_page = {
    .title = "A list of points",
    .caption = "Click a point, Shift+click more, and move them. Ctrl+Z undoes.",
    .section = GALLERY_VISUALIZERS,
    .picture = {{.action = GALLERY_CLICK, .at_world = {-0.9, 0.7, -0.4}},
                {.action = GALLERY_CLICK,
                 .at_world = {1, 0.9, -0.5},
                 .modifiers = HELVE_MODIFIER_EXTEND}},
    .open = open_page,
    .frame = frame,
    .event = take_event,
    .key = key,
    .close = close_page,
};
