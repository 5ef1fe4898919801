#ifndef HELVE_EULER_H
#define HELVE_EULER_H

#include "base.h"

#endif
