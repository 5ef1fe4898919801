/* SDL 2 comes with the adapter, which takes one of its renderers. */
#include <helve/helve.h>
#include <helve/sdl.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

int main(void) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_RGBA32);
    return !helve_sdl_renderer_create(helve_create(NULL), SDL_CreateSoftwareRenderer(surface));
}
