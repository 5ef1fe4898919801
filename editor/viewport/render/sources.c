/* The build turns each shader into a list of bytes. */
#include "viewport/render/program.h"

const char shader_common_glsl[] = {
#include "common.glsl.inc"
    0};

const char shader_lighting_glsl[] = {
#include "lighting.glsl.inc"
    0};

const char shader_surface_vert[] = {
#include "surface.vert.inc"
    0};

const char shader_surface_frag[] = {
#include "surface.frag.inc"
    0};

const char shader_screen_vert[] = {
#include "screen.vert.inc"
    0};

const char shader_background_frag[] = {
#include "background.frag.inc"
    0};

const char shader_grid_vert[] = {
#include "grid.vert.inc"
    0};

const char shader_grid_frag[] = {
#include "grid.frag.inc"
    0};

const char shader_outline_frag[] = {
#include "outline.frag.inc"
    0};
