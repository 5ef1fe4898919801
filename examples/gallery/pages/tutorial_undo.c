#include "tutorial_handle.h"

#include "page.h"

static double door_deg = 30;
static helve_history *history;

static void store(helve_context *ctx, void *user, const helve_value *value) {
    (void)user;
    if (value->target == helve_id_of("door")) {
        helve_store(ctx, value, &door_deg, sizeof door_deg);
    }
}

static void open_page(helve_context *ctx) {
    history = helve_history_create(ctx, &(helve_history_options){.store = store});
}

static void take_event(helve_context *ctx, const helve_event *event) {
    (void)ctx;
    helve_history_record_event(history, event, NULL);
}

static void take_key(helve_context *ctx, char letter, bool with_ctrl) {
    (void)ctx;
    if (with_ctrl && letter == 'z') {
        helve_history_undo(history);
    } else if (with_ctrl && letter == 'Z') {
        helve_history_redo(history);
    }
}

static void frame(helve_context *ctx) {
    if (gallery_button(ctx, "Undo", helve_history_get_undo_name(history, 0) != NULL)) {
        helve_history_undo(history);
    }
    if (gallery_button(ctx, "Redo", helve_history_get_redo_name(history, 0) != NULL)) {
        helve_history_redo(history);
    }
    enter_door(ctx, helve_v3(0, 0.9, 0), door_deg);
    helve_set_color(ctx, helve_color_from_srgb(0x54A0F0));
    hinge_handle(ctx, helve_id_of("door"), 1, &door_deg, NULL);
}

static void close_page(helve_context *ctx) {
    (void)ctx;
    helve_history_destroy(history);
}

const gallery_page tutorial_undo_page = {
    .title = "4. Undo",
    .caption = "Each drag is one step. Ctrl+Z undoes it, and Ctrl+Shift+Z does it again.",
    .section = GALLERY_TUTORIAL,
    .order = 4,
    .camera = {.eye = {4.4, 4.9, 0.7}, .target = {0.3, 0.6, -0.2}},
    .picture = {{.action = GALLERY_DRAG, .control = "door", .drag_px = {60, -50}},
                {.action = GALLERY_HOVER, .control = "door"}},
    .open = open_page,
    .frame = frame,
    .event = take_event,
    .key = take_key,
    .close = close_page,
};
