/* What `struct_size` means, and the memory of open handles. */
#include "support/check.h"
#include "support/host.h"

#include <string.h>

typedef struct slider {
    double value;
    const helve_handle_options *options;
} slider;

static helve_status show_slider(host *h, void *user) {
    slider *s = user;
    return helve_distance_slider(h->ctx, 1, helve_v3(0, 0, 0), helve_axis(0), &s->value,
                                 s->options);
}

TEST(a_size_of_zero_stands_for_the_whole_struct) {
    const helve_handle_options options = {.step = 0.5};
    slider s = {1, &options};
    host *h = host_open(eye_flat(), show_slider, &s);
    host_drag(h, helve_v2(500, 300), helve_v2(610, 300));
    assert_near(s.value, 2, 1e-9);
    host_close(h);
}

TEST(a_struct_of_other_headers_is_reported_and_not_read) {
    for (int difference = -8; difference <= 8; difference += 16) {
        const helve_handle_options options = {
            .struct_size = (uint32_t)((int)sizeof options + difference), .size_px = NAN};
        slider s = {1, &options};
        host *h = host_open(eye_flat(), show_slider, &s);
        assert_non_null(strstr(h->message, "struct_size of a helve_handle_options"));
        assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
        host_close(h);
    }
    assert_null(helve_create(&(helve_context_options){.struct_size = 8}));
}

static helve_status show_targets(host *h, void *user) {
    return helve_gizmo(h->ctx, 1, user, 2, NULL);
}

TEST(the_first_size_of_an_array_is_its_stride) {
    helve_vec3 positions[2] = {{-1, 0, 0}, {1, 0, 0}};
    struct {
        helve_target target;
        double own[3];
    } entities[2] = {{{.struct_size = sizeof *entities, .translation = &positions[0]}, {0}},
                     {{.translation = &positions[1]}, {0}}};
    host *h = host_open(eye_flat(), show_targets, entities);
    host_drag(h, helve_v2(470, 300), helve_v2(570, 300));
    assert_near(positions[1].x, 2, 1e-9);

    entities[0].target.struct_size = sizeof(helve_target) - 8;
    host_frame(h);
    assert_true(h->status & HELVE_REFUSED);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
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
        cmocka_unit_test(a_size_of_zero_stands_for_the_whole_struct),
        cmocka_unit_test(a_struct_of_other_headers_is_reported_and_not_read),
        cmocka_unit_test(the_first_size_of_an_array_is_its_stride),
        cmocka_unit_test(the_context_keeps_each_open_handle_apart),
        cmocka_unit_test(a_handle_for_which_there_is_no_memory_is_not_usable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
