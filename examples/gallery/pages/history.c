#include "page.h"

#include <stdio.h>

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};
static helve_history *history;

static void store(helve_context *ctx, void *user, const helve_value *value) {
    (void)user;
    if (value->target == helve_id_of("cube")) {
        helve_store(ctx, value, &cube, sizeof cube);
    }
}

static void open_page(helve_context *ctx) {
    history = helve_history_create(ctx, &(helve_history_options){.store = store});
}

static void take_event(helve_context *ctx, const helve_event *event) {
    (void)ctx;
    helve_history_record_event(history, event, NULL);
}

static void stretch(void) {
    const helve_trs before = cube;
    cube.scale.x *= 1.25;
    helve_history_begin(history, "Stretch");
    helve_history_record_change(history, helve_id_of("cube"), &before, sizeof before, &cube,
                                sizeof cube);
    helve_history_commit(history);
}

static void frame(helve_context *ctx) {
    if (gallery_button(ctx, "Undo", false)) {
        helve_history_undo(history);
    }
    if (gallery_button(ctx, "Redo", false)) {
        helve_history_redo(history);
    }
    if (gallery_button(ctx, "Stretch", false)) {
        stretch();
    }
    if (gallery_button(ctx, "Save", helve_history_is_saved(history))) {
        helve_history_mark_saved(history);
    }
    const helve_gizmo_options options = {sizeof options,
                                         .modes = HELVE_MODE_TRANSLATE | HELVE_MODE_ROTATE};
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, &options);
    gallery_place_cube(&cube);

    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    for (size_t i = 0; i < 8 && helve_history_get_undo_name(history, i); i++) {
        char text[32];
        snprintf(text, sizeof text, "Undo %s", helve_history_get_undo_name(history, i));
        helve_draw_label(ctx, helve_v3(18, 76 + 20 * (double)i, 0), text, NULL);
    }
}

static void close_page(helve_context *ctx) {
    (void)ctx;
    helve_history_destroy(history);
}

const gallery_page history_page = {
    .title = "History",
    .caption = "Each drag is one named step, and so is each edit of the host's own.",
    .section = GALLERY_TOOLS,
    .camera = {.target = {0, 0.5, 0}},
    .picture =
        {{.action = GALLERY_DRAG, .control = "cube", .part = HELVE_TRANSLATE_X, .drag_px = {40, 0}},
         {.action = GALLERY_DRAG, .control = "cube", .part = HELVE_ROTATE_Y, .drag_px = {30, 0}},
         {.action = GALLERY_CLICK, .control = "Stretch"}},
    .open = open_page,
    .frame = frame,
    .event = take_event,
    .close = close_page,
};
