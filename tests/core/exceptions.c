/* Valid input raises no floating-point exception that a host would trap. Every number here is a
 * small whole one, so that things often coincide, lie edge-on, have no size or touch the camera. */
#include "support/any_handle.h"
#include "support/check.h"
#include "support/depot.h"

#include <fenv.h>
#include <helve/extent.h>
#include <helve/flatten.h>

#define CASES 2000
#define TRAPPED (FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW)

static random_source source;
static helve_flattener *flattener;

static double size(void) {
    return random_below(&source, 3);
}

static double number(void) {
    return random_chance(&source, 0.5) ? 0 : random_below(&source, 5) - 2;
}

static helve_vec3 point(void) {
    const double x = number();
    const double y = number();
    return helve_v3(x, y, number());
}

static helve_quat turn(void) {
    const helve_vec3 v = point();
    return helve_quat_normalize((helve_quat){v.x, v.y, v.z, number()});
}

static helve_trs pose(void) {
    helve_trs trs = {.translation = point(), .scale = {1, 1, 1}};
    trs.rotation = turn();
    trs.scale = random_chance(&source, 0.3) ? point() : trs.scale;
    return trs;
}

static helve_vec2 pixel(void) {
    const helve_vec3 v = helve_mul(point(), random_chance(&source, 0.5) ? 40 : 300);
    return helve_v2(400 + v.x, 300 + v.y);
}

static eye any_eye(void) {
    const int axis = random_below(&source, 3);
    const helve_vec3 back = helve_mul(helve_axis(axis), random_chance(&source, 0.5) ? 1 : -1);
    const helve_vec3 at = helve_add_scaled(point(), back, 2 * size());
    eye e = eye_rolled(at, helve_sub(at, back), helve_axis((axis + 1) % 3));
    e.angle_deg = 90;
    e.ortho_height = random_chance(&source, 0.4) ? 6 : 0;
    return e;
}

static void for_each_case(void (*run)(void)) {
    flattener = helve_flattener_create(NULL);
    for (uint64_t seed = 0; seed < random_cases(CASES); seed++) {
        source = (random_source){seed};
        feclearexcept(FE_ALL_EXCEPT);
        run();
        if (fetestexcept(TRAPPED)) {
            fail_msg("seed %d raises %#x", (int)seed, (unsigned)fetestexcept(TRAPPED));
        }
    }
    helve_flattener_destroy(flattener);
}

static void feed_something(host *h) {
    static const char *const texts[] = {"0", "-1", "1/0", "90", "1000", "1e-20"};
    const int what = random_below(&source, 8);
    if (what == 0) {
        host_hold(h, (uint32_t)random_below(&source, 64));
    } else if (what == 1) {
        host_type(h, texts[random_below(&source, 6)]);
    } else if (what == 2) {
        host_look(h, any_eye());
    } else if (what == 3) {
        host_command(h, (helve_command)random_below(&source, HELVE_COMMAND_FOCUS + 1));
    } else if (what == 4) {
        helve_feed(h->ctx, &(helve_input){.type = HELVE_INPUT_REST});
    } else {
        host_move(h, pixel());
    }
}

static void drag_by_ray(host *h, const helve_hit *part) {
    helve_input input = {.type = HELVE_INPUT_PRESS, .buttons = HELVE_BUTTON_PRIMARY};
    input.pointer = (helve_pointer){.kind = HELVE_POINTER_RAY, .ray.origin = point()};
    input.pointer.ray.direction = helve_sub(part->position_world, input.pointer.ray.origin);
    for (int i = 0; i < 4; i++) {
        helve_feed(h->ctx, &input);
        host_settle(h);
        input.type = i < 2 ? HELVE_INPUT_MOVE : HELVE_INPUT_RELEASE;
        input.pointer.ray.direction = point();
    }
}

static void offer_features(void *user, const helve_feature_query *query, helve_features *features) {
    (void)user, (void)query;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 p[6] = {point(), point(), point(), point(), point(), point()};
        helve_offer_segment(features, p[0], p[1]);
        helve_offer_circle(features, p[2], p[3], size());
        helve_offer_face(features, p + 1, 4);
        helve_offer_triangles(features, p, 2);
    }
}

static void offer_boxes(void *user, const helve_neighbour_query *query, helve_neighbours *boxes) {
    (void)user, (void)query;
    for (int i = 0; i < 3; i++) {
        const helve_bounds corner = helve_bounds_add_point(helve_bounds_empty(), point());
        helve_offer_box(boxes, helve_bounds_add_point(corner, point()));
    }
}

/* Drags a few parts, and makes of the result all that a renderer would. */
static void use(host *h) {
    helve_snap_to_features(h->ctx, random_chance(&source, 0.5) ? offer_features : NULL, NULL);
    helve_snap_to_neighbours(h->ctx, random_chance(&source, 0.5) ? offer_boxes : NULL, NULL);
    helve_get_settings(h->ctx)->snap_to_grid = random_chance(&source, 0.5);
    for (int round = 0; round < 2; round++) {
        host_move(h, pixel());
        helve_hit parts[32];
        const size_t count = helve_list_parts(h->ctx, 0, parts, 32);
        const helve_hit *part =
            &parts[random_below(&source, (int)helve_clamp((double)count, 1, 32))];
        if (count > 0 && random_chance(&source, 0.2)) {
            drag_by_ray(h, part);
        } else if (count > 0) {
            host_press(h, part->pointer_px);
            for (int i = 0; i < 3; i++) {
                feed_something(h);
            }
            host_release(h);
            feed_something(h);
        }
    }
    const helve_draw_data *data = helve_get_draw_data(h->ctx, 0);
    assert_int_equal(helve_flatten(flattener, data, NULL, &(helve_flat_data){0}), HELVE_OK);
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        helve_draw_data_get_extent(data, (helve_layer)layer, NULL, &(helve_extent){0});
    }
    host_take_error(h); /* such as a direction of no length */
}

static void run_scene(host_scene_fn *scene, void *user) {
    host *h = host_open(any_eye(), scene, user);
    helve_add_snap_tool(h->ctx);
    use(h);
    host_close(h);
}

/* Shapes */

static void draw_round(helve_context *ctx, int kind, const helve_vec3 p[4], helve_fill fill) {
    const double radius = size();
    if (kind == 0) {
        helve_draw_circle(ctx, p[0], p[1], radius, fill);
    } else if (kind == 1) {
        helve_draw_arc(ctx, p[0], p[1], p[2], number() * HELVE_PI, fill);
    } else if (kind == 2) {
        helve_draw_sphere(ctx, p[0], radius, fill);
    } else if (kind == 3) {
        helve_draw_cylinder(ctx, p[0], p[1], radius, fill);
    } else if (kind == 4) {
        helve_draw_cone(ctx, p[0], p[1], radius, fill);
    } else {
        helve_draw_capsule(ctx, p[0], p[1], radius, fill);
    }
}

static helve_status show_shapes(host *h, void *user) {
    const random_source input = source;
    source = *(const random_source *)user;
    helve_context *ctx = h->ctx;
    const helve_vec3 p[4] = {point(), point(), point(), point()};
    const helve_fill fill = (helve_fill)random_below(&source, 3);
    const int kind = random_below(&source, 12);
    helve_begin_control(ctx, 1, NULL);
    if (kind < 6) {
        draw_round(ctx, kind, p, fill);
    } else if (kind == 6) {
        helve_draw_bezier(ctx, p);
        helve_draw_polyline(ctx, p, 4, true);
        helve_draw_dotted_line(ctx, p[0], p[1], size());
    } else if (kind == 7) {
        helve_draw_arrow(ctx, p[0], p[1]);
        helve_draw_grid(ctx, p[0], p[1], p[2], 2);
    } else if (kind == 8) {
        helve_draw_rectangle(ctx, p[0], p[1], p[2], fill);
        helve_draw_polygon(ctx, p, 4, fill);
    } else if (kind == 9) {
        helve_draw_box(ctx, p[0], turn(), helve_v3(fabs(p[1].x), fabs(p[1].y), 1), fill);
    } else if (kind == 10) {
        helve_draw_frustum(ctx, p[0], turn(), HELVE_PI / 2, 1, fabs(p[1].x), 2, fill);
        helve_draw_point(ctx, p[2], size());
    } else {
        helve_draw_sprite(ctx, p[0], helve_v2(20 * size(), 20), 1, NULL);
        helve_draw_flat_sprite(ctx, p[0], p[1], p[2], 1, NULL);
        helve_draw_label(ctx, p[3], "a", NULL);
    }
    source = input;
    return helve_end_control(ctx);
}

static void run_shapes(void) {
    run_scene(show_shapes, &(random_source){random_bits(&source)});
}

/* Handles and the gizmo */

typedef struct shown {
    any_kind kind;
    any_value value;
    helve_vec3 at, axis;
    helve_mat4 scope;
    helve_handle_options options;
} shown;

static helve_status show_handle(host *h, void *user) {
    shown *s = user;
    helve_set_matrix(h->ctx, &s->scope);
    return any_handle(h->ctx, s->kind, s->at, s->axis, &s->value, &s->options);
}

static void run_handle(void) {
    shown s = {.kind = (any_kind)random_below(&source, KIND_COUNT)};
    const helve_trs scope = random_chance(&source, 0.5) ? pose() : helve_trs_identity();
    s.scope = helve_mat4_from_trs(&scope);
    s.value = any_starts[s.kind];
    for (size_t i = 0; s.kind < KEYFRAME && i < any_size(s.kind) / sizeof(double); i++) {
        ((double *)&s.value)[i] = size() * (s.kind == CONE || s.kind == ARC ? 45 : 1);
    }
    s.at = point();
    s.axis = helve_axis(1 + random_below(&source, 2));
    s.options.limits = random_chance(&source, 0.3) ? &any_limits[s.kind] : NULL;
    run_scene(show_handle, &s);
}

typedef struct posed {
    helve_trs objects[2];
    helve_mat4 matrix, parent;
    size_t count;
    helve_gizmo_options options;
    helve_bounds bounds[2];
    bool has_angles, has_box, has_cube;
    helve_vec3 angles;
    helve_euler_order order;
    helve_mat4 delta;
    helve_vec2 travel_px;
} posed;

static helve_status show_gizmo(host *h, void *user) {
    posed *p = user;
    helve_trs *first = &p->objects[0];
    const helve_target targets[] = {{.id = 1,
                                     .translation = &first->translation,
                                     .rotation = p->has_angles ? NULL : &first->rotation,
                                     .scale = &first->scale,
                                     .parent = &p->parent,
                                     .bounds = p->bounds[0],
                                     .euler = p->has_angles ? &p->angles : NULL,
                                     .euler_order = p->order},
                                    {.id = 2, .matrix = &p->matrix, .bounds = p->bounds[1]}};
    p->options.modes |= p->has_box ? helve_bounds_mode(h->ctx) : 0;
    (p->has_cube ? helve_orientation_cube : helve_orientation)(
        h->ctx, 2, NULL, &(helve_orientation_options){.travel_px = &p->travel_px});
    return helve_gizmo(h->ctx, 1, targets + (p->count == 0), p->count + (p->count == 0),
                       &p->options);
}

static void run_gizmo(void) {
    posed p = {.objects = {pose(), pose()}};
    const helve_trs parent = pose();
    p.parent = helve_mat4_from_trs(&parent);
    p.matrix = helve_mat4_from_trs(&p.objects[1]);
    p.count = (size_t)size();
    p.options.modes = (uint32_t)random_below(&source, 8);
    p.options.space = (helve_space)random_below(&source, 6);
    p.options.pivot = (helve_pivot)random_below(&source, 5);
    for (int i = 0; i < 2; i++) {
        p.bounds[i] = helve_bounds_add_point(p.bounds[i], point());
        p.bounds[i] = helve_bounds_add_point(p.bounds[i], point());
    }
    p.has_angles = random_chance(&source, 0.5);
    p.has_box = random_chance(&source, 0.4);
    p.has_cube = random_chance(&source, 0.2);
    p.angles = helve_mul(point(), 90);
    p.order = (helve_euler_order)random_below(&source, 6);
    p.options.delta = &p.delta;
    helve_limits limits = {.position.x = helve_at_most(number())};
    limits.size.y = helve_at_least(size());
    limits.scale.z = helve_at_most(size());
    p.options.limits = random_chance(&source, 0.3) ? &limits : NULL;
    run_scene(show_gizmo, &p);
}

/* Visualizers */

static void run_visualizer(void) {
    const double a = size();
    const double b = size();
    const helve_light_value light = {a, 45 * b * a / 2, 45 * b, .direction = point()};
    const helve_camera_value lens = {90 * (a > 0), b, a, b, size(), 3 * b};
    const helve_audio_value audio = {a, a + b};
    const helve_spline spline = {.closed = a > 1};
    const struct {
        const helve_visualizer *visualizer;
        const void *value;
        size_t size;
    } kinds[] = {{helve_point_light_visualizer(), &light, sizeof light},
                 {helve_spot_light_visualizer(), &light, sizeof light},
                 {helve_directional_light_visualizer(), &light, sizeof light},
                 {helve_camera_visualizer(), &lens, sizeof lens},
                 {helve_audio_visualizer(), &audio, sizeof audio},
                 {helve_spline_visualizer(), &spline, sizeof spline}};
    const int kind = random_below(&source, 6);
    depot *s = depot_open(any_eye());
    helve_visualizers_add(s->visualizers, "it", kinds[kind].visualizer);
    const helve_trs world = pose();
    depot_put(s, 1, "it", kinds[kind].value, kinds[kind].size)->world = helve_mat4_from_trs(&world);
    if (kinds[kind].value == &spline) {
        helve_spline_point points[3];
        for (uint32_t i = 0; i < 3; i++) {
            points[i] = (helve_spline_point){point(), point(), point(), .mode = (uint32_t)size()};
        }
        depot_put_items(s, 1, points, 3, sizeof *points);
        s->options.modes = HELVE_MODE_ALL;
        host_settle(s->h);
        helve_visualizers_select(s->visualizers, 0, &(helve_rect){0, 0, 400, 600}, false);
    }
    use(s->h);
    depot_close(s);
}

/* Geometry and cameras */

static void run_measures(const helve_camera *camera) {
    const helve_vec3 p[4] = {point(), point(), point(), point()};
    const helve_vec2 at = pixel();
    const double radius = size();
    helve_measure_polyline(camera, at, p, 4, true);
    helve_measure_bezier(camera, at, p);
    helve_measure_circle(camera, at, p[0], p[1], radius);
    helve_measure_arc(camera, at, p[0], p[1], p[2], number());
    helve_measure_disc(camera, at, p[0], p[1], radius);
    helve_measure_rectangle(camera, at, p[0], p[1], p[2]);
    helve_measure_box(camera, at, p[0], turn(), helve_v3(radius, 1, 0));
    helve_measure_cone(camera, at, p[0], p[1], radius);
    helve_measure_cylinder(camera, at, p[0], p[1], radius);
    helve_intersect_plane((helve_ray){p[0], p[1]}, p[2], p[3], &(helve_vec3){0});
    helve_closest_on_bezier(p, point(), NULL);
    helve_camera_project(camera, p[0], &(helve_vec2){0});
    helve_camera_project_direction(camera, p[0], p[1]);
    helve_quat_between(p[0], p[1]);
    helve_look_at(p[0], p[1], p[2]);
    helve_mat4 matrix = helve_mat4_from_columns(p[0], p[1], p[2], p[3]);
    helve_mat4_to_trs(&matrix);
    helve_mat4_invert(&matrix, &matrix);
}

static void run_geometry(void) {
    const eye e = any_eye();
    helve_view view = eye_view(&e);
    helve_camera camera;
    assert_int_equal(helve_camera_from_view(&view, &camera, NULL), HELVE_OK);
    run_measures(&camera);

    const helve_vec2 size_px = {400 * size(), 300};
    helve_orbit orbit = helve_orbit_default();
    helve_orbit_use_orthographic(&orbit, e.ortho_height > 0);
    helve_orbit_align(&orbit, point());
    helve_orbit_frame(&orbit, size_px, helve_bounds_add_point(helve_bounds_empty(), point()));
    helve_orbit_focus(&orbit, point());
    helve_orbit_look_at(&orbit, random_chance(&source, 0.5) ? orbit.eye : point());
    helve_orbit_turn(&orbit, pixel());
    helve_orbit_pan(&orbit, size_px, pixel());
    helve_orbit_zoom(&orbit, size_px, pixel(), size());
    helve_orbit_apply(&orbit, &view);
}

TEST(drawing_and_picking_shapes_raises_none) {
    for_each_case(run_shapes);
}

TEST(dragging_handles_raises_none) {
    for_each_case(run_handle);
}

TEST(dragging_the_gizmo_raises_none) {
    for_each_case(run_gizmo);
}

TEST(editing_with_stock_visualizers_raises_none) {
    for_each_case(run_visualizer);
}

TEST(measuring_and_orbiting_raises_none) {
    for_each_case(run_geometry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_and_picking_shapes_raises_none),
        cmocka_unit_test(dragging_handles_raises_none),
        cmocka_unit_test(dragging_the_gizmo_raises_none),
        cmocka_unit_test(editing_with_stock_visualizers_raises_none),
        cmocka_unit_test(measuring_and_orbiting_raises_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
