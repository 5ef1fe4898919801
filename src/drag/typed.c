#include "drag/typed.h"

#include <string.h>

#define UNICODE_MINUS 0x2212U
#define REPLACEMENT_CHARACTER 0xFFFDU

/* Returns the number of bytes. */
static size_t encode_utf8(uint32_t code, char bytes[4]) {
    code = code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? REPLACEMENT_CHARACTER : code;
    const size_t count = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = count; i-- > 1; code >>= 6U) {
        bytes[i] = (char)(0x80U | (code & 0x3FU));
    }
    bytes[0] = (char)(count == 1 ? code : 0xF00U >> count | code);
    return count;
}

void hv_type_character(hv_typed *typed, uint32_t character) {
    /* Some platforms send Tab, Enter and Backspace as characters too. A space begins nothing. */
    if (character < ' ' || character == 0x7F || (character == ' ' && !hv_has_typed(typed))) {
        return;
    }
    char bytes[4];
    const size_t count = encode_utf8(character, bytes);
    const size_t length = strlen(typed->text);
    if (typed->excess > 0 || length + count >= HV_TYPED_CAPACITY) {
        typed->excess += typed->excess < UINT32_MAX;
    } else {
        memcpy(typed->text + length, bytes, count);
        typed->text[length + count] = 0;
    }
}

void hv_erase_character(hv_typed *typed) {
    if (typed->excess > 0) {
        typed->excess--;
        return;
    }
    size_t length = strlen(typed->text);
    while (length > 0 && ((unsigned char)typed->text[--length] & 0xC0U) == 0x80) {
    }
    typed->text[length] = 0;
}

void hv_type_as_version_1(hv_typed *typed, uint32_t character) {
    char *text = typed->text;
    const char *exponent = strchr(text, 'e');
    const bool is_minus = character == '-' || character == UNICODE_MINUS;
    if (character >= '0' && character <= '9') {
        hv_type_character(typed, character);
    } else if ((character == '.' || character == ',') && !exponent && !strchr(text, '.')) {
        hv_type_character(typed, '.');
    } else if ((character == 'e' || character == 'E') && !exponent && strpbrk(text, "0123456789")) {
        hv_type_character(typed, 'e');
    } else if (is_minus && exponent && !exponent[1]) {
        hv_type_character(typed, '-');
    } else if (is_minus && text[0] == '-') {
        memmove(text, text + 1, strlen(text));
    } else if (is_minus && strlen(text) + 1 < HV_TYPED_CAPACITY) {
        memmove(text + 1, text, strlen(text) + 1);
        text[0] = '-';
    }
}

void hv_evaluate_typed(hv_typed *typed, helve_quantity quantity, double unit_length_m) {
    typed->value = 0;
    typed->state =
        typed->excess > 0
            ? HELVE_EXPRESSION_INVALID
            : helve_expression_evaluate(typed->text, quantity, unit_length_m, &typed->value, NULL);
}
