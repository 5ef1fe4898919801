#include "drag/typed.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNICODE_MINUS 0x2212U

/* Far beyond any scene, and small enough that what is made from it can still be drawn. */
#define MAX_TYPED 1e20

/* Beyond this an exponent only overflows or underflows. */
#define MAX_EXPONENT 999

/* strtod rounds correctly but wants the locale's decimal mark, so it is given none. */
static double parse(const char *text) {
    char plain[HV_TYPED_CAPACITY + 24] = "0";
    size_t length = 1;
    long exponent = 0;
    bool in_fraction = false;
    for (; *text && *text != 'e'; text++) {
        if (*text == '.') {
            in_fraction = true;
        } else {
            plain[length++] = *text;
            exponent -= in_fraction;
        }
    }
    const long stated = *text ? strtol(text + 1, NULL, 10) : 0;
    exponent += stated > MAX_EXPONENT    ? MAX_EXPONENT
                : stated < -MAX_EXPONENT ? -MAX_EXPONENT
                                         : stated;
    snprintf(plain + length, sizeof plain - length, "e%ld", exponent);
    return strtod(plain, NULL);
}

static void evaluate(hv_typed *typed) {
    const double magnitude = fmin(parse(typed->text), MAX_TYPED);
    typed->value = typed->negative ? 0 - magnitude : magnitude;
}

bool hv_has_digits(const hv_typed *typed) {
    return strpbrk(typed->text, "0123456789") != NULL;
}

/* What a character adds to the text, or zero. */
static char addition(const hv_typed *typed, uint32_t character) {
    const char *exponent = strchr(typed->text, 'e');
    if (character >= '0' && character <= '9') {
        return (char)character;
    }
    if (character == '.' || character == ',') {
        return exponent || strchr(typed->text, '.') ? 0 : '.';
    }
    if (character == 'e' || character == 'E') {
        return exponent || !hv_has_digits(typed) ? 0 : 'e';
    }
    return character == '-' && exponent && !exponent[1] ? '-' : 0;
}

void hv_type_character(hv_typed *typed, uint32_t character) {
    character = character == UNICODE_MINUS ? '-' : character;
    const size_t length = strlen(typed->text);
    const char added = addition(typed, character);
    if (added && length + 1 < HV_TYPED_CAPACITY) {
        typed->text[length] = added;
        typed->text[length + 1] = 0;
    } else if (!added && character == '-') {
        typed->negative = !typed->negative;
    }
    evaluate(typed);
}

void hv_erase_character(hv_typed *typed) {
    const size_t length = strlen(typed->text);
    if (length > 0) {
        typed->text[length - 1] = 0;
    } else {
        typed->negative = false;
    }
    evaluate(typed);
}
