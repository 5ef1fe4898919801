# helve-edit. Each folder depends only on those added before it.
add_subdirectory(document)
if(NOT TARGET helve-document)
  return()
endif()
add_subdirectory(viewport)
if(NOT TARGET helve-viewport)
  return()
endif()
