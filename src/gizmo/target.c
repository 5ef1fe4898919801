#include "gizmo/target.h"

#include "core/services.h"
#include "math/straighten.h"

#include <helve/context.h>
#include <helve/floats.h>

#define ALL_CHANNELS (HV_TRANSLATION | HV_ROTATION | HV_SCALE)

static helve_vec3 read_vector(const helve_vec3 *doubles, const float *floats, helve_vec3 fallback) {
    return doubles ? *doubles : floats ? helve_v3(floats[0], floats[1], floats[2]) : fallback;
}

/* A cast would raise the overflow exception. */
static float narrow(double number) {
    return fabs(number) <= FLT_MAX ? (float)number : INFINITY;
}

static void write_vector(helve_vec3 *doubles, float *floats, helve_vec3 value) {
    if (doubles) {
        *doubles = value;
    } else if (floats) {
        floats[0] = narrow(value.x);
        floats[1] = narrow(value.y);
        floats[2] = narrow(value.z);
    }
}

static bool has_angles(const helve_target *target) {
    return target->euler || target->euler_f;
}

static uint32_t separate_channels(const helve_target *target) {
    return (target->translation || target->translation_f ? HV_TRANSLATION : 0U) |
           (target->rotation || target->rotation_f ? HV_ROTATION : 0U) |
           (target->scale || target->scale_f ? HV_SCALE : 0U) |
           (has_angles(target) ? HV_ROTATION : 0U);
}

uint32_t hv_form_of(const helve_target *target) {
    const uint32_t order = (uint32_t)target->euler_order << HV_ORDER_SHIFT;
    if (target->matrix || target->matrix_f) {
        return order | HV_MATRIX | ALL_CHANNELS;
    }
    const uint32_t angles = HV_EULER | (target->euler_in_radians ? HV_RADIANS : 0U);
    return order | separate_channels(target) | (has_angles(target) ? angles : 0U);
}

const helve_target *hv_unwrap_target(const helve_context *ctx, const helve_target *target,
                                     helve_target *copy) {
    if (!hv_has_wrappers(ctx)) {
        return target;
    }
    *copy = *target;
    float *floats;
    if ((floats = helve_unwrap_floats(ctx, target->translation))) {
        copy->translation = NULL;
        copy->translation_f = floats;
    }
    if ((floats = helve_unwrap_floats(ctx, target->rotation))) {
        copy->rotation = NULL;
        copy->rotation_f = floats;
    }
    if ((floats = helve_unwrap_floats(ctx, target->euler))) {
        copy->euler = NULL;
        copy->euler_f = floats;
    }
    if ((floats = helve_unwrap_floats(ctx, target->scale))) {
        copy->scale = NULL;
        copy->scale_f = floats;
    }
    if ((floats = helve_unwrap_floats(ctx, target->matrix))) {
        copy->matrix = NULL;
        copy->matrix_f = floats;
    }
    return copy;
}

static const void *either(const void *doubles, const float *floats) {
    return doubles ? doubles : floats;
}

const void *hv_address_of(const helve_target *target, uint32_t channels) {
    channels &= separate_channels(target);
    return channels & HV_TRANSLATION ? either(target->translation, target->translation_f)
           : channels & HV_ROTATION
               ? (has_angles(target) ? either(target->euler, target->euler_f)
                                     : either(target->rotation, target->rotation_f))
           : channels & HV_SCALE ? either(target->scale, target->scale_f)
                                 : either(target->matrix, target->matrix_f);
}

/* In place: a union that is returned is copied in pieces that stall the processor. */
void hv_read_local(const helve_target *target, hv_local *local) {
    if (target->matrix || target->matrix_f) {
        local->matrix = target->matrix ? *target->matrix : helve_mat4_from_floats(target->matrix_f);
        return;
    }
    memset((char *)local + sizeof local->trs, 0, sizeof *local - sizeof local->trs);
    local->trs.translation =
        read_vector(target->translation, target->translation_f, helve_v3(0, 0, 0));
    local->trs.rotation = target->rotation     ? *target->rotation
                          : target->rotation_f ? helve_quat_from_floats(target->rotation_f)
                                               : helve_quat_identity();
    local->trs.scale = read_vector(target->scale, target->scale_f, helve_v3(1, 1, 1));
    if (has_angles(target)) {
        local->euler.angles = read_vector(target->euler, target->euler_f, helve_v3(0, 0, 0));
        local->trs.rotation =
            helve_quat_from_euler(hv_angles_deg(hv_form_of(target), local), target->euler_order);
    }
}

const void *hv_value_of(uint32_t form, const hv_local *local, helve_euler_trs *copy) {
    if (!(form & HV_EULER)) {
        return local;
    }
    *copy = (helve_euler_trs){local->trs.translation, local->euler.angles, local->trs.scale};
    return copy;
}

helve_mat4 hv_local_matrix(uint32_t form, const hv_local *local) {
    return form & HV_MATRIX ? local->matrix : helve_mat4_from_trs(&local->trs);
}

helve_quat hv_local_rotation(const hv_transform *transform) {
    return transform->form & HV_MATRIX ? helve_mat4_to_trs(&transform->local.matrix).rotation
                                       : helve_quat_normalize(transform->local.trs.rotation);
}

bool hv_is_conformal(const helve_mat4 *matrix, double tolerance) {
    const helve_vec3 x = helve_mat4_column(matrix, 0);
    const helve_vec3 y = helve_mat4_column(matrix, 1);
    const helve_vec3 z = helve_mat4_column(matrix, 2);
    const double squared = helve_dot(x, x);
    return fabs(helve_dot(y, y) - squared) + fabs(helve_dot(z, z) - squared) +
               fabs(helve_dot(x, y)) + fabs(helve_dot(y, z)) + fabs(helve_dot(z, x)) <=
           tolerance * squared;
}

bool hv_turns_approximately(const hv_transform *transform, bool no_shear) {
    /* The tolerance is a sum over five products, each of numbers that may have been floats. */
    return transform->form & HV_ROTATION && (no_shear || !(transform->form & HV_MATRIX)) &&
           !hv_is_conformal(&transform->parent, 10 * HV_FLOAT_NOISE);
}

static helve_result refuse(helve_result code, const char *sentence, const char **message) {
    *message = sentence;
    return code;
}

static bool is_affine(const helve_mat4 *matrix) {
    return matrix->m[3] == 0 && matrix->m[7] == 0 && matrix->m[11] == 0 && matrix->m[15] != 0;
}

/* Returns false if there is neither a parent nor a scope, so that the result is the identity. */
static bool read_parent(const helve_target *target, const helve_mat4 *scope, helve_mat4 *parent) {
    if (!target->parent && !target->parent_f) {
        *parent = scope ? *scope : helve_mat4_identity();
        return scope != NULL;
    }
    const helve_mat4 own =
        target->parent ? *target->parent : helve_mat4_from_floats(target->parent_f);
    *parent = scope ? helve_mat4_multiply(scope, &own) : own;
    return true;
}

helve_result hv_read_target(const helve_target *target, const helve_mat4 *scope,
                            hv_transform *transform, const char **message) {
    transform->form = hv_form_of(target);
    if (!(transform->form & ALL_CHANNELS) ||
        (transform->form & HV_MATRIX && separate_channels(target))) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "A target needs either a matrix, or some of translation, rotation and scale.",
                      message);
    }
    if ((unsigned)target->euler_order > HELVE_EULER_ZYX ||
        (transform->form & HV_EULER && (target->rotation || target->rotation_f))) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "A target has an unknown Euler order, or both a rotation and Euler angles.",
                      message);
    }
    hv_read_local(target, &transform->local);
    const helve_quat q =
        transform->form & HV_MATRIX ? helve_quat_identity() : transform->local.trs.rotation;
    const double norm = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
    const helve_mat4 local = hv_local_matrix(transform->form, &transform->local);
    const bool is_root = !read_parent(target, scope, &transform->parent);
    transform->world = is_root ? local : helve_mat4_multiply(&transform->parent, &local);
    if (!isfinite(norm) || !helve_mat4_is_finite(&transform->world)) {
        return refuse(HELVE_ERROR_NOT_FINITE,
                      "The object's transform, or its parent's, holds a number that is not finite.",
                      message);
    }
    if (!is_affine(&local) || !is_affine(&transform->parent)) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "The object's matrix, or its parent's, is not affine; it may be transposed.",
                      message);
    }
    if (norm == 0) {
        return refuse(HELVE_ERROR_SINGULAR, "The object's rotation is a quaternion of length zero.",
                      message);
    }
    if (is_root) {
        transform->parent_inverse = helve_mat4_identity();
    } else if (!helve_mat4_invert(&transform->parent, &transform->parent_inverse)) {
        return refuse(HELVE_ERROR_SINGULAR,
                      "The object's parent is flattened: its transform is singular.", message);
    }
    return target->refusal ? refuse(HELVE_ERROR_REFUSED, target->refusal, message) : HELVE_OK;
}

helve_result helve_check_target(const helve_target *target, const char **message) {
    hv_transform transform;
    const char *unused;
    message = message ? message : &unused;
    if (target && !HV_HOLDS_ELEMENTS(target)) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(helve_target), message);
    }
    return hv_read_target(HV_OR_DEFAULTS(helve_target, target), NULL, &transform, message);
}

#define DIFFERS(a, b, size) (memcmp(a, b, size) != 0)

uint32_t hv_changed_channels(uint32_t form, const hv_local *a, const hv_local *b) {
    if (form & HV_MATRIX) {
        return (DIFFERS(a->matrix.m + 12, b->matrix.m + 12, 3 * sizeof(double)) ? HV_TRANSLATION
                                                                                : 0U) |
               (DIFFERS(a->matrix.m, b->matrix.m, 12 * sizeof(double)) ? HV_ROTATION | HV_SCALE
                                                                       : 0U);
    }
    const bool turned = form & HV_EULER
                            ? DIFFERS(&a->euler.angles, &b->euler.angles, sizeof(helve_vec3))
                            : DIFFERS(&a->trs.rotation, &b->trs.rotation, sizeof(helve_quat));
    return (DIFFERS(&a->trs.translation, &b->trs.translation, sizeof(helve_vec3)) ? HV_TRANSLATION
                                                                                  : 0U) |
           (turned ? HV_ROTATION : 0U) |
           (DIFFERS(&a->trs.scale, &b->trs.scale, sizeof(helve_vec3)) ? HV_SCALE : 0U);
}

bool hv_is_storable(uint32_t form, const hv_local *local) {
    return form & HV_MATRIX
               ? helve_mat4_is_finite(&local->matrix)
               : helve_is_finite(local->trs.translation) && helve_is_finite(local->trs.scale) &&
                     helve_is_finite(local->euler.angles);
}

static void write_matrix(const helve_target *target, const helve_mat4 *matrix, uint32_t channels) {
    for (int i = channels & HV_ROTATION ? 0 : 12; i < (channels & HV_TRANSLATION ? 15 : 12); i++) {
        if (target->matrix) {
            target->matrix->m[i] = matrix->m[i];
        } else {
            target->matrix_f[i] = narrow(matrix->m[i]);
        }
    }
}

void hv_write_target(const helve_target *target, const hv_local *local, uint32_t channels) {
    if (target->matrix || target->matrix_f) {
        write_matrix(target, &local->matrix, channels);
        return;
    }
    if (channels & HV_TRANSLATION) {
        write_vector(target->translation, target->translation_f, local->trs.translation);
    }
    if (channels & HV_SCALE) {
        write_vector(target->scale, target->scale_f, local->trs.scale);
    }
    const helve_quat q = local->trs.rotation;
    if (channels & HV_ROTATION && target->rotation) {
        *target->rotation = q;
    } else if (channels & HV_ROTATION && target->rotation_f) {
        write_vector(NULL, target->rotation_f, helve_v3(q.x, q.y, q.z));
        target->rotation_f[3] = (float)q.w;
    } else if (channels & HV_ROTATION) {
        write_vector(target->euler, target->euler_f, local->euler.angles);
    }
}

hv_local hv_as_stored(const helve_target *target, const hv_local *local) {
    if (target->matrix || (target->translation && target->rotation && target->scale)) {
        return *local;
    }
    float floats[16] = {0};
    hv_local doubles = *local;
    const helve_target copy = {.translation = target->translation ? &doubles.trs.translation : NULL,
                               .rotation = target->rotation ? &doubles.trs.rotation : NULL,
                               .scale = target->scale ? &doubles.trs.scale : NULL,
                               .translation_f = target->translation_f ? floats : NULL,
                               .rotation_f = target->rotation_f ? floats + 3 : NULL,
                               .scale_f = target->scale_f ? floats + 7 : NULL,
                               .matrix_f = target->matrix_f ? floats : NULL,
                               .euler = target->euler ? &doubles.euler.angles : NULL,
                               .euler_f = target->euler_f ? floats + 3 : NULL,
                               .euler_order = target->euler_order,
                               .euler_in_radians = target->euler_in_radians};
    hv_write_target(&copy, local, ALL_CHANNELS);
    floats[15] = target->matrix_f ? (float)local->matrix.m[15] : 0;
    hv_local stored;
    hv_read_local(&copy, &stored);
    return stored;
}

helve_result helve_store_target(helve_context *ctx, const helve_value *value,
                                const helve_target *target) {
    const bool readable = value && value->bytes && target && HV_HOLDS_ELEMENTS(target);
    const uint32_t form = readable ? hv_form_of(target) : 0;
    if (!readable || value->type != hv_value_type(form) || value->size != hv_value_size(form) ||
        value->channels & ~form) {
        return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_store_target needs a gizmo's value, and a target of the form "
                            "that was edited.");
    }
    hv_local local = {.matrix = {{0}}};
    if (form & HV_EULER) {
        helve_euler_trs parts;
        memcpy(&parts, value->bytes, sizeof parts);
        local.trs = (helve_trs){.translation = parts.translation, .scale = parts.scale};
        local.euler.angles = parts.angles;
    } else {
        memcpy(&local, value->bytes, value->size);
    }
    helve_target copy;
    hv_write_target(hv_unwrap_target(ctx, target, &copy), &local, value->channels);
    return HELVE_OK;
}
