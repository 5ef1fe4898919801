/* Breaks each rule that tests/core/lasting checks. */
#include <stdint.h>

typedef struct helve_view {
    uint32_t struct_size;
    double projection;
    void *user; /* the last bytes of the struct on a 64-bit machine only */
} helve_view;

/* May grow. */
typedef struct helve_event {
    helve_view view;
} helve_event;

typedef struct helve_flags {
    unsigned set : 1;
} helve_flags;

enum {
    HELVE_FIRST = 0,
    HELVE_LAST
};

helve_event helve_next_event(const char *format, ...);
