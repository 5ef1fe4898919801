#include "page.h"

enum {
    TURN = 1,
    RESET,
    SMALL,
    LARGE
};

static helve_trs cube = {{-1, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void offer_menu(helve_context *ctx) {
    const helve_menu_item sizes[] = {
        {.label = "Small", .action = SMALL, .checked = cube.scale.x < 1},
        {.label = "Large", .action = LARGE, .checked = cube.scale.x == 1},
    };
    const helve_menu_item items[] = {
        {.label = "Turn", .action = TURN},
        {.label = "Reset rotation", .action = RESET, .disabled = cube.rotation.w == 1},
        {.label = NULL}, /* a separator */
        {.label = "Size", .submenu = sizes, .submenu_count = 2},
    };
    helve_offer_menu(ctx, items, 4);
}

static void frame(helve_context *ctx) {
    if (helve_begin_control(ctx, helve_id_of("cube"), NULL) & HELVE_CONTEXT_CLICKED) {
        offer_menu(ctx);
    }
    const uint32_t action = helve_act(ctx, &cube, sizeof cube);
    if (action == TURN) {
        const helve_quat turn = helve_quat_from_axis_angle(helve_axis(1), helve_radians(30));
        cube.rotation = helve_quat_multiply(turn, cube.rotation);
    } else if (action == RESET) {
        cube.rotation = helve_quat_identity();
    } else if (action == SMALL || action == LARGE) {
        cube.scale = helve_mul(helve_v3(1, 1, 1), action == SMALL ? 0.5 : 1);
    }
    helve_set_usage(ctx, HELVE_PICK_ONLY);
    helve_draw_box(ctx, cube.translation, cube.rotation, helve_mul(cube.scale, 0.5), HELVE_SOLID);
    helve_end_control(ctx);

    helve_draw_menu(ctx); /* a host with a toolkit shows helve_get_menu instead */
    gallery_place_cube(&cube);
}

const gallery_page menu_page = {
    .title = "Context menu",
    .caption = "Right-click the cube. The menu is data; this is the plain one that helve draws.",
    .section = GALLERY_TOOLS,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_CONTEXT_CLICK, .at_world = {-0.8, 0.7, 0}},
                {.action = GALLERY_HOVER, .at_world = {-0.8, 0.7, 0}, .offset_px = {60, 74}}},
    .frame = frame,
};
