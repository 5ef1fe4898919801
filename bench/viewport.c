/* Times scene picking in a crowd of cubes, and frames of the demo scene and of that crowd.
 * Usage: bench-viewport [NODES] */
#include "demo/demo.h"
#include "document/document.h"
#include "viewport/headless.h"
#include "viewport/pick.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>

#define GROUP_SIZE 100
#define PICK_RUNS 1000
#define FRAME_RUNS 21
#define EDIT_RUNS 20 /* even, so that what was hidden is shown again */
#define COLUMNS " | Median, ms | 99th percentile |\n|---|--:|--:|\n"

static const helve_vec2 SIZE_PX = {1280, 720};
static const document_ids NO_NODES = {NULL, 0};

typedef struct bench {
    document *doc;
    viewport_frame frame;
    helve_camera camera;
    viewport_renderer *renderer;
    GLuint framebuffer;
    GRand *random;
    int dragged;
    int copy;
    void (*edit)(struct bench *run); /* comes before each step, and is not timed; may be NULL */
} bench;

static void append_cube(GString *json) {
    static const char corners[] = "021123456576014154263367042246135375";
    float positions[36][3];
    for (int i = 0; i < 36 * 3; i++) {
        positions[i / 3][i % 3] = (corners[i / 3] - '0') >> i % 3 & 1 ? 1 : -1;
    }
    g_autofree char *base64 = g_base64_encode((const guchar *)positions, sizeof positions);
    g_string_append_printf(
        json,
        "'buffers':[{'byteLength':%zu,'uri':'data:application/octet-stream;base64,%s'}],"
        "'bufferViews':[{'buffer':0,'byteLength':%zu}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'count':36,'type':'VEC3'}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],",
        sizeof positions, base64, sizeof positions);
}

/* Every hundredth node is the parent of the next 99; all are scattered over a flat town. */
static GBytes *crowd_bytes(int count, GRand *random) {
    GString *json = g_string_new("{'asset':{'version':'2.0'},");
    append_cube(json);
    g_string_append(json, "'nodes':[");
    const int side = (int)(4 * sqrt(count));
    for (int i = 0; i < count; i++) {
        g_string_append(json, i > 0 ? ",{" : "{");
        if (i % GROUP_SIZE == 0 && i + 1 < count) {
            for (int child = i + 1; child < MIN(i + GROUP_SIZE, count); child++) {
                g_string_append_printf(json, "%s%d", child > i + 1 ? "," : "'children':[", child);
            }
            g_string_append(json, "]}");
            continue;
        }
        const int x = g_rand_int_range(random, 0, side);
        const int y = g_rand_int_range(random, 0, 20);
        g_string_append_printf(json, "'mesh':0,'rotation':[0,0.6,0,0.8],'translation':[%d,%d,%d]}",
                               x, y, g_rand_int_range(random, 0, side));
    }
    g_string_append(json, "]}");
    g_strdelimit(json->str, "'", '"');
    return g_string_free_to_bytes(json);
}

static void require(bool holds, GError *const *error) {
    if (!holds) {
        g_printerr("%s\n", (*error)->message);
        exit(EXIT_FAILURE);
    }
}

static void open_scene(bench *run, GBytes *bytes, viewport_camera camera) {
    GError *error = NULL;
    viewport_scene_free(run->frame.scene);
    document_free(run->doc);
    run->doc = document_open_bytes(bytes, "bench.gltf", &error);
    require(run->doc, &error);
    g_bytes_unref(bytes);
    run->frame = (viewport_frame){viewport_scene_new(run->doc), camera, .size_px = SIZE_PX};
    helve_view view = {.struct_size = sizeof view, .viewport_px = {0, 0, SIZE_PX.x, SIZE_PX.y}};
    helve_orbit_apply(&camera, &view);
    helve_camera_from_view(&view, &run->camera, NULL);
}

static int compare_times(const void *a, const void *b) {
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static void measure(bench *run, const char *name, void (*step)(bench *), int runs) {
    gint64 times_us[PICK_RUNS];
    for (int i = 0; i < runs; i++) {
        if (run->edit) {
            run->edit(run);
        }
        times_us[i] = -g_get_monotonic_time();
        step(run);
        times_us[i] += g_get_monotonic_time();
    }
    qsort(times_us, (size_t)runs, sizeof times_us[0], compare_times);
    const gint64 median_us = times_us[runs / 2];
    const gint64 slow_us = times_us[runs * 99 / 100];
    printf("| %s | %.3f | %.3f |\n", name, (double)median_us / 1e3, (double)slow_us / 1e3);
}

static helve_vec2 any_pixel(bench *run) {
    const double x = g_rand_double_range(run->random, 0, SIZE_PX.x);
    return helve_v2(x, g_rand_double_range(run->random, 0, SIZE_PX.y));
}

static void pick_surface(bench *run) {
    viewport_hit hit;
    viewport_pick_surface(run->frame.scene, &run->camera, any_pixel(run), NO_NODES, &hit);
}

static void move_node(bench *run) {
    helve_trs place = document_get_node(run->doc, run->dragged)->local.trs;
    place.translation.x += g_rand_double_range(run->random, -0.05, 0.05);
    document_set_trs(run->doc, run->dragged, &place);
}

static void move_and_pick(bench *run) {
    move_node(run);
    pick_surface(run);
}

static void move_and_snap(bench *run) {
    viewport_hit hit;
    move_node(run);
    viewport_pick_vertex(run->frame.scene, &run->camera, any_pixel(run), 16,
                         (document_ids){&run->dragged, 1}, &hit);
}

static void duplicate_node(bench *run) {
    run->copy = document_duplicate(run->doc, run->dragged, NULL);
}

static void delete_copy(bench *run) {
    document_delete(run->doc, (document_ids){&run->copy, 1}, NULL);
    run->copy -= GROUP_SIZE;
}

static void undo(bench *run) {
    document_undo(run->doc);
}

static void flip_hidden(bench *run) {
    viewport_scene *scene = run->frame.scene;
    viewport_scene_set_hidden(scene, run->dragged, !viewport_scene_is_hidden(scene, run->dragged));
}

static void prepare(bench *run) {
    viewport_scene_prepare(run->frame.scene, NULL);
}

static void select_box(bench *run) {
    g_array_unref(
        viewport_pick_box(run->frame.scene, &run->camera, helve_v2(0, 0), SIZE_PX, NO_NODES));
}

static void draw(bench *run) {
    GError *error = NULL;
    require(viewport_renderer_draw(run->renderer, &run->frame, run->framebuffer, &error), &error);
    glFinish();
}

static void orbit_and_draw(bench *run) {
    helve_orbit_turn(&run->frame.camera, helve_v2(1, 0));
    draw(run);
}

static void move_and_draw(bench *run) {
    move_node(run);
    draw(run);
}

static GLuint make_framebuffer(void) {
    GLuint framebuffer = 0;
    GLuint color = 0;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, (GLsizei)SIZE_PX.x, (GLsizei)SIZE_PX.y);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    return framebuffer;
}

static void measure_frames(bench *run, int runs) {
    run->frame.selection = (document_ids){&run->dragged, 1};
    measure(run, "First frame", draw, 1);
    measure(run, "Unchanged frame", draw, runs);
    measure(run, "Frame at full quality", orbit_and_draw, runs);
    run->frame.in_motion = true;
    measure(run, "Frame of an orbit", orbit_and_draw, runs);
    measure(run, "Frame of a drag", move_and_draw, runs);
}

static void measure_pick_after(bench *run, const char *name, void (*edit)(bench *)) {
    run->edit = edit;
    measure(run, name, pick_surface, EDIT_RUNS);
    run->edit = NULL;
}

int main(int argc, char **argv) {
    const int count = argc > 1 ? (int)CLAMP(strtol(argv[1], NULL, 10), 2, 1000000) : 100000;
    bench run = {.random = g_rand_new_with_seed(1)};
    viewport_camera camera = helve_orbit_default();
    const double side = 4 * sqrt(count);
    helve_orbit_set_perspective(&camera, helve_v3(side / 2, side / 4, side * 1.1),
                                helve_v3(side / 2, 0, side / 2), helve_axis(1), 0.8, NULL);
    open_scene(&run, crowd_bytes(count, run.random), camera);
    printf("| A view of %d nodes" COLUMNS, count);
    measure(&run, "Building the index, while loading", prepare, 1);
    measure(&run, "First pick", pick_surface, 1);
    measure(&run, "Pick", pick_surface, PICK_RUNS);
    measure_pick_after(&run, "Pick after duplicating 100 nodes", duplicate_node);
    measure_pick_after(&run, "Pick after deleting 100 nodes", delete_copy);
    measure_pick_after(&run, "Pick after undoing that", undo);
    measure_pick_after(&run, "Pick after hiding or showing 100 nodes", flip_hidden);
    document_begin(run.doc, "Move");
    measure(&run, "Move 100 nodes, then pick", move_and_pick, PICK_RUNS);
    measure(&run, "Move 100 nodes, then snap to a vertex", move_and_snap, PICK_RUNS);
    measure(&run, "Box-select the whole view", select_box, 5);

    GError *error = NULL;
    viewport_headless *headless = viewport_headless_new();
    run.renderer = viewport_headless_renderer(headless, &error);
    require(run.renderer, &error);
    run.framebuffer = make_framebuffer();
    measure_frames(&run, 3);

    printf("\n| The demo scene, on %s" COLUMNS, (const char *)glGetString(GL_RENDERER));
    open_scene(&run, demo_scene_bytes(), demo_scene_camera());
    run.dragged = document_find_node(run.doc, "Cottage");
    measure_frames(&run, FRAME_RUNS);

    viewport_headless_free(headless);
    viewport_scene_free(run.frame.scene);
    document_free(run.doc);
    g_rand_free(run.random);
    return 0;
}
