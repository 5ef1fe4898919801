/* HV_SELDOM keeps a function out of its caller, which then need not save registers for it.
 * HV_OFTEN puts one in, however long it is. */
#ifndef HELVE_SRC_CORE_INLINING_H
#define HELVE_SRC_CORE_INLINING_H

#if defined(__GNUC__)
#define HV_SELDOM __attribute__((noinline))
#define HV_OFTEN inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define HV_SELDOM __declspec(noinline)
#define HV_OFTEN __forceinline
#else
#define HV_SELDOM
#define HV_OFTEN inline
#endif

#endif
