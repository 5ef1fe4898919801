/* The alpha of the triangles, integrated, must be the area that geometry gives the shapes. */
#include "support/check.h"
#include "support/host.h"
#include "support/ration.h"
#include "support/sketch.h"

#include <helve/flatten.h>

#include <fenv.h>

static const helve_color RED = {1, 0, 0, 1};
static const helve_color GREEN = {0, 1, 0, 1};

static helve_flattener *flattener;
static int allocations_left = INT32_MAX;

static helve_flat_data flatten(const helve_draw_data *data) {
    helve_flat_data flat;
    assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_OK);
    return flat;
}

static helve_vec2 corner_of(const helve_flat_data *flat, uint32_t index) {
    assert_true(flat->indices[index] < flat->vertex_count);
    const float *position = flat->vertices[flat->indices[index]].position_px;
    return helve_v2(position[0], position[1]);
}

static double twice_area(helve_vec2 a, helve_vec2 b, helve_vec2 c) {
    return helve_vec2_cross(helve_vec2_sub(b, a), helve_vec2_sub(c, a));
}

static double ink_of(const helve_draw_data *data) {
    const helve_flat_data flat = flatten(data);
    double ink = 0;
    for (uint32_t i = 0; i < flat.index_count; i++) {
        const uint32_t first = i - i % 3;
        ink += flat.vertices[flat.indices[i]].color.a / 6 *
               fabs(twice_area(corner_of(&flat, first), corner_of(&flat, first + 1),
                               corner_of(&flat, first + 2)));
    }
    return ink;
}

/* Blends the triangles at one point, as a 2D renderer does, to sRGB codes. */
static helve_vec3 sample(const helve_flat_data *flat, double x, double y) {
    const helve_vec2 p = helve_v2(x + 1e-3, y + 3e-4); /* off every shared edge */
    helve_vec3 result = {0};
    for (uint32_t first = 0; first < flat->index_count; first += 3) {
        const helve_vec2 c[3] = {corner_of(flat, first), corner_of(flat, first + 1),
                                 corner_of(flat, first + 2)};
        helve_vec3 color = {0};
        double alpha = 0;
        bool is_inside = true;
        for (uint32_t i = 0; i < 3; i++) {
            const double weight =
                twice_area(p, c[(i + 1) % 3], c[(i + 2) % 3]) / twice_area(c[0], c[1], c[2]);
            const uint8_t *srgb = flat->vertices[flat->indices[first + i]].srgb;
            is_inside = is_inside && weight >= 0 && weight <= 1;
            color = helve_add_scaled(color, helve_v3(srgb[0], srgb[1], srgb[2]), weight);
            alpha += weight * srgb[3] / 255;
        }
        result = is_inside ? helve_lerp(result, color, alpha) : result;
    }
    return result;
}

TEST(lines_and_points_have_their_area_at_every_width_and_scale) {
    for (int i = 0; i < 9; i++) {
        const double width = 0.4 + 1.3 * i;
        const helve_draw_data *data =
            sketch_begin((sketch_view){.display_scale = 1 + 0.5 * (i % 3)});
        sketch_paint((helve_paint){.color = RED, .size_px = (float)width});
        sketch_line(sketch_at(10, 10, 2), sketch_at(50, 40, 30));
        const double line = 50 * width + HELVE_PI * width * width / 4;
        assert_near(ink_of(data), line, 0.02 * line + 0.1); /* no end is under a pixel long */
        sketch_paint(
            (helve_paint){.color = RED, .size_px = 8, .flags = i % 2 ? HELVE_PAINT_SQUARE : 0});
        const double before = ink_of(data);
        sketch_point(sketch_at(50, 10, 4));
        assert_near(ink_of(data) - before, i % 2 ? 64 : 16 * HELVE_PI, 1);
    }
}

TEST(a_translucent_circle_overlaps_itself_nowhere_and_dashes_cover_half_of_it) {
    for (int dashed = 0; dashed < 2; dashed++) {
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        sketch_paint(
            (helve_paint){.color = {1, 0, 0, 0.5F}, .size_px = 4, .dash_px = dashed ? 6.28F : 0});
        sketch_instance(SKETCH_CIRCLE, sketch_at(32, 24, 5), helve_quat_identity(), 2);
        assert_near(ink_of(data), 2 * HELVE_PI * 20 * 4 / (dashed ? 4 : 2), 1);
    }
}

TEST(a_fill_fades_over_one_pixel_at_its_outline_and_has_no_seam_inside) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {1, 0.5F, 0, 0.6F}});
    sketch_rect((helve_rect){10, 10, 20, 20}, 5);
    assert_near(ink_of(data), 400 * 0.6, 0.5);
    const helve_flat_data flat = flatten(data);
    const helve_vec3 inside = helve_mul(helve_v3(255, 188, 0), 0.6);
    assert_vec3_near(sample(&flat, 20.2, 20), inside, 1);
    assert_vec3_near(sample(&flat, 10.5, 20), inside, 1);
    assert_vec3_near(sample(&flat, 10, 20), helve_mul(inside, 0.5), 1);
    assert_vec3_near(sample(&flat, 9.5, 20), helve_v3(0, 0, 0), 1);
}

TEST(an_opaque_solid_covers_its_silhouette_once_even_when_mirrored) {
    for (int scale = -1; scale <= 1; scale += 2) {
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        sketch_paint((helve_paint){.color = RED});
        sketch_instance(SKETCH_CUBE, sketch_at(32, 24, 5),
                        helve_quat_between(helve_v3(1, 1, 1), helve_axis(2)), scale);
        assert_near(ink_of(data), 400 * sqrt(3), 1);
        const helve_flat_data flat = flatten(data);
        for (uint32_t i = 0; i < flat.vertex_count; i++) {
            assert_true(flat.vertices[i].buffer_depth < sketch_buffer_depth(5 + 1 / sqrt(3)));
        }
    }
}

TEST(nearer_shapes_outlines_and_later_layers_come_last) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_paint((helve_paint){.color = RED, .size_px = 4});
    sketch_rect((helve_rect){2, 2, 8, 8}, -3);
    sketch_point(sketch_at(20, 6, 9));
    const helve_vec3 slanted[] = {sketch_at(10, 20, 30), sketch_at(50, 20, 30),
                                  sketch_at(50, 40, 2), sketch_at(10, 40, 2)};
    sketch_polyline(slanted, 4);
    sketch_paint((helve_paint){.color = GREEN, .size_px = 4});
    sketch_rect((helve_rect){0, 0, 30, 12}, 4);
    sketch_quad(slanted, 0);
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_point(sketch_at(6, 6, 1));
    const helve_flat_data flat = flatten(data);
    assert_vec3_near(sample(&flat, 6, 6), helve_v3(255, 0, 0), 0.01);
    assert_vec3_near(sample(&flat, 20, 6), helve_v3(0, 255, 0), 0.01);
    assert_vec3_near(sample(&flat, 30, 21), helve_v3(255, 0, 0), 0.01);
}

TEST(a_floor_that_passes_the_camera_is_cut) {
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = RED});
    sketch_quad((const helve_vec3[]){{-50, -1, -6}, {50, -1, -6}, {50, -1, 9}, {-50, -1, 9}}, 0);
    const helve_flat_data flat = flatten(data);
    assert_vec3_near(sample(&flat, 5, 46), helve_v3(255, 0, 0), 0.01);
    assert_vec3_near(sample(&flat, 30, 27), helve_v3(0, 0, 0), 0);
}

TEST(batches_part_textures_and_text_and_cover_every_index) {
    const helve_draw_data *data = sketch_begin((sketch_view){.display_scale = 2});
    sketch_paint((helve_paint){.color = RED, .size_px = 4});
    sketch_point(sketch_at(9, 9, 9));
    sketch_quad((const helve_vec3[]){{0, 0, -5}, {1, 0, -5}, {1, 1, -5}, {0, 1, -5}}, 42);
    const helve_text_quad quad = {{0, 0, -20}, 0, GREEN, 1, 3, 4, 2, 8, 2, 4, 2};
    const helve_text_data text = {sizeof text, {NULL, &quad}, {0, 1}, 16, 8, NULL, 1};
    helve_flat_data flat;
    assert_int_equal(helve_flatten(flattener, data, &text, &flat), HELVE_OK);
    assert_int_equal(flat.batch_count, 3);
    uint32_t next = 0;
    for (uint32_t i = 0; i < 3; next += flat.batches[i++].index_count) {
        assert_int_equal(flat.batches[i].first_index, next);
        assert_int_equal(flat.batches[i].texture, i == 1 ? 42 : 0);
        assert_int_equal(flat.batches[i].is_text, i == 2);
    }
    assert_int_equal(next, flat.index_count);
    const helve_flat_vertex *corner = &flat.vertices[flat.indices[flat.batches[2].first_index]];
    assert_vec2_near(helve_v2(corner->position_px[0], corner->position_px[1]), helve_v2(32.5, 25.5),
                     0);
    assert_vec2_near(helve_v2(corner->uv[0], corner->uv[1]), helve_v2(0.5, 0.25), 0);
}

TEST(an_arc_and_a_sector_cover_their_share_of_a_turn) {
    for (int eighths = 1; eighths <= 8; eighths++) {
        const double angle = eighths * HELVE_PI / 4;
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = eighths % 2});
        const double radius = sketch_at(52, 24, 9).x;
        sketch_paint((helve_paint){.color = RED, .size_px = 2});
        sketch_sector(sketch_at(32, 24, 9), helve_quat_identity(), radius, eighths / 8.0);
        const double sector = ink_of(data);
        assert_near(sector, angle * 200, angle * 2);
        const helve_flat_data flat = flatten(data);
        assert_near(sample(&flat, 45, 20).x, 255, 0.01);
        assert_near(sample(&flat, 45, 28).x, eighths == 8 ? 255 : 0, 0.01);
        sketch_arc(sketch_at(32, 24, 9), helve_quat_identity(), 1.1 * radius, eighths / 8.0);
        assert_near(ink_of(data) - sector, angle * 22 * 2 + (eighths < 8 ? HELVE_PI : 0), 1.5);
    }
}

TEST(a_circle_of_any_size_stays_on_its_curve_with_few_vertices) {
    for (int power = 2; power <= 11; power++) {
        const double radius_px = pow(3, power);
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        const helve_vec2 centre = {32 - radius_px * 0.6, 24 + radius_px * 0.8};
        sketch_paint((helve_paint){.color = RED, .size_px = 1});
        sketch_arc(sketch_at(centre.x, centre.y, 9), helve_quat_identity(), radius_px / 10, 1);
        const helve_flat_data flat = flatten(data);
        assert_in_range(flat.vertex_count, 6, 400);
        for (int x = 30; x < 34; x++) {
            const double y = centre.y - sqrt(pow(radius_px, 2) - pow(x - centre.x, 2));
            assert_near(sample(&flat, x, y).x, 255, 0.2 * 255);
        }
    }
}

TEST(cones_and_spheres_cover_their_outline_once_or_if_translucent_twice) {
    for (int i = 0; i < 26; i++) {
        const int twelfths = i / 2;
        const double tilt = twelfths * HELVE_PI / 12;
        const helve_paint paint = {.color = {1, 0, 0, i % 2 ? 0.5F : 1},
                                   .flags = i % 3 ? HELVE_PAINT_LIT : 0};
        const helve_quat rotation =
            helve_quat_between(helve_axis(2), helve_v3(sin(tilt), 0, cos(tilt)));
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        sketch_paint(paint);
        sketch_instance(SKETCH_CONE, sketch_at(32, 24, 9), rotation, i % 4 < 2 ? 2 : -2);
        /* An ellipse, and what the tangents from the apex add to it. */
        const double half = fabs(cos(tilt)) < sin(tilt) ? acos(fabs(cos(tilt)) / sin(tilt)) : 0;
        const double cone = 400 * (fabs(cos(tilt)) * (HELVE_PI - half) + sin(tilt) * sin(half));
        assert_near(ink_of(data), cone,
                    0.1 * 2 * HELVE_PI * 20); /* a tenth of a pixel all around */
        sketch_begin((sketch_view){0});
        sketch_paint(paint);
        sketch_instance(SKETCH_SPHERE, sketch_at(32, 24, 9), rotation, 3);
        assert_near(ink_of(data), HELVE_PI * 24 * 24 / 8, 3);
    }
}

/* Each pair of faces adds its area, times the cosine of its slant, to the outline's. */
TEST(a_box_covers_its_outline_once_from_any_side) {
    random_source random = {4};
    for (int i = 0; i < 60; i++) {
        const helve_quat rotation =
            i < 12 ? helve_quat_between(helve_axis(i % 3), helve_v3(i / 3 % 2, 0, i < 6 ? 1 : -1))
                   : random_rotation(&random);
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        sketch_paint((helve_paint){.color = RED, .flags = i % 3 ? HELVE_PAINT_LIT : 0});
        const helve_instance_record *box =
            sketch_instance(SKETCH_BOX, sketch_at(32, 24, 9), rotation, i % 2 ? 1 : -1);
        double outline = 0;
        double tolerance = 1;
        for (int axis = 0; axis < 3; axis++) {
            const double area = 400 * fabsf(box->axes[axis][2]);
            outline += area;
            tolerance += area > 0.01 && area < 20 ? 10 : 0; /* thinner than its fringe */
        }
        assert_near(ink_of(data), outline, tolerance);
    }
}

TEST(an_edge_lies_behind_its_line_or_point_and_is_wider) {
    helve_draw_data *data = sketch_begin((sketch_view){0});
    data->edge_color = GREEN;
    data->edge_px = 2;
    sketch_paint((helve_paint){.color = RED, .size_px = 4, .flags = HELVE_PAINT_EDGED});
    sketch_line(sketch_at(10, 10, 5), sketch_at(30, 10, 5));
    sketch_line(sketch_at(30, 10, 5), sketch_at(30, 30, 5));
    sketch_point(sketch_at(50, 10, 5));
    const helve_flat_data flat = flatten(data);
    for (int x = 20; x <= 50; x += 30) {
        assert_vec3_near(sample(&flat, x, 11), helve_v3(255, 0, 0), 0.01);
        assert_vec3_near(sample(&flat, x, 13), helve_v3(0, 0.9 * 255, 0), 1);
        assert_vec3_near(sample(&flat, x, 15), helve_v3(0, 0, 0), 0);
    }
    assert_vec3_near(sample(&flat, 27, 10), helve_v3(255, 0, 0), 0.01);
    assert_vec3_near(sample(&flat, 30, 13), helve_v3(255, 0, 0), 0.01);
}

TEST(an_edge_follows_the_view_s_colour_and_width_while_its_paint_stays) {
    for (int i = 0; i < 3; i++) {
        helve_draw_data *data = sketch_begin((sketch_view){0});
        data->edge_color = i == 0 ? GREEN : (helve_color){0, 0, 1, 1};
        data->edge_px = i < 2 ? 2 : 4;
        sketch_paint((helve_paint){.color = RED, .size_px = 4, .flags = HELVE_PAINT_EDGED});
        sketch_line(sketch_at(10, 10, 5), sketch_at(30, 10, 5));
        const helve_flat_data flat = flatten(data);
        assert_vec3_near(sample(&flat, 20, 11 + data->edge_px),
                         helve_mul(helve_axis(i == 0 ? 1 : 2), 0.9 * 255), 1);
    }
}

TEST(a_path_may_repeat_a_point_or_turn_back_at_any_of_its_joints) {
    for (int round = 0; round < 20; round++) {
        const int joint = 1 + round / 2;
        const bool turns_back = round % 2 == 1;
        const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
        helve_vec3 points[12];
        for (int i = 0; i < 12; i++) {
            const int steps = i <= joint ? i : turns_back ? 2 * joint - i : i - 1;
            points[i] = sketch_at(32 + 2 * steps, 24, 5);
        }
        sketch_paint((helve_paint){.color = RED, .size_px = 3});
        sketch_polyline(points, 12);
        const double ends = HELVE_PI * 1.5 * 1.5;
        assert_near(ink_of(data), turns_back ? 22 * 3 + 2 * ends : 20 * 3 + ends, 1);
    }
}

TEST(every_srgb_code_comes_back_from_its_colour) {
    for (uint32_t code = 0; code < 256; code++) {
        const helve_draw_data *data = sketch_begin((sketch_view){0});
        sketch_paint((helve_paint){.color = helve_color_from_srgb(code * 0x10101)});
        sketch_rect((helve_rect){10, 10, 20, 20}, 5);
        const helve_flat_data flat = flatten(data);
        assert_vec3_near(sample(&flat, 20, 15), helve_v3(code, code, code), 1e-6);
    }
}

TEST(a_record_that_names_what_is_missing_is_refused) {
    for (int kind = 0; kind < 6; kind++) {
        helve_draw_data *data = sketch_begin((sketch_view){0});
        const helve_vec3 at = sketch_at(32, 24, 5);
        sketch_paint((helve_paint){.color = RED, .size_px = 4});
        if (kind == 0) {
            sketch_point(at);
        } else if (kind == 1) {
            sketch_line(at, at);
        } else if (kind < 4) {
            sketch_rect((helve_rect){10, 10, 20, 20}, 5);
        } else {
            sketch_sphere(at, 1);
        }
        data->layers[HELVE_LAYER_FOREGROUND].vertex_count -= kind == 3;
        data->mesh_count = kind == 5 ? SKETCH_SPHERE : data->mesh_count;
        data->paint_count = kind == 3 || kind == 5;
        helve_flat_data flat;
        assert_int_equal(helve_flatten(flattener, data, NULL, &flat), HELVE_ERROR_INVALID_ARGUMENT);
        assert_int_equal(flat.index_count, 0);
    }
}

/* Besides the random sketch, forms of every size, some of them collapsed, in any paint. */
static const helve_draw_data *sketch_anything(random_source *random) {
    const helve_draw_data *data = sketch_at_random(random);
    for (uint32_t mesh = 0; mesh < SKETCH_MESH_COUNT; mesh++) {
        const double reach = pow(10, random_between(random, -1, 1) * (mesh % 2 ? 30 : 3));
        sketch_layer((helve_layer)random_below(random, HELVE_LAYER_COUNT));
        sketch_paint((helve_paint){{0, 1, 0, random_chance(random, 0.5) ? 1 : 0.5F},
                                   (float)random_below(random, 9),
                                   (float)random_below(random, 2) * 3,
                                   0,
                                   (uint32_t)random_below(random, 8)});
        const uint32_t chosen = (uint32_t)random_below(random, SKETCH_MESH_COUNT);
        helve_instance_record *instance = sketch_instance(
            chosen, helve_add(random_point(random, reach), helve_v3(0, 0, -reach)),
            random_chance(random, 0.3) ? helve_quat_identity() : random_rotation(random),
            reach * pow(10, random_between(random, -3, 0.5)));
        for (int i = 0; i < 3; i++) {
            const float squeeze = random_chance(random, 0.2) ? 1e-20F * (float)(mesh % 2) : 1;
            for (int j = 0; j < 3; j++) {
                instance->axes[i][j] *= squeeze;
            }
        }
        if (chosen == SKETCH_ARC || chosen == SKETCH_SECTOR) {
            instance->axes[2][0] = (float)pow(10, random_between(random, -6, 0));
        }
    }
    return data;
}

TEST(shapes_of_any_size_anywhere_give_finite_triangles_and_raise_no_exception) {
    random_source random = {1};
    for (int i = 0; i < 500; i++) {
        const helve_draw_data *data = sketch_anything(&random);
        feclearexcept(FE_ALL_EXCEPT);
        const helve_flat_data flat = flatten(data);
#ifdef FE_INVALID /* WebAssembly has none */
        assert_int_equal(fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW), 0);
#endif
        for (uint32_t j = 0; j < flat.index_count; j++) {
            const helve_flat_vertex *v = &flat.vertices[flat.indices[j]];
            assert_true(
                isfinite(helve_vec2_length(corner_of(&flat, j)) + v->color.r + v->buffer_depth));
        }
    }
}

TEST(running_out_of_memory_gives_nothing_and_a_steady_frame_allocates_nothing) {
    random_source random = {2};
    for (int i = 0; i < 20; i++) {
        const helve_draw_data *data = sketch_anything(&random);
        const double wanted = ink_of(data);
        helve_flattener_destroy(flattener);
        allocations_left = 1;
        flattener = helve_flattener_create(&(helve_allocator){rationed, &allocations_left});
        helve_flat_data flat;
        int failures = 0;
        for (; helve_flatten(flattener, data, NULL, &flat) != HELVE_OK; failures++) {
            assert_int_equal(flat.index_count, 0);
            allocations_left = 1;
        }
        assert_true(failures > 5);
        allocations_left = 0;
        assert_near(ink_of(data), wanted, 0);
        assert_null(helve_flattener_create(&(helve_allocator){rationed, &allocations_left}));
        allocations_left = INT32_MAX;
    }
}

TEST(a_line_that_leaves_the_view_towards_the_eye_does_not_cover_what_stands_on_it) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_paint((helve_paint){.color = GREEN, .size_px = 4});
    sketch_rect((helve_rect){20, 10, 10, 20}, 10);
    sketch_paint((helve_paint){.color = RED, .size_px = 4});
    sketch_line(sketch_at(-50, 20, 1), sketch_at(50, 20, 15));
    const helve_flat_data flat = flatten(data);
    assert_vec3_near(sample(&flat, 25, 20), helve_v3(0, 255, 0), 0.01);
    assert_vec3_near(sample(&flat, 10, 20), helve_v3(255, 0, 0), 0.01);
}

static helve_status show_gizmo(host *h, void *options) {
    helve_trs pose = helve_trs_identity();
    return helve_gizmo_trs(h->ctx, 1, &pose, options);
}

TEST(a_gizmo_takes_few_vertices) {
    for (int rotates = 0; rotates < 2; rotates++) {
        helve_gizmo_options options = {.struct_size = sizeof options,
                                       .modes = rotates ? HELVE_MODE_ROTATE : HELVE_MODE_TRANSLATE};
        host *h = host_open(eye_oblique(), show_gizmo, &options);
        assert_in_range(flatten(helve_get_draw_data(h->ctx, 0)).vertex_count, 100,
                        rotates ? 900 : 300);
        host_close(h);
    }
}

/* A cone that is cut from its edge takes hundreds more, and loses its antialiasing. */
TEST(a_gizmo_twice_as_large_takes_at_most_twice_as_many_from_any_side) {
    random_source random = {3};
    for (int i = 0; i < 30; i++) {
        host *h = host_open(eye_random(&random, helve_v3(0, 0, 0)), show_gizmo, NULL);
        h->view.style_scale = 2;
        host_frame(h);
        assert_in_range(flatten(helve_get_draw_data(h->ctx, 0)).vertex_count, 100, 600);
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_points_have_their_area_at_every_width_and_scale),
        cmocka_unit_test(a_translucent_circle_overlaps_itself_nowhere_and_dashes_cover_half_of_it),
        cmocka_unit_test(a_fill_fades_over_one_pixel_at_its_outline_and_has_no_seam_inside),
        cmocka_unit_test(an_opaque_solid_covers_its_silhouette_once_even_when_mirrored),
        cmocka_unit_test(nearer_shapes_outlines_and_later_layers_come_last),
        cmocka_unit_test(a_floor_that_passes_the_camera_is_cut),
        cmocka_unit_test(batches_part_textures_and_text_and_cover_every_index),
        cmocka_unit_test(an_arc_and_a_sector_cover_their_share_of_a_turn),
        cmocka_unit_test(a_circle_of_any_size_stays_on_its_curve_with_few_vertices),
        cmocka_unit_test(cones_and_spheres_cover_their_outline_once_or_if_translucent_twice),
        cmocka_unit_test(a_box_covers_its_outline_once_from_any_side),
        cmocka_unit_test(an_edge_lies_behind_its_line_or_point_and_is_wider),
        cmocka_unit_test(a_gizmo_takes_few_vertices),
        cmocka_unit_test(a_gizmo_twice_as_large_takes_at_most_twice_as_many_from_any_side),
        cmocka_unit_test(an_edge_follows_the_view_s_colour_and_width_while_its_paint_stays),
        cmocka_unit_test(a_path_may_repeat_a_point_or_turn_back_at_any_of_its_joints),
        cmocka_unit_test(every_srgb_code_comes_back_from_its_colour),
        cmocka_unit_test(a_record_that_names_what_is_missing_is_refused),
        cmocka_unit_test(shapes_of_any_size_anywhere_give_finite_triangles_and_raise_no_exception),
        cmocka_unit_test(running_out_of_memory_gives_nothing_and_a_steady_frame_allocates_nothing),
        cmocka_unit_test(
            a_line_that_leaves_the_view_towards_the_eye_does_not_cover_what_stands_on_it),
    };
    flattener = helve_flattener_create(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    helve_flattener_destroy(flattener);
    return failures;
}
