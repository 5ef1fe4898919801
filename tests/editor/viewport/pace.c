#include "viewport/render/pace.h"

#include "support/check.h"

/* The scale after many drafts whose time goes with their number of pixels. */
static double settle(draft_pace *pace, double full_duration_s) {
    double before = 0;
    for (int i = 0; i < 20; i++) {
        before = pace_scale(pace);
        pace_record(pace, full_duration_s * before * before);
    }
    assert_near(pace_scale(pace), before, 0);
    return before;
}

TEST(drafts_shrink_while_they_are_slow_and_grow_back) {
    draft_pace pace = {0};
    assert_near(settle(&pace, 0.02), 1, 0);
    assert_near(settle(&pace, 0.05), sqrt(0.5), 1e-12);
    assert_near(settle(&pace, 5), 0.5, 0);
    assert_near(settle(&pace, 0.01), 1, 0);
}

TEST(one_slow_draft_changes_nothing) {
    draft_pace pace = {0};
    pace_record(&pace, 1);
    assert_near(pace_scale(&pace), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drafts_shrink_while_they_are_slow_and_grow_back),
        cmocka_unit_test(one_slow_draft_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
