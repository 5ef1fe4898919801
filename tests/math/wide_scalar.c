/* The same tests, on the operations that builds without SSE2 use. */
#define HV_SCALAR
#include "wide.c" /* NOLINT(bugprone-suspicious-include): it is meant to be compiled twice */
