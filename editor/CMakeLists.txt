# helve-edit. Each folder depends only on those added before it.
