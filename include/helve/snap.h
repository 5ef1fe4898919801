#ifndef HELVE_SNAP_H
#define HELVE_SNAP_H

#include "base.h"

#endif
