#include "support/check.h"
#include "viewport/headless.h"

#include <string.h>

TEST(with_no_driver_the_error_says_what_to_install) {
    /* An empty list of drivers for the EGL dispatcher. */
    assert_true(g_setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "", true));
    viewport_headless *headless = viewport_headless_new();
    g_autoptr(GError) error = NULL;
    assert_null(viewport_headless_renderer(headless, &error));
    assert_true(g_error_matches(error, VIEWPORT_ERROR, VIEWPORT_ERROR_NO_GRAPHICS));
    assert_non_null(strstr(error->message, "libegl1"));
    viewport_headless_free(headless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_driver_the_error_says_what_to_install),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
