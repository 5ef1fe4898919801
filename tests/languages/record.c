/* Usage: test-languages-record FOLDER
 * Drags a gizmo and three handles, and writes the `recording` and the `values` that they end at.
 * The other languages show the same scene, and must end at the same bytes. */
#include "support/check.h"
#include "support/host.h"

#include <stdio.h>

#define MAX_PARTS 64

typedef struct scene {
    helve_trs box;
    double range;
    helve_cone_value cone;
    helve_quat turn;
} scene;

static helve_status show(host *h, void *user) {
    scene *s = user;
    const helve_gizmo_options all = {.modes = HELVE_MODE_ALL};
    return helve_gizmo_trs(h->ctx, helve_id_of("box"), &s->box, &all) |
           helve_radius(h->ctx, helve_id_of("range"), helve_v3(-4, 0, 1), &s->range, NULL) |
           helve_cone(h->ctx, helve_id_of("cone"), helve_v3(3, 2, -2), helve_v3(0, -1, 0), &s->cone,
                      NULL) |
           helve_free_rotate(h->ctx, helve_id_of("turn"), helve_v3(-1, 3, 0), &s->turn, NULL);
}

static void save(const char *folder, const char *name, const void *bytes, size_t size) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

int main(int argc, char **argv) {
    assert_int_equal(argc, 2);
    const scene start = {helve_trs_identity(), 0.75, {15, 30, 1.5}, helve_quat_identity()};
    scene s = start;
    host *h = host_open(eye_oblique(), show, &s);
    helve_start_recording(h->ctx);
    host_frame(h);
    helve_hit parts[MAX_PARTS];
    for (size_t i = 0; i < helve_list_parts(h->ctx, 0, parts, MAX_PARTS) && i < MAX_PARTS; i++) {
        host_move(h, parts[i].pointer_px);
        host_drag(h, parts[i].pointer_px, helve_vec2_add(parts[i].pointer_px, helve_v2(7.3, -4.1)));
    }
    assert_memory_not_equal(&s.box.translation, &start.box.translation, sizeof(helve_vec3));
    assert_memory_not_equal(&s.box.rotation, &start.box.rotation, sizeof(helve_quat));
    assert_memory_not_equal(&s.box.scale, &start.box.scale, sizeof(helve_vec3));
    assert_memory_not_equal(&s.cone, &start.cone, sizeof s.cone);
    assert_memory_not_equal(&s.turn, &start.turn, sizeof s.turn);
    assert_true(s.range != start.range);

    size_t size = 0;
    const void *recording = helve_get_recording(h->ctx, &size);
    save(argv[1], "recording", recording, size);
    save(argv[1], "values", &s, sizeof s);
    host_close(h);
    return 0;
}
