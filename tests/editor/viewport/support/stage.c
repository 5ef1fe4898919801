#include "stage.h"

typedef struct geometry {
    float cube[8][3];
    uint16_t cube_indices[36];
    float square[4][3];
    uint16_t square_indices[6];
    float uvs[4][2], normals[4][3], tangents[4][4], colors[4][3];
    uint16_t joints[4][4];
    float weights[4][4], instances[3][3];
} geometry;

static const geometry GEOMETRY = {
    {{-1, -1, -1},
     {1, -1, -1},
     {-1, 1, -1},
     {1, 1, -1},
     {-1, -1, 1},
     {1, -1, 1},
     {-1, 1, 1},
     {1, 1, 1}},
    {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
     2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5},
    {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
    {0, 1, 2, 0, 2, 3},
    {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
    {{0, 0, 1}, {0, 0, 1}, {0, 0, 1}, {0, 0, 1}},
    {{1, 0, 0, 1}, {1, 0, 0, 1}, {1, 0, 0, 1}, {1, 0, 0, 1}},
    {{0.5F}, {0.5F}, {0.5F}, {0.5F}},
    {{0}, {0}, {1}, {1}},
    {{1}, {1}, {1}, {1}},
    {{-3}, {0}, {3}},
};

enum {
    SHORT = 5123,
    FLOAT = 5126
};

static void append_geometry(GString *json) {
    static const struct {
        size_t offset;
        int component, count;
        const char *type;
    } accessors[] = {
        {offsetof(geometry, cube), FLOAT, 8, "VEC3"},
        {offsetof(geometry, cube_indices), SHORT, 36, "SCALAR"},
        {offsetof(geometry, square), FLOAT, 4, "VEC3"},
        {offsetof(geometry, square_indices), SHORT, 6, "SCALAR"},
        {offsetof(geometry, uvs), FLOAT, 4, "VEC2"},
        {offsetof(geometry, normals), FLOAT, 4, "VEC3"},
        {offsetof(geometry, tangents), FLOAT, 4, "VEC4"},
        {offsetof(geometry, colors), FLOAT, 4, "VEC3"},
        {offsetof(geometry, joints), SHORT, 4, "VEC4"},
        {offsetof(geometry, weights), FLOAT, 4, "VEC4"},
        {offsetof(geometry, instances), FLOAT, 3, "VEC3"},
    };
    g_autofree char *base64 = g_base64_encode((const guchar *)&GEOMETRY, sizeof GEOMETRY);
    g_string_append_printf(
        json,
        "'buffers':[{'byteLength':%zu,'uri':'data:application/octet-stream;"
        "base64,%s'}],'bufferViews':[{'buffer':0,'byteLength':%zu}],'accessors':[",
        sizeof GEOMETRY, base64, sizeof GEOMETRY);
    for (size_t i = 0; i < G_N_ELEMENTS(accessors); i++) {
        g_string_append_printf(
            json, "%s{'bufferView':0,'byteOffset':%zu,'componentType':%d,'count':%d,'type':'%s'}",
            i > 0 ? "," : "", accessors[i].offset, accessors[i].component, accessors[i].count,
            accessors[i].type);
    }
    g_string_append(json, "],");
}

stage stage_load(const char *members, ...) {
    GString *json = g_string_new("{'asset':{'version':'2.0'},");
    append_geometry(json);
    va_list arguments;
    va_start(arguments, members);
    g_string_append_vprintf(json, members, arguments);
    va_end(arguments);
    g_string_append_c(json, '}');
    g_strdelimit(json->str, "'", '"');
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(json);
    g_autoptr(GError) error = NULL;
    document *doc = document_open_bytes(bytes, "stage.gltf", &error);
    if (!doc) {
        fail_msg("%s", error->message);
    }
    return stage_of(doc);
}

stage stage_of(document *doc) {
    assert_non_null(doc);
    stage set = {doc, viewport_scene_new(doc), helve_orbit_default(), {800, 600}};
    helve_orbit_set_orthographic(&set.camera, helve_v3(0, 0, 10), helve_v3(0, 0, 0), helve_axis(1),
                                 6, NULL);
    return set;
}

void stage_free(stage *set) {
    viewport_scene_free(set->scene);
    document_free(set->doc);
}

void stage_look(stage *set, helve_vec3 eye, helve_vec3 target) {
    assert_int_equal(helve_orbit_set_perspective(&set->camera, eye, target, helve_axis(1),
                                                 helve_radians(50), NULL),
                     HELVE_OK);
}

void stage_move(stage *set, int node, helve_vec3 translation) {
    helve_trs place = document_get_node(set->doc, node)->local.trs;
    place.translation = translation;
    assert_true(document_set_trs(set->doc, node, &place));
}

helve_camera stage_camera(const stage *set) {
    helve_view view = {.struct_size = sizeof view,
                       .viewport_px = {0, 0, set->size_px.x, set->size_px.y}};
    helve_orbit_apply(&set->camera, &view);
    helve_camera camera = {0};
    assert_int_equal(helve_camera_from_view(&view, &camera, NULL), HELVE_OK);
    return camera;
}

helve_vec2 stage_project(const stage *set, helve_vec3 point_world) {
    const helve_camera camera = stage_camera(set);
    helve_vec2 position_px = {0, 0};
    assert_true(helve_camera_project(&camera, point_world, &position_px));
    return position_px;
}
