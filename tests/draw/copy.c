#include "support/check.h"
#include "support/sketch.h"

#include <stdlib.h>
#include <string.h>

static helve_draw_data *sketch_everything(void) {
    helve_draw_data *data = sketch_begin((sketch_view){.display_scale = 1.5});
    for (helve_layer layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        sketch_layer(layer);
        sketch_paint((helve_paint){.size_px = 1.0F + (float)layer});
        sketch_point(sketch_at(1, 2, 3));
        sketch_line(sketch_at(4, 5, 6), sketch_at(7, 8, 9));
        sketch_rect((helve_rect){1, 2, 3, 4}, 5);
        sketch_instance(SKETCH_CUBE, sketch_at(9, 9, 9), helve_quat_identity(), 2);
        sketch_label(sketch_at(3, 3, 3), "odd");
    }
    return data;
}

static const char *buffer_start;
static size_t buffer_size;

static void assert_copied(const void *copy, const void *original, size_t size) {
    assert_true((uintptr_t)copy - (uintptr_t)buffer_start <= buffer_size - size);
    assert_int_equal((uintptr_t)copy % 8, 0);
    assert_memory_equal(copy, original, size);
}

TEST(a_copy_has_every_array_inside_its_buffer_and_only_the_meshes_in_use) {
    const helve_draw_data *data = sketch_everything();
    buffer_size = helve_draw_data_copy(data, NULL, 0);
    helve_draw_data *copy = test_malloc(buffer_size);
    buffer_start = (const char *)copy;
    assert_int_equal(helve_draw_data_copy(data, copy, buffer_size), buffer_size);
    assert_memory_equal(copy, data, offsetof(helve_draw_data, layers));
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        const helve_draw_list *a = &copy->layers[layer];
        const helve_draw_list *b = &data->layers[layer];
        assert_memory_equal(a, b, offsetof(helve_draw_list, points));
        assert_copied(a->points, b->points, sizeof *b->points);
        assert_copied(a->lines, b->lines, sizeof *b->lines);
        assert_copied(a->instances, b->instances, sizeof *b->instances);
        assert_copied(a->vertices, b->vertices, 6 * sizeof *b->vertices);
        assert_copied(a->batches, b->batches, sizeof *b->batches);
        assert_copied(a->labels, b->labels, sizeof *b->labels);
    }
    assert_copied(copy->paints, data->paints, 3 * sizeof *data->paints);
    assert_copied(copy->text, "odd\0odd\0odd", 12);
    const helve_mesh_record *cube = &data->meshes[SKETCH_CUBE];
    assert_copied(copy->meshes[SKETCH_CUBE].vertices, cube->vertices, 8 * sizeof *cube->vertices);
    assert_copied(copy->meshes[SKETCH_CUBE].indices, cube->indices, 36 * sizeof *cube->indices);
    assert_int_equal(copy->meshes[SKETCH_CUBE].key, cube->key);
    assert_int_equal(copy->meshes[SKETCH_CIRCLE].line_count, 0);
    assert_null(copy->meshes[SKETCH_CIRCLE].lines);
    test_free(copy);
}

TEST(a_mesh_late_in_a_long_table_is_copied) {
    static helve_mesh_record meshes[20000];
    helve_draw_data *data = sketch_begin((sketch_view){0});
    meshes[19999] = data->meshes[SKETCH_CIRCLE];
    data->meshes = meshes;
    data->mesh_count = 20000;
    sketch_paint((helve_paint){0});
    sketch_instance(19999, helve_v3(0, 0, 0), helve_quat_identity(), 1);
    buffer_size = helve_draw_data_copy(data, NULL, 0);
    helve_draw_data *copy = test_malloc(buffer_size);
    buffer_start = (const char *)copy;
    helve_draw_data_copy(data, copy, buffer_size);
    assert_copied(copy->meshes[19999].lines, meshes[19999].lines, 64 * sizeof(helve_line_record));
    test_free(copy);
}

TEST(a_buffer_that_is_too_small_is_left_alone) {
    const helve_draw_data *data = sketch_everything();
    const size_t size = helve_draw_data_copy(data, NULL, 0);
    char *buffer = test_calloc(size, 1);
    assert_int_equal(helve_draw_data_copy(data, buffer, size - 1), size);
    assert_int_equal(helve_draw_data_copy(NULL, buffer, size), 0);
    assert_int_equal(buffer[0], 0);
    assert_memory_equal(buffer, buffer + 1, size - 1);
    test_free(buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_has_every_array_inside_its_buffer_and_only_the_meshes_in_use),
        cmocka_unit_test(a_mesh_late_in_a_long_table_is_copied),
        cmocka_unit_test(a_buffer_that_is_too_small_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
