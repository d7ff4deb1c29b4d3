#include "unicode_shim.h"
