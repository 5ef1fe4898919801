/* Flies the view for as long as its keys are held. */
#include "window/shell.h"

static const guint TICK_MS = 12;

/* A slow frame makes no leap. */
static const double LONGEST_STEP_S = 0.25;

typedef struct held_key {
    guint code;
    key_chord chord;
    uint32_t pressed_ms;
    double flown_s;
} held_key;

struct flying {
    shell *sh;
    GArray *held;
    guint tick;
    gint64 ticked_us;
};

static void fly(shell *sh, helve_vec3 way) {
    if (!helve_is_zero(way)) {
        shell_run_numbers(sh, "fly", NULL, (const double[]){way.x, way.y, way.z}, 3);
    }
}

static void advance(flying *flight) {
    const gint64 now_us = g_get_monotonic_time();
    const double passed_s =
        fmin((double)(now_us - flight->ticked_us) / G_USEC_PER_SEC, LONGEST_STEP_S);
    flight->ticked_us = now_us;
    helve_vec3 way = {0};
    for (guint i = 0; i < flight->held->len; i++) {
        held_key *key = &g_array_index(flight->held, held_key, i);
        key->flown_s += passed_s;
        way = helve_add_scaled(way, editor_flight_of_key(flight->sh->ed, &key->chord), passed_s);
    }
    fly(flight->sh, way);
}

static gboolean tick(void *flight) {
    advance(flight);
    return G_SOURCE_CONTINUE;
}

static guint index_of(const flying *flight, guint code) {
    guint i = 0;
    while (i < flight->held->len && g_array_index(flight->held, held_key, i).code != code) {
        i++;
    }
    return i;
}

bool flying_press(flying *flight, GdkEvent *event, const key_chord *chord) {
    const guint code = gdk_key_event_get_keycode(event);
    /* A key that repeats after the button is up is still no shortcut. */
    if (index_of(flight, code) < flight->held->len) {
        return true;
    }
    if (helve_is_zero(editor_flight_of_key(flight->sh->ed, chord))) {
        return false;
    }
    advance(flight);
    const held_key key = {code, *chord, .pressed_ms = gdk_event_get_time(event)};
    g_array_append_val(flight->held, key);
    if (!flight->tick) {
        flight->tick = g_timeout_add_full(G_PRIORITY_LOW, TICK_MS, tick, flight, NULL);
    }
    return true;
}

/* Where frames are slow, a press and its release arrive together. Their own times say what is owed.
 */
void flying_release(flying *flight, GdkEvent *event) {
    const guint index = index_of(flight, gdk_key_event_get_keycode(event));
    if (index < flight->held->len) {
        const held_key key = g_array_index(flight->held, held_key, index);
        const double owed_s = (gdk_event_get_time(event) - key.pressed_ms) / 1000.0 - key.flown_s;
        fly(flight->sh, helve_mul(editor_flight_of_key(flight->sh->ed, &key.chord),
                                  helve_clamp(owed_s, 0, LONGEST_STEP_S)));
        g_array_remove_index(flight->held, index);
    }
    if (flight->held->len == 0) {
        flying_stop(flight);
    }
}

void flying_stop(flying *flight) {
    g_array_set_size(flight->held, 0);
    g_clear_handle_id(&flight->tick, g_source_remove);
}

flying *flying_new(shell *sh) {
    flying *flight = g_new0(flying, 1);
    flight->sh = sh;
    flight->held = g_array_new(FALSE, FALSE, sizeof(held_key));
    return flight;
}

void flying_free(flying *flight) {
    flying_stop(flight);
    g_array_unref(flight->held);
    g_free(flight);
}
