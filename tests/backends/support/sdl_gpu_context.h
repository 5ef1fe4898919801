/* An SDL_GPU device on lavapipe, in debug mode and under Vulkan's validation layer. */
#ifndef TESTS_BACKENDS_SUPPORT_SDL_GPU_CONTEXT_H
#define TESTS_BACKENDS_SUPPORT_SDL_GPU_CONTEXT_H

#include "picture.h"

#include <helve/sdl_gpu.h>

#include <SDL3/SDL.h>

extern SDL_GPUDevice *gpu;

bool sdl_gpu_open(void);
/* Ends the program with a failure if anything was leaked. */
void sdl_gpu_close(void);

/* Prints what SDL and the layer have said since the last call. Returns whether they said anything.
 */
bool sdl_gpu_has_complained(void);

/* It has the picture's size and layers. */
SDL_GPUTexture *sdl_gpu_make_texture(const picture *p, SDL_GPUTextureFormat format,
                                     SDL_GPUTextureUsageFlags usage, SDL_GPUSampleCount samples);

void sdl_gpu_upload(SDL_GPUCommandBuffer *commands, SDL_GPUTexture *texture, const picture *p,
                    const void *pixels, size_t pixel_size);

/* Reads a texture after all that has been submitted, and fails the test on any complaint. */
void sdl_gpu_download(SDL_GPUTexture *texture, const picture *p, void *pixels, size_t pixel_size);

#endif
