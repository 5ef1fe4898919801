# Each backend is a library of its own, built when its dependencies are found.
