/* SDL 3 comes with the backend. With no device, no overlay is made. */
#include <helve/sdl_gpu.h>

#include <SDL3/SDL.h>

int main(void) {
    return SDL_GetVersion() < SDL_VERSIONNUM(3, 2, 0) || helve_sdl_gpu_create(NULL, NULL) != NULL;
}
