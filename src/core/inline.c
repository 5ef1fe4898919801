/* Gives each inline function of the public headers a symbol, for other languages. */
#define HELVE_INLINE HELVE_API inline

#include <helve/helve.h>
