/* Stands in for the part of cmocka that the tests of the backends use. The first failure ends
 * the program. */
#ifndef TESTS_WEB_WEBGL_CMOCKA_H
#define TESTS_WEB_WEBGL_CMOCKA_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    int (*tear_down)(void **state);
};

#define cmocka_unit_test_teardown(run, tear_down)                                                  \
    { #run, run, tear_down }
#define cmocka_unit_test(run) cmocka_unit_test_teardown(run, NULL)

#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define _fail(file, line) (print_error("\n%s:%d: failed\n", file, line), abort())
#define fail_msg(...) (print_error(__VA_ARGS__), _fail(__FILE__, __LINE__))
#define assert_true(holds) ((holds) ? (void)0 : fail_msg("%s", #holds))
#define assert_false(holds) assert_true(!(holds))
#define assert_in_range(value, low, high) assert_true(is_in_range(value, low, high))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) assert_true((long long)(a) == (long long)(b))
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)

static inline int is_in_range(unsigned long long value, unsigned long long low,
                              unsigned long long high) {
    return value >= low && value <= high;
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier): it is cmocka's name */
static inline int _cmocka_run_group_tests(const char *group, const struct CMUnitTest *tests,
                                          size_t count, void *set_up, void *tear_down) {
    (void)group, (void)set_up, (void)tear_down;
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        puts(test->name);
        test->run(NULL);
        if (test->tear_down) {
            test->tear_down(NULL);
        }
    }
    return 0;
}

#endif
