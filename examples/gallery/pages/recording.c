#include "page.h"

/* Input is recorded, and then replayed on a second cube in a context of its own. */
static helve_trs cube = {{-0.8, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};
static helve_trs start, replayed;
static bool wants_recording, wants_replay, has_replayed;

static void show_handles(helve_context *ctx, helve_trs *edited) {
    helve_gizmo_trs(ctx, helve_id_of("cube"), edited, NULL);
}

static void replay_all(helve_context *ctx, const void *recording, size_t size) {
    replayed = start;
    helve_replay *replay = helve_replay_create(ctx, recording, size, NULL);
    for (const helve_view *view; replay && (view = helve_replay_next_frame(replay));) {
        helve_begin(ctx, view);
        show_handles(ctx, &replayed);
        helve_end(ctx);
    }
    helve_replay_destroy(replay);
}

static void frame(helve_context *ctx) {
    wants_recording |= gallery_button(ctx, "Record", false);
    wants_replay |= gallery_button(ctx, "Replay", false);
    show_handles(ctx, &cube);
    gallery_place_cube(&cube);
    if (has_replayed) {
        const helve_vec3 half = {0.51, 0.51, 0.51};
        helve_set_dash(ctx, 4);
        helve_draw_box(ctx, start.translation, start.rotation, half, HELVE_WIRE);
        helve_set_dash(ctx, 0);
        helve_set_color(ctx, helve_get_style(ctx)->highlight_color);
        helve_draw_box(ctx, replayed.translation, replayed.rotation, half, HELVE_WIRE);
    }
}

static void after_frame(helve_context *ctx) {
    if (wants_recording && !helve_needs_redraw(ctx) && !helve_is_dragging(ctx)) {
        wants_recording = has_replayed = false;
        start = cube;
        helve_start_recording(ctx);
    }
    size_t size;
    const void *recording = helve_get_recording(ctx, &size);
    helve_context *second = wants_replay && recording ? helve_create(NULL) : NULL;
    if (second) {
        helve_stop_recording(ctx);
        replay_all(second, recording, size);
        helve_destroy(second);
        has_replayed = true;
    }
    wants_replay = false;
}

const gallery_page recording_page = {
    .title = "Record and replay",
    .caption = "Record, drag, then replay: from the dotted start, the yellow box ends on the cube.",
    .section = GALLERY_TOOLS,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_CLICK, .control = "Record"},
                {.action = GALLERY_DRAG,
                 .control = "cube",
                 .part = HELVE_TRANSLATE_X,
                 .drag_px = {150, 30}},
                {.action = GALLERY_CLICK, .control = "Replay"}},
    .frame = frame,
    .after_frame = after_frame,
};
