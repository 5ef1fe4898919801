/* The handles and the properties of lights. */
#include "workspace/components.h"
#include "workspace/pose.h"
#include "workspace/tool.h"

/* A turn whose half angle has a smaller sine is rounding: the drag is back at its start. */
static const double LEAST_TURN = 1e-12;

typedef struct lights {
    helve_light_value shown; /* what helve is reading */

    /* As they were when the open edit began */
    document_light start;
    helve_trs start_local;
} lights;

static const component_type TYPES[] = {
    [DOCUMENT_LIGHT_POINT] = {"point light", helve_point_light_visualizer},
    [DOCUMENT_LIGHT_SPOT] = {"spot light", helve_spot_light_visualizer},
    [DOCUMENT_LIGHT_DIRECTIONAL] = {"directional light", helve_directional_light_visualizer},
    {0}};

static char *name_cone_part(uint32_t part) {
    return g_strdup(part == HELVE_CONE_INNER   ? "light.inner"
                    : part == HELVE_CONE_OUTER ? "light.outer"
                                               : "light.range");
}

static const component_handle HANDLES[] = {
    {"range", {.name = "light.range"}},
    {"cone", {.name_part = name_cone_part}},
    {"direction", {.name = "light.direction", .is_stepless = true}},
    {0}};

static int light_id(const workspace *ws, int node) {
    return document_get_node(ws->doc, node)->light;
}

static const char *icon_type(const workspace *ws, int node) {
    const document_light *light = document_get_light(ws->doc, light_id(ws, node));
    return light ? TYPES[light->type].name : NULL;
}

/* Zero where it cannot be dragged: under a flattened parent, or while a preview animates it. */
static helve_vec3 direction_of(const workspace *ws, int id, const helve_mat4 *world) {
    const helve_mat4 parent = document_world(ws->doc, document_get_node(ws->doc, id)->parent);
    helve_mat4 inverse;
    return pose_is_displaced(ws, id) || pose_is_previewed(ws, id) ||
                   !helve_mat4_invert(&parent, &inverse)
               ? helve_v3(0, 0, 0)
               : helve_mul(helve_normalize(helve_mat4_column(world, 2)), -1);
}

static bool read_light(workspace *ws, void *state, int id, helve_component_data *data) {
    const document_light *light = document_get_light(ws->doc, light_id(ws, id));
    if (!light) {
        return false;
    }
    helve_light_value *value = &((lights *)state)->shown;
    *value = (helve_light_value){
        .range = light->range,
        .inner_deg = helve_degrees(light->inner_cone_rad),
        .outer_deg = helve_degrees(light->outer_cone_rad),
        .color = {(float)light->color.x, (float)light->color.y, (float)light->color.z, 1}};
    if (light->type == DOCUMENT_LIGHT_DIRECTIONAL) {
        value->direction = direction_of(ws, id, &data->world);
    }
    data->value = value;
    data->value_size = sizeof *value;
    return true;
}

static void begin_edit(workspace *ws, void *state, int node) {
    lights *own = state;
    own->start = *document_get_light(ws->doc, light_id(ws, node));
    own->start_local = document_get_node(ws->doc, node)->local.trs;
}

/* Turns the node the shortest way, in its parent's space, from where it was at the press. */
static bool aim_node(workspace *ws, int id, helve_trs local, const helve_light_value *value) {
    const helve_mat4 parent = document_world(ws->doc, document_get_node(ws->doc, id)->parent);
    helve_mat4 to_parent;
    if (!helve_mat4_invert(&parent, &to_parent)) {
        return false;
    }
    const helve_quat start = helve_quat_normalize(local.rotation);
    const helve_quat turn =
        helve_quat_between(helve_rotate(start, helve_v3(0, 0, -local.scale.z)),
                           helve_transform_vector(&to_parent, value->direction));
    if (helve_length(helve_v3(turn.x, turn.y, turn.z)) > LEAST_TURN) {
        local.rotation = helve_quat_multiply(turn, start);
    }
    return document_set_trs(ws->doc, id, &local);
}

static bool write_light(workspace *ws, void *state, int node, const helve_component_data *data) {
    const lights *own = state;
    const helve_light_value *value = data->value;
    if (own->start.type == DOCUMENT_LIGHT_DIRECTIONAL) {
        return aim_node(ws, node, own->start_local, value);
    }
    document_light light = own->start;
    light.range = value->range;
    light.inner_cone_rad = radians_from(value->inner_deg, light.inner_cone_rad);
    light.outer_cone_rad = radians_from(value->outer_deg, light.outer_cone_rad);
    return document_set_light(ws->doc, light_id(ws, node), &light);
}

static void init(workspace *ws, void *state) {
    static const component_kind kind = {"light",   "Edit Light", TYPES,      HANDLES,
                                        icon_type, read_light,   begin_edit, .write = write_light};
    components_register(ws, &kind, state);
}

static bool get(workspace *ws, const property *which, int node, property_value *value) {
    const document_light *light = document_get_light(ws->doc, light_id(ws, node));
    if (!light || !(which->kinds & (1U << light->type))) {
        return false;
    }
    *value = property_read(which, light);
    return true;
}

static bool set(workspace *ws, const property *which, int node, property_value value,
                GError **error G_GNUC_UNUSED) {
    document_light light = *document_get_light(ws->doc, light_id(ws, node));
    property_write(which, &light, value);
    document_set_light(ws->doc, light_id(ws, node), &light);
    return true;
}

enum {
    POINT = 1U << DOCUMENT_LIGHT_POINT,
    SPOT = 1U << DOCUMENT_LIGHT_SPOT,
    ANY = 0xFF
};

#define LIGHT(member, count, quantity, types)                                                      \
    "Light", count, HELVE_QUANTITY_##quantity, get, set,                                           \
        .offset = offsetof(document_light, member), .kinds = (types), .is_limited = true

static const property PROPERTIES[] = {
    {"light.color", "Colour", LIGHT(color, 3, FACTOR, ANY), .is_color = true,
     .hint = "Linear red, green and blue, 0 to 1"},
    {"light.intensity", "Intensity", LIGHT(intensity, 1, NUMBER, ANY),
     .hint = "Candela, or lux for a directional light"},
    {"light.range", "Range", LIGHT(range, 1, LENGTH, POINT | SPOT), .hint = "0 is unlimited"},
    {"light.inner", "Inner cone", LIGHT(inner_cone_rad, 1, ANGLE, SPOT),
     .hint = "Degrees from the axis"},
    {"light.outer", "Outer cone", LIGHT(outer_cone_rad, 1, ANGLE, SPOT),
     .hint = "Degrees from the axis"},
    {0}};

const tool lights_tool = {.state_size = sizeof(lights), .init = init, .properties = PROPERTIES};
