#include "support/check.h"
#include "support/rig.h"

#include <string.h>

#define HEADER_SIZE 24

static void set_modes(void *user, const void *note, size_t size) {
    memcpy(&((rig *)user)->options.modes, note, size);
}

/* Plays a recording in a new rig, which is left open. */
static void replay_into(rig *r, const void *bytes, size_t size) {
    rig_open(r, eye_front(), HELVE_MODE_ALL);
    helve_replay *replay = helve_replay_create(
        r->host->ctx, bytes, size, &(helve_replay_options){.on_note = set_modes, .user = r});
    assert_non_null(replay);
    for (const helve_view *view; (view = helve_replay_next_frame(replay));) {
        r->host->view = *view;
        host_frame(r->host);
    }
    helve_replay_destroy(replay);
}

static void assert_replays_alike(rig *r) {
    size_t size;
    const void *bytes = helve_get_recording(r->host->ctx, &size);
    rig again;
    replay_into(&again, bytes, size);
    assert_same_bits(again.objects[0].trs, r->objects[0].trs);
    assert_int_equal(again.host->event_count, r->host->event_count);
    rig_close(&again);
}

static void do_anything(rig *r, random_source *source) {
    helve_context *ctx = r->host->ctx;
    const eye e = eye_random(source, rig_origin(r, 0));
    helve_vec2 at = eye_project(&r->eye, rig_origin(r, 0));
    at = helve_vec2_add(at,
                        helve_v2(random_between(source, -80, 80), random_between(source, -80, 80)));
    const helve_ray ray = {r->eye.position, helve_sub(rig_origin(r, 0), r->eye.position)};
    switch (random_below(source, 16)) {
    case 0:
        r->eye = e;
        r->host->view = eye_view(&e);
        break;
    case 1:
        helve_feed_modifiers(ctx, (uint32_t)random_below(source, 4));
        break;
    case 2:
        helve_feed_command(ctx, (helve_command)random_below(source, HELVE_COMMAND_DOWN + 1));
        break;
    case 3:
        helve_feed_text(ctx, ".5");
        break;
    case 4:
        helve_get_settings(ctx)->snapping ^= true;
        helve_get_settings(ctx)->snap_distance = random_between(source, 0.01, 0.1);
        break;
    case 5:
        r->options.modes = 1 + (uint32_t)random_below(source, HELVE_MODE_ALL);
        helve_record_note(ctx, &r->options.modes, sizeof r->options.modes);
        break;
    case 6:
        helve_set_focus(ctx, 0, RIG_GIZMO, HELVE_TRANSLATE_Y);
        break;
    case 7:
        helve_feed(ctx, &(helve_input){.type = HELVE_INPUT_POLL,
                                       .pointer = {HELVE_POINTER_RAY, .ray = ray},
                                       .buttons = (uint32_t)random_below(source, 2)});
        helve_feed(ctx, &(helve_input){.type = HELVE_INPUT_POINTER_LOST,
                                       .pointer.kind = HELVE_POINTER_RAY});
        break;
    default:
        helve_feed_poll(ctx, at.x, at.y, random_chance(source, 0.7));
    }
}

TEST(random_gestures_replay_to_the_same_bits) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        random_source source = {seed};
        rig r;
        rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
        assert_int_equal(helve_start_recording(r.host->ctx), HELVE_OK);
        for (int i = 0; i < 300; i++) {
            do_anything(&r, &source);
            if (random_chance(&source, 0.7)) {
                host_frame(r.host);
            }
        }
        assert_true(r.host->event_counts[HELVE_EVENT_CHANGED] > 0);
        assert_replays_alike(&r);
        rig_close(&r);
    }
}

TEST(a_recording_starts_from_the_buttons_modifiers_and_focus_of_its_moment) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ALL);
    helve_context *ctx = r.host->ctx;
    helve_feed_poll(ctx, 10, 10, HELVE_BUTTON_PRIMARY);
    helve_feed_modifiers(ctx, HELVE_MODIFIER_SNAP);
    helve_set_focus(ctx, 0, RIG_GIZMO, HELVE_TRANSLATE_Y);
    helve_start_recording(ctx);
    helve_feed_poll(ctx, 530, 300, HELVE_BUTTON_PRIMARY); /* passes over an arrow */
    helve_feed_poll(ctx, 600, 300, HELVE_BUTTON_PRIMARY);
    helve_feed_poll(ctx, 600, 300, 0);
    host_command(r.host, HELVE_COMMAND_UP);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0.25, 0), 0);
    assert_replays_alike(&r);
    rig_close(&r);
}

TEST(removing_a_view_is_replayed_and_nothing_is_added_after_stopping) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ALL);
    helve_start_recording(r.host->ctx);
    host_press(r.host, helve_v2(530, 300));
    assert_int_equal(helve_start_recording(r.host->ctx), HELVE_ERROR_OUT_OF_ORDER);
    host_take_error(r.host);
    helve_remove_view(r.host->ctx, 0);
    host_move(r.host, helve_v2(600, 300));
    helve_stop_recording(r.host->ctx);
    size_t sizes[2];
    helve_get_recording(r.host->ctx, &sizes[0]);
    host_release(r.host);
    helve_get_recording(r.host->ctx, &sizes[1]);
    assert_int_equal(sizes[0], sizes[1]);
    assert_replays_alike(&r);
    rig_close(&r);
}

/* A header as the documentation lays it out, before `size` bytes of entries. */
static size_t seal(uint8_t *bytes, uint8_t version, uint8_t size) {
    uint64_t checksum = 14695981039346656037U;
    for (size_t i = 0; i < size; i++) {
        checksum = (checksum ^ bytes[HEADER_SIZE + i]) * 1099511628211U;
    }
    const uint8_t start[16] = {'H', 'E', 'L', 'V', 'E', 'R', 'E', 'C', version, 0, 0, 0, size};
    memcpy(bytes, start, sizeof start);
    for (unsigned i = 0; i < 8; i++) {
        bytes[16 + i] = (uint8_t)(checksum >> 8 * i);
    }
    return HEADER_SIZE + (size_t)size;
}

static void assert_refused(host *h, const void *bytes, size_t size, const char *cause) {
    assert_null(helve_replay_create(h->ctx, bytes, size, NULL));
    assert_non_null(strstr(h->message, cause));
    assert_int_not_equal(host_take_error(h), HELVE_OK);
}

TEST(a_recording_written_by_hand_from_the_documented_format_plays) {
    const uint32_t modes = HELVE_MODE_SCALE;
    uint8_t bytes[HEADER_SIZE + 9] = {[HEADER_SIZE] = 7, 4, 0, 0, 0};
    memcpy(bytes + HEADER_SIZE + 5, &modes, sizeof modes);
    rig r;
    replay_into(&r, bytes, seal(bytes, 1, 9));
    assert_int_equal(r.options.modes, HELVE_MODE_SCALE);
    assert_refused(r.host, bytes, seal(bytes, 3, 9), "version 3");
    assert_refused(r.host, bytes, seal(bytes, 1, 8), "incomplete");
    for (uint8_t type = 0; type < 9; type++) {
        bytes[HEADER_SIZE] = type;
        assert_refused(r.host, bytes, seal(bytes, 1, 1), "unknown or incomplete");
    }
    rig_close(&r);
}

TEST(every_flipped_byte_and_every_cut_is_refused) {
    host *h = host_open(eye_flat(), NULL, NULL);
    helve_start_recording(h->ctx);
    size_t size;
    const void *recording = helve_get_recording(h->ctx, &size);
    uint8_t bytes[2048] = {0};
    assert_in_range(size, HEADER_SIZE + 1, sizeof bytes - 1);
    memcpy(bytes, recording, size);
    for (size_t i = 0; i < size; i++) {
        assert_refused(h, bytes, i, i < HEADER_SIZE ? "not a recording" : "cut short");
        bytes[i] ^= 0x10U;
        assert_refused(h, bytes, size, i < 16 ? "recording" : "checksum");
        bytes[i] ^= 0x10U;
    }
    assert_refused(h, bytes, size + 1, "longer");
    assert_refused(h, NULL, size, "not a recording");
    host_close(h);
}

TEST(a_recording_that_runs_out_of_memory_ends_there_and_still_plays) {
    bool failed = true;
    for (long skipped = 1; failed; skipped++) {
        host *h = host_open(eye_flat(), NULL, NULL);
        h->failing_allocation = h->allocations + skipped;
        const bool started = helve_start_recording(h->ctx) == HELVE_OK;
        for (int i = 0; i < 50; i++) {
            host_move(h, helve_v2(i, i));
        }
        const bool stopped = h->error == HELVE_ERROR_OUT_OF_MEMORY;
        size_t size;
        const void *bytes = helve_get_recording(h->ctx, &size);
        assert_int_equal(bytes != NULL, started);
        helve_replay *replay = started ? helve_replay_create(h->ctx, bytes, size, NULL) : NULL;
        assert_true(replay || !started || !stopped);
        helve_replay_destroy(replay);
        failed = host_take_error(h) == HELVE_ERROR_OUT_OF_MEMORY;
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_gestures_replay_to_the_same_bits),
        cmocka_unit_test(a_recording_starts_from_the_buttons_modifiers_and_focus_of_its_moment),
        cmocka_unit_test(removing_a_view_is_replayed_and_nothing_is_added_after_stopping),
        cmocka_unit_test(a_recording_written_by_hand_from_the_documented_format_plays),
        cmocka_unit_test(every_flipped_byte_and_every_cut_is_refused),
        cmocka_unit_test(a_recording_that_runs_out_of_memory_ends_there_and_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
