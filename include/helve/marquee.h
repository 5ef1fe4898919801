#ifndef HELVE_MARQUEE_H
#define HELVE_MARQUEE_H

#include "base.h"

#endif
