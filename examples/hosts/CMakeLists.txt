helve_find(opengl "the OpenGL examples" gl)
helve_add_example(smallest smallest.c LIBRARIES helve::gl helve::glfw PkgConfig::opengl)
foreach(name cad fence)
  helve_add_example(${name} ${name}.c glfw_window.c scene.c
    LIBRARIES helve::gl helve::glfw helve::font PkgConfig::opengl)
endforeach()

helve_add_example(sdl2-renderer sdl_renderer.c scene.c LIBRARIES helve::sdl2 helve::font)
helve_add_example(sdl3-renderer sdl_renderer.c scene.c LIBRARIES helve::sdl3 helve::font)
if(TARGET helve-sdl3-renderer)
  target_compile_definitions(helve-sdl3-renderer PRIVATE USE_SDL3)
endif()
helve_add_example(sdl-gpu-host sdl_gpu.c scene.c LIBRARIES helve::sdl-gpu helve::sdl3 helve::font)

include(${PROJECT_SOURCE_DIR}/cmake/dear-imgui.cmake)
if(TARGET dear-imgui)
  # helve::imgui adds its sources to whatever links it, so several programs share them in a library.
  add_library(imgui-with-adapter STATIC)
  helve_configure_target(imgui-with-adapter)
  target_link_libraries(imgui-with-adapter PRIVATE helve::imgui PUBLIC helve dear-imgui)
endif()
helve_find(sdl2 "the Dear ImGui example" sdl2)
set(imgui_libraries imgui-with-adapter PkgConfig::sdl2 PkgConfig::opengl)
helve_add_example(imgui-host imgui.cpp imgui_window.cpp LIBRARIES ${imgui_libraries})
helve_add_example(game game.cpp imgui_window.cpp LIBRARIES ${imgui_libraries})
helve_add_example(imgui-editor imgui_editor.cpp imgui_window.cpp scene_texture.cpp
  LIBRARIES ${imgui_libraries} helve::gl helve::font)

helve_find(vulkan_loader "the Vulkan example" vulkan)
helve_add_example(vulkan-host vulkan.c swapchain.c scene.c
  LIBRARIES helve::vulkan helve::glfw helve::font PkgConfig::vulkan_loader)

if(TARGET helve::d3d11)
  helve_add_example(d3d11-host d3d11.c scene.c LIBRARIES helve::d3d11)
  target_link_libraries(helve-d3d11-host PRIVATE d3d11 dxguid)
endif()
if(TARGET helve::webgpu)
  helve_find(x11 "the WebGPU example" x11)
  helve_add_example(webgpu-host webgpu.c webgpu_device.c scene.c
    LIBRARIES helve::webgpu helve::glfw helve::font PkgConfig::x11)
endif()
