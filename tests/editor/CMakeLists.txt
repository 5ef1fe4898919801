# The tools, scripts and the program itself. The document and the viewport have lists of their own.
if(NOT TARGET helve-script)
  return()
endif()

add_library(helve-tools-test-support STATIC support/cubes.c)
helve_configure_target(helve-tools-test-support)
target_link_libraries(helve-tools-test-support PUBLIC helve-script helve-test-support)
target_compile_definitions(helve-tools-test-support PUBLIC
  CUBES_PATH="${CMAKE_CURRENT_SOURCE_DIR}/support/cubes.gltf"
  FLIGHT_PATH="${CMAKE_CURRENT_SOURCE_DIR}/support/flight.gltf"
  STREET_PATH="${CMAKE_CURRENT_SOURCE_DIR}/support/street.gltf"
  WORKSHOP_PATH="${CMAKE_CURRENT_SOURCE_DIR}/document/scenes/workshop.gltf"
  DOCS_PATH="${PROJECT_SOURCE_DIR}/docs")

file(GLOB sources CONFIGURE_DEPENDS tools/*.c)
helve_add_tests(${sources} script/player.c LIBRARIES helve-tools-test-support LABELS editor)

# Compiled in every build, so that it cannot fall behind.
add_library(helve-script-fuzz-target OBJECT script/fuzz.c)
helve_configure_target(helve-script-fuzz-target)
target_link_libraries(helve-script-fuzz-target PUBLIC helve-tools-test-support)
if(HELVE_FUZZ)
  add_executable(fuzz-script)
  helve_configure_target(fuzz-script)
  target_link_options(fuzz-script PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz-script PRIVATE helve-script-fuzz-target)
endif()

if(NOT TARGET helve-edit)
  return()
endif()

add_test(NAME editor/command_line
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line $<TARGET_FILE:helve-edit>)
set_tests_properties(editor/command_line PROPERTIES LABELS editor)

foreach(group basic gizmo handles visualizers files safety precision levels)
  add_test(NAME editor/acceptance/${group} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/acceptance
    ${HELVE_PUBLIC_SCENES} $<TARGET_FILE:helve-edit> ${group})
  set_tests_properties(editor/acceptance/${group} PROPERTIES LABELS editor SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME editor/visualizers_oracle COMMAND ${PROJECT_SOURCE_DIR}/tests/oracle/visualizers
  $<TARGET_FILE:helve-edit> ${HELVE_PUBLIC_SCENES})
set_tests_properties(editor/visualizers_oracle PROPERTIES LABELS editor SKIP_RETURN_CODE 77)

find_program(HELVE_XVFB_RUN xvfb-run)
find_program(HELVE_XDOTOOL xdotool)
find_program(HELVE_JQ jq)
if(NOT HELVE_XVFB_RUN OR NOT HELVE_XDOTOOL OR NOT HELVE_JQ)
  helve_skip("the window's tests" "xvfb-run, xdotool, jq")
  return()
endif()

# The editor as it is, but for a disk that fails on request.
add_executable(helve-edit-failing ${PROJECT_SOURCE_DIR}/editor/main.c support/failing_disk.c)
helve_configure_target(helve-edit-failing)
target_link_libraries(helve-edit-failing PRIVATE helve-window)
target_link_options(helve-edit-failing PRIVATE LINKER:--wrap=write)

foreach(name editing building safety losses animation failures)
  set(program $<IF:$<STREQUAL:${name},failures>,helve-edit-failing,helve-edit>)
  add_test(NAME editor/window/${name} COMMAND ${HELVE_XVFB_RUN} -a -s "-screen 0 1400x900x24 -noreset"
    ${CMAKE_CURRENT_SOURCE_DIR}/window/${name} $<TARGET_FILE:${program}>)
  # Two of xvfb-run that start together can choose the same display.
  set_tests_properties(editor/window/${name} PROPERTIES LABELS "editor;gl" RESOURCE_LOCK xvfb)
endforeach()
