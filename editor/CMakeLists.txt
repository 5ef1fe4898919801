# helve-edit. Each folder depends only on those added before it.
add_subdirectory(document)
if(NOT TARGET helve-document)
  return()
endif()
