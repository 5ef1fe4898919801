/* What the host says of its output, and the curve that encodes light for it. */
#include "math/options.h"
#include "plan/planner.h"

#define DEFAULT_GAMMA 2.2
#define DEFAULT_PAPER_WHITE_NITS 203
#define DEFAULT_MEMORY_BUDGET ((uint64_t)256 << 20U)

/* A smaller one would only overflow; the picture is black and white long before. */
#define LEAST_GAMMA 1e-3

void hv_plan_read_output(helve_planner *planner, const helve_output *given) {
    if (!HV_AGREES(given)) {
        hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(helve_output));
        return;
    }
    helve_output *output = &planner->output;
    *output = *HV_OR_DEFAULTS(helve_output, given);
    if ((unsigned)output->encoding > HELVE_ENCODING_SCRGB) {
        hv_plan_fail(planner, HELVE_ERROR_UNSUPPORTED, "The encoding is unknown.");
    } else if (!(output->gamma >= 0 && output->gamma <= 10 && output->paper_white_nits >= 0 &&
                 output->paper_white_nits <= 10000)) {
        hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT,
                     "Gamma must be from 0 to 10, and paper white from 0 to 10000 nits.");
    }
    output->gamma = output->gamma > 0 ? output->gamma : DEFAULT_GAMMA;
    output->paper_white_nits =
        output->paper_white_nits > 0 ? output->paper_white_nits : DEFAULT_PAPER_WHITE_NITS;
    output->memory_budget = output->memory_budget ? output->memory_budget : DEFAULT_MEMORY_BUDGET;
}

static hv_curve power_curve(float toe_end, float toe_slope, float gain, double exponent) {
    return (hv_curve){toe_end, toe_slope, {(float)exponent, 1}, {1 - gain, gain, 0}, .white = 1};
}

static hv_curve curve_of(const helve_output *output, bool is_srgb) {
    hv_curve curve = power_curve(FLT_MAX, 1, 1, 1);
    switch (output->encoding) {
    case HELVE_ENCODING_REC709: /* ITU-R BT.709 */
        return power_curve(0.018F, 4.5F, 1.099F, 0.45);
    case HELVE_ENCODING_GAMMA:
        return power_curve(0, 1, 1, 1 / fmax(output->gamma, LEAST_GAMMA));
    case HELVE_ENCODING_PQ: /* SMPTE ST 2084 */
        return (hv_curve){0,
                          1,
                          {2610.0F / 16384, 2523.0F / 32},
                          {107.0F / 128, 2413.0F / 128, 2392.0F / 128},
                          .white = (float)(output->paper_white_nits / 10000),
                          .is_wide = 1};
    case HELVE_ENCODING_SCRGB:
        curve.white = (float)(output->paper_white_nits / 80);
        return curve;
    default: /* IEC 61966-2-1 */
        return is_srgb ? curve : power_curve(0.0031308F, 12.92F, 1.055F, 1 / 2.4);
    }
}

bool hv_plan_choose_curve(helve_planner *planner) {
    const helve_encoding encoding = planner->output.encoding;
    const bool is_srgb = planner->target.is_srgb;
    if (is_srgb ? encoding > HELVE_ENCODING_SRGB_HARDWARE
                : encoding == HELVE_ENCODING_SRGB_HARDWARE) {
        hv_plan_fail(planner, HELVE_ERROR_UNSUPPORTED,
                     "Hardware sRGB needs an sRGB target, which takes no other curve.");
    } else if (encoding == HELVE_ENCODING_SCRGB && !planner->target.is_float) {
        hv_plan_fail(planner, HELVE_ERROR_UNSUPPORTED, "scRGB needs a float target.");
    }
    planner->curve = curve_of(&planner->output, is_srgb);
    return !is_srgb && encoding != HELVE_ENCODING_SCRGB;
}
