# The adapters for windowing and UI libraries.

helve_find(glfw "the GLFW adapter" "glfw3>=3.3")
if(TARGET PkgConfig::glfw)
  helve_add_backend(glfw)
  target_link_libraries(helve-glfw PUBLIC PkgConfig::glfw)
endif()

# One source is built for each version of SDL.
helve_find(sdl2 "the SDL 2 adapter" "sdl2>=2.26")
list(APPEND CMAKE_PREFIX_PATH ${HELVE_CONDA_FOLDER}/sdl3)
helve_find(sdl3 "the SDL 3 adapter" "sdl3>=3.2")
foreach(version 2 3)
  if(TARGET PkgConfig::sdl${version})
    helve_add_backend(sdl${version} sdl/input.c sdl/renderer.c)
    target_compile_definitions(helve-sdl${version} PRIVATE HELVE_SDL_VERSION=${version})
    target_link_libraries(helve-sdl${version} PUBLIC PkgConfig::sdl${version})
  endif()
endforeach()

# Most hosts build their own Dear ImGui, so this adapter is compiled as a part of the host.
add_library(helve-imgui INTERFACE)
add_library(helve::imgui ALIAS helve-imgui)
target_sources(helve-imgui INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/imgui/draw.cpp>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/imgui/input.cpp>)
target_link_libraries(helve-imgui INTERFACE helve)
