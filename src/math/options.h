/* Reads the structs that begin with `struct_size`. */
#ifndef HELVE_SRC_MATH_OPTIONS_H
#define HELVE_SRC_MATH_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HV_WRONG_SIZE(type)                                                                        \
    "The struct_size of a " #type " is wrong: it must be zero or its sizeof, and the program "     \
    "must be built with this library's headers."

/* Whether a struct, which may be NULL, is of our headers. */
#define HV_AGREES(given)                                                                           \
    (!(given) || (given)->struct_size == 0 || (given)->struct_size == sizeof *(given))

/* `given`, or for NULL the defaults, which last to the end of the block. */
#define HV_OR_DEFAULTS(type, given) ((given) ? (given) : &(const type){0})

/* The distance between the elements of an array that is not empty. */
#define HV_STRIDE(array) ((array)->struct_size ? (array)->struct_size : sizeof *(array))

/* Whether those elements are whole. A host may keep more of its own behind each. */
#define HV_HOLDS_ELEMENTS(array) (HV_STRIDE(array) >= sizeof *(array))

#define HV_ELEMENT(type, array, index)                                                             \
    ((const type *)((const char *)(array) + HV_STRIDE(array) * (index)))

#endif
