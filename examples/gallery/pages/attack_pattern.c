#include "attack_pattern.h"

#include "page.h"

#include <stdio.h>
#include <string.h>

#define DURATION_S 6
#define TOP_SPEED 10
#define MAX_BULLETS 12

static const helve_vec3 right = {1, 0, 0};
static const helve_vec3 up = {0, 1, 0};
static const helve_vec3 front = {0, 0, 1};

/* Each bullet has a streak, as long as it is fast. */
static void draw_bullets(helve_context *ctx, helve_vec3 muzzle, const attack_volley *volley,
                         double speed) {
    const double reach = volley->fan.radius * helve_clamp(speed / TOP_SPEED, 0, 1);
    for (int i = 0; i < (int)volley->bullets; i++) {
        const double angle_deg = volley->fan.angle_deg * ((i + 0.5) / volley->bullets - 0.5);
        const helve_quat turn = helve_quat_from_axis_angle(front, helve_radians(angle_deg));
        const helve_vec3 bullet = helve_add_scaled(muzzle, helve_rotate(turn, up), reach);
        helve_draw_line(ctx, helve_lerp(muzzle, bullet, 0.6), bullet);
        helve_draw_point(ctx, bullet, 5);
    }
}

static void edit_volley(helve_context *ctx, attack_volley *volley) {
    const helve_limits times = {.distance = helve_between(0, DURATION_S)};
    const helve_handle_options time = {
        .label = "Time", .limits = &times, .cap.draw = helve_square_cap, .size_px = 11};
    helve_distance_slider(ctx, helve_id_of("time"), helve_v3(0, 0, 0), right, &volley->time_s,
                          &time);

    const helve_vec3 muzzle = {volley->time_s, 0, 0};
    const helve_limits sizes = {.radius = helve_between(0.4, 2)};
    helve_arc(ctx, helve_id_of("fan"), muzzle, front, up, &volley->fan,
              &(helve_handle_options){.label = "Fan", .limits = &sizes, .symmetric = true});

    const helve_limits counts = {.value = helve_between(1, MAX_BULLETS)};
    helve_count_slider(ctx, helve_id_of("bullets"), helve_v3(volley->time_s, -0.3, 0),
                       helve_mul(right, 0.12), &volley->bullets,
                       &(helve_handle_options){.label = "Bullets", .limits = &counts});
}

helve_status edit_attack(helve_context *ctx, attack_pattern *pattern) {
    helve_push(ctx);
    helve_set_edged(ctx, true);
    helve_draw_line(ctx, helve_v3(0, 0, 0), helve_v3(DURATION_S, 0, 0));
    helve_set_edged(ctx, false);
    for (int i = 0; i < ATTACK_VOLLEYS; i++) {
        attack_volley *volley = &pattern->volleys[i];
        helve_push_id(ctx, (helve_id)i + 1);
        helve_set_color(ctx, helve_color_from_srgb(0xFF7A6B));
        edit_volley(ctx, volley);
        draw_bullets(ctx, helve_v3(volley->time_s, 0, 0), volley,
                     helve_evaluate_keys(pattern->speed, pattern->speed_count, volley->time_s));
        helve_pop(ctx);
    }
    const helve_curve_options axes = {
        .max = {DURATION_S, TOP_SPEED}, .time_label = "Time (s)", .value_label = "Speed (m/s)"};
    helve_set_color(ctx, helve_color_from_srgb(0x4DA3FF));
    helve_curve(ctx, helve_id_of("speed"), helve_v3(0, -2.1, 0), helve_v2(DURATION_S, 1.2),
                pattern->speed, &pattern->speed_count, ATTACK_MAX_KEYS, &axes);
    return helve_pop(ctx);
}

static attack_pattern boss = {
    .volleys = {{0.8, 3, {40, 1.4}}, {2.6, 5, {70, 1.3}}, {4.8, 9, {120, 1.1}}},
    .speed = {{0, 5, 0, 0, HELVE_TANGENT_CLAMPED, HELVE_TANGENT_CLAMPED},
              {3.6, 9, 0, 0, HELVE_TANGENT_CLAMPED, HELVE_TANGENT_CLAMPED},
              {6, 7, 0, 0, HELVE_TANGENT_CLAMPED, HELVE_TANGENT_CLAMPED}},
    .speed_count = 3};

/* A volley's time is edited as a distance, but is read in seconds. */
static void reword(void *user, const helve_readout_query *query, char *text, size_t capacity) {
    if (strcmp(query->label, "Time") == 0) {
        char number[128];
        helve_format_motion(user, number, sizeof number);
        snprintf(text, capacity, "Fire at %s s", number);
    }
}

static void open_page(helve_context *ctx) {
    helve_get_settings(ctx)->reword_readout = reword;
    helve_get_settings(ctx)->readout_user = ctx;
}

static void frame(helve_context *ctx) {
    edit_attack(ctx, &boss);
    helve_draw_menu(ctx);
}

const gallery_page attack_pattern_page = {
    .title = "An attack pattern editor",
    .caption =
        "Drag a volley along the timeline, open its fan, count its bullets, and set the speed.",
    .section = GALLERY_TOOLS,
    .order = 20,
    .camera = {.eye = {2.85, -0.45, 6.3}, .target = {2.85, -0.45, 0}, .orthographic = true},
    .no_ground = true,
    .picture = {{.action = GALLERY_DRAG, .at_world = {3.2, -0.3, 0}, .drag_px = {18, 0}}},
    .open = open_page,
    .frame = frame,
};
