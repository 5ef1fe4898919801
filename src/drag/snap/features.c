/* The state of snapping to features, its references, and one question to the host. */
#include "drag/snap/features.h"

#include "core/pointer.h"
#include "core/services.h"
#include "math/camera.h"
#include "math/ratio.h"

#include <string.h>

/* A point is held on to from this much farther, and against a neighbour that is this much nearer,
 * so that a shaking hand does not flick between them. */
#define HOLD_PX 3

/* A pointer that stays this near to one place for this long has rested. */
#define REST_PX 3
#define REST_S 0.5
#define REST_RAD 0.01

/* The angle of a ray's pixel where the view has none. */
#define RAY_PIXEL_RAD 0.001

static helve_features *features_of(const helve_context *ctx) {
    return (helve_features *)ctx->snappers[HV_FEATURES];
}

static void destroy_features(helve_context *ctx) {
    helve_features *f = features_of(ctx);
    hv_array *const arrays[] = {&f->candidates, &f->edges,    &f->faces, &f->corners,
                                &f->sides,      &f->vertices, NULL};
    for (hv_array *const *array = arrays; *array; array++) {
        hv_free_array(&ctx->allocator, *array);
    }
    hv_map_free(&ctx->allocator, &f->side_by_ends);
    hv_map_free(&ctx->allocator, &f->vertex_by_place);
    ctx->allocator.reallocate(ctx->allocator.user, f, 0);
}

static void draw_features(helve_context *ctx, const hv_solver *solver) {
    const helve_features *f = features_of(ctx);
    if (f->offer && f->gesture == hv_gesture_number(ctx)) {
        const helve_vec3 from = hv_snapping_point(solver);
        hv_draw_feature_marks(f, solver->motion.snapped_to != HELVE_SNAP_NONE, &from);
    }
}

static void take_reference(helve_context *ctx) {
    helve_features *f = features_of(ctx);
    bool is_new = f->held.kind != HELVE_SNAP_NONE && f->held.kind < HELVE_SNAP_ON_EDGE;
    for (uint32_t i = 0; is_new && i < hv_reference_count(f); i++) {
        is_new = !hv_same_point(f, f->references[i], f->held.position);
    }
    if (is_new) {
        f->references[f->reference_count++ % HV_MAX_REFERENCES] = f->held.position;
        helve_request_redraw(ctx);
    }
}

static bool has_stayed(const helve_pointer *then, const helve_pointer *now) {
    if (now->kind != HELVE_POINTER_RAY) {
        return helve_vec2_length(helve_vec2_sub(now->position_px, then->position_px)) <= REST_PX;
    }
    return helve_length(helve_sub(helve_normalize(now->ray.direction),
                                  helve_normalize(then->ray.direction))) <= REST_RAD;
}

/* The time comes before each input, so the pointer has been where it is since the time before. */
static void notice_resting(helve_context *ctx, double seconds) {
    helve_features *f = features_of(ctx);
    if (!f->has_time || !has_stayed(&f->resting_pointer, &ctx->input.pointer)) {
        f->resting_pointer = ctx->input.pointer;
        f->resting_since_s = f->has_time ? f->last_input_s : seconds;
        f->has_rested = false;
    }
    f->has_time = true;
    f->last_input_s = seconds;
    if (!f->has_rested && seconds - f->resting_since_s >= REST_S) {
        f->has_rested = true;
        helve_feed(ctx, &(helve_input){.type = HELVE_INPUT_REST});
    }
}

helve_features *hv_need_features(helve_context *ctx) {
    if (!features_of(ctx)) {
        helve_features *f = ctx->allocator.reallocate(ctx->allocator.user, NULL, sizeof *f);
        if (!f) {
            hv_out_of_memory(ctx);
            return NULL;
        }
        memset(f, 0, sizeof *f);
        f->snapper = (hv_snapper){hv_reach_feature, draw_features, destroy_features, notice_resting,
                                  take_reference};
        f->ctx = ctx;
        ctx->snappers[HV_FEATURES] = &f->snapper;
    }
    return features_of(ctx);
}

void helve_snap_to_features(helve_context *ctx, helve_features_fn *offer, void *user) {
    helve_features *f = offer ? hv_need_features(ctx) : features_of(ctx);
    if (f) {
        if (f->offer != offer) {
            hv_ask_scene_again(ctx);
        }
        f->offer = offer;
        f->user = user;
    }
}

void hv_claim_features(helve_features *f, helve_id control, uint64_t gesture) {
    if (f->control != control || f->gesture != gesture) {
        f->control = control;
        f->gesture = gesture;
        f->held.kind = HELVE_SNAP_NONE;
        f->reference_count = 0;
    }
}

static void aim(helve_features *f, const helve_pointer *pointer) {
    const helve_context *ctx = f->ctx;
    const helve_camera *view = &ctx->view->camera;
    const helve_style *style = &ctx->style;
    f->camera = *view;
    f->pointer_px = pointer->position_px;
    if (pointer->kind == HELVE_POINTER_RAY) {
        f->camera = hv_ray_camera(pointer->ray, view->up, view->right,
                                  view->orthographic ? RAY_PIXEL_RAD : view->pixel_size);
        f->pointer_px = helve_v2(0, 0);
    }
    f->probe = hv_make_probe(&f->camera, f->camera.eye, f->pointer_px);
    const double bluntness =
        hv_is_blunt(pointer) ? hv_ratio(style->touch_pick_radius_px, style->pick_radius_px, 1) : 1;
    f->radius_px = bluntness * style->snap_radius_px;
    f->reach_px = f->radius_px + hv_sized(ctx, HOLD_PX);
}

void hv_find_feature(helve_features *f, helve_features_fn *offer, void *user,
                     const helve_pointer *pointer, const helve_vec3 *from) {
    helve_context *ctx = f->ctx;
    aim(f, pointer);
    f->candidates.count = f->edges.count = f->faces.count = f->corners.count = 0;
    f->fault = HELVE_OK;
    const helve_feature_query query = {.view = ctx->view->given.id,
                                       .control = f->control,
                                       .camera = &f->camera,
                                       .pointer_px = f->pointer_px,
                                       .radius_px = f->reach_px,
                                       .pointer_ray = helve_camera_ray(&f->camera, f->pointer_px),
                                       .modifiers = helve_get_modifiers(ctx)};
    offer(user, &query, f);
    if (f->fault != HELVE_OK) {
        helve_report(ctx, f->fault, f->message);
    }
    for (uint32_t i = 0; i < 3 * hv_reference_count(f); i++) {
        hv_add_edge(f, (hv_edge){.type = HV_AXIS_LINE,
                                 .from = f->references[i / 3],
                                 .to = helve_axis((int)(i % 3))});
    }
    hv_add_intersections(f);
    if (from) {
        hv_add_perpendiculars(f, *from);
    }
    hv_add_face_points(f);
    f->held = hv_choose_candidate(f);
}
