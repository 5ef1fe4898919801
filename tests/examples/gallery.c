/* Every page of the gallery, under validation. */
#include "support/check.h"
#include "support/random.h"

#include "gallery.h"

#include <string.h>

#define ROUNDS 12
#define STEPS_PER_ROUND 8
#define MAX_PARTS 64

static const helve_rect viewport_px = {0, 0, 600, 400};

static void frame(void) {
    gallery_frame(viewport_px, 1, true);
}

static void feed_something(random_source *random, helve_vec2 *pointer_px) {
    helve_context *ctx = gallery_context();
    switch (random_below(random, 12)) {
    case 0:
        helve_feed_modifiers(ctx, (uint32_t)random_below(random, 64));
        break;
    case 1:
        helve_feed_command(ctx, (helve_command)random_below(random, HELVE_COMMAND_DOWN + 1));
        break;
    case 2:
        helve_feed_text(ctx, random_chance(random, 0.5) ? "2" : "-");
        break;
    case 3:
        gallery_key((char)((random_chance(random, 0.5) ? 'a' : 'A') + random_below(random, 26)),
                    random_chance(random, 0.5));
        break;
    case 4:
        gallery_key('z', true);
        break;
    default:
        pointer_px->x += random_between(random, -60, 60);
        pointer_px->y += random_between(random, -60, 60);
        helve_feed_move(ctx, pointer_px->x, pointer_px->y);
    }
}

/* Presses on some control, if there is one, and then does anything. */
static void play_round(random_source *random, const helve_hit *hits, size_t hit_count) {
    helve_context *ctx = gallery_context();
    helve_vec2 pointer_px =
        hit_count ? hits[random_below(random, (int)hit_count)].pointer_px : helve_v2(300, 200);
    const uint32_t button =
        random_chance(random, 0.15) ? HELVE_BUTTON_SECONDARY : HELVE_BUTTON_PRIMARY;
    helve_feed_move(ctx, pointer_px.x, pointer_px.y);
    frame();
    helve_feed_press(ctx, pointer_px.x, pointer_px.y, button);
    for (int steps = random_chance(random, 0.25) ? 0 : STEPS_PER_ROUND; steps > 0; steps--) {
        feed_something(random, &pointer_px);
        frame();
    }
    helve_feed_release(ctx, pointer_px.x, pointer_px.y, button);
    frame();
    frame();
}

TEST(every_page_has_a_title_and_a_caption_of_one_line) {
    for (int i = 0; i < gallery_entry_count; i++) {
        const gallery_page *page = gallery_entries[i].page;
        if (!page->title || !page->caption || strlen(page->caption) > 100 ||
            strchr(page->caption, '\n')) {
            fail_msg("%s needs a title and a short caption", gallery_entries[i].name);
        }
    }
}

TEST(every_gesture_of_a_picture_finds_its_control) {
    bool all_found = true;
    for (int i = 0; i < gallery_entry_count; i++) {
        gallery_open(i);
        all_found &= gallery_pose_for_picture(viewport_px);
        helve_feed_focus_lost(gallery_context());
        frame();
    }
    gallery_close();
    assert_true(all_found);
    assert_int_equal(gallery_report_count(), 0);
}

TEST(no_page_reports_anything_under_random_input) {
    for (int i = 0; i < gallery_entry_count; i++) {
        random_source random = {helve_id_of(gallery_entries[i].name)};
        gallery_open(i);
        helve_hit hits[MAX_PARTS];
        size_t count = 0;
        for (int round = 0; round < ROUNDS; round++) {
            if (round % 4 == 0) {
                gallery_orbit(helve_v2(random_between(&random, -40, 40), 0));
                frame();
                count = helve_list_parts(gallery_context(), 0, hits, MAX_PARTS);
            }
            play_round(&random, hits, count < MAX_PARTS ? count : MAX_PARTS);
        }
    }
    gallery_close();
    assert_int_equal(gallery_report_count(), 0);
}

int main(void) {
    gallery_start(1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_has_a_title_and_a_caption_of_one_line),
        cmocka_unit_test(every_gesture_of_a_picture_finds_its_control),
        cmocka_unit_test(no_page_reports_anything_under_random_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
