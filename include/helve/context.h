/* The context, its errors, ids and redraw requests. */
#ifndef HELVE_CONTEXT_H
#define HELVE_CONTEXT_H

#include "base.h"

typedef struct helve_context_options {
    uint32_t struct_size;
    bool validate; /* also report mistakes that take time to find, such as duplicate ids */
    helve_allocator allocator;
    helve_error_fn *on_error; /* must not call helve with this context */
    void *error_user;
} helve_context_options;

/* Returns NULL if memory runs out or `struct_size` is wrong. Every other function needs a context
 * that is not NULL. */
HELVE_API helve_context *helve_create(const helve_context_options *options);

/* Accepts NULL. */
HELVE_API void helve_destroy(helve_context *ctx);

/* The allocator in use, for code that extends helve. Its function is never NULL. */
HELVE_API helve_allocator helve_get_allocator(const helve_context *ctx) HELVE_OWNED_BY(ctx);

/* Passes a failure to the host's callback, as helve does with its own. Returns `code`. */
HELVE_API helve_result helve_report(helve_context *ctx, helve_result code, const char *message);

/* Whether another frame would differ even if the host changed nothing: input is waiting, the hover
 * changed, or a handle asked. A host that draws on demand asks after input and after each frame. */
HELVE_API bool helve_needs_redraw(helve_context *ctx);

/* Asks for another frame. The request lasts until the next view begins; made inside a view, it
 * lasts until that view begins again. */
HELVE_API void helve_request_redraw(helve_context *ctx);

/* The id of a name. It is never zero, and is the same on every platform and in every release. */
HELVE_API helve_id helve_id_of(const char *name);

/* The id of the child `number` of `parent`; `number` may be an index or another id. Never zero. */
HELVE_API helve_id helve_id_child(helve_id parent, uint64_t number);

#endif
