#include "support/comma.h"

#include "support/check.h"

#include <locale.h>

#ifdef _WIN32
#define COMMA_LOCALE "German_Germany"
#else
#define COMMA_LOCALE "de_DE.UTF-8"
#endif

void use_comma_locale(void) {
    if (!setlocale(LC_NUMERIC, COMMA_LOCALE)) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
}

void use_plain_locale(void) {
    setlocale(LC_NUMERIC, "C");
}
