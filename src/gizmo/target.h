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

/* What a target lies in: its parent within the scope. */
typedef struct hv_parent {
    helve_mat4 matrix; /* to the world */
    helve_mat4 inverse;

    /* A drag sets these three; see hv_prepare_parent. */
    helve_mat4 travel_inverse; /* the same, without a quarter turn's float noise */
    double turn_scale; /* the length of its X; negative in a mirror, which reverses a turn's axis */
    bool is_conformal;

    bool is_root;     /* there is neither a parent nor a scope */
    bool is_moderate; /* its numbers are far from overflowing */
    bool is_affine;
    bool is_invertible;
    bool is_skewed; /* it is stretched or sheared, by more than floats' noise */
} hv_parent;

typedef struct hv_transform {
    uint32_t form; /* the channels that the host has, and how it stores them */
    const hv_parent *parent;
    hv_local local;
    helve_mat4 world;
} hv_transform;

/* Reads targets in turn. Those that follow each other and have one parent share the work on it. */
typedef struct hv_reader {
    const helve_mat4 *scope; /* NULL if it is the identity */
    const void *source;      /* the host's matrix for the last target's parent, or NULL */
    const hv_parent *parent; /* the last one's, which is valid until another is read; or NULL */
    hv_parent storage;
} hv_reader;

/* It has nothing to edit, and so is refused. */
extern const helve_target hv_no_target;

static inline const helve_target *hv_target_at(const helve_target *targets, size_t index) {
    return HV_ELEMENT(helve_target, targets, index);
}

static inline const void *hv_parent_source(const helve_target *target) {
    return target->parent ? (const void *)target->parent : target->parent_f;
}

/* `scope` may be NULL. */
void hv_start_reader(hv_reader *reader, const helve_mat4 *scope);

/* Returns the target's form. */
uint32_t hv_read_local(const helve_target *target, hv_local *local);

/* Makes `copy` the target with floats in place of its wrappers (see floats.h), and returns it. */
const helve_target *hv_unwrap_target(const helve_context *ctx, const helve_target *target,
                                     helve_target *copy);

/* Where the host keeps the first of these channels that it has. */
const void *hv_address_of(const helve_target *target, uint32_t channels);

/* Whether axes are equally long and at right angles, within a part of their squared length. */
bool hv_is_conformal(const helve_mat4 *matrix, double tolerance);

/* See HELVE_APPROXIMATE. */
bool hv_turns_approximately(const hv_transform *transform, bool no_shear);

/* Reads and checks a target, but for its `world`. One that its host refuses is still read. */
helve_result hv_check_target(hv_reader *reader, const helve_target *target, hv_transform *transform,
                             const char **message);

/* The same with its `world`, which is the identity if it cannot be read. */
helve_result hv_read_target(hv_reader *reader, const helve_target *target, hv_transform *transform);

helve_mat4 hv_world_of(const hv_parent *parent, uint32_t form, const hv_local *local);

/* Whether its numbers, and those of its transform to the world, are finite. */
bool hv_is_finite_in(const hv_parent *parent, uint32_t form, const hv_local *local);

/* The channels in which two transforms of one form differ, bit for bit. */
uint32_t hv_changed_channels(uint32_t form, const hv_local *a, const hv_local *b);

/* A transform as it would read back from the host's storage, rounded to floats or to infinity:
 * itself, or else `copy`. */
const hv_local *hv_as_stored(const helve_target *target, const hv_local *local, hv_local *copy);

void hv_write_target(const helve_target *target, const hv_local *local, uint32_t channels);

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

/* The last column of hv_world_of. */
static inline helve_vec3 hv_origin_of(const hv_parent *parent, uint32_t form,
                                      const hv_local *local) {
    const helve_vec3 own = hv_translation_of(form, local);
    return parent->is_root ? own
                           : helve_add_scaled(helve_transform_vector(&parent->matrix, own),
                                              helve_mat4_column(&parent->matrix, 3),
                                              form & HV_MATRIX ? local->matrix.m[15] : 1);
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
static inline const void *hv_value_of(uint32_t form, const hv_local *local, helve_euler_trs *copy) {
    if (!(form & HV_EULER)) {
        return local;
    }
    *copy = (helve_euler_trs){local->trs.translation, local->euler.angles, local->trs.scale};
    return copy;
}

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
