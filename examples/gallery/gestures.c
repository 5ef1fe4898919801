/* Plays the gestures that pose a page for its picture. */
#include "gallery.h"

#include <stdio.h>

/* A page may animate and so never settle; this many frames empty any queue of ours. */
#define MAX_SETTLING_FRAMES 8
#define DRAG_STEPS 8
#define MAX_PARTS 512

static void settle(helve_rect viewport_px) {
    int frames = 0;
    do {
        gallery_frame(viewport_px, 1, false);
    } while (++frames < MAX_SETTLING_FRAMES && gallery_needs_frame());
}

static bool locate(const gallery_gesture *gesture, helve_vec2 *position_px) {
    if (!gesture->control) {
        helve_camera camera;
        return helve_camera_from_view(&gallery_get_scene()->view, &camera, NULL) == HELVE_OK &&
               helve_camera_project(&camera, gesture->at_world, position_px);
    }
    static helve_hit hits[MAX_PARTS];
    const size_t count = helve_list_parts(gallery_context(), 0, hits, MAX_PARTS);
    for (size_t i = 0; i < count && i < MAX_PARTS; i++) {
        if (hits[i].control == helve_id_of(gesture->control) && hits[i].part == gesture->part) {
            *position_px = hits[i].pointer_px;
            return true;
        }
    }
    return false;
}

static bool play(const gallery_gesture *gesture, bool is_last, helve_rect viewport_px) {
    helve_context *ctx = gallery_context();
    helve_vec2 start;
    if (!locate(gesture, &start)) {
        return false;
    }
    start = helve_vec2_add(start, gesture->offset_px);
    helve_feed_modifiers(ctx, gesture->modifiers);
    helve_feed_move(ctx, start.x, start.y);
    settle(viewport_px);
    if (!helve_get_hovered(ctx)) {
        return false;
    }
    if (gesture->action == GALLERY_HOVER) {
        return true;
    }
    const uint32_t button =
        gesture->action == GALLERY_CONTEXT_CLICK ? HELVE_BUTTON_SECONDARY : HELVE_BUTTON_PRIMARY;
    helve_feed_press(ctx, start.x, start.y, button);
    settle(viewport_px);
    helve_vec2 end = start;
    for (int step = 1; gesture->action == GALLERY_DRAG && step <= DRAG_STEPS; step++) {
        end = helve_vec2_add(start, helve_vec2_mul(gesture->drag_px, (double)step / DRAG_STEPS));
        helve_feed_move(ctx, end.x, end.y);
        settle(viewport_px);
    }
    if (gesture->action != GALLERY_DRAG || !is_last) {
        helve_feed_release(ctx, end.x, end.y, button);
        settle(viewport_px);
    }
    return true;
}

bool gallery_pose_for_picture(helve_rect viewport_px) {
    const gallery_entry *entry = &gallery_entries[gallery_open_index()];
    const gallery_gesture *gestures = entry->page->picture;
    settle(viewport_px);
    for (int i = 0; i < GALLERY_MAX_GESTURES && gestures[i].action != GALLERY_NOTHING; i++) {
        const bool is_last =
            i + 1 == GALLERY_MAX_GESTURES || gestures[i + 1].action == GALLERY_NOTHING;
        if (!play(&gestures[i], is_last, viewport_px)) {
            fprintf(stderr, "%s: gesture %d of the picture points at no control\n", entry->name, i);
            return false;
        }
    }
    gallery_frame(viewport_px, 1, false);
    return true;
}
