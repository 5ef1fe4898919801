/* The orientation widget as a cube. Each face has nine cells: its own, and those that it gives to
 * its edges and corners. */
#include "gizmo/orientation.h"

#include <helve/draw.h>
#include <helve/input.h>
#include <helve/settings.h>

/* As a part of the widget's radius, which holds the corners. */
#define HALF_SIDE 0.6

/* As parts of half a side */
#define OWN_CELL 0.62
#define LETTER_SIZE 0.3

/* A face that appears thinner than the first part of its width is left out, and one thinner than
 * the second has no letter. */
#define EDGE_ON 0.01
#define LEGIBLE 0.25

/* The brightness of a face that is seen edge-on, and of the rim beside a face's own cell. */
#define SIDE_BRIGHTNESS 0.45
#define RIM_BRIGHTNESS 0.5

typedef struct face {
    uint32_t part;
    helve_vec3 sides[2]; /* the world's directions that lie in it */
    helve_vec3 middle;   /* these are on the screen */
    helve_vec3 halves[2];
    double facing;
} face;

static uint32_t part_toward(helve_vec3 side) {
    uint32_t part = 0;
    while (part + 1 < HV_SIDE_COUNT && !helve_is_zero(helve_sub(hv_side_of(part), side))) {
        part++;
    }
    return part;
}

static helve_vec3 lifted(helve_vec3 at, double height_px) {
    return helve_v3(at.x, at.y, at.z - height_px);
}

static void draw_cell(helve_context *ctx, const face *f, const int place[2], bool is_turning) {
    helve_vec3 side = hv_side_of(f->part);
    helve_vec3 middle = lifted(f->middle, 2);
    helve_vec3 halves[2];
    for (int i = 0; i < 2; i++) {
        side = helve_add_scaled(side, f->sides[i], place[i]);
        middle = helve_add_scaled(middle, f->halves[i], place[i] * (1 + OWN_CELL) / 2);
        halves[i] = helve_mul(f->halves[i], place[i] ? (1 - OWN_CELL) / 2 : OWN_CELL);
    }
    const bool is_lit = helve_set_part(ctx, part_toward(side)) & HELVE_HOVERED && !is_turning;
    helve_set_usage(ctx, is_lit ? HELVE_DRAW_AND_PICK : HELVE_PICK_ONLY);
    helve_set_color(ctx, helve_get_style(ctx)->highlight_color);
    helve_draw_rectangle(ctx, middle, halves[0], halves[1], HELVE_SOLID);
}

/* It lies in the face, as nearly upright as that allows. */
static void draw_name(helve_context *ctx, const face *f) {
    const int upright = fabs(f->halves[1].y) * hypot(f->halves[0].x, f->halves[0].y) >
                        fabs(f->halves[0].y) * hypot(f->halves[1].x, f->halves[1].y);
    const helve_vec3 down =
        helve_mul(f->halves[upright], copysign(LETTER_SIZE, f->halves[upright].y));
    const helve_vec3 across = f->halves[1 - upright];
    const helve_vec3 right =
        helve_mul(across, copysign(LETTER_SIZE, across.x * down.y - across.y * down.x));
    helve_vec3 at = lifted(f->middle, 8);
    if (f->part >= 3) {
        helve_draw_line(ctx, helve_add_scaled(at, right, -1.45),
                        helve_add_scaled(at, right, -0.65));
        at = helve_add_scaled(at, right, 0.6);
    }
    hv_draw_letter(ctx, f->part % 3, at, right, down);
}

static void draw_face(helve_context *ctx, const face *f, bool is_turning) {
    const helve_style *style = helve_get_style(ctx);
    const helve_color color =
        hv_shade(helve_get_status(ctx) & HELVE_DISABLED ? style->disabled_color
                                                        : style->axis_colors[f->part % 3],
                 SIDE_BRIGHTNESS + (1 - SIDE_BRIGHTNESS) * f->facing);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_color(ctx, hv_shade(color, RIM_BRIGHTNESS));
    helve_draw_rectangle(ctx, f->middle, f->halves[0], f->halves[1], HELVE_SOLID);
    helve_set_color(ctx, color);
    helve_draw_rectangle(ctx, lifted(f->middle, 1), helve_mul(f->halves[0], OWN_CELL),
                         helve_mul(f->halves[1], OWN_CELL), HELVE_SOLID);
    helve_set_color(ctx, style->cap_edge_color);
    helve_set_line_width(ctx, style->cap_edge_px);
    helve_draw_rectangle(ctx, lifted(f->middle, 8), f->halves[0], f->halves[1], HELVE_WIRE);
    if (f->facing > LEGIBLE) {
        helve_set_line_width(ctx, style->line_width_px);
        draw_name(ctx, f);
    }
    for (int i = 0; i < 9; i++) {
        draw_cell(ctx, f, (const int[]){i % 3 - 1, i / 3 - 1}, is_turning);
    }
}

static void draw_cube(helve_context *ctx, const hv_compass *compass) {
    const double half_px = HALF_SIDE * compass->radius_px;
    const bool is_turning = compass->orbits && helve_get_status(ctx) & HELVE_HOT &&
                            helve_get_gesture(ctx).phase == HELVE_PHASE_DRAGGING;
    for (uint32_t part = 0; part < 6; part++) {
        const helve_vec3 normal = hv_as_seen(compass, hv_side_of(part));
        face f = {.part = part,
                  .middle = helve_add_scaled(compass->centre, normal, half_px),
                  .facing = -normal.z};
        for (uint32_t i = 0; i < 2; i++) {
            f.sides[i] = hv_side_of((part + i + 1) % 3);
            f.halves[i] = helve_mul(hv_as_seen(compass, f.sides[i]), half_px);
            f.halves[i].z = 0; /* the faces that are seen never overlap */
        }
        f.middle.z = 0;
        if (f.facing > EDGE_ON) {
            draw_face(ctx, &f, is_turning);
        }
    }
}

helve_status helve_orientation_cube(helve_context *ctx, helve_id id, helve_vec3 *side,
                                    const helve_orientation_options *options) {
    return hv_run_compass(ctx, id, side, options, draw_cube);
}
