#include "gizmo/target.h"

#define ALL_CHANNELS (HV_TRANSLATION | HV_ROTATION | HV_SCALE)

static helve_vec3 read_vector(const helve_vec3 *doubles, const float *floats, helve_vec3 fallback) {
    return doubles ? *doubles : floats ? helve_v3(floats[0], floats[1], floats[2]) : fallback;
}

static void write_vector(helve_vec3 *doubles, float *floats, helve_vec3 value) {
    if (doubles) {
        *doubles = value;
    } else if (floats) {
        floats[0] = (float)value.x;
        floats[1] = (float)value.y;
        floats[2] = (float)value.z;
    }
}

static uint32_t separate_channels(const helve_target *target) {
    return (target->translation || target->translation_f ? HV_TRANSLATION : 0U) |
           (target->rotation || target->rotation_f ? HV_ROTATION : 0U) |
           (target->scale || target->scale_f ? HV_SCALE : 0U);
}

uint32_t hv_form_of(const helve_target *target) {
    return target->matrix || target->matrix_f ? HV_MATRIX | ALL_CHANNELS
                                              : separate_channels(target);
}

/* In place: a union that is returned is copied in pieces that stall the processor. */
static void read_local(const helve_target *target, hv_local *local) {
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
}

helve_mat4 hv_local_matrix(uint32_t form, const hv_local *local) {
    return form & HV_MATRIX ? local->matrix : helve_mat4_from_trs(&local->trs);
}

helve_quat hv_local_rotation(const hv_transform *transform) {
    return transform->form & HV_MATRIX ? helve_mat4_to_trs(&transform->local.matrix).rotation
                                       : helve_quat_normalize(transform->local.trs.rotation);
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
    if (transform->form == 0 || (transform->form & HV_MATRIX && separate_channels(target))) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "A target needs either a matrix, or some of translation, rotation and scale.",
                      message);
    }
    read_local(target, &transform->local);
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
    return (DIFFERS(&a->trs.translation, &b->trs.translation, sizeof(helve_vec3)) ? HV_TRANSLATION
                                                                                  : 0U) |
           (DIFFERS(&a->trs.rotation, &b->trs.rotation, sizeof(helve_quat)) ? HV_ROTATION : 0U) |
           (DIFFERS(&a->trs.scale, &b->trs.scale, sizeof(helve_vec3)) ? HV_SCALE : 0U);
}

static void write_matrix(const helve_target *target, const helve_mat4 *matrix, uint32_t channels) {
    for (int i = channels & HV_ROTATION ? 0 : 12; i < (channels & HV_TRANSLATION ? 15 : 12); i++) {
        if (target->matrix) {
            target->matrix->m[i] = matrix->m[i];
        } else {
            target->matrix_f[i] = (float)matrix->m[i];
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
                               .matrix_f = target->matrix_f ? floats : NULL};
    hv_write_target(&copy, local, ALL_CHANNELS);
    floats[15] = target->matrix_f ? (float)local->matrix.m[15] : 0;
    hv_local stored;
    read_local(&copy, &stored);
    return stored;
}
