#include "base/system.h"

#include "base/language.h"

#include <string.h>

const char *system_error(int number)
{
    return _(strerror(number));
}
