# The tests of the backends on Windows, or under Wine.

add_library(helve-test-devices STATIC
  support/device.c support/picture.c support/d3d11_context.c support/d3d11_device.c)
helve_configure_target(helve-test-devices)
target_link_libraries(helve-test-devices PUBLIC helve::d3d11 helve-test-support d3d11 dxguid)

set(launcher "")
if(CMAKE_HOST_UNIX)
  set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/heed_wine)
endif()
foreach(name shapes depth output placement resources triangles d3d11)
  add_executable(test-backends-${name} ${name}.c)
  helve_configure_target(test-backends-${name})
  target_link_libraries(test-backends-${name} PRIVATE helve-test-devices)
  add_test(NAME backends/${name}/d3d11 COMMAND ${launcher} $<TARGET_FILE:test-backends-${name}> d3d11)
  set_tests_properties(backends/${name}/d3d11 PROPERTIES LABELS d3d11 SKIP_RETURN_CODE 77)
endforeach()

helve_add_tests(wgl.c LIBRARIES helve::gl opengl32 LABELS d3d11)

if(CMAKE_HOST_UNIX)
  set(hosts ${PROJECT_SOURCE_DIR}/examples/hosts)
  add_executable(test-examples-d3d11 ${hosts}/d3d11.c ${hosts}/scene.c)
  helve_configure_target(test-examples-d3d11)
  target_link_libraries(test-examples-d3d11 PRIVATE helve::d3d11 d3d11 dxguid)
  add_test(NAME examples/d3d11-host
    COMMAND ${PROJECT_SOURCE_DIR}/tests/examples/under_wine $<TARGET_FILE:test-examples-d3d11>)
  set_tests_properties(examples/d3d11-host PROPERTIES LABELS "d3d11;window")

  add_test(NAME package/clang-cl COMMAND ${PROJECT_SOURCE_DIR}/tests/package/clang_cl)
  set_tests_properties(package/clang-cl PROPERTIES LABELS core)
endif()
