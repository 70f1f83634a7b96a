#include <tilelint/validation.hpp>
