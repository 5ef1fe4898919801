/* Local transforms, kept within what glTF allows. */
#include "document/model.h"

#include <float.h>

/* Axes whose cosine is below this count as perpendicular. Matrices written as floats come to a few
 * 1e-7, and the Khronos validator objects from about 5e-5. */
#define SHEAR_COSINE 2e-6
/* A rotation this close to unit length is as good as floats make it. */
#define UNIT_TOLERANCE 1e-6
/* Too small to see, yet the cube of it is a normal float, so the matrix can be decomposed. */
#define MIN_MATRIX_SCALE 1e-9

/* What a few products of matrices may be off by. */
#define ROUNDING 1e-14

bool fits_float(double value) {
    return fabs(value) <= FLT_MAX;
}

document_transform transform_from_trs(const helve_trs *trs) {
    return (document_transform){false, *trs, helve_mat4_from_trs(trs)};
}

document_transform transform_from_matrix(const helve_mat4 *matrix) {
    return (document_transform){true, helve_mat4_to_trs(matrix), *matrix};
}

/* The largest cosine between two axes. */
static double shear_of(const helve_mat4 *matrix) {
    double largest = 0;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 a = helve_normalize(helve_mat4_column(matrix, i));
        const helve_vec3 b = helve_normalize(helve_mat4_column(matrix, (i + 1) % 3));
        largest = fmax(largest, fabs(helve_dot(a, b)));
    }
    return largest;
}

bool transform_has_shear(const helve_mat4 *matrix) {
    return shear_of(matrix) > SHEAR_COSINE;
}

static bool same_vector(helve_vec3 a, helve_vec3 b) {
    return helve_is_zero(helve_sub(a, b));
}

static bool same_rotation(helve_quat a, helve_quat b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

static bool same_basis(const helve_mat4 *a, const helve_mat4 *b) {
    for (int i = 0; i < 3; i++) {
        if (!same_vector(helve_mat4_column(a, i), helve_mat4_column(b, i))) {
            return false;
        }
    }
    return true;
}

static bool same_turn_and_scale(const helve_trs *a, const helve_trs *b) {
    return same_rotation(a->rotation, b->rotation) && same_vector(a->scale, b->scale);
}

bool same_transform(const document_transform *a, const document_transform *b) {
    return same_vector(a->trs.translation, b->trs.translation) &&
           (a->is_matrix ? same_basis(&a->matrix, &b->matrix)
                         : same_turn_and_scale(&a->trs, &b->trs));
}

static helve_quat valid_rotation(helve_quat q) {
    const double largest = fmax(fmax(fabs(q.x), fabs(q.y)), fmax(fabs(q.z), fabs(q.w)));
    const double length = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return largest <= 1 && fabs(length - 1) <= UNIT_TOLERANCE ? q : helve_quat_normalize(q);
}

static helve_mat4 decomposable(const helve_mat4 *matrix) {
    helve_trs trs = helve_mat4_to_trs(matrix);
    bool collapsed = false;
    for (int i = 0; i < 3; i++) {
        if (fabs(helve_component(trs.scale, i)) < MIN_MATRIX_SCALE) {
            trs.scale = helve_with_component(trs.scale, i, MIN_MATRIX_SCALE);
            collapsed = true;
        }
    }
    /* The validator's tolerance is a length, so the longer the axes, the less shear gets by. */
    if (collapsed || shear_of(matrix) * fmax(helve_length(trs.scale), 1) > SHEAR_COSINE) {
        return helve_mat4_from_trs(&trs);
    }
    return helve_mat4_from_columns(helve_mat4_column(matrix, 0), helve_mat4_column(matrix, 1),
                                   helve_mat4_column(matrix, 2), helve_mat4_column(matrix, 3));
}

/* Changes nothing but the translation, whatever faults the rest has. */
static document_transform moved_to(document_transform local, helve_vec3 translation) {
    local.trs.translation = translation;
    for (int i = 0; i < 3; i++) {
        local.matrix.m[12 + i] = helve_component(translation, i);
    }
    return local;
}

bool matrix_fits_floats(const helve_mat4 *matrix) {
    for (int i = 0; i < 16; i++) {
        if (!fits_float(matrix->m[i])) {
            return false;
        }
    }
    return true;
}

/* Splits a matrix so that a scale or rotation that is the old one, but for rounding, stays as it
 * was, signs included, and out of the diff. */
static helve_trs split_like(const helve_mat4 *matrix, const helve_trs *old) {
    /* With the old signs taken out, the same matrix gives the same parts again. */
    helve_trs signs = helve_trs_identity();
    signs.scale =
        helve_v3(copysign(1, old->scale.x), copysign(1, old->scale.y), copysign(1, old->scale.z));
    const helve_mat4 mirror = helve_mat4_from_trs(&signs);
    const helve_mat4 unmirrored = helve_mat4_multiply(matrix, &mirror);
    helve_trs trs = helve_mat4_to_trs(&unmirrored);
    for (int i = 0; i < 3; i++) {
        const double was = helve_component(old->scale, i);
        const double is = helve_component(trs.scale, i) * helve_component(signs.scale, i);
        trs.scale =
            helve_with_component(trs.scale, i, fabs(is - was) <= ROUNDING * fabs(was) ? was : is);
    }
    const helve_quat turn =
        helve_quat_multiply(trs.rotation, helve_quat_inverse(helve_quat_normalize(old->rotation)));
    if (helve_length(helve_v3(turn.x, turn.y, turn.z)) <= ROUNDING) {
        trs.rotation = old->rotation;
    }
    return trs;
}

/* A matrix does not say which axis is mirrored, so its parts keep the signs of `like`. */
static document_transform from_matrix_like(const helve_mat4 *matrix, const helve_trs *like) {
    return (document_transform){true, split_like(matrix, like), *matrix};
}

static bool set_local(document *doc, node_entry *node, const document_transform *wanted) {
    document_transform local = *wanted;
    const helve_mat4 *start = &history_start_local(doc, node)->matrix;
    /* A move counts too, since a long translation hides the rounding of the axes. */
    if (local.is_matrix && !validator_accepts(&local.matrix) &&
        (!same_basis(&local.matrix, start) || validator_accepts(start))) {
        const helve_mat4 nudged = nudged_for_validator(&local.matrix);
        local = from_matrix_like(&nudged, &wanted->trs);
    }
    const helve_vec3 offset = helve_sub(local.trs.translation, helve_mat4_column(start, 3));
    document_begin(doc, "Transform");
    if (doc->paths_follow && node->channels && !shift_paths(doc, node, offset)) {
        history_decline(doc, &node->base, "%.100s cannot be moved, since its path cannot follow.",
                        node_label(node));
        document_commit(doc);
        return false;
    }
    history_touch(doc, &node->base);
    if (!same_transform(&node->state.local, &local)) {
        scene_note_moved(doc, node);
    }
    node->state.local = local;
    document_commit(doc);
    return true;
}

static bool vector_fits_floats(helve_vec3 v) {
    return fits_float(v.x) && fits_float(v.y) && fits_float(v.z);
}

static bool decline(document *doc, node_entry *node) {
    return node && history_decline(doc, &node->base,
                                   "%.100s would get a number that is too large for a file.",
                                   node_label(node));
}

bool document_set_trs(document *doc, int node, const helve_trs *trs) {
    node_entry *found = model_get(doc, TABLE_NODES, node);
    const helve_quat q = trs->rotation;
    const helve_mat4 matrix = helve_mat4_from_trs(trs);
    if (!found || !isfinite(q.x + q.y + q.z + q.w) || !matrix_fits_floats(&matrix) ||
        !vector_fits_floats(trs->scale)) {
        return decline(doc, found);
    }
    const document_transform *start = history_start_local(doc, found);
    document_transform local;
    if (same_turn_and_scale(trs, &start->trs)) {
        local = moved_to(*start, trs->translation);
    } else if (start->is_matrix) {
        const helve_mat4 valid = decomposable(&matrix);
        local = from_matrix_like(&valid, trs);
    } else {
        helve_trs valid = *trs;
        valid.rotation = same_rotation(q, start->trs.rotation) ? q : valid_rotation(q);
        local = transform_from_trs(&valid);
    }
    return set_local(doc, found, &local);
}

bool document_set_matrix(document *doc, int node, const helve_mat4 *matrix) {
    node_entry *found = model_get(doc, TABLE_NODES, node);
    if (!found || !matrix_fits_floats(matrix)) {
        return decline(doc, found);
    }
    const document_transform *start = history_start_local(doc, found);
    if (same_basis(matrix, &start->matrix)) {
        const document_transform local = moved_to(*start, helve_mat4_column(matrix, 3));
        return set_local(doc, found, &local);
    }
    if (!start->is_matrix) {
        const helve_trs trs = split_like(matrix, &start->trs);
        return document_set_trs(doc, node, &trs);
    }
    const helve_mat4 valid = decomposable(matrix);
    const document_transform local = from_matrix_like(&valid, &start->trs);
    return set_local(doc, found, &local);
}
