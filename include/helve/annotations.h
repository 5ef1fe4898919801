/* Marks that say what a C type does not: how long an array is, and how long a pointer lasts.
 * Each follows the name that it is about, or a function's parameters if it is about the result.
 * A compiler sees nothing of them. They go into the description that bindings are made from.
 *
 * Where there is no mark, a pointer is to one thing, is not NULL, and is used only during the call.
 * It is to an array if a count stands beside it, and `const char *` is text ended by a zero.
 * Pointers to options, and pointers in structs, may be NULL. */
#ifndef HELVE_ANNOTATIONS_H
#define HELVE_ANNOTATIONS_H

#ifndef HELVE_MARK
#define HELVE_MARK(text)
#endif

/* The pointer may be NULL. */
#define HELVE_OPTIONAL HELVE_MARK("optional")

/* What it points to is written, and need hold nothing before but its `struct_size`. */
#define HELVE_OUT HELVE_MARK("out")

/* The number of elements, or of bytes for `void *`: a product of numbers and of its neighbours. */
#define HELVE_COUNT(product) HELVE_MARK("count " #product)

/* The comment says what it points to. */
#define HELVE_UNTYPED HELVE_MARK("untyped")

/* Whether helve keeps the pointer after the call. Unless marked, it keeps only callbacks. */
#define HELVE_KEPT HELVE_MARK("kept")
#define HELVE_NOT_KEPT HELVE_MARK("not_kept")

/* The result is a constant. */
#define HELVE_STATIC HELVE_MARK("static")

/* The result lasts as long as that argument. */
#define HELVE_OWNED_BY(argument) HELVE_MARK("owned_by " #argument)

/* The result points into that argument, and lasts as long as the comment says. */
#define HELVE_LENT_BY(argument) HELVE_MARK("lent_by " #argument)

/* A type whose constants are bits, to combine with `|`. */
#define HELVE_FLAGS HELVE_MARK("flags")

/* A struct that helve knows by its address, so that a copy cannot stand for it. */
#define HELVE_BY_ADDRESS HELVE_MARK("by_address")

/* A callback that runs in the middle of helve's work, and so must not change the context. */
#define HELVE_NO_REENTRY HELVE_MARK("no_reentry")

#endif
