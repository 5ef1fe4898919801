/* A recursive-descent evaluator:
 *
 *     sum     = product { ("+" | "-") product }
 *     product = factor { ("*" | "/") factor }
 *     factor  = { "+" | "-" } (number | "(" sum ")") [unit] */
#include <helve/expression.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_NESTING 32

/* Every product and quotient of two numbers between these is far from overflowing. */
#define MAX_DECADE 100
#define HUGE_NUMBER 1e100
#define TINY_NUMBER 1e-100

/* No double needs more to be rounded rightly, short of cases that nobody types. */
#define MAX_DIGITS 40

#define MICROMETRES 1e6

/* In whole micrometres, degrees or hundredths, so that "5cm" is 5 / 100 with one rounding. */
static const struct {
    char name[4];
    helve_quantity quantity;
    double size;
} units[] = {{"mm", HELVE_QUANTITY_LENGTH, 1e3},
             {"cm", HELVE_QUANTITY_LENGTH, 1e4},
             {"m", HELVE_QUANTITY_LENGTH, 1e6},
             {"km", HELVE_QUANTITY_LENGTH, 1e9},
             {"in", HELVE_QUANTITY_LENGTH, 25400},
             {"ft", HELVE_QUANTITY_LENGTH, 304800},
             {"deg", HELVE_QUANTITY_ANGLE, 1},
             {"\xC2\xB0", HELVE_QUANTITY_ANGLE, 1},
             {"rad", HELVE_QUANTITY_ANGLE, 57.295779513082320877},
             {"%", HELVE_QUANTITY_FACTOR, 1}};

typedef struct term {
    double value;
    bool has_unit;
} term;

typedef struct parser {
    const char *at;
    helve_quantity quantity;
    double result_unit; /* on the scale of the table */
    int nesting;
    helve_expression_state state;
    const char *message;
} parser;

static term fail(parser *p, helve_expression_state state, const char *message) {
    if (p->state == HELVE_EXPRESSION_VALID) {
        p->state = state;
        p->message = message;
    }
    p->at = "";
    return (term){1, false};
}

/* At the end of the text, what is missing may still come. */
static term lack(parser *p, const char *message) {
    return fail(p, *p->at ? HELVE_EXPRESSION_INVALID : HELVE_EXPRESSION_INCOMPLETE, message);
}

static term bounded(parser *p, double value, bool has_unit) {
    if (fabs(value) > HUGE_NUMBER) {
        return fail(p, HELVE_EXPRESSION_INVALID, "The number is too large.");
    }
    return (term){fabs(value) < TINY_NUMBER ? 0 : value, has_unit};
}

static bool take(parser *p, const char *token) {
    const size_t length = strlen(token);
    const bool found = strncmp(p->at, token, length) == 0;
    p->at += found ? length : 0;
    return found;
}

/* Also the no-break spaces that text from documents has before its units. */
static void skip_spaces(parser *p) {
    while (take(p, " ") || take(p, "\t") || take(p, "\xC2\xA0") || take(p, "\xE2\x80\xAF")) {
    }
}

static bool take_minus(parser *p) {
    return take(p, "-") || take(p, "\xE2\x88\x92");
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static long read_exponent(parser *p) {
    if (!take(p, "e") && !take(p, "E")) {
        return 0;
    }
    const bool negative = !take(p, "+") && take_minus(p);
    if (!is_digit(*p->at)) {
        lack(p, "An exponent has no digits.");
    }
    long exponent = 0;
    for (; is_digit(*p->at); p->at++) {
        exponent = exponent < 100000 ? exponent * 10 + (*p->at - '0') : exponent;
    }
    return negative ? -exponent : exponent;
}

/* strtod rounds correctly but wants the locale's decimal mark, so it is given none. */
static term read_number(parser *p) {
    char plain[MAX_DIGITS + 24];
    int length = 0;
    long exponent = 0;
    bool has_digit = false;
    bool in_fraction = false;
    for (; is_digit(*p->at) || (!in_fraction && (*p->at == '.' || *p->at == ',')); p->at++) {
        if (!is_digit(*p->at)) {
            in_fraction = true;
            continue;
        }
        has_digit = true;
        if (length == MAX_DIGITS) {
            exponent += !in_fraction;
            continue;
        }
        exponent -= in_fraction;
        plain[length] = *p->at;
        length += length > 0 || *p->at != '0';
    }
    if (!has_digit) {
        return lack(p, "A number is missing.");
    }
    exponent += read_exponent(p);
    if (length == 0 || labs(exponent + length) > 2L * MAX_DECADE) {
        return bounded(p, length > 0 && exponent > 0 ? 2 * HUGE_NUMBER : 0, false);
    }
    snprintf(plain + length, sizeof plain - (size_t)length, "e%ld", exponent);
    return bounded(p, strtod(plain, NULL), false);
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool begins(const char *name, const char *word, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (name[i] != (is_letter(word[i]) ? word[i] | 0x20 : word[i])) {
            return false;
        }
    }
    return true;
}

/* The size of the unit that follows, or zero if none does. */
static double read_unit(parser *p) {
    skip_spaces(p);
    const char *word = p->at;
    if (!take(p, "%") && !take(p, "\xC2\xB0")) {
        while (is_letter(*p->at)) {
            p->at++;
        }
    }
    const size_t length = (size_t)(p->at - word);
    bool may_become_one = false;
    for (size_t i = 0; length > 0 && i < sizeof units / sizeof *units; i++) {
        if (units[i].quantity == p->quantity && begins(units[i].name, word, length)) {
            if (!units[i].name[length]) {
                return units[i].size;
            }
            may_become_one = !*p->at;
        }
    }
    if (length > 0) {
        fail(p, may_become_one ? HELVE_EXPRESSION_INCOMPLETE : HELVE_EXPRESSION_INVALID,
             "That is no unit of this value.");
    }
    return 0;
}

/* A percentage is a plain number. */
static term in_unit(parser *p, term t, double unit) {
    if (unit > 0 && t.has_unit) {
        return fail(p, HELVE_EXPRESSION_INVALID, "A number has two units.");
    }
    return unit > 0
               ? bounded(p, t.value * unit / p->result_unit, p->quantity != HELVE_QUANTITY_FACTOR)
               : t;
}

static term read_sum(parser *p);

/* Without its unit. */
static term read_factor(parser *p) {
    bool negative = false;
    for (skip_spaces(p); take(p, "+") || (take_minus(p) && (negative = !negative, true));) {
        skip_spaces(p);
    }
    term t;
    if (!take(p, "(")) {
        t = read_number(p);
    } else if (++p->nesting > MAX_NESTING) {
        return fail(p, HELVE_EXPRESSION_INVALID, "Parentheses are nested too deeply.");
    } else {
        t = read_sum(p);
        p->nesting--;
        t = take(p, ")") ? t : lack(p, "A parenthesis is not closed.");
    }
    return (term){negative ? -t.value : t.value, t.has_unit};
}

static term multiply(parser *p, term left) {
    term right = read_factor(p);
    right = in_unit(p, right, read_unit(p));
    return left.has_unit && right.has_unit
               ? fail(p, HELVE_EXPRESSION_INVALID, "Two numbers with units are multiplied.")
               : bounded(p, left.value * right.value, left.has_unit || right.has_unit);
}

static term divide(parser *p, term left) {
    term right = read_factor(p);
    const double unit = read_unit(p);
    /* "1/2 in" is half an inch. */
    const bool is_fraction = !left.has_unit && p->quantity != HELVE_QUANTITY_FACTOR;
    right = is_fraction ? right : in_unit(p, right, unit);
    if (right.has_unit && !left.has_unit) {
        return fail(p, HELVE_EXPRESSION_INVALID, "A plain number is divided by one with a unit.");
    }
    if (right.value == 0) {
        return lack(p, "A number is divided by zero."); /* "1/0" is on the way to "1/0.5" */
    }
    const term quotient = bounded(p, left.value / right.value, left.has_unit && !right.has_unit);
    return is_fraction ? in_unit(p, quotient, unit) : quotient;
}

static term read_product(parser *p) {
    term t = read_factor(p);
    t = in_unit(p, t, read_unit(p));
    for (;;) {
        skip_spaces(p);
        if (take(p, "*") || take(p, "\xC3\x97")) {
            t = multiply(p, t);
        } else if (take(p, "/") || take(p, "\xC3\xB7")) {
            t = divide(p, t);
        } else {
            return t;
        }
    }
}

static term read_sum(parser *p) {
    term t = read_product(p);
    for (bool adds; (adds = take(p, "+")) || take_minus(p);) {
        const term right = read_product(p);
        t = bounded(p, adds ? t.value + right.value : t.value - right.value,
                    t.has_unit || right.has_unit);
    }
    return t;
}

/* 0.001 is not quite a thousandth, and yet a host that says so means millimetres. */
static double micrometres_of(double unit_length_m) {
    const double size = (unit_length_m == 0 ? 1 : unit_length_m) * MICROMETRES;
    return fabs(size - round(size)) < 1e-15 * size ? round(size) : size;
}

helve_expression_state helve_expression_evaluate(const char *utf8, helve_quantity quantity,
                                                 double unit_length_m, double *value,
                                                 const char **message) {
    parser p = {.at = utf8 ? utf8 : "", .quantity = quantity, .result_unit = 1};
    if (quantity == HELVE_QUANTITY_FACTOR) {
        p.result_unit = 100;
    } else if (quantity == HELVE_QUANTITY_LENGTH) {
        if (unit_length_m == 0 || (isfinite(unit_length_m) && unit_length_m >= TINY_NUMBER &&
                                   unit_length_m <= HUGE_NUMBER)) {
            p.result_unit = micrometres_of(unit_length_m);
        } else {
            fail(&p, HELVE_EXPRESSION_INVALID, "The length of the unit is not a positive number.");
        }
    }
    const term result = read_sum(&p);
    if (*p.at) {
        fail(&p, HELVE_EXPRESSION_INVALID, "An operator is missing, or a character means nothing.");
    }
    if (p.state == HELVE_EXPRESSION_VALID && value) {
        *value = result.value + 0; /* adding zero clears a minus zero */
    } else if (p.state != HELVE_EXPRESSION_VALID && message) {
        *message = p.message;
    }
    return p.state;
}
