/* With a folder as its argument, this also leaves a picture of each scene there. */
#include "support/studio.h"
#include "viewport/pick.h"

#include <stdio.h>

static const char *picture_folder;

/* Wherever the picture differs from the empty background, a click must find something. */
static void check_picks_match_picture(stage *set, const char *name) {
    const viewport_frame frame = studio_frame(set);
    const viewport_picture *picture = studio_shoot(&frame);
    const helve_camera camera = stage_camera(set);
    int covered = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (helve_length(helve_sub(studio_pixel(x, y), studio_pixel(0, y))) < 4) {
                continue;
            }
            covered++;
            g_autoptr(GArray) nodes = viewport_pick_box(set->scene, &camera, helve_v2(x - 3, y - 3),
                                                        helve_v2(x + 4, y + 4), NO_NODES);
            if (nodes->len == 0) {
                fail_msg("%s: nothing to pick at %d, %d", name, x, y);
            }
        }
    }
    if (covered < 20) {
        fail_msg("%s: its picture is empty", name);
    }
}

static void check_scene(const char *path, const char *name) {
    g_autoptr(GError) error = NULL;
    document *doc = document_open(path, NULL, &error);
    if (!doc) {
        fail_msg("%s", error->message);
    }
    g_auto(stage) set = stage_of(doc);
    set.camera = helve_orbit_default();
    helve_orbit_frame(&set.camera, set.size_px, viewport_scene_bounds(set.scene));
    if (picture_folder) {
        const viewport_frame frame = {set.scene, set.camera, .size_px = set.size_px};
        g_autofree char *file = g_strdup_printf("%s/%s.png", picture_folder, name);
        assert_true(viewport_renderer_write_png(studio_renderer(), &frame, file, NULL));
    }
    check_picks_match_picture(&set, name);
    g_autofree char *warning = viewport_renderer_take_warning(studio_renderer());
    if (warning) {
        fail_msg("%s: %s", name, warning);
    }
}

static int check_folder(const char *path, const char *name) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        const bool is_scene = g_str_has_suffix(path, ".gltf") || g_str_has_suffix(path, ".glb");
        if (is_scene) {
            check_scene(path, name);
        }
        return is_scene;
    }
    int count = 0;
    for (const char *entry = g_dir_read_name(folder); entry; entry = g_dir_read_name(folder)) {
        g_autofree char *inner = g_build_filename(path, entry, NULL);
        count += check_folder(inner, name ? name : entry);
    }
    return count;
}

TEST(every_public_scene_is_drawn_and_can_be_picked_where_it_is_drawn) {
    assert_true(check_folder(HELVE_PUBLIC_SCENES, NULL) > 0);
}

int main(int argc, char **argv) {
    if (!g_file_test(HELVE_PUBLIC_SCENES, G_FILE_TEST_IS_DIR)) {
        puts("SKIPPED: there is no folder " HELVE_PUBLIC_SCENES);
        return EXIT_SKIPPED;
    }
    picture_folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_public_scene_is_drawn_and_can_be_picked_where_it_is_drawn)};
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
