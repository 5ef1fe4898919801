#include "support/stage.h"

#define SWING_STEP_DEG 30
#define MAX_PARTS 32

/* Puts the world where an orthographic eye sees it, for the screen layer. */
static helve_mat4 to_pixels(const eye *e) {
    const helve_vec3 origin = {0, 0, 0};
    const helve_vec2 origin_px = eye_project(e, origin);
    helve_vec3 axes[3];
    for (int i = 0; i < 3; i++) {
        axes[i] = helve_mul(helve_v3(helve_component(e->right, i), -helve_component(e->up, i),
                                     helve_component(e->forward, i)),
                            1 / eye_pixel(e, origin));
    }
    return helve_mat4_from_columns(axes[0], axes[1], axes[2],
                                   helve_v3(origin_px.x, origin_px.y, 0));
}

static helve_status show(host *h, void *user) {
    stage *s = user;
    helve_set_layer(h->ctx, s->layer);
    if (s->layer == HELVE_LAYER_SCREEN) {
        const helve_mat4 pixels = to_pixels(&s->eye);
        helve_set_matrix(h->ctx, &pixels);
    }
    helve_apply_matrix(h->ctx, &s->scope);
    return s->handle(h->ctx, s->value, &s->options);
}

static void open_with(stage *s, eye e, helve_mat4 scope, helve_layer layer, stage_fn *handle,
                      void *value) {
    *s = (stage){.eye = e, .scope = scope, .layer = layer, .handle = handle, .value = value};
    s->options.limits = &s->limits;
    s->host = host_open(e, show, s);
}

void stage_open(stage *s, int index, stage_fn *handle, void *value) {
    const helve_quat turn = helve_quat_from_axis_angle(helve_v3(1, 2, -1), 0.25);
    const helve_trs poses[STAGE_COUNT / 2] = {helve_trs_identity(),
                                              {{0.3, -0.2, 0.1}, turn, {1, 1, 1}},
                                              {{-0.2, 0.1, 0.3}, turn, {1.3, 0.8, 1.1}},
                                              {{0.1, 0.2, -0.3}, turn, {-1.1, 1.1, 1.1}},
                                              {{0.2, 0.1, 0.1}, turn, {1.2, 0.9, -1.1}}};
    const bool last_pair = index >= STAGE_COUNT - 2;
    helve_mat4 shear = helve_mat4_identity();
    shear.m[4] = last_pair ? 0.3 : 0;
    const helve_mat4 pose = helve_mat4_from_trs(&poses[index / 2]);
    const helve_layer layer = !last_pair  ? HELVE_LAYER_FOREGROUND
                              : index % 2 ? HELVE_LAYER_SCREEN
                                          : HELVE_LAYER_WORLD;
    eye e = last_pair ? eye_at(helve_v3(5, 4, -8), helve_v3(0, 0, 0)) : eye_oblique();
    e.ortho_height = index % 2 ? 9 : 0;
    open_with(s, e, helve_mat4_multiply(&pose, &shear), layer, handle, value);
}

void stage_open_from(stage *s, eye e, stage_fn *handle, void *value) {
    open_with(s, e, helve_mat4_identity(), HELVE_LAYER_FOREGROUND, handle, value);
}

void stage_close(stage *s) {
    assert_true(host_draw_data_is_sound(s->host));
    host_close(s->host);
}

helve_vec2 stage_px(const stage *s, helve_vec3 point) {
    return eye_project(&s->eye, helve_transform_point(&s->scope, point));
}

helve_vec3 stage_from_world(const stage *s, helve_vec3 vector_world) {
    helve_mat4 inverse = helve_mat4_identity();
    assert_true(helve_mat4_invert(&s->scope, &inverse));
    return helve_transform_vector(&inverse, vector_world);
}

void stage_press(stage *s, uint32_t part, helve_vec2 at_px) {
    host_frame(s->host);
    assert_int_equal(host_hover(s->host, at_px), part);
    assert_true(host_press(s->host, at_px));
}

void stage_drag(stage *s, uint32_t part, helve_vec3 from, helve_vec3 to) {
    stage_press(s, part, stage_px(s, from));
    host_move(s->host, stage_px(s, to));
    host_release(s->host);
}

void stage_swing(stage *s, uint32_t part, helve_vec3 centre, helve_vec3 axis, helve_vec3 spoke,
                 double angle_deg) {
    const int steps = (int)ceil(fabs(angle_deg) / SWING_STEP_DEG);
    stage_press(s, part, stage_px(s, helve_add(centre, spoke)));
    for (int i = 1; i <= steps; i++) {
        const helve_vec3 out = spun(spoke, axis, angle_deg * i / steps);
        host_move(s->host, stage_px(s, helve_add(centre, out)));
    }
    host_release(s->host);
}

void stage_type(stage *s, uint32_t part, const char *text) {
    host_frame(s->host);
    stage_press(s, part, host_find_part(s->host, part));
    host_type(s->host, text);
    host_command(s->host, HELVE_COMMAND_CONFIRM);
    host_release(s->host);
}

uint32_t stage_parts(stage *s) {
    helve_hit hits[MAX_PARTS];
    host_frame(s->host);
    const size_t count = helve_list_parts(s->host->ctx, 0, hits, MAX_PARTS);
    uint32_t parts = 0;
    for (size_t i = 0; i < count && i < MAX_PARTS; i++) {
        parts |= 1U << hits[i].part;
    }
    return parts;
}

helve_vec3 spun(helve_vec3 v, helve_vec3 axis, double angle_deg) {
    const double cosine = cos(helve_radians(angle_deg));
    const helve_vec3 flat =
        helve_add_scaled(helve_mul(v, cosine), helve_cross(axis, v), sin(helve_radians(angle_deg)));
    return helve_add_scaled(flat, axis, helve_dot(axis, v) * (1 - cosine));
}
