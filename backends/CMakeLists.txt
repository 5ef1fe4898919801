# Each backend is a library of its own, and a component of the package.

# Gives a file's bytes as numbers for a C array, each with a comma after it.
function(helve_read_bytes file result)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," numbers "${hex}")
  set(${result} "${numbers}" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endfunction()

# Writes them for each file to NAME.inc, in the target's include path.
function(helve_embed target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  foreach(file IN LISTS ARGN)
    helve_read_bytes(${file} numbers)
    cmake_path(GET file FILENAME name)
    file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "${numbers}\n")
  endforeach()
  target_include_directories(${target} PRIVATE ${folder})
endfunction()

# helve_add_backend(NAME DESCRIPTION [SOURCES ...] [NEEDS ...] [PRIVATE_NEEDS ...]) makes helve-NAME
# and helve::NAME from the folder NAME.
function(helve_add_backend name description)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;NEEDS;PRIVATE_NEEDS")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(helve-${name} ${sources} ${arg_SOURCES})
  target_include_directories(helve-${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(helve-${name} PUBLIC helve)
  helve_add_component(${name} helve-${name} "${description}"
    NEEDS ${arg_NEEDS} PRIVATE_NEEDS ${arg_PRIVATE_NEEDS})
endfunction()

# The same for a backend that runs the render plan.
function(helve_add_renderer name description)
  helve_add_backend(${name} "${description}" SOURCES shared/host.c ${ARGN})
  target_link_libraries(helve-${name} PUBLIC helve-shaders)
endfunction()

add_subdirectory(shaders)
helve_add_renderer(gl "Draws helve's shapes with OpenGL")

if(WIN32)
  helve_add_renderer(d3d11 "Draws helve's shapes with Direct3D 11")
endif()

helve_choose_component(vulkan vulkan chosen)
if(chosen)
  helve_add_renderer(vulkan "Draws helve's shapes with Vulkan" NEEDS vulkan)
  helve_embed(helve-vulkan ${CMAKE_CURRENT_SOURCE_DIR}/shaders/generated/spirv/flat_multiview.vert.spv)
endif()

# Debian has no WebGPU, so HELVE_REQUIRE_ALL asks for it only where conda-forge's is installed.
function(helve_add_webgpu)
  if(HELVE_CONDA_FOLDER AND EXISTS ${HELVE_CONDA_FOLDER}/webgpu)
    list(APPEND CMAKE_PREFIX_PATH ${HELVE_CONDA_FOLDER}/webgpu)
  else()
    set(HELVE_REQUIRE_ALL OFF)
  endif()
  helve_choose_component(webgpu webgpu chosen)
  if(chosen)
    helve_add_renderer(webgpu "Draws helve's shapes with WebGPU" NEEDS webgpu)
  endif()
endfunction()
helve_add_webgpu()

helve_choose_component(font freetype chosen)
if(chosen)
  set(needs freetype)
  helve_find_need(fontconfig missing)
  if(missing)
    helve_skip("the system's fonts" "${missing}")
  else()
    list(APPEND needs fontconfig)
  endif()
  helve_add_backend(font "Lays out helve's labels with FreeType"
    SOURCES shared/host.c PRIVATE_NEEDS ${needs})
  if(NOT missing)
    target_compile_definitions(helve-font PRIVATE HELVE_HAS_FONTCONFIG)
  endif()
endif()

include(adapters.cmake)
