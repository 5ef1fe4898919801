/* What every helve header shares: linkage, ids, result codes and the rules of the API.
 *
 * A program that follows these headers compiles and works with later releases. Layouts may change
 * between them, and the shared library's name then changes too.
 * - A struct that begins with `struct_size` is yours, and is passed by pointer. NULL and zeroed
 *   fields select the defaults. Leave `struct_size` zero, or set it to the struct's `sizeof`, which
 *   checks that the headers and the library agree. In an array, the first one's is the stride.
 * - One that "may grow" is helve's. Use it through the pointer that you get.
 * Later releases may add values to enums and bits to masks: pass over those that you do not know.
 *
 * A function that takes the context is named by a verb, or by the handle that it shows. Any other
 * begins with the type that it acts on. `_create` returns NULL on failure, and `_destroy` accepts
 * NULL. A pointer that a function returns is to helve's memory. A failure goes to the error
 * callback, also where the function returns nothing; pure functions only return theirs.
 *
 * helve keeps no pointer that it is given, except callbacks, their user data and what a visualizer
 * names. Strings are UTF-8. Positions are in the scope's space unless their name ends in `_world`
 * or their header says otherwise. Angles end in `_rad` or `_deg`. "Pixels" and names that end in
 * `_px` are logical pixels, with y growing downward. */
#ifndef HELVE_BASE_H
#define HELVE_BASE_H

#include "annotations.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HELVE_VERSION_MAJOR 1
#define HELVE_VERSION_MINOR 1
#define HELVE_VERSION_PATCH 0

/* The release of these headers as one number: 1.2.3 is 1002003. */
#define HELVE_VERSION                                                                              \
    (HELVE_VERSION_MAJOR * 1000000 + HELVE_VERSION_MINOR * 1000 + HELVE_VERSION_PATCH)

#ifdef __cplusplus
#define HELVE_LINKAGE extern "C"
#else
#define HELVE_LINKAGE extern
#endif

#if defined(_WIN32) && defined(HELVE_EXPORTING)
#define HELVE_API HELVE_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HELVE_API HELVE_LINKAGE __attribute__((visibility("default")))
#else
#define HELVE_API HELVE_LINKAGE
#endif

/* Begins a function that is defined in its header. The library has a symbol for it too. */
#ifndef HELVE_INLINE
#define HELVE_INLINE static inline
#endif

/* The HELVE_VERSION of the library that is running, which may be later than the host's headers. */
HELVE_API uint32_t helve_version(void);

/* All of helve's state. One thread uses a context at a time; separate contexts are independent. */
typedef struct helve_context helve_context;

/* Names a control, a view or a host's object. Zero means "none". */
typedef uint64_t helve_id;

typedef enum helve_result {
    HELVE_OK = 0,
    HELVE_ERROR_INVALID_ARGUMENT = 1, /* NULL, out of range, or contradictory */
    HELVE_ERROR_NOT_FINITE = 2,       /* a NaN or an infinity */
    HELVE_ERROR_SINGULAR = 3,         /* a matrix, rotation or direction that collapses space */
    HELVE_ERROR_OUT_OF_MEMORY = 4,
    HELVE_ERROR_OUT_OF_ORDER = 5, /* a call inside a view that belongs outside, or the reverse */
    HELVE_ERROR_UNBALANCED = 6,   /* a push or begin without its pop or end, or the reverse */
    HELVE_ERROR_DUPLICATE_ID = 7,
    HELVE_ERROR_REFUSED = 8,      /* the host marked the target as not editable */
    HELVE_ERROR_LIMIT = 9,        /* past a documented limit */
    HELVE_ERROR_UNSUPPORTED = 10, /* a format or feature that a backend lacks */
    HELVE_ERROR_DEVICE = 11       /* the graphics API failed */
} helve_result;

/* Receives each failure as a code and one sentence, which is valid during the call only. */
typedef void helve_error_fn(void *user, helve_result code, const char *message) HELVE_NO_REENTRY;

/* Behaves as realloc: `block` may be NULL, and a `size` of zero frees it and returns NULL.
 * On failure it returns NULL and leaves the block alone. */
typedef void *helve_reallocate_fn(void *user, void *block HELVE_UNTYPED, size_t size)
    HELVE_UNTYPED HELVE_NO_REENTRY;

typedef struct helve_allocator {
    helve_reallocate_fn *reallocate; /* NULL: the C library's */
    void *user;
} helve_allocator;

/* Linear sRGB, with straight (not premultiplied) alpha. */
typedef struct helve_color {
    float r, g, b, a;
} helve_color;

/* Converts 0xRRGGBB as a colour picker shows it (sRGB-encoded) to an opaque linear colour. */
HELVE_API helve_color helve_color_from_srgb(uint32_t rgb);

#endif
