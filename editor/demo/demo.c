/* A lighthouse on an islet, as a diorama. */
#include "demo/demo.h"

#include "demo/palette.h"
#include "demo/props.h"
#include "viewport/floats.h"

#define SEA_LEVEL 0.6
#define KEY_COUNT 5
#define SECONDS_PER_KEY 3

/* The balloon's round trip. It rests at the first. */
static const helve_vec3 FLIGHT[KEY_COUNT - 1] = {
    {3.75, 2.5, -2.5}, {4.5, 1.75, 1.5}, {1, 3, 2.5}, {0.75, 3.75, -2}};

static const char *const LIGHTS_AND_CAMERA =
    "\"extensionsUsed\":[\"KHR_lights_punctual\"],"
    "\"extensions\":{\"KHR_lights_punctual\":{\"lights\":["
    "{\"name\":\"Beam\",\"type\":\"spot\",\"color\":[1,0.8,0.45],\"intensity\":180,\"range\":12,"
    "\"spot\":{\"innerConeAngle\":0.1,\"outerConeAngle\":0.17}},"
    "{\"name\":\"Lamp\",\"type\":\"point\",\"color\":[1,0.62,0.28],\"intensity\":3,\"range\":2.5}"
    "]}},\n"
    "\"cameras\":[{\"name\":\"Postcard\",\"type\":\"perspective\",\"perspective\":"
    "{\"yfov\":0.8,\"aspectRatio\":1.5,\"znear\":0.1,\"zfar\":20}}]";

static helve_trs placed(helve_vec3 at, double turn_degrees, double scale) {
    return (helve_trs){at, helve_quat_from_axis_angle(helve_axis(1), helve_radians(turn_degrees)),
                       helve_v3(scale, scale, scale)};
}

/* Upright, with -Z toward `target`. */
static helve_trs aimed(helve_vec3 at, helve_vec3 target) {
    const helve_mat4 view = helve_look_at(at, target, helve_axis(1));
    return (helve_trs){at, helve_quat_inverse(helve_mat4_to_trs(&view).rotation), {1, 1, 1}};
}

static int add_group(glb_writer *writer, int parent, const char *name, helve_vec3 at) {
    return writer_add_node(writer, parent, name, placed(at, 0, 1), NULL);
}

static int add_prop(glb_writer *writer, int parent, const char *name, prop mesh, helve_vec3 at,
                    double turn_degrees, double scale) {
    g_autofree char *members = g_strdup_printf("\"mesh\":%d", mesh);
    return writer_add_node(writer, parent, name, placed(at, turn_degrees, scale), members);
}

static void add_light(glb_writer *writer, int parent, const char *name, int light,
                      helve_trs place) {
    g_autofree char *members =
        g_strdup_printf("\"extensions\":{\"KHR_lights_punctual\":{\"light\":%d}}", light);
    writer_add_node(writer, parent, name, place, members);
}

static void add_island(glb_writer *writer, int root) {
    const int island = add_group(writer, root, "Island", helve_v3(-1, 0, -1));
    add_prop(writer, island, "Ground", PROP_ISLAND, helve_v3(0, 0, 0), 0, 1);
    add_prop(writer, island, "Knoll", PROP_KNOLL, helve_v3(-1.25, 1.05, -0.45), 20, 1);

    const int lighthouse = add_group(writer, island, "Lighthouse", helve_v3(-1.25, 1.7, -0.45));
    add_prop(writer, lighthouse, "Tower", PROP_TOWER, helve_v3(0, 0, 0), -72, 1);
    const int lantern =
        add_prop(writer, lighthouse, "Lantern", PROP_LANTERN, helve_v3(0, 2.86, 0), 0, 1);
    add_light(writer, lantern, "Beam", 0,
              aimed(helve_v3(0.2, 0.45, 0.4), helve_v3(2.6, -4.5, 5.5)));

    add_prop(writer, island, "Cottage", PROP_COTTAGE, helve_v3(1, 1.05, -0.55), 5, 1);
    const int trees = add_group(writer, island, "Trees", helve_v3(0, 1.05, 0));
    add_prop(writer, trees, "Pine 1", PROP_PINE, helve_v3(-1.3, 0, 1.45), 0, 0.95);
    add_prop(writer, trees, "Pine 2", PROP_PINE, helve_v3(-0.55, 0, 1.9), 40, 0.65);
    add_prop(writer, trees, "Pine 3", PROP_PINE, helve_v3(-0.05, 0, -1.8), 80, 1.35);
    add_prop(writer, trees, "Pine 4", PROP_PINE, helve_v3(0.85, 0, -1.9), 15, 1.05);
    add_prop(writer, island, "Steps", PROP_STEPS, helve_v3(2.1, 0.2, 1.2), 0, 1);
}

static void add_harbour(glb_writer *writer, int root) {
    const int harbour = add_group(writer, root, "Harbour", helve_v3(2, 0.35, 0.2));
    add_prop(writer, harbour, "Pier", PROP_PIER, helve_v3(0, 0, 0), 0, 1);
    const int lamp =
        add_prop(writer, harbour, "Lamp post", PROP_LAMP_POST, helve_v3(2.3, 0, -0.3), 0, 1);
    add_light(writer, lamp, "Lamp", 1, placed(helve_v3(0, 1.1, 0), 0, 1));
    add_prop(writer, harbour, "Crate 1", PROP_CRATE, helve_v3(1.05, 0, -0.22), 8, 1);
    add_prop(writer, harbour, "Crate 2", PROP_CRATE, helve_v3(1.07, 0.38, -0.22), -20, 0.75);
    add_prop(writer, harbour, "Barrel", PROP_BARREL, helve_v3(1.55, 0, -0.2), 0, 1);
    add_prop(writer, root, "Boat", PROP_BOAT, helve_v3(0.3, 0, 4.1), 12, 1.1);
    add_prop(writer, root, "Buoy", PROP_BUOY, helve_v3(3.9, 0, 3), 0, 1);

    const int rocks = add_group(writer, root, "Rocks", helve_v3(0, 0, 0));
    add_prop(writer, rocks, "Rock 1", PROP_ROCK, helve_v3(-3.3, 0, 3.4), 0, 1.3);
    add_prop(writer, rocks, "Rock 2", PROP_ROCK, helve_v3(-2.6, 0, 3.9), 70, 0.7);
    add_prop(writer, rocks, "Rock 3", PROP_ROCK, helve_v3(0.65, 0.2, 1.45), 140, 0.6);
    add_prop(writer, rocks, "Rock 4", PROP_ROCK, helve_v3(2.5, 0, -4.1), 200, 1);
}

/* Returns the accessor of a closed Catmull-Rom spline through the flight. */
static int write_flight(glb_writer *writer) {
    const int stops = KEY_COUNT - 1;
    float keys[KEY_COUNT][3][3];
    for (int i = 0; i < KEY_COUNT; i++) {
        const helve_vec3 chord =
            helve_sub(FLIGHT[(i + 1) % stops], FLIGHT[(i + stops - 1) % stops]);
        const helve_vec3 velocity = helve_mul(chord, 0.5 / SECONDS_PER_KEY);
        store_vec3(keys[i][0], velocity);
        store_vec3(keys[i][1], FLIGHT[i % stops]);
        store_vec3(keys[i][2], velocity);
    }
    return writer_add_floats(writer, (const void *)keys, (size_t)3 * KEY_COUNT, 3, false);
}

static void append_animation(GString *json, glb_writer *writer, int node) {
    float times[KEY_COUNT];
    for (int i = 0; i < KEY_COUNT; i++) {
        times[i] = (float)(i * SECONDS_PER_KEY);
    }
    const int input = writer_add_floats(writer, times, KEY_COUNT, 1, false);
    g_string_append_printf(
        json,
        ",\n\"animations\":[{\"name\":\"Flight\",\"samplers\":[{\"input\":%d,\"output\":%d,"
        "\"interpolation\":\"CUBICSPLINE\"}],"
        "\"channels\":[{\"sampler\":0,\"target\":{\"node\":%d,\"path\":\"translation\"}}]}]",
        input, write_flight(writer), node);
}

GBytes *demo_scene_bytes(void) {
    glb_writer *writer = writer_new();
    const int image = palette_write(writer);
    props_write(writer);

    const int root = add_group(writer, -1, "Diorama", helve_v3(0, SEA_LEVEL, 0));
    add_prop(writer, root, "Sea", PROP_SEA, helve_v3(0, 0, 0), 0, 1);
    add_island(writer, root);
    add_harbour(writer, root);
    const int balloon = add_prop(writer, root, "Balloon", PROP_BALLOON, FLIGHT[0], 0, 1);
    writer_add_node(writer, root, "Camera", aimed(helve_v3(-4.5, 2.5, 7), helve_v3(0, 2.2, 0)),
                    "\"camera\":0");

    g_autoptr(GString) json = g_string_new(LIGHTS_AND_CAMERA);
    g_string_append_printf(json,
                           ",\n\"textures\":[{\"source\":0}],\"images\":[{\"name\":\"Planks\","
                           "\"mimeType\":\"image/png\",\"bufferView\":%d}]",
                           image);
    append_animation(json, writer, balloon);
    return writer_finish(writer, json->str);
}

viewport_camera demo_scene_camera(void) {
    viewport_camera camera = {0};
    helve_orbit_set_perspective(&camera, helve_v3(9.5, 9.5, 16), helve_v3(0, 1.9, 0), helve_axis(1),
                                helve_radians(32), NULL);
    return camera;
}
