/* samples/recording-1.bin was written from the tables in docs/debugging.md, and has every type of
 * entry. Its camera is 10 units from the origin and sees 90 degrees in 500 px: a unit takes 25 px.
 */
#include "support/check.h"

#include <helve/helve.h>

#include <stdio.h>
#include <string.h>

#define VERSION_OFFSET 8
#define FOCUSED_CONTROL 42

typedef struct player {
    helve_context *ctx;
    uint8_t bytes[4096];
    size_t size;
    helve_trs object;
    helve_status focus;
    size_t notes;
    char message[256];
} player;

static void keep_message(void *user, helve_result code, const char *message) {
    player *p = user;
    snprintf(p->message, sizeof p->message, "%d: %s", (int)code, message);
}

static void open_sample(player *p, const char *path) {
    *p = (player){.object = helve_trs_identity()};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    p->size = fread(p->bytes, 1, sizeof p->bytes, file);
    fclose(file);
    p->ctx = helve_create(&(helve_context_options){.on_error = keep_message, .error_user = p});
}

static void check_at_note(void *user, const void *note, size_t size) {
    static const struct {
        const char *note;
        helve_vec3 position;
        bool is_focused;
    } wanted[] = {
        {"mouse", {4, 0, 0}, false},  /* the X arrow, by 100 px */
        {"touch", {4, 2, 0}, false},  /* the Y arrow, by 53 px, in steps of 0.5 */
        {"ray", {0.75, 2, 0}, false}, /* the X arrow, from x = 6.4 to 3.15 */
        {"focus", {0.75, 2, 0}, true},
    };
    player *p = user;
    assert_in_range(p->notes, 0, 3);
    assert_int_equal(size, strlen(wanted[p->notes].note));
    assert_memory_equal(note, wanted[p->notes].note, size);
    assert_vec3_near(p->object.translation, wanted[p->notes].position, 1e-9);
    assert_int_equal((p->focus & HELVE_FOCUSED) != 0, wanted[p->notes].is_focused);
    p->notes++;
}

static void assert_recorded_view(const helve_view *view) {
    assert_int_equal(view->id, 7);
    assert_true(view->depth_zero_to_one && !view->reversed_depth && !view->flip_y);
    assert_vec2_near(helve_v2(view->viewport_px.x, view->viewport_px.y), helve_v2(20, 30), 0);
    assert_near(view->display_scale, 2, 0);
}

static void assert_recorded_settings(const helve_settings *s) {
    assert_false(s->snapping || s->snap_to_grid);
    assert_int_equal(s->cancel_buttons, 4);
    const double pairs[][2] = {{s->snap_distance, 0.5}, {s->snap_deg, 30},
                               {s->snap_scale, 0.2},    {s->precision, 0.125},
                               {s->min_scale, 0.002},   {s->doubling_px, 90},
                               {s->nudge_px, 2},        {s->max_drag_rate, 25},
                               {s->end_on_ratio, 0.03}, {s->edge_on_ratio, 0.15}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        assert_near(pairs[i][0], pairs[i][1], 0);
    }
}

TEST(version_1_replays_its_drags_view_settings_focus_and_notes) {
    player p;
    open_sample(&p, SAMPLES_PATH "/recording-1.bin");
    helve_replay *replay = helve_replay_create(
        p.ctx, p.bytes, p.size, &(helve_replay_options){.on_note = check_at_note, .user = &p});
    assert_non_null(replay);
    for (const helve_view *view; (view = helve_replay_next_frame(replay));) {
        assert_recorded_view(view);
        helve_begin(p.ctx, view);
        helve_gizmo_trs(p.ctx, 1, &p.object, NULL);
        p.focus = helve_begin_control(p.ctx, FOCUSED_CONTROL, NULL);
        helve_draw_line(p.ctx, helve_v3(-9, -9, 0), helve_v3(-8, -9, 0));
        helve_end_control(p.ctx);
        helve_end(p.ctx);
        assert_non_null(helve_get_draw_data(p.ctx, view->id));
    }
    assert_string_equal(p.message, "");
    assert_int_equal(p.notes, 4);
    assert_recorded_settings(helve_get_settings(p.ctx));
    assert_null(helve_get_draw_data(p.ctx, 7)); /* the last entry removes the view */
    helve_replay_destroy(replay);
    helve_destroy(p.ctx);
}

/* These samples hold the same seven gestures, each followed by a note, on a gizmo in a view where a
 * pixel is 0.01 units: a drag of 1 px; an arrow key; a snapped drag of 58 px whose key goes up
 * first; a drag by command with a release at 50 of its 100 px; and "10/4", "2 m" and a scale of
 * "-1", typed. The second's unit is a centimetre. */
#define HABITS 7

typedef struct habits {
    player player;
    double x[HABITS];
    double last_scale;
} habits;

static void keep_result(void *user, const void *note, size_t size) {
    (void)note, (void)size;
    habits *h = user;
    assert_in_range(h->player.notes, 0, HABITS - 1);
    h->x[h->player.notes++] = h->player.object.translation.x;
    h->last_scale = h->player.object.scale.x;
    h->player.object = helve_trs_identity();
}

static void assert_habits(const char *path, const double x[HABITS], double scale) {
    habits h = {0};
    player *p = &h.player;
    open_sample(p, path);
    helve_replay *replay = helve_replay_create(
        p->ctx, p->bytes, p->size, &(helve_replay_options){.on_note = keep_result, .user = &h});
    assert_non_null(replay);
    for (const helve_view *view; (view = helve_replay_next_frame(replay));) {
        helve_begin(p->ctx, view);
        helve_gizmo_trs(p->ctx, 1, &p->object, NULL);
        helve_end(p->ctx);
    }
    assert_int_equal(p->notes, HABITS);
    for (int i = 0; i < HABITS; i++) {
        assert_near(h.x[i], x[i], 1e-12);
    }
    assert_near(h.last_scale, scale, 0);
    helve_replay_destroy(replay);
    helve_destroy(p->ctx);
}

TEST(input_of_version_1_means_what_it_did_then) {
    assert_habits(SAMPLES_PATH "/recording-1-habits.bin",
                  (const double[]){0.01, 0.01, 0.58, 1, 104, 2, 0}, 0.001);
}

TEST(version_2_replays_with_its_click_distance_and_unit) {
    assert_habits(SAMPLES_PATH "/recording-2.bin", (const double[]){0, 0, 0.5, 0.5, 2.5, 200, 0},
                  -1);
}

TEST(a_later_version_is_refused) {
    player p;
    open_sample(&p, SAMPLES_PATH "/recording-1.bin");
    p.bytes[VERSION_OFFSET] = 200;
    assert_null(helve_replay_create(p.ctx, p.bytes, p.size, NULL));
    assert_non_null(strstr(p.message, "is of version 200, and this release reads"));
    helve_destroy(p.ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_replays_its_drags_view_settings_focus_and_notes),
        cmocka_unit_test(input_of_version_1_means_what_it_did_then),
        cmocka_unit_test(version_2_replays_with_its_click_distance_and_unit),
        cmocka_unit_test(a_later_version_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
