#include "gizmo/target.h"

#include "math/straighten.h"

#include <helve/context.h>
#include <helve/floats.h>

#define ALL_CHANNELS (HV_TRANSLATION | HV_ROTATION | HV_SCALE)

/* No transform that is made of numbers below this, or of a quaternion whose squared length is above
 * its inverse, overflows. */
#define MODERATE 1e100

#define IDENTITY                                                                                   \
    {                                                                                              \
        { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 }                                         \
    }

static const hv_parent root = {IDENTITY,
                               IDENTITY,
                               IDENTITY,
                               .is_root = true,
                               .is_moderate = true,
                               .is_affine = true,
                               .is_invertible = true};

const helve_target hv_no_target = {0};

/* Returns `channel` if the host has it. */
static uint32_t read_vector(const helve_vec3 *doubles, const float *floats, uint32_t channel,
                            double fallback, helve_vec3 *read) {
    if (doubles) {
        *read = *doubles;
    } else if (floats) {
        *read = helve_v3(floats[0], floats[1], floats[2]);
    } else {
        *read = helve_v3(fallback, fallback, fallback);
        return 0;
    }
    return channel;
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

static bool has_parts(const helve_target *target) {
    return target->translation || target->translation_f || target->rotation || target->rotation_f ||
           target->scale || target->scale_f || has_angles(target);
}

/* The bits of a form that tell how to read Euler angles. */
static uint32_t angle_form(const helve_target *target) {
    return (uint32_t)target->euler_order << HV_ORDER_SHIFT |
           (target->euler_in_radians ? HV_RADIANS : 0U);
}

static helve_quat rotation_of_angles(const helve_target *target, const hv_local *local) {
    return (unsigned)target->euler_order <= HELVE_EULER_ZYX
               ? helve_quat_from_euler(hv_angles_deg(angle_form(target), local),
                                       target->euler_order)
               : helve_quat_identity();
}

const helve_target *hv_unwrap_target(const helve_context *ctx, const helve_target *target,
                                     helve_target *copy) {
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
    const void *found =
        channels & HV_TRANSLATION ? either(target->translation, target->translation_f) : NULL;
    if (!found && channels & HV_ROTATION) {
        found = has_angles(target) ? either(target->euler, target->euler_f)
                                   : either(target->rotation, target->rotation_f);
    }
    if (!found && channels & HV_SCALE) {
        found = either(target->scale, target->scale_f);
    }
    return found ? found : either(target->matrix, target->matrix_f);
}

uint32_t hv_read_local(const helve_target *target, hv_local *local) {
    uint32_t form = (uint32_t)target->euler_order << HV_ORDER_SHIFT;
    if (target->matrix || target->matrix_f) {
        local->matrix = target->matrix ? *target->matrix : helve_mat4_from_floats(target->matrix_f);
        return form | HV_MATRIX | ALL_CHANNELS;
    }
    helve_trs *trs = &local->trs;
    form |= read_vector(target->translation, target->translation_f, HV_TRANSLATION, 0,
                        &trs->translation);
    form |= read_vector(target->scale, target->scale_f, HV_SCALE, 1, &trs->scale);
    if (read_vector(target->euler, target->euler_f, HV_EULER, 0, &local->euler.angles)) {
        trs->rotation = rotation_of_angles(target, local);
        return form | HV_ROTATION | HV_EULER | angle_form(target);
    }
    if (target->rotation || target->rotation_f) {
        trs->rotation =
            target->rotation ? *target->rotation : helve_quat_from_floats(target->rotation_f);
        return form | HV_ROTATION;
    }
    trs->rotation = helve_quat_identity();
    return form;
}

helve_mat4 hv_world_of(const hv_parent *parent, uint32_t form, const hv_local *local) {
    const helve_mat4 own = form & HV_MATRIX ? local->matrix : helve_mat4_from_trs(&local->trs);
    return parent->is_root ? own : helve_mat4_multiply(&parent->matrix, &own);
}

static double squared_length(helve_quat q) {
    return q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
}

static double magnitude_of(helve_vec3 v) {
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

static bool is_moderate(const helve_mat4 *matrix) {
    double sum = 0;
    for (int i = 0; i < 16; i++) {
        sum += fabs(matrix->m[i]);
    }
    return sum < MODERATE;
}

/* True for all but numbers at the ends of the range, and much cheaper than the product. */
static inline bool is_surely_finite(const hv_parent *parent, uint32_t form, const hv_local *local) {
    if (form & HV_MATRIX) {
        return parent->is_moderate && is_moderate(&local->matrix);
    }
    const double norm = squared_length(local->trs.rotation);
    return parent->is_moderate && norm > 1 / MODERATE &&
           norm + magnitude_of(local->trs.translation) + magnitude_of(local->trs.scale) < MODERATE;
}

bool hv_is_finite_in(const hv_parent *parent, uint32_t form, const hv_local *local) {
    if (is_surely_finite(parent, form, local)) {
        return true;
    }
    const helve_mat4 world = hv_world_of(parent, form, local);
    return helve_mat4_is_finite(&world) &&
           (form & HV_MATRIX || isfinite(squared_length(local->trs.rotation)));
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
    return transform->form & HV_ROTATION && (no_shear || !(transform->form & HV_MATRIX)) &&
           transform->parent->is_skewed;
}

static helve_result refuse(helve_result code, const char *sentence, const char **message) {
    *message = sentence;
    return code;
}

static bool is_affine(const helve_mat4 *matrix) {
    return matrix->m[3] == 0 && matrix->m[7] == 0 && matrix->m[11] == 0 && matrix->m[15] != 0;
}

void hv_start_reader(hv_reader *reader, const helve_mat4 *scope) {
    reader->scope = scope && memcmp(scope, &root.matrix, sizeof *scope) != 0 ? scope : NULL;
    reader->parent = NULL;
    reader->source = NULL;
}

static const hv_parent *read_parent(const helve_target *target, const helve_mat4 *scope,
                                    hv_parent *parent) {
    if (target->parent || target->parent_f) {
        const helve_mat4 own =
            target->parent ? *target->parent : helve_mat4_from_floats(target->parent_f);
        parent->matrix = scope ? helve_mat4_multiply(scope, &own) : own;
    } else if (scope) {
        parent->matrix = *scope;
    } else {
        return &root;
    }
    const helve_mat4 *matrix = &parent->matrix;
    parent->is_root = false;
    parent->is_moderate = is_moderate(matrix);
    parent->is_affine = is_affine(matrix);
    parent->is_invertible = helve_mat4_invert(matrix, &parent->inverse);
    /* The tolerance is a sum over five products, each of numbers that may have been floats. */
    parent->is_skewed = !hv_is_conformal(matrix, 10 * HV_FLOAT_NOISE);
    return parent;
}

helve_result hv_check_target(hv_reader *reader, const helve_target *target, hv_transform *transform,
                             const char **message) {
    if (!reader->parent || reader->source != hv_parent_source(target)) {
        reader->source = hv_parent_source(target);
        reader->parent = read_parent(target, reader->scope, &reader->storage);
    }
    const hv_parent *parent = transform->parent = reader->parent;
    transform->form = hv_read_local(target, &transform->local);
    if (!(transform->form & ALL_CHANNELS) || (transform->form & HV_MATRIX && has_parts(target))) {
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
    const bool is_matrix = transform->form & HV_MATRIX;
    const bool is_usual = is_surely_finite(parent, transform->form, &transform->local);
    if (!is_usual && !hv_is_finite_in(parent, transform->form, &transform->local)) {
        return refuse(HELVE_ERROR_NOT_FINITE,
                      "The object's transform, or its parent's, holds a number that is not finite.",
                      message);
    }
    if ((is_matrix && !is_affine(&transform->local.matrix)) || !parent->is_affine) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "The object's matrix, or its parent's, is not affine; it may be transposed.",
                      message);
    }
    if (!is_usual && !is_matrix && squared_length(transform->local.trs.rotation) == 0) {
        return refuse(HELVE_ERROR_SINGULAR, "The object's rotation is a quaternion of length zero.",
                      message);
    }
    if (!parent->is_invertible) {
        return refuse(HELVE_ERROR_SINGULAR,
                      "The object's parent is flattened: its transform is singular.", message);
    }
    return target->refusal ? refuse(HELVE_ERROR_REFUSED, target->refusal, message) : HELVE_OK;
}

helve_result hv_read_target(hv_reader *reader, const helve_target *target,
                            hv_transform *transform) {
    const char *message;
    const helve_result result = hv_check_target(reader, target, transform, &message);
    transform->world = result == HELVE_ERROR_INVALID_ARGUMENT
                           ? root.matrix
                           : hv_world_of(transform->parent, transform->form, &transform->local);
    return result;
}

helve_result helve_check_target(const helve_target *target, const char **message) {
    hv_transform transform;
    const char *unused;
    message = message ? message : &unused;
    if (target && !HV_HOLDS_ELEMENTS(target)) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(helve_target), message);
    }
    hv_reader reader;
    hv_start_reader(&reader, NULL);
    return hv_check_target(&reader, target ? target : &hv_no_target, &transform, message);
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

static helve_vec3 narrowed(helve_vec3 v, const helve_vec3 *doubles, const float *floats) {
    return floats && !doubles ? helve_v3(narrow(v.x), narrow(v.y), narrow(v.z)) : v;
}

const hv_local *hv_as_stored(const helve_target *target, const hv_local *local, hv_local *copy) {
    if (target->matrix || (target->translation && target->rotation && target->scale)) {
        return local;
    }
    if (target->matrix_f) {
        for (int i = 0; i < 16; i++) {
            copy->matrix.m[i] = narrow(local->matrix.m[i]);
        }
        return copy;
    }
    const helve_quat q = local->trs.rotation;
    copy->trs.translation =
        narrowed(local->trs.translation, target->translation, target->translation_f);
    copy->trs.scale = narrowed(local->trs.scale, target->scale, target->scale_f);
    copy->euler.angles = narrowed(local->euler.angles, target->euler, target->euler_f);
    if (has_angles(target)) {
        copy->trs.rotation = rotation_of_angles(target, copy);
    } else {
        copy->trs.rotation = target->rotation_f && !target->rotation
                                 ? (helve_quat){narrow(q.x), narrow(q.y), narrow(q.z), narrow(q.w)}
                                 : q;
    }
    return copy;
}

helve_result helve_store_target(helve_context *ctx, const helve_value *value,
                                const helve_target *target) {
    const bool readable = value && value->bytes && target && HV_HOLDS_ELEMENTS(target);
    hv_local local;
    const uint32_t form = readable ? hv_read_local(target, &local) : 0;
    if (!readable || value->type != hv_value_type(form) || value->size != hv_value_size(form) ||
        value->channels & ~form) {
        return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_store_target needs a gizmo's value, and a target of the form "
                            "that was edited.");
    }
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
