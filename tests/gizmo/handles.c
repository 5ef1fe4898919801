/* Which handles the gizmo shows, where they are, and how they look. */
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

static const helve_vec3 origin = {0, 0, 0};
static const helve_vec2 on_x = {480, 300};

/* The grabbable handles, as bits. */
static uint32_t shown(const rig *r) {
    helve_hit hits[HELVE_GIZMO_HANDLE_COUNT];
    const size_t count = helve_list_parts(r->host->ctx, 0, hits, HELVE_GIZMO_HANDLE_COUNT);
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        bits |= 1U << hits[i].part;
    }
    return bits;
}

static uint32_t handles_from(uint32_t first, uint32_t last) {
    return (2U << last) - (1U << first);
}

/* The handle under a point that is given in pixels from the origin. */
static uint32_t hover_at(rig *r, helve_vec3 point_px) {
    return host_hover(r->host,
                      eye_project(&r->eye, helve_mul(point_px, eye_pixel(&r->eye, origin))));
}

static bool has_color(const rig *r, helve_color color) {
    const helve_draw_data *data = helve_get_draw_data(r->host->ctx, 0);
    const helve_draw_list *list = host_layer(r->host, HELVE_LAYER_FOREGROUND);
    bool found = false;
    for (uint32_t i = 0; i < list->instance_count; i++) {
        found |= memcmp(&data->paints[list->instances[i].paint].color, &color, sizeof color) == 0;
    }
    return found;
}

TEST(every_combination_of_modes_shows_all_its_handles_and_each_can_be_grabbed) {
    for (uint32_t modes = 1; modes <= HELVE_MODE_ALL; modes++) {
        rig r;
        rig_open(&r, eye_oblique(), modes);
        const uint32_t wanted =
            (modes & HELVE_MODE_TRANSLATE ? handles_from(HELVE_TRANSLATE_X, HELVE_TRANSLATE_VIEW)
                                          : 0) |
            (modes & HELVE_MODE_ROTATE ? handles_from(HELVE_ROTATE_X, HELVE_ROTATE_FREE) : 0) |
            (modes & HELVE_MODE_SCALE ? handles_from(HELVE_SCALE_X, HELVE_SCALE_UNIFORM) : 0);
        assert_int_equal(shown(&r), wanted);
        for (uint32_t handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
            if (wanted >> handle & 1U) {
                const helve_vec2 at = host_find_part(r.host, handle);
                assert_int_equal(host_hover(r.host, at), handle);
                assert_true(host_press(r.host, at));
                host_move(r.host, helve_vec2_add(at, helve_v2(9, 4)));
                assert_int_equal(helve_get_hovered(r.host->ctx)->part, handle);
                assert_false(helve_get_motion(r.host->ctx)->at_start);
                host_command(r.host, HELVE_COMMAND_CANCEL);
                host_release(r.host);
            }
        }
        rig_close(&r);
    }
}

TEST(handles_have_the_names_that_scripts_use) {
    assert_string_equal(helve_gizmo_handle_name(HELVE_TRANSLATE_XZ), "translate.xz");
    assert_string_equal(helve_gizmo_handle_name(HELVE_ROTATE_FREE), "rotate.free");
    assert_string_equal(helve_gizmo_handle_name(HELVE_SCALE_UNIFORM), "scale.uniform");
    assert_null(helve_gizmo_handle_name(HELVE_GIZMO_HANDLE_COUNT));
}

TEST(the_centre_wins_over_axes_and_rings_over_the_trackball) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    assert_int_equal(hover_at(&r, helve_v3(13, 0, 0)), HELVE_TRANSLATE_VIEW);
    assert_int_equal(hover_at(&r, helve_v3(20, 0, 0)), HELVE_TRANSLATE_X);
    r.options.modes = HELVE_MODE_SCALE;
    assert_int_equal(hover_at(&r, helve_v3(0, 13, 0)), HELVE_SCALE_UNIFORM);
    assert_int_equal(hover_at(&r, helve_v3(0, 20, 0)), HELVE_SCALE_Y);
    r.options.modes = HELVE_MODE_ROTATE;
    assert_int_equal(hover_at(&r, helve_v3(52, 52, 0)), HELVE_ROTATE_Z);
    assert_int_equal(hover_at(&r, helve_v3(40, 40, 0)), HELVE_ROTATE_FREE);
    rig_close(&r);
}

TEST(plane_squares_stay_within_60_px_along_each_axis) {
    for (uint32_t modes = 1; modes <= HELVE_MODE_ALL; modes++) {
        rig r;
        rig_open(&r, eye_flat(), modes);
        helve_get_style(r.host->ctx)->pick_radius_px = 0;
        for (int along = 0; along < 70; along += 2) {
            const uint32_t handle = hover_at(&r, helve_v3(60, along, 0));
            assert_true(handle != HELVE_TRANSLATE_XY && handle != HELVE_SCALE_XY);
        }
        rig_close(&r);
    }
}

TEST(its_size_is_constant_at_any_distance_and_anywhere_in_the_view) {
    eye eyes[] = {eye_at(helve_v3(0, 0, 0.01), origin), eye_at(helve_v3(0, 0, 1e6), origin),
                  eye_at(helve_v3(3, -2, 10), helve_v3(3, -2, 0)), eye_flat()};
    for (size_t i = 0; i < sizeof eyes / sizeof *eyes; i++) {
        rig r;
        rig_open(&r, eyes[i], HELVE_MODE_TRANSLATE);
        assert_int_equal(hover_at(&r, helve_v3(107.9, 0, 0)), HELVE_TRANSLATE_X);
        assert_int_equal(hover_at(&r, helve_v3(108.1, 0, 0)), HELVE_NO_PART);
        assert_int_equal(hover_at(&r, helve_v3(65, -7.9, 0)), HELVE_TRANSLATE_X);
        assert_int_equal(hover_at(&r, helve_v3(65, -8.1, 0)), HELVE_NO_PART);
        r.options.modes = HELVE_MODE_SCALE;
        assert_int_equal(hover_at(&r, helve_v3(0, 106, 0)), HELVE_SCALE_Y);
        assert_int_equal(hover_at(&r, helve_v3(0, 111, 0)), HELVE_NO_PART);
        r.options.modes = HELVE_MODE_ROTATE;
        assert_int_equal(hover_at(&r, helve_v3(80 * sqrt(0.5), 80 * sqrt(0.5), 0)), HELVE_ROTATE_Z);
        assert_near(helve_get_hovered(r.host->ctx)->distance_px, 0, 0);
        rig_close(&r);
    }
}

/* The direction in which a typed 1 along the gizmo's axis moves the first object. */
static helve_vec3 axis_of_gizmo(rig *r, int index) {
    const rig_object start = r->objects[0];
    const helve_vec3 before = rig_origin(r, 0);
    rig_type(r, (helve_gizmo_handle)(HELVE_TRANSLATE_X + index), "1");
    const helve_vec3 axis = helve_sub(rig_origin(r, 0), before);
    r->objects[0] = start;
    return axis;
}

TEST(each_space_gives_its_own_axes_without_the_targets_scale_or_mirror) {
    random_source source = {3};
    const helve_quat own = random_rotation(&source);
    const helve_quat parent = random_rotation(&source);
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
    r.objects[0].trs = (helve_trs){{1, 0, 0}, own, {-2, 0, 5}};
    r.objects[0].parent = helve_mat4_from_trs(&(helve_trs){{0, 1, 0}, parent, {3, 3, 3}});
    r.options.basis = random_rotation(&source);
    for (int i = 0; i < 3; i++) {
        const helve_vec3 seen[3] = {r.eye.right, r.eye.up, helve_mul(r.eye.forward, -1)};
        const helve_vec3 wanted[] = {helve_axis(i),
                                     helve_rotate(parent, helve_rotate(own, helve_axis(i))),
                                     helve_rotate(parent, helve_axis(i)), seen[i],
                                     helve_rotate(r.options.basis, helve_axis(i))};
        for (int space = HELVE_SPACE_WORLD; space <= HELVE_SPACE_CUSTOM; space++) {
            r.options.space = (helve_space)space;
            assert_vec3_near(axis_of_gizmo(&r, i), wanted[space], 1e-12);
        }
    }
    rig_close(&r);
}

TEST(a_sheared_mirrored_or_collapsed_matrix_still_gets_three_perpendicular_axes) {
    const helve_mat4 matrices[] = {
        helve_mat4_from_columns(helve_v3(2, 0, 0), helve_v3(1, 1, 0), helve_v3(0, 1, -3), origin),
        helve_mat4_from_columns(helve_v3(0, 2, 0), origin, helve_v3(1, 0, 1), origin),
        helve_mat4_from_columns(helve_v3(1, 1, 0), helve_v3(2, 2, 0), origin, origin),
        helve_mat4_from_columns(origin, origin, origin, origin)};
    for (size_t i = 0; i < sizeof matrices / sizeof *matrices; i++) {
        rig r;
        rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
        rig_use_matrix(&r, 0);
        r.objects[0].matrix = matrices[i];
        r.options.space = HELVE_SPACE_LOCAL;
        const helve_vec3 x = axis_of_gizmo(&r, 0);
        const helve_vec3 y = axis_of_gizmo(&r, 1);
        assert_near(helve_length(x), 1, 1e-12);
        assert_near(helve_length(y), 1, 1e-12);
        assert_near(helve_dot(x, y), 0, 1e-12);
        assert_vec3_near(axis_of_gizmo(&r, 2), helve_cross(x, y), 1e-12);
        rig_close(&r);
    }
}

TEST(axes_flip_toward_the_camera_on_request_and_stay_so_during_a_drag) {
    rig r;
    rig_open(&r, eye_at(helve_v3(-5, 4, 8), origin), HELVE_MODE_SCALE);
    assert_int_equal(hover_at(&r, helve_v3(-90, 0, 0)), HELVE_NO_PART);
    r.options.flip_axes = true;
    assert_int_equal(hover_at(&r, helve_v3(-90, 0, 0)), HELVE_SCALE_X);
    assert_true(host_press(r.host, r.host->pointer));
    rig_look(&r, eye_oblique());
    const helve_draw_list *list = host_layer(r.host, HELVE_LAYER_FOREGROUND);
    assert_true(list->instances[list->instance_count - 1].origin[0] + r.eye.position.x < 0);
    host_move(r.host, helve_vec2_add(r.host->pointer, helve_v2(-50, 0)));
    assert_true(r.objects[0].trs.scale.x > 1.2);
    rig_close(&r);
}

TEST(a_handle_has_its_own_flag_colour_pick_radius_and_offset) {
    const helve_color violet = {0.5F, 0, 1, 1};
    const helve_trs raised = {{20, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
    const helve_gizmo_override overrides[] = {
        {.struct_size = sizeof *overrides, .handle = HELVE_TRANSLATE_XY, .disabled = true},
        {.handle = HELVE_TRANSLATE_X, .has_color = true, .color = violet, .pick_radius_px = 20},
        {.handle = HELVE_TRANSLATE_Y, .offset = &raised}};
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    r.options.overrides = overrides;
    r.options.override_count = 3;
    assert_int_equal(hover_at(&r, helve_v3(36, 36, 0)), HELVE_NO_PART);
    assert_true(has_color(&r, violet));
    assert_int_equal(hover_at(&r, helve_v3(60, -19, 0)), HELVE_TRANSLATE_X);
    assert_int_equal(hover_at(&r, helve_v3(0, 127, 0)), HELVE_TRANSLATE_Y);
    assert_int_equal(hover_at(&r, helve_v3(0, 129, 0)), HELVE_NO_PART);
    rig_start(&r, HELVE_TRANSLATE_XY, on_x);
    assert_false(helve_is_dragging(r.host->ctx));
    rig_close(&r);
}

TEST(a_replacement_mesh_is_picked_by_its_bounds_or_on_request_by_its_triangles) {
    static const float wedge[] = {0, 0, 0, 1, -0.4F, 0, 1, 0, 0};
    for (int exactly = 0; exactly < 2; exactly++) {
        rig r;
        rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
        const helve_mesh mesh = helve_add_mesh(
            r.host->ctx,
            &(helve_mesh_options){.positions = wedge, .vertex_count = 3, .pick_exactly = exactly});
        const helve_gizmo_override override = {.handle = HELVE_TRANSLATE_X, .mesh = mesh};
        r.options.overrides = &override;
        r.options.override_count = 1;
        assert_int_equal(hover_at(&r, helve_v3(95, -35, 0)), HELVE_TRANSLATE_X);
        assert_int_equal(hover_at(&r, helve_v3(20, -38, 0)),
                         exactly ? HELVE_NO_PART : HELVE_TRANSLATE_X);
        assert_int_equal(hover_at(&r, helve_v3(95, -50, 0)), HELVE_NO_PART);
        rig_close(&r);
    }
}

TEST(a_replacement_ring_is_picked_along_the_circle_of_its_bounds) {
    static const float diamond[] = {0, 0.5F, 0, 0, 0, 0.5F, 0, -0.5F, 0, 0, 0, -0.5F};
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ROTATE);
    const helve_mesh mesh = helve_add_mesh(
        r.host->ctx, &(helve_mesh_options){.positions = diamond, .vertex_count = 4, .lines = true});
    const helve_gizmo_override override = {.handle = HELVE_ROTATE_Z, .mesh = mesh};
    r.options.overrides = &override;
    r.options.override_count = 1;
    assert_int_equal(hover_at(&r, helve_v3(28, 28, 0)), HELVE_ROTATE_Z);
    assert_int_equal(hover_at(&r, helve_v3(15, 15, 0)), HELVE_ROTATE_FREE);
    assert_int_equal(hover_at(&r, helve_v3(52, 52, 0)), HELVE_ROTATE_FREE);
    rig_close(&r);
}

TEST(the_hovered_or_dragged_handle_takes_the_highlight_colour) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    const helve_style *style = helve_get_style(r.host->ctx);
    assert_true(has_color(&r, style->axis_colors[0]) && !has_color(&r, style->highlight_color));
    host_move(r.host, on_x);
    assert_true(!has_color(&r, style->axis_colors[0]) && has_color(&r, style->highlight_color));
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(500, 500));
    assert_true(has_color(&r, style->highlight_color));
    host_release(r.host);
    assert_false(has_color(&r, style->highlight_color));
    rig_close(&r);
}

TEST(end_on_axes_and_edge_on_planes_fade_out_but_rings_never_do) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_ALL);
    const uint32_t faded = 1U << HELVE_TRANSLATE_Z | 1U << HELVE_TRANSLATE_YZ |
                           1U << HELVE_TRANSLATE_XZ | 1U << HELVE_SCALE_Z | 1U << HELVE_SCALE_YZ |
                           1U << HELVE_SCALE_XZ;
    assert_int_equal(shown(&r), handles_from(HELVE_TRANSLATE_X, HELVE_SCALE_UNIFORM) & ~faded);
    rig_close(&r);
}

TEST(the_far_half_of_a_ring_is_dimmed_and_loses_to_a_near_half) {
    /* From 30 degrees above, the far half of the Y ring passes 40 px above the centre, behind the
     * near half of the X ring. */
    eye e = eye_at(helve_v3(0, 5, 5 * sqrt(3)), origin);
    e.ortho_height = 6;
    rig r;
    rig_open(&r, e, HELVE_MODE_ROTATE);
    helve_color dimmed = helve_get_style(r.host->ctx)->axis_colors[1];
    dimmed.a = (float)helve_get_style(r.host->ctx)->far_ring_opacity;
    assert_true(has_color(&r, dimmed));
    assert_int_equal(host_hover(r.host, helve_v2(407, 260)), HELVE_ROTATE_X);
    assert_int_equal(host_hover(r.host, helve_v2(412, 260)), HELVE_ROTATE_Y);
    rig_close(&r);
}

static bool hides_everything(void *user, const helve_hidden_query *query) {
    (void)user, (void)query;
    return true;
}

TEST(it_is_drawn_in_the_foreground_and_the_scene_does_not_block_it) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_ALL);
    assert_int_equal(host_layer(r.host, HELVE_LAYER_WORLD)->instance_count +
                         host_layer(r.host, HELVE_LAYER_WORLD)->line_count,
                     0);
    assert_true(host_layer(r.host, HELVE_LAYER_FOREGROUND)->instance_count > 0);
    helve_get_settings(r.host->ctx)->is_hidden = hides_everything;
    assert_int_equal(hover_at(&r, helve_v3(125, 0, 0)), HELVE_TRANSLATE_X);
    rig_close(&r);
}

TEST(locked_axes_lose_their_handles) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
    r.options.locked_translation = 2;
    r.options.locked_rotation = 1 | 4;
    r.options.locked_scale = 7;
    host_settle(r.host);
    assert_int_equal(shown(&r), 1U << HELVE_TRANSLATE_X | 1U << HELVE_TRANSLATE_Z |
                                    1U << HELVE_TRANSLATE_XZ | 1U << HELVE_TRANSLATE_VIEW |
                                    1U << HELVE_ROTATE_Y);
    host_drag(r.host, helve_v2(400, 300), helve_v2(450, 200));
    assert_true(r.objects[0].trs.translation.x != 0 && r.objects[0].trs.translation.y == 0);
    rig_close(&r);
}

TEST(the_view_ring_has_no_far_half_in_a_corner_of_a_wide_view) {
    eye e = eye_at(helve_v3(-8, -5, 10), helve_v3(-8, -5, 0));
    e.angle_deg = 90;
    rig r;
    rig_open(&r, e, HELVE_MODE_ROTATE);
    helve_color dimmed = helve_get_style(r.host->ctx)->neutral_color;
    assert_true(has_color(&r, dimmed));
    dimmed.a = (float)helve_get_style(r.host->ctx)->far_ring_opacity;
    assert_false(has_color(&r, dimmed));
    rig_close(&r);
}

static bool has_dark_edge(const rig *r) {
    const helve_draw_data *data = helve_get_draw_data(r->host->ctx, 0);
    bool found = false;
    for (uint32_t i = 0; i < data->paint_count; i++) {
        const helve_color color = data->paints[i].color;
        found |= (color.r + color.g + color.b < 0.1 && color.a > 0.5) ||
                 data->paints[i].flags & HELVE_PAINT_EDGED;
    }
    return found;
}

TEST(pale_handles_have_a_dark_edge_for_light_backgrounds_unless_the_style_has_none) {
    for (uint32_t mode = 1; mode < HELVE_MODE_ALL; mode *= 2) {
        rig r;
        rig_open(&r, eye_oblique(), mode);
        assert_true(has_dark_edge(&r));
        helve_get_style(r.host->ctx)->cap_edge_px = 0;
        host_settle(r.host);
        assert_false(has_dark_edge(&r));
        rig_close(&r);
    }
}

TEST(a_green_handle_has_a_dark_edge_for_grass) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
    r.options.locked_translation = 2;
    r.options.overrides =
        (helve_gizmo_override[]){{.handle = HELVE_TRANSLATE_VIEW, .disabled = true},
                                 {.handle = HELVE_TRANSLATE_XZ, .disabled = true}};
    for (r.options.override_count = 1; r.options.override_count <= 2; r.options.override_count++) {
        host_settle(r.host);
        assert_int_equal(has_dark_edge(&r), r.options.override_count == 1);
    }
    rig_close(&r);
}

TEST(combined_modes_lie_in_bands_from_the_centre_outward) {
    static const struct {
        double px;
        uint32_t handle;
    } bands[] = {{0, HELVE_TRANSLATE_VIEW}, {6, HELVE_TRANSLATE_VIEW}, {12, HELVE_SCALE_UNIFORM},
                 {27, HELVE_TRANSLATE_XY},  {45, HELVE_TRANSLATE_XY},  {57, HELVE_ROTATE_Z},
                 {70, HELVE_ROTATE_VIEW},   {78, HELVE_SCALE_XY},      {84, HELVE_SCALE_XY},
                 {92, HELVE_NO_PART}};
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ALL);
    for (size_t i = 0; i < sizeof bands / sizeof *bands; i++) {
        assert_int_equal(hover_at(&r, helve_v3(bands[i].px, bands[i].px, 0)), bands[i].handle);
    }
    rig_close(&r);
}

TEST(a_corner_that_scales_in_a_plane_lies_beyond_the_rings_from_any_side) {
    random_source source = {1};
    for (int n = 0; n < 20; n++) {
        rig r;
        rig_open(&r, eye_at(helve_mul(random_direction(&source), 6), origin), HELVE_MODE_ALL);
        for (int axis = 0; axis < 3; axis++) {
            if (fabs(helve_component(r.eye.forward, axis)) > 0.4) {
                const helve_vec2 at = host_find_part(r.host, HELVE_SCALE_YZ + (uint32_t)axis);
                assert_near(hypot(at.x - 400, at.y - 300), 114, 12);
            }
        }
        rig_close(&r);
    }
}

/* Of the handles that are seen from some degrees above the XZ plane. */
static bool shows_from(rig *r, double degrees, uint32_t handle) {
    rig_look(r, eye_at(helve_v3(0, 10 * tan(helve_radians(degrees)), 10), origin));
    return shown(r) >> handle & 1U;
}

TEST(handles_fade_at_the_styles_angles_and_combined_planes_go_before_they_are_slivers) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    helve_style *style = helve_get_style(r.host->ctx);
    assert_true(shows_from(&r, 8.1, HELVE_TRANSLATE_XZ));
    assert_false(shows_from(&r, 7.9, HELVE_TRANSLATE_XZ));
    style->fade_start_deg = 40;
    style->fade_end_deg = 30;
    assert_false(shows_from(&r, 29.9, HELVE_TRANSLATE_XZ) ||
                 shows_from(&r, 29.9, HELVE_TRANSLATE_Z));
    assert_true(shows_from(&r, 39.9, HELVE_TRANSLATE_Z));
    r.options.modes = HELVE_MODE_ALL;
    assert_false(shows_from(&r, 39.9, HELVE_TRANSLATE_XZ) || shows_from(&r, 39.9, HELVE_SCALE_XZ));
    assert_true(shows_from(&r, 40.1, HELVE_TRANSLATE_XZ));
    r.options.modes = HELVE_MODE_TRANSLATE;
    style->fade_start_deg = style->fade_end_deg = 0;
    assert_true(shows_from(&r, 1, HELVE_TRANSLATE_XZ));
    rig_close(&r);
}

TEST(it_stands_on_the_world_pivot_and_takes_no_scale_mirror_or_shear_from_a_parent) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    r.objects[0].parent = helve_mat4_from_columns(helve_v3(3, 0, 0), helve_v3(2, -0.5, 0),
                                                  helve_v3(0, 1, 4), helve_v3(-4, 1.5, 0));
    r.objects[0].trs.translation = helve_v3(1, 1, 0); /* at (1, 1, 0) in the world */
    r.objects[0].trs.scale = helve_v3(-7, 0.1, 1);
    host_settle(r.host);
    assert_int_equal(hover_at(&r, helve_v3(100, 100, 0)), HELVE_TRANSLATE_VIEW);
    assert_int_equal(hover_at(&r, helve_v3(207.9, 100, 0)), HELVE_TRANSLATE_X);
    assert_int_equal(hover_at(&r, helve_v3(208.1, 100, 0)), HELVE_NO_PART);
    assert_int_equal(hover_at(&r, helve_v3(100, 207.9, 0)), HELVE_TRANSLATE_Y);
    assert_int_equal(hover_at(&r, helve_v3(100, 208.1, 0)), HELVE_NO_PART);
    rig_close(&r);
}

TEST(a_replacement_runs_along_a_scale_axis_and_is_centred_for_uniform_scale) {
    static const float rod[] = {0, 0, 0, 2, 0, 0};
    static const float cross[] = {-4, 0, 0, 4, 0, 0, 0, -4, 0, 0, 4, 0, 0, 0, -4, 0, 0, 4};
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_SCALE);
    helve_context *ctx = r.host->ctx;
    const helve_mesh_options long_axis = {.positions = rod, .vertex_count = 2, .lines = true};
    const helve_mesh_options wide_centre = {.positions = cross, .vertex_count = 6, .lines = true};
    const helve_gizmo_override overrides[] = {
        {.handle = HELVE_SCALE_Y, .mesh = helve_add_mesh(ctx, &long_axis)},
        {.handle = HELVE_SCALE_UNIFORM, .mesh = helve_add_mesh(ctx, &wide_centre)}};
    assert_int_equal(hover_at(&r, helve_v3(-30, -30, 0)), HELVE_NO_PART);
    r.options.overrides = overrides;
    r.options.override_count = 2;
    assert_int_equal(hover_at(&r, helve_v3(0, 207, 0)), HELVE_SCALE_Y);
    assert_int_equal(hover_at(&r, helve_v3(0, 209, 0)), HELVE_NO_PART);
    assert_int_equal(hover_at(&r, helve_v3(-30, -30, 0)), HELVE_SCALE_UNIFORM);
    assert_int_equal(hover_at(&r, helve_v3(30, -30, 0)), HELVE_SCALE_UNIFORM);
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_combination_of_modes_shows_all_its_handles_and_each_can_be_grabbed),
        cmocka_unit_test(handles_have_the_names_that_scripts_use),
        cmocka_unit_test(the_centre_wins_over_axes_and_rings_over_the_trackball),
        cmocka_unit_test(plane_squares_stay_within_60_px_along_each_axis),
        cmocka_unit_test(its_size_is_constant_at_any_distance_and_anywhere_in_the_view),
        cmocka_unit_test(each_space_gives_its_own_axes_without_the_targets_scale_or_mirror),
        cmocka_unit_test(
            a_sheared_mirrored_or_collapsed_matrix_still_gets_three_perpendicular_axes),
        cmocka_unit_test(axes_flip_toward_the_camera_on_request_and_stay_so_during_a_drag),
        cmocka_unit_test(a_handle_has_its_own_flag_colour_pick_radius_and_offset),
        cmocka_unit_test(a_replacement_mesh_is_picked_by_its_bounds_or_on_request_by_its_triangles),
        cmocka_unit_test(a_replacement_ring_is_picked_along_the_circle_of_its_bounds),
        cmocka_unit_test(the_hovered_or_dragged_handle_takes_the_highlight_colour),
        cmocka_unit_test(end_on_axes_and_edge_on_planes_fade_out_but_rings_never_do),
        cmocka_unit_test(the_far_half_of_a_ring_is_dimmed_and_loses_to_a_near_half),
        cmocka_unit_test(it_is_drawn_in_the_foreground_and_the_scene_does_not_block_it),
        cmocka_unit_test(locked_axes_lose_their_handles),
        cmocka_unit_test(the_view_ring_has_no_far_half_in_a_corner_of_a_wide_view),
        cmocka_unit_test(
            pale_handles_have_a_dark_edge_for_light_backgrounds_unless_the_style_has_none),
        cmocka_unit_test(a_green_handle_has_a_dark_edge_for_grass),
        cmocka_unit_test(a_corner_that_scales_in_a_plane_lies_beyond_the_rings_from_any_side),
        cmocka_unit_test(combined_modes_lie_in_bands_from_the_centre_outward),
        cmocka_unit_test(
            handles_fade_at_the_styles_angles_and_combined_planes_go_before_they_are_slivers),
        cmocka_unit_test(
            it_stands_on_the_world_pivot_and_takes_no_scale_mirror_or_shear_from_a_parent),
        cmocka_unit_test(a_replacement_runs_along_a_scale_axis_and_is_centred_for_uniform_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
