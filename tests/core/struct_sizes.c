/* Structs of older and newer headers. An older one is played by a small `struct_size`, with values
 * past it that would show if they were read. */
#include "../../src/math/options.h"
#include "support/check.h"
#include "support/rig.h"

#define UNTOUCHED 0x5A

typedef struct slider {
    double value;
    const helve_handle_options *options;
} slider;

static helve_status show_slider(host *h, void *user) {
    slider *s = user;
    return helve_distance_slider(h->ctx, 1, helve_v3(0, 0, 0), helve_axis(0), &s->value,
                                 s->options);
}

/* The value after a drag from 1 to 2.1. */
static double dragged_with(const helve_handle_options *options) {
    slider s = {1, options};
    host *h = host_open(eye_flat(), show_slider, &s);
    host_drag(h, helve_v2(500, 300), helve_v2(610, 300));
    host_close(h);
    return s.value;
}

TEST(an_older_struct_gets_the_defaults_of_the_fields_that_it_lacks) {
    helve_handle_options options = {.struct_size = sizeof options, .step = 0.5};
    assert_near(dragged_with(&options), 2, 1e-9);
    options.struct_size = offsetof(helve_handle_options, step);
    assert_near(dragged_with(&options), 2.1, 1e-9);
}

TEST(the_fields_of_a_newer_struct_that_are_known_still_apply) {
    struct {
        helve_handle_options known;
        char unknown[1024];
    } newer = {{.struct_size = sizeof newer, .step = 0.5}, {0}};
    memset(newer.unknown, UNTOUCHED, sizeof newer.unknown);
    assert_near(dragged_with(&newer.known), 2, 1e-9);
}

typedef struct grown {
    uint32_t struct_size;
    uint32_t released;
    uint32_t appended;
} grown;

#define HV_LAST_grown released

TEST(a_size_of_zero_stays_the_first_size_after_a_struct_has_grown) {
    const grown given[2] = {{0, 1, 2}, {3, 4, 5}};
    grown spare;
    const grown *read = HV_OPTIONS(grown, given, &spare);
    assert_int_equal(read->released, 1);
    assert_int_equal(read->appended, 0);
    assert_int_equal(read->struct_size, sizeof spare);
    /* The second element of 8 bytes begins at the third number. */
    read = HV_OPTIONS_AT(grown, given, 1, &spare);
    assert_int_equal(read->released, 3);
    assert_int_equal(read->appended, 0);
}

TEST(a_gizmo_limit_that_is_zero_or_missing_is_free) {
    helve_gizmo_limits limits = {.struct_size = offsetof(helve_gizmo_limits, scale),
                                 .translation.max.y = INFINITY,
                                 .scale.max.x = 1.5};
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
    r.options.limits = &limits;
    rig_type(&r, HELVE_TRANSLATE_X, "-2");
    rig_type(&r, HELVE_TRANSLATE_Y, "-2");
    rig_type(&r, HELVE_SCALE_X, "3");
    rig_type(&r, HELVE_ROTATE_VIEW, "10");
    assert_vec3_near(r.objects[0].trs.translation, helve_v3(-2, 0, 0), 1e-12);
    assert_near(r.objects[0].trs.scale.x, 3, 1e-12);
    assert_near(r.objects[0].trs.rotation.w, cos(helve_radians(5)), 1e-12);
    rig_close(&r);
}

TEST(an_eye_is_written_no_farther_than_both_headers_reach) {
    slider s = {1, NULL};
    host *h = host_open(eye_flat(), show_slider, &s);
    const helve_draw_data *data = helve_get_draw_data(h->ctx, 0);
    const helve_view *view = &h->view;
    typedef struct newer {
        helve_draw_data known;
        uint64_t unknown;
    } newer;

    newer seen = {{.struct_size = sizeof seen}, UNTOUCHED};
    assert_int_equal(helve_draw_data_for_eye(data, &view->view, &view->projection,
                                             view->viewport_px, &seen.known),
                     HELVE_OK);
    assert_int_equal(seen.known.struct_size, sizeof seen.known);
    assert_int_equal(seen.unknown, UNTOUCHED);

    newer source = {*data, 0};
    source.known.struct_size = sizeof source;
    assert_int_equal(helve_draw_data_for_eye(&source.known, &view->view, &view->projection,
                                             view->viewport_px, &seen.known),
                     HELVE_OK);
    assert_int_equal(seen.unknown, UNTOUCHED);

    seen.known = (helve_draw_data){.struct_size = offsetof(helve_draw_data, layers)};
    assert_int_equal(helve_draw_data_for_eye(data, &view->view, &view->projection,
                                             view->viewport_px, &seen.known),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_null(seen.known.paints);
    host_close(h);
}

/* Opens handles inside each other until the scopes run out, and counts those that kept their own
 * options meanwhile. */
static helve_status nest_handles(host *h, void *user) {
    helve_handle *handles[HELVE_MAX_SCOPE_DEPTH + 2];
    const int count = sizeof handles / sizeof(helve_handle *);
    int *intact = user;
    *intact = 0;
    for (int i = 0; i < count; i++) {
        handles[i] = helve_begin_handle(h->ctx, (helve_id)i + 1, NULL,
                                        &(helve_handle_options){.size_px = i});
    }
    for (int i = count - 1; i >= 0; i--) {
        *intact += handles[i]->usable && handles[i]->options->size_px == i;
        helve_end_handle(handles[i]);
    }
    return 0;
}

TEST(the_context_keeps_each_open_handle_apart) {
    int intact = 0;
    host *h = host_open(eye_flat(), nest_handles, &intact);
    assert_int_equal(intact, HELVE_MAX_SCOPE_DEPTH);
    assert_int_equal(host_take_error(h), HELVE_ERROR_LIMIT);
    host_close(h);
}

static helve_status open_handle(host *h, void *user) {
    helve_handle *handle = helve_begin_handle(h->ctx, 1, NULL, NULL);
    *(bool *)user = handle->usable;
    return helve_end_handle(handle);
}

TEST(a_handle_for_which_there_is_no_memory_is_not_usable) {
    int refusals = 0;
    long attempts = 0;
    for (bool failed = true, usable = true; failed;) {
        host *h = host_open(eye_flat(), NULL, &usable);
        h->scene = open_handle;
        h->failing_allocation = h->allocations + ++attempts;
        host_frame(h);
        failed = h->allocations >= h->failing_allocation;
        assert_int_equal(host_take_error(h), failed ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_OK);
        refusals += !usable;
        h->failing_allocation = 0;
        host_frame(h);
        assert_true(usable);
        host_close(h);
    }
    assert_true(refusals > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_older_struct_gets_the_defaults_of_the_fields_that_it_lacks),
        cmocka_unit_test(the_fields_of_a_newer_struct_that_are_known_still_apply),
        cmocka_unit_test(a_size_of_zero_stays_the_first_size_after_a_struct_has_grown),
        cmocka_unit_test(a_gizmo_limit_that_is_zero_or_missing_is_free),
        cmocka_unit_test(an_eye_is_written_no_farther_than_both_headers_reach),
        cmocka_unit_test(the_context_keeps_each_open_handle_apart),
        cmocka_unit_test(a_handle_for_which_there_is_no_memory_is_not_usable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
