/* cmocka, and assertions on geometry. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <helve/math.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that needs no fixture. */
#ifdef __GNUC__
#define TEST(name) static void name(void **state __attribute__((unused)))
#else
#define TEST(name) static void name(void **state)
#endif

/* The status with which a test program tells CTest that it was skipped. */
#define EXIT_SKIPPED 77

/* These fail on a NaN. The tolerance is a distance. */
#define assert_near(got, wanted, tolerance) check_near(got, wanted, tolerance, __FILE__, __LINE__)
#define assert_vec2_near(got, wanted, tolerance)                                                   \
    check_vec2_near(got, wanted, tolerance, __FILE__, __LINE__)
#define assert_vec3_near(got, wanted, tolerance)                                                   \
    check_vec3_near(got, wanted, tolerance, __FILE__, __LINE__)
#define assert_mat4_near(got, wanted, tolerance)                                                   \
    check_mat4_near(got, wanted, tolerance, __FILE__, __LINE__)
/* The two quaternions turn every unit vector to the same place. */
#define assert_same_turn(got, wanted, tolerance)                                                   \
    check_same_turn(got, wanted, tolerance, __FILE__, __LINE__)
#define assert_same_bits(got, wanted) assert_memory_equal(&(got), &(wanted), sizeof(got))

void check_near(double got, double wanted, double tolerance, const char *file, int line);
void check_vec2_near(helve_vec2 got, helve_vec2 wanted, double tolerance, const char *file,
                     int line);
void check_vec3_near(helve_vec3 got, helve_vec3 wanted, double tolerance, const char *file,
                     int line);
void check_mat4_near(helve_mat4 got, helve_mat4 wanted, double tolerance, const char *file,
                     int line);
void check_same_turn(helve_quat got, helve_quat wanted, double tolerance, const char *file,
                     int line);

#endif
