#ifndef HELVE_RULER_H
#define HELVE_RULER_H

#include "base.h"

#endif
