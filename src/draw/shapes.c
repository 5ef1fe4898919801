/* Shapes that are one instance of a stock mesh. */
#include "draw/records.h"
#include "draw/stock.h"

void hv_draw_stock(helve_context *ctx, helve_form shape, int level, const helve_vec3 axes[3],
                   helve_vec3 origin, helve_fill fill) {
    const hv_placement placed = hv_place_instance(ctx, axes, &origin);
    if (hv_check_placement(ctx, &placed)) {
        hv_store_stock(ctx, shape, level, &placed, fill, hv_scope_paint(ctx));
    }
}

/* Axes for a shape that is round about `axis`, which becomes its Z. */
static void round_axes(helve_vec3 axis, double radius, helve_vec3 axes[3]) {
    const helve_vec3 u = helve_perpendicular(axis);
    const helve_vec3 v =
        helve_is_zero(axis) ? helve_axis(1) : helve_cross(helve_normalize(axis), u);
    axes[0] = helve_mul(u, radius);
    axes[1] = helve_mul(v, radius);
    axes[2] = axis;
}

static int level_of_ends(const helve_context *ctx, helve_vec3 from, helve_vec3 to, double radius) {
    const int first = hv_detail_level(ctx, from, radius);
    const int second = hv_detail_level(ctx, to, radius);
    return first > second ? first : second;
}

static void draw_round(helve_context *ctx, helve_form shape, helve_vec3 origin, helve_vec3 axis,
                       double radius, helve_fill fill) {
    helve_vec3 axes[3];
    round_axes(axis, radius, axes);
    const int level = shape == HELVE_FORM_CYLINDER
                          ? level_of_ends(ctx, origin, helve_add(origin, axis), radius)
                          : hv_detail_level(ctx, origin, radius);
    hv_draw_stock(ctx, shape, level, axes, origin, fill);
}

/* Its three pieces share their axes and their level, so that they meet without a crack. */
void helve_draw_capsule(helve_context *ctx, helve_vec3 from, helve_vec3 to, double radius,
                        helve_fill fill) {
    if (!hv_check_shape(ctx, radius, fill) ||
        !hv_check_shape(ctx, helve_length(helve_sub(to, from)), fill)) {
        return;
    }
    const int level = level_of_ends(ctx, from, to, radius);
    helve_vec3 axes[3];
    round_axes(helve_sub(to, from), radius, axes);
    hv_draw_stock(ctx, HELVE_FORM_TUBE, level, axes, from, fill);
    axes[2] = helve_mul(helve_is_zero(axes[2]) ? helve_axis(2) : helve_normalize(axes[2]), radius);
    hv_draw_stock(ctx, HELVE_FORM_DOME, level, axes, to, fill);
    axes[2] = helve_mul(axes[2], -1);
    hv_draw_stock(ctx, HELVE_FORM_DOME, level, axes, from, fill);
}

void helve_draw_cylinder(helve_context *ctx, helve_vec3 from, helve_vec3 to, double radius,
                         helve_fill fill) {
    if (hv_check_shape(ctx, radius, fill)) {
        draw_round(ctx, HELVE_FORM_CYLINDER, from, helve_sub(to, from), radius, fill);
    }
}

void helve_draw_cone(helve_context *ctx, helve_vec3 base, helve_vec3 apex, double radius,
                     helve_fill fill) {
    if (hv_check_shape(ctx, radius, fill)) {
        draw_round(ctx, HELVE_FORM_CONE, base, helve_sub(apex, base), radius, fill);
    }
}

HV_SELDOM static void draft_sphere(helve_context *ctx, helve_vec3 centre, double radius,
                                   helve_fill fill) {
    if (hv_check_shape(ctx, radius, fill)) {
        const helve_vec3 axes[3] = {{radius, 0, 0}, {0, radius, 0}, {0, 0, radius}};
        hv_draw_stock(ctx, HELVE_FORM_SPHERE, hv_detail_level(ctx, centre, radius), axes, centre,
                      fill);
    }
}

/* Where nothing turns it, one instance is written straight; see hv_has_room. */
void helve_draw_sphere(helve_context *ctx, helve_vec3 centre, double radius, helve_fill fill) {
    if (ctx->known.own == HV_NO_PAINT || !hv_has_room(ctx, HV_INSTANCES) ||
        ctx->space.transformed || (unsigned)fill > HELVE_SOLID ||
        !(radius >= 0 && radius < HV_MAX_COORDINATE)) {
        draft_sphere(ctx, centre, radius, fill);
        return;
    }
    const uint32_t slot = *hv_stock_slot(ctx, HELVE_FORM_SPHERE, fill == HELVE_SOLID,
                                         hv_detail_level(ctx, centre, radius));
    if (slot == 0) {
        draft_sphere(ctx, centre, radius, fill);
        return;
    }
    const float r = (float)radius;
    const hv_placement placed = {
        {hv_wide_of(r, 0, 0, 0), hv_wide_of(0, r, 0, 0), hv_wide_of(0, 0, r, 0)},
        hv_wide_sum(&centre, &ctx->space.shift)};
    hv_array *records = &ctx->target.list->records[HV_INSTANCES];
    hv_write_instance((helve_instance_record *)records->items + records->count, &placed, slot,
                      ctx->known.own);
    if (hv_check_extent(ctx, hv_wide_abs(placed.origin))) {
        hv_keep_in(ctx, records, HV_INSTANCES, 1);
    }
}

void helve_draw_rectangle(helve_context *ctx, helve_vec3 centre, helve_vec3 half_u,
                          helve_vec3 half_v, helve_fill fill) {
    if (hv_check_shape(ctx, 0, fill)) {
        const helve_vec3 normal =
            helve_mul(helve_normalize(helve_cross(half_u, half_v)), helve_length(half_u));
        const helve_vec3 axes[3] = {half_u, half_v, normal};
        hv_draw_stock(ctx, HELVE_FORM_SQUARE, 0, axes, centre, fill);
    }
}

void helve_draw_box(helve_context *ctx, helve_vec3 centre, helve_quat rotation,
                    helve_vec3 half_size, helve_fill fill) {
    if (hv_check_pose(ctx, centre, rotation) &&
        hv_check_shape(ctx, fmin(half_size.x, fmin(half_size.y, half_size.z)), fill)) {
        const helve_mat4 matrix = helve_mat4_from_trs(&(helve_trs){centre, rotation, half_size});
        const helve_vec3 axes[3] = {helve_mat4_column(&matrix, 0), helve_mat4_column(&matrix, 1),
                                    helve_mat4_column(&matrix, 2)};
        hv_draw_stock(ctx, HELVE_FORM_BOX, 0, axes, centre, fill);
    }
}
