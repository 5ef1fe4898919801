/* The icons of what nodes carry, and the markers of empties. */
#include "workspace/components.h"
#include "workspace/level.h"
#include "workspace/tool.h"

/* More would hide the scene, so only the nearest are shown. */
static const guint MAX_MARKERS = 500;

static const double MARKER_ARM_PX = 9;
static const double MARKER_REACH_PX = 4;

static const helve_color MARKER_COLOR = {0.8F, 0.8F, 0.85F, 1};

typedef struct ranked {
    int node;
    double depth;
} ranked;

typedef struct icons {
    bool are_hidden;
    GArray *markers; /* of ranked */

    /* What they were chosen for */
    helve_camera camera;
    document_revisions revisions;
    uint64_t document, flags_revision;
} icons;

static const helve_proxy_type MARKER = {.struct_size = sizeof MARKER,
                                        .name = "marker",
                                        .priority = HELVE_PRIORITY_WORLD,
                                        .cursor = HELVE_CURSOR_HAND};

static void draw_marker(helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    const helve_vec3 origin = helve_mat4_column(&visit->world, 3);
    const double arm = MARKER_ARM_PX * helve_camera_pixel_size(visit->camera, origin);
    helve_set_matrix(ctx, NULL);
    helve_set_pick_radius(ctx, MARKER_REACH_PX);
    const helve_status status = helve_visit_set_proxy(visit, &MARKER, 0, NULL);
    helve_set_color(ctx, helve_get_state_color(ctx, status | (visit->selected ? HELVE_SELECTED : 0),
                                               MARKER_COLOR));
    helve_set_edged(ctx, true);
    for (int i = 0; i < 3; i++) {
        const helve_vec3 axis = helve_normalize(helve_mat4_column(&visit->world, i));
        helve_draw_line(ctx, helve_add_scaled(origin, axis, -arm),
                        helve_add_scaled(origin, axis, arm));
    }
}

static const helve_visualizer *marker_visualizer(void) {
    static const helve_visualizer visualizer = {
        .struct_size = sizeof visualizer, .always = true, .draw = draw_marker};
    return &visualizer;
}

static bool read_marker(workspace *ws G_GNUC_UNUSED, void *state G_GNUC_UNUSED,
                        int node G_GNUC_UNUSED, helve_component_data *data) {
    return helve_mat4_is_finite(&data->world);
}

static const component_type TYPES[] = {{"marker", marker_visualizer}, {0}};
static const component_kind KIND = {
    .name = "marker", .types = TYPES, .read = read_marker, .is_part_of_prop = true};

static void init(workspace *ws, void *state) {
    ((icons *)state)->markers = g_array_new(FALSE, FALSE, sizeof(ranked));
    components_register(ws, &KIND, state);
}

static void release(void *state) {
    g_array_unref(((icons *)state)->markers);
}

static int compare_depths(const void *a, const void *b) {
    const double first = ((const ranked *)a)->depth;
    const double second = ((const ranked *)b)->depth;
    return (first > second) - (first < second);
}

/* A drag or a playing animation does not choose anew, so its frames cost the same in any scene. */
static bool is_up_to_date(const workspace *ws, const icons *own) {
    const helve_camera *a = &own->camera;
    const helve_camera *b = &ws->seen_camera;
    return own->document == ws->documents_opened && own->flags_revision == ws->flags_revision &&
           own->revisions.structure == ws->seen.structure &&
           (own->revisions.transform == ws->seen.transform || helve_is_dragging(ws->helve) ||
            ws->timeline.playing) &&
           helve_is_zero(helve_sub(a->eye, b->eye)) && helve_is_zero(helve_sub(a->to_x, b->to_x)) &&
           helve_is_zero(helve_sub(a->to_y, b->to_y)) && a->centre_px.x == b->centre_px.x &&
           a->centre_px.y == b->centre_px.y;
}

static void keep_nearest(GArray *markers) {
    g_array_sort(markers, compare_depths);
    g_array_set_size(markers, MIN(markers->len, MAX_MARKERS));
}

static void choose_markers(workspace *ws, icons *own) {
    *own = (icons){own->are_hidden,      g_array_set_size(own->markers, 0),
                   ws->seen_camera,      ws->seen,
                   ws->documents_opened, ws->flags_revision};
    const document_ids empties = level_empties(ws);
    double limit = INFINITY;
    for (int i = 0; i < empties.count; i++) {
        const helve_mat4 world = document_world(ws->doc, empties.ids[i]);
        const helve_vec3 origin = helve_mat4_column(&world, 3);
        const ranked marker = {empties.ids[i], helve_camera_depth(&own->camera, origin)};
        helve_vec2 at_px;
        if (marker.depth < limit && helve_camera_project(&own->camera, origin, &at_px) &&
            at_px.x >= 0 && at_px.y >= 0 && at_px.x <= ws->size_px.x && at_px.y <= ws->size_px.y &&
            viewport_scene_is_visible(ws->scene, marker.node)) {
            g_array_append_val(own->markers, marker);
        }
        if (own->markers->len == 2 * MAX_MARKERS) {
            keep_nearest(own->markers);
            limit = g_array_index(own->markers, ranked, MAX_MARKERS - 1).depth;
        }
    }
    keep_nearest(own->markers);
}

static void run(workspace *ws, void *state) {
    icons *own = state;
    components_show_icons(ws, own->are_hidden);
    if (ws->view.markers_hidden || ws->view.through != DOCUMENT_NONE) {
        return;
    }
    if (!is_up_to_date(ws, own)) {
        choose_markers(ws, own);
    }
    for (guint i = 0; i < own->markers->len; i++) {
        const int node = g_array_index(own->markers, ranked, i).node;
        components_show(ws, &KIND, "marker", node, selection_has(&ws->selection, node));
    }
}

static bool *find_switch(const command_call *call) {
    return call->value ? &call->ws->view.markers_hidden : &((icons *)call->state)->are_hidden;
}

static bool run_switch(const command_call *call) {
    return call_inverse_switch(call, find_switch(call));
}

static bool is_on(const command_call *call) {
    return !*find_switch(call);
}

/* clang-format off */
static const command COMMANDS[] = {
    {"icons", "[on|off]", run_switch, SWITCH(is_on, false),
     MENU("View/Show", "Icons of Lights, Cameras and Sounds", NULL)},
    {"markers", "[on|off]", run_switch, SWITCH(is_on, true),
     MENU("View/Show", "Markers of Empties", NULL)},
    {0}};
/* clang-format on */

const tool icons_tool = {.state_size = sizeof(icons),
                         .init = init,
                         .release = release,
                         .run = run,
                         .commands = COMMANDS};
