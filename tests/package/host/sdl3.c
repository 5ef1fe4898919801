/* SDL 3 comes with the adapter, which takes one of its renderers. */
#include <helve/helve.h>
#include <helve/sdl.h>

#include <SDL3/SDL.h>

int main(void) {
    SDL_Surface *surface = SDL_CreateSurface(8, 8, SDL_PIXELFORMAT_RGBA32);
    return !helve_sdl_renderer_create(helve_create(NULL), SDL_CreateSoftwareRenderer(surface));
}
