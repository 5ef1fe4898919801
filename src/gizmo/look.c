#include "gizmo/look.h"

#include "core/services.h"

#include <helve/context.h>

#include <string.h>

/* Added to the scope's priority. The trackball also yields to the host's own handles. */
enum {
    BALL_PRIORITY = -1,
    FAR_RING_PRIORITY = 1,
    HANDLE_PRIORITY = 2,
    CENTRE_PRIORITY = 3
};

#define SHAFT_GAP_PX 6     /* between the centre and a shaft */
#define FRAME_SIZE 2.0     /* of the uniform scale around the centre, in the centre's radii */
#define FRAME_REACH 0.4F   /* of that frame, as a part of the pick radius */
#define BALL_OPACITY 0.07F /* when it is hovered */
#define EDGE_OPACITY 0.8F

/* A colour of more luminance than this is pale: white, yellow and green are, but not red or blue.
 */
#define PALE 0.35F

hv_looks *hv_get_looks(helve_context *ctx) {
    /* A host's allocator need not align memory for vectors. */
    const size_t alignment = _Alignof(hv_looks);
    char *memory = hv_gizmo_memory(ctx, sizeof(hv_looks) + alignment);
    if (!memory) {
        return NULL;
    }
    hv_looks *looks = (void *)(memory + (alignment - (uintptr_t)memory % alignment));
    const helve_style *style = helve_get_style(ctx);
    if (memcmp(&looks->style, style, sizeof *style) != 0) {
        looks->style = *style;
        looks->setting.modes = 0;
        for (size_t i = 0; i < HELVE_GIZMO_HANDLE_COUNT; i++) {
            looks->handles[i].modes = 0;
        }
    }
    return looks;
}

/* The handle that is being laid out. */
typedef struct draft {
    const helve_gizmo_pose *pose;
    const helve_style *style;
    helve_mesh mesh; /* the host's, in place of the stock shape; or zero */
    hv_motif_options motif;
} draft;

/* Its Z is as long as its radius, which keeps the transform invertible. */
static void set_flat(draft *d, helve_form form, helve_vec3 origin, double radius, helve_fill fill) {
    d->motif.form = form;
    d->motif.origin = origin;
    d->motif.radius = d->motif.length = radius;
    d->motif.fill = fill;
    d->motif.width = d->style->line_width_px;
}

static void set_solid(draft *d, helve_form form, double x, double radius, double length) {
    set_flat(d, form, helve_v3(x, 0, 0), radius, HELVE_SOLID);
    d->motif.length = length;
    d->motif.width = 0;
    d->motif.lit = true;
}

/* Returns false if the host gave none. */
static bool set_mesh(draft *d, helve_vec3 origin, double size_px) {
    if (d->mesh) {
        set_flat(d, HELVE_FORM_MESH, origin, size_px, HELVE_SOLID);
        d->motif.mesh = d->mesh;
        d->motif.lit = true;
    }
    return d->mesh != 0;
}

static void set_shaft(draft *d, double from_px, double to_px) {
    d->motif.shaft_from = from_px;
    d->motif.shaft_to = to_px;
    d->motif.shaft_width = d->style->axis_width_px;
}

static const helve_vec3 centre = {0, 0, 0};

static void draft_arrow(draft *d) {
    const helve_style *style = d->style;
    const bool combined = hv_is_combined(d->pose);
    const double start_px = combined ? style->combined_arrow_start_px : 0;
    const double tip_px = d->pose->arrow_tip_px;
    if (!set_mesh(d, helve_v3(start_px, 0, 0), tip_px - start_px)) {
        const double base_px = tip_px - style->arrow_head_length_px;
        set_shaft(d, combined ? start_px : style->centre_radius_px + SHAFT_GAP_PX, base_px);
        set_solid(d, HELVE_FORM_CONE, base_px, style->arrow_head_radius_px,
                  style->arrow_head_length_px);
    }
}

static double scale_centre_px(const draft *d) {
    return d->style->centre_radius_px * (hv_has_scale_frame(d->pose) ? FRAME_SIZE : 1);
}

static void draft_scale_axis(draft *d, double travel_px) {
    const double length_px = hv_scale_length_px(d->pose, d->style) + travel_px;
    if (!set_mesh(d, centre, length_px)) {
        const double half_px = d->style->scale_tip_size_px / 2;
        set_shaft(d, scale_centre_px(d) + SHAFT_GAP_PX, length_px - 2 * half_px);
        set_solid(d, HELVE_FORM_BOX, length_px - half_px, half_px, half_px);
    }
}

static void draft_square(draft *d) {
    const double half_px = hv_plane_scale(d->pose, d->style) * d->style->plane_size_px / 2;
    const double middle_px = hv_plane_reach_px(d->pose, d->style) - half_px;
    const helve_vec3 middle = {0, middle_px, middle_px};
    if (!set_mesh(d, middle, 2 * half_px)) {
        set_flat(d, HELVE_FORM_SQUARE, middle, half_px, HELVE_OUTLINED);
    }
}

/* A corner that points outward, with its tip at the origin. */
static void draft_scale_square(draft *d) {
    const double side_px = hv_plane_scale(d->pose, d->style) * d->style->plane_size_px;
    if (set_mesh(d, helve_v3(0, -side_px / 2, -side_px / 2), side_px)) {
        return;
    }
    if (d->pose->modes & HELVE_MODE_TRANSLATE) {
        set_flat(d, HELVE_FORM_TRIANGLE, centre, d->style->scale_tip_size_px, HELVE_SOLID);
    } else {
        set_flat(d, HELVE_FORM_TRIANGLE, centre, -side_px, HELVE_OUTLINED);
    }
}

static void draft_centre(draft *d) {
    d->motif.extra_priority = CENTRE_PRIORITY;
    if (!set_mesh(d, centre, 2 * d->style->centre_radius_px)) {
        set_flat(d, HELVE_FORM_CIRCLE, centre, d->style->centre_radius_px, HELVE_OUTLINED);
    }
}

static void draft_scale_centre(draft *d) {
    const double half_px = scale_centre_px(d);
    const bool is_frame = hv_has_scale_frame(d->pose);
    d->motif.extra_priority = d->mesh && is_frame ? HANDLE_PRIORITY : CENTRE_PRIORITY;
    if (set_mesh(d, centre, 2 * half_px)) {
        return;
    }
    if (is_frame) {
        set_flat(d, HELVE_FORM_SQUARE, centre, half_px, HELVE_WIRE);
        d->motif.width = d->style->axis_width_px;
        d->motif.pick_share -= 1 - FRAME_REACH;
    } else {
        set_solid(d, HELVE_FORM_BOX, 0, half_px, half_px);
    }
}

static void draft_ball(draft *d) {
    d->motif.extra_priority = BALL_PRIORITY;
    d->motif.pick_share = 0;
    if (!set_mesh(d, centre, d->style->ring_radius_px)) {
        set_flat(d, HELVE_FORM_CIRCLE, centre, d->style->ring_radius_px, HELVE_SOLID);
    }
}

/* A mesh's box would take every press inside it, so it is picked by the circle that it holds. */
static void lay_out_ring(helve_context *ctx, draft *d, double radius_px, double width_px,
                         hv_handle_look *look) {
    look->ring_middle_px = centre;
    look->has_body = false;
    if (set_mesh(d, centre, radius_px)) {
        helve_bounds bounds;
        bool pick_exactly = false;
        const bool by_circle =
            helve_describe_mesh(ctx, d->mesh, &bounds, &pick_exactly) && !pick_exactly;
        hv_motif_options mesh = d->motif;
        mesh.part = by_circle ? HELVE_NO_PART : mesh.part;
        look->has_body = hv_lay_out_motif(ctx, &look->body, &mesh);
        if (!by_circle) {
            return;
        }
        const helve_vec3 size = helve_mul(helve_sub(bounds.max, bounds.min), radius_px);
        look->ring_middle_px = helve_mul(helve_lerp(bounds.min, bounds.max, 0.5), radius_px);
        radius_px = hv_max(hv_max(size.y, size.z) - size.x, 0) / 2;
        width_px = size.x;
    }
    set_flat(d, HELVE_FORM_CIRCLE, centre, radius_px, HELVE_WIRE);
    d->motif.width = width_px;
    look->has_ring = hv_lay_out_motif(ctx, &look->ring.whole, &d->motif);
    d->motif.form = HELVE_FORM_HALF_CIRCLE;
    look->has_ring = look->has_ring && hv_lay_out_motif(ctx, &look->ring.near_half, &d->motif);
    d->motif.extra_priority = FAR_RING_PRIORITY;
    look->has_ring = look->has_ring && hv_lay_out_motif(ctx, &look->ring.far_half, &d->motif);
}

/* It is a dark, wider wire. A cone's wire is not its outline, so its edge is a solid that grows
 * about its inscribed ball. */
static hv_motif_options edge_of(const helve_style *style, hv_motif_options body) {
    body.part = HELVE_NO_PART;
    body.lit = false;
    body.is_behind = true;
    body.shaft_from = body.shaft_to = 0;
    body.width += 2 * style->cap_edge_px;
    if (body.form != HELVE_FORM_CONE) {
        body.fill = HELVE_WIRE;
        return body;
    }
    const double growth =
        1 + style->cap_edge_px *
                (body.radius + sqrt(body.radius * body.radius + body.length * body.length)) /
                hv_max(body.radius * body.length, 1);
    body.origin.x -= body.length * style->cap_edge_px / hv_max(body.length, 1);
    body.radius *= growth;
    body.length *= growth;
    return body;
}

static void apply_override(draft *d, const helve_gizmo_override *override) {
    d->mesh = override->mesh;
    if (override->pick_radius_px != 0) {
        d->motif.pick_share = 0;
        d->motif.pick_px = (float) override->pick_radius_px;
    }
    if (override->offset) {
        const helve_vec3 scale = override->offset->scale;
        d->motif.zoom = hv_max(fabs(scale.y), fabs(scale.z));
    }
}

void hv_lay_out_handle(helve_context *ctx, const helve_gizmo_pose *pose, uint32_t handle,
                       const helve_gizmo_override *override, double travel_px,
                       hv_handle_look *look) {
    const hv_handle *h = &hv_handles[handle];
    const helve_style *style = helve_get_style(ctx);
    draft d = {pose, style,
               .motif = {.number = handle,
                         .zoom = 1,
                         .part = handle,
                         .extra_priority = HANDLE_PRIORITY,
                         .pick_share = 1}};
    if (override) {
        apply_override(&d, override);
    }
    look->mood = HV_UNPAINTED;
    look->has_edge = look->has_ring = false;
    switch (h->shape) {
    case HV_RING:
        lay_out_ring(ctx, &d, hv_ring_radius_px(pose, style, h->axis), style->ring_width_px, look);
        return;
    case HV_VIEW_RING:
        lay_out_ring(ctx, &d, style->view_ring_radius_px, style->line_width_px, look);
        return;
    case HV_ARROW:
        draft_arrow(&d);
        break;
    case HV_SQUARE:
        draft_square(&d);
        break;
    case HV_CENTRE:
        draft_centre(&d);
        break;
    case HV_BALL:
        draft_ball(&d);
        break;
    case HV_SCALE_AXIS:
        draft_scale_axis(&d, travel_px);
        break;
    case HV_SCALE_SQUARE:
        draft_scale_square(&d);
        break;
    case HV_SCALE_CENTRE:
        draft_scale_centre(&d);
        break;
    }
    look->has_body = hv_lay_out_motif(ctx, &look->body, &d.motif);
    if (look->has_body && d.motif.fill == HELVE_SOLID && !d.mesh && h->shape != HV_BALL &&
        style->cap_edge_px > 0) {
        const hv_motif_options edge = edge_of(style, d.motif);
        look->has_edge = hv_lay_out_motif(ctx, &look->edge, &edge);
    }
}

helve_color hv_handle_color(const helve_style *style, uint32_t handle,
                            const helve_gizmo_override *override) {
    const int axis = hv_handles[handle].axis;
    return override && override->has_color ? override->color
           : axis < 0                      ? style->neutral_color
                                           : style->axis_colors[axis];
}

static bool is_pale(helve_color color) {
    return 0.2126F * color.r + 0.7152F * color.g + 0.0722F * color.b > PALE;
}

void hv_paint_far_half(const helve_style *style, double wholeness, hv_handle_look *look) {
    const double dimmed =
        look->mood == HV_HIGHLIGHTED ? sqrt(style->far_ring_opacity) : style->far_ring_opacity;
    helve_color color = look->color;
    color.a *= (float)(dimmed + (1 - dimmed) * wholeness);
    hv_paint_motif(&look->ring.far_half, color, false);
}

/* An edge sets pale shapes off from a light background. It would show through a translucent one. */
void hv_paint_handle(const helve_style *style, uint32_t handle,
                     const helve_gizmo_override *override, hv_mood mood, hv_handle_look *look) {
    helve_color color = mood == HV_HIGHLIGHTED ? style->highlight_color
                        : mood == HV_DISABLED  ? style->disabled_color
                                               : hv_handle_color(style, handle, override);
    const bool edged = is_pale(color) && color.a == 1 && style->cap_edge_px > 0;
    const bool is_disc = handle == HELVE_ROTATE_FREE && !(override && override->mesh);
    color.a *= is_disc ? BALL_OPACITY : 1;
    look->mood = mood;
    look->is_unseen = is_disc && mood != HV_HIGHLIGHTED;
    look->color = color;
    look->shows_edge = look->has_edge && edged;
    hv_paint_motif(&look->body, color, edged);
    if (look->shows_edge) {
        helve_color dark = style->cap_edge_color;
        dark.a *= EDGE_OPACITY;
        hv_paint_motif(&look->edge, dark, false);
    }
    if (look->has_ring) {
        hv_paint_motif(&look->ring.whole, color, edged);
        hv_paint_motif(&look->ring.near_half, color, edged);
    }
}
