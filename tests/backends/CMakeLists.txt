helve_find(fontconfig "the tests of fonts" fontconfig)
find_file(HELVE_TEST_FONTS DejaVuSans.ttf PATHS /usr/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
if(NOT HELVE_TEST_FONTS)
  helve_skip("the tests of the font module" "DejaVu Sans")
elseif(TARGET helve-font AND TARGET PkgConfig::fontconfig)
  helve_add_tests(font.c LIBRARIES helve::font PkgConfig::fontconfig LABELS font)
  cmake_path(GET HELVE_TEST_FONTS PARENT_PATH folder)
  target_compile_definitions(test-backends-font PRIVATE FONT_FOLDER="${folder}/")
endif()

add_test(NAME backends/shaders-are-current
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/compile-shaders --check)

helve_find(test_epoxy "the tests of the renderers" epoxy)
if(NOT TARGET PkgConfig::test_epoxy)
  return()
endif()

# A headless OpenGL context, for any test: include "backends/support/egl.h".
add_library(helve-test-egl STATIC support/egl.c)
helve_configure_target(helve-test-egl)
target_compile_definitions(helve-test-egl PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(helve-test-egl PUBLIC helve::gl PkgConfig::test_epoxy)

if(TARGET test-backends-font)
  helve_add_tests(manual.c LIBRARIES helve::font helve-test-egl LABELS gl)
  target_compile_definitions(test-backends-manual PRIVATE FONT_FOLDER="${folder}/")
endif()

add_library(helve-test-devices STATIC support/device.c support/gl_device.c support/picture.c)
helve_configure_target(helve-test-devices)
target_link_libraries(helve-test-devices PUBLIC helve-test-egl helve-test-support)

# Makes one program of NAME.c, and runs it on each of the devices that follow.
function(add_device_test name)
  add_executable(test-backends-${name} ${name}.c)
  helve_configure_target(test-backends-${name})
  target_link_libraries(test-backends-${name} PRIVATE helve-test-devices)
  foreach(device IN LISTS ARGN)
    add_test(NAME backends/${name}/${device} COMMAND test-backends-${name} ${device})
    set_tests_properties(backends/${name}/${device} PROPERTIES LABELS ${device} SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

add_device_test(gl gl gles)
add_device_test(gl_targets gl gles)
add_device_test(float_traps gl)

set(devices gl gles)
helve_find(test_vulkan "the tests of the Vulkan backend" vulkan)
if(TARGET helve-vulkan AND TARGET PkgConfig::test_vulkan)
  target_sources(helve-test-devices PRIVATE support/vulkan_context.c support/vulkan_device.c)
  target_compile_definitions(helve-test-devices PRIVATE HAS_VULKAN)
  target_link_libraries(helve-test-devices PUBLIC helve::vulkan PkgConfig::test_vulkan)
  add_device_test(vulkan vulkan)
  list(APPEND devices vulkan)
endif()
foreach(name shapes depth output placement resources triangles)
  add_device_test(${name} ${devices})
endforeach()
