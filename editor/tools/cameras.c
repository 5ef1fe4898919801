/* The handles and the properties of cameras. */
#include "workspace/components.h"
#include "workspace/tool.h"

typedef struct cameras {
    helve_camera_value shown; /* what helve is reading */
    document_camera start;    /* as it was when the open edit began */
} cameras;

static const component_type TYPES[] = {{"camera", helve_camera_visualizer}, {0}};

static const component_handle HANDLES[] = {
    {"fov", {.name = "camera.fov"}},     {"width", {.name = "camera.xmag"}},
    {"height", {.name = "camera.ymag"}}, {"near", {.name = "camera.near"}},
    {"far", {.name = "camera.far"}},     {0}};

static int camera_id(const workspace *ws, int node) {
    return document_get_node(ws->doc, node)->camera;
}

static const char *icon_type(const workspace *ws, int node) {
    return camera_id(ws, node) != DOCUMENT_NONE ? TYPES[0].name : NULL;
}

static bool read_camera(workspace *ws, void *state, int node, helve_component_data *data) {
    cameras *own = state;
    const document_camera *camera = document_get_camera(ws->doc, camera_id(ws, node));
    if (camera) {
        own->shown =
            (helve_camera_value){camera->orthographic ? 0 : helve_degrees(camera->yfov_rad),
                                 camera->aspect_ratio,
                                 camera->xmag,
                                 camera->ymag,
                                 camera->znear,
                                 camera->zfar};
        data->value = &own->shown;
        data->value_size = sizeof own->shown;
    }
    return camera != NULL;
}

static void begin_edit(workspace *ws, void *state, int node) {
    ((cameras *)state)->start = *document_get_camera(ws->doc, camera_id(ws, node));
}

static bool write_camera(workspace *ws, void *state, int node, const helve_component_data *data) {
    const helve_camera_value *value = data->value;
    document_camera camera = ((const cameras *)state)->start;
    if (!camera.orthographic) {
        camera.yfov_rad = radians_from(value->fov_deg, camera.yfov_rad);
    }
    camera.xmag = value->half_width;
    camera.ymag = value->half_height;
    camera.znear = value->near_depth;
    camera.zfar = value->far_depth;
    return document_set_camera(ws->doc, camera_id(ws, node), &camera);
}

static void init(workspace *ws, void *state) {
    static const component_kind kind = {
        "camera",  "Edit Camera", TYPES,      HANDLES,
        icon_type, read_camera,   begin_edit, .write = write_camera};
    components_register(ws, &kind, state);
}

enum {
    PERSPECTIVE = 1,
    ORTHOGRAPHIC = 2,
    ANY = 3
};

static bool get(workspace *ws, const property *which, int node, property_value *value) {
    const document_camera *camera = document_get_camera(ws->doc, camera_id(ws, node));
    if (!camera || !(which->kinds & (camera->orthographic ? ORTHOGRAPHIC : PERSPECTIVE))) {
        return false;
    }
    *value = property_read(which, camera);
    return true;
}

static bool set(workspace *ws, const property *which, int node, property_value value,
                GError **error G_GNUC_UNUSED) {
    document_camera camera = *document_get_camera(ws->doc, camera_id(ws, node));
    property_write(which, &camera, value);
    document_set_camera(ws->doc, camera_id(ws, node), &camera);
    return true;
}

#define CAMERA(member, quantity, projections)                                                      \
    "Camera", 1, HELVE_QUANTITY_##quantity, get, set, .offset = offsetof(document_camera, member), \
                                                      .kinds = (projections), .is_limited = true

static const property PROPERTIES[] = {
    {"camera.fov", "Field of view", CAMERA(yfov_rad, ANGLE, PERSPECTIVE),
     .hint = "Vertical, in degrees"},
    {"camera.aspect", "Aspect ratio", CAMERA(aspect_ratio, NUMBER, PERSPECTIVE),
     .hint = "0 follows the viewport"},
    {"camera.xmag", "Half width", CAMERA(xmag, LENGTH, ORTHOGRAPHIC)},
    {"camera.ymag", "Half height", CAMERA(ymag, LENGTH, ORTHOGRAPHIC)},
    {"camera.near", "Near", CAMERA(znear, LENGTH, ANY)},
    {"camera.far", "Far", CAMERA(zfar, LENGTH, ANY), .hint = "0 is infinite, in perspective"},
    {0}};

const tool cameras_tool = {.state_size = sizeof(cameras), .init = init, .properties = PROPERTIES};
