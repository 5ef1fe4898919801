#include "tools/components.h"

#include "tools/editor.h"

/* Of a larger selection only the active node shows its path: the rest would be a tangle. */
static const int MAX_PATHS_SHOWN = 16;

/* A turn whose half angle has a smaller sine is rounding: the drag is back at its start. */
static const double LEAST_TURN = 1e-12;

static const char *const LIGHT_TYPES[] = {[DOCUMENT_LIGHT_POINT] = "point light",
                                          [DOCUMENT_LIGHT_SPOT] = "spot light",
                                          [DOCUMENT_LIGHT_DIRECTIONAL] = "directional light"};

static const char *const EDIT_NAMES[COMPONENT_KINDS] = {"Edit Light", "Edit Camera", "Edit Path"};

static const struct {
    const char *name, *control;
    component_kind kind;
    uint32_t part; /* HELVE_NO_PART stands for any */
} HANDLES[] = {
    {"light.range", "range", COMPONENT_LIGHT, HELVE_NO_PART},
    {"light.range", "cone", COMPONENT_LIGHT, HELVE_CONE_RANGE},
    {"light.inner", "cone", COMPONENT_LIGHT, HELVE_CONE_INNER},
    {"light.outer", "cone", COMPONENT_LIGHT, HELVE_CONE_OUTER},
    {"light.direction", "direction", COMPONENT_LIGHT, HELVE_NO_PART},
    {"camera.fov", "fov", COMPONENT_CAMERA, HELVE_NO_PART},
    {"camera.xmag", "width", COMPONENT_CAMERA, HELVE_NO_PART},
    {"camera.ymag", "height", COMPONENT_CAMERA, HELVE_NO_PART},
    {"camera.near", "near", COMPONENT_CAMERA, HELVE_NO_PART},
    {"camera.far", "far", COMPONENT_CAMERA, HELVE_NO_PART},
};

static int node_of(helve_id component) {
    return (int)((component - 1) / COMPONENT_KINDS);
}

static component_kind kind_of(helve_id component) {
    return (component_kind)((component - 1) % COMPONENT_KINDS);
}

/* Reading and writing */

/* Zero where it cannot be dragged: under a flattened parent, or away from the rest pose. */
static helve_vec3 direction_of(const editor *ed, int id, const helve_mat4 *world) {
    const helve_mat4 parent = document_world(ed->doc, document_get_node(ed->doc, id)->parent);
    helve_mat4 inverse;
    return timeline_displaces(ed, id) || !helve_mat4_invert(&parent, &inverse)
               ? helve_v3(0, 0, 0)
               : helve_mul(helve_normalize(helve_mat4_column(world, 2)), -1);
}

static bool read_light(editor *ed, int id, helve_component_data *data) {
    const document_light *light =
        document_get_light(ed->doc, document_get_node(ed->doc, id)->light);
    if (!light) {
        return false;
    }
    helve_light_value *value = &ed->components.light;
    *value = (helve_light_value){
        .range = light->range,
        .inner_deg = helve_degrees(light->inner_cone_rad),
        .outer_deg = helve_degrees(light->outer_cone_rad),
        .color = {(float)light->color.x, (float)light->color.y, (float)light->color.z, 1}};
    if (light->type == DOCUMENT_LIGHT_DIRECTIONAL) {
        value->direction = direction_of(ed, id, &data->world);
    }
    data->value = value;
    data->value_size = sizeof *value;
    return true;
}

static bool read_camera(editor *ed, const document_camera *camera, helve_component_data *data) {
    if (camera) {
        ed->components.camera =
            (helve_camera_value){camera->orthographic ? 0 : helve_degrees(camera->yfov_rad),
                                 camera->aspect_ratio,
                                 camera->xmag,
                                 camera->ymag,
                                 camera->znear,
                                 camera->zfar};
        data->value = &ed->components.camera;
        data->value_size = sizeof ed->components.camera;
    }
    return camera != NULL;
}

static bool read_component(void *user, helve_id component, helve_component_data *data) {
    editor *ed = user;
    const int id = node_of(component);
    const document_node *node = document_get_node(ed->doc, id);
    if (!node) {
        return false;
    }
    if (kind_of(component) == COMPONENT_PATH) {
        data->world = document_world(ed->doc, node->parent);
        return path_read(ed, timeline_path_of(ed, id), data);
    }
    data->world = document_world(ed->doc, id);
    return kind_of(component) == COMPONENT_LIGHT
               ? read_light(ed, id, data)
               : read_camera(ed, document_get_camera(ed->doc, node->camera), data);
}

/* An angle that an edit has left as it was must not be rounded on its way through degrees. */
static double radians_from(double degrees, double start_rad) {
    return degrees == helve_degrees(start_rad) ? start_rad : helve_radians(degrees);
}

static bool write_light(editor *ed, int id, const helve_light_value *value) {
    document_light light = ed->components.start_light;
    light.range = value->range;
    light.inner_cone_rad = radians_from(value->inner_deg, light.inner_cone_rad);
    light.outer_cone_rad = radians_from(value->outer_deg, light.outer_cone_rad);
    return document_set_light(ed->doc, id, &light);
}

/* Turns the node the shortest way, in its parent's space, from where it was at the press. */
static bool aim_node(editor *ed, int id, const helve_light_value *value) {
    const helve_mat4 parent = document_world(ed->doc, document_get_node(ed->doc, id)->parent);
    helve_mat4 to_parent;
    if (!helve_mat4_invert(&parent, &to_parent)) {
        return false;
    }
    helve_trs local = ed->components.start_local;
    const helve_quat start = helve_quat_normalize(local.rotation);
    const helve_quat turn =
        helve_quat_between(helve_rotate(start, helve_v3(0, 0, -local.scale.z)),
                           helve_transform_vector(&to_parent, value->direction));
    if (helve_length(helve_v3(turn.x, turn.y, turn.z)) > LEAST_TURN) {
        local.rotation = helve_quat_multiply(turn, start);
    }
    return document_set_trs(ed->doc, id, &local);
}

static bool write_camera(editor *ed, int id, const helve_camera_value *value) {
    document_camera camera = ed->components.start_camera;
    if (!camera.orthographic) {
        camera.yfov_rad = radians_from(value->fov_deg, camera.yfov_rad);
    }
    camera.xmag = value->half_width;
    camera.ymag = value->half_height;
    camera.znear = value->near_depth;
    camera.zfar = value->far_depth;
    return document_set_camera(ed->doc, id, &camera);
}

/* An edit's first write comes before its started event is read. Its finished event ends it. */
static void begin_edit(editor *ed, helve_id component) {
    const document_node *node = document_get_node(ed->doc, node_of(component));
    document_begin(ed->doc, EDIT_NAMES[kind_of(component)]);
    helve_component_data before = {0};
    if (kind_of(component) == COMPONENT_LIGHT) {
        ed->components.start_light = *document_get_light(ed->doc, node->light);
        ed->components.start_local = node->local.trs;
    } else if (kind_of(component) == COMPONENT_CAMERA) {
        ed->components.start_camera = *document_get_camera(ed->doc, node->camera);
    } else if (read_component(ed, component, &before)) {
        path_begin_edit(&ed->path, &before);
    }
}

static bool write_component(void *user, helve_id component, const helve_component_data *data) {
    editor *ed = user;
    if (!document_in_transaction(ed->doc)) {
        begin_edit(ed, component);
    }
    const document_node *node = document_get_node(ed->doc, node_of(component));
    switch (kind_of(component)) {
    case COMPONENT_LIGHT:
        return ed->components.start_light.type == DOCUMENT_LIGHT_DIRECTIONAL
                   ? aim_node(ed, node_of(component), data->value)
                   : write_light(ed, node->light, data->value);
    case COMPONENT_CAMERA:
        return write_camera(ed, node->camera, data->value);
    default:
        return path_write(ed, timeline_path_of(ed, node_of(component)), data);
    }
}

static void select_owner(void *user, const helve_click *click) {
    editor *ed = user;
    const int node = node_of(click->proxy.component);
    if (click->button == HELVE_BUTTON_PRIMARY && click->modifiers & HELVE_MODIFIER_EXTEND) {
        selection_toggle(&ed->selection, node);
    } else if (click->button == HELVE_BUTTON_PRIMARY || !selection_has(&ed->selection, node)) {
        selection_replace_with(&ed->selection, node);
    }
    ed->frame_wanted = true;
}

void components_init(editor *ed) {
    const helve_visualizer_host host = {.user = ed,
                                        .read = read_component,
                                        .write = write_component,
                                        .on_click = select_owner,
                                        .make_events = true};
    const struct {
        const char *type;
        const helve_visualizer *visualizer;
    } stock[] = {{LIGHT_TYPES[DOCUMENT_LIGHT_POINT], helve_point_light_visualizer()},
                 {LIGHT_TYPES[DOCUMENT_LIGHT_SPOT], helve_spot_light_visualizer()},
                 {LIGHT_TYPES[DOCUMENT_LIGHT_DIRECTIONAL], helve_directional_light_visualizer()},
                 {"camera", helve_camera_visualizer()},
                 {"path", helve_spline_visualizer()}};
    helve_visualizers *visualizers = helve_visualizers_create(ed->helve, &host);
    for (size_t i = 0; i < G_N_ELEMENTS(stock); i++) {
        if (!visualizers ||
            helve_visualizers_add(visualizers, stock[i].type, stock[i].visualizer) != HELVE_OK) {
            g_error("out of memory");
        }
    }
    ed->components = (component_tool){.visualizers = visualizers,
                                      .carriers = g_array_new(FALSE, FALSE, sizeof(int))};
    path_init(&ed->path);
}

void components_release(editor *ed) {
    helve_visualizers_destroy(ed->components.visualizers);
    g_array_unref(ed->components.carriers);
    path_release(&ed->path);
}

/* Each frame */

static void update_carriers(editor *ed) {
    component_tool *tool = &ed->components;
    if (tool->structure_revision == ed->seen.structure &&
        tool->documents_opened == ed->documents_opened) {
        return;
    }
    tool->structure_revision = ed->seen.structure;
    tool->documents_opened = ed->documents_opened;
    g_array_set_size(tool->carriers, 0);
    const document_ids shown = document_shown_nodes(ed->doc);
    for (int i = 0; i < shown.count; i++) {
        const document_node *node = document_get_node(ed->doc, shown.ids[i]);
        if (node->light != DOCUMENT_NONE || node->camera != DOCUMENT_NONE) {
            g_array_append_vals(tool->carriers, &shown.ids[i], 1);
        }
    }
}

static bool is_editable(editor *ed, int node) {
    return selection_has(&ed->selection, node) && !editor_is_locked(ed, node);
}

static void show_carrier(editor *ed, int id) {
    const bool editable = is_editable(ed, id);
    if ((ed->components.icons_hidden && !editable) || !viewport_scene_is_visible(ed->scene, id) ||
        id == ed->viewfinder.node) {
        return;
    }
    const document_node *node = document_get_node(ed->doc, id);
    const document_light *light = document_get_light(ed->doc, node->light);
    helve_visualizers *visualizers = ed->components.visualizers;
    if (light) {
        helve_visualizers_submit(visualizers, component_id(id, COMPONENT_LIGHT),
                                 LIGHT_TYPES[light->type], editable);
    }
    if (node->camera != DOCUMENT_NONE) {
        helve_visualizers_submit(visualizers, component_id(id, COMPONENT_CAMERA), "camera",
                                 editable);
    }
}

void components_run(editor *ed) {
    component_tool *tool = &ed->components;
    if (tool->selection_revision != ed->selection.revision) {
        tool->selection_revision = ed->selection.revision;
        helve_visualizers_deselect(tool->visualizers);
    }
    update_carriers(ed);
    helve_set_disabled(ed->helve, ed->picker.request != NULL);
    for (guint i = 0; i < tool->carriers->len; i++) {
        show_carrier(ed, g_array_index(tool->carriers, int, i));
    }
    const document_ids selected = selection_nodes(&ed->selection);
    for (int i = selected.count > MAX_PATHS_SHOWN ? selected.count - 1 : 0; i < selected.count;
         i++) {
        if (path_is_shown(ed, selected.ids[i])) {
            helve_visualizers_submit(tool->visualizers,
                                     component_id(selected.ids[i], COMPONENT_PATH), "path", true);
        }
    }
}

helve_bounds components_add_reach(const editor *ed, helve_bounds bounds) {
    const document_ids selected = selection_nodes(&ed->selection);
    for (int i = 0; i < selected.count; i++) {
        const document_node *node = document_get_node(ed->doc, selected.ids[i]);
        const document_light *light = node ? document_get_light(ed->doc, node->light) : NULL;
        if (!light || light->type == DOCUMENT_LIGHT_DIRECTIONAL) {
            continue;
        }
        const bool is_spot = light->type == DOCUMENT_LIGHT_SPOT;
        const double radius = light->range * (is_spot ? sin(light->outer_cone_rad) : 1);
        const helve_bounds reach = {{-radius, -radius, -light->range},
                                    {radius, radius, is_spot ? 0 : radius}};
        const helve_mat4 world = document_world(ed->doc, selected.ids[i]);
        const helve_trs pose = {helve_mat4_column(&world, 3),
                                helve_quat_between(helve_axis(2), helve_mat4_column(&world, 2)),
                                {1, 1, 1}};
        const helve_mat4 rigid = helve_mat4_from_trs(&pose);
        bounds = helve_bounds_add_box(bounds, reach, &rigid);
    }
    return bounds;
}

int components_count_users(const editor *ed, int node, component_kind kind) {
    const document_node *own = document_get_node(ed->doc, node);
    const document_ids carriers = ids_of(ed->components.carriers);
    int count = 0;
    for (int i = 0; i < carriers.count; i++) {
        const document_node *other = document_get_node(ed->doc, carriers.ids[i]);
        const bool same_light = other && own->light != DOCUMENT_NONE && other->light == own->light;
        const bool same_camera =
            other && own->camera != DOCUMENT_NONE && other->camera == own->camera;
        count += kind == COMPONENT_LIGHT ? same_light : same_camera;
    }
    return count;
}

int components_icon_behind(editor *ed, const helve_hit *front) {
    helve_hit behind;
    const helve_proxy *proxy =
        helve_pick_behind(ed->helve, front, &behind)
            ? helve_visualizers_get_proxy(ed->components.visualizers, &behind)
            : NULL;
    return proxy && proxy->type == helve_icon_proxy_type() ? node_of(proxy->component)
                                                           : DOCUMENT_NONE;
}

char *components_name_proxy(const editor *ed, const helve_proxy *proxy) {
    if (proxy->type == helve_icon_proxy_type()) {
        return g_strdup_printf("icon.%d", document_node_index(ed->doc, node_of(proxy->component)));
    }
    const bool is_key = proxy->type == helve_spline_proxy_type(HELVE_SPLINE_POINT);
    return g_strdup_printf("path.%s.%u", is_key ? "key" : proxy->type->name, proxy->index);
}

char *components_name_handle(const editor *ed, const helve_hit *hit) {
    const helve_proxy *proxy = helve_visualizers_get_proxy(ed->components.visualizers, hit);
    if (proxy) {
        return components_name_proxy(ed, proxy);
    }
    const document_ids carriers = ids_of(ed->components.carriers);
    for (size_t i = 0; i < G_N_ELEMENTS(HANDLES); i++) {
        const helve_id name = helve_id_of(HANDLES[i].control);
        const bool fits = HANDLES[i].part == HELVE_NO_PART || HANDLES[i].part == hit->part;
        for (int k = 0; fits && k < carriers.count; k++) {
            const helve_id scope =
                helve_id_child(0, component_id(carriers.ids[k], HANDLES[i].kind));
            if (hit->control == helve_id_child(scope, name)) {
                return g_strdup(HANDLES[i].name);
            }
        }
    }
    return NULL;
}

bool components_is_aiming(const editor *ed) {
    const helve_hit *held = helve_is_dragging(ed->helve) ? helve_get_hovered(ed->helve) : NULL;
    g_autofree char *name = held ? components_name_handle(ed, held) : NULL;
    return g_strcmp0(name, "light.direction") == 0;
}
