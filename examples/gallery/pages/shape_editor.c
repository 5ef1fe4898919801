#include "page.h"

#include <stdio.h>
#include <string.h>

#define SHAPE 1
#define CAPACITY 512

/* A closed surface of quads. Edge 4f + c leaves corner c of face f, so edges need no array. */
typedef struct face {
    uint32_t id;
    uint32_t corners[4];
} face;

enum {
    VERTICES,
    FACES,
    EDGES
};

static const helve_array_type arrays[] = {
    [VERTICES] = {.name = "vertices", .item_size = sizeof(helve_vec3)},
    [FACES] = {"faces", sizeof(face), offsetof(face, id), sizeof(uint32_t)}};

static const helve_proxy_type types[] = {
    [VERTICES] = {.name = "Vertices", .selectable = true, .priority = -50, .array = VERTICES},
    [FACES] = {.name = "Faces", .selectable = true, .priority = -50, .array = FACES},
    [EDGES] = {.name = "Edges", .selectable = true, .priority = -50, .array = HELVE_NO_ARRAY}};

static struct {
    helve_vec3 vertices[CAPACITY];
    face faces[CAPACITY];
    size_t counts[2];
    int kind; /* of what is selected */
    int mode; /* the gizmo's */
    helve_marquee_options marquee;
    helve_visualizers *visualizers;
    helve_history *history;
} app;

/* The visualizer */

static helve_vec3 *vertex_at(const helve_visit *visit, size_t index) {
    return (helve_vec3 *)visit->arrays[VERTICES].items + index;
}

static face *face_at(const helve_visit *visit, size_t index) {
    return (face *)visit->arrays[FACES].items + index;
}

/* The vertices of a sub-object. Returns their number. */
static size_t corners_of(const helve_visit *visit, const helve_proxy_type *type, uint32_t index,
                         uint32_t corners[4]) {
    if (type == &types[VERTICES]) {
        corners[0] = index;
        return 1;
    }
    if (type == &types[FACES]) {
        memcpy(corners, face_at(visit, index)->corners, 4 * sizeof *corners);
        return 4;
    }
    if (index / 4 >= visit->arrays[FACES].count) {
        return 0;
    }
    corners[0] = face_at(visit, index / 4)->corners[index % 4];
    corners[1] = face_at(visit, index / 4)->corners[(index + 1) % 4];
    return corners[0] < corners[1] ? 2 : 0; /* the next face has it the other way round */
}

static void draw_kind(helve_visit *visit, int kind, size_t count, uint32_t rgb) {
    helve_visit_clear_proxy(visit);
    helve_set_color(visit->ctx, helve_color_from_srgb(rgb));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t corners[4];
        helve_vec3 points[4];
        const size_t used = corners_of(visit, &types[kind], i, corners);
        for (size_t k = 0; k < used; k++) {
            points[k] = *vertex_at(visit, corners[k]);
        }
        if (used > 0 && kind == app.kind) {
            helve_visit_set_proxy(visit, &types[kind], i, NULL);
        }
        if (used == 1) {
            helve_visit_draw_point(visit, points[0], 8);
        } else if (used == 2 && kind != app.kind) {
            helve_draw_line(visit->ctx, points[0], points[1]);
        } else if (used == 2) {
            helve_visit_draw_line(visit, points[0], points[1]);
        } else if (used == 4) {
            helve_visit_draw_polygon(visit, points, 4);
        }
    }
}

static void draw(helve_visit *visit) {
    helve_set_layer(visit->ctx, HELVE_LAYER_WORLD);
    helve_set_lit(visit->ctx, true);
    helve_set_line_width(visit->ctx, 1.5);
    draw_kind(visit, FACES, visit->arrays[FACES].count, 0x8D99AD);
    draw_kind(visit, EDGES, 4 * visit->arrays[FACES].count, 0x16181D);
    draw_kind(visit, VERTICES, app.kind == VERTICES ? visit->arrays[VERTICES].count : 0, 0xF0F2F5);
}

static bool locate(const helve_visit *visit, const helve_proxy *proxy, helve_vec3 *position) {
    uint32_t corners[4];
    const size_t count = corners_of(visit, proxy->type, proxy->index, corners);
    for (size_t k = 0; k < count; k++) {
        *position = helve_add_scaled(*position, *vertex_at(visit, corners[k]), 1 / (double)count);
    }
    return count > 0;
}

/* On faces, the local Y axis is their mean normal. */
static void place_gizmo(const helve_visit *visit, helve_gizmo_placement *placement) {
    helve_vec3 normal = {0, 0, 0};
    for (size_t i = 0; app.kind == FACES && i < visit->selection_count; i++) {
        const uint32_t *c = face_at(visit, visit->selection[i].index)->corners;
        const helve_vec3 first = helve_sub(*vertex_at(visit, c[2]), *vertex_at(visit, c[0]));
        const helve_vec3 second = helve_sub(*vertex_at(visit, c[3]), *vertex_at(visit, c[1]));
        normal = helve_add(normal, helve_cross(first, second));
    }
    if (!helve_is_zero(normal)) {
        placement->basis = helve_quat_between(helve_axis(1), normal);
    }
}

static void transform(helve_visit *visit, const helve_gizmo_drag *drag) {
    bool moved[CAPACITY] = {false};
    for (size_t i = 0; i < visit->selection_count; i++) {
        uint32_t corners[4];
        const helve_proxy *proxy = &visit->selection[i];
        for (size_t k = corners_of(visit, proxy->type, proxy->index, corners); k-- > 0;) {
            helve_vec3 *vertex = vertex_at(visit, corners[k]);
            if (!moved[corners[k]]) {
                *vertex = helve_transform_point(&drag->total.matrix, *vertex);
            }
            moved[corners[k]] = true;
        }
    }
}

static bool selection_has_edge(const helve_visit *visit, uint32_t from, uint32_t to) {
    for (size_t i = 0; i < 4 * visit->selection_count; i++) {
        const uint32_t *corners = face_at(visit, visit->selection[i / 4].index)->corners;
        if (corners[i % 4] == from && corners[(i + 1) % 4] == to) {
            return true;
        }
    }
    return false;
}

/* Gives a vertex one copy. `copies` has zero for those that have none. */
static uint32_t copy_vertex(helve_visit *visit, uint32_t *copies, uint32_t vertex) {
    const uint32_t end = (uint32_t)visit->arrays[VERTICES].count;
    if (!copies[vertex] && helve_visit_insert(visit, VERTICES, end, 1)) {
        *vertex_at(visit, end) = *vertex_at(visit, vertex);
        copies[vertex] = end;
    }
    return copies[vertex];
}

/* Builds a wall on each edge of the selection's rim, and moves the selection to the walls' tops. */
static void extrude(helve_visit *visit, void *user) {
    (void)user;
    uint32_t copies[CAPACITY] = {0};
    const size_t edge_count = app.kind == FACES ? 4 * visit->selection_count : 0;
    for (size_t i = 0; i < edge_count; i++) {
        const face from = *face_at(visit, visit->selection[i / 4].index);
        const uint32_t a = from.corners[i % 4];
        const uint32_t b = from.corners[(i + 1) % 4];
        face *wall = selection_has_edge(visit, b, a)
                         ? NULL
                         : helve_visit_insert(visit, FACES, visit->arrays[FACES].count, 1);
        if (wall) {
            const uint32_t top_b = copy_vertex(visit, copies, b);
            *wall = (face){wall->id, {a, b, top_b, copy_vertex(visit, copies, a)}};
        }
    }
    for (size_t i = 0; i < edge_count; i++) {
        uint32_t *corner = &face_at(visit, visit->selection[i / 4].index)->corners[i % 4];
        *corner = copies[*corner] ? copies[*corner] : *corner;
    }
    if (edge_count > 0) {
        helve_visit_name_edit(visit, "Extrude");
        helve_visit_start_drag(visit, HELVE_TRANSLATE_Y);
    }
}

static const helve_visualizer shape_visualizer = {.arrays = arrays,
                                                  .array_count = 2,
                                                  .draw = draw,
                                                  .locate = locate,
                                                  .place_gizmo = place_gizmo,
                                                  .transform = transform};

/* The host */

static bool read_shape(void *user, helve_id component, helve_component_data *data) {
    (void)user;
    data->arrays[VERTICES] = (helve_const_items){app.vertices, app.counts[VERTICES]};
    data->arrays[FACES] = (helve_const_items){app.faces, app.counts[FACES]};
    return component == SHAPE;
}

static bool write_shape(void *user, helve_id component, const helve_component_data *data) {
    (void)user;
    const helve_const_items vertices = data->arrays[VERTICES];
    const helve_const_items faces = data->arrays[FACES];
    if (component != SHAPE || vertices.count > CAPACITY || faces.count > CAPACITY) {
        return false;
    }
    memcpy(app.vertices, vertices.items, vertices.count * sizeof(helve_vec3));
    memcpy(app.faces, faces.items, faces.count * sizeof(face));
    app.counts[VERTICES] = vertices.count;
    app.counts[FACES] = faces.count;
    return true;
}

static void store(helve_context *ctx, void *user, const helve_value *value) {
    (void)ctx;
    helve_visualizers_store(user, value);
}

static void open_page(helve_context *ctx) {
    static const face box[] = {{1, {0, 4, 6, 2}}, {2, {1, 3, 7, 5}}, {3, {0, 1, 5, 4}},
                               {4, {2, 6, 7, 3}}, {5, {0, 2, 3, 1}}, {6, {4, 5, 7, 6}}};
    memset(&app, 0, sizeof app);
    for (unsigned i = 0; i < 8; i++) {
        app.vertices[i] = helve_v3(i & 1U ? 1 : -1, i & 2U ? 1 : 0, i & 4U ? 1 : -1);
    }
    memcpy(app.faces, box, sizeof box);
    app.counts[VERTICES] = 8;
    app.counts[FACES] = 6;
    app.kind = FACES;
    app.visualizers = helve_visualizers_create(
        ctx,
        &(helve_visualizer_host){.read = read_shape, .write = write_shape, .make_events = true});
    helve_visualizers_add(app.visualizers, "shape", &shape_visualizer);
    app.history = helve_history_create(
        ctx, &(helve_history_options){.store = store, .user = app.visualizers});
}

static void show_buttons(helve_context *ctx) {
    static const int kinds[] = {VERTICES, EDGES, FACES};
    static const char *const modes[] = {"Move", "Turn", "Scale"};
    for (const int *kind = kinds; kind < kinds + 3; kind++) {
        if (gallery_button(ctx, types[*kind].name, app.kind == *kind)) {
            helve_visualizers_deselect(app.visualizers);
            app.kind = *kind;
        }
    }
    app.marquee.lasso ^= gallery_button(ctx, "Lasso", app.marquee.lasso);
    app.marquee.through ^= gallery_button(ctx, "Through", app.marquee.through);
    app.mode = (app.mode + gallery_button(ctx, modes[app.mode], false)) % 3;
    if (gallery_button(ctx, "Extrude", false)) {
        helve_visualizers_visit(app.visualizers, SHAPE, extrude, NULL);
    }
    if (gallery_button(ctx, "Undo", false)) {
        helve_history_undo(app.history);
    }
}

static void frame(helve_context *ctx) {
    show_buttons(ctx);
    const helve_gizmo_options options = {.modes = 1U << app.mode};
    helve_visualizers_gizmo(app.visualizers, helve_id_of("gizmo"), NULL, 0, &options);
    helve_visualizers_submit(app.visualizers, SHAPE, "shape", true);
    helve_marquee(ctx, helve_id_of("marquee"), &app.marquee);

    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    for (size_t i = 0; i < 8 && helve_history_get_undo_name(app.history, i); i++) {
        char text[32];
        snprintf(text, sizeof text, "Undo %s", helve_history_get_undo_name(app.history, i));
        helve_draw_label(ctx, helve_v3(18, 76 + 20 * (double)i, 0), text, NULL);
    }
}

static void take_event(helve_context *ctx, const helve_event *event) {
    (void)ctx;
    helve_history_record_event(app.history, event, NULL);
}

static void after_frame(helve_context *ctx) {
    helve_visualizers_select_region(app.visualizers, helve_get_swept_region(ctx, 0));
}

static void key(helve_context *ctx, char letter, bool with_ctrl) {
    (void)ctx;
    if (with_ctrl && (letter == 'z' || letter == 'Z')) {
        (letter == 'z' ? helve_history_undo : helve_history_redo)(app.history);
    } else if (letter == 'e') {
        helve_visualizers_visit(app.visualizers, SHAPE, extrude, NULL);
    } else if (letter == 'a') {
        helve_visualizers_select(app.visualizers, 0, NULL, false);
    }
}

static void close_page(helve_context *ctx) {
    (void)ctx;
    helve_visualizers_destroy(app.visualizers);
    helve_history_destroy(app.history);
}

const gallery_page shape_editor_page = {
    .title = "A shape editor",
    .caption = "Click or sweep to select; Shift adds, Ctrl subtracts. E extrudes. The right button "
               "orbits.",
    .section = GALLERY_VISUALIZERS,
    .order = 20,
    .camera = {.target = {0.3, 0.95, 0}},
    .picture = {{.action = GALLERY_CLICK, .at_world = {1, 0.5, 0}},
                {.action = GALLERY_CLICK, .control = "Extrude"},
                {.action = GALLERY_CLICK, .control = "Extrude", .offset_px = {55, 20}},
                {.action = GALLERY_CLICK, .at_world = {1.4, 1, 0.5}},
                {.action = GALLERY_CLICK, .control = "Extrude"},
                {.action = GALLERY_HOVER, .control = "Extrude", .offset_px = {0, -55}}},
    .open = open_page,
    .frame = frame,
    .event = take_event,
    .after_frame = after_frame,
    .key = key,
    .close = close_page,
};
