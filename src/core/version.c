#include <helve/base.h>

uint32_t helve_version(void) {
    return HELVE_VERSION;
}
