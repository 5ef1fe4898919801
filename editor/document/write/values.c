/* Brings the JSON of nodes, scenes, skins, lights and cameras up to date. */
#include "document/write/draft.h"

static bool write_vector(draft *d, json *object, const char *key, helve_vec3 v, double fallback) {
    return json_update_numbers(&d->memory, object, key, (const double[]){v.x, v.y, v.z},
                               (const double[]){fallback, fallback, fallback}, 3);
}

/* Returns whether it differs from what was there. */
static bool write_transform(draft *d, json *value, const document_transform *local) {
    if (local->is_matrix) {
        const helve_mat4 identity = helve_mat4_identity();
        return json_update_numbers(&d->memory, value, "matrix", local->matrix.m, identity.m, 16);
    }
    if (json_get(value, "matrix")) { /* the node has been given a path */
        json_remove(value, "matrix");
    }
    const helve_quat q = local->trs.rotation;
    const bool moved = write_vector(d, value, "translation", local->trs.translation, 0);
    const bool turned =
        json_update_numbers(&d->memory, value, "rotation", (const double[]){q.x, q.y, q.z, q.w},
                            (const double[]){0, 0, 0, 1}, 4);
    const bool scaled = write_vector(d, value, "scale", local->trs.scale, 1);
    return moved || turned || scaled;
}

static void write_reference(draft *d, json *object, const char *key, int id) {
    json_update_number(&d->memory, object, key, id, DOCUMENT_NONE);
}

static void make_empty(draft *d, json *value) {
    json_assign(value, json_new(&d->memory, JSON_OBJECT));
}

void write_node(draft *d, const entry *item, json *value) {
    const node_entry *node = (const node_entry *)item;
    if (!item->alive) {
        make_empty(d, value);
        return;
    }
    json_update_string(&d->memory, value, "name", node->state.name);
    const bool moved = write_transform(d, value, &node->state.local);
    write_reference(d, value, "camera", node->state.camera);
    write_reference(d, value, "skin", node->skin);
    if (node->state.light != DOCUMENT_NONE) {
        json *use = json_ensure(&d->memory, value, "extensions/" LIGHTS_EXTENSION, JSON_OBJECT);
        write_reference(d, use, "light", node->state.light);
    }
    const bool regrouped = json_update_indices(&d->memory, value, "children", ids_of(item->list));
    if (node->credit.text && node->credit.text != item->source.text) {
        write_credit(&d->memory, value, node->credit);
        d->is_restructured = true;
    }
    d->is_restructured |= regrouped;
    if (moved || regrouped) {
        append_id(&d->reshaped_nodes, item->id);
    }
}

void write_scene(draft *d, const entry *item, json *value) {
    if (!same_ids(item->list, ((const named_entry *)item)->loaded_roots)) {
        json_update_indices(&d->memory, value, "nodes", ids_of(item->list));
        d->is_restructured = true;
    }
}

void write_skin(draft *d, const entry *item, json *value) {
    const skin_entry *skin = (const skin_entry *)item;
    document_ids joints = {skin->skin.joints, skin->skin.joint_count};
    if (item->alive && document_get_node(d->doc, skin->skeleton)) {
        write_reference(d, value, "skeleton", skin->skeleton);
    } else if (skin->skeleton != DOCUMENT_NONE) {
        json_remove(value, "skeleton");
    }
    if (!item->alive) {
        /* The least that is a valid skin. */
        make_empty(d, value);
        joints.count = MIN(joints.count, 1);
    }
    json_update_indices(&d->memory, value, "joints", joints);
}

/* For a member whose absence the document holds as 0. */
static void write_optional(draft *d, json *object, const char *key, double number) {
    if (number == 0 && json_number(json_get(object, key), 0) != 0) {
        json_remove(object, key);
    } else {
        json_update_number(&d->memory, object, key, number, 0);
    }
}

void write_light(draft *d, const entry *item, json *value) {
    const document_light *light = &((const light_entry *)item)->state;
    const char *type = light_type_names[light->type];
    const bool retyped = !json_is_text(json_get(value, "type"), type);
    json_update_string(&d->memory, value, "type", type);
    write_vector(d, value, "color", light->color, 1);
    json_update_number(&d->memory, value, "intensity", light->intensity, default_light.intensity);
    write_optional(d, value, "range", light->range);
    if (light->type != DOCUMENT_LIGHT_SPOT) {
        if (retyped) {
            json_remove(value, "spot");
        }
        return;
    }
    if (retyped || json_get(value, "spot") ||
        light->inner_cone_rad != default_light.inner_cone_rad ||
        light->outer_cone_rad != default_light.outer_cone_rad) {
        json *spot = json_ensure(&d->memory, value, "spot", JSON_OBJECT);
        json_update_number(&d->memory, spot, "innerConeAngle", light->inner_cone_rad,
                           default_light.inner_cone_rad);
        json_update_number(&d->memory, spot, "outerConeAngle", light->outer_cone_rad,
                           default_light.outer_cone_rad);
    }
}

void write_camera(draft *d, const entry *item, json *value) {
    const document_camera *camera = &((const camera_entry *)item)->state;
    const char *type = camera->orthographic ? "orthographic" : "perspective";
    if (!json_is_text(json_get(value, "type"), type)) {
        json_remove(value, camera->orthographic ? "perspective" : "orthographic");
        json_update_string(&d->memory, value, "type", type);
    }
    json *lens = json_ensure(&d->memory, value, type, JSON_OBJECT);
    if (camera->orthographic) {
        draft_set(d, lens, "xmag", camera->xmag);
        draft_set(d, lens, "ymag", camera->ymag);
    } else {
        draft_set(d, lens, "yfov", camera->yfov_rad);
        write_optional(d, lens, "aspectRatio", camera->aspect_ratio);
    }
    draft_set(d, lens, "znear", camera->znear);
    write_optional(d, lens, "zfar", camera->zfar);
}
