/* Every pipeline has its code in every language. The devices' tests run all of it but Metal's. */
#include "support/check.h"

#include <helve/shaders.h>

#include <string.h>

typedef helve_shader_code getter(helve_shader shader, helve_shader_stage stage);

static const struct {
    getter *get;
    const char *entry_point;
} TEXTS[] = {{helve_shader_get_hlsl, " main("},
             {helve_shader_get_msl, " main0("},
             {helve_shader_get_wgsl, "fn main("},
             {helve_shader_get_glsl, "void main("}};

TEST(each_stage_of_each_pipeline_has_code_with_the_promised_entry_point) {
    for (uint32_t i = 0; i < 2 * HELVE_PIPELINE_COUNT; i++) {
        const helve_shader shader = helve_pipeline_get(i / 2)->shader;
        const helve_shader_stage stage = i % 2 ? HELVE_STAGE_FRAGMENT : HELVE_STAGE_VERTEX;
        const helve_shader_code spirv = helve_shader_get_spirv(shader, stage);
        assert_int_equal(((uintptr_t)spirv.bytes | spirv.size) % 4, 0);
        const uint32_t *words = spirv.bytes;
        assert_int_equal(words[0], 0x07230203);
        assert_int_equal(words[1], 0x00010000); /* version 1.0 */
        for (size_t k = 0; k < sizeof TEXTS / sizeof *TEXTS; k++) {
            const helve_shader_code code = TEXTS[k].get(shader, stage);
            assert_int_equal(strlen(code.bytes), code.size);
            assert_non_null(strstr(code.bytes, TEXTS[k].entry_point));
        }
    }
}

TEST(an_unknown_shader_or_stage_has_no_code) {
    for (size_t k = 0; k < sizeof TEXTS / sizeof *TEXTS; k++) {
        assert_null(TEXTS[k].get(HELVE_SHADER_COUNT, HELVE_STAGE_VERTEX).bytes);
        assert_int_equal(TEXTS[k].get((helve_shader)0, (helve_shader_stage)2).size, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_of_each_pipeline_has_code_with_the_promised_entry_point),
        cmocka_unit_test(an_unknown_shader_or_stage_has_no_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
