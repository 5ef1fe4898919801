/* The snippets of docs/backends.md, run on what the library itself draws. */
#include "support/check.h"
#include "support/egl.h"

#include <helve/flatten.h>
#include <helve/font.h>
#include <helve/helve.h>

#include <stdlib.h>

enum {
    SIDE = 300
};

static helve_context *ctx;
static const helve_view view = {
    .viewport_px = {0, 0, SIDE, SIDE},
    .view = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -5, 1}},
    .projection = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0}}};

/* A gizmo in the middle, and a label on white in the top left corner. */
static void run_frame(void) {
    helve_trs trs = helve_trs_identity();
    helve_begin(ctx, &view);
    helve_gizmo_trs(ctx, helve_id_of("node"), &trs, NULL);
    helve_draw_label(ctx, helve_v3(-5, 5, 0), "label",
                     &(helve_label_options){.background = {1, 1, 1, 1}});
    helve_end(ctx);
    glClear(GL_COLOR_BUFFER_BIT);
}

static uint32_t pixel_at(int x, int y) {
    uint8_t rgba[4];
    glReadPixels(x, SIDE - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    return (uint32_t)rgba[0] << 16U | (uint32_t)rgba[1] << 8U | rgba[2];
}

static void assert_x_arrow(void) {
    const helve_color got = helve_color_from_srgb(pixel_at(SIDE / 2 + 50, SIDE / 2));
    const helve_color wanted = helve_get_style(ctx)->axis_colors[0];
    assert_vec3_near(helve_v3(got.r, got.g, got.b), helve_v3(wanted.r, wanted.g, wanted.b), 0.01);
}

TEST(the_gizmo_and_its_labels_are_drawn_from_the_context_and_from_a_copy) {
    helve_gl_load_fn *const get_proc_address = egl_load;
    helve_gl *overlay = helve_gl_create(get_proc_address, NULL);

    run_frame();
    helve_gl_draw(overlay, helve_get_draw_data(ctx, view.id), NULL);
    assert_x_arrow();
    assert_int_equal(pixel_at(2, 10), 0xFFFFFF); /* in the built-in font */

    helve_fonts *fonts = helve_fonts_create(&(helve_fonts_options){.no_system_fonts = true});
    uint32_t font = 0;
    assert_int_equal(helve_fonts_add_file(fonts, FONT_FOLDER "DejaVuSans.ttf", &font), HELVE_OK);
    const GLuint scene_depth = 0;
    run_frame();
    const helve_draw_data *data = helve_get_draw_data(ctx, view.id);
    const helve_output output = {.text = helve_fonts_layout_text(fonts, data)};
    const helve_gl_draw_options options = {.depth_texture = scene_depth, .output = &output};
    helve_gl_draw(overlay, data, &options);
    assert_int_equal(pixel_at(2, 10), 0xFFFFFF);

    const size_t size = helve_draw_data_copy(data, NULL, 0);
    helve_draw_data *copy = malloc(size);
    helve_draw_data_copy(data, copy, size);
    helve_remove_view(ctx, view.id);
    glClear(GL_COLOR_BUFFER_BIT);
    helve_gl_draw(overlay, copy, NULL);
    free(copy);
    assert_x_arrow();

    run_frame();
    data = helve_get_draw_data(ctx, view.id);
    const helve_view left = view;
    helve_draw_data eye = {.struct_size = sizeof eye};
    helve_draw_data_for_eye(data, &left.view, &left.projection, left.viewport_px, &eye);
    helve_gl_draw(overlay, &eye, NULL);
    assert_x_arrow();

    helve_fonts_destroy(fonts);
    helve_gl_destroy(overlay);
}

TEST(a_view_in_a_panel_is_drawn_at_the_viewport_that_is_given) {
    helve_gl *overlay = helve_gl_create(egl_load, NULL);
    helve_view panel = view;
    panel.viewport_px = (helve_rect){40, 25, 150, 150};
    helve_begin(ctx, &panel);
    helve_set_color(ctx, helve_color_from_srgb(0xFF0000));
    helve_draw_square_point(ctx, helve_v3(2.5, 0, 0), 4);
    helve_end(ctx);
    glClear(GL_COLOR_BUFFER_BIT);
    const double scene_width = SIDE;
    const double scene_height = SIDE;
    const helve_output output = {.target_viewport = {0, 0, scene_width, scene_height}};
    helve_gl_draw(overlay, helve_get_draw_data(ctx, view.id),
                  &(helve_gl_draw_options){.output = &output});
    assert_int_equal(pixel_at(3 * SIDE / 4 + 3, SIDE / 2), 0xFF0000);
    assert_int_equal(pixel_at(3 * SIDE / 4 + 5, SIDE / 2), 0);
    helve_gl_destroy(overlay);
}

static uint32_t drawn_indices;

static void draw_triangles(const helve_flat_vertex *vertices, const uint32_t *indices,
                           uint32_t count, helve_texture texture) {
    assert_true(vertices && indices && !texture);
    drawn_indices += count;
}

TEST(the_gizmo_is_flattened) {
    run_frame();
    const helve_draw_data *data = helve_get_draw_data(ctx, view.id);
    const helve_text_data *text = NULL;
    const helve_texture atlas = 1;
    helve_flattener *flattener = helve_flattener_create(NULL);
    helve_flat_data flat;
    helve_flatten(flattener, data, text, &flat);
    for (uint32_t i = 0; i < flat.batch_count; i++) {
        const helve_flat_batch *batch = &flat.batches[i];
        draw_triangles(flat.vertices, flat.indices + batch->first_index, batch->index_count,
                       batch->is_text ? atlas : batch->texture);
    }
    assert_true(drawn_indices > 0 && drawn_indices == flat.index_count);
    helve_flattener_destroy(flattener);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gizmo_and_its_labels_are_drawn_from_the_context_and_from_a_copy),
        cmocka_unit_test(a_view_in_a_panel_is_drawn_at_the_viewport_that_is_given),
        cmocka_unit_test(the_gizmo_is_flattened),
    };
    if (!egl_open(false)) {
        return EXIT_SKIPPED;
    }
    GLuint names[2];
    glGenFramebuffers(1, &names[0]);
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    glGenRenderbuffers(1, &names[1]);
    glBindRenderbuffer(GL_RENDERBUFFER, names[1]);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIDE, SIDE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, names[1]);
    ctx = helve_create(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    helve_destroy(ctx);
    egl_close();
    return failures;
}
