if(NOT TARGET helve-viewport)
  return()
endif()

add_library(helve-viewport-test-support STATIC support/stage.c support/studio.c)
helve_configure_target(helve-viewport-test-support)
target_link_libraries(helve-viewport-test-support
  PUBLIC helve-test-support helve-viewport PkgConfig::viewport_libraries)
target_compile_definitions(helve-viewport-test-support
  PUBLIC HELVE_PUBLIC_SCENES="${HELVE_PUBLIC_SCENES}")

helve_add_tests(camera.c pace.c pick.c scene.c LIBRARIES helve-viewport-test-support LABELS editor)
helve_add_tests(materials.c lighting.c renderer.c demo.c public_scenes.c
  LIBRARIES helve-viewport-test-support LABELS editor gl)

# Mesa is told to offer too old an OpenGL, which leaves OpenGL ES, and then nothing at all.
foreach(name materials renderer)
  add_test(NAME editor/viewport/${name}-es COMMAND test-editor-viewport-${name})
  set_tests_properties(editor/viewport/${name}-es PROPERTIES LABELS "editor;gl"
    ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=2.1;MESA_GLES_VERSION_OVERRIDE=3.0")
endforeach()
helve_add_tests(no_graphics.c LIBRARIES helve-viewport-test-support LABELS editor)
