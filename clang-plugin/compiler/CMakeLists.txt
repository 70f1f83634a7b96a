tilelint_add_module(tilelint_plugin tilelint Plugin.cpp)
