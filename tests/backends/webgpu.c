/* What only WebGPU has: uploads that run before the commands, usages, and errors in scopes. */
#include "support/webgpu_device.h"

#include <string.h>

static const WGPUTextureUsage DRAWN = WGPUTextureUsage_RenderAttachment;
static const WGPUTextureUsage TARGET = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc;

typedef struct frame {
    helve_webgpu *overlay;
    picture *picture;
    WGPUCommandEncoder commands;
    helve_webgpu_draw_options options;
} frame;

static frame begin_frame(void) {
    frame f = {helve_webgpu_create(webgpu_device, &(helve_webgpu_options){.on_error = keep_error}),
               picture_make(64, 48, FORMAT_RGBA8, 1),
               .commands = wgpuDeviceCreateCommandEncoder(webgpu_device, NULL)};
    f.options.texture = webgpu_make_texture(f.picture, WGPUTextureFormat_RGBA8Unorm, TARGET, 1);
    return f;
}

/* Returns the red area. The overlay is gone before its commands are submitted. */
static double finish_frame(const frame *f) {
    helve_webgpu_destroy(f->overlay);
    webgpu_finish(f->commands);
    webgpu_read_back(f->picture, f->options.texture, f->picture->pixels, 4);
    return picture_red_sum(f->picture);
}

static const helve_draw_data *square(double x, double side) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_layer(HELVE_LAYER_WORLD);
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_instance(SKETCH_CUBE, sketch_at(x + side / 2, 2 + side / 2, 5), helve_quat_identity(),
                    side / 20);
    return data;
}

TEST(views_in_one_encoder_keep_their_own_shapes_while_the_canvas_grows) {
    const frame f = begin_frame();
    assert_int_equal(helve_webgpu_draw(f.overlay, f.commands, square(2, 2), &f.options), HELVE_OK);
    assert_int_equal(helve_webgpu_draw(f.overlay, f.commands, square(8, 44), &f.options), HELVE_OK);
    assert_near(finish_frame(&f), 4 + 44 * 44, 0);
}

TEST(the_direct_mode_draws_inside_the_hosts_pass_against_its_depth_and_stencil) {
    for (int is_hidden = 0; is_hidden < 2; is_hidden++) {
        frame f = begin_frame();
        f.options.depth_texture =
            webgpu_make_texture(f.picture, WGPUTextureFormat_Depth24PlusStencil8, DRAWN, 1);
        const WGPURenderPassColorAttachment color = {
            .view = wgpuTextureCreateView(f.options.texture, NULL),
            .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
            .loadOp = WGPULoadOp_Clear,
            .storeOp = WGPUStoreOp_Store};
        const WGPURenderPassDepthStencilAttachment depth = {
            wgpuTextureCreateView(f.options.depth_texture, NULL),
            WGPULoadOp_Clear,
            WGPUStoreOp_Store,
            is_hidden ? 0.0F : 1.0F,
            .stencilLoadOp = WGPULoadOp_Clear,
            .stencilStoreOp = WGPUStoreOp_Store};
        f.options.pass = wgpuCommandEncoderBeginRenderPass(
            f.commands, &(WGPURenderPassDescriptor){.colorAttachmentCount = 1,
                                                    .colorAttachments = &color,
                                                    .depthStencilAttachment = &depth});
        assert_int_equal(helve_webgpu_draw(f.overlay, NULL, square(8, 10), &f.options),
                         HELVE_ERROR_INVALID_ARGUMENT);
        const helve_output direct = {.direct = true};
        f.options.output = &direct;
        assert_int_equal(helve_webgpu_draw(f.overlay, NULL, square(8, 10), &f.options), HELVE_OK);
        wgpuRenderPassEncoderEnd(f.options.pass);
        wgpuRenderPassEncoderRelease(f.options.pass);
        wgpuTextureViewRelease(color.view);
        wgpuTextureViewRelease(depth.view);
        wgpuTextureRelease(f.options.depth_texture);
        assert_near(finish_frame(&f), is_hidden ? 0 : 100, 0.5);
    }
}

TEST(a_depth_of_any_format_hides_shapes) {
    const WGPUTextureFormat formats[] = {WGPUTextureFormat_Depth16Unorm,
                                         WGPUTextureFormat_Depth24Plus,
                                         WGPUTextureFormat_Depth24PlusStencil8};
    for (int i = 0; i < 3; i++) {
        frame f = begin_frame(); /* a new texture is all zeros, which is the nearest depth */
        f.options.depth_texture =
            webgpu_make_texture(f.picture, formats[i], DRAWN | WGPUTextureUsage_TextureBinding, 1);
        assert_int_equal(helve_webgpu_draw(f.overlay, f.commands, square(8, 10), &f.options),
                         HELVE_OK);
        wgpuTextureRelease(f.options.depth_texture);
        assert_near(finish_frame(&f), 0, 0);
    }
}

static void assert_refused(const frame *f, const helve_draw_data *data,
                           helve_webgpu_draw_options options, helve_result result,
                           const char *words) {
    options.texture = options.texture ? options.texture : f->options.texture;
    assert_int_equal(helve_webgpu_draw(f->overlay, f->commands, data, &options), result);
    assert_non_null(strstr(last_error, words));
    if (options.texture != f->options.texture) {
        wgpuTextureRelease(options.texture);
    }
    if (options.depth_texture) {
        wgpuTextureRelease(options.depth_texture);
    }
}

TEST(a_depth_that_does_not_suit_is_refused_with_its_own_reason) {
    const frame f = begin_frame();
    const picture smaller = {.width = 64, .height = 47, .layer_count = 1};
    const WGPUTextureUsage read = DRAWN | WGPUTextureUsage_TextureBinding;
    const WGPUTextureFormat depth = WGPUTextureFormat_Depth32Float;
    const helve_output direct = {.direct = true};
    const struct {
        WGPUTexture texture;
        const helve_output *output;
        const char *words;
    } cases[] = {
        {webgpu_make_texture(f.picture, WGPUTextureFormat_R32Float, read, 1), NULL, "depth format"},
        {webgpu_make_texture(&smaller, depth, read, 1), NULL, "target's size"},
        {webgpu_make_texture(f.picture, depth, DRAWN, 1), NULL, "TextureBinding"},
        {webgpu_make_texture(f.picture, depth, read, 4), NULL, "helve_output.direct"},
        {webgpu_make_texture(f.picture, depth, read, 4), &direct, "as many samples"},
        {webgpu_make_texture(f.picture, depth, WGPUTextureUsage_TextureBinding, 1), &direct,
         "RenderAttachment"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_refused(&f, square(8, 10),
                       (helve_webgpu_draw_options){.depth_texture = cases[i].texture,
                                                   .output = cases[i].output},
                       HELVE_ERROR_INVALID_ARGUMENT, cases[i].words);
    }
    assert_near(finish_frame(&f), 0, 0);
}

TEST(a_lost_device_is_an_error_that_never_reaches_the_hosts_handler) {
    WGPUDevice usual = webgpu_device;
    WGPUDevice doomed = webgpu_open_another_device();
    webgpu_device = doomed;
    const frame f = begin_frame();
    webgpu_device = usual;
    wgpuDeviceDestroy(doomed);

    assert_refused(&f, square(8, 10), f.options, HELVE_ERROR_DEVICE, "lost");
    assert_null(helve_webgpu_create(doomed, &(helve_webgpu_options){.on_error = keep_error}));
    assert_non_null(strstr(last_error, "Sampler"));
    helve_webgpu_destroy(f.overlay);
    wgpuCommandEncoderRelease(f.commands);
    wgpuTextureRelease(f.options.texture);
    wgpuDeviceRelease(doomed);
    webgpu_finish(wgpuDeviceCreateCommandEncoder(usual, NULL));
}

TEST(what_cannot_be_drawn_is_refused_records_nothing_and_spoils_no_later_draw) {
    assert_null(helve_webgpu_create(NULL, NULL));
    const frame f = begin_frame();
    const picture *p = f.picture;
    const helve_draw_data *data = square(30, 20);
    const helve_result invalid = HELVE_ERROR_INVALID_ARGUMENT;
    typedef helve_webgpu_draw_options options;
    /* The device was opened without the feature that blends 32-bit floats. */
    const WGPUTextureFormat formats[] = {WGPUTextureFormat_RGBA8Uint, WGPUTextureFormat_R8Unorm,
                                         WGPUTextureFormat_RGBA32Float};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        assert_refused(&f, data, (options){.texture = webgpu_make_texture(p, formats[i], DRAWN, 1)},
                       HELVE_ERROR_UNSUPPORTED, "format");
    }
    assert_refused(&f, data, (options){.layer = 1}, invalid, "layer");
    assert_refused(&f, data,
                   (options){.texture = webgpu_make_texture(p, WGPUTextureFormat_RGBA8Unorm,
                                                            WGPUTextureUsage_CopySrc, 1)},
                   invalid, "RenderAttachment");
    assert_refused(&f, data, (options){.view_format = WGPUTextureFormat_RGBA8UnormSrgb},
                   HELVE_ERROR_DEVICE, "WebGPU refused");

    WGPUTextureView unreadable = wgpuTextureCreateView(f.options.texture, NULL);
    sketch_quad((const helve_vec3[]){sketch_at(1, 1, 5), sketch_at(9, 1, 5), sketch_at(9, 9, 5),
                                     sketch_at(1, 9, 5)},
                (helve_texture)(uintptr_t)unreadable);
    assert_refused(&f, data, (options){0}, HELVE_ERROR_DEVICE, "WebGPU refused");
    wgpuTextureViewRelease(unreadable);

    assert_int_equal(helve_webgpu_draw(f.overlay, f.commands, square(8, 10), &f.options), HELVE_OK);
    assert_near(finish_frame(&f), 100, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_in_one_encoder_keep_their_own_shapes_while_the_canvas_grows),
        cmocka_unit_test(the_direct_mode_draws_inside_the_hosts_pass_against_its_depth_and_stencil),
        cmocka_unit_test(a_depth_of_any_format_hides_shapes),
        cmocka_unit_test(a_depth_that_does_not_suit_is_refused_with_its_own_reason),
        cmocka_unit_test(a_lost_device_is_an_error_that_never_reaches_the_hosts_handler),
        cmocka_unit_test(what_cannot_be_drawn_is_refused_records_nothing_and_spoils_no_later_draw),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
