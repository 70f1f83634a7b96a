add_subdirectory(command)
add_subdirectory(compiler)
