/* A control that covers its view, and picks a point among the features. */
#include "drag/snap/features.h"

#include <helve/view.h>

/* A ray hovers nothing in the screen layer, so it is given a shape of its own to meet. */
#define RAY_TARGET_PX 400

/* The gesture of a picking, which no drag has. */
#define PICKING UINT64_MAX

static void cover_the_view(helve_context *ctx) {
    const helve_pointer *pointer = helve_get_pointer(ctx);
    const helve_rect box = ctx->view->camera.viewport_px;
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_set_usage(ctx, HELVE_PICK_ONLY);
    helve_set_priority(ctx, HELVE_PRIORITY_UI - 1);
    helve_set_cursor(ctx, HELVE_CURSOR_CROSSHAIR);
    if (pointer && pointer->kind == HELVE_POINTER_RAY) {
        helve_set_layer(ctx, HELVE_LAYER_FOREGROUND);
        helve_draw_point(ctx,
                         helve_add(pointer->ray.origin, helve_normalize(pointer->ray.direction)),
                         RAY_TARGET_PX);
    }
    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    helve_draw_rectangle(ctx, helve_v3(box.width / 2, box.height / 2, 0),
                         helve_v3(box.width / 2, 0, 0), helve_v3(0, box.height / 2, 0),
                         HELVE_SOLID);
    helve_pop(ctx);
}

/* A finger can slide to the right place before it lifts. */
static void follow_press(helve_features *f, helve_features_fn *offer, void *user) {
    helve_context *ctx = f->ctx;
    if (helve_get_status(ctx) & HELVE_BEGAN) {

        hv_find_feature(f, offer, user, &hv_first_step(ctx)->pointer, NULL);
    }
    for (const hv_step *step; (step = hv_next_step(ctx));) {
        if (step->type == HV_STEP_MOVE) {
            hv_find_feature(f, offer, user, &step->pointer, NULL);
        } else if (step->type == HV_STEP_REST) {
            f->snapper.rest(ctx);
        }
    }
}

helve_status helve_pick_point(helve_context *ctx, helve_id id, helve_features_fn *offer, void *user,
                              helve_picked_point *point) {
    const helve_control_options control = {
        .no_focus = true, .follows_pointer = true, .no_drag = true};
    helve_status status = helve_begin_control(ctx, id, &control);
    if (!offer || !point) {
        helve_refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_pick_point needs a callback, and a point to write.");
        return helve_end_control(ctx);
    }
    *point = (helve_picked_point){.kind = HELVE_SNAP_NONE};
    helve_features *f = helve_get_camera(ctx) ? hv_need_features(ctx) : NULL;
    if (!f) {
        return helve_end_control(ctx) & ~(helve_status)HELVE_CLICKED;
    }
    cover_the_view(ctx);
    const helve_pointer *pointer = helve_get_pointer(ctx);
    if (status & HELVE_HOT || (status & HELVE_HOVERED && pointer)) {
        hv_claim_features(f, helve_get_control(ctx), PICKING);
        if (status & HELVE_HOT) {
            follow_press(f, offer, user);
        } else {
            hv_find_feature(f, offer, user, pointer, NULL);
        }
        if (f->held.kind != HELVE_SNAP_NONE) {
            *point = (helve_picked_point){f->held.kind, f->held.position, f->held.normal};
        }
        hv_draw_feature_marks(f, point->kind != HELVE_SNAP_NONE, NULL);
    }
    status = helve_end_control(ctx) & ~(helve_status)HELVE_CLICKED;
    if (status & HELVE_COMMITTED && point->kind != HELVE_SNAP_NONE) {
        hv_claim_features(f, 0, 0);
        status |= HELVE_CLICKED;
    }
    return status;
}
