/* A host with SDL 3 and its GPU API. */
#include "scene.h"

#include <helve/font.h>
#include <helve/sdl.h>
#include <helve/sdl_gpu.h>

#include <SDL3/SDL.h>

static void draw(SDL_GPUDevice *device, SDL_Window *window, helve_sdl_gpu *overlay,
                 const helve_draw_data *data, helve_fonts *fonts) {
    SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(device);
    if (!commands) {
        return;
    }
    const helve_output output = {.text = helve_fonts_layout_text(fonts, data)};
    helve_sdl_gpu_draw_options target = {.format = SDL_GetGPUSwapchainTextureFormat(device, window),
                                         .output = &output};
    SDL_WaitAndAcquireGPUSwapchainTexture(commands, window, &target.texture, &target.width,
                                          &target.height);
    if (target.texture) {
        const SDL_GPUColorTargetInfo color = {.texture = target.texture,
                                              .clear_color = {0.14F, 0.15F, 0.18F, 1},
                                              .load_op = SDL_GPU_LOADOP_CLEAR};
        SDL_GPURenderPass *pass = SDL_BeginGPURenderPass(commands, &color, 1, NULL);
        SDL_EndGPURenderPass(pass); /* your scene goes before this */
        helve_sdl_gpu_draw(overlay, commands, data, &target);
    }
    SDL_SubmitGPUCommandBuffer(commands);
}

static bool run(SDL_GPUDevice *device, SDL_Window *window, helve_context *ctx, helve_sdl *input) {
    const helve_sdl_gpu_options options = {.on_error = scene_print_error};
    helve_sdl_gpu *overlay = helve_sdl_gpu_create(device, &options);
    helve_fonts *fonts = helve_fonts_create(NULL);
    const bool ready = overlay && fonts;
    for (bool quit = !ready; !quit;) {
        helve_view view = {.struct_size = sizeof view};
        const bool visible = helve_sdl_new_frame(input, &view);
        if (visible) {
            draw(device, window, overlay, scene_frame(ctx, &view), fonts);
        }
        if (!visible || !helve_needs_redraw(ctx)) {
            /* On X11, a Vulkan driver can take the event that would end an endless wait. */
            SDL_WaitEventTimeout(NULL, 100);
        }
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (!helve_sdl_feed(input, &event)) {
                quit |= event.type == SDL_EVENT_QUIT; /* your own input goes here */
            }
        }
    }
    helve_fonts_destroy(fonts);
    helve_sdl_gpu_destroy(overlay);
    return ready;
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window =
        SDL_CreateWindow("helve", 800, 600, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    SDL_GPUDevice *device = SDL_CreateGPUDevice(
        SDL_GPU_SHADERFORMAT_SPIRV | SDL_GPU_SHADERFORMAT_MSL | SDL_GPU_SHADERFORMAT_DXBC, false,
        NULL);
    if (!window || !device || !SDL_ClaimWindowForGPUDevice(device, window)) {
        SDL_Log("There is no window with a GPU device: %s", SDL_GetError());
        return 1;
    }
    helve_context *ctx = helve_create(&(helve_context_options){.on_error = scene_print_error});
    helve_sdl *input = ctx ? helve_sdl_create(ctx, window) : NULL;
    const bool ran = input && run(device, window, ctx, input);

    helve_sdl_destroy(input);
    helve_destroy(ctx);
    SDL_DestroyGPUDevice(device);
    SDL_Quit();
    return ran ? 0 : 1;
}
