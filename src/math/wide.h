/* Four floats at once: SSE2 where the compiler has it, and a scalar twin elsewhere or under
 * HV_SCALAR. The two give the same answers, bit for bit. */
#ifndef HELVE_SRC_MATH_WIDE_H
#define HELVE_SRC_MATH_WIDE_H

#include <helve/math.h>

#include <string.h>

/* As fmin and fmax, but never a call. With a NaN, the result is `b`. */
static inline double hv_min(double a, double b) {
    return a < b ? a : b;
}

static inline double hv_max(double a, double b) {
    return a > b ? a : b;
}

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(HV_SCALAR)

#include <emmintrin.h>

typedef __m128 hv_wide;

static inline hv_wide hv_wide_of(float x, float y, float z, float w) {
    return _mm_setr_ps(x, y, z, w);
}

/* Rounds a + b to floats; the fourth lane is zero. */
static inline hv_wide hv_wide_sum(const helve_vec3 *a, const helve_vec3 *b) {
    const __m128d xy = _mm_add_pd(_mm_loadu_pd(&a->x), _mm_loadu_pd(&b->x));
    const __m128d z = _mm_add_sd(_mm_load_sd(&a->z), _mm_load_sd(&b->z));
    return _mm_movelh_ps(_mm_cvtpd_ps(xy), _mm_cvtpd_ps(z));
}

/* The same for a and for b, each plus c, in fewer steps. The fourth lane of both is b's third. */
static inline void hv_wide_sum_two(const helve_vec3 *a, const helve_vec3 *b, const helve_vec3 *c,
                                   hv_wide sums[2]) {
    const __m128d xy = _mm_loadu_pd(&c->x);
    const __m128 z = _mm_cvtpd_ps(_mm_add_pd(_mm_setr_pd(a->z, b->z), _mm_set1_pd(c->z)));
    sums[0] = _mm_movelh_ps(_mm_cvtpd_ps(_mm_add_pd(_mm_loadu_pd(&a->x), xy)), z);
    sums[1] = _mm_shuffle_ps(_mm_cvtpd_ps(_mm_add_pd(_mm_loadu_pd(&b->x), xy)), z,
                             _MM_SHUFFLE(1, 1, 1, 0));
}

static inline hv_wide hv_wide_from(const helve_vec3 *v) {
    return _mm_movelh_ps(_mm_cvtpd_ps(_mm_loadu_pd(&v->x)), _mm_cvtpd_ps(_mm_load_sd(&v->z)));
}

static inline hv_wide hv_wide_add(hv_wide a, hv_wide b) {
    return _mm_add_ps(a, b);
}

static inline hv_wide hv_wide_sub(hv_wide a, hv_wide b) {
    return _mm_sub_ps(a, b);
}

static inline hv_wide hv_wide_mul(hv_wide a, hv_wide b) {
    return _mm_mul_ps(a, b);
}

static inline hv_wide hv_wide_div(hv_wide a, hv_wide b) {
    return _mm_div_ps(a, b);
}

static inline hv_wide hv_wide_sqrt(hv_wide a) {
    return _mm_sqrt_ps(a);
}

/* Stores 16 bytes: the whole parts of `codes`, from 0 to 255, and the first three lanes of `a`. */
static inline void hv_wide_store_coded(void *to, hv_wide codes, hv_wide a) {
    const __m128i zero = _mm_setzero_si128();
    const __m128i bytes = _mm_packus_epi16(_mm_packs_epi32(_mm_cvttps_epi32(codes), zero), zero);
    _mm_storeu_si128(to, _mm_or_si128(bytes, _mm_slli_si128(_mm_castps_si128(a), 4)));
}

static inline hv_wide hv_wide_min(hv_wide a, hv_wide b) {
    return _mm_min_ps(a, b);
}

static inline hv_wide hv_wide_max(hv_wide a, hv_wide b) {
    return _mm_max_ps(a, b);
}

static inline hv_wide hv_wide_abs(hv_wide a) {
    return _mm_and_ps(a, _mm_castsi128_ps(_mm_set1_epi32(INT32_MAX)));
}

/* Bit i is set if lane i of `a` is less than that of `b`. */
static inline unsigned hv_wide_less(hv_wide a, hv_wide b) {
    return (unsigned)_mm_movemask_ps(_mm_cmplt_ps(a, b));
}

/* The last lane of `a`, and then the first three of `b`. */
static inline hv_wide hv_wide_shift(hv_wide a, hv_wide b) {
    return _mm_shuffle_ps(_mm_shuffle_ps(a, b, _MM_SHUFFLE(0, 0, 3, 3)), b,
                          _MM_SHUFFLE(2, 1, 2, 0));
}

/* Lane i of `rows[j]` becomes lane j of `rows[i]`. */
static inline void hv_wide_transpose(hv_wide rows[4]) {
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
}

#else

typedef struct hv_wide {
    float lanes[4];
} hv_wide;

static inline hv_wide hv_wide_of(float x, float y, float z, float w) {
    return (hv_wide){{x, y, z, w}};
}

static inline hv_wide hv_wide_from(const helve_vec3 *v) {
    return hv_wide_of((float)v->x, (float)v->y, (float)v->z, 0);
}

static inline hv_wide hv_wide_sum(const helve_vec3 *a, const helve_vec3 *b) {
    const helve_vec3 sum = helve_add(*a, *b);
    return hv_wide_from(&sum);
}

static inline void hv_wide_sum_two(const helve_vec3 *a, const helve_vec3 *b, const helve_vec3 *c,
                                   hv_wide sums[2]) {
    sums[0] = hv_wide_sum(a, c);
    sums[1] = hv_wide_sum(b, c);
    sums[0].lanes[3] = sums[1].lanes[3] = sums[1].lanes[2];
}

#define HV_LANEWISE(name, result)                                                                  \
    static inline hv_wide name(hv_wide left, hv_wide right) {                                      \
        for (int i = 0; i < 4; i++) {                                                              \
            const float a = left.lanes[i];                                                         \
            const float b = right.lanes[i];                                                        \
            left.lanes[i] = (result);                                                              \
        }                                                                                          \
        return left;                                                                               \
    }

HV_LANEWISE(hv_wide_add, a + b)
HV_LANEWISE(hv_wide_sub, a - b)
HV_LANEWISE(hv_wide_mul, (a * b))
HV_LANEWISE(hv_wide_div, a / b)
HV_LANEWISE(hv_wide_min, a < b ? a : b)
HV_LANEWISE(hv_wide_max, a > b ? a : b)

static inline hv_wide hv_wide_abs(hv_wide a) {
    return hv_wide_of(fabsf(a.lanes[0]), fabsf(a.lanes[1]), fabsf(a.lanes[2]), fabsf(a.lanes[3]));
}

static inline hv_wide hv_wide_sqrt(hv_wide a) {
    return hv_wide_of(sqrtf(a.lanes[0]), sqrtf(a.lanes[1]), sqrtf(a.lanes[2]), sqrtf(a.lanes[3]));
}

static inline void hv_wide_store_coded(void *to, hv_wide codes, hv_wide a) {
    uint8_t *bytes = to;
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)codes.lanes[i];
    }
    memcpy(bytes + 4, a.lanes, 3 * sizeof(float));
}

static inline unsigned hv_wide_less(hv_wide a, hv_wide b) {
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; i++) {
        bits |= (unsigned)(a.lanes[i] < b.lanes[i]) << i;
    }
    return bits;
}

static inline hv_wide hv_wide_shift(hv_wide a, hv_wide b) {
    return hv_wide_of(a.lanes[3], b.lanes[0], b.lanes[1], b.lanes[2]);
}

static inline void hv_wide_transpose(hv_wide rows[4]) {
    const hv_wide old[4] = {rows[0], rows[1], rows[2], rows[3]};
    for (int i = 0; i < 4; i++) {
        rows[i] = hv_wide_of(old[0].lanes[i], old[1].lanes[i], old[2].lanes[i], old[3].lanes[i]);
    }
}

#endif

static inline hv_wide hv_wide_all(float value) {
    return hv_wide_of(value, value, value, value);
}

/* Both touch 16 bytes. After a record's three floats comes its next field, which a store
 * overwrites, so a record is stored from its first field to its last. */
static inline hv_wide hv_wide_load(const void *from) {
    hv_wide wide;
    memcpy(&wide, from, sizeof wide);
    return wide;
}

static inline void hv_wide_store(void *record, size_t offset, hv_wide wide) {
    memcpy((char *)record + offset, &wide, sizeof wide);
}

/* a * x + b * y + c * z */
static inline hv_wide hv_wide_mix(const hv_wide rows[3], hv_wide x, hv_wide y, hv_wide z) {
    return hv_wide_add(hv_wide_add(hv_wide_mul(rows[0], x), hv_wide_mul(rows[1], y)),
                       hv_wide_mul(rows[2], z));
}

#endif
