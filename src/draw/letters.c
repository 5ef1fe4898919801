#include "letters.h"

#include <string.h>

/* Glyphs are drawn on a grid whose step is one pixel at the default font size. Capitals reach from
 * row 0 to the baseline at row 8, small letters start at row 2, and descenders end at row 10. */
static const double GRID_STEPS_PER_EM = 13;
static const double ROWS_ABOVE = 3; /* from the top of a line to row 0 */
static const double LINE_ROWS = 15;
static const double SPACE_COLUMNS = 4;
static const double TAB_COLUMNS = 16; /* four spaces */
enum {
    BASELINE_ROW = 8,
    LONGEST_GLYPH = 36
};

/* A glyph is polylines with a space between them. A point is a column and a row, each one
 * hexadecimal digit. These are printable ASCII, in order. */
static const char ASCII_GLYPHS[][LONGEST_GLYPH] = {
    "",                                    /* space */
    "0005 0808",                           /* ! */
    "0002 2022",                           /* " */
    "2018 4038 0353 0555",                 /* # */
    "423111020314344546371706 2029",       /* $ */
    "0020230300 4565684845 5018",          /* % */
    "581311203041420507183855",            /* & */
    "0002",                                /* ' */
    "2002082a",                            /* ( */
    "0022280a",                            /* ) */
    "2125 0244 0442",                      /* asterisk */
    "0565 3238",                           /* + */
    "17180a",                              /* , */
    "0535",                                /* - */
    "0708",                                /* . */
    "3009",                                /* slash */
    "103041473818070110",                  /* 0 */
    "022028 0848",                         /* 1 */
    "0110304143070848",                    /* 2 */
    "01103041433414 344547381807",         /* 3 */
    "3830050646",                          /* 4 */
    "400003334447381807",                  /* 5 */
    "30200207183847443303",                /* 6 */
    "00404118",                            /* 7 */
    "14030110304143341405071838474534",    /* 8 */
    "18284641301001041545",                /* 9 */
    "0203 0708",                           /* : */
    "1213 17180a",                         /* ; */
    "420548",                              /* < */
    "0444 0646",                           /* = */
    "024508",                              /* > */
    "01103041422425 2828",                 /* ? */
    "533324263757677572502002072959 5357", /* @ */
    "083068 1555",                         /* A */
    "00084857554404 0040515344",           /* B */
    "5140200206284857",                    /* C */
    "00083856523000",                      /* D */
    "40000848 0434",                       /* E */
    "400008 0434",                         /* F */
    "51402002062848575434",                /* G */
    "0008 5058 0454",                      /* H */
    "0020 1018 0828",                      /* I */
    "30372808",                            /* J */
    "0008 5005 2358",                      /* K */
    "000848",                              /* L */
    "0800366068",                          /* M */
    "08005850",                            /* N */
    "204062664828060220",                  /* O */
    "08003041443505",                      /* P */
    "204062664828060220 4669",             /* Q */
    "08003041433404 2458",                 /* R */
    "514010010314445557481807",            /* S */
    "0060 3038",                           /* T */
    "000718485750",                        /* U */
    "003860",                              /* V */
    "0028426880",                          /* W */
    "0058 5008",                           /* X */
    "003460 3438",                         /* Y */
    "00500858",                            /* Z */
    "20000a2a",                            /* [ */
    "0039",                                /* backslash */
    "00202a0a",                            /* ] */
    "032043",                              /* ^ */
    "0a5a",                                /* _ */
    "0011",                                /* ` */
    "12324348 441405071848",               /* a */
    "00083847433202",                      /* b */
    "421203071848",                        /* c */
    "40481807031242",                      /* d */
    "054543321203071848",                  /* e */
    "30201118 0232",                       /* f */
    "481807031242493a1a",                  /* g */
    "0008 02324348",                       /* h */
    "0000 0208",                           /* i */
    "2020 22291a0a",                       /* j */
    "0008 4206 1548",                      /* k */
    "000718",                              /* l */
    "0802526368 3238",                     /* m */
    "0802324348",                          /* n */
    "123243473818070312",                  /* o */
    "0a023243473808",                      /* p */
    "4a421203071848",                      /* q */
    "0208 042232",                         /* r */
    "42120304153546473808",                /* s */
    "10172838 0232",                       /* t */
    "0207184842",                          /* u */
    "022842",                              /* v */
    "0218335862",                          /* w */
    "0248 4208",                           /* x */
    "0228 42281a0a",                       /* y */
    "02420848",                            /* z */
    "3021241505 1526293a",                 /* { */
    "000a",                                /* | */
    "0011142535 2516190a",                 /* } */
    "051424364655",                        /* ~ */
};

static const struct {
    char utf8[4];
    char glyph[LONGEST_GLYPH];
} OTHER_GLYPHS[] = {
    {"\xC2\xA0", ""},                   /* no-break space */
    {"\xC2\xB0", "102031322313020110"}, /* degree */
    {"\xC3\x97", "0347 4307"},          /* multiplication */
    {"\xC3\xB7", "0565 3232 3838"},     /* division */
    {"\xE2\x80\xAF", ""},               /* narrow no-break space */
    {"\xE2\x88\x92", "0565"},           /* minus */
};

static const char MISSING_GLYPH[] = "0060680800";

/* The background, in ems, as the font module has it. */
static const double LETTERS_PADDING_X = 0.5;
static const double LETTERS_PADDING_Y = 0.22;
static const double LETTERS_CORNER_RADIUS = 0.35;

/* Far outside any target, and still a whole number of pixels in a float. */
static const double LETTERS_FARTHEST = 1 << 24;

/* Physical pixels, all whole but for `step`. */
typedef struct letter_metrics {
    double step;
    double stroke_width;
    double gap; /* between the ink of two glyphs */
    double line_height;
    helve_vec2 padding;
} letter_metrics;

static double whole_pixels(double value) {
    return floor(helve_clamp(value, -LETTERS_FARTHEST, LETTERS_FARTHEST) + 0.5);
}

static letter_metrics metrics_of_label(const helve_draw_data *data,
                                       const helve_label_record *label) {
    const double size =
        helve_clamp(data->paints[label->paint].size_px * data->display_scale, 0, LETTERS_FARTHEST);
    const double step = size / GRID_STEPS_PER_EM;
    const double padded = label->background.a > 0 ? size : 0;
    return (letter_metrics){.step = step,
                            .stroke_width = fmax(whole_pixels(step), 1),
                            .gap = fmax(whole_pixels(1.6 * step), 1),
                            .line_height = whole_pixels(LINE_ROWS * step),
                            .padding = {whole_pixels(LETTERS_PADDING_X * padded),
                                        whole_pixels(LETTERS_PADDING_Y * padded)}};
}

/* Reads one character, or one run of malformed bytes. */
static const char *next_glyph(const char **text) {
    const char *start = (*text)++;
    const uint8_t lead = (uint8_t)*start;
    if (lead >= ' ' && lead <= '~') {
        return ASCII_GLYPHS[lead - ' '];
    }
    while (lead >= 0x80 && *text - start < 4 && ((uint8_t)(*text)[0] & 0xC0U) == 0x80) {
        (*text)++;
    }
    const size_t length = (size_t)(*text - start);
    for (size_t i = 0; i < sizeof OTHER_GLYPHS / sizeof OTHER_GLYPHS[0]; i++) {
        const char *utf8 = OTHER_GLYPHS[i].utf8;
        if (strlen(utf8) == length && memcmp(utf8, start, length) == 0) {
            return OTHER_GLYPHS[i].glyph;
        }
    }
    return MISSING_GLYPH;
}

static int grid_number(char digit) {
    return digit >= 'a' ? digit - 'a' + 10 : digit - '0';
}

static int last_column(const char *glyph) {
    int last = 0;
    for (const char *p = glyph; *p; p += p[2] == ' ' ? 3 : 2) {
        last = grid_number(*p) > last ? grid_number(*p) : last;
    }
    return last;
}

/* Rounds from the nearer of 0 and `last`, so that a symmetric glyph stays so. */
static double snap_to_pixel(int number, int last, double step) {
    return 2 * number <= last ? whole_pixels(number * step)
                              : whole_pixels(last * step) - whole_pixels((last - number) * step);
}

typedef struct letter_pen {
    helve_vec2 at; /* the middle of a stroke through column 0 and row 0 */
    hv_letter_stroke_fn *visit;
    void *user;
} letter_pen;

static void trace_glyph(const char *glyph, int columns, double step, const letter_pen *pen) {
    helve_vec2 from = {0};
    for (const char *p = glyph; *p; p += p[2] == ' ' ? 3 : 2) {
        const helve_vec2 to = {pen->at.x + snap_to_pixel(grid_number(p[0]), columns, step),
                               pen->at.y + snap_to_pixel(grid_number(p[1]), BASELINE_ROW, step)};
        if (p != glyph && p[-1] != ' ') {
            pen->visit(pen->user, from, to);
        }
        from = to;
    }
}

/* Returns the width of the line at `text`, which includes a gap at each end. With `start`, it also
 * visits the strokes. */
static double run_letters(const char *text, const letter_metrics *metrics,
                          const letter_pen *start) {
    const double margin = ceil(metrics->gap / 2);
    double width = 0;
    while (*text && *text != '\n') {
        if ((uint8_t)*text < ' ') {
            width += *text++ == '\t' ? whole_pixels(TAB_COLUMNS * metrics->step) : 0;
            continue;
        }
        const char *glyph = next_glyph(&text);
        const int columns = last_column(glyph);
        if (start) {
            letter_pen pen = *start;
            pen.at.x += margin + width;
            trace_glyph(glyph, columns, metrics->step, &pen);
        }
        width += *glyph
                     ? whole_pixels(columns * metrics->step) + metrics->stroke_width + metrics->gap
                     : whole_pixels(SPACE_COLUMNS * metrics->step);
    }
    return width + 2 * margin - metrics->gap;
}

static const char *line_after(const char *text) {
    const char *end = strchr(text, '\n');
    return end ? end + 1 : NULL;
}

/* Rounding leaves the lines of tiny text too low for their strokes. */
static double top_of_letters(const letter_metrics *metrics) {
    return fmax(whole_pixels(ROWS_ABOVE * metrics->step), 1);
}

static double height_of_first_line(const letter_metrics *metrics) {
    const double lowest = snap_to_pixel(grid_number('a'), BASELINE_ROW, metrics->step);
    return fmax(metrics->line_height, top_of_letters(metrics) + lowest + metrics->stroke_width + 1);
}

bool hv_measure_label(const helve_draw_data *data, const helve_label_record *label,
                      hv_lettering *lettering) {
    *lettering = (hv_lettering){0};
    if (label->paint >= data->paint_count || label->text >= data->text_size ||
        !memchr(data->text + label->text, 0, data->text_size - label->text)) {
        return false;
    }
    const char *text = data->text + label->text;
    const letter_metrics metrics = metrics_of_label(data, label);
    const double size = metrics.step * GRID_STEPS_PER_EM;
    if (!(size >= 1) || *text == 0) {
        return true;
    }
    helve_rect box = {0, 0, 0, height_of_first_line(&metrics) - metrics.line_height};
    for (const char *line = text; line; line = line_after(line)) {
        box.width = fmax(box.width, run_letters(line, &metrics, NULL));
        box.height += metrics.line_height;
    }
    box.width += 2 * metrics.padding.x;
    box.height += 2 * metrics.padding.y;
    box.x =
        whole_pixels(label->offset_px[0] * data->display_scale - label->alignment[0] * box.width);
    box.y =
        whole_pixels(label->offset_px[1] * data->display_scale - label->alignment[1] * box.height);
    *lettering =
        (hv_lettering){box, fmin(LETTERS_CORNER_RADIUS * size, fmin(box.width, box.height) / 2),
                       metrics.stroke_width};
    return true;
}

/* Lines are aligned among themselves as the label is to its position. */
void hv_trace_label(const helve_draw_data *data, const helve_label_record *label,
                    const hv_lettering *lettering, hv_letter_stroke_fn *visit, void *user) {
    if (!(lettering->box.width > 0)) {
        return;
    }
    const letter_metrics metrics = metrics_of_label(data, label);
    const helve_rect box = lettering->box;
    const double half = metrics.stroke_width / 2;
    letter_pen pen = {
        {0, box.y + metrics.padding.y + top_of_letters(&metrics) + half}, visit, user};
    for (const char *line = data->text + label->text; line; line = line_after(line)) {
        const double spare = box.width - 2 * metrics.padding.x - run_letters(line, &metrics, NULL);
        pen.at.x = box.x + metrics.padding.x + half +
                   whole_pixels(spare * helve_clamp(label->alignment[0], 0, 1));
        run_letters(line, &metrics, &pen);
        pen.at.y += metrics.line_height;
    }
}
