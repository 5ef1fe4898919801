/* The context keeps the gizmo's layout, which must never show in a gizmo that differs. */
#include "support/check.h"
#include "support/host.h"

#define CASES 400

typedef struct variant {
    helve_trs trs;
    helve_gizmo_options options;
    helve_gizmo_override override;
    double axis_length_px;
    helve_color x_color;
} variant;

typedef struct row {
    variant variants[2];
    size_t first; /* 1 leaves the first gizmo out */
} row;

static variant random_variant(random_source *source) {
    static const helve_trs offset = {{5, 6, 7}, {0, 0, 0, 1}, {2, 2, 2}};
    variant v = {.trs = {{0, 0, 0}, random_rotation(source), {1, 1, 1}}};
    v.options.modes =
        random_chance(source, 0.5) ? HELVE_MODE_ALL : 1 + (uint32_t)random_below(source, 7);
    v.trs.translation = random_point(source, 2);
    v.options.space = random_chance(source, 0.8) ? HELVE_SPACE_LOCAL : HELVE_SPACE_GIMBAL;
    v.options.flip_axes = random_chance(source, 0.5);
    v.options.locked_translation = random_chance(source, 0.2);
    v.options.disabled = random_chance(source, 0.2);
    v.options.override_count = random_chance(source, 0.3);
    v.override.handle = (helve_gizmo_handle)random_below(source, HELVE_GIZMO_HANDLE_COUNT);
    v.override.has_color = true;
    v.override.color = (helve_color){1, 0, 1, 1};
    v.override.offset = &offset;
    v.axis_length_px = random_chance(source, 0.8) ? 100 : 70;
    v.x_color = (helve_color){1, random_chance(source, 0.8) ? 0 : 1, 0, 1};
    return v;
}

/* The same but for one thing, so that all the rest of its look could be kept. */
static variant altered(variant v, random_source *source) {
    const variant other = random_variant(source);
    const int what = random_below(source, 8);
    v.trs.translation = what == 0 ? other.trs.translation : v.trs.translation;
    v.trs.rotation = what == 1 ? other.trs.rotation : v.trs.rotation;
    v.options.modes = what == 2 ? other.options.modes : v.options.modes;
    v.options.disabled ^= what == 3;
    v.options.flip_axes ^= what == 4;
    v.options.locked_translation ^= what == 5;
    v.options.override_count ^= what == 6;
    v.axis_length_px += what == 7;
    return v;
}

static helve_status show(host *h, void *user) {
    row *r = user;
    for (size_t i = r->first; i < 2; i++) {
        variant *v = &r->variants[i];
        helve_get_style(h->ctx)->axis_length_px = v->axis_length_px;
        helve_get_style(h->ctx)->axis_colors[0] = v->x_color;
        v->options.overrides = &v->override;
        helve_gizmo_trs(h->ctx, i + 1, &v->trs, &v->options);
    }
    return 0;
}

/* The shapes of `alone` are the last of `both`. */
static void check_same_ending(const host *alone, const host *both) {
    const helve_draw_data *a = helve_get_draw_data(alone->ctx, 0);
    const helve_draw_data *b = helve_get_draw_data(both->ctx, 0);
    const helve_draw_list *few = host_layer(alone, HELVE_LAYER_FOREGROUND);
    const helve_draw_list *many = host_layer(both, HELVE_LAYER_FOREGROUND);
    assert_in_range(few->instance_count, 1, many->instance_count);
    for (uint32_t i = 1; i <= few->instance_count; i++) {
        const helve_instance_record *wanted = &few->instances[few->instance_count - i];
        const helve_instance_record *got = &many->instances[many->instance_count - i];
        assert_memory_equal(got, wanted, offsetof(helve_instance_record, paint));
        assert_same_bits(b->paints[got->paint], a->paints[wanted->paint]);
        assert_int_equal(b->meshes[got->mesh].key, a->meshes[wanted->mesh].key);
    }
    for (uint32_t i = 1; i <= few->line_count; i++) {
        const helve_line_record *wanted = &few->lines[few->line_count - i];
        const helve_line_record *got = &many->lines[many->line_count - i];
        assert_memory_equal(got, wanted, offsetof(helve_line_record, paint));
        assert_same_bits(b->paints[got->paint], a->paints[wanted->paint]);
    }
}

TEST(a_gizmo_looks_the_same_after_any_other_as_in_a_new_context) {
    row r = {0};
    random_source source = {1};
    r.variants[0] = r.variants[1] = random_variant(&source);
    host *both = host_open(eye_oblique(), show, &r);
    for (uint64_t i = 0; i < random_cases(CASES); i++) {
        r.variants[0] = random_variant(&source);
        r.variants[1] = i % 4 ? altered(r.variants[0], &source) : random_variant(&source);
        host_frame(both);
        row last = r;
        last.first = 1;
        host *alone = host_open(eye_oblique(), show, &last);
        check_same_ending(alone, both);
        host_close(alone);
    }
    host_close(both);
}

TEST(a_gizmo_looks_the_same_after_the_camera_has_turned_or_moved_as_in_a_new_context) {
    random_source source = {2};
    for (uint64_t i = 0; i < random_cases(CASES / 4); i++) {
        row r = {.variants[1] = random_variant(&source), .first = 1};
        const helve_vec3 from = {3, 4, 12};
        const helve_vec3 step = random_point(&source, 2);
        const eye later = i % 2 ? eye_at(helve_add(from, step), helve_v3(0, 0, 0))
                                : eye_at(helve_add(from, helve_v3(2, 0, 0)), helve_v3(2, 0, 0));
        host *moved = host_open(eye_at(from, helve_v3(0, 0, 0)), show, &r);
        host_look(moved, later);
        host *fresh = host_open(later, show, &r);
        check_same_ending(fresh, moved);
        host_close(fresh);
        host_close(moved);
    }
}

TEST(a_style_that_cannot_be_drawn_is_reported_in_each_frame_until_it_is_mended) {
    const variant sound = {
        .trs = helve_trs_identity(), .axis_length_px = 100, .x_color = {1, 0, 0, 1}};
    row r = {{sound, sound}, .first = 1};
    host *h = host_open(eye_oblique(), show, &r);
    const uint32_t count = host_layer(h, HELVE_LAYER_FOREGROUND)->instance_count;
    for (int fault = 0; fault < 4; fault++) {
        r.variants[1].axis_length_px = fault < 2 ? INFINITY : 100;
        r.variants[1].x_color.g = fault < 2 ? 0 : NAN;
        host_frame(h);
        assert_int_equal(host_take_error(h), HELVE_ERROR_NOT_FINITE);
        assert_true(host_draw_data_is_sound(h));
    }
    r.variants[1] = sound;
    host_frame(h);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->instance_count, count);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gizmo_looks_the_same_after_any_other_as_in_a_new_context),
        cmocka_unit_test(
            a_gizmo_looks_the_same_after_the_camera_has_turned_or_moved_as_in_a_new_context),
        cmocka_unit_test(a_style_that_cannot_be_drawn_is_reported_in_each_frame_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
