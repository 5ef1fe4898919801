#include "sdl_gpu_context.h"

#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

SDL_GPUDevice *gpu;

static int complaints;
static FILE *layer_log;

static void SDLCALL count_message(void *user, int category, SDL_LogPriority priority,
                                  const char *message) {
    (void)user, (void)category, (void)priority;
    fprintf(stderr, "%s\n", message);
    complaints++;
}

static SDL_AssertState SDLCALL count_assertion(const SDL_AssertData *data, void *user) {
    count_message(user, SDL_LOG_CATEGORY_ASSERT, SDL_LOG_PRIORITY_ERROR, data->condition);
    return SDL_ASSERTION_IGNORE;
}

bool sdl_gpu_has_complained(void) {
    clearerr(layer_log);
    for (char line[1024]; fgets(line, sizeof line, layer_log); complaints++) {
        fputs(line, stderr);
    }
    const bool has_complained = complaints > 0;
    complaints = 0;
    return has_complained;
}

/* SDL keeps its VkInstance to itself, so the layer is told to write to a file. If it makes none, it
 * is not running. */
static void open_validated_device(void) {
    char folder[] = "/tmp/helve-sdl-gpu-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char settings_path[64];
    char log_path[64];
    snprintf(settings_path, sizeof settings_path, "%s/vk_layer_settings.txt", folder);
    snprintf(log_path, sizeof log_path, "%s/log", folder);
    FILE *settings = fopen(settings_path, "w");
    assert_non_null(settings);
    fprintf(settings,
            "khronos_validation.debug_action = VK_DBG_LAYER_ACTION_LOG_MSG\n"
            "khronos_validation.report_flags = error,warn\n"
            "khronos_validation.log_filename = %s\n",
            log_path);
    fclose(settings);
    SDL_setenv_unsafe("VK_LAYER_SETTINGS_PATH", settings_path, 1);
    gpu = SDL_CreateGPUDevice(SDL_GPU_SHADERFORMAT_SPIRV, true, "vulkan");
    layer_log = fopen(log_path, "r");
    unlink(log_path);
    unlink(settings_path);
    rmdir(folder);
}

bool sdl_gpu_open(void) {
    /* These stay loaded, or LeakSanitizer takes what their globals held for leaks. */
    SDL_LoadObject("libvulkan_lvp.so");
    SDL_LoadObject("libVkLayer_khronos_validation.so");
    SDL_setenv_unsafe("VK_LOADER_DRIVERS_SELECT", "*lvp*", 1);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetLogPriorities(SDL_LOG_PRIORITY_WARN);
    if (SDL_Init(SDL_INIT_VIDEO)) {
        open_validated_device();
    }
    if (!gpu || !layer_log) {
        fprintf(stderr, "SKIPPED: SDL has no lavapipe with the validation layers: %s\n",
                SDL_GetError());
        return false;
    }
    SDL_SetLogOutputFunction(count_message, NULL);
    SDL_SetAssertionHandler(count_assertion, NULL);
    return true;
}

void sdl_gpu_close(void) {
    SDL_DestroyGPUDevice(gpu);
    if (sdl_gpu_has_complained()) {
        exit(EXIT_FAILURE);
    }
    SDL_Quit();
}

SDL_GPUTexture *sdl_gpu_make_texture(const picture *p, SDL_GPUTextureFormat format,
                                     SDL_GPUTextureUsageFlags usage, SDL_GPUSampleCount samples) {
    const SDL_GPUTextureCreateInfo info = {.type = p->layer_count > 1 ? SDL_GPU_TEXTURETYPE_2D_ARRAY
                                                                      : SDL_GPU_TEXTURETYPE_2D,
                                           .format = format,
                                           .usage = usage,
                                           .width = (Uint32)p->width,
                                           .height = (Uint32)p->height,
                                           .layer_count_or_depth = (Uint32)p->layer_count,
                                           .num_levels = 1,
                                           .sample_count = samples};
    SDL_GPUTexture *texture = SDL_CreateGPUTexture(gpu, &info);
    assert_non_null(texture);
    return texture;
}

static Uint32 size_of_layers(const picture *p, int count, size_t pixel_size) {
    return (Uint32)(p->width * p->height * count) * (Uint32)pixel_size;
}

static SDL_GPUTransferBuffer *make_transfer(SDL_GPUTransferBufferUsage usage, Uint32 size) {
    SDL_GPUTransferBuffer *transfer = SDL_CreateGPUTransferBuffer(
        gpu, &(SDL_GPUTransferBufferCreateInfo){.usage = usage, .size = size});
    assert_non_null(transfer);
    return transfer;
}

static void copy_layers(SDL_GPUCommandBuffer *commands, SDL_GPUTransferBuffer *transfer,
                        SDL_GPUTexture *texture, const picture *p, size_t pixel_size,
                        bool is_upload) {
    SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
    for (int layer = 0; layer < p->layer_count; layer++) {
        const SDL_GPUTextureTransferInfo bytes = {.transfer_buffer = transfer,
                                                  .offset = size_of_layers(p, layer, pixel_size)};
        const SDL_GPUTextureRegion region = {.texture = texture,
                                             .layer = (Uint32)layer,
                                             .w = (Uint32)p->width,
                                             .h = (Uint32)p->height,
                                             .d = 1};
        if (is_upload) {
            SDL_UploadToGPUTexture(pass, &bytes, &region, false);
        } else {
            SDL_DownloadFromGPUTexture(pass, &region, &bytes);
        }
    }
    SDL_EndGPUCopyPass(pass);
}

void sdl_gpu_upload(SDL_GPUCommandBuffer *commands, SDL_GPUTexture *texture, const picture *p,
                    const void *pixels, size_t pixel_size) {
    const Uint32 size = size_of_layers(p, p->layer_count, pixel_size);
    SDL_GPUTransferBuffer *transfer = make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, size);
    memcpy(SDL_MapGPUTransferBuffer(gpu, transfer, false), pixels, size);
    SDL_UnmapGPUTransferBuffer(gpu, transfer);
    copy_layers(commands, transfer, texture, p, pixel_size, true);
    SDL_ReleaseGPUTransferBuffer(gpu, transfer);
}

void sdl_gpu_download(SDL_GPUTexture *texture, const picture *p, void *pixels, size_t pixel_size) {
    const Uint32 size = size_of_layers(p, p->layer_count, pixel_size);
    SDL_GPUTransferBuffer *transfer = make_transfer(SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, size);
    SDL_GPUCommandBuffer *commands = SDL_AcquireGPUCommandBuffer(gpu);
    copy_layers(commands, transfer, texture, p, pixel_size, false);
    assert_true(SDL_SubmitGPUCommandBuffer(commands) && SDL_WaitForGPUIdle(gpu));
    memcpy(pixels, SDL_MapGPUTransferBuffer(gpu, transfer, false), size);
    SDL_UnmapGPUTransferBuffer(gpu, transfer);
    SDL_ReleaseGPUTransferBuffer(gpu, transfer);
    assert_false(sdl_gpu_has_complained());
}
