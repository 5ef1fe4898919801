#include "support/rig.h"

#include "support/check.h"

static helve_status submit(host *h, void *user) {
    const rig *r = user;
    return r->hidden ? 0 : helve_gizmo(h->ctx, RIG_GIZMO, r->targets, r->count, &r->options);
}

void rig_open(rig *r, eye e, uint32_t modes) {
    *r = (rig){.eye = e, .count = 1, .options = {.struct_size = sizeof r->options, .modes = modes}};
    for (size_t i = 0; i < RIG_MAX_OBJECTS; i++) {
        rig_object *object = &r->objects[i];
        *object = (rig_object){helve_trs_identity(), helve_mat4_identity(), helve_mat4_identity()};
        r->targets[i] = (helve_target){.struct_size = sizeof(helve_target),
                                       .id = i + 1,
                                       .translation = &object->trs.translation,
                                       .rotation = &object->trs.rotation,
                                       .scale = &object->trs.scale,
                                       .parent = &object->parent};
    }
    r->host = host_open(e, submit, r);
}

void rig_close(rig *r) {
    host_close(r->host);
}

void rig_look(rig *r, eye e) {
    r->eye = e;
    host_look(r->host, e);
}

void rig_use_matrix(rig *r, size_t index) {
    rig_object *object = &r->objects[index];
    object->matrix = helve_mat4_from_trs(&object->trs);
    r->targets[index] = (helve_target){.struct_size = sizeof(helve_target),
                                       .id = index + 1,
                                       .matrix = &object->matrix,
                                       .parent = &object->parent};
}

helve_mat4 rig_world(const rig *r, size_t index) {
    const rig_object *object = &r->objects[index];
    const helve_mat4 local =
        r->targets[index].matrix ? object->matrix : helve_mat4_from_trs(&object->trs);
    return helve_mat4_multiply(&object->parent, &local);
}

helve_vec3 rig_origin(const rig *r, size_t index) {
    const helve_mat4 world = rig_world(r, index);
    return helve_mat4_column(&world, 3);
}

void rig_start(rig *r, helve_gizmo_handle handle, helve_vec2 pointer) {
    r->host->pointer = pointer;
    assert_true(helve_start_gizmo_drag(r->host->ctx, r->host->view.id, RIG_GIZMO, handle, pointer));
    host_settle(r->host);
}

void rig_type(rig *r, helve_gizmo_handle handle, const char *value) {
    rig_start(r, handle, helve_v2(200, 200));
    host_type(r->host, value);
    host_command(r->host, HELVE_COMMAND_CONFIRM);
}

void rig_sweep(rig *r, helve_vec3 pivot, helve_vec3 axis, helve_vec3 spoke, double angle_rad) {
    const int steps = (int)ceil(fabs(angle_rad) / 0.5);
    for (int i = 1; i <= steps; i++) {
        const helve_vec3 turned =
            helve_rotate(helve_quat_from_axis_angle(axis, angle_rad * i / steps), spoke);
        r->host->pointer = eye_project(&r->eye, helve_add(pivot, turned));
        helve_feed_move(r->host->ctx, r->host->pointer.x, r->host->pointer.y);
    }
    host_settle(r->host);
}

helve_mat4 turned_about(helve_mat4 world, helve_vec3 pivot, helve_vec3 axis, double angle_rad) {
    const helve_quat turn = helve_quat_from_axis_angle(axis, angle_rad);
    return helve_mat4_from_columns(
        helve_rotate(turn, helve_mat4_column(&world, 0)),
        helve_rotate(turn, helve_mat4_column(&world, 1)),
        helve_rotate(turn, helve_mat4_column(&world, 2)),
        helve_add(pivot, helve_rotate(turn, helve_sub(helve_mat4_column(&world, 3), pivot))));
}

helve_trs random_pose(random_source *source) {
    helve_trs trs = {.translation = random_point(source, 5)};
    trs.rotation = random_rotation(source);
    trs.scale = helve_add(random_point(source, 0.75), helve_v3(1.25, 1.25, 1.25));
    const int mirrored = random_below(source, 6);
    if (mirrored < 3) {
        trs.scale =
            helve_with_component(trs.scale, mirrored, -helve_component(trs.scale, mirrored));
    }
    return trs;
}
