/* SDL's Direct3D 12 driver takes only compiled shaders. Windows has a compiler for DXBC. */
#include "overlay.h"

#ifdef _WIN32

#define COBJMACROS
#include <d3dcompiler.h>

SDL_GPUShader *hv_sdl_gpu_compile_hlsl(SDL_GPUDevice *device, SDL_GPUShaderCreateInfo info) {
    SDL_SharedObject *library = SDL_LoadObject("d3dcompiler_47.dll");
    if (!library) {
        return NULL;
    }
    const pD3DCompile compile = (pD3DCompile)SDL_LoadFunction(library, "D3DCompile");
    const D3D_SHADER_MACRO macros[] = {{"HELVE_SPACES", "1"}, {NULL, NULL}};
    const char *model = info.stage == SDL_GPU_SHADERSTAGE_VERTEX ? "vs_5_1" : "ps_5_1";
    ID3DBlob *code = NULL;
    ID3DBlob *errors = NULL;
    SDL_GPUShader *shader = NULL;
    if (compile && SUCCEEDED(compile(info.code, info.code_size, "helve", macros, NULL,
                                     info.entrypoint, model, 0, 0, &code, &errors))) {
        info.code = ID3D10Blob_GetBufferPointer(code);
        info.code_size = ID3D10Blob_GetBufferSize(code);
        shader = SDL_CreateGPUShader(device, &info);
        ID3D10Blob_Release(code);
    } else if (compile) {
        SDL_SetError("D3DCompile failed. %s",
                     errors ? (const char *)ID3D10Blob_GetBufferPointer(errors) : "");
    }
    if (errors) {
        ID3D10Blob_Release(errors);
    }
    SDL_UnloadObject(library);
    return shader;
}

#else

SDL_GPUShader *hv_sdl_gpu_compile_hlsl(SDL_GPUDevice *device, SDL_GPUShaderCreateInfo info) {
    (void)device, (void)info;
    SDL_SetError("Only Windows has a compiler for DXBC.");
    return NULL;
}

#endif
