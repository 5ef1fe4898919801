# The adapters for windowing and UI libraries.

helve_choose_component(glfw glfw chosen)
if(chosen)
  helve_add_backend(glfw "Gives helve input from GLFW" NEEDS glfw)
endif()

# One source is built for each version of SDL.
if(PROJECT_IS_TOP_LEVEL AND HELVE_CONDA_FOLDER)
  list(APPEND CMAKE_PREFIX_PATH ${HELVE_CONDA_FOLDER}/sdl3)
endif()
foreach(version 2 3)
  helve_choose_component(sdl${version} sdl${version} chosen)
  if(chosen)
    helve_add_backend(sdl${version} "Gives helve input from SDL ${version}, and draws with it"
      SOURCES sdl/input.c sdl/keyboard.c sdl/renderer.c sdl/target.c
      NEEDS sdl${version})
    target_compile_definitions(helve-sdl${version} PRIVATE HELVE_SDL_VERSION=${version})
  endif()
endforeach()

helve_choose_component(sdl-gpu sdl3 chosen)
if(chosen)
  helve_add_backend(sdl-gpu "Draws helve's shapes with SDL_GPU" NEEDS sdl3)
  target_link_libraries(helve-sdl-gpu PUBLIC helve-shaders)
endif()

# Most hosts build their own Dear ImGui, so this adapter is compiled as a part of the host.
add_library(helve-imgui INTERFACE)
foreach(source IN ITEMS adapter calls draw frame keys manipulate pointer view)
  set(source imgui/${source}.cpp)
  target_sources(helve-imgui INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${source}>
    $<INSTALL_INTERFACE:${helve_data_folder}/${source}>)
endforeach()
target_link_libraries(helve-imgui INTERFACE helve)
helve_add_component(imgui helve-imgui "Connects helve to Dear ImGui; compile the files in sourcedir")
if(HELVE_INSTALL)
  install(DIRECTORY imgui DESTINATION ${helve_data_folder} COMPONENT development)
  install(FILES shared/adapter.h DESTINATION ${helve_data_folder}/shared COMPONENT development)
endif()
