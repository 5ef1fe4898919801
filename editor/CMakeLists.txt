# helve-edit. Each folder depends only on those added before it.
add_subdirectory(document)
if(NOT TARGET helve-document)
  return()
endif()
add_subdirectory(viewport)
if(NOT TARGET helve-viewport)
  return()
endif()
add_subdirectory(tools)
add_subdirectory(script)
add_subdirectory(window)
if(NOT TARGET helve-window)
  return()
endif()

add_executable(helve-edit main.c)
helve_configure_target(helve-edit)
target_link_libraries(helve-edit PRIVATE helve-window)
set_target_properties(helve-edit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
install(TARGETS helve-edit COMPONENT editor)
install(FILES share/helve-edit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT editor)
install(FILES share/helve-edit.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
  COMPONENT editor)
install(FILES share/helve-edit.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT editor)
