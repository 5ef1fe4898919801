/* Plans, run by a device that only checks that it is asked for what every API can do. */
#include "support/check.h"
#include "support/sketch.h"

#include <helve/plan.h>

#include <stdlib.h>
#include <string.h>

static const helve_paint RED = {.color = {1, 0, 0, 1}, .size_px = 2};
static const helve_plan_target TARGET = {.width = 64, .height = 48};

static struct {
    uint8_t *written[HELVE_BUFFER_COUNT]; /* a flag for each byte */
    uint32_t sizes[HELVE_BUFFER_COUNT];
    int new_lasting_buffers;
    helve_plan_size images[HELVE_OWN_IMAGE_COUNT];
    bool has_copied;
    const helve_plan_pass *pass;
    uint32_t draws;
} device;

static void take_new_buffer(int name, uint32_t size) {
    assert_true(size > 0 && size % 16 == 0);
    free(device.written[name]);
    device.written[name] = calloc(size, 1);
    device.sizes[name] = size;
    device.new_lasting_buffers += name == HELVE_BUFFER_LASTING;
}

static void upload(int name, const helve_plan_upload *u) {
    assert_true(u->bytes && u->size > 0 && u->size % 4 == 0 && u->offset % 4 == 0);
    assert_true(u->offset + u->size <= device.sizes[name]);
    assert_null(memchr(device.written[name] + u->offset, 1, u->size));
    memset(device.written[name] + u->offset, 1, u->size);
}

static void need_image(int name, helve_plan_size size) {
    device.images[name] = size;
}

static void copy_from_target(helve_plan_rect area) {
    assert_true(area.width <= device.images[HELVE_IMAGE_COPY].width &&
                area.height <= device.images[HELVE_IMAGE_COPY].height);
    device.has_copied = true;
}

static void begin_pass(const helve_plan_pass *pass) {
    const bool is_canvas = pass->color == HELVE_IMAGE_CANVAS;
    const helve_plan_size size = is_canvas ? device.images[pass->color] : (helve_plan_size){64, 48};
    const helve_plan_rect v = pass->viewport;
    assert_true(v.width > 0 && v.x + v.width <= size.width && v.y + v.height <= size.height);
    assert_int_equal(pass->color_load == HELVE_LOAD_CLEAR, is_canvas && !device.pass);
    assert_int_equal(pass->depth_load == HELVE_LOAD_CLEAR, is_canvas);
    device.pass = pass;
}

static void draw(const helve_plan_draw *d, const helve_plan_constants *constants) {
    const helve_pipeline *pipeline = helve_pipeline_get(d->pipeline);
    assert_true(pipeline && constants && device.sizes[d->geometry] > 0);
    assert_int_equal(pipeline->is_for_canvas, device.pass->color == HELVE_IMAGE_CANVAS);
    assert_true(pipeline->depth_test == HELVE_DEPTH_ALWAYS ||
                device.pass->depth_load != HELVE_LOAD_NONE);
    assert_true(pipeline->is_for_canvas || !pipeline->writes_depth);
    for (uint32_t i = 0; i < pipeline->image_count; i++) {
        const helve_plan_image image = d->images[i];
        assert_true(image != device.pass->color &&
                    (image != HELVE_IMAGE_COPY || device.has_copied));
        assert_true(image >= HELVE_OWN_IMAGE_COUNT || device.images[image].width > 0);
        assert_int_equal(image == HELVE_IMAGE_TEXTURE,
                         pipeline->samples_texture && i + 1 == pipeline->image_count);
    }
    device.draws++;
}

static const helve_plan *run(const helve_plan *plan) {
    memset(device.images, 0, sizeof device.images);
    device.has_copied = false;
    device.pass = NULL;
    device.draws = 0;
    for (int i = 0; i < HELVE_BUFFER_COUNT; i++) {
        const helve_plan_buffer *buffer = &plan->buffers[i];
        if (buffer->is_new) {
            take_new_buffer(i, buffer->size);
        }
        for (uint32_t k = 0; k < buffer->upload_count; k++) {
            upload(i, &buffer->uploads[k]);
        }
    }
    for (int i = 0; i < HELVE_OWN_IMAGE_COUNT; i++) {
        if (plan->images[i].width > 0) {
            need_image(i, plan->images[i]);
        }
    }
    if (plan->images[HELVE_IMAGE_COPY].width > 0) {
        copy_from_target(plan->area);
    }
    for (uint32_t i = 0; i < plan->pass_count; i++) {
        const helve_plan_pass *pass = &plan->passes[i];
        begin_pass(pass);
        for (uint32_t k = pass->first_draw; k < pass->first_draw + pass->draw_count; k++) {
            draw(&plan->draws[k], &plan->constants[k]);
        }
    }
    assert_int_equal(device.draws, plan->draw_count);
    return plan;
}

static const helve_plan *planned(helve_planner *planner, const helve_draw_data *data,
                                 const helve_output *output, const helve_plan_target *target) {
    assert_int_equal(helve_planner_make(planner, data, output, target), HELVE_OK);
    return run(helve_planner_get_plan(planner));
}

static helve_draw_data *cube(void) {
    helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint(RED);
    sketch_instance(SKETCH_CUBE, sketch_at(32, 24, 9), helve_quat_identity(), 1);
    return data;
}

TEST(a_host_plans_as_the_manual_says) {
    const helve_draw_data *data = cube();
    const helve_planner_options options = {.largest_image_px = 16384};
    helve_planner *planner = helve_planner_create(&options);
    const helve_plan_target target = {.width = 64, .height = 48, .has_depth = true};
    helve_planner_make(planner, data, NULL, &target);
    const helve_plan *plan = helve_planner_get_plan(planner);
    run(plan);
    assert_int_equal(plan->draws[0].images[0], HELVE_IMAGE_SCENE_DEPTH);
    assert_true(device.has_copied);
    helve_planner_destroy(planner);
}

TEST(any_shapes_for_any_target_give_a_plan_that_any_api_can_run) {
    helve_planner *planner = helve_planner_create(NULL);
    random_source random = {3};
    for (unsigned i = 0; i < 400; i++) {
        const helve_draw_data *data = sketch_at_random(&random);
        sketch_quad((const helve_vec3[]){sketch_at(1, 1, 5), sketch_at(9, 1, 5), sketch_at(9, 9, 5),
                                         sketch_at(1, 9, 5)},
                    7);
        const helve_plan_target target = {
            .width = 64, .height = 48, .has_depth = i & 1U, .no_copy = i & 2U, .is_srgb = i & 4U};
        const helve_output output = {.direct = i & 8U, .target_width = 900, .target_height = 900};
        assert_true(planned(planner, data, &output, &target)->pass_count > 0);
        assert_int_equal(device.has_copied, (i & 14U) == 0);
    }
    helve_planner_destroy(planner);
}

TEST(large_arrays_of_records_are_uploaded_from_where_the_core_wrote_them) {
    helve_planner *planner = helve_planner_create(NULL);
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint(RED);
    for (int i = 0; i < 600; i++) {
        sketch_line(sketch_at(20 + i % 9, 20, 5), sketch_at(24, 25, 5));
        sketch_point(sketch_at(20, 20 + i % 5, 5));
        sketch_instance(SKETCH_CUBE, sketch_at(24, 24, 5), helve_quat_identity(), 0.1);
        sketch_rect((helve_rect){22, 22, 2, 2}, 5);
    }
    const helve_draw_list *list = &data->layers[HELVE_LAYER_FOREGROUND];
    const helve_plan *plan = planned(planner, data, NULL, &TARGET);
    const helve_plan_buffer *frame = &plan->buffers[HELVE_BUFFER_FRAME];
    int found = 0;
    for (uint32_t i = 0; i < frame->upload_count; i++) {
        const void *bytes = frame->uploads[i].bytes;
        found += bytes == list->lines || bytes == list->points || bytes == list->instances ||
                 bytes == list->vertices;
    }
    assert_int_equal(found, 4);
    /* The shapes span 20 to 28 each way, and lines reach 2 further. */
    const helve_plan_rect area = plan->area;
    assert_true(area.x <= 18 && area.x + area.width >= 30 && area.width <= 14);
    assert_true(area.y <= 18 && area.y + area.height >= 27 && area.height <= 11);
    helve_planner_destroy(planner);
}

TEST(meshes_that_come_and_go_share_a_buffer_that_is_seldom_replaced) {
    helve_planner *planner = helve_planner_create(NULL);
    device.new_lasting_buffers = 0;
    for (uint64_t frame = 0; frame < 3000; frame++) {
        helve_draw_data *data = cube();
        helve_mesh_record meshes[9];
        for (uint32_t i = 0; i < 9; i++) {
            meshes[i] = data->meshes[SKETCH_CUBE];
            meshes[i].key = i == 0 ? 1 : 9 * frame + i + 1;
            sketch_instance(SKETCH_CUBE, sketch_at(32, 24, 9), helve_quat_identity(), 1)->mesh = i;
        }
        data->meshes = meshes;
        data->mesh_count = 9;
        planned(planner, data, NULL, &TARGET);
    }
    assert_in_range(device.new_lasting_buffers, 2, 20);
    /* Twice what 600 plans use, at 336 bytes a cube, and the least size. */
    assert_true(device.sizes[HELVE_BUFFER_LASTING] <= 2 * 602 * 8 * 336 + 262144);
    helve_planner_destroy(planner);
}

TEST(a_mesh_is_uploaded_once_and_again_after_a_reset) {
    helve_planner *planner = helve_planner_create(NULL);
    for (int i = 0; i < 4; i++) {
        const helve_plan *plan = planned(planner, cube(), NULL, &TARGET);
        assert_int_equal(plan->buffers[HELVE_BUFFER_LASTING].is_new, i % 2 == 0);
        assert_int_equal(plan->buffers[HELVE_BUFFER_LASTING].upload_count, i % 2 == 0);
        if (i == 1) {
            helve_planner_reset(planner);
            assert_int_equal(plan->pass_count, 0);
        }
    }
    helve_planner_destroy(planner);
}

TEST(what_the_device_cannot_hold_is_refused_and_leaves_no_plan) {
    const helve_planner_options limits[] = {{.largest_buffer_bytes = 320}, {.largest_image_px = 4}};
    for (int i = 0; i < 2; i++) {
        helve_planner *planner = helve_planner_create(&limits[i]);
        assert_int_equal(helve_planner_make(planner, cube(), NULL, &TARGET), HELVE_ERROR_LIMIT);
        assert_int_equal(run(helve_planner_get_plan(planner))->pass_count, 0);
        assert_int_equal(helve_planner_make(planner, cube(), NULL, NULL),
                         HELVE_ERROR_INVALID_ARGUMENT);
        helve_planner_destroy(planner);
    }
    assert_null(helve_pipeline_get(HELVE_PIPELINE_COUNT));
}

TEST(a_view_lies_at_its_viewport_in_a_window_and_fills_a_texture_of_its_size) {
    const helve_draw_data *data = sketch_begin((sketch_view){.viewport_px = {100, 30, 64, 48}});
    helve_rect place;
    assert_true(helve_plan_target_place_view(&(helve_plan_target){.width = 800, .height = 600},
                                             data, &place));
    assert_same_bits(place, data->viewport_px);
    assert_true(helve_plan_target_place_view(&TARGET, data, &place));
    assert_same_bits(place, ((helve_rect){0, 0, 64, 48}));
    assert_false(helve_plan_target_place_view(&(helve_plan_target){0}, data, &place));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_plans_as_the_manual_says),
        cmocka_unit_test(any_shapes_for_any_target_give_a_plan_that_any_api_can_run),
        cmocka_unit_test(large_arrays_of_records_are_uploaded_from_where_the_core_wrote_them),
        cmocka_unit_test(meshes_that_come_and_go_share_a_buffer_that_is_seldom_replaced),
        cmocka_unit_test(a_mesh_is_uploaded_once_and_again_after_a_reset),
        cmocka_unit_test(what_the_device_cannot_hold_is_refused_and_leaves_no_plan),
        cmocka_unit_test(a_view_lies_at_its_viewport_in_a_window_and_fills_a_texture_of_its_size),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(device.written[0]);
    free(device.written[1]);
    return failures;
}
