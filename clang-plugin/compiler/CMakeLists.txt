add_library(tilelint_plugin MODULE Plugin.cpp)
target_link_libraries(tilelint_plugin PRIVATE tilelint_core)
set_target_properties(tilelint_plugin PROPERTIES PREFIX "" OUTPUT_NAME tilelint)
