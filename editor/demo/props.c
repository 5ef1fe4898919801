#include "demo/props.h"

#include "demo/modeller.h"

/* The last ring's colour is never used. */
#define TURN(mesh, form, ...)                                                                      \
    model_lathe(mesh, form, (const ring[]){__VA_ARGS__},                                           \
                (int)(sizeof((const ring[]){__VA_ARGS__}) / sizeof(ring)))

static lathe sided(int sides) {
    return (lathe){.sides = sides};
}

static void post(model *mesh, paint color, helve_vec3 base, double radius, double height) {
    const lathe form = {base, .sides = 6};
    TURN(mesh, form, {0, 0, color}, {radius, 0, color}, {radius, height, color},
         {0, height, color});
}

static void sea(model *mesh) {
    TURN(mesh, sided(28), {0, -0.6, SLATE}, {6.2, -0.6, SLATE}, {6.2, -0.46, SLATE},
         {6.1, -0.4, SLATE}, {5.9, -0.4, SLATE});
    const lathe waves = {.sides = 28, .ripple = 0.05};
    TURN(mesh, waves, {5.95, -0.42, DEEP_WATER}, {5.95, 0, WATER}, {5.1, 0, WATER}, {4.2, 0, WATER},
         {3.2, 0, WATER}, {2, 0, WATER}, {0, 0, WATER});
}

static void island(model *mesh) {
    const lathe form = {.sides = 15, .wobble = 0.1};
    TURN(mesh, form, {3.95, -0.05, SHALLOWS}, {3.85, 0.055, SHALLOWS}, {3.5, 0.06, CHALK},
         {3.38, 0.07, SAND}, {3.1, 0.24, SAND}, {2.6, 0.3, STONE}, {2.5, 0.6, STONE},
         {2.42, 0.88, GRASS}, {2.52, 0.9, GRASS}, {2.42, 1.05, GRASS}, {0, 1.05, GRASS});
}

static void knoll(model *mesh) {
    const lathe form = {.sides = 9, .wobble = 0.12};
    TURN(mesh, form, {1.5, -0.9, STONE}, {1.35, 0, STONE}, {1.12, 0.5, GRASS}, {1.2, 0.52, GRASS},
         {1.08, 0.65, GRASS}, {0, 0.65, GRASS});
}

static void tower(model *mesh) {
    TURN(mesh, sided(10), {0, 0, STONE}, {0.78, 0, STONE}, {0.74, 0.2, STONE}, {0.66, 0.2, CHALK},
         {0.59, 0.95, CORAL}, {0.54, 1.5, CHALK}, {0.49, 2.05, CORAL}, {0.44, 2.6, SLATE},
         {0.68, 2.78, SLATE}, {0.68, 2.86, SLATE}, {0, 2.86, SLATE});
    for (int i = 0; i < 10; i++) {
        const double angle_rad = 2 * HELVE_PI * (i + 0.5) / 10;
        post(mesh, CHALK, helve_v3(0.62 * cos(angle_rad), 2.86, 0.62 * sin(angle_rad)), 0.02, 0.22);
    }
    TURN(mesh, sided(10), {0.59, 3.06, CHALK}, {0.65, 3.06, CHALK}, {0.65, 3.1, CHALK},
         {0.59, 3.1, CHALK}, {0.59, 3.06, CHALK});
    model_box(mesh, TIMBER, helve_v3(0.57, 0.44, 0), helve_v3(0.14, 0.48, 0.26));
    model_box(mesh, SLATE, helve_v3(0.46, 1.78, 0), helve_v3(0.1, 0.24, 0.14));
}

static void lantern(model *mesh) {
    TURN(mesh, sided(8), {0, 0, SLATE}, {0.36, 0, SLATE}, {0.36, 0.16, SLATE}, {0.32, 0.16, GLOW},
         {0.32, 0.58, SLATE}, {0.5, 0.58, CORAL}, {0.5, 0.63, CORAL}, {0.06, 1.0, SLATE},
         {0.08, 1.08, SLATE}, {0, 1.24, SLATE});
    for (int i = 0; i < 8; i++) {
        const double angle_rad = 2 * HELVE_PI * (i + 0.5) / 8;
        post(mesh, SLATE, helve_v3(0.32 * cos(angle_rad), 0.16, 0.32 * sin(angle_rad)), 0.018,
             0.42);
    }
}

static void cottage(model *mesh) {
    const helve_vec3 origin = {0, 0, 0};
    const helve_vec2 gable[] = {{-0.6, 0}, {0.6, 0}, {0.6, 0.72}, {0, 1.27}, {-0.6, 0.72}};
    const helve_vec2 right_roof[] = {{0.76, 0.58}, {0.82, 0.66}, {0, 1.41}, {0, 1.27}};
    const helve_vec2 left_roof[] = {{0, 1.27}, {0, 1.41}, {-0.82, 0.66}, {-0.76, 0.58}};
    model_prism(mesh, CHALK, origin, gable, G_N_ELEMENTS(gable), 1.4);
    model_prism(mesh, CORAL, origin, right_roof, 4, 1.66);
    model_prism(mesh, CORAL, origin, left_roof, 4, 1.66);
    model_box(mesh, STONE, helve_v3(0, 0.05, 0), helve_v3(1.26, 0.1, 1.46));
    model_box(mesh, STONE, helve_v3(0.34, 1.25, -0.35), helve_v3(0.2, 0.6, 0.22));
    model_box(mesh, SLATE, helve_v3(0.34, 1.57, -0.35), helve_v3(0.26, 0.06, 0.28));
    model_box(mesh, DEEP_WATER, helve_v3(-0.22, 0.33, 0.71), helve_v3(0.3, 0.52, 0.06));
    const helve_vec3 windows[] = {
        {0.27, 0.44, 0.7}, {0, 0.9, 0.7}, {0.6, 0.38, 0.32}, {0.6, 0.38, -0.32}};
    for (size_t i = 0; i < G_N_ELEMENTS(windows); i++) {
        const bool in_front = i < 2;
        model_box(mesh, TIMBER, windows[i],
                  in_front ? helve_v3(0.26, 0.26, 0.04) : helve_v3(0.04, 0.26, 0.26));
        model_box(mesh, GLOW, windows[i],
                  in_front ? helve_v3(0.19, 0.19, 0.06) : helve_v3(0.06, 0.19, 0.19));
    }
}

static void steps(model *mesh) {
    for (int i = 0; i < 5; i++) {
        const double height = 0.87 - 0.15 * i;
        model_box(mesh, PLANKS, helve_v3(0.2 * i, height / 2, 0), helve_v3(0.2, height, 0.56));
    }
}

static void pier(model *mesh) {
    model_box(mesh, PLANKS, helve_v3(1.3, -0.04, 0), helve_v3(2.6, 0.08, 0.95));
    for (int i = 0; i < 6; i++) {
        const int pair = i / 2;
        post(mesh, TIMBER, helve_v3(0.4 + 1.05 * pair, -0.6, i % 2 ? 0.5 : -0.5), 0.07, 0.74);
    }
}

static void lamp_post(model *mesh) {
    TURN(mesh, sided(6), {0, 0, SLATE}, {0.08, 0, SLATE}, {0.03, 0.16, SLATE}, {0.025, 0.95, SLATE},
         {0.07, 1, GLOW}, {0.11, 1.2, SLATE}, {0.15, 1.2, SLATE}, {0, 1.33, SLATE});
}

static void crate(model *mesh) {
    const double half = 0.17;
    model_box(mesh, PLANKS, helve_v3(0, half + 0.02, 0), helve_v3(2 * half, 2 * half, 2 * half));
    for (int i = 0; i < 12; i++) {
        const int along = i / 4;
        helve_vec3 at = helve_mul(helve_axis((along + 1) % 3), i & 1 ? half : -half);
        at = helve_add_scaled(at, helve_axis((along + 2) % 3), i & 2 ? half : -half);
        model_box(mesh, TIMBER, helve_add(at, helve_v3(0, half + 0.02, 0)),
                  helve_with_component(helve_v3(0.04, 0.04, 0.04), along, 2 * half + 0.04));
    }
}

static void barrel(model *mesh) {
    TURN(mesh, sided(8), {0, 0, TIMBER}, {0.13, 0, TIMBER}, {0.16, 0.09, SLATE},
         {0.167, 0.13, TIMBER}, {0.167, 0.27, SLATE}, {0.16, 0.31, TIMBER}, {0.13, 0.4, PLANKS},
         {0, 0.4, PLANKS});
}

static void pine(model *mesh) {
    const lathe form = {.sides = 7, .wobble = 0.1};
    TURN(mesh, form, {0, 0, TIMBER}, {0.09, 0, TIMBER}, {0.07, 0.3, PINE}, {0.5, 0.27, PINE},
         {0.2, 0.72, PINE}, {0.39, 0.68, PINE}, {0.12, 1.1, PINE}, {0.27, 1.06, PINE},
         {0, 1.6, PINE});
}

static void rock(model *mesh) {
    const lathe form = {.sides = 6, .wobble = 0.3, .ripple = 0.07, .narrowing = 0.15};
    TURN(mesh, form, {0, -0.2, STONE}, {0.42, -0.15, STONE}, {0.44, 0.17, STONE},
         {0.24, 0.42, STONE}, {0, 0.47, STONE});
}

static void boat(model *mesh) {
    const lathe hull = {.sides = 10, .narrowing = 0.58};
    TURN(mesh, hull, {0, -0.1, CORAL}, {0.55, -0.1, CORAL}, {0.8, 0.16, CHALK}, {0.86, 0.25, CHALK},
         {0.74, 0.25, TIMBER}, {0.68, 0.14, PLANKS}, {0, 0.14, PLANKS});
    post(mesh, TIMBER, helve_v3(0.12, 0.14, 0), 0.025, 1.5);
    model_box(mesh, TIMBER, helve_v3(-0.28, 0.42, 0), helve_v3(0.84, 0.035, 0.035));
    const helve_vec2 mainsail[] = {{-0.68, 0.46}, {0.08, 0.46}, {0.08, 1.55}};
    const helve_vec2 jib[] = {{0.18, 0.42}, {0.76, 0.34}, {0.17, 1.36}};
    model_prism(mesh, CHALK, helve_v3(0, 0, 0), mainsail, 3, 0.015);
    model_prism(mesh, OCHRE, helve_v3(0, 0, 0), jib, 3, 0.015);
}

static void buoy(model *mesh) {
    TURN(mesh, sided(8), {0, -0.1, CORAL}, {0.2, -0.1, CORAL}, {0.22, 0.1, CORAL},
         {0.12, 0.14, CHALK}, {0.08, 0.32, CORAL}, {0.04, 0.5, GLOW}, {0.07, 0.56, GLOW},
         {0, 0.63, GLOW});
}

static void balloon(model *mesh) {
    const lathe envelope = {.sides = 12, .striped = true};
    TURN(mesh, envelope, {0, 0.45, SLATE}, {0.14, 0.42, OCHRE}, {0.22, 0.56, CORAL},
         {0.54, 0.94, CORAL}, {0.66, 1.26, CORAL}, {0.58, 1.56, CORAL}, {0.32, 1.79, OCHRE},
         {0, 1.86, OCHRE});
    model_box(mesh, PLANKS, helve_v3(0, 0.09, 0), helve_v3(0.22, 0.18, 0.22));
    for (int i = 0; i < 4; i++) {
        post(mesh, TIMBER, helve_v3(i & 1 ? 0.095 : -0.095, 0.18, i & 2 ? 0.095 : -0.095), 0.01,
             0.26);
    }
}

void props_write(glb_writer *writer) {
    static const struct {
        const char *name;
        void (*build)(model *mesh);
    } props[PROP_COUNT] = {
        [PROP_SEA] = {"Sea", sea},
        [PROP_ISLAND] = {"Island", island},
        [PROP_KNOLL] = {"Knoll", knoll},
        [PROP_TOWER] = {"Tower", tower},
        [PROP_LANTERN] = {"Lantern", lantern},
        [PROP_COTTAGE] = {"Cottage", cottage},
        [PROP_STEPS] = {"Steps", steps},
        [PROP_PIER] = {"Pier", pier},
        [PROP_LAMP_POST] = {"Lamp post", lamp_post},
        [PROP_CRATE] = {"Crate", crate},
        [PROP_BARREL] = {"Barrel", barrel},
        [PROP_PINE] = {"Pine", pine},
        [PROP_ROCK] = {"Rock", rock},
        [PROP_BOAT] = {"Boat", boat},
        [PROP_BUOY] = {"Buoy", buoy},
        [PROP_BALLOON] = {"Balloon", balloon},
    };
    for (int i = 0; i < PROP_COUNT; i++) {
        model mesh = {0};
        props[i].build(&mesh);
        model_write(&mesh, writer, props[i].name);
    }
}
