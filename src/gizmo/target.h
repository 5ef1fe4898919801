/* A target's transform in doubles, whatever form the host stores it in. */
#ifndef HELVE_SRC_GIZMO_TARGET_H
#define HELVE_SRC_GIZMO_TARGET_H

#include "math/options.h"

#include <helve/gizmo.h>

#include <string.h>

/* The parts of a transform that are written separately. A matrix's basis is its rotation and scale.
 */
enum {
    HV_TRANSLATION = HELVE_MODE_TRANSLATE,
    HV_ROTATION = HELVE_MODE_ROTATE,
    HV_SCALE = HELVE_MODE_SCALE,
    HV_MATRIX = 8,
    HV_EULER = 16,
    HV_RADIANS = 32,
    HV_ORDER_SHIFT = 6 /* the bits from there on are the Euler order */
};

typedef union hv_local {
    helve_trs trs;
    helve_mat4 matrix;
    struct {
        helve_trs trs; /* its rotation is made from the angles */
        helve_vec3 angles;
    } euler;
} hv_local;

typedef struct hv_transform {
    uint32_t form; /* the channels that the host has, and how it stores them */
    hv_local local;
    helve_mat4 parent; /* to the world */
    helve_mat4 parent_inverse;
    helve_mat4 travel_inverse; /* a drag sets it: the same, without a quarter turn's float noise */
    helve_mat4 world;
} hv_transform;

static inline const helve_target *hv_target_at(const helve_target *targets, size_t index) {
    return HV_ELEMENT(helve_target, targets, index);
}

/* The scope to read targets in: NULL if it is the identity, which saves the products. */
static inline const helve_mat4 *hv_scope_of(const helve_gizmo_pose *pose) {
    static const helve_mat4 identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    return memcmp(&pose->scope, &identity, sizeof identity) == 0 ? NULL : &pose->scope;
}

uint32_t hv_form_of(const helve_target *target);

/* The target with floats in place of its wrappers (see floats.h): itself, or else `copy`. */
const helve_target *hv_unwrap_target(const helve_context *ctx, const helve_target *target,
                                     helve_target *copy);

/* Where the host keeps the first of these channels that it has. */
const void *hv_address_of(const helve_target *target, uint32_t channels);

void hv_read_local(const helve_target *target, hv_local *local);

/* Whether axes are equally long and at right angles, within a part of their squared length. */
bool hv_is_conformal(const helve_mat4 *matrix, double tolerance);

/* See HELVE_APPROXIMATE. */
bool hv_turns_approximately(const hv_transform *transform, bool no_shear);

/* Reads and checks a target that lies in `scope`. A target that its host refuses is still read. */
helve_result hv_read_target(const helve_target *target, const helve_mat4 *scope,
                            hv_transform *transform, const char **message);

/* The channels in which two transforms of one form differ, bit for bit. */
uint32_t hv_changed_channels(uint32_t form, const hv_local *a, const hv_local *b);

/* A transform as it would read back from the host's storage: rounded to floats, or to infinity. */
hv_local hv_as_stored(const helve_target *target, const hv_local *local);

/* Whether all its numbers are finite. */
bool hv_is_storable(uint32_t form, const hv_local *local);

void hv_write_target(const helve_target *target, const hv_local *local, uint32_t channels);

helve_mat4 hv_local_matrix(uint32_t form, const hv_local *local);

/* The rotation within a transform's own parent, whatever its scale. */
helve_quat hv_local_rotation(const hv_transform *transform);

static inline void hv_set_column(helve_mat4 *matrix, int index, helve_vec3 column) {
    for (int i = 0; i < 3; i++) {
        matrix->m[4 * index + i] = helve_component(column, i);
    }
}

static inline helve_vec3 hv_translation_of(uint32_t form, const hv_local *local) {
    return form & HV_MATRIX ? helve_mat4_column(&local->matrix, 3) : local->trs.translation;
}

static inline double hv_scale_magnitude(uint32_t form, const hv_local *local, int index) {
    return form & HV_MATRIX ? helve_length(helve_mat4_column(&local->matrix, index))
                            : fabs(helve_component(local->trs.scale, index));
}

static inline helve_euler_order hv_order_of(uint32_t form) {
    return (helve_euler_order)(form >> HV_ORDER_SHIFT);
}

static inline helve_vec3 hv_angles_deg(uint32_t form, const hv_local *local) {
    return form & HV_RADIANS ? helve_mul(local->euler.angles, helve_degrees(1))
                             : local->euler.angles;
}

/* A transform as events carry it: itself, or else `copy`. */
const void *hv_value_of(uint32_t form, const hv_local *local, helve_euler_trs *copy);

static inline helve_value_type hv_value_type(uint32_t form) {
    return form & HV_MATRIX  ? HELVE_VALUE_MAT4
           : form & HV_EULER ? HELVE_VALUE_EULER_TRS
                             : HELVE_VALUE_TRS;
}

static inline size_t hv_value_size(uint32_t form) {
    return form & HV_MATRIX  ? sizeof(helve_mat4)
           : form & HV_EULER ? sizeof(helve_euler_trs)
                             : sizeof(helve_trs);
}

#endif
