#include "workspace/pose.h"

#include <string.h>

/* Nearer than this to straight up or down, Y and Z turn about the same axis within rounding. */
static const double GIMBAL_LOCK_COSINE = 1e-8;

/* Well above the rounding of a matrix node's decomposition, and far below what can be seen. */
static const double SAME_ROTATION_TOLERANCE = 1e-14;

static bool can_pose(const workspace *ws) {
    return !ws->first_rules || ws->timeline.has_keyed;
}

bool pose_is_previewed(const workspace *ws, int node) {
    return ws->timeline.previewing && can_pose(ws) && document_previews(ws->doc, node, NULL);
}

bool pose_is_displaced(const workspace *ws, int node) {
    helve_trs shown;
    return !can_pose(ws) && document_previews(ws->doc, node, &shown) &&
           memcmp(&shown, &document_get_node(ws->doc, node)->local.trs, sizeof shown) != 0;
}

bool pose_displaces_selection(const workspace *ws) {
    const document_ids nodes = selection_nodes(&ws->selection);
    for (int i = 0; ws->timeline.previewing && !can_pose(ws) && i < nodes.count; i++) {
        if (pose_is_displaced(ws, nodes.ids[i])) {
            return true;
        }
    }
    return false;
}

const char *needs_movable_nodes(const workspace *ws) {
    return !workspace_has_sub_objects(ws) && pose_displaces_selection(ws)
               ? "the preview shows a selected node elsewhere"
               : needs_unlocked_nodes(ws);
}

document_transform pose_local(const workspace *ws, int node) {
    if (!pose_is_previewed(ws, node)) {
        return document_get_node(ws->doc, node)->local;
    }
    helve_trs shown;
    document_previews(ws->doc, node, &shown);
    return (document_transform){false, shown, helve_mat4_from_trs(&shown)};
}

bool pose_set_trs(workspace *ws, int node, const helve_trs *trs) {
    return (pose_is_previewed(ws, node) ? document_pose : document_set_trs)(ws->doc, node, trs);
}

bool pose_set_matrix(workspace *ws, int node, const helve_mat4 *matrix) {
    if (!pose_is_previewed(ws, node)) {
        return document_set_matrix(ws->doc, node, matrix);
    }
    const helve_trs trs = helve_mat4_to_trs(matrix);
    return document_pose(ws->doc, node, &trs);
}

static bool explain(workspace *ws, int node, GError **error) {
    if (document_refusal(ws->doc)) {
        return editor_fail(error, "%s", document_refusal(ws->doc));
    }
    g_autofree char *label = workspace_node_label(ws, node);
    return editor_fail(error, "the scale of the parent of “%s” is too small", label);
}

static bool shift(helve_trs *local, helve_mat4 parent, helve_vec3 offset) {
    helve_mat4 from_world = helve_mat4_identity();
    const bool can_move = helve_mat4_invert(&parent, &from_world);
    local->translation = helve_add(local->translation, helve_transform_vector(&from_world, offset));
    return can_move || helve_is_zero(offset);
}

bool pose_move(workspace *ws, int node, helve_vec3 offset, GError **error) {
    helve_trs local = pose_local(ws, node).trs;
    pose_remark_on_skin(ws, node);
    return (shift(&local, document_world(ws->doc, document_get_node(ws->doc, node)->parent),
                  offset) &&
            pose_set_trs(ws, node, &local)) ||
           explain(ws, node, error);
}

bool pose_move_rest(workspace *ws, int node, helve_vec3 offset, GError **error) {
    const document_node *source = document_get_node(ws->doc, node);
    helve_trs local = source->local.trs;
    return (shift(&local, document_world(ws->doc, source->parent), offset) &&
            document_set_trs(ws->doc, node, &local)) ||
           explain(ws, node, error);
}

static helve_vec3 turn_by(const motion *by, helve_vec3 v) {
    return by->stretch ? helve_transform_vector(by->stretch, v) : helve_rotate(by->turn, v);
}

bool pose_apply(workspace *ws, int node, const motion *by, GError **error) {
    const helve_mat4 parent = document_world(ws->doc, document_get_node(ws->doc, node)->parent);
    helve_mat4 from_world;
    if (!helve_mat4_invert(&parent, &from_world)) {
        return explain(ws, node, error);
    }
    const helve_mat4 world = document_world(ws->doc, node);
    const helve_vec3 offset = helve_sub(helve_mat4_column(&world, 3), by->from);
    const helve_vec3 origin =
        helve_transform_point(&from_world, helve_add(by->to, turn_by(by, offset)));
    if (!by->stretch && by->turn.w == 1) { /* then no other number changes, not even by rounding */
        helve_trs moved = pose_local(ws, node).trs;
        moved.translation = origin;
        return pose_set_trs(ws, node, &moved) || explain(ws, node, error);
    }
    helve_vec3 axes[3];
    for (int i = 0; i < 3; i++) {
        axes[i] = helve_transform_vector(&from_world, turn_by(by, helve_mat4_column(&world, i)));
    }
    const helve_mat4 local = helve_mat4_from_columns(axes[0], axes[1], axes[2], origin);
    return pose_set_matrix(ws, node, &local) || explain(ws, node, error);
}

void pose_remark_on_skin(workspace *ws, int node) {
    const document_node *mesh = document_get_node(ws->doc, node);
    const document_skin *skin = mesh ? document_get_skin(ws->doc, mesh->skin) : NULL;
    if (skin && skin->joint_count > 0 &&
        !selection_covers(&ws->selection, ws->doc, skin->joints[0])) {
        g_autofree char *label = workspace_node_label(ws, node);
        workspace_remark(ws, "The mesh of “%s” stays where its joints are; move those.", label);
    }
}

/* Y is the last turn, so a heading, the commonest rotation, reads the same all the way round.
 * helve_quat_from_euler rounds differently, and scripts keep their results bit for bit. */
helve_quat pose_rotation_of(helve_vec3 degrees) {
    static const int order[] = {2, 0, 1};
    helve_quat rotation = helve_quat_identity();
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        const double angle_rad = helve_radians(helve_component(degrees, order[i]));
        rotation = helve_quat_multiply(helve_quat_from_axis_angle(helve_axis(order[i]), angle_rad),
                                       rotation);
    }
    return rotation;
}

helve_vec3 pose_angles_of(const workspace *ws, helve_quat rotation) {
    const helve_quat q = helve_quat_normalize(rotation);
    const helve_quat typed = pose_rotation_of(ws->transform.typed_angles_deg);
    if (fabs(q.x * typed.x + q.y * typed.y + q.z * typed.z + q.w * typed.w) >
        1 - SAME_ROTATION_TOLERANCE) {
        return ws->transform.typed_angles_deg;
    }
    const helve_vec3 x = helve_rotate(q, helve_axis(0));
    const helve_vec3 y = helve_rotate(q, helve_axis(1));
    const helve_vec3 z = helve_rotate(q, helve_axis(2));
    const double level = hypot(z.x, z.z);
    const bool locked = level < GIMBAL_LOCK_COSINE;
    return helve_v3(helve_degrees(atan2(-z.y, level)),
                    helve_degrees(locked ? atan2(-x.z, x.x) : atan2(z.x, z.z)),
                    locked ? 0 : helve_degrees(atan2(x.y, y.y)));
}
