#include "support/comma.h"

#include "support/check.h"

#include <locale.h>

void use_comma_locale(void) {
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
}

void use_plain_locale(void) {
    setlocale(LC_NUMERIC, "C");
}
