/* Lights and cameras, kept within what glTF allows. */
#include "document/model.h"

/* Bounds that glTF excludes are missed by this fraction, which survives rounding to floats. */
#define MARGIN 1e-5
#define MIN_LENGTH 1e-6
#define MIN_ANGLE_RAD 1e-4
/* Far beyond any scene, with room above it in a float. */
#define MAX_MAGNITUDE 1e30
/* Just below a right angle, also as a float; pi / 2 itself rounds up. */
#define MAX_CONE_RAD 1.5707962

const char *const light_type_names[] = {"point", "spot", "directional", NULL};

const document_light default_light = {
    .color = {1, 1, 1}, .intensity = 1, .outer_cone_rad = HELVE_PI / 4};

/* What a camera gets where its kind needs a value that it lacks. */
#define DEFAULT_YFOV_RAD 0.8
#define DEFAULT_MAGNIFICATION 1.0
#define DEFAULT_ZNEAR 0.1
#define DEFAULT_DEPTH_RATIO 1000.0

bool same_light(const document_light *a, const document_light *b) {
    return a->type == b->type && helve_is_zero(helve_sub(a->color, b->color)) &&
           a->intensity == b->intensity && a->range == b->range &&
           a->inner_cone_rad == b->inner_cone_rad && a->outer_cone_rad == b->outer_cone_rad;
}

bool same_camera(const document_camera *a, const document_camera *b) {
    return a->orthographic == b->orthographic && a->yfov_rad == b->yfov_rad &&
           a->aspect_ratio == b->aspect_ratio && a->xmag == b->xmag && a->ymag == b->ymag &&
           a->znear == b->znear && a->zfar == b->zfar;
}

const document_light *document_get_light(const document *doc, int light) {
    const light_entry *found = model_get(doc, TABLE_LIGHTS, light);
    return found ? &found->state : NULL;
}

const document_camera *document_get_camera(const document *doc, int camera) {
    const camera_entry *found = model_get(doc, TABLE_CAMERAS, camera);
    return found ? &found->state : NULL;
}

static double clamp_changed(double value, double old, double low, double high) {
    return value == old ? value : helve_clamp(value, low, high);
}

/* The same for a value where 0 means that there is none. */
static double clamp_optional(double value, double old, double low) {
    return value == 0 ? 0 : clamp_changed(value, old, low, MAX_MAGNITUDE);
}

/* A negative half size mirrors the picture. One that a file has stays so, but none is made. */
static double clamp_half_size(double value, double old) {
    return old < 0 && value < 0 ? clamp_changed(value, old, -MAX_MAGNITUDE, -MIN_LENGTH)
                                : clamp_changed(value, old, MIN_LENGTH, MAX_MAGNITUDE);
}

static void limit_cone(document_light *light, const document_light *old) {
    const bool inner_changed = light->inner_cone_rad != old->inner_cone_rad;
    if (light->outer_cone_rad != old->outer_cone_rad) {
        const double low = inner_changed ? 0 : light->inner_cone_rad * (1 + MARGIN);
        light->outer_cone_rad =
            fmin(fmax(light->outer_cone_rad, fmax(low, MIN_ANGLE_RAD)), MAX_CONE_RAD);
    } else if (!inner_changed) {
        return;
    }
    if (inner_changed || (float)light->inner_cone_rad >= (float)light->outer_cone_rad) {
        light->inner_cone_rad =
            fmax(fmin(light->inner_cone_rad, light->outer_cone_rad * (1 - MARGIN)), 0);
    }
}

bool document_set_light(document *doc, int light, const document_light *values) {
    light_entry *found = model_get(doc, TABLE_LIGHTS, light);
    document_light next = *values;
    if (!found || (unsigned)next.type > DOCUMENT_LIGHT_DIRECTIONAL ||
        !helve_is_finite(next.color) ||
        !isfinite(next.intensity + next.range + next.inner_cone_rad + next.outer_cone_rad)) {
        return found && history_decline(doc, &found->base, "A light cannot have that value.");
    }
    const document_light *old = &found->state;
    next.color = helve_v3(clamp_changed(next.color.x, old->color.x, 0, 1),
                          clamp_changed(next.color.y, old->color.y, 0, 1),
                          clamp_changed(next.color.z, old->color.z, 0, 1));
    next.intensity = clamp_changed(next.intensity, old->intensity, 0, MAX_MAGNITUDE);
    next.range = clamp_optional(next.range, old->range, MIN_LENGTH);
    limit_cone(&next, old);
    document_begin(doc, "Edit Light");
    history_touch(doc, &found->base);
    found->state = next;
    document_commit(doc);
    return true;
}

static void limit_depths(document_camera *camera, const document_camera *old) {
    const double nearest = camera->orthographic ? 0 : MIN_LENGTH;
    const bool near_changed = camera->znear != old->znear;
    if (!near_changed && camera->zfar == old->zfar && camera->orthographic == old->orthographic) {
        return;
    }
    camera->znear = helve_clamp(camera->znear, nearest, MAX_MAGNITUDE);
    if (camera->zfar == 0 && !camera->orthographic) {
        return;
    }
    if (camera->zfar == 0 && old->zfar == 0) {
        camera->zfar = fmax(camera->znear, DEFAULT_ZNEAR) * DEFAULT_DEPTH_RATIO;
    }
    if (near_changed && camera->zfar == old->zfar) {
        camera->znear = fmax(fmin(camera->znear, camera->zfar * (1 - MARGIN)), nearest);
    }
    if ((float)helve_clamp(camera->zfar, 0, MAX_MAGNITUDE) <= (float)camera->znear) {
        camera->zfar = fmax(camera->znear * (1 + MARGIN), MIN_LENGTH);
    }
    camera->zfar = fmin(camera->zfar, 2 * MAX_MAGNITUDE);
}

document_camera default_camera(bool orthographic) {
    return (document_camera){.orthographic = orthographic,
                             .yfov_rad = DEFAULT_YFOV_RAD,
                             .xmag = DEFAULT_MAGNIFICATION,
                             .ymag = DEFAULT_MAGNIFICATION,
                             .znear = DEFAULT_ZNEAR,
                             .zfar = DEFAULT_ZNEAR * DEFAULT_DEPTH_RATIO};
}

bool document_set_camera(document *doc, int camera, const document_camera *values) {
    camera_entry *found = model_get(doc, TABLE_CAMERAS, camera);
    document_camera next = *values;
    if (!found || !isfinite(next.yfov_rad + next.aspect_ratio + next.xmag + next.ymag + next.znear +
                            next.zfar)) {
        return found && history_decline(doc, &found->base, "A camera cannot have that value.");
    }
    const document_camera *old = &found->state;
    next.yfov_rad =
        clamp_changed(next.yfov_rad, old->yfov_rad, MIN_ANGLE_RAD, HELVE_PI - MIN_ANGLE_RAD);
    next.aspect_ratio = clamp_optional(next.aspect_ratio, old->aspect_ratio, MIN_LENGTH);
    next.xmag = clamp_half_size(next.xmag, old->xmag);
    next.ymag = clamp_half_size(next.ymag, old->ymag);
    limit_depths(&next, old);
    document_begin(doc, "Edit Camera");
    history_touch(doc, &found->base);
    found->state = next;
    document_commit(doc);
    return true;
}
