#include "support/check.h"

#include <helve/expression.h>

#include <string.h>

#define NUMBER HELVE_QUANTITY_NUMBER
#define LENGTH HELVE_QUANTITY_LENGTH
#define ANGLE HELVE_QUANTITY_ANGLE
#define FACTOR HELVE_QUANTITY_FACTOR

static double value_of(const char *text, helve_quantity quantity, double unit_length_m) {
    double value = NAN;
    if (helve_expression_evaluate(text, quantity, unit_length_m, &value, NULL) !=
        HELVE_EXPRESSION_VALID) {
        fail_msg("\"%s\" is not valid", text);
    }
    return value;
}

static void assert_all(helve_expression_state wanted, helve_quantity quantity,
                       const char *const *texts) {
    for (; *texts; texts++) {
        double value = 7;
        const char *message = NULL;
        if (helve_expression_evaluate(*texts, quantity, 0, &value, &message) != wanted) {
            fail_msg("\"%s\" is not in state %d", *texts, (int)wanted);
        }
        assert_near(value, 7, 0);
        assert_true(message && message[strlen(message) - 1] == '.');
    }
}

TEST(arithmetic_has_the_usual_order) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"10/4", 2.5},  {"1+2*3", 7},   {"(1+2)*3", 9},        {"8/4/2", 1},
                 {"5-3-1", 1},   {"2*-3", -6},   {" - ( 1,5 ) ", -1.5}, {"1e-3", 0.001},
                 {"1e3-1", 999}, {".5+5.", 5.5}, {"0.1+0.2", 0.1 + 0.2}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_near(value_of(cases[i].text, NUMBER, 0), cases[i].value, 0);
    }
}

TEST(units_have_their_standard_sizes_in_the_hosts_unit) {
    assert_near(value_of("5cm", LENGTH, 0), 0.05, 0);
    assert_near(value_of("1 km + 1 M + 1mm", LENGTH, 0), 1001.001, 1e-12);
    assert_near(value_of("1ft", LENGTH, 0), 0.3048, 0);
    assert_near(value_of("1/2 in", LENGTH, 0.001), 12.7, 1e-14);
    assert_near(value_of("1m + 5", LENGTH, 0.01), 105, 1e-13);
    assert_near(value_of("(1 + 2) ft", LENGTH, 0.0254), 36, 1e-13);
    assert_near(value_of("1 rad", ANGLE, 0.01), 180 / HELVE_PI, 1e-13);
    assert_near(value_of("90deg/2 + 5\xC2\xB0", ANGLE, 0), 50, 0);
    assert_near(value_of("150%", FACTOR, 0), 1.5, 0);
}

TEST(text_that_more_typing_can_finish_is_incomplete) {
    assert_all(HELVE_EXPRESSION_INCOMPLETE, LENGTH,
               (const char *const[]){"", "-", ".", "1+", "(1", "2*(", "1e", "1e-", "5c", NULL});
}

TEST(text_that_means_nothing_is_invalid) {
    assert_all(HELVE_EXPRESSION_INVALID, LENGTH,
               (const char *const[]){"x", "1x", "1.2.3", "1,000.5", "1 2", "1)", "()", "*2", "5deg",
                                     "5%", "1m m", "1e400", "\xFF", "nan", "0x10", NULL});
    assert_all(HELVE_EXPRESSION_INVALID, NUMBER, (const char *const[]){"5m", "5rad", NULL});
}

TEST(a_division_by_zero_and_deep_nesting_have_no_value) {
    char deep[4001] = {0};
    memset(deep, '(', sizeof deep - 1);
    assert_all(HELVE_EXPRESSION_INVALID, NUMBER, (const char *const[]){deep, "1/(2-2)+1", NULL});
    assert_int_not_equal(helve_expression_evaluate("1/0", NUMBER, 0, &(double){0}, NULL),
                         HELVE_EXPRESSION_VALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_has_the_usual_order),
        cmocka_unit_test(units_have_their_standard_sizes_in_the_hosts_unit),
        cmocka_unit_test(text_that_more_typing_can_finish_is_incomplete),
        cmocka_unit_test(text_that_means_nothing_is_invalid),
        cmocka_unit_test(a_division_by_zero_and_deep_nesting_have_no_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
