/* What only SDL_GPU has: the host's command buffers and pass, textures that tell nothing of
 * themselves, and calls that fail. */
#include "support/device.h"
#include "support/sdl_gpu_context.h"

#include <dlfcn.h>
#include <string.h>

static const SDL_GPUTextureFormat RGBA8 = SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM;
static const picture SIZE = {.width = 64, .height = 48, .layer_count = 1};
static const helve_output DIRECT = {.direct = true};

/* These stand in front of SDL's functions. The fallible ones fail once `calls_left` runs out. */
static int calls_left = -1;
static int passes, copies;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists. */
#define INTERCEPT(type, name, parameters, arguments, first)                                        \
    __attribute__((visibility("default"))) type name parameters {                                  \
        type(*real) parameters;                                                                    \
        *(void **)&real = dlsym(RTLD_NEXT, #name);                                                 \
        return (first) ? real arguments : NULL;                                                    \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

static bool succeeds(void) {
    return calls_left-- != 0 || SDL_SetError("The device is lost.");
}

#define FALLIBLE_CREATE(name)                                                                      \
    INTERCEPT(SDL_##name *, SDL_Create##name,                                                      \
              (SDL_GPUDevice * on, const SDL_##name##CreateInfo *info), (on, info), succeeds())

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): SDL's differ by release. */
FALLIBLE_CREATE(GPUBuffer)
FALLIBLE_CREATE(GPUGraphicsPipeline)
FALLIBLE_CREATE(GPUSampler)
FALLIBLE_CREATE(GPUShader)
FALLIBLE_CREATE(GPUTexture)
FALLIBLE_CREATE(GPUTransferBuffer)
INTERCEPT(SDL_GPUCommandBuffer *, SDL_AcquireGPUCommandBuffer, (SDL_GPUDevice * on), (on),
          succeeds())
INTERCEPT(void *, SDL_MapGPUTransferBuffer,
          (SDL_GPUDevice * on, SDL_GPUTransferBuffer *buffer, bool cycle), (on, buffer, cycle),
          succeeds())
INTERCEPT(SDL_GPURenderPass *, SDL_BeginGPURenderPass,
          (SDL_GPUCommandBuffer * commands, const SDL_GPUColorTargetInfo *colors, Uint32 count,
           const SDL_GPUDepthStencilTargetInfo *depth),
          (commands, colors, count, depth), ++passes)

__attribute__((visibility("default"))) void
SDL_CopyGPUTextureToTexture(SDL_GPUCopyPass *pass, const SDL_GPUTextureLocation *from,
                            const SDL_GPUTextureLocation *to, Uint32 w, Uint32 h, Uint32 d,
                            bool cycle) {
    __typeof__(SDL_CopyGPUTextureToTexture) *real;
    *(void **)&real = dlsym(RTLD_NEXT, __func__);
    copies++;
    real(pass, from, to, w, h, d, cycle);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

typedef struct frame {
    SDL_GPUCommandBuffer *commands;
    helve_sdl_gpu_draw_options options;
} frame;

/* Black, with a depth buffer that holds a wall 10 away if it has a format. The pass is left open.
 */
static frame open_frame(SDL_GPUSampleCount samples, SDL_GPUTextureFormat depth_format,
                        SDL_GPUTextureUsageFlags depth_usage) {
    frame f = {.options = {.texture = sdl_gpu_make_texture(
                               &SIZE, RGBA8, SDL_GPU_TEXTUREUSAGE_COLOR_TARGET, samples),
                           .format = RGBA8,
                           .width = 64,
                           .height = 48,
                           .sample_count = samples,
                           .depth_format = depth_format,
                           .output = &DIRECT}};
    if (depth_format) {
        f.options.depth_texture = sdl_gpu_make_texture(
            &SIZE, depth_format, SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET | depth_usage, samples);
    }
    sketch_begin((sketch_view){.orthographic = true});
    const SDL_GPUColorTargetInfo color = {.texture = f.options.texture,
                                          .load_op = SDL_GPU_LOADOP_CLEAR};
    const SDL_GPUDepthStencilTargetInfo depth = {.texture = f.options.depth_texture,
                                                 .clear_depth = sketch_buffer_depth(10),
                                                 .load_op = SDL_GPU_LOADOP_CLEAR,
                                                 .stencil_load_op = SDL_GPU_LOADOP_CLEAR};
    f.commands = SDL_AcquireGPUCommandBuffer(gpu);
    f.options.render_pass =
        SDL_BeginGPURenderPass(f.commands, &color, 1, depth_format ? &depth : NULL);
    return f;
}

static frame after_pass(frame f) {
    SDL_EndGPURenderPass(f.options.render_pass);
    f.options.render_pass = NULL;
    f.options.output = NULL;
    return f;
}

static frame begin_frame(void) {
    return after_pass(open_frame(SDL_GPU_SAMPLECOUNT_1, 0, 0));
}

static void submit_frame(frame *f) {
    if (f->options.render_pass) {
        *f = after_pass(*f);
    }
    if (f->options.sample_count != SDL_GPU_SAMPLECOUNT_1) {
        const SDL_GPUColorTargetInfo color = {
            .texture = f->options.texture,
            .store_op = SDL_GPU_STOREOP_RESOLVE,
            .resolve_texture = sdl_gpu_make_texture(&SIZE, RGBA8, SDL_GPU_TEXTUREUSAGE_COLOR_TARGET,
                                                    SDL_GPU_SAMPLECOUNT_1)};
        SDL_EndGPURenderPass(SDL_BeginGPURenderPass(f->commands, &color, 1, NULL));
        SDL_ReleaseGPUTexture(gpu, f->options.texture);
        f->options.texture = color.resolve_texture;
    }
    assert_true(SDL_SubmitGPUCommandBuffer(f->commands));
}

/* Returns the red area. */
static double read_frame(const frame *f) {
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    sdl_gpu_download(f->options.texture, p, p->pixels, 4);
    SDL_ReleaseGPUTexture(gpu, f->options.texture);
    SDL_ReleaseGPUTexture(gpu, f->options.depth_texture);
    return picture_red_sum(p);
}

static double finish_frame(frame *f) {
    submit_frame(f);
    return read_frame(f);
}

static void add_square(double x, double side, double depth) {
    sketch_paint((helve_paint){.color = {1, 0, 0, 1}});
    sketch_instance(SKETCH_CUBE, sketch_at(x + side / 2, 2 + side / 2, depth),
                    helve_quat_identity(), side / 20);
}

/* A square whose top left corner is at (x, 2). */
static const helve_draw_data *square(double x, double side) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    add_square(x, side, 5);
    return data;
}

/* In the world, one of 100 pixels before the wall and one of 400 behind it. */
static const helve_draw_data *two_squares(void) {
    const helve_draw_data *data = sketch_begin((sketch_view){.orthographic = true});
    sketch_layer(HELVE_LAYER_WORLD);
    add_square(2, 10, 5);
    add_square(20, 20, 20);
    return data;
}

static helve_sdl_gpu *overlay;

static int create(void **state) {
    (void)state;
    overlay = helve_sdl_gpu_create(gpu, &(helve_sdl_gpu_options){.on_error = keep_error});
    return overlay == NULL;
}

static int destroy(void **state) {
    (void)state;
    helve_sdl_gpu_destroy(overlay);
    overlay = NULL;
    return 0;
}

static void draw_into(const frame *f, const helve_draw_data *data) {
    assert_int_equal(helve_sdl_gpu_draw(overlay, f->commands, data, &f->options), HELVE_OK);
}

TEST(views_keep_their_shapes_in_command_buffers_that_are_submitted_late_and_out_of_order) {
    for (int direct = 0; direct < 2; direct++) {
        frame frames[4];
        for (int i = 0; i < 4; i++) {
            frames[i] = direct ? open_frame(SDL_GPU_SAMPLECOUNT_1, 0, 0) : begin_frame();
            frames[i].options.can_copy = i % 2;
            draw_into(&frames[i], square(2, 2));
            draw_into(&frames[i], square(8, 4 + 12 * i));
        }
        for (int i = 3; i >= 0; i--) {
            submit_frame(&frames[i]);
        }
        for (int i = 0; i < 4; i++) {
            assert_near(read_frame(&frames[i]), pow(4 + 12 * i, 2) + 4, direct);
        }
    }
}

/* It runs first, so that no freed buffer still holds the mesh. */
TEST(a_mesh_that_was_first_drawn_in_a_cancelled_command_buffer_shows_in_the_next) {
    frame first = begin_frame();
    submit_frame(&first);
    first.commands = SDL_AcquireGPUCommandBuffer(gpu);
    draw_into(&first, square(8, 20));
    assert_true(SDL_CancelGPUCommandBuffer(first.commands));
    assert_near(read_frame(&first), 0, 0);
    frame second = begin_frame();
    draw_into(&second, square(8, 20));
    assert_near(finish_frame(&second), 400, 0);
}

TEST(the_target_is_copied_only_if_the_host_says_that_it_can_be) {
    for (int can_copy = 0; can_copy < 2; can_copy++) {
        frame f = begin_frame();
        f.options.can_copy = can_copy;
        copies = 0;
        draw_into(&f, square(8, 10));
        assert_int_equal(copies, can_copy);
        assert_near(finish_frame(&f), 100, 0);
    }
}

TEST(a_depth_of_any_format_hides_the_world_and_is_copied_unless_it_can_be_sampled) {
    int formats = 0;
    for (SDL_GPUTextureFormat format = SDL_GPU_TEXTUREFORMAT_D16_UNORM;
         format <= SDL_GPU_TEXTUREFORMAT_D32_FLOAT_S8_UINT; format++) {
        if (!SDL_GPUTextureSupportsFormat(gpu, format, SDL_GPU_TEXTURETYPE_2D,
                                          SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET)) {
            continue;
        }
        formats++;
        for (int can_sample = 0; can_sample < 2; can_sample++) {
            frame f = after_pass(open_frame(SDL_GPU_SAMPLECOUNT_1, format,
                                            can_sample ? SDL_GPU_TEXTUREUSAGE_SAMPLER : 0));
            f.options.can_sample_depth = can_sample;
            copies = 0;
            draw_into(&f, square(50, 4));
            assert_int_equal(copies, 0);
            draw_into(&f, two_squares());
            assert_int_equal(copies, !can_sample);
            assert_near(finish_frame(&f), 116, 0);
        }
    }
    assert_true(formats >= 3); /* SDL promises as many */
}

TEST(a_multisampled_target_is_drawn_into_after_the_hosts_pass_and_inside_it) {
    const SDL_GPUTextureFormat depth_format = SDL_GPU_TEXTUREFORMAT_D32_FLOAT;
    frame f = open_frame(SDL_GPU_SAMPLECOUNT_4, depth_format, 0);
    draw_into(&f, two_squares());
    assert_near(finish_frame(&f), 100, 0.5);

    frame single =
        after_pass(open_frame(SDL_GPU_SAMPLECOUNT_1, depth_format, SDL_GPU_TEXTUREUSAGE_SAMPLER));
    submit_frame(&single);
    f = after_pass(open_frame(SDL_GPU_SAMPLECOUNT_4, depth_format, 0));
    assert_int_equal(helve_sdl_gpu_draw(overlay, f.commands, two_squares(), &f.options),
                     HELVE_ERROR_UNSUPPORTED);
    assert_non_null(strstr(last_error, "multisampled depth"));
    frame with_single = f;
    with_single.options.can_copy = with_single.options.can_sample_depth = true;
    with_single.options.depth_texture = single.options.depth_texture;
    draw_into(&with_single, two_squares());
    assert_near(finish_frame(&f), 100, 0);
    assert_near(read_frame(&single), 0, 0);
}

TEST(by_default_a_shapes_texture_is_filtered_and_clamped) {
    const uint8_t texels[16] = {255, 0, 0, 255, 0, 0, 0, 255, 255, 0, 0, 255, 0, 0, 0, 255};
    const helve_texture texture = device->make_texture(texels);
    frame f = begin_frame();
    const helve_draw_data *data = sketch_begin((sketch_view){0});
    sketch_paint((helve_paint){.color = {1, 1, 1, 1}});
    sketch_quad((const helve_vec3[]){sketch_at(0, 0, 5), sketch_at(40, 0, 5), sketch_at(40, 8, 5),
                                     sketch_at(0, 8, 5)},
                texture);
    draw_into(&f, data);
    submit_frame(&f);
    picture *p = picture_make(64, 48, FORMAT_RGBA8, 1);
    sdl_gpu_download(f.options.texture, p, p->pixels, 4);
    assert_near(picture_get(p, 0, 4).x, 255, 0);
    assert_near(picture_get(p, 19, 4).x, srgb_code((30 - 19.5) / 20), 1);
    assert_near(read_frame(&f), 20 * 8, 1);
}

static void keep_code(void *user, helve_result code, const char *message) {
    assert_non_null(strstr(message, "The device is lost."));
    *(helve_result *)user = code;
}

static frame frame_that_needs_everything(void) {
    frame f = after_pass(open_frame(SDL_GPU_SAMPLECOUNT_1, SDL_GPU_TEXTUREFORMAT_D32_FLOAT, 0));
    f.options.can_copy = true;
    return f;
}

TEST(whichever_call_fails_nothing_is_recorded_or_leaked_and_the_next_frame_is_drawn) {
    int failing_call = 0;
    for (bool has_failed = true; has_failed; failing_call++) {
        destroy(NULL);
        frame f = frame_that_needs_everything();
        helve_result reported = HELVE_OK;
        calls_left = failing_call;
        passes = copies = 0;
        overlay = helve_sdl_gpu_create(
            gpu, &(helve_sdl_gpu_options){.on_error = keep_code, .error_user = &reported});
        const helve_result result =
            overlay ? helve_sdl_gpu_draw(overlay, f.commands, two_squares(), &f.options) : reported;
        has_failed = calls_left < 0;
        calls_left = -1;
        assert_int_equal(result, has_failed ? HELVE_ERROR_DEVICE : HELVE_OK);
        assert_int_equal(reported, result);
        assert_int_equal(passes + copies == 0, has_failed);
        assert_near(finish_frame(&f), has_failed ? 0 : 100, 0);
        if (overlay && has_failed) {
            assert_int_equal(helve_sdl_gpu_get_stats(overlay)->draw_calls, 0);
            f = frame_that_needs_everything();
            draw_into(&f, two_squares());
            assert_near(finish_frame(&f), 100, 0);
        }
    }
    assert_true(failing_call > 18);
}

static void assert_refused(SDL_GPUCommandBuffer *commands,
                           const helve_sdl_gpu_draw_options *options, helve_result result,
                           const char *word) {
    last_error[0] = 0;
    assert_int_equal(helve_sdl_gpu_draw(overlay, commands, square(8, 10), options), result);
    assert_non_null(strstr(last_error, word));
}

#define assert_refused_with(field, value, result, word)                                            \
    do {                                                                                           \
        helve_sdl_gpu_draw_options bad = f.options;                                                \
        bad.field = (value);                                                                       \
        assert_refused(f.commands, &bad, result, word);                                            \
    } while (0)

TEST(a_mistake_is_refused_by_name_and_leaves_the_frame) {
    const helve_result invalid = HELVE_ERROR_INVALID_ARGUMENT;
    assert_null(helve_sdl_gpu_create(NULL, &(helve_sdl_gpu_options){.on_error = keep_error}));
    assert_non_null(strstr(last_error, "SDL_GPUDevice"));
    assert_null(helve_sdl_gpu_create(gpu, &(helve_sdl_gpu_options){.struct_size = 4}));
    assert_null(helve_sdl_gpu_get_stats(NULL));

    frame f = open_frame(SDL_GPU_SAMPLECOUNT_1, SDL_GPU_TEXTUREFORMAT_D32_FLOAT, 0);
    assert_refused_with(output, NULL, invalid, "render_pass");
    f = after_pass(f);
    assert_int_equal(helve_sdl_gpu_draw(NULL, f.commands, square(8, 10), &f.options), invalid);
    assert_refused(NULL, &f.options, invalid, "command buffer");
    assert_refused(f.commands, NULL, invalid, "options");
    assert_refused_with(struct_size, 4, invalid, "struct_size");
    assert_refused_with(output, &DIRECT, invalid, "render_pass");
    assert_refused_with(texture, NULL, invalid, "texture");
    assert_refused_with(format, 0, invalid, "format");
    assert_refused_with(height, 0, invalid, "height");
    assert_refused_with(sample_count, 4, invalid, "SDL_GPU_SAMPLECOUNT_4");
    assert_refused_with(depth_format, 0, invalid, "depth_format");
    assert_refused_with(depth_format, RGBA8, invalid, "depth_format");
    const uint32_t formats[] = {SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UINT,
                                SDL_GPU_TEXTUREFORMAT_D16_UNORM,
                                SDL_GPU_TEXTUREFORMAT_BC1_RGBA_UNORM, 9999};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        assert_refused_with(format, formats[i], HELVE_ERROR_UNSUPPORTED, "format");
    }
    f.options.can_sample_depth = true;
    assert_refused_with(depth_layer, 1, invalid, "depth_layer");
    assert_near(finish_frame(&f), 0, 0);
}

TEST(these_tests_hear_the_validation_layer) {
    frame f = open_frame(SDL_GPU_SAMPLECOUNT_1, 0, 0);
    SDL_SetGPUViewport(f.options.render_pass, &(SDL_GPUViewport){.w = -1, .h = 1});
    assert_true(sdl_gpu_has_complained());
    assert_near(finish_frame(&f), 0, 0);
}

#define WITH_OVERLAY(test) cmocka_unit_test_setup_teardown(test, create, destroy)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        WITH_OVERLAY(a_mesh_that_was_first_drawn_in_a_cancelled_command_buffer_shows_in_the_next),
        WITH_OVERLAY(
            views_keep_their_shapes_in_command_buffers_that_are_submitted_late_and_out_of_order),
        WITH_OVERLAY(the_target_is_copied_only_if_the_host_says_that_it_can_be),
        WITH_OVERLAY(a_depth_of_any_format_hides_the_world_and_is_copied_unless_it_can_be_sampled),
        WITH_OVERLAY(a_multisampled_target_is_drawn_into_after_the_hosts_pass_and_inside_it),
        WITH_OVERLAY(by_default_a_shapes_texture_is_filtered_and_clamped),
        WITH_OVERLAY(
            whichever_call_fails_nothing_is_recorded_or_leaked_and_the_next_frame_is_drawn),
        WITH_OVERLAY(a_mistake_is_refused_by_name_and_leaves_the_frame),
        cmocka_unit_test(these_tests_hear_the_validation_layer),
    };
    return run_on_device(argc, argv, tests, sizeof tests / sizeof *tests);
}
