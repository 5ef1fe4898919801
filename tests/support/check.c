#include "check.h"

void check_near(double got, double wanted, double tolerance, const char *file, int line) {
    if (!(fabs(got - wanted) <= tolerance)) {
        print_error("%.17g is not %.17g within %g\n", got, wanted, tolerance);
        _fail(file, line);
    }
}

void check_vec2_near(helve_vec2 got, helve_vec2 wanted, double tolerance, const char *file,
                     int line) {
    check_vec3_near(helve_v3(got.x, got.y, 0), helve_v3(wanted.x, wanted.y, 0), tolerance, file,
                    line);
}

void check_vec3_near(helve_vec3 got, helve_vec3 wanted, double tolerance, const char *file,
                     int line) {
    if (!(helve_length(helve_sub(got, wanted)) <= tolerance)) {
        print_error("(%.17g, %.17g, %.17g) is not (%.17g, %.17g, %.17g) within %g\n", got.x, got.y,
                    got.z, wanted.x, wanted.y, wanted.z, tolerance);
        _fail(file, line);
    }
}

void check_mat4_near(helve_mat4 got, helve_mat4 wanted, double tolerance, const char *file,
                     int line) {
    for (int i = 0; i < 4; i++) {
        check_vec3_near(helve_mat4_column(&got, i), helve_mat4_column(&wanted, i), tolerance, file,
                        line);
        check_near(got.m[4 * i + 3], wanted.m[4 * i + 3], tolerance, file, line);
    }
}

void check_same_turn(helve_quat got, helve_quat wanted, double tolerance, const char *file,
                     int line) {
    for (int i = 0; i < 3; i++) {
        check_vec3_near(helve_rotate(got, helve_axis(i)), helve_rotate(wanted, helve_axis(i)),
                        tolerance, file, line);
    }
}
