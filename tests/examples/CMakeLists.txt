helve_add_tests(gallery.c attack_pattern.c shape_editor.c LIBRARIES helve-gallery-pages LABELS examples)

set(snippets ${CMAKE_CURRENT_SOURCE_DIR}/snippets ${PROJECT_BINARY_DIR}/compile_commands.json)
add_test(NAME examples/snippets COMMAND ${snippets})
add_test(NAME examples/snippets-notice-a-stale-block
  COMMAND ${snippets} ${CMAKE_CURRENT_SOURCE_DIR}/stale_snippet.md)
set_tests_properties(examples/snippets-notice-a-stale-block PROPERTIES
  PASS_REGULAR_EXPRESSION "^[^\n]*stale_snippet.md:7: [^\n]*\n2 blocks checked")
if(NOT HELVE_REQUIRE_ALL OR NOT TARGET helve::webgpu)
  set_tests_properties(examples/snippets PROPERTIES ENVIRONMENT ALLOW_SKIPPED=1)
endif()

# Makes a test that CTest lists as skipped.
function(add_skipped_test name)
  add_test(NAME ${name} COMMAND sh -c "exit 77")
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

helve_find(x11 "the tests of the examples' windows" x11)
find_program(HELVE_XVFB Xvfb)
find_program(HELVE_XDOTOOL xdotool)
if(NOT HELVE_XVFB OR NOT HELVE_XDOTOOL)
  helve_skip("the tests of the examples' windows" "Xvfb or xdotool")
elseif(TARGET PkgConfig::x11)
  add_library(helve-test-desktop STATIC desktop.c program.c)
  helve_configure_target(helve-test-desktop)
  target_compile_definitions(helve-test-desktop PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(helve-test-desktop PUBLIC helve-test-support PkgConfig::x11)
  foreach(driver hosts wake_up gallery_window game cad fence imgui_editor place_window)
    add_executable(test-examples-${driver} ${driver}.c)
    helve_configure_target(test-examples-${driver})
    target_link_libraries(test-examples-${driver} PRIVATE helve-test-desktop)
  endforeach()
endif()

# add_window_test(NAME DRIVER EXAMPLE ARGUMENT...) runs test-examples-DRIVER on helve-EXAMPLE.
function(add_window_test name driver example)
  if(TARGET test-examples-${driver} AND TARGET helve-${example})
    add_test(NAME examples/${name}
      COMMAND test-examples-${driver} $<TARGET_FILE:helve-${example}> ${ARGN})
    set_tests_properties(examples/${name} PROPERTIES LABELS "examples;window")
  else()
    add_skipped_test(examples/${name})
  endif()
endfunction()

# Hundreds of frames, drawn in software, make these slow.
function(add_wake_up_test example)
  add_window_test(${example}-wakes wake_up ${example})
  set_property(TEST examples/${example}-wakes APPEND PROPERTY LABELS slow)
endfunction()

foreach(host smallest sdl2-renderer sdl3-renderer imgui-host vulkan-host)
  add_window_test(${host} hosts ${host})
endforeach()
foreach(program game cad fence)
  add_window_test(${program} ${program} ${program})
endforeach()
add_window_test(imgui-editor imgui_editor imgui-editor)
add_window_test(sdl3-renderer-scaled hosts sdl3-renderer --scale-2)
add_window_test(window-of-the-gallery gallery_window gallery)
# The layer prints among the example's positions, which fails the test.
set_tests_properties(examples/vulkan-host PROPERTIES
  ENVIRONMENT VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation)
if(NOT HELVE_SANITIZE AND TARGET helve::webgpu)
  add_window_test(webgpu-host hosts webgpu-host)
  add_wake_up_test(webgpu-host)
endif()
if(NOT HELVE_SANITIZE)
  add_wake_up_test(vulkan-host)
  add_wake_up_test(sdl-gpu-host)
  add_window_test(sdl-gpu-host hosts sdl-gpu-host)
  set_tests_properties(examples/sdl-gpu-host PROPERTIES
    ENVIRONMENT VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation)
endif()
