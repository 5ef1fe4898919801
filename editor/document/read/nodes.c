/* Nodes and what they carry. Editable values are held as the file has them, so that saving can tell
 * which ones changed. */
#include "document/read/reader.h"

void read_camera(reader *r, entry *item, json *source) {
    static const char *const types[] = {"perspective", "orthographic", NULL};
    const int type = read_choice(r, source, "type", types);
    const json *lens = read_member(r, source, types[type], JSON_OBJECT);
    document_camera *camera = &((camera_entry *)item)->state;
    *camera = default_camera(type == 1);
    if (!require(r, source, "type") || !require(r, source, types[type]) ||
        !require(r, lens, "znear")) {
        return;
    }
    camera->znear = read_number(r, lens, "znear", 0);
    camera->zfar = read_number(r, lens, "zfar", 0);
    if (!camera->orthographic && require(r, lens, "yfov")) {
        camera->yfov_rad = read_number(r, lens, "yfov", 0);
        camera->aspect_ratio = read_number(r, lens, "aspectRatio", 0);
    } else if (require(r, lens, "xmag") && require(r, lens, "ymag") && require(r, lens, "zfar")) {
        camera->xmag = read_number(r, lens, "xmag", 0);
        camera->ymag = read_number(r, lens, "ymag", 0);
    }
}

static helve_vec3 read_vector(reader *r, const json *object, const char *key, double fallback) {
    double v[3] = {fallback, fallback, fallback};
    read_numbers(r, object, key, v, 3);
    return helve_v3(v[0], v[1], v[2]);
}

void read_light(reader *r, entry *item, json *source) {
    const json *spot = read_member(r, source, "spot", JSON_OBJECT);
    require(r, source, "type");
    ((light_entry *)item)->state = (document_light){
        .type = (document_light_type)read_choice(r, source, "type", light_type_names),
        .color = read_vector(r, source, "color", 1),
        .intensity = read_number(r, source, "intensity", default_light.intensity),
        .range = read_number(r, source, "range", 0),
        .inner_cone_rad = read_number(r, spot, "innerConeAngle", default_light.inner_cone_rad),
        .outer_cone_rad = read_number(r, spot, "outerConeAngle", default_light.outer_cone_rad),
    };
}

void read_skin(reader *r, entry *item, json *source) {
    skin_entry *skin = (skin_entry *)item;
    const json *listed = read_member(r, source, "joints", JSON_ARRAY);
    const int count = json_count(listed);
    accessor *binds = read_accessor_reference(r, source, "inverseBindMatrices", 16, 16);
    if (binds && binds->count < (size_t)count) {
        reader_fail(r, source, "has fewer inverse bind matrices than joints");
    }
    const float *floats = binds && !binds->unreadable ? accessor_floats(r, binds) : NULL;
    int *joints = reader_alloc(r, source, (size_t)count, sizeof(int));
    helve_mat4 *matrices = reader_alloc(r, source, (size_t)count, sizeof(helve_mat4));
    for (int i = 0; joints && matrices && i < count; i++) {
        joints[i] = check_reference(r, json_at(listed, i), TABLE_NODES);
        matrices[i] =
            floats ? helve_mat4_from_floats(floats + (ptrdiff_t)16 * i) : helve_mat4_identity();
    }
    skin->skin = (document_skin){count, joints, matrices};
    skin->skeleton = read_reference(r, source, "skeleton", TABLE_NODES);
}

static document_transform read_transform(reader *r, const json *source) {
    helve_mat4 matrix = helve_mat4_identity();
    if (read_numbers(r, source, "matrix", matrix.m, 16)) {
        return transform_from_matrix(&matrix);
    }
    double q[4] = {0, 0, 0, 1};
    read_numbers(r, source, "rotation", q, 4);
    const helve_trs trs = {read_vector(r, source, "translation", 0),
                           {q[0], q[1], q[2], q[3]},
                           read_vector(r, source, "scale", 1)};
    return transform_from_trs(&trs);
}

static helve_mat4 instance_matrix(const float *const columns[3], size_t index) {
    helve_trs trs = helve_trs_identity();
    if (columns[0]) {
        const float *t = columns[0] + 3 * index;
        trs.translation = helve_v3(t[0], t[1], t[2]);
    }
    if (columns[1]) {
        const float *q = columns[1] + 4 * index;
        trs.rotation = (helve_quat){q[0], q[1], q[2], q[3]};
    }
    if (columns[2]) {
        const float *s = columns[2] + 3 * index;
        trs.scale = helve_v3(s[0], s[1], s[2]);
    }
    return helve_mat4_from_trs(&trs);
}

static void read_instances(reader *r, const json *attributes, document_node *node) {
    accessor *const parts[] = {read_accessor_reference(r, attributes, "TRANSLATION", 3, 3),
                               read_accessor_reference(r, attributes, "ROTATION", 4, 4),
                               read_accessor_reference(r, attributes, "SCALE", 3, 3)};
    const accessor *first = parts[0] ? parts[0] : parts[1] ? parts[1] : parts[2];
    if (!first) {
        return;
    }
    const float *columns[3];
    for (int i = 0; i < 3; i++) {
        if (parts[i] && parts[i]->count != first->count) {
            reader_fail(r, attributes, "has accessors of different lengths");
        }
        columns[i] = parts[i] && !parts[i]->unreadable ? accessor_floats(r, parts[i]) : NULL;
    }
    helve_mat4 *instances = reader_alloc(r, attributes, first->count, sizeof(helve_mat4));
    for (size_t i = 0; instances && i < first->count; i++) {
        instances[i] = instance_matrix(columns, i);
    }
    node->instances = instances;
    node->instance_count = instances ? (int)first->count : 0;
}

static void read_node_mesh(reader *r, node_entry *node, const json *source, int index) {
    const json *reweighted = mesh_with_other_weights(r, source);
    const built_mesh *built =
        reweighted ? build_mesh(r, reweighted, json_get(source, "weights"))
                   : ((const mesh_entry *)model_at(r->doc, TABLE_MESHES, index))->built;
    node->state.mesh = &built->mesh;
    const document_skin *skin = document_get_skin(r->doc, node->skin);
    if (skin && skin->joint_count < built->joints_needed) {
        model_warn(r->doc, "%s: meshes[%d] needs more joints than skins[%d] has, and is not posed.",
                   r->doc->name, index, node->skin);
    } else if (skin && built->joints_needed > 0) {
        node->state.skin = node->skin;
    }
    read_instances(r, json_find(source, "extensions/EXT_mesh_gpu_instancing/attributes"),
                   &node->state);
}

void read_node(reader *r, entry *item, json *source) {
    node_entry *node = (node_entry *)item;
    node->state.name = read_name(r, source);
    node->state.local = read_transform(r, source);
    node->state.camera = read_reference(r, source, "camera", TABLE_CAMERAS);
    node->state.light =
        read_reference(r, json_find(source, "extensions/" LIGHTS_EXTENSION), "light", TABLE_LIGHTS);
    node->skin = read_reference(r, source, "skin", TABLE_SKINS);
    const int mesh = read_reference(r, source, "mesh", TABLE_MESHES);
    if (mesh != DOCUMENT_NONE) {
        read_node_mesh(r, node, source, mesh);
    }
    const json *visible = json_find(source, "extensions/KHR_node_visibility/visible");
    node->state.invisible = json_is(visible, JSON_BOOLEAN) && !json_is_true(visible);
    node->credit = holds_credit(source) ? item->source : (json_span){0};
}
